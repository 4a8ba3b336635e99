"""Faults of a slow laptop and of a bad network, made to order in one page."""

from contextlib import contextmanager

_STALL = """every => {
    const createObjectURL = URL.createObjectURL;
    let modules = 0;
    window.stalls = 0;
    URL.createObjectURL = blob => {
        if (blob.type === 'text/javascript' && modules++ % every === 0) {
            window.stalls++;
            // anywidget gives a module 2,000 ms to load.
            for (const end = performance.now() + 2100; performance.now() < end; );
        }
        return createObjectURL(blob);
    };
}"""
_NETWORK = """
const sockets = new Set();
window.network = {
    cut() {
        network.isCut = true;
        for (const socket of sockets) socket.close(4000);
    },
    restore() {
        network.isCut = false;
    },
};
const isLost = (direction, data) => {
    if (network.toLose?.direction !== direction) return false;
    const text = typeof data === 'string' ? data : new TextDecoder().decode(data);
    if (!network.toLose.words.every(each => text.includes(each))) return false;
    network.toLose = undefined;
    return true;
};
window.WebSocket = class extends WebSocket {
    constructor(url, protocols) {
        super(url, protocols);
        if (!url.includes('/api/kernels/')) return;
        sockets.add(this);
        if (network.isCut) this.close(4000);
        this.addEventListener('message', event => {
            if (isLost('received', event.data)) event.stopImmediatePropagation();
        });
    }
    send(data) {
        if (!isLost('sent', data)) super.send(data);
    }
};"""


def stall_while_loading(page, every):
    """Freeze the page as it loads every so many of the widgets' modules. It counts `stalls`."""
    page.add_init_script(f"({_STALL})({every})")


def throttle(page, rate):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


def watch_messages(page):
    """Give the page `network.cut()` and `network.restore()`, and allow `lose_next`."""
    page.add_init_script(_NETWORK)


@contextmanager
def lose_next(page, direction, *words):
    """Lose one message, "sent" or "received", that holds all of these words."""
    page.evaluate("toLose => { network.toLose = toLose }", {"direction": direction, "words": words})
    yield
    page.wait_for_function("!network.toLose")


@contextmanager
def kernel_start_held(page):
    """Jupyter's requests to start a kernel wait until the block ends. It gives a list of them."""
    starts, is_holding = [], True

    def is_start(request):
        return request.method == "POST" and "/api/sessions?" in request.url

    def hold(route):
        if is_start(route.request):
            starts.append(route)
            if is_holding:
                return
        route.fallback()

    page.route("**/api/sessions?*", hold)
    # On a slow page, the block can end before Jupyter has asked for a kernel at all.
    with page.expect_request(is_start):
        yield starts
    is_holding = False
    for route in list(starts):
        route.fallback()
