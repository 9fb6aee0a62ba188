"""Serves a built site on loopback, as GitHub Pages would: gzipped, and open to sandboxed frames."""

import gzip
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from game.site.build import Site

# Python's own table defers to Windows' registry, where other programs leave wrong types.
TYPES = {
    "css": "text/css",
    "html": "text/html",
    "jpg": "image/jpeg",
    "js": "text/javascript",
    "mjs": "text/javascript",
    "png": "image/png",
    "svg": "image/svg+xml",
    "txt": "text/plain; charset=utf-8",
    "wasm": "application/wasm",
    "wav": "audio/wav",
    "webmanifest": "application/manifest+json",
    "woff2": "font/woff2",
}
PACKED = ("bin", "jpg", "png", "woff2")


@lru_cache(maxsize=256)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class Handler(BaseHTTPRequestHandler):
    server: "Server"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    open_to_sandboxes = True

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        name = path[1:] + "index.html" * path.endswith("/")
        if name not in self.server.site:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        content, ending = self.server.site[name], name.rpartition(".")[2]
        kind = TYPES.get(ending, "application/octet-stream")
        self.send_response(HTTPStatus.OK)
        if ending not in PACKED and "gzip" in self.headers.get("Accept-Encoding", ""):
            content = _gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache" if ending == "html" else "max-age=600")
        if self.open_to_sandboxes:
            self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.send_body(name, content)

    def send_body(self, name: str, content: bytes) -> None:
        self.wfile.write(content)

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser may leave at any moment.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth printing."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site: Site, port: int, handler: type[Handler] = Handler) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.site = site

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"
