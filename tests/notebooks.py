"""Find the notebooks, and every lab in them."""

import ast
import contextlib
import io
from functools import cache
from pathlib import Path

import nbformat

import lecturekit as lk

ROOT = Path(__file__).parents[1]
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
LESSONS = NOTEBOOKS[1:]


def folder_of(path):
    return ROOT / "lecturekit/lessons" / path.stem[3:]


def cells(path, kind=None):
    return [cell for cell in nbformat.read(path, 4).cells if kind in (None, cell.cell_type)]


def is_live_lab(cell):
    if cell.cell_type != "code":
        return False
    last = cell.source.splitlines()[-1]
    return last.startswith("lk.labs.") or (last.startswith("lk.Lab(") and "controls" in last)


def lab_cells(path):
    return [cell for cell in cells(path) if is_live_lab(cell)]


@cache
def run_in_process(path):
    """The value of each code cell's last expression, by the cell's id."""
    namespace, values = {}, {}
    with contextlib.redirect_stdout(io.StringIO()):
        for cell in cells(path, "code"):
            *body, last = ast.parse(cell.source).body
            shows = isinstance(last, ast.Expr)
            statements = ast.Module(body if shows else [*body, last], [])
            exec(compile(statements, path.name, "exec"), namespace)
            if shows:
                values[cell.id] = eval(compile(ast.Expression(last.value), "", "eval"), namespace)
    return values


def live_labs(path):
    values = run_in_process(path).values()
    return [value for value in values if isinstance(value, lk.Lab) and value.controls]


def lab_name(cell):
    return cell.source.splitlines()[-1].split("(")[0].removeprefix("lk.labs.")
