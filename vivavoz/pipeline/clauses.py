"""Cuts a line where a speaker would breathe, so that its start plays while the rest is made."""

import re

from vivavoz.languages.pack import in_any_language

MIN_WORDS = 3  # a shorter clause sounds clipped, and is over before the next is ready
LONG_WORDS = 7
_PHRASE_START = re.compile(in_any_language("phrase_start"))  # a breath before it sounds natural


def clauses(text: str, quick_start: bool = False) -> list[str]:
    """With `quick_start` a long first clause is cut as well: for a line that nobody prepared."""
    parts: list[str] = []
    for part in re.split(r"(?<=[,;:.?!…])\s+", text.strip()):
        if (parts and len(parts[-1].split()) < MIN_WORDS) or (
            parts and len(part.split()) < MIN_WORDS and parts[-1].endswith(",")
        ):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    words = parts[0].split()
    if quick_start and len(words) > LONG_WORDS:
        for at in range(MIN_WORDS, len(words) - MIN_WORDS + 1):
            if _PHRASE_START.fullmatch(words[at]):
                return [" ".join(words[:at]).rstrip(",") + ",", " ".join(words[at:]), *parts[1:]]
    return parts
