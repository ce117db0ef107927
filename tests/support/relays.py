"""Relays on loopback that can stop passing anything on, as a dead network does."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit


class TcpRelay:
    """What is sent while it is down arrives afterwards, as TCP would send it again."""

    def __init__(self):
        self.is_up = asyncio.Event()
        self.is_up.set()

    @asynccontextmanager
    async def before(self, url):
        """Gives the URL to use in its place."""
        pumps = []

        async def join(reader, writer):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
            pumps.append(asyncio.create_task(self._pump(reader, far_writer)))
            pumps.append(asyncio.create_task(self._pump(far_reader, writer)))

        async with await asyncio.start_server(join, "127.0.0.1") as server:
            try:
                yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            finally:
                for pump in pumps:
                    pump.cancel()
                await asyncio.gather(*pumps, return_exceptions=True)

    async def _pump(self, reader, writer):
        try:
            with suppress(ConnectionError):
                while data := await reader.read(2**16):
                    await self.is_up.wait()
                    writer.write(data)
                    await writer.drain()
            await self.is_up.wait()
        finally:
            writer.close()


class UdpRelay(asyncio.DatagramProtocol):
    """For one WebRTC call. What is sent while it is down is lost."""

    def __init__(self):
        self.is_up = True
        self._server = self._client = None

    @asynccontextmanager
    async def opened(self):
        loop = asyncio.get_running_loop()
        self._socket, _ = await loop.create_datagram_endpoint(lambda: self, ("127.0.0.1", 0))
        try:
            yield self
        finally:
            self._socket.close()

    def diverted(self, answer):
        """The server's answer, naming this relay in its place."""
        candidate = re.compile(r"(?<=127\.0\.0\.1 )\d+(?= typ host)")
        self._server = ("127.0.0.1", int(candidate.search(answer)[0]))
        return candidate.sub(str(self._socket.get_extra_info("sockname")[1]), answer)

    def datagram_received(self, data, sender):
        if sender != self._server:
            self._client = sender
        if self.is_up:
            self._socket.sendto(data, self._client if sender == self._server else self._server)
