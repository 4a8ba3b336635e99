"""A notebook that has run, as HTML. nbconvert does most of it."""

import base64
import copy
import json
import mimetypes
import sys
from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Comment, Tag
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from mistune import BlockParser, HTMLRenderer, InlineParser
from nbconvert import HTMLExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbformat import NotebookNode
from nbformat.v4 import new_output

from lecturekit.course.publish.formulas import Formulas
from lecturekit.course.publish.secrets import hidden_code
from lecturekit.course.running import cell_name
from lecturekit.progress.stills import WIDGET_VIEW
from lecturekit.progress.store import mark_of
from lecturekit.widgets.page import FOR_PUBLISHING

_FOLDER = Path(__file__).with_name("templates")
TEMPLATES = Environment(
    loader=FileSystemLoader(_FOLDER), autoescape=True, undefined=StrictUndefined
)
# JupyterLab's order, less the kinds that need Jupyter.
_KINDS = [
    "text/html",
    "text/markdown",
    "text/latex",
    "image/svg+xml",
    "image/png",
    "image/jpeg",
    "text/plain",
]
_WIDGET = '<p class="aside">A control stands here when the notebook runs in Jupyter.</p>'

# Given "question", "lab", "picture" or "toss box", what the kernel said of it, and its output.
ShowOurs = Callable[[str, dict[str, Any], NotebookNode], str]


def is_for_readers(cell: NotebookNode) -> bool:
    return cell.metadata.get("slideshow", {}).get("slide_type") != "notes" and not has_tag(
        cell, "remove-cell"
    )


def has_tag(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", ())


def styles(*names: str) -> str:
    return "".join((_FOLDER / name).read_text("utf-8") for name in ("document.css", *names))


class Document:
    """`body` has a <section> for each cell, with formulas as MathML and its pictures inside."""

    def __init__(self, path: Path, notebook: NotebookNode, show_ours: ShowOurs) -> None:
        self.path, self._notebook, self._formulas = path, notebook, Formulas()
        shown = copy.copy(notebook)
        shown.cells = []
        for index, hidden in enumerate(hidden_code(notebook.cells)):
            cell = notebook.cells[index]
            if is_for_readers(cell) and not has_tag(cell, "screen-only"):
                shown.cells.append(self._prepared(index, hidden, show_ours))
        exporter = HTMLExporter(
            template_name="basic",
            template_file="cells.html.j2",
            extra_template_paths=[str(_FOLDER)],
            filters={"markdown": self._markdown, "tex": self._formulas.hide_in_latex},
        )
        exporter.config.NbConvertBase.display_data_priority = _KINDS
        exporter.log.disabled = True  # it counts the pictures that have no description
        self.body = BeautifulSoup(exporter.from_notebook_node(shown)[0], "html.parser")
        for section in self.body.select("section[data-cell]"):
            self._finish(section)
        heading = self.body.h1
        self.title = " ".join(heading.text.split()) if heading else path.stem

    def complain(self, tag: Tag, problem: str) -> None:
        name = cell_name(self.path, self._notebook, _index_of(tag))
        print(f"lecturekit: {name[0].upper()}{name[1:]} {problem}.", file=sys.stderr)

    def _prepared(self, index: int, hidden: bool, show_ours: ShowOurs) -> NotebookNode:
        cell = copy.copy(self._notebook.cells[index])
        folded = cell.metadata.get("jupyter", {})
        cell.metadata = {"index": index, "hidden": hidden or folded.get("source_hidden")}
        if "outputs" in cell:
            cell.outputs = [
                new_output("display_data", {"text/html": html}) if html else output
                for output in cell.outputs
                if not folded.get("outputs_hidden")
                and (html := self._as_html(output, show_ours)) != ""
            ]
        return cell

    def _as_html(self, output: NotebookNode, show_ours: ShowOurs) -> str | None:
        """None for an output that nbconvert can take as it is, and "" for one to leave out."""
        data, mark = output.get("data", {}), mark_of(output)
        if FOR_PUBLISHING in data:
            return show_ours(mark.get("lab", "question"), data[FOR_PUBLISHING], output)
        if mark:
            return ""
        if "text/html" in data:
            return f'<div class="wide">{self._formulas.hide_in_html(data["text/html"])}</div>'
        for kind in data.keys() & {"image/gif", "image/webp"}:
            return f'<img alt="A picture" src="data:{kind};base64,{data[kind]}">'
        if "application/json" in data:
            return f"<pre>{escape(json.dumps(data['application/json'], indent=2))}</pre>"
        return (
            _WIDGET if WIDGET_VIEW in data and data.keys() <= {WIDGET_VIEW, "text/plain"} else None
        )

    def _markdown(self, source: str) -> str:
        renderer = _Renderer(escape=False, exclude_anchor_links=True)
        return MarkdownWithMath(renderer, BlockParser(), InlineParser()).render(
            self._formulas.hide(source)
        )

    def _finish(self, section: Tag) -> None:
        for comment in section.find_all(string=lambda text: isinstance(text, Comment)):
            comment.extract()
        self._formulas.show(section, partial(self.complain, section))
        for heading in section.select("h1, h2, h3, h4, h5, h6"):
            heading.attrs.setdefault("id", heading.text.replace(" ", "-"))  # as JupyterLab's links
        for table in section.select("table"):
            if not table.find_parent(class_="wide"):
                table.wrap(self.body.new_tag("div", attrs={"class": "wide"}))
        for picture in section.select("img[src]"):
            self._embed(picture)
        if not section.find():
            section.decompose()

    def _embed(self, picture: Tag) -> None:
        address = urlsplit(str(picture["src"]))
        if address.netloc or address.scheme == "data":
            return
        name = unquote(address.path)
        try:
            if address.scheme == "attachment":
                attachments = self._notebook.cells[_index_of(picture)].get("attachments", {})
                kind, data = next(
                    iter((attachments.get(name) or attachments[address.path]).items())
                )
                if data.lstrip().startswith("<"):  # SVG, which is kept as text
                    data = base64.b64encode(data.encode()).decode()
            else:
                kind = mimetypes.guess_type(name)[0]
                data = base64.b64encode((self.path.parent / name).read_bytes()).decode()
        except (KeyError, OSError):
            self.complain(picture, f"has lost its picture {name}")
            words = f'<span class="faulty">Missing picture: {escape(name)}</span>'
            picture.replace_with(BeautifulSoup(words, "html.parser"))
        else:
            picture["src"] = f"data:{kind};base64,{data}"


class _Renderer(IPythonRenderer):
    def image(self, text: str, url: str, title: str | None = None) -> str:
        """Leave each picture to `_embed`, since nbconvert stops at the first that is lost."""
        return HTMLRenderer.image(self, text, url, title)


def _index_of(tag: Tag) -> int:
    return next(
        int(str(each["data-cell"])) for each in (tag, *tag.parents) if each.has_attr("data-cell")
    )
