"""Merge two records entry by entry: an observed-remove map, with version vectors.

A change that was made with another in view replaces it, whatever the clocks say. Only between
changes made apart do the clocks decide.
"""

from dataclasses import replace

from lecturekit.progress.record import Entry, Key, Record, covers, includes, pointwise_max

# These only ever grow, so of two that were set apart the larger is kept.
_GROWING = {"tried", "solved", "saw_solution", "hints", "rounds"}


def merge(ours: Record, theirs: Record, *, favour_unsaved: bool = False) -> Record:
    """All that either has and the other has not cleared. What stays on this machine is ours.

    With `favour_unsaved`, an entry of ours that no notebook holds yet wins any conflict.
    """
    entries = {}
    for key in {**ours.entries, **theirs.entries}:
        candidates = _not_superseded(key, ours, theirs)
        own = ours.entries.get(key)
        if favour_unsaved and own in candidates and own and not includes(ours.saved, own.stamp):
            entries[key] = own
        elif candidates:
            entries[key] = max(candidates, key=lambda entry: _rank(key, entry))
    return replace(ours, entries=entries, seen=pointwise_max(ours.seen, theirs.seen))


def merge_with_undo(stored: Record, known: Record) -> Record:
    """Merge the side file's record with a kernel's, each of which has work to undo."""
    if covers(stored.seen, known.seen):
        undo = stored.undo
    elif covers(known.seen, stored.seen):
        undo = known.undo
    else:
        undo = stored.undo + [work for work in known.undo if work not in stored.undo]
    origin, saved = stored.origin or known.origin, stored.saved if stored.seen else known.saved
    return replace(merge(stored, known), undo=undo, origin=origin, saved=saved)


def were_set_apart(key: Key, ours: Record, theirs: Record) -> bool:
    """Whether both have set this entry, each without seeing the other's."""
    return len(_not_superseded(key, ours, theirs)) == 2


def share_history(ours: Record, theirs: Record) -> bool:
    return bool(ours.seen.keys() & theirs.seen.keys())


def _not_superseded(key: Key, ours: Record, theirs: Record) -> list[Entry]:
    own, other = ours.entries.get(key), theirs.entries.get(key)
    if own and other and own.stamp == other.stamp:
        return [own]
    standing = [
        entry
        for entry, rival in ((own, theirs), (other, ours))
        if entry and not includes(rival.seen, entry.stamp)
    ]
    # Two machines may have settled one conflict in different ways. That must not clear both.
    return [own, other] if own and other and not standing else standing


def _rank(key: Key, entry: Entry) -> tuple[int, int, str]:
    part, _, field_name = key
    grows = part == "questions" and field_name in _GROWING
    size = entry.value if grows and isinstance(entry.value, int) else 0
    return size, entry.stamp.milliseconds, entry.stamp.writer
