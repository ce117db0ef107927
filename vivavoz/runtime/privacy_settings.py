"""The encryption keys, and how long things are kept. docs/privacy.md describes them."""

from typing import Annotated, Literal

from pydantic import Field, SecretStr

from vivavoz.runtime.variables import Variables

Days = Annotated[int, Field(ge=1, le=36_500)] | Literal["forever"]


class PrivacySettings(Variables):
    secret_key: SecretStr | None = None  # None: the file secret.key
    keep_audio_days: Days = 90
    keep_words_days: Days = 365
    keep_scores_days: Days = 730
