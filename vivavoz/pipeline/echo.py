"""Tells the interviewer's own voice, come back through the microphone, from the candidate's."""

import numpy as np

from vivavoz.pipeline.audio import RATE, SILENT, Audio
from vivavoz.pipeline.vad import FRAME

WINDOW = 12 * FRAME  # of the microphone, compared with what was played
MAX_DELAY_S = 1.2  # there and back, through the client's buffers and the network
LEAD_S = 0.2  # the playing position is an estimate
ALIKE = 0.35  # unrelated voices correlate less than this, and a room's echo more
LOUDER = 4.0  # a frame with this much more energy than its echo should have holds someone else


class EchoGuard:
    def __init__(self) -> None:
        self._line = SILENT
        self._waited_s = 0.0
        self._heard: Audio = np.zeros(WINDOW + 1, np.float32)

    def begin(self) -> None:
        self._line, self._waited_s = SILENT, 0.0

    def play(self, audio: Audio, late_s: float) -> None:
        """The loudspeaker was silent while it waited for this part, and so was the echo."""
        self._line = np.concatenate([self._line, np.pad(audio, (int(late_s * RATE), 0))])
        self._waited_s += late_s

    def hear(self, frame: Audio) -> None:
        self._heard = np.concatenate([self._heard[len(frame) :], frame])

    def has_died_away(self, position_s: float) -> bool:
        return position_s + self._waited_s > len(self._line) / RATE + MAX_DELAY_S

    def is_echo(self, position_s: float) -> bool:
        """Whether the last frame heard is the line, which has played as far as `position_s`."""
        line, position_s = self._line, position_s + self._waited_s  # another thread may play more
        if position_s > len(line) / RATE + MAX_DELAY_S:
            return False
        margin = WINDOW + int(MAX_DELAY_S * RATE)
        start = int(position_s * RATE)
        padded = np.pad(line, (margin, margin + int(LEAD_S * RATE)))
        # Differencing flattens the spectrum. Without it any two vowels on one note look alike.
        played = np.diff(padded[start : start + margin + int(LEAD_S * RATE)].astype(np.float64))
        heard = np.diff(self._heard)

        size = 1 << len(played).bit_length()
        spectrum = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
        products = np.fft.irfft(spectrum)[: len(played) - WINDOW + 1]
        running = np.concatenate([[0], np.cumsum(played**2)])
        energies = running[WINDOW:] - running[:-WINDOW] + 1e-6
        likeness = np.abs(products) / np.sqrt(energies * (heard @ heard) + 1e-18)
        lag = int(likeness.argmax())
        if likeness[lag] < ALIKE:
            return False

        # The earlier frames give the echo's strength; the room lets each sound ring for a while.
        source = (played[lag : lag + WINDOW].reshape(-1, FRAME) ** 2).sum(axis=1)
        echoed = (heard.reshape(-1, FRAME) ** 2).sum(axis=1)
        strength = echoed[:-1].sum() / (source[:-1].sum() + 1e-9)
        just_begun = source[:-1].sum() < source[-1]
        return bool(just_begun or echoed[-1] < LOUDER * strength * source[-5:].max())
