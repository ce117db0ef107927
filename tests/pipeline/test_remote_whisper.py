"""The real SDK, against a local server that answers in the shapes that real ones use."""

import json
from dataclasses import replace
from email import message_from_bytes

import pytest

from tests.support.answers import spoken
from tests.support.stand_in import Handler, StandIn
from vivavoz.pipeline.audio import RATE, decode
from vivavoz.pipeline.whisper.remote import RemoteWhisper
from vivavoz.runtime.settings import TranscriptionSettings

pytestmark = pytest.mark.speech

SAID = "Our project was late."
BARE = {
    "text": " Pues, ¿qué pasó?",
    "segments": [{"avg_logprob": -0.1, "no_speech_prob": 0.01}],
    "words": [
        {"word": word, "start": 0.1 + n * 0.45, "end": 0.5 + n * 0.45}
        for n, word in enumerate(["Pues", "qué", "pasó"])
    ],
}


class Pool(StandIn):
    def __init__(self):
        super().__init__(_Handler, TranscriptionSettings)
        self.status, self.reply = 200, BARE

    def values(self, _provider=None):
        return {"stt_base_url": f"{self.url}/v1", "stt_remote_model": "large", "stt_api_key": "k"}


class _Handler(Handler):
    def do_POST(self):
        pool = self.server.stand_in
        head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
        form = message_from_bytes(head + self.rfile.read(int(self.headers["Content-Length"])))
        fields = {
            part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
            for part in form.get_payload()
        }
        pool.calls.append((self.path, self.headers["Authorization"], fields))
        if pool.reply is None:
            pool.closing.wait()
        body = pool.reply if isinstance(pool.reply, bytes) else json.dumps(pool.reply).encode()
        self.send_response(pool.status)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture
def pool():
    with Pool() as running:
        yield running


async def hear(models, settings):
    remote = RemoteWhisper(settings.stt_base_url, settings)
    stt = replace(models.stt, live=replace(models.stt.live, remote=remote))
    try:
        return await stt.hear(decode(spoken(SAID)), "en", ("Zorzalpay",))
    finally:
        await stt.aclose()


async def test_the_servers_words_are_used_with_the_punctuation_of_its_text(models, pool):
    speech = await hear(models, pool.settings(stt_deadline_s=30))
    assert (speech.text, speech.model) == ("Pues, ¿qué pasó?", "large")
    assert {word.probability for word in speech.words} == {0.905}
    path, authorization, fields = pool.calls[0]
    assert (path, authorization) == ("/v1/audio/transcriptions", "Bearer k")
    assert (fields["model"], fields["language"]) == (b"large", b"en")
    assert b"Zorzalpay" in fields["prompt"] and len(decode(fields["file"])) > RATE


@pytest.mark.parametrize(
    ("status", "reply"),
    [(500, {"error": SAID}), (200, b"<html>Sign in"), (200, {"text": "No times."}), (200, None)],
    ids=["an error", "a web page", "no word times", "silence"],
)
async def test_the_local_model_hears_what_the_server_fails_to(models, pool, status, reply, caplog):
    pool.status, pool.reply = status, reply
    speech = await hear(models, pool.settings(stt_deadline_s=0.5 if reply is None else 30))
    assert "project" in speech.text  # "late" is heard as "delayed" on some processors
    assert "transcription server failed" in caplog.text and SAID not in caplog.text
