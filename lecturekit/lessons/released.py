"""The released notebooks, whose names say which lessons there are."""

import json
from pathlib import Path


def notebooks() -> list[Path]:
    """The welcome page and the lessons: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parents[1]
    home = package if (package / "notebooks").is_dir() else package.parent
    return sorted(home.glob("notebooks/[0-9][0-9]_*.ipynb"))


def lesson_folders() -> dict[int, str]:
    """Each lesson's folder by its number: `04_cancer_test.ipynb` goes with `cancer_test/`."""
    _welcome, *lessons = notebooks()
    return {int(path.stem[:2]): path.stem[3:] for path in lessons}


def title(notebook: Path) -> str:
    """Its first heading, such as "1. Maximum likelihood"."""
    opening = "".join(json.loads(notebook.read_bytes())["cells"][0]["source"])
    return opening.splitlines()[0].strip("# ")


def folder_of(notebook: Path) -> Path:
    return Path(__file__).with_name(notebook.stem[3:])
