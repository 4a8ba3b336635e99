"""TeX as MathML, which browsers draw by themselves, with no script and no network."""

import re

from math_core import LatexError, LatexToMathML

# What Jupyter's MathJax takes, in the words that the converter knows.
_SPELLINGS = {
    r"\\[mh]box\b": r"\\text",
    r"\\newcommand\b\*?\s*\{?(\\[a-zA-Z]+)\}?": r"\\def\1{}\\renewcommand{\1}",
    r"\\DeclareMathOperator(\*?)\s*\{?(\\[a-zA-Z]+)\}?\s*\{((?:[^{}]|\{[^{}]*\})*)\}": (
        r"\\def\2{\\operatorname\1{\3}}"
    ),
    r"\\(begin|end)\{split\}": r"\\\1{aligned}",
    r"\\begin\{eqnarray\*?\}": r"\\begin{darray}{rcl}",
    r"\\end\{eqnarray\*?\}": r"\\end{darray}",
    # JupyterLab numbers an equation only if it has a \tag.
    r"\\(begin|end)\{(align|alignat|equation|gather|multline)\}": r"\\\1{\2*}",
    r"\\(?:tiny|scriptsize|small|normalsize|[lL]arge|LARGE|[hH]uge)\b|\\require\{\w+\}": "",
}
_TEXT = re.compile(r"(\\text\w*)\{((?:[^{}$]*(?<!\\)\$[^$]*\$)+[^{}$]*)\}")


class Typesetter:
    """One for each document, whose macros last from one formula to the next."""

    def __init__(self) -> None:
        self._converter = LatexToMathML(
            global_group=True, fancy_error=False, allow_unreliable_rendering=True
        )

    def mathml(self, tex: str, display: bool) -> str:
        r"""Raises a ValueError that says what is wrong with the TeX.

        >>> print(Typesetter().mathml(r"\frac{a}{2}", display=False))
        <math><mfrac><mi>a</mi><mn>2</mn></mfrac></math>
        """
        for theirs, ours in _SPELLINGS.items():
            tex = re.sub(theirs, ours, tex)
        tex = _TEXT.sub(_maths_out_of_text, tex)
        if display and r"\\" in tex and r"\begin" not in tex and r"\substack" not in tex:
            tex = rf"\begin{{gathered}}{tex}\end{{gathered}}"  # or the lines would run together
        try:
            return self._converter.convert_with_global_state(tex, displaystyle=display)
        except LatexError as error:
            raise ValueError(re.sub(r"^[\d:\s]+", "", str(error)).rstrip(".")) from None


def _maths_out_of_text(match: re.Match[str]) -> str:
    pieces = match[2].split("$")
    pieces[0::2] = [f"{match[1]}{{{words}}}" for words in pieces[0::2]]
    return "{" + "".join(pieces) + "}"
