"""Check an installed copy in the browser. `.ci/binder` runs this with the replayed Python."""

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


def main(python, home):
    with sync_playwright() as playwright, jupyter.launch(playwright) as browser:
        binder = {"HOME": str(home), "JUPYTER_CONFIG_DIR": str(home / ".jupyter")}
        root = f"--ServerApp.root_dir={home}"
        with jupyter.serve(root, module="jupyterlab", python=python, **binder) as server:
            check(browser, server, "notebooks/")
        print("Binder's configuration opens the welcome page and presents a live lab.")
        with jupyter.serve("start", python=python) as server:
            check(browser, server, "")
        print("So does `lecturekit start`, from the wheel and outside the checkout.")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
