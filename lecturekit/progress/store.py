"""A notebook's two records: the one in its own file, and the newer one in a file beside it."""

import hashlib
import json
import shutil
import uuid
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, Self

from lecturekit.progress.files import write_whole
from lecturekit.progress.record import Record, TooNew

KEY = "lecturekit"  # in a notebook's metadata, and in that of our outputs

_DAMAGED = (
    "The file that keeps your work was damaged, so this is your work as it was last saved. "
    "The damaged file is in .ipynb_checkpoints."
)
_TOO_NEW = (
    "A later release of lecturekit kept the work in this notebook, and it is left as it is. "
    "What you do now is not being kept: upgrade lecturekit."
)


def mark_of(output: dict[str, Any]) -> dict[str, Any]:
    mark = output.get("metadata", {}).get(KEY)
    return mark if isinstance(mark, dict) else {}


class Found(NamedTuple):
    record: Record
    warning: str = ""
    may_write: bool = True


@dataclass(frozen=True)
class Notebook:
    """What we need to know of a notebook's file."""

    path: Path
    embedded: Any = None
    has_cell_ids: bool = True
    # Of a file that Jupyter has never saved, such as a lesson that has just been copied.
    unsaved: dict[str, Any] | None = None
    sources: dict[str, str] = field(default_factory=dict)  # by cell id, or else by position
    marks: list[dict[str, Any]] = field(default_factory=list)  # of our outputs
    is_whole: bool = True  # Jupyter writes a notebook in place, so we may catch it halfway

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            content, modified = path.read_bytes(), path.stat().st_mtime_ns
            notebook = json.loads(content)
            metadata, has_cell_ids = notebook["metadata"], notebook["nbformat_minor"] >= 5
            cells = notebook.get("cells", ())
            sources = {
                cell.get("id", str(index)): "".join(cell["source"])
                for index, cell in enumerate(cells)
            }
            marks = [mark_of(output) for cell in cells for output in cell.get("outputs", ())]
            is_saved = "version" in metadata.get("language_info", {})
        except FileNotFoundError:
            return cls(path)
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            return cls(path, is_whole=False)
        digest = hashlib.sha256(content).hexdigest()
        unsaved = {"path": str(path.resolve()), "modified": modified, "digest": digest}
        embedded = metadata.get(KEY)
        return cls(path, embedded, has_cell_ids, None if is_saved else unsaved, sources, marks)

    def record(self) -> Record:
        try:
            return replace(Record.from_json(self.embedded), undo=[], origin={})
        except ValueError:
            return Record()

    def as_origin(self) -> dict[str, Any]:
        return {"id": self.record().id, "unsaved": self.unsaved}

    def is_home_of(self, record: Record) -> bool:
        """False if the file has been replaced by another of the same name."""
        if inside := self.record().id:
            return inside in (record.id, record.origin.get("id"))
        now, then = self.unsaved, record.origin.get("unsaved")
        if now is None:
            return not (self.is_whole and record.origin.get("id"))
        if not isinstance(then, dict):
            return False
        return [name for name in now if now[name] != then.get(name)] != ["modified"]


def file_for(notebook: Path) -> Path:
    """In Jupyter's own hidden folder, which version control already ignores."""
    return notebook.parent / ".ipynb_checkpoints" / f"{notebook.stem}-work.json"


def load(notebook: Notebook, known: Record | None = None) -> Found:
    """The latest work. `known` is a record in memory, which may be ahead of both files."""
    warning = ""
    try:
        inside = notebook.record()
        try:
            beside = Record.from_json(json.loads(file_for(notebook.path).read_bytes()))
        except (FileNotFoundError, NotADirectoryError):
            beside = None
        except (ValueError, RecursionError):
            beside, warning = None, _DAMAGED
        if warning or (beside and not notebook.is_home_of(beside)):
            set_aside(notebook.path)
            beside = None
    except TooNew:
        return Found(known or Record(), _TOO_NEW, may_write=False)
    except OSError as error:
        return Found(known or replace(inside, id=""), not_kept(error), may_write=False)
    if not beside and known and known.id and notebook.is_home_of(known):
        return Found(known)
    if not beside:
        return Found(replace(inside, id=""), warning)
    same = [each for each in (beside, known, inside) if each and each.id == beside.id]
    return Found(replace(max(same, key=lambda each: each.revision), origin=beside.origin))


def write(notebook: Path, record: Record) -> None:
    file_for(notebook).parent.mkdir(exist_ok=True)
    write_whole(file_for(notebook), json.dumps(record.for_file(), indent=1).encode())


def not_kept(error: OSError) -> str:
    return (
        f"Your work is not being kept on disk ({error.strerror}). "
        "To keep it, save the notebook in a folder that has room and that you may write to."
    )


def set_aside(notebook: Path) -> None:
    """Let a notebook of this name start clean, and destroy nothing."""
    file = file_for(notebook)
    if file.exists():
        names = (file.with_suffix(f".old{number}.json") for number in count(1))
        file.rename(next(name for name in names if not name.exists()))


def move(old: Path, new: Path) -> None:
    """The notebook has been renamed."""
    source, target = file_for(old), file_for(new)
    if not (source.exists() and target.exists() and source.samefile(target)):  # as on macOS
        set_aside(new)
    if source.exists():
        target.parent.mkdir(exist_ok=True)
        shutil.move(source, target)


def copy(original: Path, duplicate: Path) -> None:
    """The duplicate starts with all the work, saved or not, and then goes its own way."""
    set_aside(duplicate)
    if (record := load(Notebook.read(original)).record).id:
        origin = Notebook.read(duplicate).as_origin()
        write(duplicate, replace(record, id=uuid.uuid4().hex, undo=[], origin=origin))
