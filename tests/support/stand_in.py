"""What the servers that stand in for providers share.

They run in threads, so they serve synchronous and asynchronous callers alike.
"""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class StandIn:
    """A subclass gives `values(provider)`: the settings that send that provider's calls here."""

    def __init__(self, handler, settings_class):
        self.calls = []
        self.closing = threading.Event()
        self._settings_class = settings_class
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self._http.stand_in = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()

    def env(self, provider="compatible"):
        return {f"VIVAVOZ_{name.upper()}": value for name, value in self.values(provider).items()}

    def settings(self, provider="compatible", **others):
        return self._settings_class(**self.values(provider) | others)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        try:
            super().handle()
        except ConnectionError:  # the client gave up, as it may
            self.close_connection = True
