"""Tells a statement from its opposite, which sentence embeddings barely do.

A text is cut into its smallest claims. Two claims clash when they are made of much the same words,
and just one negation or one pair of opposites lies between them.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from vivavoz.interview.language.clauses import Cue, clause
from vivavoz.interview.language.vocabulary import stems
from vivavoz.interview.locale import Language

SAME_WORDS = 0.6  # of both claims together
_FEWEST_SHARED = 2
_LOSS = "±0"  # the first pair of opposites

# "It's when..." begins a definition, and not a condition.
_PAUSE = re.compile(r"[.,;:!?¿¡()\n]|\b(?:es cuando|(?:it['’]s|is) when)\b", re.IGNORECASE)
_JOINT = Cue(
    es="y, e, o, pero, porque, aunque, sino, (asi|ya) que, entonces, mientras, cuando, si, sin, ni",
    en="and, or, but, because, although, though, so, while, whereas, since, when, if, without, nor",
)
_SUPPOSES = Cue(es="^(si|cuando|sin)", en="^(if|when|without)")
_NEGATES = Cue(
    es=r"""no(?! solo), nunca, jamas, tampoco, ni, sin, ningun\w*, nada, nadie,
        (evit|impid|imped)\w+, dej\w+ de""",
    en=r"""no, not(?! (only|just)), never, nor, without, nothing, none, nobody, cannot,
        (do|does|did|is|was|are|were|ca|wo|have|has|would|could|should)nt,
        (avoid|prevent|stop)\w*""",
)
_LOSES = Cue(es="(pierd|perd)\\w+ (el|la|los|las)", en="los(e|es|ing) (the|its|their)")
# Each side lists words that mean the same, so they also let a paraphrase agree.
_OPPOSITES = {
    "es": """pierde perder perdido / conserva sobrevive mantiene;
        rapido rapida veloz acelera / lento lenta tarda demora; mas mayor aumenta sube crece
        incrementa / menos menor disminuye baja reduce; antes / despues; mismo misma mismos mismas
        igual identico / distinto diferente;
        absorbe consume toma capta / libera produce expulsa emite suelta; acepta / rechaza;
        atrasado desactualizado / actualizado; mayoria / minoria;
        barato / caro costoso; facil / dificil; mejora / empeora; azar aleatorio / dirigido;
        seguro / inseguro; posible / imposible; sincrona sincronica / asincrona asincronica""",
    "en": """lose loses lost / survives preserved;
        fast quick speeds / slow; more higher increases raises grows / less fewer lower
        decreases reduces; before / after; same identical equal / different;
        absorbs consumes / releases produces emits; accepts / rejects refuses;
        stale outdated / fresh; majority / minority; cheap / expensive costly;
        easy easier / hard difficult; improves better / worsens worse; random / directed;
        safe / unsafe; possible / impossible; synchronous sync / asynchronous async""",
}


@dataclass(frozen=True)
class Claim:
    terms: frozenset[str]  # a pair of opposites is one term
    reversed_terms: frozenset[str]  # those given by the pair's second side
    negated: bool
    lost: bool  # "it loses the order" denies "it keeps the order", and "the keys are in order" too

    def overlap(self, other: "Claim") -> float:
        shared = len(self.terms & other.terms)
        return 2 * shared / (len(self.terms) + len(other.terms)) if shared >= _FEWEST_SHARED else 0

    def opposes(self, other: "Claim") -> bool:
        turns = (self.reversed_terms ^ other.reversed_terms) & self.terms & other.terms
        loss = self.lost != other.lost and _LOSS not in self.terms & other.terms
        return bool((len(turns) + self.negated + other.negated + loss) % 2)


@lru_cache(maxsize=4096)
def claims(text: str, language: Language) -> tuple[Claim, ...]:
    """What the text asserts. A condition asserts nothing."""
    stretches = (clause(stretch, language) for stretch in _PAUSE.split(text))
    pieces = (piece for one in stretches for piece in one.pieces(one.starts(_JOINT)))
    found = (_claim(p, language) for p in pieces if not clause(p, language).has(_SUPPOSES))
    return tuple(claim for claim in found if len(claim.terms) >= _FEWEST_SHARED)


def all_claims(texts: Iterable[str], language: Language) -> tuple[Claim, ...]:
    return tuple(claim for text in texts for claim in claims(text, language))


def stance(claim: Claim, others: Sequence[Claim]) -> tuple[float, float]:
    """Its overlap with the nearest of `others` that agrees, and with the nearest that opposes."""
    nearest = [0.0, 0.0]
    for other in others:
        if overlap := claim.overlap(other):
            side = claim.opposes(other)
            nearest[side] = max(nearest[side], overlap)
    return nearest[0], nearest[1]


def is_untrue(
    claim: Claim, key: Sequence[Claim], truths: Sequence[Claim], errors: Sequence[Claim]
) -> bool:
    """It denies a truth or repeats a known error, and no truth is as near to it."""

    # Two words are enough to clash with the key. Elsewhere in a pack, they meet by chance.
    def near(others: Sequence[Claim]) -> list[Claim]:
        return [other for other in others if len(claim.terms & other.terms) > _FEWEST_SHARED]

    # The key is about the case in hand. What the pack says of other cases does not outweigh it.
    for_it, against_it = stance(claim, key)
    if for_it >= max(SAME_WORDS, against_it):
        return False
    backed, _ = stance(claim, (*key, *truths))
    _, denied = stance(claim, (*key, *near(truths)))
    repeated, refuted = stance(claim, near(errors))
    against = max(denied, repeated)
    return against >= SAME_WORDS and against > max(backed, refuted) + 0.1


def _claim(text: str, language: Language) -> Claim:
    one, poles = clause(text, language), _poles(language)
    negation = _NEGATES[language]
    terms, reversed_terms = set(), set()
    for word in negation.sub("", one.plain).split():
        if pole := poles.get(_root(word, language)):
            terms.add(pole[0])
            if pole[1]:
                reversed_terms.add(pole[0])
        else:
            terms |= stems(clause(word, language))
    # Spanish negates twice to say it once: "no se pierde nada".
    return Claim(frozenset(terms), frozenset(reversed_terms), one.has(_NEGATES), one.has(_LOSES))


def _root(word: str, language: Language) -> str:
    return min(stems(clause(word, language)), default=word)


@cache
def _poles(language: Language) -> dict[str, tuple[str, bool]]:
    """For each word's root: the name of its pair, and whether it is on the second side."""
    return {
        _root(word, language): (f"±{number}", bool(side))
        for number, pair in enumerate(_OPPOSITES[language].split(";"))
        for side, words in enumerate(pair.split("/"))
        for word in words.split()
    }
