"""Time the labs inside their own lessons, in JupyterLab in Chromium."""

import re
import time
from pathlib import Path
from statistics import median

from tests.browser import jupyter
from tests.notebooks import ROOT, lab_cells, lab_name

PRESSES = 15
_PRESSES_AT_AN_END = 5
_ENDS = ("min", "max", "now")
_FRAME = ".lk-frame .widget-html-content"


def press_times(output, handle, selector, presses=PRESSES):
    """Median milliseconds and bytes for a key press. It walks on to values not drawn before."""
    page, times, sizes = output.page, [], []
    output.evaluate("element => element.scrollIntoView({block: 'center'})")
    handle.focus()
    low, high, now = (float(handle.get_attribute(f"aria-value{end}")) for end in _ENDS)
    rising = now - low < high - now
    page.wait_for_timeout(300)
    for _ in range(presses):
        now = float(handle.get_attribute("aria-valuenow"))
        rising = now <= low or (rising and now < high)
        output.evaluate(
            "(output, selector) => {bytesReceived = 0; stopwatch(output, selector)}", selector
        )
        page.keyboard.press("ArrowRight" if rising else "ArrowLeft")
        elapsed = page.evaluate("lap")
        jupyter.wait_for_kernel(page)
        page.wait_for_timeout(60)
        if elapsed:
            times.append(elapsed)
            sizes.append(page.evaluate("bytesReceived"))
        else:  # a step may leave the picture as it was, but the kernel must have answered
            assert page.evaluate("bytesReceived"), f"no answer to {handle}"
    return median(times or [0]), median(sizes or [0])


def added_cell(page, source):
    """Run one more cell at the notebook's end, and return its output once it has a slider."""
    page.evaluate(
        """async source => {
            const notebook = jupyterapp.shell.currentWidget.content;
            notebook.model.sharedModel.addCell({cell_type: 'code', source});
            notebook.activeCellIndex = notebook.widgets.length - 1;
            await jupyterapp.commands.execute('notebook:run-cell');
        }""",
        f"import sys; sys.path.append({str(ROOT)!r})\nfrom benchmarks import rivals\n{source}",
    )
    output = page.locator(".jp-Cell").last.locator(".jp-OutputArea").first
    output.scroll_into_view_if_needed()
    output.get_by_role("slider").wait_for()
    page.wait_for_timeout(800)
    return output


def time_rival(page, source, selector):
    output = added_cell(page, source)
    return press_times(output, output.get_by_role("slider"), selector)[0]


def time_floor(page):
    return time_rival(page, "rivals.floor()", ".widget-html-content")


def slowest_slider(lab):
    """Each slider near each of its ends, with all the others at that same end."""
    handles, results = lab.get_by_role("slider").all(), []
    for end in ("Home", "End"):
        for handle in handles:
            for each in handles:
                each.press(end)
            jupyter.wait_for_kernel(lab.page)
            elapsed, _ = press_times(lab, handle, _FRAME, _PRESSES_AT_AN_END)
            results.append((elapsed, f"{handle.get_attribute('aria-label')}, {end}"))
    lab.get_by_role("button", name="Reset").click()
    return max(results)


def drag(lab):
    """Drag for two seconds. Return the milliseconds from letting go to the last frame, and
    whether that frame is the one for the slider's last value."""
    page, handle = lab.page, lab.get_by_role("slider").first
    handle.scroll_into_view_if_needed()
    track, grip = lab.locator(".noUi-base").first.bounding_box(), handle.bounding_box()
    y = grip["y"] + grip["height"] / 2
    lab.locator(_FRAME).evaluate(
        """frame => {
            new MutationObserver(() => window.lastFrame = performance.now())
                .observe(frame, {childList: true});
            addEventListener('mouseup', () => window.letGo = performance.now(), true);
        }"""
    )
    page.mouse.move(grip["x"] + grip["width"] / 2, y)
    page.mouse.down()
    start = time.monotonic()
    while (share := (time.monotonic() - start) / 2) < 1:
        page.mouse.move(track["x"] + track["width"] * (0.05 + 0.9 * share), y)
    page.mouse.up()
    page.wait_for_timeout(1500)
    lag, dragged = page.evaluate("lastFrame - letGo"), lab.locator(".lk-readout").inner_text()
    for key in ("ArrowLeft", "ArrowRight"):
        handle.press(key)
        page.wait_for_timeout(700)
    return max(lag, 0), dragged == lab.locator(".lk-readout").inner_text()


def peak_megabytes(page, server):
    """The kernel's peak resident memory, as Linux reports it."""
    children = Path(f"/proc/{server.pid}/task").glob("*/children")
    pids = [pid for listing in children for pid in listing.read_text().split()]
    kernel = page.evaluate("jupyterapp.shell.currentWidget.sessionContext.session.kernel.id")
    pid = next(pid for pid in pids if kernel in Path(f"/proc/{pid}/cmdline").read_text())
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def open_lesson(page, server, path):
    jupyter.open_notebook(page, server, path.name)
    jupyter.command(page, "notebook:run-all-cells")
    jupyter.wait_for_kernel(page)
    page.wait_for_timeout(2000)
    labs = page.locator(".lk-lab").all()
    return list(zip(lab_cells(path), labs, strict=True))


def time_lesson(page, server, path, ends=True):
    """One row for each lab of a lesson."""
    rows, labs = [], open_lesson(page, server, path)
    for cell, lab in labs:
        elapsed, size = press_times(lab, lab.get_by_role("slider").first, _FRAME)
        row = {"name": f"{path.name[:2]} {lab_name(cell)}", "lab": elapsed, "bytes": size}
        if ends:
            row["slowest"], row["where"] = slowest_slider(lab)
        row["lag"], row["last"] = drag(lab)
        lab.get_by_role("button", name="Reset").click()
        rows.append(row)
    memory, floor = peak_megabytes(page, server), time_floor(page)
    for row, (cell, _) in zip(rows, labs, strict=True):
        rival = f"rivals.under_interact(Out[{cell.execution_count}])"
        row.update(memory=memory, floor=floor, interact=time_rival(page, rival, "img"))
    jupyter.stop_kernel(page)
    return rows
