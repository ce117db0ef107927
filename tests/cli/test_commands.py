import json
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
import soundfile

from tests.support.speech import say, silence
from vivavoz.pipeline.audio import RATE

SENTENCE = "Last year I was in charge of moving the main office."


@pytest.fixture
def vivavoz(tmp_path):
    def run(*arguments, **env):
        return subprocess.run(
            [sys.executable, "-m", "vivavoz", *map(str, arguments)],
            env=os.environ | {"VIVAVOZ_DATA_DIR": str(tmp_path / "data")} | env,
            capture_output=True,
            text=True,
            timeout=300,
        )

    return run


@pytest.fixture
def recording(tmp_path):
    speech = say(SENTENCE, "en")
    soundfile.write(tmp_path / "[b]one.flac", np.concatenate([speech, silence(1), speech]), RATE)
    return tmp_path / "[b]one.flac"


def refusal(result):
    assert result.returncode == 1 and "Traceback" not in result.stderr
    return result.stderr


def test_analyze_prints_a_line_a_file_and_goes_on_past_a_bad_one(vivavoz, recording, tmp_path):
    (tmp_path / "empty.wav").touch()
    files = [tmp_path / "empty.wav", recording, tmp_path / "missing.mp3"]
    result = vivavoz("analyze", *files, "--language", "en", "--json")
    empty, good, missing = map(json.loads, result.stdout.splitlines())
    assert "empty.wav" in refusal(result) and empty["error"]["code"] == "bad_audio"
    assert "No such file" in missing["error"]["message"]
    assert good["file"] == str(recording) and "office" in good["text"].lower()
    assert good["words"][0].keys() == {"text", "start", "end", "probability"}
    assert good["fluency"]["wpm"] > 80 and good["fluency"]["pause_count"] >= 1


def test_analyze_shows_a_table(vivavoz, recording):
    result = vivavoz("analyze", recording, "--language", "EN", COLUMNS="200")
    assert result.returncode == 0
    assert all(text in result.stdout for text in ("[b]one.flac", "office", "words a minute"))


def test_a_busy_port_is_named(vivavoz):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert "already in use" in refusal(vivavoz("serve", "--port", busy.getsockname()[1]))


def test_an_empty_host_is_not_taken_for_every_address(vivavoz):
    assert "IP address" in refusal(vivavoz("serve", "--host", ""))


def test_a_bad_setting_is_named(vivavoz):
    assert "VIVAVOZ_VAD" in refusal(vivavoz("serve", VIVAVOZ_VAD="loud"))


def test_a_failed_download_is_explained(vivavoz, tmp_path):
    class Refuses(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_error(403)

    with HTTPServer(("127.0.0.1", 0), Refuses) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        endpoint = f"http://127.0.0.1:{hub.server_port}"
        result = vivavoz("serve", "--port", 0, HF_ENDPOINT=endpoint, HF_HUB_CACHE=str(tmp_path))
        hub.shutdown()
    assert "Could not download config.json of openai/whisper" in refusal(result)
