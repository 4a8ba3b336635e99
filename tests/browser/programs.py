"""Find, start and stop the programs that a tour needs besides Chromium."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress

import psutil
import pytest

from tests.browser import jupyter

SECONDS = jupyter.PATIENCE / 1000


def find(*names):
    """The first of these on PATH. With none, the test is skipped, or fails if CI is set."""
    for name in names:
        if path := shutil.which(name):
            return path
    reason = f"{names[0]} is not on PATH. Run .ci/browsers, and add .uv/bin to PATH."
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def free_ports(count):
    """Loopback ports that all differ, because each is held until the last is chosen."""
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command, is_ready, **options):
    """Run a program during a block, and then print its log for pytest to show on a failure."""
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, **options)
        try:
            deadline = time.monotonic() + SECONDS
            while not is_ready():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{command} did not start.")
                time.sleep(0.1)
            yield process
        finally:
            _stop(process)
            log.seek(0)
            print(log.read())


def _stop(process):
    """Ask a program to stop, and then kill whatever is left of it and of all that it started."""
    if process.poll() is not None:
        return
    descendants = psutil.Process(process.pid).children(recursive=True)
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(30)
    for each in (process, *descendants):
        with suppress(psutil.NoSuchProcess):
            each.kill()
    process.wait()
