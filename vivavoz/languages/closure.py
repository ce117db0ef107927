"""When an answer has plainly outrun its closure rule. In doubt, it has not."""

import re

from vivavoz.core.locale import Language
from vivavoz.core.moves import ClosureRule
from vivavoz.core.text import folded_tokens
from vivavoz.languages.clauses import clause
from vivavoz.languages.pack import in_any_language, pack
from vivavoz.languages.vocabulary import content_words, is_dangling

SENTENCES: dict[ClosureRule, int] = {"1_frase": 1, "2_frases": 2, "binario": 1}
RUN_ON_WORDS = 40  # for each sentence allowed
SEVERAL_WORDS = 4
VERDICT_WORDS = 5  # "Yo diría que sí." is still only the yes
VERDICT_WITHIN = 12

_STOP = re.compile(r"(?<![.…])[.!?][\"'»”)]?$")
_SHORTENED = re.compile(rf"(?i)({in_any_language('abbreviation')}|\w(\.\w)*)\.")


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
        goes_on = pack(language).patterns.goes_on.match(_plain(words[count : count + 2]))
        may_end = stops and not goes_on and not is_dangling(word, language)
        if may_end and _is_whole(words[ends[-1] if ends else 0 : count], language):
            ends.append(count)
    return ends


def _is_whole(words: list[str], language: Language) -> bool:
    """“Hago rollback.” is a sentence. “Buena pregunta.” and “Sí.” only open an answer."""
    return len(words) > 2 or len(content_words(clause(" ".join(words), language))) > 1


def _dodges(words: list[str], language: Language) -> bool:
    opening = _plain(words[:VERDICT_WITHIN])
    patterns = pack(language).patterns
    verdict, hedge = patterns.yes_or_no.search(opening), patterns.hedge.search(opening)
    if hedge and not (verdict and verdict.start() < hedge.start()):
        return True
    return not verdict and len(words) >= VERDICT_WITHIN


def _plain(words: list[str]) -> str:
    return " ".join(folded_tokens(" ".join(words)))
