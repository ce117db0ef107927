"""The locales that an interview can run in."""

from typing import Literal

Language = Literal["es", "en"]
Locale = Literal["es-PE", "es-AR", "en"]


def language_of(locale: Locale) -> Language:
    return "en" if locale == "en" else "es"
