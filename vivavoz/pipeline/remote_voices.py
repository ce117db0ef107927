"""Voices from ElevenLabs and from OpenAI-compatible speech servers, streamed against a deadline."""

import asyncio
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from pathlib import Path
from typing import Protocol

from vivavoz.core.locale import Language
from vivavoz.core.usage import Usage
from vivavoz.languages import LANGUAGES
from vivavoz.runtime.breaker import CircuitBreaker
from vivavoz.runtime.prices import Prices, load_prices
from vivavoz.runtime.providers import KEEP_ALIVE_S, openai_client
from vivavoz.runtime.variables import bad_setting
from vivavoz.runtime.voice_settings import VoiceSettings

_SAMPLE_BYTES = 2
# A server that ignores the format asked for must not be played as noise. The audio's first
# bytes tell; its media type does not, since some servers call everything audio/mpeg.
_NOT_RAW_AUDIO = (b"RIFF", b"OggS", b"fLaC", b"ID3")
_WRONG_FORMAT = "sent something other than raw PCM audio"
_REFUSALS = {
    400: "rejected the request; check the names of the voice and the model",
    401: "refused the key",
    402: "wants payment; check the account's plan and credit",
    403: "refused the key",
    404: "has no such voice, model or address",
    422: "rejected the request; check the names of the voice and the model",
    429: "is over its rate limit or quota",
}


class VoiceUnavailable(Exception):
    """The line, or the rest of it, will not come. The message holds no key and nobody's words."""


class RemoteVoice(Protocol):
    name: str  # provider, model and voices: audio cached under it stays true
    host: str
    voices: Mapping[Language, str]  # a language that is not here is for the local voice

    def stream(self, text: str, language: Language) -> AsyncGenerator[bytes]:
        """Whole samples of mono s16le at 24 kHz. It may raise VoiceUnavailable after some."""

    def usage(self, text: str) -> Usage: ...

    async def aclose(self) -> None: ...


def configured_voice(
    settings: VoiceSettings, prices_file: Path | None = None
) -> RemoteVoice | None:
    """Blocks while the SDK is imported. None, and no import, unless a voice is named."""
    named = {each: getattr(settings, f"tts_voice_{each}", None) for each in LANGUAGES}
    voices = {language: voice for language, voice in named.items() if voice}
    if voices:
        provider = _Compatible(settings) if settings.tts_base_url else _ElevenLabs(settings)
        return _GuardedVoice(provider, voices, settings, load_prices(prices_file))
    if settings.tts_base_url or settings.tts_model:
        raise bad_setting("A remote voice needs VIVAVOZ_TTS_VOICE_ES or VIVAVOZ_TTS_VOICE_EN.")
    return None


class _ElevenLabs:
    name = "elevenlabs"

    def __init__(self, settings: VoiceSettings) -> None:
        if not settings.elevenlabs_api_key:
            raise bad_setting("A remote voice needs ELEVENLABS_API_KEY or VIVAVOZ_TTS_BASE_URL.")
        import httpx
        from elevenlabs.client import AsyncElevenLabs

        self.model = settings.tts_model or "eleven_flash_v2_5"
        self.url = settings.elevenlabs_base_url
        # The SDK's own client cannot be closed, and would carry the key through a redirect.
        self._http = httpx.AsyncClient(
            limits=httpx.Limits(keepalive_expiry=KEEP_ALIVE_S), timeout=None
        )
        self._speech = AsyncElevenLabs(
            api_key=settings.elevenlabs_api_key.get_secret_value(),
            base_url=str(self.url).rstrip("/"),
            httpx_client=self._http,
        ).text_to_speech.with_raw_response

    async def speak(self, text: str, voice: str, language: Language) -> AsyncGenerator[bytes]:
        async with self._speech.stream(
            voice, text=text, model_id=self.model, language_code=language, output_format="pcm_24000"
        ) as response:
            _check_type(response.headers)
            async for chunk in response.data:
                yield chunk

    async def aclose(self) -> None:
        await self._http.aclose()


class _Compatible:
    name = "compatible"

    def __init__(self, settings: VoiceSettings) -> None:
        if not (settings.tts_base_url and settings.tts_model):
            raise bad_setting("VIVAVOZ_TTS_BASE_URL needs VIVAVOZ_TTS_MODEL.")
        self.model = settings.tts_model
        self.url = settings.tts_base_url
        self._client = openai_client(self.url, settings.tts_api_key)
        self._speech = self._client.audio.speech.with_streaming_response

    async def speak(self, text: str, voice: str, language: Language) -> AsyncGenerator[bytes]:
        async with self._speech.create(
            input=text, model=self.model, voice=voice, response_format="pcm"
        ) as response:
            _check_type(response.headers)
            async for chunk in response.iter_bytes():
                yield chunk

    async def aclose(self) -> None:
        await self._client.close()


class _GuardedVoice:
    """A provider behind deadlines and a circuit breaker. No retries: the local voice is sooner."""

    def __init__(
        self,
        provider: _ElevenLabs | _Compatible,
        voices: Mapping[Language, str],
        settings: VoiceSettings,
        prices: Prices,
    ) -> None:
        self.name = f"{provider.name}:{provider.model}:{','.join(voices.values())}"
        self.host = str(provider.url.host)
        self.voices = voices
        self._provider = provider
        self._settings = settings
        self._prices = prices
        self._breaker = CircuitBreaker()

    async def stream(self, text: str, language: Language) -> AsyncGenerator[bytes]:
        if language not in self.voices:
            raise VoiceUnavailable(f"has no voice for {language}")
        if not self._breaker.allow():
            raise VoiceUnavailable("is resting after repeated failures")
        try:
            async with (
                aclosing(self._provider.speak(text, self.voices[language], language)) as chunks,
                aclosing(self._whole_samples(chunks)) as pieces,
            ):
                async for piece in pieces:
                    yield piece
        except Exception as error:  # the SDKs let their HTTP libraries' errors through
            self._breaker.failed()
            raise VoiceUnavailable(_in_words(error)) from None
        self._breaker.succeeded()

    def usage(self, text: str) -> Usage:
        model = self._provider.model
        cost_usd = self._prices.cost_usd(model, characters=len(text))
        return Usage("speech", model, characters=len(text), cost_usd=cost_usd)

    async def aclose(self) -> None:
        await self._provider.aclose()

    async def _whole_samples(self, chunks: AsyncGenerator[bytes]) -> AsyncGenerator[bytes]:
        """The network cuts anywhere, so a byte may wait for the other half of its sample."""
        deadline_s, stall_s = self._settings.tts_deadline_s, self._settings.tts_stall_s
        held = await _next(chunks, deadline_s, f"sent no audio within {deadline_s:g} s")
        if not held:
            raise VoiceUnavailable("sent no audio")
        if held.startswith(_NOT_RAW_AUDIO):
            raise VoiceUnavailable(_WRONG_FORMAT)
        while True:
            if whole := len(held) - len(held) % _SAMPLE_BYTES:
                yield held[:whole]
            if not (chunk := await _next(chunks, stall_s, "stalled in mid-line")):
                return
            held = held[whole:] + chunk


async def _next(chunks: AsyncGenerator[bytes], limit_s: float, fault: str) -> bytes:
    try:
        async with asyncio.timeout(limit_s):
            return await anext(chunks, b"")
    except TimeoutError:
        raise VoiceUnavailable(fault) from None


def _check_type(headers: Mapping[str, str]) -> None:
    if headers.get("content-type", "").startswith(("application/json", "text/")):
        raise VoiceUnavailable(_WRONG_FORMAT)


def _in_words(error: Exception) -> str:
    """Never the SDK's own message, which may repeat the line or the key."""
    if isinstance(error, VoiceUnavailable):
        return str(error)
    if status := getattr(error, "status_code", None):
        return f"{_REFUSALS.get(status, 'failed')} (HTTP {status})"
    return f"could not be reached, or broke off ({type(error).__name__})"
