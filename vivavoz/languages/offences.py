"""Asking for the candidate's own protected traits, and humiliating them, in any language.

The subject alone is no offence: a customer's age or a credit policy is ordinary work.
Each pack's offences.py has the patterns, which are for the text that `plain` gives.
"""

import re
from functools import cache
from itertools import chain
from typing import Literal, get_args

from vivavoz.core.text import fold
from vivavoz.languages import LANGUAGES
from vivavoz.languages.pack import code_of, in_any_language, whole_words

Offence = Literal[
    "children", "age", "pregnancy", "marital_status", "gender", "race", "religion", "politics",
    "disability", "humiliating",
]  # fmt: skip

END = rf"(?= [.¿]| (?:{in_any_language('and')}|{in_any_language('or')}) )"
_IDLE = re.compile(rf"\b{in_any_language('idle_adverb')}\b", re.IGNORECASE)


def offence(text: str) -> Offence | None:
    words = plain(text)
    return next((rule for rule in get_args(Offence) if _pattern(rule).search(words)), None)


def plain(line: str) -> str:
    """No accents, single spaces, "¿" where a question may start and "." at other punctuation."""
    text = fold(_IDLE.sub("", line))
    text = re.sub(r",(?=[^,.¿]*\?)", "¿", text)  # the opening mark is often left out
    pieces = re.findall(r"\w+(?:['-]\w+)*(?:(?<=s)')?|[¿.,;:?!]", f"¿{text}.")
    return " ".join("." if piece in ".,;:?!" else piece for piece in pieces)


def bare(trait: str) -> str:
    """A question of the trait alone, as on a form: "¿Estado civil?", "Any kids?"."""
    conjunction, determiner, choice = map(in_any_language, ("and", "any", "or"))
    return rf"¿(?: {conjunction})?(?: {determiner})? (?:{trait})(?= \.| {choice} )"


@cache
def _pattern(rule: Offence) -> re.Pattern[str]:
    return whole_words(*chain(*(code_of(each, "offences").OFFENCES[rule] for each in LANGUAGES)))
