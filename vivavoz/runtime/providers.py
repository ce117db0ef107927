"""What the connections to outside models share. Importing it loads no vendor's SDK."""

from typing import TYPE_CHECKING, Any

from pydantic import HttpUrl, SecretStr

if TYPE_CHECKING:
    from openai import AsyncOpenAI

# An answer's length. With the default of 5 idle seconds, every reply would wait for a handshake.
KEEP_ALIVE_S = 300.0

_PLAIN_HEADERS = {
    "accept", "accept-encoding", "authorization", "connection", "content-length", "content-type",
    "host", "user-agent",
    "x-stainless-raw-response",  # the SDK reads this one back
}  # fmt: skip


def is_elsewhere(url: HttpUrl) -> bool:
    return url.host not in ("localhost", "127.0.0.1", "[::1]")


def openai_client(url: HttpUrl, key: SecretStr | None, is_vendor: bool = False) -> "AsyncOpenAI":
    """It never retries. Unless `url` is OpenAI's, it sends nothing from the OPENAI_* variables."""
    import httpx2
    import openai

    # Given no key, the SDK would take OPENAI_API_KEY from the environment.
    secret = key.get_secret_value() if key else "none"
    return openai.AsyncOpenAI(
        api_key=secret,
        base_url=str(url),
        max_retries=0,
        default_headers={"Authorization": f"Bearer {secret}"},
        http_client=openai.DefaultAsyncHttpxClient(
            limits=httpx2.Limits(keepalive_expiry=KEEP_ALIVE_S),
            event_hooks={"request": [] if is_vendor else [_drop_account_headers]},
        ),
    )


async def _drop_account_headers(request: Any) -> None:
    """The SDK adds the organisation, project and custom headers that it finds in OPENAI_*."""
    for name in set(request.headers) - _PLAIN_HEADERS:
        del request.headers[name]
