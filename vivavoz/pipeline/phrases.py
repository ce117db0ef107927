"""Things said to the interviewer that are no answer: requests, and listening noises."""

import re
from typing import Literal

from vivavoz.core.locale import Language
from vivavoz.core.text import folded_tokens
from vivavoz.pipeline.fillers import is_hesitation

Request = Literal["repeat", "wait", "skip"]

# Patterns are over words in lower case with no accents, so tú and vos forms often coincide.
_COURTESY: dict[Language, str] = {
    "es": r"por favor|porfa|perdon[ae]?|disculp[ae]|disculp[ae]me|lo siento|gracias|oye|che|ay"
    r"|bueno|ya|mejor|a ver|este|no (te |le )?(escuche|entendi|oi)( bien)?",
    "en": r"please|sorry|i'm sorry|excuse me|thanks|thank you|okay|ok|oh|well|so|just|actually"
    r"|i didn't (hear|catch|get|understand)( that| you| it)?",
}
_CAN = r"((me )?(la |lo )?(puede|puedes|podes|podria|podrias|podemos|podriamos) )?"
_MOMENT = r"un (momento|momentito|segundo|segundito|minuto|minutito|rato|ratito|toque)"
_CAN_YOU = r"((can|could|would) (you|we|i) (please )?(mind )?|let's )?"
_A_MOMENT = r"(a|one) (moment|second|sec|minute)"
_REQUESTS: dict[Language, dict[Request, str]] = {
    "es": {
        "repeat": rf"{_CAN}(me )?(la |lo )?(volver a )?(repetir|repit[ea]s?|repetis?)(me)?(l[ao])?"
        r"( (la pregunta|eso))?( (otra vez|de nuevo))?"
        r"|otra vez|de nuevo|como (dices|decis|dice|dijiste|dijo)|cual (era|fue) la pregunta",
        "wait": rf"{_CAN}(me )?((dame|deme|darme|dar|das?|esper(a|e|ar)(me)?|necesito) )?{_MOMENT}"
        rf"( para pensar(lo)?)?|(dej[ae]me|me dejas?) pensar(lo)?( {_MOMENT}| un poco)?"
        r"|esper[ae](me)?|estoy pensando",
        "skip": rf"{_CAN}((pasar|pasemos|vamos|ir|pas[ae]) a )?(la )?"
        r"((siguiente|proxima)( pregunta)?|otra pregunta|pregunta siguiente)"
        rf"|paso|prefiero pasar|{_CAN}(saltar|saltemos|salt[ae]|saltear) esta( pregunta)?",
    },
    "en": {
        "repeat": rf"{_CAN_YOU}(repeat(ing)?( (that|it|the question|that question))?( again)?"
        r"|(say|ask|hear) (that|it|the question) (again|one more time))"
        r"|come again|pardon( me)?|one more time|what was (the question|that)( again)?",
        "wait": rf"{_CAN_YOU}((give me|have|take|i need|wait|hold on|hang on) )?{_A_MOMENT}"
        rf"( to think( about (it|that))?)?|let me think( about (it|that))?( (for )?{_A_MOMENT})?"
        r"|hold on|hang on|wait|i'm thinking",
        "skip": rf"{_CAN_YOU}(((move on|move|go|skip) to )?(the )?next( question| one)?"
        r"|skip( (it|this|that|the)( one| question)?)?|move on)|(i'll |i )?pass",
    },
}
_LISTENING: dict[Language, str] = {
    "es": r"si|ya|aja|aha|ujum|uhum|mhm+|mjm|claro|ok|okay|okey|vale|dale|bien|bueno|entiendo|ja+",
    "en": r"yes|yeah|yep|mhm+|uh huh|huh|aha|ok|okay|right|sure|i see|got it|alright|oh|ha+",
}


def _whole(pattern: str, language: Language) -> re.Pattern[str]:
    courtesy = f"(({_COURTESY[language]}) )*"
    return re.compile(f"{courtesy}(({pattern}) {courtesy})+")


_PATTERNS = {
    language: {request: _whole(pattern, language) for request, pattern in requests.items()}
    for language, requests in _REQUESTS.items()
}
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
    return next((name for name, form in _PATTERNS[language].items() if form.fullmatch(said)), None)


def is_only_listening(text: str, language: Language) -> bool:
    said = "".join(f"{word} " for word in real_words(text, language))
    return bool(re.fullmatch(f"(({_LISTENING[language]}) ){{0,4}}", said))
