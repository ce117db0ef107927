"""Where results are posted. docs/webhooks.md describes them."""

import base64
from typing import Annotated, Self

from pydantic import AfterValidator, HttpUrl, SecretStr, model_validator

from vivavoz.runtime.variables import Key, Variables, bad_setting

_SECRET_PREFIX = "whsec_"
_SECRET_BYTES = 24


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


class WebhookSettings(Variables):
    webhook_url: HttpUrl | None = None
    webhook_secret: Annotated[Key, AfterValidator(_long_enough)] | None = None

    @model_validator(mode="after")
    def _are_signed(self) -> Self:
        if self.webhook_url and not self.webhook_secret:
            raise bad_setting("VIVAVOZ_WEBHOOK_URL needs VIVAVOZ_WEBHOOK_SECRET, to sign with.")
        return self
