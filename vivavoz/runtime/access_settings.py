"""Where the server is reached, by whom, and how hard. docs/access.md describes them."""

import re
import ssl
from ipaddress import ip_network
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, FilePath, model_validator
from pydantic_settings import NoDecode

from vivavoz.runtime.variables import Variables, bad_setting

# Nothing else may reach a Content-Security-Policy header.
HOST = re.compile(r"([a-z0-9_.-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")
_USUAL_PORTS = {"http": ":80", "https": ":443"}


def origin_of(url: str) -> str:
    """As a browser spells it in an Origin header."""
    scheme, host, *_ = urlsplit(url.lower())
    if scheme not in _USUAL_PORTS or not HOST.fullmatch(host):
        raise ValueError("give an address such as https://school.example")
    return f"{scheme}://{host.removesuffix(_USUAL_PORTS[scheme])}"


def _base_url(url: str) -> str:
    origin_of(url)
    if "?" in url or "#" in url:
        raise ValueError("leave out the part from ? or #")
    return url.rstrip("/")


def _items(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


Listed = BeforeValidator(_items)
Origin = Annotated[str, AfterValidator(origin_of)]
Network = Annotated[str, AfterValidator(lambda text: str(ip_network(text, strict=False)))]


class AccessSettings(Variables):
    public_url: Annotated[str, AfterValidator(_base_url)] | None = None  # with no final slash
    allowed_origins: Annotated[tuple[Origin, ...], NoDecode, Listed] = ()
    frame_ancestors: Annotated[tuple[Origin, ...], NoDecode, Listed] = ()
    trusted_proxies: Annotated[tuple[Network, ...], NoDecode, Listed] = ("127.0.0.1", "::1")
    tls_cert: FilePath | None = None
    tls_key: FilePath | None = None  # None: it is in the certificate's file

    login_hours: float = Field(12, gt=0)
    token_minutes: float = Field(60, gt=0)  # beyond its interview's duration

    requests_per_minute: int = Field(600, ge=1)
    uploads_per_minute: int = Field(30, ge=1)
    calls_per_user: int = Field(3, ge=1)
    audio_speed: float = Field(2, ge=1)  # times real time, once the burst is spent

    @model_validator(mode="after")
    def _certificate_loads(self) -> Self:
        if self.tls_key and not self.tls_cert:
            raise bad_setting("VIVAVOZ_TLS_KEY needs VIVAVOZ_TLS_CERT.")
        if self.tls_cert:
            try:
                context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
                context.load_cert_chain(self.tls_cert, self.tls_key, password=lambda: "")
            except OSError as error:
                raise bad_setting(
                    "VIVAVOZ_TLS_CERT and VIVAVOZ_TLS_KEY must be a certificate and its key, "
                    f"readable, in PEM and with no passphrase ({error.strerror})."
                ) from error
        return self
