"""Which cells' code a page leaves out."""

import ast
from collections.abc import Iterator, Sequence

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from lecturekit.progress.stills import mark_of

_GIVE_AWAY = {"right", "wrong", "worked", "options", "hints", "tasks", None}  # None is **these


def hidden_code(cells: Sequence[NotebookNode]) -> list[bool]:
    """Code that would give an answer away, or that only calls up a lab or a question."""
    trees = [_parse(cell) for cell in cells]
    answers = {name for tree in trees for name in _names_of_answers(tree)}
    hidden = []
    for cell, tree in zip(cells, trees, strict=True):
        tags = cell.metadata.get("tags", ())
        is_secret = any(_declarations(tree)) or bool(answers.intersection(_names_made(tree)))
        is_ours = any(map(mark_of, cell.get("outputs", ())))
        is_bare_call = is_ours and all(isinstance(line, ast.Expr) for line in tree.body)
        hides = "hide-input" in tags or is_secret or is_bare_call
        hidden.append(hides and "show-input" not in tags)
    return hidden


def _parse(cell: NotebookNode) -> ast.Module:
    # A cell magic such as %%time would turn all that follows it into a string.
    source = cell.source.lstrip().replace("%%", "#", cell.source.lstrip().startswith("%%"))
    try:
        return ast.parse(TransformerManager().transform_cell(source) if "outputs" in cell else "")
    except SyntaxError:
        return ast.parse("")


def _declarations(tree: ast.Module) -> Iterator[ast.Call]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            name, keywords = ast.unparse(node.func), [each.arg for each in node.keywords]
            if name.endswith("Question") or (name.endswith("Lab") and "tasks" in keywords):
                yield node


def _names_of_answers(tree: ast.Module) -> Iterator[str]:
    for call in _declarations(tree):
        for keyword in call.keywords:
            if keyword.arg in _GIVE_AWAY:
                nodes = list(ast.walk(keyword.value))
                arguments = {node.arg for node in nodes if isinstance(node, ast.arg)}
                yield from {node.id for node in nodes if isinstance(node, ast.Name)} - arguments


def _names_made(tree: ast.Module) -> Iterator[str]:
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement.name
        elif isinstance(statement, ast.Assign):
            yield from map(ast.unparse, statement.targets)
