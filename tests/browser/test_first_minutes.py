"""What a new student does that the author would not."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser import jupyter
from tests.browser.jupyter import KERNEL, card, edit, enter, own_notebook
from tests.notebooks import NOTEBOOKS

pytestmark = pytest.mark.exhaustive


def test_a_verdict_stands_only_beside_the_answer_that_it_judged(page, server):
    own_notebook(page, server, "lk.exercise('drawing-pin')")
    question = card(page, "A drawing pin")
    answer, verdict = (
        question.get_by_label("Your answer", exact=True),
        question.locator(".lk-right"),
    )
    enter(answer, "27/40")
    expect(verdict).to_be_visible()
    enter(answer, "83")
    expect(question).to_contain_text("Did you mean percent?")
    jupyter.click(question.get_by_role("button", name="Hint"))
    expect(question.locator(".lk-reply")).to_have_class(["lk-reply lk-note", "lk-reply lk-hint"])
    expect(question).to_contain_text("Your last checked answer, 27/40, counts")
    expect(answer).to_have_value("83")
    answer.fill("27/40 ")
    expect(verdict).to_be_visible()
    answer.press("1")
    expect(verdict).to_have_count(0)


def test_a_syntax_error_is_named_and_the_rest_of_the_lesson_lives(page, server):
    shutil.copy(NOTEBOOKS[1], server.home / "lessons/slip.ipynb")
    jupyter.open_notebook(page, server, "slip.ipynb")
    jupyter.lay_out_every_cell(page)
    edit(page, "    ...", "    return heads *")
    banner = page.locator(".lk-banner")

    jupyter.command(page, "notebook:run-all-cells")
    expect(banner).to_contain_text("The cells after it have not run.")
    page.reload()
    banner.get_by_role("button", name="Run the other cells").wait_for()
    jupyter.lay_out_every_cell(page)
    edit(page, "    ...", "    return heads *")  # the reload lost it, as it was not saved
    banner.get_by_role("button", name="Run the other cells").click()
    expect(page.locator(".lk-tally")).to_be_attached()

    page.evaluate(f"{KERNEL}.restart()")
    banner.get_by_role("button", name="Bring the lesson to life").click()
    expect(banner).to_contain_text("begins “def log_likelihood” stopped at an error")
    expect(banner).to_contain_text("SyntaxError")
    jupyter.nudge(page.locator(".lk-lab").last)
    banner.get_by_role("button", name="Go to the cell").click()
    expect(page.locator(".jp-Cell.jp-mod-active")).to_contain_text("return heads *")
    expect(page.locator(".jp-Cell.jp-mod-active")).to_be_in_viewport()
    edit(page, "return heads *", "return heads")
    expect(banner).to_be_hidden()


def test_an_endless_loop_is_named_and_can_be_interrupted_even_after_a_reload(page, server):
    own_notebook(page, server, "pass", "lk.labs.likelihood()")
    edit(page, "pass", "import time; time.sleep(600)")
    jupyter.command(page, "docmanager:save")
    page.evaluate(f"void {KERNEL}.requestExecute({{code: 'import time; time.sleep(600)'}})")
    page.reload()
    banner = page.locator(".lk-banner")
    banner.get_by_role("button", name="Bring the lesson to life").click()
    for words in (
        "busy with a cell that was run earlier",
        "sleep(600)” is taking",
    ):
        expect(banner).to_contain_text(words)
        banner.get_by_role("button", name="Interrupt the kernel").click()
    banner.get_by_role("button", name="Run the other cells").click()
    jupyter.nudge(page.locator(".lk-lab"))


def test_the_welcome_pages_link_leads_to_a_renamed_lesson(page, tmp_path):
    mine = shutil.copy(NOTEBOOKS[1], tmp_path / "my coin #1.ipynb")
    with jupyter.serve("start", tmp_path) as server:
        page.goto(server.url())
        jupyter.wait_for_kernel(page)
        jupyter.lay_out_every_cell(page)
        page.get_by_role("link", name="Maximum likelihood").click()
        page.wait_for_function(f"jupyterapp.shell.currentWidget.context.path == '{mine.name}'")
        jupyter.lay_out_every_cell(page)
        page.locator("a[href*='02_beta_prior']:visible").first.click()
        page.wait_for_function("jupyterapp.shell.currentWidget.context.path.startsWith('02_')")
        page.close()
    assert not (tmp_path / NOTEBOOKS[1].name).exists()
