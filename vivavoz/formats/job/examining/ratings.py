"""Turns what was observed into a rating for each criterion that it bears on."""

from statistics import fmean

import numpy as np

from vivavoz.core.grades import Criterion, StarPart
from vivavoz.examiner.reader import AnswerReading
from vivavoz.formats.job.examining.observation import FEW_DETAILS, Observation
from vivavoz.languages.cues import Cue

_JUNK_RELEVANCE, _LEAST_RELEVANCE = 10, 30
_STRAYING = 45  # the most for an answer that may be to another question
_MODELS_SHARE = 0.4  # of each rating; structure gives the rest
_STAR_POINTS: dict[StarPart, int] = {"situation": 20, "task": 15, "action": 35, "result": 30}
_SOFT_SKILLS: dict[Criterion, Cue] = {
    "collaboration": Cue.COLLABORATION,
    "self_awareness": Cue.LESSON,
    "adaptability": Cue.ADAPTING,
}


def rate(seen: Observation) -> dict[Criterion, int]:
    if seen.junk:
        return {"relevance": _JUNK_RELEVANCE}
    specificity = _specificity(seen)
    ratings: dict[Criterion, float] = {"relevance": _relevance(seen), "specificity": specificity}
    if seen.clauses:
        ratings |= {"clarity": _clarity(seen), "concision": _concision(seen)}
    if seen.question.wants_story:
        ratings |= {"structure": _structure(seen), "impact": _impact(seen)}
    elif seen.matches and seen.tests_knowledge:
        ratings |= _knowledge(seen)
    for skill, cue in _SOFT_SKILLS.items():
        if any(map(seen.is_concrete, seen.showing_skill(cue))):
            # A soft skill is as believable as the answer is concrete.
            ratings[skill] = _ramp(specificity, (20, 45), (90, 92))
    if seen.reading:
        ratings = {name: _with_strength(value, seen.reading) for name, value in ratings.items()}
        # The model has said that it answers the question, so it is never low enough to cap.
        ratings["relevance"] = max(ratings["relevance"], _LEAST_RELEVANCE)
    ratings |= _penalties(seen)
    most = _STRAYING if seen.strays else 100
    return {criterion: round(min(max(value, 0), most)) for criterion, value in ratings.items()}


def _penalties(seen: Observation) -> dict[Criterion, float]:
    ratings: dict[Criterion, float] = {}
    if seen.contradicted_points:
        ratings[seen.criterion_of_key_points] = _LEAST_RELEVANCE
    if seen.showing(Cue.SOLE_CREDIT):
        ratings["collaboration"] = 20
    if seen.showing(Cue.COARSE) or seen.asked_for_marks:
        ratings["professionalism"] = 20
    if seen.misconduct:
        ratings["professionalism"] = 0
    return ratings


def _with_strength(rating: float, reading: AnswerReading) -> float:
    return _MODELS_SHARE * reading.strength + (1 - _MODELS_SHARE) * rating


def _ramp(value: float, *points: tuple[float, float]) -> float:
    """Read off the line through `points`, which is flat beyond its ends."""
    return float(np.interp(value, [x for x, _ in points], [y for _, y in points]))


def _credence(seen: Observation) -> float:
    """Verbs and figures prove little with no facts round them."""
    return _ramp(seen.detail_count, (2, 0.4), (FEW_DETAILS, 1))


def _to_the_point(seen: Observation) -> float:
    """A situation has other good answers than the listed ones; a technical question has fewer."""
    least = 0.3 if seen.tests_knowledge else 0.65
    return _ramp(fmean(seen.credits or [1]), (0, least), (0.5, 1))


def _relevance(seen: Observation) -> float:
    if not seen.clauses:  # code, with no word said
        return 50
    if seen.question.wants_story:
        aptness = _ramp(seen.closeness, (0.05, 55), (0.4, 95))
        aptness *= 1 if seen.is_story else 0.6
    else:
        aptness = _ramp(seen.closeness, (0.1, 55), (0.45, 95)) * _to_the_point(seen)
    return 30 + max(aptness - 30, 0) * _ramp(seen.fullness, (0.1, 0.2), (0.8, 1))


def _specificity(seen: Observation) -> float:
    if seen.question.wants_story:
        proof = 9 * min(seen.deed_count, 3) + _ramp(len(seen.figures), (0, 0), (1, 18), (2, 26))
        proof *= _credence(seen)
        detail = 35 * seen.fullness * (1 if seen.is_story else 0.5)
    else:
        steps = [c for c in seen.showing(Cue.PLAN, Cue.REASON) if c not in seen.vague]
        points = len(seen.matches) - len(seen.missed_points)
        signs = len(steps) + seen.deed_count + 2 * len(seen.figures) + points + 2 * seen.has_code
        proof, detail = _ramp(signs, (0, 0), (4, 35)), 50 * seen.fullness
        detail *= _to_the_point(seen)
    return 12 + proof + detail - _vagueness(seen, 40)


def _vagueness(seen: Observation, most: float) -> float:
    return most * len(seen.vague) / max(len(seen.clauses), 3)


def _structure(seen: Observation) -> float:
    def credit(part: StarPart) -> float:
        told = seen.playing(part)
        is_weak = not any(map(seen.is_concrete, told)) or (part == "action" and not seen.deeds)
        return 0 if not told else 0.4 if is_weak else 1

    told = sum(points * credit(part) for part, points in _STAR_POINTS.items())
    return max(10, told * _ramp(seen.fullness, (0.2, 0.6), (0.7, 1)))


def _impact(seen: Observation) -> float:
    if seen.measured_results:
        return 95 * _credence(seen)
    if any(map(seen.is_concrete, seen.playing("result"))):
        return 55 if seen.lacks_a_figure else 75
    return 30 if seen.playing("result") or seen.claims_an_amount else 10


def _clarity(seen: Observation) -> float:
    """Whether a listener is led through it. Punctuation and fillers are not looked at."""
    links = len(seen.showing(Cue.SIGNPOST, Cue.REASON))
    if seen.question.wants_story:
        links += len(set(seen.parts) - {None}) - 1
    return 45 + 25 * seen.fullness + _ramp(links, (0, 0), (3, 20)) - _vagueness(seen, 30)


def _concision(seen: Observation) -> float:
    """Much said in the time. An answer that says little is short, which is not the same."""
    in_time = _ramp(seen.length_s / seen.question.expected_s, (1.2, 95), (2, 45), (3, 20))
    kept = sum(len(c.words) for c in seen.clauses) / seen.sifted.word_count
    said = _ramp(seen.fullness, (0.1, 35), (0.8, 95)) * _ramp(kept, (0.3, 0.6), (0.8, 1))
    return min(in_time, said - _vagueness(seen, 40))


def _knowledge(seen: Observation) -> dict[Criterion, float]:
    # Key points list more than one good answer is expected to hold.
    coverage = _ramp(fmean(seen.credits), (0, 10), (0.8, 95))
    reasons = _ramp(len(seen.showing(Cue.REASON)), (0, 30), (3, 100))
    return {"precision": coverage, "depth": (coverage * reasons) ** 0.5}
