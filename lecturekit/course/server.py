"""Our extension of Jupyter's server. Every server loads it, so it imports nothing heavy."""

import asyncio
import subprocess
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler, FileFindHandler, JupyterHandler
from jupyter_server.utils import ApiPath, ensure_async, to_os_path, url_escape, url_path_join
from tornado import web

from lecturekit.course.hidden_code import Code, hides
from lecturekit.course.lessons import own_copy, place_for_clean_copy
from lecturekit.course.notes import slide_notes
from lecturekit.progress import store
from lecturekit.progress.merging import merge, share_history
from lecturekit.progress.notebook import KEY, embedded_record, mark_of
from lecturekit.progress.record import Record, TooNew
from lecturekit.progress.stills import make_stills

_PAGE_CODE = Path(__file__).with_name("extension")


def before_save(model: dict[str, Any], path: str, contents_manager: Any, **_: Any) -> None:
    """Put the record into the notebook, and stills in place of our widgets."""
    if model.get("type") != "notebook" or not model.get("content"):
        return
    file, content = _file(path, contents_manager), model["content"]
    cells, metadata = content.get("cells", ()), content.setdefault("metadata", {})
    outputs = [output for cell in cells for output in cell.get("outputs", ()) if mark_of(output)]
    if not (outputs or KEY in metadata or store.file_for(file).exists()):
        return
    record, _warning = _all_work(file, metadata.get(KEY))
    if record.seen:
        metadata[KEY] = record.for_notebook()
    make_stills(outputs, record, file.parent)


def after_save(os_path: str, model: dict[str, Any], **_: Any) -> None:
    if model.get("type") == "notebook":
        with suppress(OSError):  # the notebook itself is saved, and holds all the work
            store.note_save(Path(os_path))


def _all_work(file: Path, embedded: object) -> tuple[Record, str]:
    """The work on disk merged with that in a page's copy of the notebook, and any warning."""
    found = store.load(file)
    try:
        on_page = embedded_record(embedded)
    except TooNew:
        return Record(), found.warning
    if not file.exists() and not share_history(found.record, on_page):
        store.set_aside(file)  # it is that of a deleted notebook of the same name
        return on_page, ""
    return merge(found.record, on_page), found.warning


class StillsHandler(APIHandler):
    """Gives an open notebook's outputs the work that has been kept since it was saved."""

    auth_resource = "contents"

    @web.authenticated
    @authorized("read")
    async def post(self) -> None:
        asked: Any = self.get_json_body()
        # This refuses a path that is hidden, or outside the server's folder.
        await ensure_async(self.contents_manager.get(asked["path"], content=False))
        file = _file(asked["path"], self.contents_manager)
        record, warning = _all_work(file, asked.get("record"))
        make_stills(asked["outputs"], record, file.parent)
        embedded = record.for_notebook() if record.seen else None
        reply = {"outputs": asked["outputs"], "record": embedded, "warning": warning}
        self.finish({**reply, "file": str(file)})


class LessonHandler(APIHandler):
    """Says where a link to a lesson should lead, since its file may have been renamed."""

    auth_resource = "contents"

    @web.authenticated
    @authorized("read")
    async def get(self) -> None:
        linked = PurePosixPath(self.get_argument("path"))
        folder = "/".join(linked.parent.parts)
        # This refuses a folder that is hidden, or outside the server's.
        await ensure_async(self.contents_manager.get(folder, content=False))
        own = own_copy(_file(folder, self.contents_manager) / linked.name)
        self.finish({"path": str(linked.with_name(own.name))})


class ShareHandler(APIHandler):
    """Runs `lecturekit share`, in a process of its own, since that imports a good deal."""

    @web.authenticated
    @authorized("write", resource="contents")
    @authorized("execute", resource="kernels")
    async def post(self) -> None:
        asked: Any = self.get_json_body()
        await ensure_async(self.contents_manager.get(asked["path"], content=False))
        file = _file(asked["path"], self.contents_manager)
        command = [sys.executable, "-X", "utf8", "-m", "lecturekit.cli", "share", str(file)]
        run = await asyncio.to_thread(subprocess.run, command, capture_output=True)
        if run.returncode:
            self.finish({"problem": run.stderr.decode().rpartition("lecturekit: ")[2]})
        else:
            self.finish({"path": place_for_clean_copy(Path(asked["path"])).as_posix()})


class HiddenCodeHandler(APIHandler):
    """Says which cells' code the slides must not show."""

    @web.authenticated
    def post(self) -> None:
        asked: Any = self.get_json_body()
        self.finish({"hidden": hides([Code(**cell) for cell in asked["cells"]])})


class PresentHandler(JupyterHandler):
    """The address that `present` opens. It has no query, because Jupyter appends `?token=`."""

    @web.authenticated
    def get(self, path: str) -> None:
        self.redirect(url_path_join(self.base_url, "lab/tree", url_escape(path)) + "?present")


class NotesHandler(APIHandler):
    @web.authenticated
    def get(self) -> None:
        self.finish(slide_notes(self.get_argument("title"), self.get_argument("file")))


class PageCodeHandler(FileFindHandler):
    def set_headers(self) -> None:
        """These names hold no hash, so a cached file would hide an upgrade."""
        super().set_headers()
        self.set_header("Cache-Control", "no-store")


def _follower(contents_manager: Any) -> Callable[..., Awaitable[None]]:
    async def follow(logger: Any, schema_id: str, data: dict) -> None:
        """A record moves with its notebook, and does not pass to the next one of that name."""
        if not data["path"].endswith(".ipynb"):
            return
        file = _file(data["path"], contents_manager)
        if data["action"] == "rename":
            store.move(_file(data["source_path"], contents_manager), file)
        elif data["action"] == "copy":
            store.copy(_file(data["source_path"], contents_manager), file)
        elif data["action"] == "delete":
            store.set_aside(file)

    return follow


def _file(path: str, contents_manager: Any) -> Path:
    return Path(to_os_path(ApiPath(path), contents_manager.root_dir))


def _load_jupyter_server_extension(server: Any) -> None:
    contents, base = server.contents_manager, url_path_join(server.base_url, "lecturekit")
    contents.register_pre_save_hook(before_save)
    contents.register_post_save_hook(after_save)
    server.event_logger.add_listener(
        schema_id=contents.event_schema_id, listener=_follower(contents)
    )
    handlers = [
        (f"{base}/stills", StillsHandler),
        (f"{base}/share", ShareHandler),
        (f"{base}/hidden-code", HiddenCodeHandler),
        (f"{base}/lesson", LessonHandler),
        (f"{base}/present/(.+)", PresentHandler),
        (f"{base}/notes", NotesHandler),
        (f"{base}/code/(.*)", PageCodeHandler, {"path": [str(_PAGE_CODE)]}),
    ]
    server.web_app.add_handlers(".*$", handlers)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
