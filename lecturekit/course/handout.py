"""Write a lesson as one HTML file for printing."""

import base64
import mimetypes
import re
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import mistune
from latex2mathml.converter import convert
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from lecturekit.course.refresh import read, run

# The key is not in the saved notebook, so the kernel is asked for it after the last cell.
_ASK_FOR_KEY = """\
from IPython.display import display
from lecturekit.progress.learner import current_progress
display({"application/json": current_progress().answer_key()}, raw=True)"""
_SIGNATURE = '<meta name="generator" content="lecturekit handout">'


def write_handout(path: Path, output: Path, answers: bool) -> None:
    """Run a copy of the notebook and write it out, with room for answers or with the key."""
    if output.exists() and _SIGNATURE.encode() not in output.read_bytes()[:500]:
        raise ValueError(f"{output} exists and is not a handout. Choose another --output.")
    notebook = read(path)
    notebook.cells[:0] = [new_code_cell("%env LECTUREKIT_ON_PAPER=1")]
    notebook.cells.append(new_code_cell(_ASK_FOR_KEY))
    run(notebook, path)
    _, *cells, last = notebook.cells
    key = last.outputs[0].data["application/json"] if answers else {}
    body = "\n".join(_cell(cell, key, path.parent) for cell in cells)
    styles = Path(__file__).with_name("handout.css").read_text(encoding="utf-8")
    title = escape(f"{path.stem} (with answers)" if answers else path.stem)
    output.write_text(
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8">{_SIGNATURE}'
        '<meta name="viewport" content="width=device-width">'
        f"<title>{title}</title><style>{styles}</style></head>\n<body><main>{body}</main></body>"
        "</html>\n",
        encoding="utf-8",
    )


def _cell(cell: NotebookNode, key: dict[str, str], folder: Path) -> str:
    if "screen-only" in cell.metadata.get("tags", ()) or cell.cell_type == "raw":
        return ""
    if cell.cell_type == "markdown":
        return _markdown(cell.source, folder, cell.get("attachments", {}))
    outputs = "".join(_output(output, key, folder) for output in cell.outputs)
    # The call that shows a question or a picture tells a reader nothing.
    if not cell.source.strip() or 'class="question"' in outputs or "<img" in outputs:
        return f"<section>{outputs}</section>"
    return f'<section><pre class="code">{escape(cell.source)}</pre>{outputs}</section>'


def _output(output: NotebookNode, key: dict[str, str], folder: Path) -> str:
    if output.output_type == "stream":
        return f"<pre>{escape(output.text)}</pre>"
    data, metadata = output.get("data", {}), output.get("metadata", {})
    ours = metadata.get("lecturekit", {})
    if ours.get("screen_only"):
        return ""
    if name := ours.get("question"):
        solution = f'<div class="solution">{key[name]}</div>' if key else ""
        return (
            f'<div class="question">{data["text/html"]}<div class="answer">{solution}</div></div>'
        )
    for kind in ("image/png", "image/jpeg"):
        if kind in data:
            alt = metadata.get(kind, {}).get("alt") or data.get("text/plain", "")
            return f'<img alt="{escape(alt)}" src="data:{kind};base64,{data[kind]}">'
    if markup := data.get("image/svg+xml") or data.get("text/html"):
        return markup
    if text := data.get("text/markdown") or data.get("text/latex"):
        return _markdown(text, folder, {})
    return f"<pre>{escape(data.get('text/plain', ''))}</pre>"


class _PaperRenderer(mistune.HTMLRenderer):
    """Maths as MathML, which browsers draw by themselves, and pictures inside the file."""

    def __init__(self, folder: Path, attachments: dict[str, Any]) -> None:
        super().__init__(escape=False)
        self._folder, self._attachments = folder, attachments

    def block_math(self, text: str) -> str:
        return _mathml(text, "block")

    def inline_math(self, text: str) -> str:
        return _mathml(text, "inline")

    def link(self, text: str, url: str, title: str | None = None) -> str:
        return super().link(text, url, title) if "://" in url else text

    def image(self, text: str, url: str, title: str | None = None) -> str:
        if url.startswith("attachment:"):
            kind, data = next(iter(self._attachments[unquote(url.partition(":")[2])].items()))
        elif ":" not in url:
            kind = mimetypes.guess_type(url)[0]
            data = base64.b64encode((self._folder / unquote(url)).read_bytes()).decode()
        else:
            return super().image(text, url, title)
        return f'<img alt="{text}" src="data:{kind};base64,{data}">'


def _mathml(latex: str, display: str) -> str:
    # The converter knows `aligned` only by its other name.
    return convert(latex.replace("{aligned}", "{align*}"), display=display)


def _markdown(source: str, folder: Path, attachments: dict[str, Any]) -> str:
    renderer = _PaperRenderer(folder, attachments)
    # Mistune wants a display's dollar signs on lines of their own; Jupyter does not.
    source = re.sub(r"\$\$\s*(.+?)\s*\$\$", r"\n$$\n\1\n$$\n", source, flags=re.DOTALL)
    return str(mistune.create_markdown(renderer=renderer, plugins=["table", "math"])(source))
