"""What `vivavoz serve` needs in order to be reached from other machines."""

import asyncio
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from vivavoz.runtime.access_settings import AccessSettings

if TYPE_CHECKING:
    from vivavoz.server.services import Services


def listening_options(access: AccessSettings) -> dict[str, Any]:
    """For uvicorn."""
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
