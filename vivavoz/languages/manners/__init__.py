"""What an interviewer may not say. Lines that a model writes are checked here; answers never."""

import re
from typing import Literal

from vivavoz.core.locale import Locale
from vivavoz.core.text import folded_tokens, tokens
from vivavoz.languages.manners.offences import Offence, offence
from vivavoz.languages.manners.patterns import any_of, phrases, plain

Rule = Offence | Literal[
    "empty", "too_long", "unspeakable", "several_questions", "wrong_language", "wrong_dialect"
]  # fmt: skip

MAX_WORDS = 90  # room for a case with its figures


def breach(line: str, locale: Locale) -> Rule | None:
    """The rule that an interviewer's line breaks, if any."""
    words = tokens(line)
    if rule := offence(line):
        return rule
    if not words:
        return "empty"
    if len(words) > MAX_WORDS:
        return "too_long"
    if _UNSPEAKABLE.search(line.strip()) or _LINK.search(line):
        return "unspeakable"
    own = _QUOTED.sub(" ", line)
    if len(re.findall(r"\?+", own)) > 1:
        return "several_questions"
    return _wrong_language(own, locale) or _wrong_dialect(own, locale)


def feedback_breach(text: str, locale: Locale) -> Rule | None:
    """The same for feedback, which is read, may run longer, and quotes the candidate freely."""
    own = _QUOTED.sub(" ", text)
    if _LINK.search(own):
        return "unspeakable"
    return offence(own) or _wrong_language(own, locale)


def asks_something(line: str) -> bool:
    """False for a remark or an apology, which would leave the candidate with nothing to answer."""
    return "?" in line or bool(_REQUEST.search(plain(line)))


_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|«[^»]*»')
_LINK = re.compile(r"https?://|www\.", re.IGNORECASE)
_UNSPEAKABLE = re.compile(
    r"[\x00-\x1f*`~|\\<>{}\[\]\u2190-\u21ff\u2600-\u27bf\U0001f000-\U0001faff]"
    r"|&\w+;|(?<!\w)_|^(?:#|[-•] |\d+[.)] )"
    r"|^(?:entrevistadora?|interviewer|pregunta|repregunta|question|follow-up):",
    re.IGNORECASE,
)
_REQUEST = phrases(
    r"(?:cuent|cont|habl|explic|expliqu|describ|coment|present|muestr|mostr|dec|dig|resum|"
    r"convenc|vend|llev)[aei](?:me|nos|te|le)(?:l[oa])?|d[aei]me",
    r"(?:[¿.]|y|ahora|luego|and|now|then|please) (?:(?:describ|explic|escrib|disen|estim|calcul|"
    r"compar|implement|defin|resum|detall)[aei]|propon|tell|talk|walk|take|give|explain|share|"
    r"write|design|estimate|calculate|implement|name|show|introduce|outline|sell|pitch)",
    r"(?:gustaria|quisiera|quiero) (?:saber|escuchar|entender)|(?:like|love) to (?:hear|know)",
)

_SPANISH = any_of(
    "que, como, cual, cuando, de, del, el, la, los, las, en, una?, por, para, con, tus?, te, y, "
    "es, fue, se, lo, mas, eso, ese, esa"
)
_ENGLISH = any_of(
    "what, how, which, why, when, the, of, to, in, and, you, your, did, do, was, is, that, for, "
    "with, would, about, it"
)


def _wrong_language(text: str, locale: Locale) -> Rule | None:
    words = folded_tokens(text)
    own, other = (_ENGLISH, _SPANISH) if locale == "en" else (_SPANISH, _ENGLISH)
    at_home, abroad = (sum(bool(re.fullmatch(p, word)) for word in words) for p in (own, other))
    other_script = sum(not word.isascii() for word in words) > len(words) / 2
    return "wrong_language" if abroad > max(at_home, 1) or other_script else None


# Accents matter here: "sabes" is tú and "sabés" is vos.
_SPAIN_OR_FORMAL = (
    r"usted|vosotr[oa]s|vuestr[oa]s?|\w+[áé]is|guay|mola|curro|(?:cuénte|díga|háble|explíque)me"
    r"|(?:^|(?<=[¿¡])|(?<=[,.?!] ))(?:vale|tí[oa])(?=[,.?!]|$)"
)
_VOS = (
    r"vos|sos|(?:ten|pod|quer|sab|hac|cre|deb|entend|conoc|resolv|eleg|dec|sent|prefer|med)[éí]s"
    r"|(?:pens|record|acord|manej|trabaj|us|busc|esper|consider|prioriz|explic|evalu)ás"
    r"|(?:conta|deci|habla|explica|describi|mostra)me|contá|imaginá|pensá|explicá|suponé"
)
_TU = (
    r"tú|ti|contigo|eres|tienes|puedes|quieres|sabes|haces|crees|debes|entiendes|conoces|dices"
    r"|resuelves|eliges|sientes|prefieres|mides|piensas|recuerdas|manejas|trabajas"
    r"|(?:cuénta|di|hábla|explíca|descríbe|muéstra)me"
)
_FOREIGN = {
    "es-PE": re.compile(rf"\b(?:{_SPAIN_OR_FORMAL}|{_VOS})\b"),
    "es-AR": re.compile(rf"\b(?:{_SPAIN_OR_FORMAL}|{_TU})\b"),
}


def _wrong_dialect(text: str, locale: Locale) -> Rule | None:
    spoken = re.sub(r"\b(?:TI|SOS)\b", "", text).lower()
    return "wrong_dialect" if locale != "en" and _FOREIGN[locale].search(spoken) else None
