"""How the two ends of a WebRTC call find each other."""

import base64
import hmac
import time
from contextvars import ContextVar
from ipaddress import ip_address

import aioice.ice
from aiortc import RTCIceCandidate
from pydantic import BaseModel

from vivavoz.runtime.transport_settings import WebrtcSettings

MAX_CANDIDATES = 16
_TURN_LOGIN_S = 4 * 60 * 60  # longer than any interview

# A browser on this machine needs no port that the network can reach, and may have no network.
keep_to_loopback = ContextVar("keep_to_loopback", default=False)
_network_addresses = aioice.ice.get_host_addresses


def _host_addresses(use_ipv4: bool, use_ipv6: bool) -> list[str]:
    return ["127.0.0.1"] if keep_to_loopback.get() else _network_addresses(use_ipv4, use_ipv6)


aioice.ice.get_host_addresses = _host_addresses  # it leaves loopback out, and has no option


class IceServer(BaseModel):
    """As `RTCPeerConnection` takes it."""

    urls: str
    username: str | None = None
    credential: str | None = None


def ice_servers(settings: WebrtcSettings, interview_id: str) -> list[IceServer]:
    servers = [IceServer(urls=settings.stun_url)] if settings.stun_url else []
    if settings.turn_url:
        username, password = _turn_login(settings, interview_id)
        servers.append(IceServer(urls=settings.turn_url, username=username, credential=password))
    return servers


def worth_trying(candidates: list[RTCIceCandidate]) -> list[RTCIceCandidate]:
    """Those on the internet, so that no offer can make the server probe its own network.

    A client on that network loses nothing: it reaches the server, which learns its address so.
    """
    return [each for each in candidates if _is_public(each.ip)][:MAX_CANDIDATES]


def _is_public(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:  # a name, which would be looked up by multicast
        return False
    return address.is_global and not address.is_multicast


def _turn_login(settings: WebrtcSettings, interview_id: str) -> tuple[str | None, str | None]:
    if not settings.turn_secret:
        password = settings.turn_password
        return settings.turn_username, password.get_secret_value() if password else None
    username = f"{int(time.time() + _TURN_LOGIN_S)}:{interview_id}"
    digest = hmac.digest(
        settings.turn_secret.get_secret_value().encode(), username.encode(), "sha1"
    )
    return username, base64.b64encode(digest).decode()
