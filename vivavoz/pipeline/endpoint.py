"""How long a silence must last before an answer is taken for finished."""

import math
from collections import deque
from collections.abc import Sequence

import numpy as np

from vivavoz.core.locale import Language
from vivavoz.core.moves import Patience
from vivavoz.core.speech import Word
from vivavoz.languages.vocabulary import is_dangling
from vivavoz.pipeline.fillers import is_hesitation
from vivavoz.pipeline.phrases import Request
from vivavoz.pipeline.take import CLOSED, Take
from vivavoz.pipeline.tape import Frame
from vivavoz.pipeline.vad import FRAME_S

FINISHED_S = 0.85
UNFINISHED_S = 3.2
LONGEST_S = 4.0
OPEN = 0.6  # a closure under this is a sentence left in the air
BEGUN_WORDS, UNDER_WAY_WORDS = 8, 15  # about one sentence, and about two
HESITANT_S, HESITANT_WORDS = 2.0, 25  # someone who has just said "um" is still finding the words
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

    def wait_s(self, take: Take, patience: Patience) -> float:
        """The longest of what the words, the voice and the speaker's recent pauses ask for."""
        words, since_s = take.words, take.spans[-1].end - MEMORY_S
        recent = words[-HESITANT_WORDS:]
        waits = [
            UNFINISHED_S if _dangles(words, self._language) else FINISHED_S,
            np.interp(take.closure, [OPEN, CLOSED], [UNFINISHED_S - 0.3, FINISHED_S]),
            np.interp(len(words), [BEGUN_WORDS, UNDER_WAY_WORDS], [UNFINISHED_S - 0.2, FINISHED_S]),
            HESITANT_S if any(is_hesitation(word.text, self._language) for word in recent) else 0,
            *(wait_s for at_s, wait_s in self._pauses if at_s > since_s),
        ]
        return min(float(max(waits)), LONGEST_S) * _SCALE[patience]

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
                hanging = take.closure < CLOSED or _dangles(words, self._language)
                self._unproven = (take.spans[-1].end, now_s - FRAME_S, hanging)
        elif take.in_speech and self._unproven and take.spans[-1].length_s >= SPOKEN_S:
            self.remember(*self._unproven)
            self._unproven = None

    def remember(self, start_s: float, end_s: float, mid_sentence: bool = False) -> None:
        """A silence after which the speaker went on."""
        length_s = end_s - start_s
        # Someone who stops in mid-sentence to think will do so again, and for longer.
        thinking = mid_sentence and length_s >= THINKING_PAUSE_S
        self._pauses.append((end_s, length_s * 2 if thinking else length_s + 0.1))


def _dangles(words: Sequence[Word], language: Language) -> bool:
    last = words[-1].text if words else ""
    if last.endswith("?"):
        return False
    is_letter = last.rstrip(".").isupper() and len(words) > 1  # "plan A", "serie E"
    ends_open = not is_letter and is_dangling(last, language)
    return ends_open or is_hesitation(last, language) or last.endswith((",", "...", "…"))
