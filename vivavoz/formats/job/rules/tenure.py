"""How long a posting wants a thing done for, and whether an answer says as much."""

import re
from dataclasses import dataclass

from vivavoz.core.locale import Locale, language_of
from vivavoz.languages.clauses import clause
from vivavoz.languages.pack import lines


@dataclass(frozen=True)
class _Durations:
    numbers: tuple[str, ...]
    years: str
    months: str
    a_date: str  # "two years ago" says when, and not for how long


def is_long_enough(requirement: str, said: str, locale: Locale) -> bool:
    """True too where the requirement names no length of time."""
    wanted = min(months_in(requirement, locale), default=0)
    return not wanted or max(months_in(said, locale), default=0) >= wanted


def months_in(text: str, locale: Locale) -> list[float]:
    """Each length of time that it names. Of "3 to 5 years", both ends."""
    words = lines(locale, "durations", _Durations)
    plain = re.sub(words.a_date, "", clause(text, language_of(locale)).plain)
    for value, number in enumerate(words.numbers, 1):
        plain = re.sub(rf"\b(?:{number})\b", str(value), plain)
    amount = r"(\d+(?:[.,]\d)?)"
    return [
        months * float(number.replace(",", "."))
        for unit, months in ((words.years, 12), (words.months, 1))
        for ends in re.findall(rf"\b(?:{amount} (?:\w+ )?)?{amount} (?:{unit})\b", plain)
        for number in filter(None, ends)
    ]
