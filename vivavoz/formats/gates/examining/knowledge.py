"""A concept's own wording, as a background for reading answers."""

import re
from itertools import chain

from rapidfuzz import fuzz, process

from vivavoz.core.locale import Language
from vivavoz.core.text import fold
from vivavoz.core.word_caches import word_cache
from vivavoz.formats.gates.rules.pack import Concept, Flaw, Mistake
from vivavoz.languages.clauses import Clause, clause, split
from vivavoz.languages.pack import about, in_any_language
from vivavoz.languages.vocabulary import all_stems, content_words, stems

_LONG_WORD = re.compile(r"[^\W\d_]{5,}")
_WORD_FOR_WORD = 85  # of 100, which leaves room for a misheard word
_A_PHRASE = 6  # words; fewer can be the same by chance
_SOUNDS_ALIKE = 86  # of 100: one letter in seven
_LONG_TERM = 10  # letters; a shorter word, with one more or one fewer, is often another word
_ARTICLE = re.compile(in_any_language("article"))
_SPLIT_PREFIX = re.compile(in_any_language("split_prefix"), re.IGNORECASE)


class Knowledge:
    def __init__(self, concept: Concept, language: Language) -> None:
        self.language = language
        self.name = stems(clause(concept.name, language))
        true = [concept.definition, *answer_keys(concept), *(s.text for s in concept.statements)]
        self._texts = {text: clause(text, language) for text in true}
        self._name = content_words(clause(concept.name, language))
        notes = (concept.definition, *concept.key_points)
        self._notes = {self._gist(one) for text in notes for one in split(text, language)}
        self.terms = all_stems(self._texts.values())
        words = (word for text in true for word in _LONG_WORD.findall(text.lower()))
        self._by_sound = {self._sound(word): word for word in words}

    def is_recited(self, said: Clause, but_for: tuple[str, ...] = ()) -> bool:
        """Whether it is one of the concept's texts by heart. Those `but_for` were asked for."""
        texts = (one.plain for text, one in self._texts.items() if text not in but_for)
        return len(said.words) >= _A_PHRASE and any(
            fuzz.partial_ratio(said.plain, text, score_cutoff=_WORD_FOR_WORD)
            for text in texts
            if len(text) >= 0.7 * len(said.plain)
        )

    def is_in_the_notes(self, said: Clause) -> bool:
        """Word for word, with or without articles and the concept's name."""
        gist = self._gist(said)
        return bool(gist) and gist in self._notes

    def _gist(self, said: Clause) -> tuple[str, ...]:
        return tuple(w for w in said.words if w not in self._name and not _ARTICLE.fullmatch(w))

    def respell(self, text: str) -> str:
        """With the concept's own terms in place of words that are misheard or mistyped for them."""
        joined = _SPLIT_PREFIX.sub(lambda prefix: prefix[0].strip().lower(), text)
        return _LONG_WORD.sub(lambda word: self._term(word[0]), joined)

    def _term(self, word: str) -> str:
        parsed = clause(word, self.language)
        if not content_words(parsed) or stems(parsed) <= self.terms:
            return word
        sound, sounds = self._sound(word), self._by_sound.keys()
        near = process.extractOne(sound, sounds, scorer=fuzz.ratio, score_cutoff=_SOUNDS_ALIKE)
        # "Inconsistent" is near "consistent", and was not misheard for it.
        if not near or near[0][0] != sound[0]:
            return word
        is_same = len(sound) == len(near[0]) or len(sound) >= _LONG_TERM
        return self._by_sound[near[0]] if is_same else word

    def _sound(self, word: str) -> str:
        sound = fold(word)
        for spelling, said in about(self.language).same_sound:
            sound = re.sub(spelling, said, sound)
        return sound


knowledge_of = word_cache(64)(Knowledge)


def _mistakes(concept: Concept) -> list[Mistake | Flaw]:
    flaws = (one.flaw for one in concept.statements if one.flaw)
    return [*concept.false_claims, *concept.misconceptions, *concept.summary_errors, *flaws]


def answer_keys(concept: Concept) -> list[str]:
    """Every text of the concept that a student must never be given."""
    prompts = [
        *concept.openings,
        *chain(*vars(concept.follow_ups).values()),
        *concept.hard_questions,
        *concept.example_requests,
        *(challenge for tradeoff in concept.tradeoffs for challenge in tradeoff.challenges),
    ]
    keys = [
        *concept.key_points,
        *(one.key for one in (*prompts, *concept.tradeoffs, *concept.links)),
        *(one.correction for one in (*_mistakes(concept), *concept.analogies)),
        *(text for one in concept.scenarios for text in (one.root_cause, one.diagnosis)),
    ]
    return [key for key in keys if key]
