"""The stores that a larger installation moves off the machine. Each is switched on by its URL."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, SecretStr

from vivavoz.runtime.variables import Variables

LIVE_S = 2 * 60 * 60  # for what is held without consent
LEASE_S = 5  # how long a killed process keeps what it had taken
RENEW_S = 1.0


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


DatabaseUrl = Annotated[
    SecretStr, _url_like("postgresql://user:password@host/name", "postgresql", "postgres")
]
RedisUrl = Annotated[SecretStr, _url_like("redis://:password@host:6379/0", "redis", "rediss")]
S3Url = Annotated[
    SecretStr, _url_like("s3://bucket or https://key:secret@host/bucket", "s3", "http", "https")
]


class StorageSettings(Variables):
    database_url: DatabaseUrl | None = None
    redis_url: RedisUrl | None = None
    s3_url: S3Url | None = None
