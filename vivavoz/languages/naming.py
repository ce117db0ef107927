"""Puts a teacher's heading in the middle of a sentence."""

import re

from vivavoz.core.locale import Language
from vivavoz.languages.pack import about, in_any_language

# "La Pampa" and "The Hague" keep their capital, and so does any name in capitals throughout.
_ARTICLE = re.compile(rf"(?i:{in_any_language('article')}) (?=[^\W\d])")


def naming(line: str, concept: str, language: Language) -> str:
    """`line` with its "{concept}" filled in: "de {concept}" and "El motor" give "del motor"."""
    article = _ARTICLE.match(concept)
    if not (article and concept[article.end()].islower()) or line.startswith("{concept}"):
        return line.format(concept=concept)
    small, rest = article[0].lower(), concept[article.end() :]
    line = line.replace("{concept}", small + "{concept}")
    for apart, joined in about(language).contractions.items():
        line = re.sub(rf"\b{apart}(?= {{concept}})", joined, line)
    return line.format(concept=rest)
