"""Serves the page on loopback, to whoever has the token, and ties it to a session."""

import asyncio
import json
import re
import secrets
import signal
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from gbx_common.errors import GbxError
from gbx_harness.workbench.session import LARGEST_FILE, Session
from gbx_harness.workbench.wording import explained
from gbxcule.tooling import FRAMES_PER_SECOND

DEFAULT_PORT = 8160
_STATIC = Path(__file__).with_name("static")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
# A forwarded port may have any number, so only the name is checked.
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]+)?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
# Messages that a page has not yet answered. More would only queue up, and make a slow link lag.
_MOST_IN_FLIGHT = 8

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class _Page:
    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.socket = socket
        self.has_news, self.room = asyncio.Event(), asyncio.Semaphore(_MOST_IN_FLIGHT)
        self.seen: dict[str, str] = {}
        self.is_watching = False


class Server:
    def __init__(self, session: Session) -> None:
        self._session, self._token = session, secrets.token_urlsafe(18)
        self._pages: set[_Page] = set()
        self._has_pages = asyncio.Event()
        self._worker = ThreadPoolExecutor(1)

    @asynccontextmanager
    async def listening(self, port: int | None) -> AsyncIterator[str]:
        """Gives the page's address. With no `port`, the default one or else any that is free."""
        app = web.Application(middlewares=[self._guard])
        app.router.add_get("/{token}/link", self._link)
        app.router.add_get("/{token}/{file:.*}", self._file)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        listener, loop = _listen(port), asyncio.get_running_loop()
        self._session.board.on_change = lambda: loop.call_soon_threadsafe(self._wake_pages)
        await runner.setup()
        await web.SockSite(runner, listener).start()
        clock = asyncio.create_task(self._keep_time())
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/{self._token}/"
        finally:
            clock.cancel()
            self._session.board.on_change = lambda: None
            going = (page.socket.close(code=WSCloseCode.GOING_AWAY) for page in self._pages)
            await asyncio.gather(*going)
            await runner.cleanup()
            await self._work(self._session.leave)
            self._worker.shutdown()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        host = request.headers.get("Host", "")
        if not _LOOPBACK.fullmatch(host):
            raise web.HTTPForbidden(text="Open the workbench as 127.0.0.1 or localhost.")
        # Browsers leave Origin out of plain requests from the page itself, but never of a socket.
        is_socket = "Upgrade" in request.headers
        if request.headers.get("Origin", "" if is_socket else f"http://{host}") != f"http://{host}":
            raise web.HTTPForbidden(text="The workbench answers only its own page.")
        token, slash, _ = request.raw_path[1:].partition("/")
        if not secrets.compare_digest(token.encode(errors="replace"), self._token.encode()):
            raise web.HTTPForbidden(text="Open the whole address that `gbx-harness play` printed.")
        if not slash:
            raise web.HTTPFound(f"/{self._token}/")
        return await handler(request)

    async def _file(self, request: web.Request) -> web.StreamResponse:
        files = {path.relative_to(_STATIC).as_posix(): path for path in _STATIC.rglob("*.*")}
        path = files.get(request.match_info["file"] or "index.html")
        if path is None:
            raise web.HTTPNotFound
        kind = _TYPES[path.suffix]
        return web.Response(
            body=path.read_bytes(), content_type=kind, charset="utf-8", headers=_HEADERS
        )

    async def _link(self, request: web.Request) -> web.StreamResponse:
        link = web.WebSocketResponse(max_msg_size=2 * LARGEST_FILE, compress=False, timeout=1)
        await link.prepare(request)
        page = _Page(link)
        self._pages.add(page)
        self._has_pages.set()
        page.has_news.set()
        sender = asyncio.create_task(self._send_news(page))
        # Commands wait in a queue of their own, so that a slow one does not hold up the answers
        # to news.
        obeying: set[asyncio.Task[None]] = set()
        try:
            async for message in link:
                if message.type != WSMsgType.TEXT:
                    break
                if message.data == "seen":
                    page.room.release()
                elif message.data in ("watching", "elsewhere"):
                    page.is_watching = message.data == "watching"
                    self._attend()
                else:
                    obeying.add(task := asyncio.create_task(self._obey(page, message.data)))
                    task.add_done_callback(obeying.discard)
        finally:
            sender.cancel()
            self._pages.discard(page)
            self._attend()
            await asyncio.gather(*obeying)
            await self._work(self._session.obey, "keys", {"buttons": 0})
            if not self._pages:
                self._has_pages.clear()
                await self._work(self._session.leave)
        return link

    async def _obey(self, page: _Page, text: str) -> None:
        reply: dict[str, Any] = {}
        try:
            reply["id"], name, arguments = json.loads(text)
            reply["result"] = await self._work(self._session.obey, name, arguments)
        except Exception as error:
            reply |= explained(error)
        with suppress(ConnectionError):
            await page.socket.send_json({"reply": reply})

    async def _send_news(self, page: _Page) -> None:
        with suppress(ConnectionError):
            while True:
                await page.has_news.wait()
                await page.room.acquire()
                page.has_news.clear()
                await page.socket.send_str(self._session.board.news(page.seen) or "{}")

    def _attend(self) -> None:
        self._session.watch.attend(any(page.is_watching for page in self._pages))

    def _wake_pages(self) -> None:
        for page in self._pages:
            page.has_news.set()

    async def _keep_time(self) -> None:
        loop, due = asyncio.get_running_loop(), 0.0
        while True:
            await self._has_pages.wait()
            # A few late frames are made up for, and a long wait is not.
            due = max(due + 1 / FRAMES_PER_SECOND, loop.time() - 0.1)
            await asyncio.sleep(due - loop.time())
            try:
                await self._work(self._session.tick)
            except Exception as error:
                await self._work(self._session.obey, "pause", {"paused": True})
                self._session.board.post("notice", explained(error))

    def _work(self, function: Callable[..., Any], *arguments: Any) -> Awaitable[Any]:
        return asyncio.get_running_loop().run_in_executor(self._worker, function, *arguments)


async def serve(session: Session, port: int | None, announce: Callable[[str], None]) -> None:
    """Until Ctrl-C, a request to end, or the loss of the terminal."""
    ending = asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        with suppress(AttributeError, NotImplementedError):  # Windows has only Ctrl-C
            if signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), ending.set)
    async with Server(session).listening(port) as address:
        announce(address)
        await ending.wait()


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        raise GbxError(f"Cannot listen on port {port}: {error.strerror}. Choose another.") from None
