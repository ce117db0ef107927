"""How long a silence must last before an answer is taken for finished."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from vivavoz.interview.locale import Language
from vivavoz.interview.moves import Patience
from vivavoz.interview.speech import Word
from vivavoz.interview.text import tokens
from vivavoz.pipeline.fillers import is_hesitation
from vivavoz.pipeline.take import CLOSED

FINISHED_S = 0.85
UNFINISHED_S = 3.2
LONGEST_S = 4.0
OPEN = 0.4  # a closure under this is a sentence left in the air
BEGUN_WORDS, UNDER_WAY_WORDS = 8, 15  # about one sentence, and about two
THINKING_PAUSE_S = 1.0
_SCALE: dict[Patience, float] = {"brisk": 0.75, "normal": 1.0, "patient": 1.75, "manual": math.inf}

# Words that cannot end a sentence. Accents matter: "él", "sí", "qué" and "tú" can.
# English strands prepositions ("the team I worked with"), so those are left to the closure.
_DANGLING: dict[Language, frozenset[str]] = {
    "es": frozenset(
        [
            "y",
            "e",
            "o",
            "u",
            "ni",
            "pero",
            "sino",
            "aunque",
            "porque",
            "que",
            "cuando",
            "donde",
            "como",
            "mientras",
            "si",
            "entonces",
            "a",
            "al",
            "ante",
            "con",
            "contra",
            "de",
            "del",
            "desde",
            "durante",
            "en",
            "entre",
            "hacia",
            "hasta",
            "mediante",
            "para",
            "por",
            "según",
            "sin",
            "sobre",
            "tras",
            "el",
            "la",
            "los",
            "las",
            "lo",
            "un",
            "unos",
            "unas",
            "mi",
            "mis",
            "tu",
            "tus",
            "su",
            "sus",
            "nuestros",
            "nuestras",
            "cada",
            "cuyo",
            "cuya",
            "muy",
            "tan",
            "me",
            "te",
            "se",
            "le",
            "les",
            "nos",
            "he",
            "hemos",
            "había",
            "habíamos",
            "sea",
        ]
    ),
    "en": frozenset(
        [
            "and",
            "or",
            "but",
            "nor",
            "because",
            "although",
            "unless",
            "whereas",
            "whether",
            "if",
            "when",
            "while",
            "which",
            "whose",
            "than",
            "the",
            "a",
            "an",
            "my",
            "our",
            "your",
            "their",
            "its",
            "every",
            "very",
            "into",
            "onto",
            "during",
            "between",
            "among",
            "towards",
            "i'm",
            "i've",
            "i'd",
            "we're",
            "we've",
            "they're",
            "it's",
        ]
    ),
}


@dataclass(frozen=True)
class Pause:
    """A silence after which the speaker went on."""

    length_s: float
    mid_sentence: bool


def is_left_hanging(words: Sequence[Word], closure: float, language: Language) -> bool:
    return closure < CLOSED or _dangles(words, language)


def wait_s(
    words: Sequence[Word],
    closure: float,
    pauses: Iterable[Pause],
    language: Language,
    patience: Patience,
) -> float:
    """The longest of what the words, the voice and the speaker's own pauses ask for."""
    waits = [
        UNFINISHED_S if _dangles(words, language) else FINISHED_S,
        np.interp(closure, [OPEN, CLOSED], [UNFINISHED_S - 0.3, FINISHED_S]),
        np.interp(len(words), [BEGUN_WORDS, UNDER_WAY_WORDS], [UNFINISHED_S - 0.2, FINISHED_S]),
        *map(_room_for_another, pauses),
    ]
    return min(float(max(waits)), LONGEST_S) * _SCALE[patience]


def _dangles(words: Sequence[Word], language: Language) -> bool:
    last = words[-1].text if words else ""
    if last.endswith("?"):
        return False
    is_letter = last.rstrip(".").isupper() and len(words) > 1  # "plan A", "serie E"
    ends_open = not is_letter and "".join(tokens(last)[-1:]) in _DANGLING[language]
    return ends_open or is_hesitation(last, language) or last.endswith((",", "...", "…"))


def _room_for_another(pause: Pause) -> float:
    """Someone who stops in mid-sentence to think will do so again, and for longer."""
    thinking = pause.mid_sentence and pause.length_s >= THINKING_PAUSE_S
    return pause.length_s * 2 if thinking else pause.length_s + 0.1
