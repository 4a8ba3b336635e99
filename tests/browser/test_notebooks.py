"""The lessons as a student meets them."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser import jupyter

pytestmark = pytest.mark.exhaustive


def test_start_opens_the_welcome_page_behind_a_token(page, server):
    assert page.request.get(f"http://127.0.0.1:{server.port}/api/contents").status == 403
    page.goto(server.url())
    expect(page.get_by_role("heading", name="Learning from data")).to_be_visible()
    jupyter.wait_for_kernel(page)


def test_pasted_tosses_reach_the_next_lab_and_the_saved_notebook_reopens(page, server):
    path = jupyter.write_notebook(
        server.home / "lessons/mine.ipynb",
        "import lecturekit as lk\nroom = lk.TossBox()",
        "lk.labs.likelihood(room)",
        "lk.labs.posterior(room)",
    )
    jupyter.open_notebook(page, server, path.name)
    jupyter.run_all(page)
    first, second = page.locator(".lk-lab").first, page.locator(".lk-lab").last
    first.get_by_label("Paste").fill("Result\nheads\nT\n\nh\n")
    jupyter.click(first.get_by_role("button", name="Use"))
    jupyter.click(first.get_by_role("button", name="Heads", exact=True))
    jupyter.click(second.get_by_role("button", name="Reset"))
    expect(second).to_contain_text("Beta(2 + 3, 2 + 1)")

    jupyter.command(page, "docmanager:save")
    jupyter.stop_kernel(page)
    assert "image/png" in json.loads(path.read_text("utf-8"))["cells"][1]["outputs"][0]["data"]
    jupyter.open_notebook(page, server, path.name)
    expect(page.get_by_alt_text(re.compile("The likelihood of the sequence"))).to_be_visible()
    expect(page.get_by_text("model not found")).to_have_count(0)


@pytest.mark.parametrize("subshells", ["disabled", "perCommTarget"])
def test_dragging_while_cells_run_corrupts_nothing(page, server, subshells):
    busy = """
def still():
    return lk.labs.posterior()._repr_mimebundle_()[0]["image/png"]
print("same:", len({still() for _ in range(12)}) == 1)"""
    sources = "import lecturekit as lk", "lk.labs.prevalence()", busy
    jupyter.write_notebook(server.home / "lessons/busy.ipynb", *sources)
    jupyter.open_notebook(page, server, "busy.ipynb")
    # JupyterLab 4.4 to 4.6 deliver widgets' messages on a second thread by default.
    kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
    page.evaluate(f"mode => {{ {kernel}.commsOverSubshells = mode }}", subshells)
    page.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
    handle = page.get_by_role("slider").nth(1)
    for key in ["ArrowLeft"] * 20 + ["Home"]:
        handle.press(key)
    expect(page.get_by_text("same: True")).to_be_visible(timeout=jupyter.PATIENCE)
    expect(page.locator(".lk-readout")).to_contain_text("= 0.5 × 0.008 /")
    expect(page.locator(jupyter.FAULTS)).to_have_count(0)


def test_a_derivations_reasons_are_not_cut_off_on_a_tablet(page, server):
    page.set_viewport_size({"width": 768, "height": 1024})
    jupyter.open_notebook(page, server, "01_coin_mle.ipynb")
    jupyter.lay_out_every_cell(page)
    reasons = page.locator("mjx-itable > * > :nth-child(4) mjx-mtext")
    expect(reasons.nth(6)).to_be_attached()
    overhang = """all => Math.max(...all.map(each => each.getBoundingClientRect().right
        - each.closest('.jp-RenderedMarkdown').getBoundingClientRect().right))"""
    assert reasons.evaluate_all(overhang) <= 0
    overlap = """all => Math.max(...all.map(each => each.getBoundingClientRect().bottom
        - each.closest('mjx-mtr').getBoundingClientRect().bottom))"""
    assert reasons.evaluate_all(overlap) <= 1
