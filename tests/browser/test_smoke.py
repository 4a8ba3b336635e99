"""The one browser check in the quick tests."""

from playwright.sync_api import expect

from tests.browser import jupyter


def test_a_wrong_answer_a_hint_and_the_right_answer(page, server):
    jupyter.open_notebook(page, server, "04_cancer_test.ipynb")
    jupyter.run_all(page)
    card = page.locator(".lk-question").first
    card.get_by_label("Your answer", exact=True).fill("0.98")
    card.get_by_label("Your answer", exact=True).press("Enter")
    expect(card).to_contain_text("Which way round was the question?")
    card.get_by_role("button", name="Hint").click()
    expect(card).to_contain_text("Hint 1 of 2")
    expect(card).not_to_contain_text("Hint 2")
    card.get_by_label("Your answer", exact=True).fill("20,85 %")
    card.get_by_role("button", name="Check").click()
    expect(card).to_contain_text("Right: 0.2085")
    expect(page.locator(".lk-done")).to_contain_text("A positive test")

    lab = page.locator(".lk-lab").nth(1)
    lab.get_by_role("textbox", name="Prevalence").fill("3/101")
    lab.get_by_role("textbox", name="Prevalence").press("Enter")
    expect(lab.locator(".lk-readout")).to_contain_text("= 0.5.")
