"""A real JupyterLab, started by the lecturekit command and driven in Chromium."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
PATIENCE = 90_000
FAULTS = "[data-mime-type='application/vnd.jupyter.stderr'], .jp-RenderedError, mjx-merror"
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
NOTEBOOK = "jupyterapp.shell.currentWidget.content"
expect.set_options(timeout=20_000)


def launch(playwright):
    """The browser can reach only this machine."""
    no_network = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", no_network])


def write_notebook(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)
    return path


class Server:
    def __init__(self, port, token):
        self.port, self.token = port, token

    def url(self, path=""):
        return f"http://127.0.0.1:{self.port}/{path}?token={self.token}"

    def printed_address(self):
        """The address that Jupyter asks the user to open. It hides a token that it was given."""
        deadline = time.monotonic() + PATIENCE / 1000
        while not (found := re.search(r"http://127\.0\.0\.1\S+", self.log.read_text("utf-8"))):
            assert time.monotonic() < deadline, "Jupyter printed no address"
            time.sleep(0.05)
        return found[0].replace("...", self.token)


@contextmanager
def serve(*arguments, module="lecturekit.cli", python=sys.executable, **variables):
    """Run `lecturekit ARGUMENTS` on a free loopback port, with settings of its own."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        server = Server(probe.getsockname()[1], secrets.token_hex(16))
    options = ["--no-browser", "--allow-root", "--port", server.port, "--expose-app-in-browser"]
    with tempfile.TemporaryDirectory() as home:
        log = Path(home, ".log")
        _decline_news(Path(home))
        environment = {
            **os.environ,
            "JUPYTER_TOKEN": server.token,
            "JUPYTER_CONFIG_DIR": f"{home}/config",
            "JUPYTER_DATA_DIR": f"{home}/data",
            **variables,
        }
        command = [str(word) for word in (python, "-m", module, *arguments, *options)]
        with log.open("w") as out:
            process = subprocess.Popen(command, env=environment, cwd=home, stdout=out, stderr=out)
        try:
            _wait_for(server.port, process, log)
            server.home, server.process, server.pid = Path(home), process, process.pid
            server.log = log
            yield server
        finally:
            process.terminate()
            process.wait(30)


def _decline_news(home):
    settings = home / "config/lab/user-settings/@jupyterlab/apputils-extension"
    settings.mkdir(parents=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')


def _wait_for(port, process, log):
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        if process.poll() is not None:
            break
        time.sleep(0.1)
    raise RuntimeError(f"JupyterLab did not start:\n{log.read_text('utf-8')}")


@contextmanager
def offline_page(browser, width=1280, height=720):
    """A page that lists, as `blocked`, what it asked of other machines."""
    with browser.new_context(viewport={"width": width, "height": height}) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.blocked = []
        page.on("dialog", lambda dialog: dialog.accept())  # "Leave this page?"

        def note(request):
            if urlsplit(request.url).hostname not in ("127.0.0.1", None):
                page.blocked.append(request.url)

        context.on("request", note)
        yield page


def command(page, name, **arguments):
    script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
    page.evaluate(script, [name, arguments])


def wait_for_kernel(page):
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
    )


def settle(page):
    """Wait until the kernel has answered all that the page has sent, and the page is painted."""
    page.evaluate(
        """async () => {
            const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
            let sent;
            const count = (_, {direction}) => (sent += direction === 'send');
            kernel.anyMessage.connect(count);
            do {  // a reply may prompt the page to send more
                sent = 0;
                await kernel.sendShellMessage({
                    channel: 'shell', content: {}, metadata: {}, parent_header: {},
                    header: {
                        msg_id: crypto.randomUUID(), msg_type: 'comm_info_request', version: '5.3',
                        session: kernel.clientId, username: '', date: new Date().toISOString(),
                    },
                }, true).done;
                await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
            } while (sent > 1);
            kernel.anyMessage.disconnect(count);
        }"""
    )


def click(button):
    """Click once the page is still. A reply that arrives mid-click moves the button away."""
    settle(button.page)
    button.scroll_into_view_if_needed()
    button.focus()  # which makes its cell the active one, and may scroll the notebook
    settle(button.page)
    button.click()


def open_notebook(page, server, name):
    page.goto(server.url(f"lab/workspaces/{secrets.token_hex(4)}/tree/{name}"))
    wait_for_kernel(page)


def run_all(page):
    command(page, "notebook:run-all-cells")
    wait_for_kernel(page)
    lay_out_every_cell(page)


def own_notebook(page, server, *sources):
    """Open and run a new notebook that imports lecturekit, and return its first lab."""
    name = f"{secrets.token_hex(4)}.ipynb"
    write_notebook(server.home / "lessons" / name, "import lecturekit as lk", *sources)
    open_notebook(page, server, name)
    run_all(page)
    page.locator(".lk").first.scroll_into_view_if_needed()
    return page.locator(".lk-lab").first


def edit(page, old, new):
    script = f"""([old, text]) => {NOTEBOOK}.widgets.map(cell => cell.model.sharedModel)
        .filter(cell => cell.source.includes(old))
        .forEach(cell => cell.setSource(cell.source.replace(old, text)))"""
    page.evaluate(script, [old, new])


def evaluate(page, expression):
    """The repr of a Python expression in the kernel."""
    script = f"""async value => {{
        const request = {{code: '', silent: true, user_expressions: {{value}}}};
        const reply = await {KERNEL}.requestExecute(request).done;
        return reply.content.user_expressions.value.data['text/plain'];
    }}"""
    return page.evaluate(script, expression)


def expect_in_kernel(page, expression, expected):
    """Wait for the kernel to hold a value, as `expect` waits for the page to show one."""
    deadline = time.monotonic() + PATIENCE / 1000
    while (found := evaluate(page, expression)) != expected:
        assert time.monotonic() < deadline, f"{expression} is {found}, and not {expected}"


def card(page, title):
    return page.locator(".lk-question").filter(has=page.locator(".lk-title", has_text=title))


def enter(box, text):
    box.fill(text)
    box.press("Enter")
    settle(box.page)


def serious_faults(page, context=None):
    """What axe-core finds that is serious or critical for accessibility."""
    violations = Axe().run(page, context=context).response["violations"]
    return [
        (violation["id"], node["html"][:120])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


def lay_out_every_cell(page):
    """Cells that are off screen are otherwise not laid out."""
    page.add_style_tag(content=".jp-Cell { content-visibility: visible !important }")


def stop_kernel(page):
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")


def nudge(lab):
    """Move a lab's first slider one step by keyboard, and see the picture change."""
    picture = lab.locator(".lk-picture")
    before = picture.inner_html()
    slider = lab.get_by_role("slider").first
    at_top = slider.input_value() == slider.get_attribute("max")
    slider.press("ArrowLeft" if at_top else "ArrowRight")
    lab.page.wait_for_function(
        "([lab, before]) => lab.querySelector('.lk-picture').innerHTML != before",
        arg=[lab.element_handle(), before],
    )
    expect(picture.locator("svg")).to_be_visible()


def wait_for_slides(page):
    """Wait until the cells have run, and return the number of slides."""
    expect(page.locator(".lk-deck-counter")).to_be_visible(timeout=PATIENCE)
    expect(page.locator(".lk-deck-status")).not_to_contain_text("Running", timeout=PATIENCE)
    return int(page.locator(".lk-deck-counter").inner_text().split("/")[1])


def go_to_slide(page, number):
    page.evaluate("document.activeElement.blur()")
    page.keyboard.type(f"{number}\n")
    expect(page.locator(".lk-deck-counter")).to_contain_text(re.compile(f"^{number} /"))
