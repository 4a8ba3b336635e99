"""Hold a running notebook's record, and write it at each change."""

import uuid
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from lecturekit.progress import store
from lecturekit.progress.record import Record

_GONE = "Your work is not being kept, because the notebook's file has gone. Save the notebook."


class Keeper:
    """`find_notebook` gives the notebook's present path, or None where nothing goes to disk."""

    def __init__(self, find_notebook: Callable[[], Path | None] = lambda: None) -> None:
        self._find_notebook = find_notebook
        self.record = Record()
        self.notebook: store.Notebook | None = None
        self.failure = ""  # why work is not being kept
        self.damage = ""
        self._may_write, self._seen = True, [None]

    def catch_up(self) -> bool:
        """Read the files if anyone has changed them, and say whether that changed the work."""
        path, before = self._find_notebook(), self.record.work
        if path is None or (stamps := _stamps(path)) == self._seen:
            return False
        if not path.is_file():
            self.failure, self._may_write = _GONE if self.notebook else "", False
            self._seen = stamps
            return False
        if not (notebook := store.Notebook.read(path)).is_whole:
            return False
        self.notebook = notebook
        self.record, warning, self._may_write = store.load(self.notebook, self.record)
        self._seen = _stamps(path)
        if self._may_write:
            self.damage, self.failure = warning or self.damage, ""
        else:
            self.failure = warning
        return self.record.work != before

    def change(self, **parts: Any) -> None:
        record = replace(self.record, revision=self.record.revision + 1, **parts)
        if not record.id:
            origin = self.notebook.as_origin() if self.notebook and self._may_write else {}
            record = replace(record, id=uuid.uuid4().hex, origin=origin)
        self.record = record
        if self.notebook and self._may_write:
            try:
                store.write(self.notebook.path, record)
            except OSError as error:
                self.failure = store.not_kept(error)
            else:
                self.failure, self._seen = "", _stamps(self.notebook.path)


def _stamps(notebook: Path) -> list[Any]:
    stamps: list[Any] = [notebook]
    for file in (notebook, store.file_for(notebook)):
        try:
            status = file.stat()
            stamps.append((status.st_ino, status.st_mtime_ns, status.st_ctime_ns, status.st_size))
        except OSError:
            stamps.append(None)
    return stamps
