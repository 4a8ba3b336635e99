"""Put a site's files in their folder, and harm nothing else that is there."""

import json
from collections.abc import Mapping
from pathlib import Path

from lecturekit.progress.files import write_whole

_LIST = ".lecturekit-site.json"


def require_room(folder: Path) -> None:
    if folder.exists() and not (folder / _LIST).exists() and any(folder.glob("[!.]*")):
        raise ValueError(f"{folder} holds files that are not a site. Choose another --output.")


def replace_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """Of what was there, only the last site's own files go. A CNAME or a .git stays."""
    folder.mkdir(parents=True, exist_ok=True)
    listing = folder / _LIST
    old = set(json.loads(listing.read_bytes())) if listing.exists() else set()
    write_whole(listing, json.dumps(sorted(old | set(files))).encode())  # in case we are stopped
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in old - set(files):
        (folder / name).unlink(missing_ok=True)
    write_whole(listing, json.dumps(sorted(files)).encode())
