"""Things said to the interviewer that are no answer: requests, and listening noises."""

import re
from functools import cache
from typing import Literal

from vivavoz.core.locale import Language
from vivavoz.core.text import folded_tokens
from vivavoz.languages.pack import pack
from vivavoz.pipeline.fillers import is_hesitation

Request = Literal["repeat", "wait", "skip"]

_MAX_REQUEST_WORDS = 14


def real_words(text: str, language: Language) -> list[str]:
    spoken = (word for word in text.split() if not is_hesitation(word, language))
    return folded_tokens(" ".join(spoken))


def request_in(text: str, language: Language) -> Request | None:
    """What is asked for, if that is all that was said."""
    words = real_words(text, language)
    if len(words) > _MAX_REQUEST_WORDS:
        return None
    said = " ".join(words) + " "
    return next((name for name, form in _requests(language).items() if form.fullmatch(said)), None)


def is_only_listening(text: str, language: Language) -> bool:
    said = "".join(f"{word} " for word in real_words(text, language))
    return bool(re.fullmatch(f"(({pack(language).patterns.listening.pattern}) ){{0,4}}", said))


@cache
def _requests(language: Language) -> dict[Request, re.Pattern[str]]:
    patterns = pack(language).patterns
    courtesy = f"(({patterns.courtesy.pattern}) )*"
    asking: dict[Request, re.Pattern[str]] = {
        "repeat": patterns.asks_to_repeat,
        "wait": patterns.asks_to_wait,
        "skip": patterns.asks_to_skip,
    }
    return {
        request: re.compile(f"{courtesy}(({words.pattern}) {courtesy})+")
        for request, words in asking.items()
    }
