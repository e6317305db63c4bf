"""The front's HTTP/1.1 server."""

import re
import socket
import threading
from collections.abc import Callable
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from rig.front.call import Reply, Request


class Server(ThreadingHTTPServer):
    """Passes each request to `answer`, and hangs up when that returns None. `clock` gives the Date header."""

    request_queue_size = 256

    def __init__(
        self, answer: Callable[[Request], Reply | None], clock: Callable, port: int = 0, host: str = "127.0.0.1"
    ):
        super().__init__((host, port), _Handler)
        self.answer = answer
        self.clock = clock
        self.url = f"http://{host}:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.05,), name="front", daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True  # tests kill clients in mid-call

    def _abandoned(self) -> bool:
        try:
            return not self.connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
        except OSError as error:
            return not isinstance(error, BlockingIOError)

    def _serve(self) -> None:
        if "Transfer-Encoding" in self.headers:
            self.send_error(411)
            return
        length = int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        target = re.sub(r"^http://[^/]*", "", self.path)  # a client may take the front for its proxy
        request = Request(self.command, target, self.headers, body, self._abandoned)
        reply = self.server.answer(request) if len(body) == length else None
        if reply is None:
            self.close_connection = True
            return
        content = b"" if reply.status in (204, 304) else reply.body
        headers = {"Date": format_datetime(self.server.clock(), usegmt=True), "Content-Length": str(len(content))}
        self.send_response_only(reply.status)
        for name, value in (headers | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    do_DELETE = do_GET = do_HEAD = do_PATCH = do_POST = do_PUT = _serve

    def log_message(self, *_: object) -> None:
        """The front keeps its own record of calls."""
