"""Words that cannot end a sentence."""

from vivavoz.core.locale import Language
from vivavoz.core.text import tokens

# Accents matter: "él", "sí", "qué" and "tú" can end one.
# English strands prepositions ("the team I worked with"), so most of those are left out.
_WORDS: dict[Language, str] = {
    "es": """
        y e o u ni pero sino aunque porque que cuando donde como mientras si entonces a al
        ante con contra de del desde durante en entre hacia hasta mediante para por según sin
        sobre tras el la los las lo un unos unas mi mis tu tus su sus nuestros nuestras cada cuyo
        cuya muy tan me te se le les nos he hemos había habíamos sea
    """,
    "en": """
        and or but nor because although unless whereas whether if when while which whose than the
        a an my our your their its every very into onto during between among towards i'm i've i'd
        we're we've they're it's
    """,
}
_DANGLING = {language: frozenset(words.split()) for language, words in _WORDS.items()}


def is_dangling(word: str, language: Language) -> bool:
    return "".join(tokens(word)[-1:]) in _DANGLING[language]
