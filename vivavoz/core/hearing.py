"""How an answer reached us, and whether it can fairly be graded."""

from rapidfuzz.distance import Levenshtein

from vivavoz.core.record import Record, Turn
from vivavoz.core.speech import Speech, is_unclear
from vivavoz.core.text import folded_tokens

_REWRITE = 0.4  # the share of words changed, past which a correction is a new answer


def is_lost(speech: Speech) -> bool:
    return not speech.words or is_unclear(speech.words)


def is_unheard(turn: Turn) -> bool:
    speech = _as_heard(turn)
    return speech is not None and is_lost(speech)


def is_poorly_heard(turn: Turn) -> bool:
    return is_unheard(turn) or turn.is_poorly_heard


def is_typed(turn: Turn) -> bool:
    """Typed outright, or a transcript that was rewritten."""
    if not (answer := turn.answer):
        return False
    if not answer.speech:
        return True
    heard, given = folded_tokens(answer.speech.text), folded_tokens(answer.text)
    return Levenshtein.normalized_distance(heard, given) > _REWRITE


def has_typed_words(record: Record) -> bool:
    """An answer that was cut before its first word has no speech either."""
    return any(is_typed(turn) for turn in record.turns if turn.answer and turn.answer.text)


def _as_heard(turn: Turn) -> Speech | None:
    """None where the student has vouched for the words."""
    return turn.answer.speech if turn.answer and turn.source != "corrected" else None
