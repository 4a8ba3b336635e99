"""Every slide of every lesson, on three projectors with no network."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import jupyter
from tests.notebooks import NOTEBOOKS, lab_cells

pytestmark = pytest.mark.exhaustive
SCREENS = [(1024, 768), (1920, 1080), (1280, 720)]
PROBLEMS = Path(__file__).with_name("slide_problems.js").read_text("utf-8")


def settled_problems(page):
    jupyter.settle(page)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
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
        if is_prediction := card.get_by_role("button", name="Reveal").count():
            card.get_by_role("button", name="Show of hands").click()
            for vote in ("A: 20; B: 9", "B: 29") if options else ("0.9: 20; 0.5: 9", "0.5: 29"):
                card.get_by_role("textbox", name="Hands").fill(vote)
                card.get_by_role("button", name="Show the vote").click()
                expect(card.get_by_role("textbox", name="Hands")).to_have_value("")
        card.get_by_role("button", name="Reveal" if is_prediction else "Solution").click()
        expect(card.locator(".lk-solution")).to_be_visible()
        yield


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_slide_fits_and_its_lab_is_live(page, server, path):
    shutil.copy(path, server.home / "lessons" / f"slides {path.name}")
    jupyter.open_notebook(page, server, f"slides {path.name}")
    jupyter.command(page, "lecturekit:present")
    slides, problems, labs = jupyter.wait_for_slides(page), [], 0
    expect(page.locator(".lk-lab")).to_have_count(len(lab_cells(path)))
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for number in range(1, slides + 1):
            jupyter.go_to_slide(page, number)
            problems += [(width, number, problem) for problem in settled_problems(page)]
            if (width, height) == SCREENS[-1]:
                labs += page.locator(".lk-on-slide .lk-lab").count()
                for _ in use_the_slide(page):
                    problems += [(width, number, problem) for problem in settled_problems(page)]
    jupyter.stop_kernel(page)
    assert sorted(set(problems)) == []
    assert labs == len(lab_cells(path))
