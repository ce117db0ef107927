"""How long a silence must last before an answer is taken for finished."""

import math
from collections import deque
from collections.abc import Sequence

import numpy as np

from vivavoz.core.locale import Language
from vivavoz.core.moves import Patience
from vivavoz.core.speech import Word
from vivavoz.languages.vocabulary import is_dangling
from vivavoz.pipeline import ending
from vivavoz.pipeline.fillers import is_hesitation
from vivavoz.pipeline.phrases import Request
from vivavoz.pipeline.take import CLOSED, Take
from vivavoz.pipeline.tape import Frame
from vivavoz.pipeline.vad import FRAME_S

FINISHED_S = 0.85
UNFINISHED_S = 3.2
LONGEST_S = 4.0
# Each pair says what the wait is at a value, and a wait between two values is interpolated.
BY_ENDING = ((0.47, UNFINISHED_S), (0.64, 1.35), (0.8, FINISHED_S))
BY_CLOSURE = ((0.2, 2.9), (0.55, FINISHED_S))
EARLIER_PAUSES_BY_CLOSURE = ((0.82, UNFINISHED_S), (0.9, 1.2))  # the most that they can ask
OPEN = 0.6  # a closure under this is a sentence left in the air
THINKING_PAUSE_S = 1.0
MEMORY_S = 45.0  # how long a pause goes on stretching the waits
SPOKEN_S = 0.25  # a shorter sound does not show that the speaker went on
_SCALE: dict[Patience, float] = {"brisk": 0.75, "normal": 1.0, "patient": 1.75, "manual": math.inf}


class Endpoint:
    """Follows one speaker through a call, so that the waits stretch to their own pauses."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._pauses: deque[tuple[float, float]] = deque(maxlen=64)  # when, and the wait it asks
        self._unproven: tuple[float, float, bool] | None = None
        self._talked_over_at_s = self._talked_over_s = 0.0

    def wait_s(self, take: Take, patience: Patience, finished: float | None = None) -> float:
        """This ending decides. Earlier pauses count for little against one that is clear.

        `finished` stands in for the shipped weights' estimate, so that others can be tried.
        """
        closure, since_s = ending.closure(take), take.spans[-1].end - MEMORY_S
        paused_s = max((wait_s for at_s, wait_s in self._pauses if at_s > since_s), default=0.0)
        waits = (
            UNFINISHED_S if _dangles(take.words, self._language) else FINISHED_S,
            _at(ending.finished(take) if finished is None else finished, BY_ENDING),
            _at(closure, BY_CLOSURE),
            min(paused_s, _at(closure, EARLIER_PAUSES_BY_CLOSURE)),
            self._talked_over_s if self._talked_over_at_s > since_s else 0.0,
        )
        return min(max(waits), LONGEST_S) * _SCALE[patience]

    def request_wait_s(self, take: Take, request: Request) -> float:
        """A "Next, ..." may be how an answer starts, and a skip cannot be taken back."""
        hangs = take.closure < OPEN or _dangles(take.words, self._language)
        return UNFINISHED_S if request == "skip" and hangs else FINISHED_S

    def watch(self, take: Take, frame: Frame, now_s: float) -> None:
        """Call with each frame, before the take hears it."""
        if frame.speech and not take.in_speech:
            self._unproven = None
            if take.spans:
                words = take.words
                # Words that are not in yet, on a busy machine, are given the benefit of the doubt.
                hanging = ending.closure(take) < CLOSED or _dangles(words, self._language)
                self._unproven = (take.spans[-1].end, now_s - FRAME_S, hanging)
        elif take.in_speech and self._unproven and take.spans[-1].length_s >= SPOKEN_S:
            self._remember(*self._unproven)
            self._unproven = None

    def talked_over(self, start_s: float, end_s: float) -> None:
        """This silence was wrongly taken for the end, so the next is given longer in any case."""
        self._talked_over_at_s, self._talked_over_s = end_s, end_s - start_s + 0.1

    def _remember(self, start_s: float, end_s: float, mid_sentence: bool) -> None:
        """A silence after which the speaker went on."""
        length_s = end_s - start_s
        # Someone who stops in mid-sentence to think will do so again, and for longer.
        thinking = mid_sentence and length_s >= THINKING_PAUSE_S
        self._pauses.append((end_s, length_s * 2 if thinking else length_s + 0.1))


def _at(value: float, pairs: Sequence[tuple[float, float]]) -> float:
    values, waits = zip(*pairs, strict=True)
    return float(np.interp(value, values, waits))


def _dangles(words: Sequence[Word], language: Language) -> bool:
    last = words[-1].text if words else ""
    if last.endswith("?"):
        return False
    is_letter = last.rstrip(".").isupper() and len(words) > 1  # "plan A", "serie E"
    ends_open = not is_letter and is_dangling(last, language)
    return ends_open or is_hesitation(last, language) or last.endswith((",", "...", "…"))
