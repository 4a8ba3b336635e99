"""The student's own copy of the lessons."""

from contextlib import suppress
from pathlib import Path

from lecturekit.lessons import released

DEFAULT_FOLDER = Path("lecturekit-lessons")
WELCOME = "00_welcome.ipynb"


def copy_lessons(folder: Path) -> list[Path]:
    """Copy the lessons that the folder lacks, and return them. Nothing is overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    copied = []
    for original in released.notebooks():
        target = folder / original.name
        with suppress(FileExistsError), target.open("xb") as copy:
            copy.write(original.read_bytes())
            copied.append(target)
    return copied


def find_lesson(lesson: str, folder: Path) -> Path:
    """A path as given; or, for a number or a name, that lesson's place in the folder."""
    path = Path(lesson).expanduser()
    if path.suffix == ".ipynb" and path.is_file():
        return path
    names = [original.stem for original in released.notebooks()]
    wanted = "_".join(lesson.lower().removesuffix(".ipynb").replace("-", " ").split())
    exact = [name for name in names if name in (wanted, f"{name[:2]}_{wanted}")]
    if wanted.isdecimal():
        matches = [name for name in names if int(name[:2]) == int(wanted)]
    else:
        matches = exact or [name for name in names if wanted in name]
    if len(matches) != 1:
        problem = "fits several lessons" if matches else "is not a lesson or a notebook file"
        raise ValueError(f"{lesson!r} {problem}. Choose from: {', '.join(matches or names)}.")
    return folder / f"{matches[0]}.ipynb"


def own_or_original(lesson: str, folder: Path) -> Path:
    """As `find_lesson`, but the released lesson if the folder has no copy."""
    path = find_lesson(lesson, folder)
    return path if path.is_file() else released.notebooks()[0].with_name(path.name)
