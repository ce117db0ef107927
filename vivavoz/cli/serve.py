"""`vivavoz serve`."""

import asyncio
import errno
import ipaddress
import logging
import socket
from typing import Annotated

import typer
from rich.console import Console

from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import load_settings

# Above the socket's own limit, so that a frame somewhat too large gets an error and not a close.
MAX_SOCKET_BYTES = 16 * 2**20


def serve(
    host: Annotated[str, typer.Option(help="A loopback address.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
) -> None:
    """Get the models if needed, and serve the interview in a browser."""
    settings = load_settings()
    listener = _listen(host, port)  # first, so that a busy port is known before any download
    console = Console(highlight=False, markup=False, soft_wrap=True)
    console.print("Loading the models. The first start downloads them, about 2 GB.")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")

    import uvicorn

    from vivavoz.server.app import create_app
    from vivavoz.service.live.script import rehearse
    from vivavoz.service.services import Services

    services = Services.load(settings)
    with console.status("Recording the interviewer's stock lines, once"):
        asyncio.run(rehearse(services))
    for notice in services.notices:
        console.print(notice, style="yellow")
    voices = ", ".join(services.mouth.voice_names.values())
    console.print(f"Listening with {services.ears.model_name}; speaking with {voices}.")
    address = f"[{host}]" if ":" in host else host
    console.print(f"Vivavoz is at http://{address}:{listener.getsockname()[1]}", style="bold green")
    config = uvicorn.Config(
        create_app(services),
        log_level="warning",
        ws_max_size=MAX_SOCKET_BYTES,
        ws_per_message_deflate=False,  # audio does not compress, and trying costs time
        timeout_graceful_shutdown=5,
    )
    uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        address = ipaddress.ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        address = None
    if not address or not address.is_loopback:
        raise UserError(
            "not_loopback",
            f"Refusing to serve on {host}: there are no logins, so anyone who reached it could "
            "read every interview. Use 127.0.0.1, and an SSH tunnel from another machine.",
        )
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    try:
        listener = socket.create_server((str(address), port), family=family)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "is already in use" if busy else f"cannot be used ({error.strerror})"
        raise UserError("bad_port", f"Port {port} {cause}. Choose another with --port.") from error
    # Its connections inherit this. Without it, a reply's first audio can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
