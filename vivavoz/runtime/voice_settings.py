"""Which outside voice speaks, if any. docs/models.md describes the settings."""

from pydantic import Field, HttpUrl

from vivavoz.runtime.providers import is_elsewhere
from vivavoz.runtime.variables import Key, Variables, vendor_variable


class VoiceSettings(Variables):
    # Naming a voice is the switch, so a key left in a shell sends nothing anywhere.
    tts_voice_es: str | None = None
    tts_voice_en: str | None = None
    tts_model: str | None = None

    # Any OpenAI-compatible speech server. Without one, the voices are ElevenLabs'.
    tts_base_url: HttpUrl | None = None
    tts_api_key: Key | None = None

    elevenlabs_api_key: Key | None = vendor_variable("ELEVENLABS_API_KEY")
    elevenlabs_base_url: HttpUrl = HttpUrl("https://api.elevenlabs.io")

    tts_deadline_s: float = Field(1.5, gt=0)  # to the first audio
    tts_stall_s: float = Field(2.0, gt=0)  # between pieces of audio

    @property
    def notices(self) -> list[str]:
        """What leaves this machine."""
        url = self.tts_base_url or self.elevenlabs_base_url
        if not ((self.tts_voice_es or self.tts_voice_en) and is_elsewhere(url)):
            return []
        return [
            f"The interviewer's lines are sent as text to {url.host} to be spoken. They can repeat "
            "words from the answers and the CV. Unset VIVAVOZ_TTS_* to keep them on this machine."
        ]
