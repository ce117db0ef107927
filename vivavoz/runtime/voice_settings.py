"""Which outside voice speaks, if any. docs/remote-voices.md describes the settings."""

from pydantic import AliasChoices, Field, HttpUrl, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from vivavoz.runtime.errors import UserError


class VoiceSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="VIVAVOZ_",
        env_ignore_empty=True,
        frozen=True,
        validate_by_name=True,
        str_strip_whitespace=True,
    )

    # Naming a voice is the switch, so a key left in a shell sends nothing anywhere.
    tts_voice_es: str | None = None
    tts_voice_en: str | None = None
    tts_model: str | None = None

    # Any OpenAI-compatible speech server. Without one, the voices are ElevenLabs'.
    tts_base_url: HttpUrl | None = None
    tts_api_key: SecretStr | None = None

    elevenlabs_api_key: SecretStr | None = Field(
        None, validation_alias=AliasChoices("VIVAVOZ_ELEVENLABS_API_KEY", "ELEVENLABS_API_KEY")
    )
    elevenlabs_base_url: HttpUrl = HttpUrl("https://api.elevenlabs.io")

    tts_deadline_s: float = Field(1.5, gt=0)  # to the first audio
    tts_stall_s: float = Field(2.0, gt=0)  # between pieces of audio


def load_voice_settings() -> VoiceSettings:
    try:
        return VoiceSettings()
    except ValidationError as error:
        faults = (f"VIVAVOZ_{str(e['loc'][0]).upper()}: {e['msg']}" for e in error.errors())
        raise UserError("bad_setting", "; ".join(faults)) from None
