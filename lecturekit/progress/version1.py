"""Migrate a side file of version 1, whose meaning depends on the notebook beside it."""

from dataclasses import replace
from typing import Any

from lecturekit.progress.notebook import Notebook
from lecturekit.progress.record import Entry, Record, flattened, pointwise_max

# Later than any revision, and earlier than any time in version 2.
_AFTER_EVERY_REVISION = 10**9


def migrate_side_file(data: dict[str, Any], notebook: Notebook) -> Record:
    record, inside = Record.from_json(data), notebook.record()
    origin = data["origin"] if isinstance(data.get("origin"), dict) else {}
    unsaved = origin.get("unsaved")
    fingerprint = {**unsaved, "pristine": True} if isinstance(unsaved, dict) else {}
    record = replace(record, origin={"pristine": False, **fingerprint})
    if not inside.seen:
        # If the notebook held work when this began, it has since been replaced by a clean one.
        return replace(record, saved=record.seen if origin.get("id") else {})

    embedded_id = notebook.embedded.get("id")
    if embedded_id and embedded_id == origin.get("id"):
        # This began from the notebook's record, under a new id, and so is the later of the two.
        entries = {
            key: Entry(value, stamp._replace(milliseconds=_AFTER_EVERY_REVISION))
            for key, (value, stamp) in record.entries.items()
        }
        common = Record.from_json({"version": 1, "id": embedded_id}).seen
        record = replace(record, entries=entries, seen=pointwise_max(record.seen, common))
    elif embedded_id != data.get("id"):
        return record
    put_away = {key for work in record.undo for key in flattened(work)}
    if put_away and inside.entries.keys() <= put_away | record.entries.keys():
        # Start over has cleared the work that the notebook still holds.
        record = replace(record, seen=pointwise_max(record.seen, inside.seen))
    return record
