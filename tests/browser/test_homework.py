"""A homework is set, done by two students, and marked."""

import csv
import re
import shutil

import pytest
from playwright.sync_api import expect

from lecturekit.cli import main
from tests.browser import jupyter
from tests.browser.jupyter import card, edit, enter, serious_faults

pytestmark = pytest.mark.exhaustive


def begin(page, server, week, student):
    shutil.copy(week, server.home / "lessons" / f"{student.strip()}.ipynb")
    jupyter.open_notebook(page, server, f"{student.strip()}.ipynb")
    jupyter.run_all(page)
    pin = card(page, "A drawing pin")
    expect(pin).to_contain_text("Type your id")
    enter(page.get_by_label("Your id"), student)
    expect(pin).to_contain_text("You drop")
    page.locator(".lk-tally").scroll_into_view_if_needed()
    expect(page.locator(".lk-tally")).to_contain_text("✓ Saved")  # an id is saved at once
    expect(pin.get_by_role("button")).to_have_text(["Check", "Hint"])
    return pin, *map(int, re.findall(r"(\d+) times", pin.inner_text()))


def test_from_the_homework_through_two_students_to_the_marks(page, server, tmp_path):
    week, box = tmp_path / "week1.ipynb", tmp_path / "handed in"
    main(["homework", "drawing-pin", "write-log-likelihood", "-o", str(week)])
    box.mkdir()
    held = page.locator(".lk-tally")

    pin, drops, up = begin(page, server, week, " S1")
    enter(pin.get_by_label("Your answer", exact=True), f"{drops - up}/{drops}")
    expect(held).to_contain_text("holds only 1 of 2 answers, for s1")
    page.reload()
    expect(pin.locator(".lk-right")).to_be_attached()
    page.evaluate(f"{jupyter.NOTEBOOK}.activeCellIndex = 2")
    jupyter.command(page, "notebook:duplicate-below")
    terms = "((heads, theta), (tails, 1 - theta))"
    edit(page, "    ...", f"    return sum(n * np.log(p) for n, p in {terms} if n)")
    jupyter.run_all(page)
    expect(pin.locator(".lk-right")).to_have_count(2)
    expect(held).to_contain_text("holds an answer to every question")
    held.scroll_into_view_if_needed()
    jupyter.command(page, "docmanager:save")
    expect(held).to_contain_text("Saved. The file holds all of this.")
    pin.get_by_label("Your answer", exact=True).first.press("1")
    expect(held).to_contain_text("typed for “A drawing pin” is not checked")
    pin.get_by_label("Your answer", exact=True).first.press("Backspace")
    expect(held).to_contain_text("Saved. The file holds all of this.")
    assert serious_faults(page, ".jp-OutputArea-output") == []
    jupyter.stop_kernel(page)
    page.reload()
    expect(page.locator(".jp-Notebook")).to_contain_text(f"pin {drops} times")
    expect(page.locator(".jp-Notebook")).to_contain_text("This file holds an answer to every")
    expect(page.get_by_role("button", name="Bring the homework to life")).to_be_visible()
    shutil.copy(server.home / "lessons/S1.ipynb", box)

    pin, *others = begin(page, server, week, "=1+1")
    assert others != [drops, up]
    enter(pin.get_by_label("Your answer", exact=True), f"{others[1]}/{others[0]}")
    expect(held).to_contain_text("Not saved yet")
    with page.expect_download() as download:  # as from Binder, with no save
        jupyter.command(page, "docmanager:download")
    download.value.save_as(box / "week1.ipynb")
    jupyter.stop_kernel(page)

    main(["marks", str(week), str(box)])
    with (tmp_path / "week1_marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row[:5] for row in csv.reader(file)][1:]
    assert rows == [["'=1+1", "0", "1", "0", ""], ["s1", "1", "1", "1", "passed"]]


def test_other_numbers_outlast_a_restart(page, server):
    cell = 'import lecturekit as lk\nlk.exercise("drawing-pin")'
    jupyter.write_notebook(server.home / "lessons/practice.ipynb", cell)
    jupyter.open_notebook(page, server, "practice.ipynb")
    jupyter.run_all(page)
    pin, wording = card(page, "A drawing pin"), page.locator(".lk-wording")
    enter(pin.get_by_label("Your answer", exact=True), "27/40")
    jupyter.click(pin.get_by_role("button", name="Try other numbers"))
    expect(pin.get_by_label("Your answer", exact=True)).to_have_value("")
    other = wording.inner_text()
    assert "40 times" not in other
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    jupyter.wait_for_kernel(page)
    jupyter.run_all(page)
    expect(wording).to_have_text(other)
    jupyter.click(pin.get_by_role("button", name="Back to the first numbers"))
    expect(pin.get_by_label("Your answer", exact=True)).to_have_value("27/40")
