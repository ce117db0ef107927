"""All that is known of each language, in a folder named by its code. See docs/extending.md."""

LANGUAGES = ("es", "en")
