"""Languages and locales by their codes. `languages` knows which there are."""

Language = str  # "es"
Locale = str  # "es-PE", or the bare code of a language with no dialects


def language_of(locale: Locale) -> Language:
    return locale.partition("-")[0]
