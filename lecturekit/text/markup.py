"""Text on a page."""

from html import escape


def paragraph(text: str, name: str, role: str = "") -> str:
    """Text as HTML that stays text. MathJax skips its class, so dollar signs stay too."""
    announce = f' role="{role}"' if role else ""
    return f'<div class="lk-text lk-{name} tex2jax_ignore"{announce}>{escape(text)}</div>'
