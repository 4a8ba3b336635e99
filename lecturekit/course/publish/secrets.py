"""Which cells' code a page leaves out."""

import ast
from collections.abc import Iterator, Sequence

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from lecturekit.progress.store import mark_of

_GIVE_AWAY = {"right", "wrong", "worked", "options", "hints", "tasks", None}  # None is **these


def hidden_code(cells: Sequence[NotebookNode]) -> list[bool]:
    """Code that would give an answer away, or that only calls up a lab or a question."""
    trees = [_parse(cell) for cell in cells]
    answers = {name for tree in trees for name in _names_of_answers(tree)}
    functions = [line for tree in trees for line in tree.body if isinstance(line, ast.FunctionDef)]
    for _ in functions:  # and whatever those call in turn
        answers |= {name for each in functions if each.name in answers for name in _called(each)}
    hidden = []
    for cell, tree in zip(cells, trees, strict=True):
        tags = cell.metadata.get("tags", ())
        is_secret = any(_declarations(tree)) or bool(answers.intersection(_names_made(tree)))
        is_ours = any(map(mark_of, cell.get("outputs", ())))
        is_bare_call = is_ours and all(isinstance(line, ast.Expr) for line in tree.body)
        hides = bool({"hide-input", "remove-input"} & set(tags)) or is_secret or is_bare_call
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
            is_question = name.endswith("Question") or ("right" in keywords and _is_named(node))
            if is_question or (name.endswith("Lab") and "tasks" in keywords):
                yield node


def _is_named(call: ast.Call) -> bool:
    return bool(call.args) and isinstance(getattr(call.args[0], "value", None), str)


def _names_of_answers(tree: ast.Module) -> Iterator[str]:
    """A name that is itself an answer, or a function that works one out. Data are no secret."""
    for call in _declarations(tree):
        for keyword in call.keywords:
            if keyword.arg in _GIVE_AWAY:
                value = keyword.value
                if isinstance(value, ast.Lambda) and isinstance(value.body, ast.Name):
                    yield from {value.body.id} - {each.arg for each in value.args.args}
                elif isinstance(value, ast.Name):
                    yield value.id
                yield from _called(value)


def _called(tree: ast.AST) -> Iterator[str]:
    return (ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call))


def _names_made(tree: ast.Module) -> Iterator[str]:
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement.name
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            yield from (name.id for name in names if isinstance(name.ctx, ast.Store))
