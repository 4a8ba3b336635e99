"""One run of each lesson: its labs answer, and its outputs are accessible."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser import jupyter
from tests.notebooks import NOTEBOOKS, lab_cells

pytestmark = pytest.mark.exhaustive
OVERFLOWING = """() => [...document.querySelectorAll('.lk')]
    .map(box => box.closest('.jp-OutputArea-output'))
    .filter(box => box.scrollWidth > box.clientWidth + 2)
    .map(box => box.innerText)"""


def serious_faults(page, context):
    violations = Axe().run(page, context=context).response["violations"]
    return [
        (violation["id"], node["html"][:120])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_lesson_in_a_narrow_window_in_both_themes(page, server, path):
    page.set_viewport_size({"width": 768, "height": 1000})
    jupyter.open_notebook(page, server, path.name)
    jupyter.run_all(page)
    labs = page.locator(".lk-lab")
    expect(labs).to_have_count(len(lab_cells(path)))
    for lab in labs.all():
        jupyter.nudge(lab)
    expect(page.locator(jupyter.FAULTS)).to_have_count(0)
    expect(page.locator(".jp-RenderedMarkdown", has_text="$")).to_have_count(0)
    card = page.locator(".lk-question").filter(has=page.get_by_label("Your answer")).first
    card.get_by_label("Your answer").fill("0.123")
    for name in ("Check", "Hint"):
        jupyter.click(card.get_by_role("button", name=name))
    expect(card.locator(".lk-reply")).to_have_count(2)
    for theme in ("Dark", "Light"):
        jupyter.command(page, "apputils:change-theme", theme=f"JupyterLab {theme}")
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", f"JupyterLab {theme}")
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
        assert serious_faults(page, ".jp-OutputArea-output") == []
    assert page.evaluate(OVERFLOWING) == []
    jupyter.stop_kernel(page)
