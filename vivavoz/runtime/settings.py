"""The settings of the server and its local models. docs/settings.md describes them."""

from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path, user_data_path
from pydantic import Field

from vivavoz.runtime.variables import Variables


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
    voice_es: str = "ef_dora"
    voice_en: str = "en_US-ljspeech-medium"
    voices_dir: Path | None = None

    # Examining
    local_model: str = "HuggingFaceTB/SmolLM3-3B"  # a hub name, a folder, or "off"
    embedding_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    banks_dir: Path | None = None  # the user's own question files
    notes_dir: Path | None = None  # the user's notes on industries and companies
    question_deadline_s: float = Field(3.0, gt=0)
    grading_deadline_s: float = Field(4.0, gt=0)
    report_deadline_s: float = Field(10.0, gt=0)
