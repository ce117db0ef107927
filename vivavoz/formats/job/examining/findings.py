"""What is worth telling the candidate, each thing with the words that show it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from vivavoz.core.grades import Criterion
from vivavoz.formats.job.examining.observation import FEW_DETAILS, Observation
from vivavoz.languages.clauses import Clause
from vivavoz.languages.cues import Cue
from vivavoz.languages.verbs import own_deeds

_TOO_LONG = 1.5  # times the question's expected length


@dataclass(frozen=True)
class Finding:
    name: str  # of its line in the phrasebook
    criterion: Criterion
    clause: Clause | None  # None when nothing was said
    detail: str | None = None  # the very phrase, or the key point


def strengths(seen: Observation) -> Iterator[Finding]:
    """The best first."""
    if seen.junk or seen.misconduct:
        return
    flawed = seen.showing(Cue.SOLE_CREDIT, Cue.COARSE)
    flawed += [seen.clause_on(index) for index in seen.contradicted_points]

    def first(name: str, criterion: Criterion, clauses: Sequence[Clause]) -> list[Finding]:
        return [
            Finding(name, criterion, c) for c in clauses if seen.is_concrete(c) and c not in flawed
        ][:1]

    made = [n for n, credit in enumerate(seen.credits) if credit == 1]
    if sound := [n for n in made if seen.matches[n].clause not in flawed]:
        yield _of_key_point("key_point", seen, max(sound, key=lambda n: seen.matches[n].strength))
    if seen.detail_count < FEW_DETAILS:
        return
    if seen.is_story:
        yield from first("measured_result", "impact", seen.measured_results)
        steps = [c for c in seen.deeds if c in seen.playing("action") and len(c.words) >= 6]
        steps.sort(key=lambda c: -len(own_deeds(c)))
        yield from first("own_action", "specificity", steps)
    if not seen.question.wants_story:
        yield from first("figure", "specificity", seen.figures)
        if seen.question.type in ("situational", "case"):
            yield from first("plan", "specificity", seen.showing(Cue.PLAN))
    yield from first("lesson", "self_awareness", seen.showing(Cue.LESSON))
    if not seen.showing(Cue.SOLE_CREDIT):
        together = seen.showing_skill(Cue.COLLABORATION)
        yield from first("collaboration", "collaboration", together)
    yield from first("adapting", "adaptability", seen.showing_skill(Cue.ADAPTING))
    if len(set(seen.parts) - {None}) == 4:
        yield from first("whole_story", "structure", seen.playing("task"))


def faults(seen: Observation) -> Iterator[Finding]:
    """The costliest first."""
    if seen.misconduct:  # advice on telling it better would miss the point
        yield Finding("misconduct", "professionalism", seen.misconduct)
        return
    if seen.junk:
        said = [c for kind, c in seen.sifted.set_aside if kind == seen.junk] or seen.clauses
        declined = seen.question.stage == "closing" and seen.junk in ("empty", "dont_know")
        name = "no_questions" if declined else seen.junk
        yield Finding(name, "relevance", next(iter(said), None))
        return
    if not seen.clauses:
        yield Finding("unexplained_code", "clarity", None)
        return
    if seen.strays:
        yield Finding("strays", "relevance", seen.clauses[0])
    yield from (_of_key_point("contradiction", seen, n) for n in seen.contradicted_points[:2])
    yield from _phrase("coarse", "professionalism", seen.clauses, Cue.COARSE)
    yield from (Finding("asks_for_marks", "professionalism", c) for c in seen.asked_for_marks[:1])
    if seen.length_s > _TOO_LONG * seen.question.expected_s:
        yield Finding("too_long", "concision", seen.clauses[len(seen.clauses) // 2])
    yield from _phrase("sole_credit", "collaboration", seen.clauses, Cue.SOLE_CREDIT)
    if not seen.measured_results:
        yield from _phrase("vague_amount", "impact", seen.vague, Cue.VAGUE_AMOUNT)
    yield from _story_faults(seen) if seen.question.wants_story else _other_faults(seen)
    yield from _phrase("vague", "specificity", seen.vague, Cue.VAGUE)


def _story_faults(seen: Observation) -> Iterator[Finding]:
    opening, actions, results = seen.clauses[0], seen.playing("action"), seen.playing("result")
    if not seen.is_story and not seen.playing("situation"):
        yield Finding("no_example", "specificity", opening)
        return
    if not seen.deeds:
        name = "only_we" if actions else "no_action"
        yield Finding(name, "specificity", actions[0] if actions else opening)
    if not seen.claims_an_amount:
        if not results:
            yield Finding("no_result", "impact", seen.clauses[-1])
        elif seen.lacks_a_figure:
            yield Finding("no_figure", "impact", results[0])
    if not seen.has_context:
        yield Finding("no_context", "structure", opening)
    if seen.detail_count < 2 * FEW_DETAILS:
        yield Finding("thin_story", "specificity", actions[0] if actions else opening)


def _other_faults(seen: Observation) -> Iterator[Finding]:
    missed = [index for index in seen.missed_points if index not in seen.contradicted_points]
    yield from (_of_key_point("key_point", seen, index) for index in missed[:2])
    if seen.is_thin:
        yield Finding("thin", "specificity", seen.clauses[0])
    elif seen.question.type == "situational" and not seen.showing(Cue.PLAN) + seen.deeds:
        yield Finding("no_plan", "specificity", seen.clauses[0])
    elif seen.tests_knowledge and not seen.showing(Cue.REASON):
        yield Finding("no_reasons", "depth", seen.clauses[0])


def _of_key_point(name: str, seen: Observation, index: int) -> Finding:
    point = seen.question.key_points[index].point
    return Finding(name, seen.criterion_of_key_points, seen.clause_on(index), point)


def _phrase(name: str, criterion: Criterion, clauses: Sequence[Clause], cue: Cue) -> list[Finding]:
    return [Finding(name, criterion, c, c.find(cue)) for c in clauses if c.has(cue)][:1]
