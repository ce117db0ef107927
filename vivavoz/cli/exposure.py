"""What `vivavoz serve` needs in order to be reached from other machines."""

import asyncio
import ssl
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from vivavoz.runtime.access_settings import AccessSettings
from vivavoz.runtime.variables import bad_setting

if TYPE_CHECKING:
    from vivavoz.service.services import Services


def listening_options(access: AccessSettings) -> dict[str, Any]:
    """For uvicorn. A bad certificate is found here, before the models load."""
    if access.tls_key and not access.tls_cert:
        raise bad_setting("VIVAVOZ_TLS_KEY needs VIVAVOZ_TLS_CERT.")
    if access.tls_cert:
        try:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(access.tls_cert, access.tls_key, password=lambda: "")
        except OSError as error:
            raise bad_setting(
                "VIVAVOZ_TLS_CERT and VIVAVOZ_TLS_KEY must be a certificate and its key, readable, "
                f"in PEM and with no passphrase ({error.strerror})."
            ) from error
    return {
        "ssl_certfile": access.tls_cert,
        "ssl_keyfile": access.tls_key,
        "forwarded_allow_ips": list(access.trusted_proxies),
    }


def exposure_notes(services: "Services", is_loopback: bool) -> Iterator[str]:
    accounts, access = services.accounts, services.accounts.settings
    if not asyncio.run(accounts.need_logins()):
        return
    if not accounts.book.users.has_role("admin"):
        yield (
            "Logins are on, and there is no admin. Make one, who will also get whatever was "
            "stored with no login: vivavoz users add NAME --role admin"
        )
    has_https = access.tls_cert or (access.public_url or "").lower().startswith("https:")
    if not (is_loopback or has_https):
        yield (
            "There is no HTTPS, so browsers will withhold the microphone, and passwords travel in "
            "the clear. Set VIVAVOZ_TLS_CERT and VIVAVOZ_TLS_KEY, or put a proxy in front and set "
            "VIVAVOZ_PUBLIC_URL."
        )
