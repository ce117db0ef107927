"""All the settings. A command loads them once, and passes them down. See docs/settings.md."""

from functools import cached_property
from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path, user_data_path
from pydantic import Field

from vivavoz.runtime.access_settings import AccessSettings
from vivavoz.runtime.gate_settings import GateSettings
from vivavoz.runtime.llm_settings import LlmSettings
from vivavoz.runtime.pack_settings import PackSettings
from vivavoz.runtime.privacy_settings import PrivacySettings
from vivavoz.runtime.process_settings import ProcessSettings
from vivavoz.runtime.storage_settings import StorageSettings
from vivavoz.runtime.transcription_settings import TranscriptionSettings
from vivavoz.runtime.transport_settings import TelephoneSettings, WebrtcSettings
from vivavoz.runtime.variables import Variables
from vivavoz.runtime.voice_settings import VoiceSettings
from vivavoz.runtime.webhook_settings import WebhookSettings


class Settings(Variables):
    data_dir: Path = user_data_path("vivavoz")
    cache_dir: Path = user_cache_path("vivavoz")

    # Listening
    stt_model: str | None = None  # None: chosen by the hardware
    stt_review_model: str | None = None  # None: chosen by the live model; "off" for none
    device: Literal["auto", "cpu", "cuda"] = "auto"
    vad: Literal["silero", "webrtc"] = "silero"
    max_calls: int | None = Field(None, ge=1)  # None: chosen by the hardware

    # Speaking
    voice_es: str | None = None  # each language's pack has its default
    voice_en: str | None = None
    voices_dir: Path | None = None

    # Examining
    local_model: str = "HuggingFaceTB/SmolLM3-3B"  # a hub name, a folder, or "off"
    embedding_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    banks_dir: Path | None = None  # the user's own question files
    notes_dir: Path | None = None  # the user's notes on industries and companies
    question_deadline_s: float = Field(3.0, gt=0)
    grading_deadline_s: float = Field(4.0, gt=0)
    report_deadline_s: float = Field(10.0, gt=0)

    # Each group is read when first used, so a command is not stopped by one that it does not need.

    @cached_property
    def access(self) -> AccessSettings:
        return AccessSettings.load()

    @cached_property
    def gates(self) -> GateSettings:
        return GateSettings.load()

    @cached_property
    def llm(self) -> LlmSettings:
        return LlmSettings.load()

    @cached_property
    def packs(self) -> PackSettings:
        return PackSettings.load()

    @cached_property
    def privacy(self) -> PrivacySettings:
        return PrivacySettings.load()

    @cached_property
    def process(self) -> ProcessSettings:
        return ProcessSettings.load()

    @cached_property
    def remote_voice(self) -> VoiceSettings:
        return VoiceSettings.load()

    @cached_property
    def storage(self) -> StorageSettings:
        return StorageSettings.load()

    @cached_property
    def telephone(self) -> TelephoneSettings:
        return TelephoneSettings.load()

    @cached_property
    def transcription(self) -> TranscriptionSettings:
        return TranscriptionSettings.load()

    @cached_property
    def webhooks(self) -> WebhookSettings:
        return WebhookSettings.load()

    @cached_property
    def webrtc(self) -> WebrtcSettings:
        return WebrtcSettings.load()

    def check_groups(self) -> None:
        """Reads them all now, so that a fault stops the start."""
        for name, member in vars(Settings).items():
            if isinstance(member, cached_property):
                getattr(self, name)
