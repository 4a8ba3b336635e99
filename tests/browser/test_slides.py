"""Every slide of every lesson, on a 1280 x 720 projector with no network."""

import re
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser import jupyter
from tests.notebooks import NOTEBOOKS, lab_cells

pytestmark = pytest.mark.exhaustive
PROBLEMS = Path(__file__).with_name("slide_problems.js").read_text("utf-8")


def settled_problems(page):
    jupyter.settle(page)
    return page.evaluate(PROBLEMS)


def use_the_slide(page):
    """Bring a lab or a question to its fullest, yielding after each step."""
    for lab in page.locator(".lk-on-slide .lk-lab").all():
        jupyter.nudge(lab)
        for button in lab.locator(".lk-presets button, .lk-tools button").all():
            button.click()
            yield
        for task in lab.locator(".lk-tasks li").all():
            task.get_by_text("Answer", exact=True).click()
            yield
            lab.get_by_role("button", name="Next task").click()
        for end in ("Home", "End"):
            for handle in lab.get_by_role("slider").all():
                handle.press(end)
            yield
    for card in page.locator(".lk-on-slide .lk-question").all():
        options = card.locator(".lk-option").count()
        if card.get_by_role("button", name="Show of hands").count():
            card.get_by_role("button", name="Show of hands").click()
            card.get_by_role("textbox", name="Hands").fill(
                "A: 20; B: 9" if options else "0.9: 20; 0.5: 9"
            )
            card.get_by_role("button", name="Reveal").click()
            expect(card.locator("svg")).to_be_visible()
        else:
            card.get_by_role("button", name="Solution").click()
            expect(card.locator(".lk-reply")).to_be_visible()
        yield


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_slide_fits_and_its_lab_is_live(page, server, path):
    jupyter.open_notebook(page, server, path.name)
    jupyter.command(page, "lecturekit:present")
    slides, problems, labs = jupyter.wait_for_slides(page), [], 0
    expect(page.locator(".lk-lab")).to_have_count(len(lab_cells(path)))
    expect(page.locator(".lk-on-slide h1")).to_be_visible()
    for number in range(1, slides + 1):
        expect(page.locator(".lk-deck-bar span")).to_have_text(f"{number} / {slides}")
        labs += page.locator(".lk-on-slide .lk-lab").count()
        problems += [(number, problem) for problem in settled_problems(page)]
        for _ in use_the_slide(page):
            problems += [(number, problem) for problem in settled_problems(page)]
        page.keyboard.press("PageDown")
    jupyter.stop_kernel(page)
    assert sorted(set(problems)) == []
    assert labs == len(lab_cells(path))


def test_present_opens_a_lesson_by_its_number(page):
    with jupyter.serve("present", "4") as server:
        page.goto(server.url())
        jupyter.wait_for_slides(page)
        expect(page.locator(".lk-on-slide h1")).to_contain_text("4. Bayes' rule")
        page.close()


def test_the_keys_in_ones_own_notebook(page, tmp_path):
    path = tmp_path / "my talk.ipynb"
    cells = [
        nbformat.v4.new_markdown_cell("# One"),
        nbformat.v4.new_code_cell("import lecturekit as lk\nlk.labs.likelihood()"),
        nbformat.v4.new_markdown_cell("# Two"),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    with jupyter.serve("present", path) as server:
        page.goto(server.url())
        assert jupyter.wait_for_slides(page) == 2
        counter, lab = page.locator(".lk-deck-bar span"), page.locator(".lk-lab")

        def press(key, slide):
            page.keyboard.press(key)
            expect(counter).to_have_text(f"{slide} / 2")

        for forward, back in (("Space", "PageUp"), ("PageDown", "Shift+Space")):
            jupyter.nudge(lab)
            expect(counter).to_have_text("1 / 2")
            press(forward, 2)
            press(back, 1)
        lab.get_by_role("button", name="Heads", exact=True).click()
        press("Space", 2)
        for key in ("x", "d", "d", "ArrowLeft"):
            page.keyboard.press(key)
        page.keyboard.press("Escape")
        expect(page.locator(".jp-Cell")).to_have_count(3)

        page.get_by_text("Present", exact=True).click()
        jupyter.wait_for_slides(page)
        expect(lab.get_by_role("textbox", name="Heads")).to_have_value(re.compile("^5$"))
        page.close()
