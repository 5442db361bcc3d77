"""Serves the page and its socket, to this computer only."""

import asyncio
import itertools
import os
import signal
import socket
import threading
import time
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from pentimer import VERSION

from .. import UserError
from ..simulator import Simulator
from ..storage import FlashFile
from .frames import changes
from .live import Live
from .recording import FILE_NAME

PAGE = Path(__file__).with_name("page")
KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
FILES = {f"/{path.name}": path for path in PAGE.iterdir() if path.suffix in KINDS}
FILES["/"] = FILES.pop("/index.html")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
FRAME_S = 1 / 60
FRAMES_PER_LOOK = 15  # at the files
LARGEST_MESSAGE = 1024


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = os.strerror(error.errno or 0).lower()
        raise UserError(f"port {port}: {cause}. Try another, or --port 0 for a free one") from None


class Server:
    def __init__(self, live: Live, kept: FlashFile, port: int) -> None:
        self._live, self._kept = live, kept
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")}
        self._sockets: set[web.WebSocketResponse] = set()
        self._frame = live.frame()
        self._fresh = asyncio.Event()  # set and cleared at each new frame
        self._trouble = ""

    def application(self) -> web.Application:
        @web.middleware
        async def only_our_page(request: web.Request, handler: Handler) -> web.StreamResponse:
            host = request.headers.get("Host", "").lower()
            origin = request.headers.get("Origin", f"http://{host}")
            if host not in self._hosts or origin != f"http://{host}":
                raise web.HTTPForbidden(text="Pen Timer answers only its own page.")
            return await handler(request)

        application = web.Application(middlewares=[only_our_page], client_max_size=LARGEST_MESSAGE)
        application.add_routes([web.get(path, self._file) for path in FILES])
        application.add_routes([web.get("/pins", self._pins), web.get("/script", self._script)])
        application.on_shutdown.append(self._close_sockets)
        return application

    async def run_device(self) -> None:
        for frame in itertools.count():
            if frame % FRAMES_PER_LOOK == 0:
                self._live.look_at_files()
            self._live.catch_up()
            self.keep()  # before any page sees the answer acknowledged
            self._frame = self._live.frame() | {"trouble": self._trouble}
            self._fresh.set()
            self._fresh.clear()
            await asyncio.sleep(FRAME_S)

    def keep(self) -> None:
        try:
            self._kept.keep()
            self._trouble = ""
        except UserError as error:
            if not self._trouble:
                print(f"pentimer: {error}", flush=True)
            self._trouble = f"The game is not being kept: {error}"

    async def _file(self, request: web.Request) -> web.Response:
        path = FILES[request.path]
        return web.Response(
            body=path.read_bytes(), content_type=KINDS[path.suffix], headers=HEADERS
        )

    async def _script(self, request: web.Request) -> web.Response:
        download = {"Content-Disposition": f'attachment; filename="{FILE_NAME}"'}
        return web.Response(text=self._live.script(), headers=HEADERS | download)

    async def _pins(self, request: web.Request) -> web.WebSocketResponse:
        page = web.WebSocketResponse(max_msg_size=LARGEST_MESSAGE, compress=False, timeout=0.5)
        await page.prepare(request)
        self._sockets.add(page)
        sender = asyncio.create_task(self._send_changes(page))
        held: set[str] = set()
        try:
            async for message in page:
                if message.type == WSMsgType.TEXT:
                    self._live.act(message.data)
                    if message.data in ("hold button", "hold dial"):
                        held.add(message.data.replace("hold", "release"))
                    held.discard(message.data)
        finally:
            sender.cancel()
            self._sockets.discard(page)
            for release in held:  # the tab closed with a finger down
                self._live.act(release)
        return page

    async def _send_changes(self, page: web.WebSocketResponse) -> None:
        sent: dict[str, object] = {}
        with suppress(ConnectionError):
            while True:
                news, sent = changes(self._frame, sent), self._frame
                if "tones" in news:  # the page times them from the date of the device's time 0
                    news["origin"] = time.time() * 1000 - self._live.wall_us() / 1000
                if news:
                    await page.send_json(news)
                await self._fresh.wait()

    async def _close_sockets(self, application: web.Application) -> None:
        await asyncio.gather(*(page.close() for page in list(self._sockets)))


def _check_version(drive: Path) -> None:
    """The page reads the firmware's own objects, and knows only this version's."""
    package = drive / "lib/pentimer/__init__.py"  # a compiled one has been checked already
    if package.is_file() and f'VERSION = "{VERSION}"'.encode() not in package.read_bytes():
        raise UserError(f"{drive} holds another version of Pen Timer; deploy to it again")


def serve(
    device: Simulator,
    kept: FlashFile,
    listener: socket.socket,
    open_browser: bool,
    options: Sequence[str],
) -> None:
    """Run until Ctrl-C. `options` are those that a replay of the recording needs."""
    _check_version(device.drive)
    port = listener.getsockname()[1]
    address = f"http://127.0.0.1:{port}/"

    async def main() -> None:
        print(f"Pen Timer is at {address} (Ctrl-C stops it)", flush=True)
        server = Server(Live(device, options=options), kept, port)
        runner = web.AppRunner(server.application(), access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        if open_browser:  # in a thread, because some browsers do not return until they close
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        try:
            await server.run_device()
        finally:
            server.keep()
            await runner.cleanup()

    # A shell that starts a command in the background has told it to ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        asyncio.run(main())
