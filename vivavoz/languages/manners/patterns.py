"""Matching whole phrases, whatever their accents, case and punctuation."""

import re

from vivavoz.core.text import fold


def any_of(words: str) -> str:
    """A pattern for any of these comma-separated patterns."""
    return "(?:" + "|".join(word.strip() for word in words.split(",")) + ")"


def phrases(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{'|'.join(patterns)})(?!\S)")


# Patterns match the text that plain gives: no accents, one space between words, "¿" where a
# question may start and "." at any other punctuation.
_ASIDES = re.compile(
    r"\b(?:tú|vos|ya|acaso|actualmente|todavía|aún|realmente|personalmente|exactamente|muy|"
    r"alguna vez|currently|ever|really|exactly|already|still|personally|actually|originally|"
    r"very|by any chance|happen to)\b",
    re.IGNORECASE,
)
_CONTRACTIONS = {"you're": "you are", "you've": "you have", "what's": "what is"}


def plain(line: str) -> str:
    text = fold(_ASIDES.sub("", line))
    text = re.sub(r",(?=[^,.¿]*\?)", "¿", text)  # typed Spanish often drops the opening mark
    pieces = re.findall(r"\w+(?:['-]\w+)*(?:(?<=s)')?|[¿.,;:?!]", f"¿{text}.")
    return " ".join("." if p in ".,;:?!" else _CONTRACTIONS.get(p, p) for p in pieces)
