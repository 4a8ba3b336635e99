"""Open JupyterLab on the lessons, with the course's configuration."""

import os
import signal
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from jupyterlab.labapp import LabApp

from lecturekit.course.lessons import WELCOME, copy_lessons, find_lesson

CONFIGURATION = Path(__file__).parent / "jupyter"


def start(folder: Path, options: Sequence[str]) -> None:
    if copied := copy_lessons(folder):
        print(f"Copied {len(copied)} notebook(s) to {folder.resolve()}", flush=True)
    _serve(folder / WELCOME, options, slides=False)


def present(lesson: str, folder: Path, options: Sequence[str]) -> None:
    notebook = find_lesson(lesson, folder)
    if not notebook.is_file():
        copy_lessons(folder)
    _serve(notebook, options, slides=True)


def _serve(notebook: Path, options: Sequence[str], slides: bool) -> None:
    """Run JupyterLab in this process, so that Ctrl+C reaches it alone on every system."""
    # Only this server is configured, and the user's own configuration still applies.
    paths = filter(None, [str(CONFIGURATION), os.environ.get("JUPYTER_CONFIG_PATH")])
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(paths)
    os.environ["LECTUREKIT_PRESENT"] = notebook.name if slides else ""
    # On Windows, Jupyter quits at Ctrl+C and leaves its kernels running; at SIGTERM it tidies up.
    # In a Unix terminal it replaces this handler with one that asks first.
    signal.signal(signal.SIGINT, lambda *_: signal.raise_signal(signal.SIGTERM))
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={notebook.parent.resolve()}",
            f"--LabApp.default_url=/lab/tree/{quote(notebook.name)}",
            *options,
        ]
    )
