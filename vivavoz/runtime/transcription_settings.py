"""A transcription server. docs/deployment.md describes it."""

from pydantic import Field, HttpUrl

from vivavoz.runtime.providers import is_elsewhere
from vivavoz.runtime.variables import Key, Variables


class TranscriptionSettings(Variables):
    stt_base_url: HttpUrl | None = None
    stt_api_key: Key | None = None
    stt_remote_model: str = "whisper-1"
    stt_deadline_s: float = Field(2.0, gt=0)

    @property
    def notices(self) -> list[str]:
        """What leaves this machine unencrypted."""
        if not (self.stt_base_url and is_elsewhere(self.stt_base_url)):
            return []
        return [f"The candidates' speech is sent to {self.stt_base_url.host} to be transcribed."]
