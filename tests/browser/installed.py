"""Check an installed copy in the browser. `.ci/binder` runs this with the replayed Python."""

import json
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser import jupyter


def check(browser, server, folder):
    with jupyter.offline_page(browser) as page:
        page.goto(server.url())
        expect(page.get_by_role("heading", name="Learning from data")).to_be_visible()
        jupyter.open_notebook(page, server, f"{folder}02_beta_prior.ipynb")
        page.get_by_text("Present", exact=True).click()
        jupyter.wait_for_slides(page)
        page.keyboard.press("o")
        page.locator(".lk-tile.lk-is-lab").first.click()
        jupyter.nudge(page.locator(".lk-on-slide .lk-lab"))
        assert page.blocked == []


def check_binders_download_button(browser, server):
    """It writes the page's copy of the notebook, and never asks the server."""
    with jupyter.offline_page(browser, width=1800) as page:
        jupyter.open_notebook(page, server, "notebooks/01_coin_mle.ipynb")
        jupyter.run_all(page)
        jupyter.enter(
            jupyter.card(page, "A drawing pin").get_by_label("Your answer", exact=True), "27/40"
        )
        with page.expect_download() as download:
            page.get_by_text("Download", exact=True).locator("visible=true").click()
        text = Path(download.value.path()).read_text("utf-8")
    assert "widget-view" not in text
    assert "27/40" in json.dumps(json.loads(text)["metadata"]["lecturekit"])


def main(python, home):
    with sync_playwright() as playwright, jupyter.launch(playwright) as browser:
        binder = {"HOME": str(home), "JUPYTER_CONFIG_DIR": str(home / ".jupyter")}
        root = f"--ServerApp.root_dir={home}"
        with jupyter.serve(root, module="jupyterlab", python=python, **binder) as server:
            check(browser, server, "notebooks/")
            check_binders_download_button(browser, server)
        print("Binder's configuration opens the welcome page, presents a lab and downloads work.")
        with jupyter.serve("start", python=python) as server:
            check(browser, server, "")
        print("So does `lecturekit start`, from the wheel and outside the checkout.")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
