"""The parts that a larger installation moves off the machine, and how it is watched.

docs/deployment.md and docs/webhooks.md describe them. Each part is switched on by its URL.
"""

import base64
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, HttpUrl, SecretStr, model_validator

from vivavoz.runtime.providers import is_elsewhere
from vivavoz.runtime.variables import Key, Variables, bad_setting

_SECRET_PREFIX = "whsec_"
_SECRET_BYTES = 24


def _url_like(example: str, *schemes: str) -> AfterValidator:
    def check(url: SecretStr) -> SecretStr:
        text = url.get_secret_value().strip()
        try:
            parts = urlsplit(text)
            sound = parts.scheme in schemes and parts.port != 0
        except ValueError:  # its own message would repeat part of the password
            sound = False
        if not sound:
            raise ValueError(f"give a URL such as {example}, with the password percent-encoded")
        return SecretStr(text)

    return AfterValidator(check)


def signing_key(secret: SecretStr) -> bytes:
    return base64.b64decode(secret.get_secret_value().removeprefix(_SECRET_PREFIX), validate=True)


def _long_enough(secret: SecretStr) -> SecretStr:
    try:
        key = signing_key(secret)
    except ValueError:
        key = b""
    if len(key) < _SECRET_BYTES:
        raise ValueError("give the output of `echo whsec_$(openssl rand -base64 32)`")
    return secret


DatabaseUrl = Annotated[
    SecretStr, _url_like("postgresql://user:password@host/name", "postgresql", "postgres")
]
RedisUrl = Annotated[SecretStr, _url_like("redis://:password@host:6379/0", "redis", "rediss")]
S3Url = Annotated[
    SecretStr, _url_like("s3://bucket or https://key:secret@host/bucket", "s3", "http", "https")
]


class ScaleSettings(Variables):
    database_url: DatabaseUrl | None = None
    redis_url: RedisUrl | None = None
    s3_url: S3Url | None = None

    stt_base_url: HttpUrl | None = None
    stt_api_key: Key | None = None
    stt_remote_model: str = "whisper-1"
    stt_deadline_s: float = Field(2.0, gt=0)

    webhook_url: HttpUrl | None = None
    webhook_secret: Annotated[Key, AfterValidator(_long_enough)] | None = None

    log_format: Literal["text", "json"] = "text"
    drain_s: float = Field(20.0, ge=0)

    @model_validator(mode="after")
    def _webhooks_are_signed(self) -> Self:
        if self.webhook_url and not self.webhook_secret:
            raise bad_setting("VIVAVOZ_WEBHOOK_URL needs VIVAVOZ_WEBHOOK_SECRET, to sign with.")
        return self

    @property
    def notices(self) -> list[str]:
        """What leaves this machine unencrypted."""
        if not (self.stt_base_url and is_elsewhere(self.stt_base_url)):
            return []
        return [f"The candidates' speech is sent to {self.stt_base_url.host} to be transcribed."]
