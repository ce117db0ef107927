"""Everything that the examiner notices in one topic. Ratings, gaps and feedback all start here."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vivavoz.examiner.builtin.matching import Match, best_match
from vivavoz.examiner.builtin.sifting import Junk, Sifted, is_list, sift
from vivavoz.examiner.builtin.topicality import Topicality, topicality
from vivavoz.examiner.embedder import Embedder
from vivavoz.interview import star
from vivavoz.interview.assessment import StarPart, Topic
from vivavoz.interview.clauses import Clause, Cue, clause
from vivavoz.interview.evidence import FIRST_PERSON, LESSON, VAGUE, VAGUE_AMOUNT, has_figure
from vivavoz.interview.questions import Question
from vivavoz.interview.verbs import own_deeds
from vivavoz.interview.vocabulary import all_stems, details, stems

WORDS_PER_SECOND = 2.3  # an unhurried 140 a minute, to time a typed answer
_WORKING_LIFE = 0.35  # on the work axis, where real stories lie above and other subjects below
_CLAUSES_FOR_TOPIC = 6  # of each end of the answer: enough to know its subject
_CLAUSES_FOR_KEY_POINTS = 80  # more than five minutes hold
_MISSED, _MADE = 0.16, 0.38  # match strengths between which a key point is partly made
_STATEMENT = re.compile(
    r"\w\(.*\)|\w\]? *[-+:]?= *\S|(?i:\b(?:return|select|from|join|group by) \S)"
)


@dataclass(frozen=True)
class Observation:
    topic: Topic
    sifted: Sifted
    topicality: Topicality | None  # None when nothing was kept
    matches: tuple[Match, ...]  # one for each key point

    @property
    def question(self) -> Question:
        return self.topic.question

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return self.sifted.kept

    @cached_property
    def substance(self) -> int:
        """How many different content words the answer adds to the question's."""
        asked = stems(clause(self.question.text, self.question.language))
        return len(all_stems(self.clauses) - asked)

    @cached_property
    def detail_count(self) -> int:
        asked = stems(clause(self.question.text, self.question.language))
        return len(frozenset().union(*map(details, self.clauses)) - asked)

    @cached_property
    def parts(self) -> list[StarPart | None]:
        return star.label(self.clauses)

    @cached_property
    def deeds(self) -> list[Clause]:
        return [c for c in self.clauses if own_deeds(c)]

    @property
    def deed_count(self) -> int:
        return sum(len(own_deeds(c)) for c in self.deeds if c not in self.vague)

    @cached_property
    def figures(self) -> list[Clause]:
        return [c for c in self.clauses if has_figure(c)]

    @cached_property
    def vague(self) -> list[Clause]:
        """A stock phrase does no harm to a clause that has details too."""
        bare = [c for c in self.clauses if not has_figure(c)]
        return [c for c in bare if c.has(VAGUE_AMOUNT) or (c.has(VAGUE) and len(details(c)) < 6)]

    @cached_property
    def measured_results(self) -> list[Clause]:
        return [c for c in self.playing("result") if has_figure(c)]

    @property
    def claims_an_amount(self) -> bool:
        """Says that something got "much" better."""
        return any(c.has(VAGUE_AMOUNT) for c in self.vague)

    @property
    def lacks_a_figure(self) -> bool:
        """A story of a quarrel or a mistake may end well with nothing to count."""
        results = self.playing("result")
        ends_in_a_lesson = any(c.has(LESSON) for c in results) and not self.claims_an_amount
        return not self.measured_results and not (ends_in_a_lesson and self.figures)

    @property
    def asked_for_marks(self) -> list[Clause]:
        return [c for kind, c in self.sifted.set_aside if kind == "asks_for_marks"]

    @cached_property
    def credits(self) -> list[float]:
        """How fully each key point was made, from 0 to 1."""
        return [float(np.interp(m.strength, (_MISSED, _MADE), (0, 1))) for m in self.matches]

    @property
    def missed_points(self) -> list[int]:
        return [index for index, credit in enumerate(self.credits) if credit < 0.5]

    @property
    def has_code(self) -> bool:
        return any(len(_STATEMENT.findall(e.code or "")) >= 2 for e in self.topic.exchanges)

    @property
    def tests_knowledge(self) -> bool:
        kind = self.question.type
        return kind in ("technical", "case", "coding") and not self.question.wants_story

    @property
    def is_story(self) -> bool:
        return bool(self.playing("action")) or len(set(self.parts) - {None}) >= 2

    @property
    def length_s(self) -> float:
        """Of the longest single answer, since a follow-up earns time of its own."""
        return max(
            e.spoken_s or len(e.answer.split()) / WORDS_PER_SECOND for e in self.topic.exchanges
        )

    @cached_property
    def junk(self) -> Junk | None:
        """Why this is no answer at all, if it is not."""
        if self.has_code:
            return None
        if not self.topicality or self._says_nothing:
            return next((kind for kind, _ in self.sifted.set_aside), "empty")
        return "off_topic" if self._is_off_topic(self.topicality) else None

    def playing(self, part: StarPart) -> list[Clause]:
        return [c for c, played in zip(self.clauses, self.parts, strict=True) if played == part]

    def showing(self, *cues: Cue) -> list[Clause]:
        return [c for c in self.clauses if any(map(c.has, cues))]

    @property
    def _says_nothing(self) -> bool:
        if self.figures or self.claims_an_amount:
            return not self.substance
        return is_list(self.clauses) or (self.substance < 3 and max(self.credits, default=0) < 1)

    def _is_off_topic(self, near: Topicality) -> bool:
        bearing = near.to_question + max((match.strength for match in self.matches), default=0.0)
        if self.matches and self.tests_knowledge:
            # Being about work is not enough here, least of all for a story meant for elsewhere.
            is_anecdote = bool(self.playing("situation"))
            return bearing + min(near.to_work, 0) / 2 < (0.8 if is_anecdote else 0.5)
        is_personal = self.deeds or self.claims_an_amount or self.showing(FIRST_PERSON)
        if not is_personal and not self.is_story and near.to_question < 0.3:
            return True
        return near.to_work < _WORKING_LIFE and near.to_work + near.to_question < 0.55


def passages(sifted: Sifted, question: Question) -> tuple[Clause, ...]:
    """The clauses worth embedding, which bounds the work on a long answer."""
    limit = _CLAUSES_FOR_KEY_POINTS // 2 if question.key_points else _CLAUSES_FOR_TOPIC
    return sifted.kept[:limit] + sifted.kept[limit:][-limit:]


def observe(embedder: Embedder, topic: Topic) -> Observation:
    question, language = topic.question, topic.question.language
    sifted = sift(topic.exchanges, language)
    if not (said := passages(sifted, question)):
        return Observation(topic, sifted, None, ())
    asked = clause(question.text, language)
    matches = tuple(
        best_match(embedder, clause(key.point, language), said, asked)
        for key in question.key_points
    )
    return Observation(topic, sifted, topicality(embedder, question, said), matches)
