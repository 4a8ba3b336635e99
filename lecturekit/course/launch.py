"""Open JupyterLab on the lessons, with the course's configuration."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from lecturekit.course.lessons import WELCOME, copy_lessons, find_lesson

CONFIGURATION = Path(__file__).parent / "jupyter"


def start(folder: Path, options: Sequence[str]) -> None:
    if copied := copy_lessons(folder):
        print(f"Copied {len(copied)} notebook(s) to {folder.resolve()}", flush=True)
    _become_jupyterlab(folder / WELCOME, options, slides=False)


def present(lesson: str, folder: Path, options: Sequence[str]) -> None:
    notebook = find_lesson(lesson, folder)
    if not notebook.is_file():
        copy_lessons(folder)
    _become_jupyterlab(notebook, options, slides=True)


def _become_jupyterlab(notebook: Path, options: Sequence[str], slides: bool) -> None:
    # Only this server is configured, and the user's own configuration still applies.
    paths = filter(None, [str(CONFIGURATION), os.environ.get("JUPYTER_CONFIG_PATH")])
    environment = {
        **os.environ,
        "JUPYTER_CONFIG_PATH": os.pathsep.join(paths),
        "LECTUREKIT_PRESENT": notebook.name if slides else "",
    }
    command = [
        sys.executable,
        "-m",
        "jupyterlab",
        f"--ServerApp.root_dir={notebook.parent.resolve()}",
        f"--LabApp.default_url=/lab/tree/{quote(notebook.name)}",
        *options,
    ]
    if os.name == "nt":  # Windows has no exec
        sys.exit(subprocess.call(command, env=environment))
    os.execve(sys.executable, command, environment)
