from dataclasses import replace

import numpy as np
import pytest

from benchmarks.turns import word_errors
from tests.support.voice_server import VoiceServer, audio_for
from vivavoz.pipeline.audio import RATE, from_pcm, resample
from vivavoz.pipeline.remote_voices import configured_voice
from vivavoz.pipeline.text_to_speech import Line, TextToSpeech
from vivavoz.pipeline.voices import VOICE_RATE, Espeak
from vivavoz.runtime.settings import Settings

pytestmark = pytest.mark.speech

LINE = Line("Thank you for that. What was the final result?", "en")


async def spoken(tts, line, spend=None):
    return [pcm async for pcm in tts.speak(line, spend)]


def basic_tts(models, cache_dir, remote=None):
    return TextToSpeech(
        {"es": Espeak("es"), "en": Espeak("en")}, remote, models.scheduler, cache_dir
    )


@pytest.mark.parametrize(
    "line", [LINE, Line("Muchas gracias por eso. ¿Cuál fue el resultado final?", "es")]
)
async def test_the_voices_are_intelligible_and_start_at_once(models, line):
    if models.tts.voice_names[line.language] == "espeak":
        pytest.skip("the voice could not be downloaded")
    clauses = await spoken(models.tts, line)
    audio = resample(from_pcm(b"".join(clauses)), VOICE_RATE, RATE)
    assert len(clauses) == 2 and np.abs(audio[: RATE // 20]).max() > 0.003
    assert word_errors([line.text], [(await models.stt.hear(audio, line.language)).text]) <= 25


async def test_fixed_lines_are_cached_on_disk_and_personal_ones_are_not(models, tmp_path):
    tts = basic_tts(models, tmp_path)
    assert await spoken(tts, replace(LINE, text="Why did you leave Acme?", personal=True))
    assert not list(tmp_path.rglob("*.*"))
    await tts.prepare([LINE])
    files = list(tmp_path.rglob("*.*"))
    assert {file.read_bytes() for file in files} == set(await spoken(tts, LINE))
    for file in files:
        file.write_bytes(b"kept")
    assert await spoken(basic_tts(models, tmp_path), LINE) == [b"kept", b"kept"]


async def test_it_still_speaks_when_the_cache_cannot_be_written(models, tmp_path):
    (tmp_path / "file").touch()
    assert len(await spoken(basic_tts(models, tmp_path / "file"), LINE)) == 2


async def test_a_voice_that_cannot_be_had_falls_back_and_says_how_to_get_it(models, tmp_path):
    (tmp_path / "es_MX-broken-low.onnx").write_text("not a model")
    (tmp_path / "es_MX-broken-low.onnx.json").write_text("{}")
    settings = Settings(voice_es="es_MX-broken-low", voices_dir=tmp_path, cache_dir=tmp_path)
    tts = TextToSpeech.load(settings, models.scheduler)
    [notice] = tts.notices
    assert "es_MX-broken-low" in notice and "VIVAVOZ_VOICES_DIR" in notice
    [pcm] = await spoken(tts, Line("Buenos días a todos.", "es"))
    assert len(pcm) > VOICE_RATE and np.abs(from_pcm(pcm)).max() > 0.5


async def test_a_remote_voice_is_paid_once_for_a_fixed_line(models, tmp_path):
    paid = []
    with VoiceServer() as server:
        tts = basic_tts(models, tmp_path, configured_voice(server.settings()))
        for _ in range(2):
            assert b"".join(await spoken(tts, LINE, paid.append)) == audio_for(LINE.text)
        await tts.aclose()
    assert [usage.characters for usage in paid] == [len(LINE.text)]


@pytest.mark.parametrize(("fault", "spend"), [("rate_limit", print), (None, None)])
async def test_the_local_voice_speaks_when_the_remote_fails_or_may_not_be_paid(
    models, tmp_path, fault, spend
):
    local = await spoken(basic_tts(models, tmp_path), LINE)
    with VoiceServer(fault=fault) as server:
        tts = basic_tts(models, tmp_path, configured_voice(server.settings()))
        assert await spoken(tts, LINE, spend) == local
        await tts.aclose()
