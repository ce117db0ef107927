"""Every setting, read from VIVAVOZ_* variables. docs/settings.md describes them."""

from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from vivavoz.runtime.errors import UserError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="VIVAVOZ_", env_ignore_empty=True, frozen=True, validate_by_name=True
    )

    data_dir: Path = user_data_path("vivavoz")
    cache_dir: Path = user_cache_path("vivavoz")

    # Listening
    stt_model: str | None = None  # None: chosen by the hardware
    stt_review_model: str | None = None  # None: chosen by the live model; "off" for none
    device: Literal["auto", "cpu", "cuda"] = "auto"
    vad: Literal["silero", "webrtc"] = "silero"
    max_calls: int | None = Field(None, ge=1)  # None: chosen by the hardware

    # Speaking
    voice_es: str = "ef_dora"
    voice_en: str = "en_US-ljspeech-medium"
    voices_dir: Path | None = None

    # Examining
    embedding_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    banks_dir: Path | None = None  # the user's own question files
    notes_dir: Path | None = None  # the user's notes on industries and companies
    question_deadline_s: float = Field(3.0, gt=0)
    grading_deadline_s: float = Field(4.0, gt=0)
    report_deadline_s: float = Field(10.0, gt=0)


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (
            f"VIVAVOZ_{'_'.join(map(str, e['loc'])).upper()}: {e['msg']}" for e in error.errors()
        )
        raise UserError("bad_setting", "; ".join(faults)) from None
