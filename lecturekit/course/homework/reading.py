"""Read the instructor's notebook by running it, and the students' only as data."""

import json
import sys
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from lecturekit.course.running import cell_name, read
from lecturekit.progress.hand_in import HandIn
from lecturekit.progress.notebook import KEY
from lecturekit.progress.record import Record, TooNew
from lecturekit.widgets.homework import Homework

_MOST_MEGABYTES = 50


def homework_in(path: Path) -> Homework:
    """It runs in this process, because marking needs the methods of any question that it adds."""
    notebook = read(path)
    code = {i: cell.source for i, cell in enumerate(notebook.cells) if cell.cell_type == "code"}
    if not any("Homework(" in source for source in code.values()):
        raise ValueError(f"{path} is not a homework. Give the notebook that you set.")
    main = sys.modules["__main__"]
    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    sys.path.insert(0, str(path.resolve().parent))
    try:
        with chdir(path.parent), capture_output():
            for index, source in code.items():
                result = shell.run_cell(source)
                if error := result.error_before_exec or result.error_in_exec:
                    place = cell_name(path, notebook, index)
                    raise ValueError(f"An error stopped {place}: {type(error).__name__}: {error}")
        found = [each for each in shell.user_ns.values() if isinstance(each, Homework)]
    finally:
        sys.path.remove(str(path.resolve().parent))
        sys.modules["__main__"] = main
        InteractiveShell.clear_instance()
    if len(set(found)) != 1 or not found[0].questions:
        raise ValueError(f"{path} must make one lk.Homework, and ask at least one question.")
    return found[0]


def files_in(folder: Path) -> Iterator[Path]:
    """At any depth, as a course's web site may give each student a folder."""
    if not folder.is_dir():
        raise ValueError(f"{folder} is not a folder. If it is a zip file, unpack it first.")
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        is_hidden = any(part.startswith((".", "__MACOSX", "__pycache__")) for part in parts)
        if not path.is_dir() and not is_hidden:
            yield path


def record_in(path: Path) -> Record:
    """Raises ValueError with the reason if the file is no hand-in."""
    try:
        if not path.is_file():
            raise ValueError("it is not a file")
        if path.stat().st_size > _MOST_MEGABYTES * 10**6:
            raise ValueError(f"it is over {_MOST_MEGABYTES} MB")
        content = path.read_bytes()
    except OSError as error:
        raise ValueError(f"it cannot be read ({error.strerror})") from None
    try:
        embedded = json.loads(content)["metadata"].get(KEY)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        is_named_so = path.suffix == ".ipynb"
        raise ValueError("it is damaged" if is_named_so else "it is not a notebook") from None
    try:
        record = Record() if embedded is None else Record.from_json(embedded)
    except TooNew:
        raise ValueError("a later release of lecturekit wrote it, so upgrade yours") from None
    except (ValueError, RecursionError):
        raise ValueError("its record of answers is damaged") from None
    if not HandIn.of(record).student:
        is_homework = b"Homework(" in content
        raise ValueError("it has no id" if is_homework else "it is not a homework")
    return record
