"""Run a notebook, and tidy it for committing."""

from dataclasses import replace
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from lecturekit.progress import store
from lecturekit.progress.files import write_whole
from lecturekit.progress.keeper import Keeper
from lecturekit.progress.stills import WIDGET_VIEW

_VIEW_STATE = ("execution", "collapsed", "scrolled", "trusted")


def read(path: Path) -> NotebookNode:
    try:
        return nbformat.read(path, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise ValueError(f"{path} is not a notebook: {error}") from None


def run(notebook: NotebookNode, path: Path) -> None:
    """Execute every cell in this Python, in the folder of `path`, and leave the stills."""
    # With no folders to search, "python3" can only be this interpreter.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook,
        km=manager,
        extra_arguments=["--log-level=ERROR"],
        timeout=600,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(path.parent)}},
    )
    client.widget_registry = {}  # its imitation of the Output widget crashes, or stalls
    try:
        client.execute(cleanup_kc=True)
    except CellExecutionError as error:
        raise ValueError(f"{path} stopped at an error.\n{error}") from None
    except (DeadKernelError, CellTimeoutError):
        raise ValueError(f"{path} did not run to its end: its kernel stopped answering.") from None
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def refresh(path: Path) -> bool:
    """Re-execute a notebook in place, and say whether the file changed.

    After an error or a warning the file is left as it was.
    """
    before, notebook = path.read_bytes(), read(path)
    run(notebook, path)
    notebook.metadata.pop(store.KEY, None)
    notebook.metadata.language_info = {"name": "python"}  # no version, which varies by machine
    notebook.metadata.kernelspec = {
        "display_name": "Python 3 (ipykernel)",
        "language": "python",
        "name": "python3",
    }
    for cell in notebook.cells:
        for name in _VIEW_STATE:
            cell.metadata.pop(name, None)
        for output in cell.get("outputs", ()):
            if output.get("name") == "stderr":
                raise ValueError(f"{path} gave a warning.\n{cell.source}\n\n{output.text}")
    content = (nbformat.writes(notebook) + "\n").encode()
    if path.read_bytes() != before:
        raise ValueError(f"{path} was saved while it ran, and is left as it is. Refresh it again.")
    if content != before:
        _write_without_work(path, content)
    return content != before


def _write_without_work(path: Path, content: bytes) -> None:
    """Anyone may be given the new file, so the work in it moves to the file beside it."""
    keeper = Keeper(lambda: path)
    keeper.catch_up()
    if keeper.record.revision:
        keeper.change()
    if keeper.failure:
        raise ValueError(f"{path} is left as it is, as it holds work. {keeper.failure}")
    write_whole(path, content)
    if keeper.record.revision:
        store.write(path, replace(keeper.record, origin=store.Notebook.read(path).as_origin()))
