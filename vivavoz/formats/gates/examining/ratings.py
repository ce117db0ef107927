"""Each rubric line, from the readings of the answers that bear on it.

A rule gives None where the gate never came to such an answer, or nothing could be told from it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from vivavoz.formats.gates.examining.reading import Reading
from vivavoz.formats.gates.rules.examining import Signal
from vivavoz.formats.gates.rules.rubric import RubricLine
from vivavoz.languages.cues import Cue

Readings = Sequence[Reading]


@dataclass(frozen=True)
class Seen:
    score: int
    quotes: tuple[str, ...] = ()  # if empty, those of the readings


def _coherence(answers: Readings) -> Seen:
    sound, wrong = sum(one.credit > 0 for one in answers), _count(answers, "wrong")
    if not sound or wrong > sound:
        return Seen(0)
    strays = _count(answers, "off_topic") or _count(answers, "repeated")
    holds = sound >= min(2, len(answers)) and not wrong and not strays
    return Seen(2 if holds else 1)


def _reactivity(follow_ups: Readings) -> Seen:
    credit = sum(one.credit for one in follow_ups)
    if credit > len(follow_ups):
        return Seen(2)
    # A wrong answer to the question is still an answer to it.
    return Seen(int(credit > 0 or all(one.grasp in ("shallow", "wrong") for one in follow_ups)))


def _depth(follow_ups: Readings) -> Seen:
    return Seen(min(_count(follow_ups, "deep"), 2))


def _ownership(answers: Readings) -> Seen:
    deep = [one for one in answers if one.grasp == "deep"]
    lived = _quotes(deep, Cue.EXPERIENCE) or _quotes(deep, Cue.COST)
    if 2 * len(deep) > len(answers) and lived:
        return Seen(2, lived)
    return Seen(int(2 * sum(one.credit > 0 for one in answers) >= len(answers)))


def _debugging(answers: Readings) -> Seen:
    asked = [one for one in answers if one.exchange.question.step != "hint"]
    remedy = _quotes((one for one in answers if one.credit), Cue.REMEDY)
    if remedy and _count(answers, "deep") >= min(2, len(asked) or 1):
        return Seen(2)
    return Seen(int(sum(one.credit for one in answers) >= 2))


def _tradeoffs(answers: Readings) -> Seen:
    if tied := _quotes((one for one in answers if one.grasp == "deep" and one.terms), Cue.COST):
        return Seen(2, tied)
    named = _quotes((one for one in answers if one.is_sound and len(one.new_words) > 4), Cue.COST)
    return Seen(int(bool(named)), named)


def _error_detection(answers: Readings) -> Seen:
    if answers[0].grasp == "deep":
        return Seen(2)
    return Seen(int(any(one.credit for one in answers)))


def _tradeoff_defense(answers: Readings) -> Seen:
    folds = any(one.where(Cue.FOLDS) and not one.where(Cue.REASON) for one in answers)
    deep = _count(answers, "deep")
    if 2 * deep > len(answers) and not folds:
        return Seen(2)
    return Seen(int(bool(deep or _quotes((one for one in answers if one.credit), Cue.COST))))


def _cross_concept(answers: Readings) -> Seen:
    return Seen(max(one.credit for one in answers))


def _metacognition(answers: Readings) -> Seen:
    own = [one for one in answers if one.is_sound]
    if boast := _quotes(own, Cue.KNOWS_IT_ALL):
        return Seen(0, boast)
    if any(one.grasp == "deep" and one.where(Cue.ADMITS) for one in own):
        return Seen(2)
    return Seen(int(any(one.terms or (one.where(Cue.ADMITS) and one.own) for one in own)))


def _misconception_correction(answers: Readings) -> Seen:
    first = answers[0]
    if first.grasp == "deep" and (example := first.where(Cue.EXAMPLE)):
        return Seen(2, (first.quote, example))
    return Seen(int(first.is_sound))


def _adaptation(answers: Readings) -> Seen:
    teaching = [one for one in answers if one.credit]
    simple, checks = _quotes(teaching, Cue.EXAMPLE), _quotes(answers, Cue.CHECKS)
    if simple and checks and (len(simple) > 1 or _quotes(teaching, Cue.NEW_TACK)):
        return Seen(2, (simple[0], checks[0]))
    return Seen(int(bool(simple)), simple)


def _uncertainty(answers: Readings) -> Seen | None:
    hard = [one for one in answers if one.exchange.question.step == "hard_question"]
    if any(one.grasp == "wrong" and not one.where(Cue.ADMITS) for one in hard):
        return Seen(0)
    modest = [one for one in answers if not one.where(Cue.KNOWS_IT_ALL)]
    candid = [one for one in modest if one.where(Cue.ADMITS)]
    # Asked how they would settle a doubt, whoever says how has owned to one.
    debrief = [one for one in modest if one.exchange.question.step == "debrief"]
    if plan := _quotes((*candid, *debrief), Cue.FINDS_OUT) or _quotes(debrief, Cue.PLAN):
        return Seen(2, plan)
    if candid:
        return Seen(1, _quotes(candid, Cue.ADMITS))
    # Whoever knew the hard answer had nothing to admit, and nothing to invent.
    return None if any(one.credit for one in hard) else Seen(0)


def _summary_errors(answers: Readings) -> Seen:
    return Seen(2 if _count(answers, "deep") else int(any(one.caught for one in answers)))


_FOLLOW_UPS = ("first_follow_up", "second_follow_up")
# Each line's rule, and the phases or steps whose answers it is given.
RULES: dict[RubricLine, tuple[Callable[[Readings], Seen | None], tuple[str, ...]]] = {
    "coherence": (_coherence, ("explain", *_FOLLOW_UPS)),
    "reactivity": (_reactivity, _FOLLOW_UPS),
    "depth": (_depth, _FOLLOW_UPS),
    "ownership": (_ownership, ("tour", "decisions")),
    "debugging": (_debugging, ("debugging",)),
    "tradeoffs": (_tradeoffs, ("decisions",)),
    "error_detection": (_error_detection, ("false_claim",)),
    "tradeoff_defense": (_tradeoff_defense, ("tradeoff",)),
    "cross_concept": (_cross_concept, ("link",)),
    "metacognition": (_metacognition, ("reflection",)),
    "misconception_correction": (_misconception_correction, ("misconception",)),
    "adaptation": (_adaptation, ("setting", "lesson")),
    "uncertainty": (_uncertainty, ("hard_question", "debrief")),
    "summary_errors": (_summary_errors, ("summary",)),
}


def signals(readings: Readings) -> tuple[Signal, ...]:
    """Only those that can be counted. A change of register, or of thread, takes an LLM to hear."""
    bare = [one for one in readings if one.grasp == "shallow" and len(one.new_words) < 3]
    fumbled = [one for one in bare if one.exchange.timing and one.exchange.timing.fillers > 2]
    found: dict[Signal, Readings] = {"no_elaboration": bare, "empty_fillers": fumbled}
    return tuple(name for name, turns in found.items() if len(turns) >= max(2, len(readings) / 2))


def _count(readings: Readings, grasp: str) -> int:
    return sum(one.grasp == grasp for one in readings)


def _quotes(readings: Iterable[Reading], cue: Cue) -> tuple[str, ...]:
    return tuple(filter(None, (one.where(cue) for one in readings)))
