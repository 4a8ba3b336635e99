"""A student's tour on a real JupyterHub, where every address starts with /user/NAME/."""

import json
import os
import secrets
import shutil
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import jupyter, programs
from tests.notebooks import NOTEBOOKS

pytestmark = pytest.mark.exhaustive
LESSON = NOTEBOOKS[1]
STUDENT = "ada"
PASSWORD = secrets.token_hex(16)


@contextmanager
def serve_hub(folder, python=sys.executable):
    """Run a hub on loopback, with its own files and its users' homes in this folder."""
    proxy = programs.find("configurable-http-proxy")
    public_port, hub_port, proxy_port = programs.free_ports(3)
    address = f"http://127.0.0.1:{public_port}"
    settings = {
        "JupyterHub": {
            "bind_url": address,
            "hub_bind_url": f"http://127.0.0.1:{hub_port}",
            "authenticator_class": "dummy",
            "spawner_class": "simple",
        },
        "ConfigurableHTTPProxy": {"command": [proxy], "api_url": f"http://127.0.0.1:{proxy_port}"},
        "DummyAuthenticator": {
            "password": PASSWORD,
            "allow_all": False,
            "allowed_users": [STUDENT],
        },
        "SimpleLocalProcessSpawner": {"home_dir_template": f"{folder}/{{username}}"},
        "Spawner": {
            "ip": "127.0.0.1",
            "cmd": [str(python), "-m", "jupyterhub.singleuser"],
            "args": [
                "--allow-root",
                "--LabApp.expose_app_in_browser=True",
                "--LabApp.extension_manager=readonly",
                "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            ],
            "http_timeout": int(programs.SECONDS),
        },
    }
    (folder / "hub.json").write_text(json.dumps(settings))
    lab_settings = folder / STUDENT / ".jupyter/lab/user-settings/@jupyterlab/apputils-extension"
    lab_settings.mkdir(parents=True, exist_ok=True)
    (lab_settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    path = os.pathsep.join([str(Path(python).parent), os.environ["PATH"]])
    with programs.running(
        [python, "-m", "jupyterhub", "--config", "hub.json"],
        lambda: has_a_route(address),
        cwd=folder,
        env={"PATH": path, "HOME": str(folder)},
    ):
        yield address


def has_a_route(address):
    """The proxy listens before it knows where the hub is."""
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=programs.SECONDS)) as connection:
        try:
            connection.request("GET", "/hub/health")
            return connection.getresponse().status == 200
        except ConnectionError:
            return False


def log_in(page, link):
    page.goto(link)
    page.get_by_label("Username").fill(STUDENT)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()


@pytest.fixture
def hub(tmp_path):
    with serve_hub(tmp_path) as address:
        shutil.copy(LESSON, tmp_path / STUDENT)
        yield address


def test_a_student_logs_in_works_reloads_and_presents(hub, page):
    log_in(page, f"{hub}/hub/user-redirect/lab/tree/{LESSON.name}")
    jupyter.wait_for_kernel(page)
    assert page.url.startswith(f"{hub}/user/{STUDENT}/")
    page.get_by_role("button", name="Bring the lesson to life").click()
    expect(page.locator(".lk-tally")).to_be_attached(timeout=jupyter.PATIENCE)
    jupyter.lay_out_every_cell(page)

    card = page.locator(".lk-question").filter(has_text="A drawing pin")
    card.get_by_label("Your answer", exact=True).fill("27/40")
    card.get_by_label("Your answer", exact=True).press("Enter")
    expect(card.locator(".lk-right")).to_be_visible()
    lab = page.locator(".lk-lab").first
    jupyter.nudge(lab)
    expect(lab.locator(".lk-readout")).to_contain_text("If θ = 0.16,")
    jupyter.settle(page)

    page.reload()
    jupyter.wait_for_kernel(page)
    jupyter.lay_out_every_cell(page)
    expect(card.get_by_label("Your answer", exact=True)).to_have_value("27/40")
    expect(card.locator(".lk-right")).to_be_attached()
    expect(lab.locator(".lk-readout")).to_contain_text("If θ = 0.16,")
    expect(page.locator(".lk-tally")).to_contain_text("Exercises solved: 1 of")

    page.get_by_text("Present", exact=True).click()
    jupyter.wait_for_slides(page)
    jupyter.go_to_slide(page, 5)
    jupyter.nudge(lab)
    expect(page.locator(".lk-on-slide .lk-readout")).to_contain_text("If θ = 0.17,")
    expect(page.locator(jupyter.FAULTS)).to_have_count(0)
