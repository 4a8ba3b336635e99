"""Run a notebook, and tidy it for committing."""

import tempfile
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from lecturekit.course.saving import drop_widget_views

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
    try:
        client.execute(cleanup_kc=True)
    except CellExecutionError as error:
        raise ValueError(f"{path} stopped at an error.\n{error}") from None
    notebook.metadata.pop("widgets", None)
    drop_widget_views(notebook)


def refresh(path: Path) -> bool:
    """Re-execute a notebook in place, and say whether the file changed.

    After an error or a warning the file is left as it was.
    """
    notebook = read(path)
    run(notebook, path)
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
    if content == path.read_bytes():
        return False
    # Written beside the old file and then swapped in, so a failure cannot lose it.
    with tempfile.TemporaryDirectory(dir=path.resolve().parent) as folder:
        new = Path(folder) / path.name
        new.write_bytes(content)
        new.chmod(path.stat().st_mode)
        new.replace(path.resolve())
    return True
