"""Comparing words regardless of case, accents and punctuation."""

import re
import unicodedata
from typing import Literal

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
# Putting a pile of accents in order takes the square of its height, so one is taken in pieces.
_PILE = re.compile(r"((?:[^\w\s\0-\x7f]|[\uff9e\uff9f]){64})")


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    if text.isascii():
        return text
    return "".join(unicodedata.normalize(form, piece) for piece in _PILE.split(text))


def fold(text: str) -> str:
    """Lower case, with accents removed."""
    decomposed = normalized("NFKD", text.casefold().replace("’", "'"))
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def tokens(text: str) -> list[str]:
    """The words in lower case, accents kept: "él" and "el" are different words."""
    return _WORD.findall(normalized("NFC", text.casefold().replace("’", "'")))


def folded_tokens(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def rare_words(text: str) -> list[str]:
    """By their length: a speech recogniser knows nearly all the short ones."""
    return [word for word in tokens(text) if len(word) >= 7]
