"""Run the benchmark and print its tables.

Name "near", "distant", "start" or "scaling" for one part, and lessons' numbers for only those.
"""

import shutil
import sys
import tempfile
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks import labs, scaling
from tests.browser import jupyter
from tests.browser.delay import delayed
from tests.notebooks import LESSONS

ROUND_TRIP = 0.15
COLUMNS = {
    "step": lambda row: median(row["steps"].values()),
    "slowest slider": lambda row: max(row["steps"].values()),
    "button": lambda row: median(row["buttons"] or [0]),
    "limit": lambda row: row["limit"],
    "interact": lambda row: row["interact"],
    "typed": lambda row: row["typed"],
    "stock typed": lambda row: row["stock typed"],
    "drag ahead": lambda row: row["ahead"],
    "stops passed": lambda row: row["moves"],
    "drag at once": lambda row: row["at once"],
    "stock drag": lambda row: row["stock drag"],
    "cell wait": lambda row: row["cell wait"],
}
RATIOS = {
    "step / limit": lambda c: c["step"] / c["limit"],
    "slowest slider / limit": lambda c: c["slowest slider"] / c["limit"],
    "button / limit": lambda c: c["button"] / c["limit"],
    "interact / step": lambda c: c["interact"] / c["step"],
    "typed / stock typed": lambda c: c["typed"] / c["stock typed"],
    "drag ahead / (30 or the stops passed)": lambda c: c["drag ahead"] / min(30, c["stops passed"]),
    "drag at once / stock drag": lambda c: c["drag at once"] / c["stock drag"],
    "drag at once / (3 stock drags or the stops passed)": (
        lambda c: c["drag at once"] / min(3 * c["stock drag"], c["stops passed"])
    ),
    "cell wait, ms": lambda c: c["cell wait"],
}


def print_spread(name, values):
    print(f"{name}: {min(values):.2f} to {max(values):.2f}, median {median(values):.2f}")


@contextmanager
def timed_page():
    with sync_playwright() as playwright, jupyter.launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.on("dialog", lambda dialog: dialog.accept())
        page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        yield page


def time_labs(lessons, round_trip):
    print(f"\nWith {1000 * round_trip:.0f} ms added. Drags are in frames a second, the rest in ms.")
    print(f"| Lab | {' | '.join(COLUMNS)} |\n|{'---|' * (1 + len(COLUMNS))}")
    table, wholes = [], []
    with (
        timed_page() as page,
        jupyter.serve("start", "lessons") as server,
        delayed(server.port, round_trip) if round_trip else nullcontext(server.port) as port,
    ):
        server.port = port
        for path in lessons:
            rows, whole = labs.time_lesson(page, server, path, path == lessons[-1])
            wholes.append(whole)
            for row in rows:
                table.append({name: column(row) for name, column in COLUMNS.items()})
                figures = " | ".join(f"{value:.0f}" for value in table[-1].values())
                print(f"| {row['name']} | {figures} |", flush=True)
    for name, ratio in RATIOS.items():
        print_spread(name, [ratio(columns) for columns in table if ratio(columns)])
    for name in wholes[0]:
        print_spread(f"a lesson's {name}", [whole[name] for whole in wholes])


def seconds_to_start(*arguments, **options):
    """From the command to the open lesson, and to its first live lab after Run All."""
    with timed_page() as page:
        began = time.monotonic()
        with jupyter.serve(*arguments, **options) as server:
            jupyter.open_notebook(page, server, LESSONS[0].name)
            opened = time.monotonic()
            page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
            jupyter.nudge(page.locator(".lk-lab").first)
            return opened - began, time.monotonic() - began


def start():
    ours = seconds_to_start("start", "lessons")
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(LESSONS[0], folder)
        plain = seconds_to_start(f"--ServerApp.root_dir={folder}", module="jupyterlab")
    print()
    for goal, own, usual in zip(("the open lesson", "a live lab"), ours, plain, strict=True):
        print(f"Start to {goal}: {own:.1f} s, {own / usual:.2f} times a plain `jupyter lab`")


def growth():
    ours, usual = scaling.import_seconds()
    print(f"\nImport: {ours:.2f} s against {usual:.2f} s, a ratio of {ours / usual:.2f}")
    for name, (seconds, memory) in scaling.growth().items():
        print(f"{name}, 10^6 over 10^5 points: time {seconds:.1f}, memory {memory:.1f}")


if __name__ == "__main__":
    words = sys.argv[1:]
    chosen = [LESSONS[int(word) - 1] for word in words if word.isdecimal()] or LESSONS
    parts = {
        "near": lambda: time_labs(chosen, 0),
        "distant": lambda: time_labs(chosen, ROUND_TRIP),
        "start": start,
        "scaling": growth,
    }
    for part in [word for word in words if not word.isdecimal()] or parts:
        parts[part]()
