"""When an answer has plainly outrun its closure rule. In doubt, it has not."""

import re

from vivavoz.core.locale import Language
from vivavoz.core.moves import ClosureRule
from vivavoz.core.text import folded_tokens
from vivavoz.languages.clauses import clause
from vivavoz.languages.unfinished import is_dangling
from vivavoz.languages.vocabulary import content_words

SENTENCES: dict[ClosureRule, int] = {"1_frase": 1, "2_frases": 2, "binario": 1}
RUN_ON_WORDS = 40  # for each sentence allowed
SEVERAL_WORDS = 4
VERDICT_WORDS = 5  # "Yo diría que sí." is still only the yes
VERDICT_WITHIN = 12

_STOP = re.compile(r"(?<![.…])[.!?][\"'»”)]?$")
_SHORTENED = re.compile(r"(?i)(sra?|dra?|ing|lic|mrs?|ms|vs|etc|aprox|ej|inc|\w(\.\w)*)\.")
# After one of these a full stop was only a pause: the same sentence goes on.
_GOES_ON: dict[Language, re.Pattern[str]] = {
    "es": re.compile(
        r"(y|e|o|ni|pero|sino|aunque|porque|ya que|que|lo que|lo cual|donde|de|del|para|con|sin)\b"
    ),
    "en": re.compile(
        r"(and|or|but|because|since|although|which|who|where|so that|of|to|with|without|than)\b"
    ),
}
_YES_OR_NO: dict[Language, re.Pattern[str]] = {
    "es": re.compile(
        r"\b(si|no|claro|nunca|jamas|siempre|por supuesto|para nada|en absoluto|correcto"
        r"|definitivamente|totalmente|efectivamente|afirmativo|negativo)\b"
    ),
    "en": re.compile(
        r"\b(yes|yeah|yep|no|nope|not|never|always|sure|of course|absolutely|definitely|correct"
        r"|certainly|i (would|do|did|have|am|was|can|will))\b|n't\b"
    ),
}
_HEDGE: dict[Language, re.Pattern[str]] = {
    "es": re.compile(r"\b(depende|dependeria|tal vez|quizas?|a veces|mas o menos)\b"),
    "en": re.compile(r"\b(depends?|maybe|perhaps|sometimes|sort of)\b"),
}


def allowed(text: str, rule: ClosureRule, language: Language) -> str:
    """The part before the rule is plainly broken: all of `text` if it is not."""
    found = list(re.finditer(r"\S+", text))
    words = [each[0] for each in found]
    kept = _words_allowed(words, rule, language)
    return text if kept >= len(words) else text[: found[kept].start()].rstrip()


def _words_allowed(words: list[str], rule: ClosureRule, language: Language) -> int:
    ends = _sentence_ends(words, language)
    if rule == "binario":
        if _dodges(words, language):
            return 0
        ends = [end for end in ends if end > VERDICT_WORDS or end != ends[0]]
    most = SENTENCES[rule]
    if len(ends) >= most and len(words) - ends[most - 1] >= SEVERAL_WORDS:
        return min(ends[most - 1], most * RUN_ON_WORDS)
    return most * RUN_ON_WORDS


def _sentence_ends(words: list[str], language: Language) -> list[int]:
    """How many words have been said at the end of each sentence."""
    ends: list[int] = []
    for count, word in enumerate(words[: 3 * RUN_ON_WORDS], start=1):
        stops = _STOP.search(word) and not _SHORTENED.fullmatch(word)
        goes_on = _GOES_ON[language].match(_plain(words[count : count + 2]))
        may_end = stops and not goes_on and not is_dangling(word, language)
        if may_end and _is_whole(words[ends[-1] if ends else 0 : count], language):
            ends.append(count)
    return ends


def _is_whole(words: list[str], language: Language) -> bool:
    """“Hago rollback.” is a sentence. “Buena pregunta.” and “Sí.” only open an answer."""
    return len(words) > 2 or len(content_words(clause(" ".join(words), language))) > 1


def _dodges(words: list[str], language: Language) -> bool:
    opening = _plain(words[:VERDICT_WITHIN])
    verdict, hedge = _YES_OR_NO[language].search(opening), _HEDGE[language].search(opening)
    if hedge and not (verdict and verdict.start() < hedge.start()):
        return True
    return not verdict and len(words) >= VERDICT_WITHIN


def _plain(words: list[str]) -> str:
    return " ".join(folded_tokens(" ".join(words)))
