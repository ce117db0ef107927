"""What one answer shows at a glance: which of its words are its own, and which terms it has."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from vivavoz.core.locale import language_of
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.matching import MENTIONED, MISSED, Match, best_match
from vivavoz.examiner.sifting import Junk, is_list, sift
from vivavoz.formats.gates.examining.knowledge import knowledge_of
from vivavoz.formats.gates.examining.project import own_terms
from vivavoz.formats.gates.rules.examining import Exchange, Grasp, Question, Sitting
from vivavoz.languages.clauses import Clause, clause
from vivavoz.languages.cues import Cue
from vivavoz.languages.vocabulary import all_stems, details, stems

# Counts of different content words that the question did not supply.
_AN_ATTEMPT, _SUBSTANCE, _AN_ACCOUNT = 4, 6, 10
_THE_KEY = 0.7  # a match so strong that few words will do
_SAME_WORDS = 0.75  # of a clause, which make it a repeat
_MAX_CLAUSES = 40  # three minutes of speech have about thirty
# Here it is right to speak of oneself, and to say what one does not know.
ABOUT_ONESELF = ("reflection", "debrief", "role")
_ASKS_FOR_THE_DEFINITION = ("explain", "refocus", "lesson")
_JUNK_GRASPS: dict[Junk, Grasp] = {"dont_know": "dont_know", "empty": "dont_know"}


@dataclass(frozen=True)
class Reading:
    exchange: Exchange
    said: tuple[Clause, ...]  # less pleas and heaps of terms
    own: tuple[Clause, ...] = ()  # less, too, what is only repeated or known by heart
    grasp: Grasp = "shallow"
    meets_a_part: bool = False  # of what was asked
    strength: float = 0.0  # of its likeness to the key
    quote: str = ""  # the clause that best shows the grasp
    caught: int = 0  # planted errors that it corrects
    terms: int = 0  # of the student's project or, with none, of the concept
    point: int | None = None  # of a wrong one: the concept's key point that it bears on
    may_hide_an_error: bool = False
    implied: frozenset[Cue] = frozenset()  # what the model found in it, said in other words

    @property
    def new_words(self) -> frozenset[str]:
        if not self.own:
            return frozenset()
        return all_stems(self.own) - stems(
            clause(self.exchange.question.text, self.own[0].language)
        )

    @property
    def is_sound(self) -> bool:
        return self.grasp in ("deep", "shallow")

    @property
    def credit(self) -> int:
        """2 if it meets the question, and 1 if it meets a part."""
        return 2 if self.grasp == "deep" else int(self.grasp == "shallow" and self.meets_a_part)

    def where(self, cue: Cue) -> str | None:
        """The first clause that has the cue."""
        implied = self.quote if cue in self.implied else None
        return next((one.text for one in self.said if one.has(cue)), implied)


class Glance:
    """Quick enough for every pause, and blind to whether the terms are used rightly."""

    def __init__(self, embedder: Embedder, sitting: Sitting) -> None:
        self._embedder = embedder
        self.sitting = sitting
        self._language = language_of(sitting.locale)
        self.known = knowledge_of(sitting.concept, self._language)

    def read(self, index: int) -> Reading:
        exchange = self.sitting.exchanges[index]
        question = exchange.question
        # Putting an error right takes the error's own words, which is no echo.
        # So does picking an option that was read out, and a bank's answer is often a key point.
        is_closed = self.sitting.concept.asks_from_a_bank(question.key)
        asked = "" if question.planted or is_closed else question.text
        sifted = sift(exchange.answer, asked, self._language, wants_a_list=self._lists(question))
        doubts = tuple(one for kind, one in sifted.set_aside if kind in _JUNK_GRASPS)
        said = (*sifted.kept[:_MAX_CLAUSES], *doubts)
        own = said if question.step in ABOUT_ONESELF else self._own(sifted.kept, index)
        own = sifted.kept[:_MAX_CLAUSES] if is_closed else own
        first = next(iter((*own, *said, *(one for _, one in sifted.set_aside))), None)
        reading = Reading(exchange, said, own, quote=first.text if first else "")
        if sifted.junk and not own:
            return replace(reading, grasp=_JUNK_GRASPS.get(sifted.junk, "off_topic"))
        if len(own) < len(sifted.kept[:_MAX_CLAUSES]) and len(reading.new_words) < _AN_ATTEMPT:
            return replace(reading, own=(), grasp="repeated")
        reading = replace(reading, terms=len(self._terms(reading)))
        if question.planted:
            return self._against_errors(reading)
        return self._against_key(reading) if question.key else self._by_detail(reading)

    def match(self, key: str, reading: Reading, given: str) -> Match:
        asked = clause(given, self._language)
        return best_match(self._embedder, clause(key, self._language), reading.own, asked)

    def missed_points(self, reading: Reading) -> tuple[str, ...]:
        concept = self.sitting.concept
        strengths = {p: self.match(p, reading, concept.name).strength for p in concept.key_points}
        return tuple(point for point, each in strengths.items() if each < MENTIONED)

    def nearest_point(self, points: Sequence[str], quote: str) -> tuple[int, float]:
        """Its index, and the strength of the match."""
        said, name = (
            clause(quote, self._language),
            clause(self.sitting.concept.name, self._language),
        )
        strengths = [
            best_match(self._embedder, clause(each, self._language), [said], name).strength
            for each in points
        ]
        return strengths.index(max(strengths)), max(strengths)

    def shows(self, point: str, readings: Sequence[Reading]) -> bool:
        sound = (one for one in readings if one.credit)
        name = self.sitting.concept.name
        return any(self.match(point, one, name).strength >= MENTIONED for one in sound)

    def _lists(self, question: Question) -> bool:
        """Its own key is an enumeration, so an answer that is one is no heap of terms."""
        if len(question.key) != 1 or question.planted:
            return False
        return "," in question.key[0] and is_list([clause(question.key[0], self._language)])

    def _own(self, said: Sequence[Clause], index: int) -> tuple[Clause, ...]:
        question = self.sitting.exchanges[index].question
        earlier = [stems(clause(e.answer, self._language)) for e in self.sitting.exchanges[:index]]
        # The key to this very question is a right answer, however it was learnt.
        its_key = () if question.key == self.sitting.concept.key_points else question.key

        def is_stale(one: Clause) -> bool:
            words = stems(one)
            is_repeat = len(words) > 2 and any(
                len(words & old) >= _SAME_WORDS * len(words) for old in earlier
            )
            if is_repeat and not question.planted:
                return True
            return question.step not in _ASKS_FOR_THE_DEFINITION and self.known.is_recited(
                one, its_key
            )

        return tuple(one for one in said[:_MAX_CLAUSES] if not is_stale(one))

    def _against_key(self, reading: Reading) -> Reading:
        question = reading.exchange.question
        matches = (self.match(key, reading, question.text) for key in question.key)
        best = max(matches, key=lambda match: match.strength)
        is_deep = best.strength >= (MENTIONED if len(reading.new_words) >= _SUBSTANCE else _THE_KEY)
        return replace(
            reading,
            grasp="deep" if is_deep else "shallow",
            meets_a_part=best.strength >= MISSED,
            strength=best.strength,
            quote=best.clause.text,
        )

    def _against_errors(self, reading: Reading) -> Reading:
        question = reading.exchange.question
        objects = any(map(reading.where, (Cue.DISAGREES, Cue.CONTRAST, Cue.NEGATION)))
        if not objects and (agreement := reading.where(Cue.AGREES)):
            return replace(reading, grasp="wrong", quote=agreement)
        objects = objects or question.step == "hint"  # which asks a question of its own
        pairs = zip(question.key, question.planted, strict=False)
        matches = [self.match(correction, reading, error) for correction, error in pairs]
        best = max(matches, key=lambda match: match.strength)
        caught = sum(objects and match.strength >= (MISSED + MENTIONED) / 2 for match in matches)
        return replace(
            reading,
            grasp="deep" if caught == len(question.planted) else "shallow",
            meets_a_part=objects and best.strength >= MISSED,
            strength=best.strength,
            quote=best.clause.text,
            caught=caught,
        )

    def _by_detail(self, reading: Reading) -> Reading:
        """With no key, what counts is a reasoned account that could not be of just anything."""
        explains = reading.where(Cue.REASON) or reading.where(Cue.EXPERIENCE) or reading.terms > 3
        is_deep = reading.terms > 1 and explains and len(reading.new_words) >= _AN_ACCOUNT
        return replace(
            reading,
            grasp="deep" if is_deep else "shallow",
            meets_a_part=reading.terms > 0,
            quote=max(reading.own, key=lambda one: len(details(one))).text,
        )

    def _terms(self, reading: Reading) -> frozenset[str]:
        project = self.sitting.project
        terms = own_terms(project, self._language) if project else self.known.terms
        detailed = frozenset().union(*map(details, reading.own))
        return (detailed & terms & reading.new_words) - self.known.name
