"""Comparing words regardless of case, accents and punctuation."""

import re
import unicodedata

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


def fold(text: str) -> str:
    """Lower case, with accents removed."""
    decomposed = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def tokens(text: str) -> list[str]:
    """The words in lower case, accents kept: "él" and "el" are different words."""
    return _WORD.findall(unicodedata.normalize("NFC", text.casefold().replace("’", "'")))


def folded_tokens(text: str) -> list[str]:
    return _WORD.findall(fold(text))
