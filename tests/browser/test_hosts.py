"""Labs, questions and slides in a Jupyter that we did not start."""

import pytest
from playwright.sync_api import expect

from tests.browser import jupyter
from tests.notebooks import NOTEBOOKS

pytestmark = pytest.mark.exhaustive


@pytest.mark.parametrize(
    ("module", "route"), [("jupyterlab", "lab/tree"), ("notebook", "notebooks")]
)
def test_a_lesson_works_and_its_keys_stay_in_its_widgets(page, module, route):
    lesson = NOTEBOOKS[1]
    with jupyter.serve("--LabApp.extension_manager=readonly", module=module) as plain:
        (plain.home / lesson.name).write_bytes(lesson.read_bytes())
        page.goto(plain.url(f"{route}/{lesson.name}"))
        jupyter.wait_for_kernel(page)
        jupyter.run_all(page)
        cells = "jupyterapp.shell.currentWidget.content.widgets.map(cell => cell.model.id)"
        before, lab = page.evaluate(cells), page.locator(".lk-lab").first

        lab.get_by_role("slider").focus()
        for key in ("ArrowRight", "ArrowUp", "ArrowUp", "ArrowDown", "a", "d", "d", "Tab"):
            page.keyboard.press(key)
        page.keyboard.press("ArrowDown")
        expect(lab.get_by_role("combobox", name="View")).to_be_focused()
        expect(lab.locator(".lk-readout")).to_contain_text("If θ = 0.17,")
        expect(lab.locator(".lk-readout")).to_contain_text("MLE = 4/10")

        card = page.locator(".lk-question").filter(has=page.locator(".lk-option"))
        card.locator(".lk-option").first.focus()
        for key in ("a", "d", "d", "x", "Tab", "Enter"):
            page.keyboard.press(key)
        expect(card.locator(".lk-right")).to_be_visible()
        assert page.evaluate(cells) == before

        page.get_by_text("Present", exact=True).click()
        jupyter.wait_for_slides(page)
        jupyter.go_to_slide(page, 5)
        jupyter.nudge(lab)
        page.reload()
        jupyter.wait_for_slides(page)
        expect(page.locator(".lk-on-slide .lk-readout")).to_contain_text("If θ = 0.18,")
        page.close()
