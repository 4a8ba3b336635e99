"""A loopback proxy that holds every packet back, as a distant server would."""

import asyncio
import threading
from contextlib import contextmanager, suppress


@contextmanager
def delayed(port, round_trip):
    """Yield a port that reaches `port` with this round trip, in seconds."""
    loop = asyncio.new_event_loop()

    async def relay(reader, writer):
        with suppress(ConnectionError):
            while chunk := await reader.read(1 << 20):
                loop.call_later(round_trip / 2, writer.write, chunk)
        loop.call_later(round_trip, writer.close)

    async def connect(from_browser, to_browser):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(relay(from_browser, to_server), relay(from_server, to_browser))

    threading.Thread(target=loop.run_forever, daemon=True).start()
    starting = asyncio.start_server(connect, "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(starting, loop).result()
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        loop.call_soon_threadsafe(server.close)
