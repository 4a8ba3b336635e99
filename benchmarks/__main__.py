"""Run the benchmark and print its tables. Name "near", "distant" or "scaling" for one part."""

import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks import labs, scaling
from benchmarks.delay import delayed
from tests.browser import jupyter
from tests.notebooks import LESSONS

ROUND_TRIP = 0.15
DISTANT = [LESSONS[1], LESSONS[9]]  # the lessons with the heaviest frames


def print_row(row):
    slowest = f"{row['slowest']:.0f} ({row['where']})" if "slowest" in row else ""
    print(
        f"| {row['name']} | {row['lab']:.0f} | {row['interact']:.0f} | {row['floor']:.0f} "
        f"| {row['interact'] / row['lab']:.1f} | {slowest} | {row['bytes'] / 1000:.0f} |",
        flush=True,
    )


def time_lessons(page, server, lessons, ends):
    print("\n| Lab | ms | interact | floor | times as fast | slowest slider | kB |")
    print("|---|---|---|---|---|---|---|")
    rows = []
    for lesson in lessons:
        for row in labs.time_lesson(page, server, lesson, ends):
            print_row(row)
            rows.append(row)
    speedups = [row["interact"] / row["lab"] for row in rows]
    floor = median(row["floor"] for row in rows)
    print(f"\nAgainst interact: least {min(speedups):.1f}, median {median(speedups):.1f}")
    typical = median(row["lab"] for row in rows)
    print(f"Median lab: {typical:.0f} ms, {typical / floor:.2f} times the floor of {floor:.0f} ms")
    if ends:
        print(f"Slowest slider: {max(row['slowest'] for row in rows) / floor:.2f} times the floor")
    print(
        f"After a drag: last value shown in {sum(row['last'] for row in rows)} of {len(rows)}, "
        f"at most {max(row['lag'] for row in rows):.0f} ms after letting go"
    )
    print(f"Bytes for a frame, median lab: {median(row['bytes'] for row in rows) / 1000:.1f} kB")
    print(f"Largest kernel: {max(row['memory'] for row in rows):.0f} MB")


@contextmanager
def timed_jupyterlab():
    with (
        sync_playwright() as playwright,
        jupyter.launch(playwright) as browser,
        jupyter.serve("start", "lessons") as server,
    ):
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.on("dialog", lambda dialog: dialog.accept())
        page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        yield page, server


def near():
    with timed_jupyterlab() as (page, server):
        time_lessons(page, server, LESSONS, ends=True)
        jupyter.write_notebook(server.home / "lessons/ipympl.ipynb", "%matplotlib widget")
        jupyter.open_notebook(page, server, "ipympl.ipynb")
        jupyter.run_all(page)
        ipympl = labs.time_rival(page, "rivals.under_ipympl()", "canvas")
        print(f"One picture under ipympl: {ipympl:.0f} ms")


def distant():
    print(f"\nWith a round trip of {1000 * ROUND_TRIP:.0f} ms:")
    with timed_jupyterlab() as (page, server), delayed(server.port, ROUND_TRIP) as server.port:
        time_lessons(page, server, DISTANT, ends=False)


def growth():
    ours, usual = scaling.import_seconds()
    print(f"\nImport: {ours:.2f} s against {usual:.2f} s, a ratio of {ours / usual:.2f}")
    for name, (time, memory) in scaling.growth().items():
        print(f"{name}, 10^6 over 10^5 points: time {time:.1f}, memory {memory:.1f}")


if __name__ == "__main__":
    parts = {"near": near, "distant": distant, "scaling": growth}
    for part in sys.argv[1:] or parts:
        parts[part]()
