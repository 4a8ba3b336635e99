"""TeX as MathML, which browsers draw by themselves, with no script and no network."""

import re

from math_core import LatexError, LatexToMathML
from PIL.ImageColor import getrgb

_BRACED = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
# What Jupyter's MathJax takes, in the words that the converter knows.
_SPELLINGS = {
    # A single backslash at the end of a line is a space.
    r"(?<!\\)((?:\\\\)*)\\(?:\r?\n|\t|\Z)": r"\1\\ ",
    r"\\(?:[mh]box|textnormal)\b": r"\\text",
    r"\\(?:re)?newcommand\b\*?\s*\{?(\\[a-zA-Z]+)\}?": r"\\def\1{}\\renewcommand{\1}",
    rf"\\DeclareMathOperator(\*?)\s*\{{?(\\[a-zA-Z]+)\}}?\s*{_BRACED}": (
        r"\\def\2{\\operatorname\1{\3}}"
    ),
    r"\\mathop\{(?:\\rm\b|\\\w+\{)?([\w ]+)\}?\}\s*\\limits": r"\\operatorname*{\1}",
    r"(\\begin\{(?:aligned|array|gathered)\})\[[tbc]\]": r"\1",
    # JupyterLab numbers an equation only if it has a \tag.
    r"(?<=\\begin\{alignat)(?:\*|ed)?\}\{\d\}|(?<=\\begin\{alignedat)\}\{\d\}": "}",
    r"\\(begin|end)\{(?:split|(?:fl)?align(?:at|edat)?\*?)\}": r"\\\1{aligned}",
    r"\\(begin|end)\{(?:equation|gather|multline)\*?\}": r"\\\1{gathered}",
    r"\\begin\{eqnarray\*?\}": r"\\begin{darray}{rcl}",
    r"\\end\{eqnarray\*?\}": r"\\end{darray}",
    r"\\(begin|end)\{smallmatrix\}": r"\\\1{matrix}",
    rf"\\tag\*?{_BRACED}": r"\\qquad\\text{(\1)}",
    r"\\\\\[[\d.\s-]+[a-z]{2}\]|\\(?:cr|newline)\b": r"\\\\",
    r"\\left\s*<": r"\\left\\langle ",
    r"\\right\s*>": r"\\right\\rangle ",
    r"\\hspace\*?\{([\d.]+)px\}": r"\\hspace{\1pt}",
    r"\\pmb\b": r"\\boldsymbol",
    r"\\dotsc\b": r"\\dots",
    r"\\LaTeX\b": r"\\text{LaTeX}",
    # These only adjust the look.
    r"\\(?:tiny|scriptsize|footnotesize|small|normalsize|[lL]arge|LARGE|[hH]uge)\b": "",
    r"\\(?:nonumber|notag|hfill|strut|smash|mathclap|rlap)\b|\\(?:require|label)\{[^{}]*\}": "",
}
_TEXT = re.compile(rf"(\\text(?:bf|it|rm|sf|tt)?){_BRACED}")
_COLOUR = re.compile(r"(\\(?:text)?color)\{([#\w]+)\}")
_ENVIRONMENT = re.compile(r"\\begin\{(\w+)\}.*?\\end\{\1\}|\\substack" + _BRACED, re.DOTALL)
_TAGGED = re.compile(r"\\tag\{(.*?)\}\s*\\label\{(.*?)\}|\\label\{(.*?)\}\s*\\tag\{(.*?)\}")


class Typesetter:
    """One for each document, whose macros and labels last from one formula to the next."""

    def __init__(self) -> None:
        self._tags: dict[str, str] = {}
        self._converter = LatexToMathML(
            global_group=True, fancy_error=False, allow_unreliable_rendering=True
        )

    def mathml(self, tex: str, display: bool) -> str:
        r"""Raises a ValueError that says what is wrong with the TeX.

        >>> print(Typesetter().mathml(r"\frac{a}{2}", display=False))
        <math><mfrac><mi>a</mi><mn>2</mn></mfrac></math>
        """
        for tag, label, other_label, other_tag in _TAGGED.findall(tex):
            self._tags[label or other_label] = tag or other_tag
        tex = re.sub(r"\\(eq)?ref\{(.*?)\}", self._reference, tex)
        for theirs, ours in _SPELLINGS.items():
            tex = re.sub(theirs, ours, tex)
        tex = _COLOUR.sub(_as_rgb, _TEXT.sub(_plain_text, tex))
        if r"\\" in _ENVIRONMENT.sub("", tex) and r"\def" not in tex:
            tex = rf"\begin{{gathered}}{tex}\end{{gathered}}"  # or the lines would run together
        try:
            return self._converter.convert_with_global_state(tex, displaystyle=display)
        except LatexError as error:
            raise ValueError(re.sub(r"^[\d:\s]+", "", str(error)).rstrip(".")) from None

    def _reference(self, match: re.Match[str]) -> str:
        tag = self._tags.get(match[2], "???")
        return rf"\text{{({tag})}}" if match[1] else rf"\text{{{tag}}}"


def _plain_text(match: re.Match[str]) -> str:
    """To MathJax, all within \\text is plain, but for maths between dollar signs."""
    pieces = re.split(r"(?<!\\)\$|\\[()]", match[2])
    escaped = (
        re.sub(r"(?<!\\)([_#&%])", r"\\\1", words).replace("^", "ˆ") for words in pieces[0::2]
    )
    pieces[0::2] = [f"{match[1]}{{{words}}}" for words in escaped]
    return "{" + "".join(pieces) + "}" if pieces[1:] else pieces[0]


def _as_rgb(match: re.Match[str]) -> str:
    red, green, blue = getrgb(match[2])[:3]
    return f"{match[1]}[RGB]{{{red},{green},{blue}}}"
