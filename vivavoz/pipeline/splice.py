"""Lays a stretch's spans end to end for the decoder, and maps its word times back."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from vivavoz.core.speech import Span, Word
from vivavoz.pipeline.stretches import Stretch
from vivavoz.pipeline.tape import Tape

PRE_ROLL_S = 0.26  # the VAD misses a soft first syllable
POST_ROLL_S = 0.16


class Splice:
    def __init__(self, tape: Tape, stretch: Stretch) -> None:
        # Each span, with the piece of tape that carries it and where that piece was laid.
        self._pieces: list[tuple[Span, Span, float]] = []
        laid_s = 0.0
        for span in stretch.spans:
            earliest = self._pieces[-1][1].end if self._pieces else 0.0
            start = max(earliest, span.start - PRE_ROLL_S)
            piece = tape.whole_frames(Span(start, span.end + POST_ROLL_S))
            self._pieces.append((span, piece, laid_s))
            laid_s += piece.length_s
        self.audio = np.concatenate([tape.audio(piece) for _, piece, _ in self._pieces])

    def on_tape(self, words: Iterable[Word]) -> tuple[Word, ...]:
        """Whisper lets a word swallow the pause beside it; here each lies inside one span."""
        return tuple(map(self._place, words))

    def _place(self, word: Word) -> Word:
        def candidates() -> Iterable[tuple[float, Word]]:
            for span, piece, laid_s in self._pieces:
                start, end = (t - laid_s + piece.start for t in (word.start, word.end))
                inside = (min(max(t, span.start), span.end) for t in (start, end))
                overlap = min(end, span.end) - max(start, span.start)
                yield overlap, replace(word, start=next(inside), end=next(inside))

        return max(candidates(), key=lambda candidate: candidate[0])[1]
