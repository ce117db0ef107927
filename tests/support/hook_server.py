"""A backend that receives webhooks, and checks each signature as the docs say to."""

import base64
import hmac
import json
from dataclasses import dataclass

from tests.support.stand_in import Handler, StandIn
from vivavoz.runtime.webhook_settings import WebhookSettings

KEY = b"a key of thirty-two bytes, or so"


@dataclass(frozen=True)
class Call:
    id: str
    is_signed: bool
    event: dict
    status: int


class HookServer(StandIn):
    def __init__(self):
        super().__init__(_Handler, WebhookSettings)
        self.status = 204

    def values(self, _provider=None):
        secret = f"whsec_{base64.b64encode(KEY).decode()}"
        return {"webhook_url": f"{self.url}/hook", "webhook_secret": secret}

    def results(self):
        return [call.event["data"] for call in self.calls if call.is_signed and call.status < 300]


class _Handler(Handler):
    def do_POST(self):
        server, id = self.server.stand_in, self.headers["webhook-id"]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        signed = f"{id}.{self.headers['webhook-timestamp']}.".encode() + body
        expected = "v1," + base64.b64encode(hmac.digest(KEY, signed, "sha256")).decode()
        call = Call(
            id, self.headers["webhook-signature"] == expected, json.loads(body), server.status
        )
        server.calls.append(call)
        self.send_response(call.status)
        self.send_header("Location", f"{server.url}/elsewhere")
        self.send_header("Content-Length", 0)
        self.end_headers()
