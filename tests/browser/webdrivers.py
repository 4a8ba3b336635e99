"""Firefox and WebKitGTK, as Selenium drives them.

We start each driver and connect to it as a remote one, so Selenium Manager is never run.
"""

import os
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browser import programs

WIDTH = 1280
HEIGHT = 800

# geckodriver already turns off updates and telemetry. These settings turn off the rest.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.region.update.enabled": False,
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # whatever is left can then reach no host by its name
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}

# The stock session bus would start the desktop's portals and accessibility services.
BUS = """<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <policy context="default">
    <allow send_destination="*"/>
    <allow receive_sender="*"/>
    <allow own="*"/>
  </policy>
</busconfig>
"""


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = programs.find("firefox", "firefox-esr")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    command = [programs.find("geckodriver"), "--websocket-port=0", f"--profile-root={home}"]
    # A release build ignores services.settings.server without this variable.
    environment = {**_environment(home), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with _session(command, options, environment) as driver:
        yield driver


@contextmanager
def webkit(home):
    """WebKitGTK has no headless mode, so it gets a display and a session bus of its own."""
    command = [programs.find("WebKitWebDriver")]
    with _display(home) as display, _bus(home) as bus:
        environment = {
            **_environment(home),
            "DISPLAY": display,
            "DBUS_SESSION_BUS_ADDRESS": bus,
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        with _session(command, webdriver.WebKitGTKOptions(), environment) as driver:
            yield driver


def _environment(home):
    """The browser sees nothing of the user's desktop or settings."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}


@contextmanager
def _display(home):
    screen = f"{WIDTH}x{HEIGHT}x24"
    command = [programs.find("Xvfb"), "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
    with _announcing(command, "-displayfd", home / "display") as number:
        yield f":{number}"


@contextmanager
def _bus(home):
    settings = home / "bus.conf"
    settings.write_text(BUS)
    command = [programs.find("dbus-daemon"), f"--config-file={settings}", "--nofork"]
    with _announcing(command, "--print-address", home / "bus") as address:
        yield address


@contextmanager
def _announcing(command, option, file):
    """Run a server that picks its own address and, once ready, writes it to a file descriptor."""
    with (
        file.open("w") as opened,
        programs.running(
            [*command, option, str(opened.fileno())],
            lambda: file.read_text().endswith("\n"),
            pass_fds=[opened.fileno()],
            env=_environment(file.parent),
        ),
    ):
        yield file.read_text().strip()


@contextmanager
def _session(command, options, environment):
    (port,) = programs.free_ports(1)
    direct = Proxy({"proxyType": ProxyType.DIRECT})
    client = ClientConfig(f"http://127.0.0.1:{port}", proxy=direct, timeout=2 * programs.SECONDS)
    command = [*command, "--host=127.0.0.1", f"--port={port}"]
    with (
        programs.running(command, lambda: programs.is_listening(port), env=environment),
        webdriver.Remote(RemoteConnection(client_config=client), options=options) as driver,
    ):
        driver.set_window_size(WIDTH, HEIGHT)
        driver.set_script_timeout(programs.SECONDS)
        yield driver
