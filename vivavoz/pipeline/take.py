"""One go at an answer: where its speech lies, and which stretches of it to decode when."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from vivavoz.core.speech import Span, Word
from vivavoz.pipeline.tape import Frame
from vivavoz.pipeline.vad import FRAME_S

PAUSE_S = 0.19  # a shorter gap is part of a word or a phrase
SHORT_S = 3.0  # less speech than this decodes badly alone, so it waits for what follows
LONG_S = 9.0  # more speech than this is cut even with no pause, to keep the last decode short
CUT_SEARCH_S = 2.0
OVERLAP_S = 0.7  # both sides of a forced cut hear this much of the other
CLOSED = 0.8  # the closure of a finished sentence
KNOCK_S = 0.5  # a sound this short with no voice in it is a knock, a click or a breath
TRAILING_S = 0.35
MIN_VOICED_FRAMES = 2
_ALL = Span(-math.inf, math.inf)


@dataclass(frozen=True)
class Stretch:
    """Speech to decode in one call. The silences between its spans are squeezed out."""

    spans: tuple[Span, ...]
    # Around a forced cut two stretches overlap. Each keeps the words on its own side.
    keep: Span = _ALL

    @property
    def speech_s(self) -> float:
        return speech_s(self.spans)


@dataclass(frozen=True)
class Decoded:
    words: tuple[Word, ...] = ()
    closure: float = 0.0  # how likely it is, by words and sound, that a sentence ends here
    held: bool = False  # no words, but a hesitation and not noise


def speech_s(spans: Iterable[Span]) -> float:
    return sum(span.length_s for span in spans)


class Take:
    """Frames go in; `wanted` says what still has to be decoded; `decoded` takes the words."""

    def __init__(self) -> None:
        self.spans: list[Span] = []
        self._stretches: dict[Stretch, Decoded | None] = {}  # None until decoded
        self._guess: Stretch | None = None  # too short to keep if more speech follows
        self._cut_s = -math.inf  # where the open stretch begins
        self._forced = False  # whether that cut was made in mid-speech
        self._levels: list[tuple[float, float]] = []  # (dB, time) since the last cut
        self._voiced_frames = 0
        self.in_speech = False

    @property
    def wanted(self) -> list[Stretch]:
        return [stretch for stretch, decoded in self._stretches.items() if decoded is None]

    @property
    def complete(self) -> bool:
        return not self.in_speech and not self.wanted

    @property
    def words(self) -> tuple[Word, ...]:
        joined: list[Word] = []
        for decoded in filter(None, self._stretches.values()):
            if decoded.words and joined and _same_word(joined[-1], decoded.words[0]):
                joined.pop()
            joined += decoded.words
        return tuple(joined)

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def sentences(self) -> str:
        """The text without the doubtful full stops that Whisper puts wherever a stretch ends."""
        doubted = {
            decoded.words[-1]
            for decoded in filter(None, self._stretches.values())
            if decoded.words and decoded.closure < CLOSED
        }
        return " ".join(w.text.rstrip(".") if w in doubted else w.text for w in self.words)

    @property
    def closure(self) -> float:
        last = next(reversed(self._stretches.values()), None)
        return last.closure if last else 0.0

    def hear(self, frame: Frame, now_s: float) -> None:
        """`now_s` is the time at the end of the frame."""
        if frame.speech:
            self._extend(frame, now_s)
        elif self.in_speech and now_s - self.spans[-1].end >= PAUSE_S:
            self.close()
        if self.in_speech:
            self._levels.append((frame.level_db, now_s - FRAME_S / 2))
            if self._open_stretch().speech_s >= LONG_S:
                self._force_cut(now_s)

    def close(self) -> None:
        """The speech has paused, so all of it is wanted as words."""
        if not self.in_speech:
            return
        self.in_speech = False
        if self._is_knock():
            self.spans.pop()
        stretch = self._open_stretch()
        if stretch == self._guess or not stretch.spans:
            return
        self._drop_guess()
        self._stretches[stretch] = None
        if stretch.speech_s < SHORT_S:
            self._guess = stretch
        else:
            self._cut(self.spans[-1].end, forced=False)

    def decoded(self, stretch: Stretch, decoded: Decoded) -> None:
        if stretch not in self._stretches:
            return
        self._stretches[stretch] = decoded
        if not (decoded.words or decoded.held) and stretch.keep == _ALL:
            self._forget_noise(stretch)
        elif stretch == self._guess and decoded.closure >= CLOSED:
            # Short, but a whole sentence. Joined to the next, Whisper would often drop one of them.
            self._guess = None
            self._cut(stretch.spans[-1].end, forced=False)

    def join(self, later: "Take") -> None:
        """Go on with `later`, as if this answer had never been taken for finished."""
        self._cut_s = max(later._cut_s, self.spans[-1].end if self.spans else -math.inf)
        self.spans += later.spans
        self._stretches |= later._stretches
        self._guess, self._forced, self._levels = later._guess, later._forced, later._levels
        self._voiced_frames, self.in_speech = later._voiced_frames, later.in_speech

    def _extend(self, frame: Frame, now_s: float) -> None:
        if self.in_speech:
            self.spans[-1] = Span(self.spans[-1].start, now_s)
        else:
            self.spans.append(Span(now_s - FRAME_S, now_s))
            self.in_speech, self._voiced_frames = True, 0
        self._voiced_frames += frame.voiced
        if self._voiced_frames >= MIN_VOICED_FRAMES and self._guess in self.wanted:
            self._drop_guess()  # it would be decoded for nothing

    def _is_knock(self) -> bool:
        *before, last = self.spans[-2:]
        # A sentence's last word can lose its voice, but it comes right after the others.
        trails = bool(before) and last.start - before[0].end < TRAILING_S
        return last.length_s < KNOCK_S and self._voiced_frames < MIN_VOICED_FRAMES and not trails

    def _open_stretch(self) -> Stretch:
        start = self._cut_s - OVERLAP_S if self._forced else self._cut_s
        spans = tuple(Span(max(s.start, start), s.end) for s in self.spans if s.end > start)
        return Stretch(spans, Span(self._cut_s if self._forced else -math.inf, math.inf))

    def _force_cut(self, now_s: float) -> None:
        latest = now_s - OVERLAP_S
        near = [level for level in self._levels if latest - CUT_SEARCH_S <= level[1] <= latest]
        _, cut_s = min(near, default=(0, latest))  # the quietest moment is likeliest between words
        whole = self._open_stretch()
        end = cut_s + OVERLAP_S
        spans = tuple(Span(s.start, min(s.end, end)) for s in whole.spans if s.start < end)
        self._drop_guess()
        self._stretches[Stretch(spans, Span(whole.keep.start, cut_s))] = None
        self._cut(cut_s, forced=True)

    def _cut(self, at_s: float, forced: bool) -> None:
        self._cut_s, self._forced = at_s, forced
        self._levels.clear()

    def _drop_guess(self) -> None:
        if self._guess:
            del self._stretches[self._guess]
            self._guess = None

    def _forget_noise(self, stretch: Stretch) -> None:
        self.spans = [span for span in self.spans if span not in stretch.spans]
        del self._stretches[stretch]
        if stretch == self._guess:
            self._guess = None


def _same_word(last: Word, first: Word) -> bool:
    """A word that straddles a forced cut can be written on both sides of it."""
    same = last.text.casefold().strip(".,") == first.text.casefold().strip(".,")
    return same and first.start < last.end
