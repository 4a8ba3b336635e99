"""Text on a page: what a learner typed stays text, and an author's $...$ is typeset."""

import re
from html import escape

from lecturekit.text.tex import Typesetter

# MathJax skips these classes: the first in JupyterLab 4.7, the second in older ones.
NOT_MATHS = "mathjax_ignore tex2jax_ignore"

# In "$5 and $10" the signs are money: maths has a space inside both signs or neither, and no
# digit after it.
MATHS = re.compile(
    r"(?<!\\)(\$\$[^$]+\$\$|\$(?:[^\s$](?:[^$]*[^\s$\\])?| [^$]+ )\$(?!\d))",
)
# Jupyter strips MathML from a saved notebook that it does not trust, but keeps <sup>.
_POWER = re.compile(r"(?<=[\w)])\^(?:\(([^()]+)\)|([^\W\d])\b)")


def paragraph(text: str, name: str, role: str = "") -> str:
    """Text as HTML that stays text, dollar signs included."""
    return block(escape(text), name, role)


def block(html: str, name: str, role: str = "") -> str:
    announce = f' role="{role}"' if role else ""
    return f'<div class="lk-text lk-{name} {NOT_MATHS}"{announce}>{html}</div>'


def typeset(wording: str) -> str:
    """An author's wording as HTML, with its maths as MathML, which browsers draw by themselves.

    >>> typeset("It costs $5, or <$10.")
    'It costs $5, or &lt;$10.'
    >>> typeset("θ^k e^(−tθ)")
    'θ<sup>k</sup> e<sup>−tθ</sup>'
    """
    pieces = MATHS.split(wording)
    pieces[0::2] = [escape(words.replace(r"\$", "$")) for words in pieces[0::2]]
    pieces[0::2] = [_POWER.sub(r"<sup>\1\2</sup>", words) for words in pieces[0::2]]
    pieces[1::2] = map(_mathml, pieces[1::2])
    return "".join(pieces)


def _mathml(source: str) -> str:
    try:
        return Typesetter().mathml(source.strip("$"), display=source.startswith("$$"))
    except ValueError:
        return escape(source)
