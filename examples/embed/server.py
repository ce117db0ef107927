"""Another site, which shows a Vivavoz interview in its own page. Standard library only.

    export EMBED_KEY=$(vivavoz keys create my-site)
    VIVAVOZ_FRAME_ANCESTORS=http://localhost:3000 vivavoz serve &
    python examples/embed/server.py

The key stays on this server. The browser gets a token that opens one interview.
"""

import json
import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.request import Request, urlopen

USER_ID = "demo-user"  # a real site takes this from its own login
SETUP = {"role": "Data analyst", "industry": "retail", "language": "en", "mode": "audio"}


class Site(ThreadingHTTPServer):
    def __init__(self, port: int, vivavoz: str = "", key: str = "") -> None:
        super().__init__(("127.0.0.1", port), Page)
        self.vivavoz = vivavoz
        self.key = key
        self.interview_id = ""  # a real site keeps this with its user

    def start(self) -> dict:
        created = self._post("interviews", SETUP | {"question_count": 2, "user_id": USER_ID})
        self.interview_id = id = created["session_id"]
        # After the #, the token reaches no server's log and no Referer header.
        return {"url": f"{self.vivavoz}/#/interview/{id}?token={created['token']}&lang=en"}

    def result(self) -> dict:
        """Asked of Vivavoz itself: a score that came through the browser could be made up."""
        return {"score": self._post(f"interviews/{self.interview_id}/complete", {})["final_score"]}

    def _post(self, path: str, body: dict) -> dict:
        headers = {"Authorization": f"Bearer {self.key}", "Content-Type": "application/json"}
        request = Request(f"{self.vivavoz}/api/v1/{path}", json.dumps(body).encode(), headers)
        with urlopen(request, timeout=30) as response:
            return json.load(response)


class Page(BaseHTTPRequestHandler):
    server: Site

    def do_GET(self) -> None:
        self._reply("text/html", Path(__file__).with_name("page.html").read_bytes())

    def do_POST(self) -> None:
        reply = self.server.start() if self.path == "/start" else self.server.result()
        self._reply("application/json", json.dumps(reply).encode())

    def _reply(self, kind: str, body: bytes) -> None:
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    print("The site is at http://localhost:3000")
    vivavoz = os.environ.get("EMBED_VIVAVOZ", "http://127.0.0.1:8000")
    Site(3000, vivavoz, os.environ["EMBED_KEY"]).serve_forever()
