"""Sound as WebRTC and the telephone carry it. Each object keeps the state of one stream."""

from fractions import Fraction
from typing import Any, Literal, cast

import av
import numpy as np

from vivavoz.pipeline.audio import RATE

TELEPHONE_RATE = 8_000
_OPUS_BITS_PER_S = 40_000


class Downmix:
    """Decoded frames of any one form, to mono PCM."""

    def __init__(self, rate: int = RATE) -> None:
        self._resampler = av.AudioResampler("s16", "mono", rate)

    def pcm(self, frame: av.AudioFrame) -> bytes:
        return b"".join(part.to_ndarray().tobytes() for part in self._resampler.resample(frame))


class OpusEncoder:
    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._samples = 0
        self._codec = _codec("libopus", "w", rate)
        self._codec.bit_rate = _OPUS_BITS_PER_S
        # With the spare bits, a lost packet is rebuilt from the next one.
        self._codec.options = {"application": "voip", "fec": "1", "packet_loss": "5"}

    def encode(self, pcm: bytes) -> "av.Packet[Any]":
        """Takes exactly 20 ms."""
        frame = _frame(pcm, self._rate)
        frame.pts, frame.time_base = self._samples, Fraction(1, self._rate)
        [packet] = self._codec.encode(frame)
        packet.pts, packet.time_base = frame.pts, frame.time_base
        self._samples += frame.samples
        return packet


class MuLaw:
    """G.711 at 8 kHz, one byte a sample: from PCM at `rate`, and to PCM at 16 kHz."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._encoder = _codec("pcm_mulaw", "w", TELEPHONE_RATE)
        self._decoder = _codec("pcm_mulaw", "r", TELEPHONE_RATE)
        self._downmix = Downmix()

    def encode(self, pcm: bytes) -> bytes:
        return b"".join(map(bytes, self._encoder.encode(_frame(pcm, self._rate)))) if pcm else b""

    def decode(self, sound: bytes) -> bytes:
        frames = self._decoder.decode(av.Packet(sound)) if sound else []  # none means "the end"
        return b"".join(map(self._downmix.pcm, frames))


def _codec(name: str, mode: Literal["r", "w"], rate: int) -> av.AudioCodecContext:
    codec = cast(av.AudioCodecContext, av.CodecContext.create(name, mode))
    codec.format, codec.layout, codec.sample_rate = "s16", "mono", rate
    return codec


def _frame(pcm: bytes, rate: int) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(np.frombuffer(pcm, "<i2")[None], "s16", "mono")
    frame.sample_rate = rate
    return frame
