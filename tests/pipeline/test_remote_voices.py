import asyncio
import os
import subprocess
import sys

import pytest

from tests.support.voice_server import KEY, VoiceServer, audio_for
from vivavoz.pipeline.remote_voices import VoiceUnavailable, configured_voice
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.voice_settings import VoiceSettings

LINE = "¿Qué parte del trabajo fue tuya?"
PATIENT = {"tts_deadline_s": 30, "tts_stall_s": 30}
both_providers = pytest.mark.parametrize("provider", ["elevenlabs", "compatible"])


@pytest.fixture
def server():
    with VoiceServer() as server:
        yield server


@pytest.fixture
async def connect(server):
    voices = []

    def connect(provider, **settings):
        voices.append(configured_voice(server.settings(provider, **PATIENT | settings)))
        return voices[-1]

    yield connect
    for voice in voices:
        await voice.aclose()


async def spoken(voice, language="es"):
    return [piece async for piece in voice.stream(LINE, language)]


@both_providers
async def test_chunks_that_end_in_mid_sample_come_out_whole(server, connect, provider):
    server.speed = 50
    pieces = await spoken(connect(provider))
    assert len(pieces) > 1 and all(len(piece) % 2 == 0 for piece in pieces)
    assert b"".join(pieces) == audio_for(LINE)


async def test_elevenlabs_is_asked_for_raw_audio_in_the_interviews_language(server, connect):
    await spoken(connect("elevenlabs", elevenlabs_api_key=f" {KEY}\n"), "en")
    (call,) = server.calls
    assert call.path == "/v1/text-to-speech/lucy/stream?output_format=pcm_24000"
    assert call.body == {"text": LINE, "model_id": "eleven_flash_v2_5", "language_code": "en"}
    assert call.headers["xi-api-key"] == KEY


async def test_a_speech_server_gets_nothing_of_the_openai_account(server, connect, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "ELEVENLABS_API_KEY"):
        monkeypatch.setenv(name, "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway-Key: private")
    await spoken(connect("compatible"))
    (call,) = server.calls
    assert (call.text, call.body["voice"], call.body["response_format"]) == (LINE, "lucia", "pcm")
    assert "private" not in str(call.headers)


@both_providers
@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ("wrong_key", "refused the key"),
        ("unknown_voice", "no such voice"),
        ("rate_limit", "rate limit"),
        ("overloaded", "HTTP 503"),
        ("break_off", "broke off"),
        ("empty", "no audio"),
        ("wav", "other than raw PCM"),
        ("web_page", "other than raw PCM"),
    ],
)
async def test_a_fault_is_named_without_the_line_or_the_key(server, connect, provider, fault, told):
    server.fault = fault
    with pytest.raises(VoiceUnavailable, match=told) as caught:
        await spoken(connect(provider))
    assert KEY not in str(caught.value) and "trabajo" not in str(caught.value)
    assert len(server.calls) == 1


@both_providers
async def test_a_silent_server_is_given_up_at_the_deadline(server, connect, provider):
    server.fault = "hang"
    with pytest.raises(VoiceUnavailable, match="no audio within"):
        await spoken(connect(provider, tts_deadline_s=0.1))


@both_providers
async def test_audio_is_passed_on_before_a_stall_is_noticed(server, connect, provider):
    server.fault, heard = "stall", b""
    with pytest.raises(VoiceUnavailable, match="stalled"):
        async for piece in connect(provider, tts_stall_s=0.1).stream(LINE, "es"):
            heard += piece
    assert heard and audio_for(LINE).startswith(heard)


async def test_a_failing_server_is_left_alone_for_a_while(server, connect):
    server.fault, voice = "overloaded", connect("compatible")
    for _ in range(5):
        with pytest.raises(VoiceUnavailable):
            await spoken(voice)
    assert len(server.calls) == 3


@both_providers
async def test_interruptions_do_not_count_against_the_server(server, connect, provider):
    server.fault, voice = "stall", connect(provider)
    for _ in range(4):
        dropped, cancelled = voice.stream(LINE, "es"), voice.stream(LINE, "es")
        await anext(dropped)
        await dropped.aclose()
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0.02):
                [piece async for piece in cancelled]
    server.fault = None
    assert b"".join(await spoken(voice)) == audio_for(LINE)


async def test_a_language_with_no_voice_is_left_to_the_local_one(server, connect):
    voice = connect("compatible", tts_voice_en=None)
    with pytest.raises(VoiceUnavailable):
        await spoken(voice, "en")
    assert voice.voices == {"es": "lucia"} and not server.calls


async def test_speech_is_priced_by_the_character(connect):
    assert connect("elevenlabs").usage("a" * 1000).cost_usd == pytest.approx(0.04)
    assert connect("compatible").usage("a" * 1000).cost_usd is None


@pytest.mark.parametrize(
    ("given", "missing"),
    [
        ({"tts_voice_es": "lucia"}, "ELEVENLABS_API_KEY"),
        ({"tts_base_url": "http://localhost/v1", "tts_model": "kokoro"}, "VIVAVOZ_TTS_VOICE_ES"),
        ({"tts_base_url": "http://localhost/v1", "tts_voice_es": "dora"}, "VIVAVOZ_TTS_MODEL"),
    ],
)
def test_half_a_configuration_names_what_is_missing(given, missing):
    with pytest.raises(UserError, match=missing):
        configured_voice(VoiceSettings(**given))


def test_the_user_is_told_where_the_lines_go():
    (notice,) = VoiceSettings(tts_voice_es="lucia", elevenlabs_api_key=KEY).notices
    assert "api.elevenlabs.io" in notice and KEY not in notice
    assert not VoiceSettings(elevenlabs_api_key=KEY).notices
    assert not VoiceSettings(tts_voice_es="dora", tts_base_url="http://localhost/v1").notices


def test_a_key_alone_switches_nothing_on_and_loads_no_sdk():
    check = (
        "import sys; from vivavoz.pipeline.remote_voices import configured_voice, VoiceSettings;"
        "assert configured_voice(VoiceSettings()) is None;"
        "assert not {'openai', 'elevenlabs'} & set(sys.modules)"
    )
    subprocess.run(
        [sys.executable, "-c", check], env=os.environ | {"ELEVENLABS_API_KEY": KEY}, check=True
    )
