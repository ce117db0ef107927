"""A real HTTP server that stands in for ElevenLabs and for OpenAI-compatible speech servers.

    with VoiceServer(first_audio_s=0.15, speed=5) as server:
        voice = configured_voice(server.settings("elevenlabs"))
        subprocess.Popen(["vivavoz", "serve"], env=os.environ | server.env("compatible"))
        server.fault = "hang"

It speaks a quiet tone, as long as the text would take to say.
"""

import json
import re
from dataclasses import dataclass

import numpy as np

from tests.support.stand_in import Handler, StandIn
from vivavoz.runtime.voice_settings import VoiceSettings

KEY = "stand-in-voice-key"
RATE = 24000
CHARACTERS_PER_S = 15
CHUNK_BYTES = 4801  # a tenth of a second and half a sample
STATUSES = {"wrong_key": 401, "unknown_voice": 404, "rate_limit": 429, "overloaded": 503}
FAULTS = (
    *STATUSES,
    "hang",  # says nothing at all
    "stall",  # goes silent after the first chunk
    "break_off",  # drops the connection after the first chunk
    "empty",  # a success with no audio
    "wav",  # ignores the format that was asked for
    "web_page",  # a proxy's login page, with status 200
)


def audio_for(text):
    times_s = np.arange(round(RATE * len(text) / CHARACTERS_PER_S)) / RATE
    return (3000 * np.sin(2 * np.pi * 220 * times_s)).astype("<i2").tobytes()


@dataclass(frozen=True)
class Call:
    path: str
    headers: dict
    body: dict

    @property
    def text(self):
        return self.body.get("text") or self.body["input"]


class VoiceServer(StandIn):
    def __init__(self, first_audio_s=0.0, speed=None, fault=None):
        super().__init__(_Handler, VoiceSettings)
        self.first_audio_s = first_audio_s
        self.speed = speed  # seconds of audio made in a second; None: as fast as it can
        self.fault = fault  # one of FAULTS

    def values(self, provider="compatible"):
        address = {
            "elevenlabs": {"elevenlabs_base_url": self.url, "elevenlabs_api_key": KEY},
            "compatible": {"tts_base_url": f"{self.url}/v1", "tts_model": "stand-in"},
        }
        return {"tts_voice_es": "lucia", "tts_voice_en": "lucy", **address[provider]}


class _Handler(Handler):
    def do_POST(self):
        server = self.server.stand_in
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        call = Call(self.path, {name.lower(): value for name, value in self.headers.items()}, body)
        server.calls.append(call)
        fault = server.fault
        if not re.match(r"/v1/(audio/speech|text-to-speech/[^/]+/stream)(\?|$)", self.path):
            fault = "unknown_voice"
        if fault in STATUSES:
            # Real servers repeat what they were sent, so this one does.
            detail = json.dumps({"detail": {"status": fault, "request": body, "key": KEY}})
            self._send(STATUSES[fault], "application/json", detail.encode())
        elif fault == "web_page":
            self._send(200, "text/html", b"<!doctype html><title>Sign in</title>")
        elif fault == "wav":
            self._send(200, "audio/wav", b"RIFF" + bytes(40) + audio_for(call.text))
        elif fault == "empty":
            self._send(200, "audio/pcm", b"")
        elif server.closing.wait(None if fault == "hang" else server.first_audio_s):
            self.close_connection = True
        else:
            self._stream(server, audio_for(call.text), fault)

    def _send(self, status, content_type, content):
        self._begin(status, {"Content-Type": content_type, "Content-Length": len(content)})
        self.wfile.write(content)

    def _stream(self, server, audio, fault):
        self._begin(200, {"Content-Type": "audio/pcm", "Transfer-Encoding": "chunked"})
        for start in range(0, len(audio), CHUNK_BYTES):
            chunk = audio[start : start + CHUNK_BYTES]
            self.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
            making_s = len(chunk) / 2 / RATE / server.speed if server.speed else 0
            if fault == "break_off" or server.closing.wait(None if fault == "stall" else making_s):
                self.close_connection = True
                return
        self.wfile.write(b"0\r\n\r\n")

    def _begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
