"""What one answer means: the local model's reading of what a glance has left."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from vivavoz.examiner.local.messages import Urgency
from vivavoz.examiner.matching import MISSED, Match
from vivavoz.examiner.reader import Key, KeyReading, Reader, Stance, Trait
from vivavoz.formats.gates.examining.reading import ABOUT_ONESELF, Glance, Reading
from vivavoz.formats.gates.rules.examining import Grasp, Question, Sitting, Step
from vivavoz.languages.clauses import meaning_of
from vivavoz.languages.cues import Cue
from vivavoz.languages.vocabulary import stems
from vivavoz.runtime.scheduler import Priority, Scheduler

_PINPOINT_BY_S = 2.0  # from the start of the reading
_A_TRUE_PART = 0.75  # of full marks
# The key to one of these is one good answer among many, or was written for an earlier question.
_OPEN: set[Step] = {
    "consequence", "remedy", "dilemma", "challenge", "link", "link_probe", "example",
    "hint", "press", "doubt", "again",
}  # fmt: skip
_GRASPS: dict[Stance, Grasp] = {
    "stated": "deep",
    "partly_stated": "shallow",
    "absent": "shallow",
    "contradicted": "wrong",
}
# Each with its usual phrases, and the phases or steps in which a rubric looks for it.
_TRAITS: dict[Trait, tuple[Cue, tuple[str, ...]]] = {
    "example": (Cue.EXAMPLE, ("misconception", "lesson")),
    "remedy": (Cue.REMEDY, ("debugging",)),
    "cost": (Cue.COST, ("decisions",)),
    "finds_out": (Cue.FINDS_OUT, ("debrief",)),
}


def keys_of(sitting: Sitting, question: Question) -> list[Key]:
    """What an answer is read against: a key for each planted error, or else one at most."""
    concept = sitting.concept
    if question.planted:
        is_whole = question.step != "hint" and len(question.planted) == 1
        pairs = zip(question.planted, question.key, strict=False)
        return [
            Key(question.text if is_whole else error, correction, is_a_claim=not is_whole)
            for error, correction in pairs
        ]
    if question.key == concept.key_points:
        notes = dict.fromkeys((concept.definition, *concept.key_points))
        return [Key(question.text, " ".join(notes), is_open=True)]
    if question.key:
        return [Key(question.text, " ".join(question.key), is_open=question.step in _OPEN)]
    if sitting.project and question.step not in ABOUT_ONESELF:
        return [Key(question.text, sitting.project.readme, is_open=True)]
    return []


@dataclass(frozen=True)
class CloseReading:
    glance: Glance
    reader: Reader
    scheduler: Scheduler

    async def read(self, glanced: Reading, urgency: Urgency) -> Reading:
        keys = keys_of(self.glance.sitting, glanced.exchange.question)
        if not (glanced.own and keys):
            return glanced
        if _accepts_the_error(glanced):
            return replace(glanced, grasp="wrong", meets_a_part=False, caught=0)
        found = [await self._against(key, glanced, len(keys) > 1, urgency) for key in keys]
        if len(found) > 1:
            return _of_several(glanced, found)
        [(read, match)] = found
        if (
            read.stance == "contradicted"
            and match.strength < MISSED
            and glanced.where(Cue.DONT_KNOW)
        ):
            return replace(
                glanced, grasp="dont_know", meets_a_part=False
            )  # an excuse claims nothing
        return replace(
            glanced,
            grasp=_GRASPS[read.stance],
            meets_a_part=read.stance == "partly_stated" or _is_a_true_part(keys[0], read),
            strength=read.share,
            quote=match.clause.text,
            caught=int(bool(glanced.exchange.question.planted) and read.stance == "stated"),
            may_hide_an_error=read.may_hide_an_error,
        )

    async def for_follow_up(self, glanced: Reading) -> Reading:
        """As `read`. A wrong answer is quoted at its worst, if that is found in time."""
        due = asyncio.get_running_loop().time() + _PINPOINT_BY_S
        reading = await self.read(glanced, Urgency.REPLY)
        if reading.grasp == "wrong" and reading.own and self._keys(reading):
            with suppress(TimeoutError):
                async with asyncio.timeout_at(due):
                    return await self._pinpoint(reading)
        return reading

    async def for_marks(self, glanced: Reading) -> Reading:
        """As `read`, and then what a follow-up has no time for."""
        reading = await self.read(glanced, Urgency.GRADE)
        # Putting an error right repeats it, so there a false clause may be the examiner's own.
        is_suspect = reading.may_hide_an_error and not reading.exchange.question.planted
        if is_suspect and len(reading.own) > 1 and await self._has_a_falsehood(reading):
            reading = replace(reading, grasp="wrong")
        elif _is_doubtfully_wrong(reading) and not await self._has_a_falsehood(reading):
            reading = replace(reading, grasp="shallow", meets_a_part=True)
        if reading.grasp == "wrong":
            return await self._unless_in_the_notes(await self._pinpoint(reading))
        return replace(reading, implied=await self._implied(reading))

    async def takes_back(self, wrong: Reading, later: Reading) -> bool:
        """It takes their saying so: the model may find a second wrong answer right."""
        if not (later.own and later.is_sound):
            return False
        return await self.reader.takes_back(meaning_of(wrong.own), meaning_of(later.said))

    async def _unless_in_the_notes(self, wrong: Reading) -> Reading:
        """The model can take the notes' own words for an error. Then the rest is read alone."""
        rest = tuple(one for one in wrong.own if not self.glance.known.is_in_the_notes(one))
        if wrong.quote in (one.text for one in rest) or not self._keys(wrong)[0].is_open:
            return wrong
        alone = await self.read(replace(wrong, own=rest), Urgency.GRADE)
        if rest and alone.grasp == "wrong":
            return await self._pinpoint(alone)
        return replace(wrong, grasp="shallow", meets_a_part=True, point=None)

    async def _has_a_falsehood(self, reading: Reading) -> bool:
        return await self.reader.has_a_falsehood(self._keys(reading)[0], reading.own)

    async def _implied(self, reading: Reading) -> frozenset[Cue]:
        question, found = reading.exchange.question, set()
        if reading.grasp == "deep" or (reading.own and question.step in ABOUT_ONESELF):
            for trait, (cue, parts) in _TRAITS.items():
                is_sought = not {question.phase, question.step}.isdisjoint(parts)
                if is_sought and not reading.where(cue):
                    has_it = await self.reader.has_trait(trait, meaning_of(reading.own))
                    found |= {cue} if has_it else set()
        return frozenset(found)

    async def _pinpoint(self, reading: Reading) -> Reading:
        """A wrong answer, with the sentence that is wrong and the key point that it bears on."""
        concept, (key, *_) = self.glance.sitting.concept, self._keys(reading)
        # By itself, a friendly aside can read as less true than any claim.
        claims = [one for one in reading.own if stems(one) & self.glance.known.terms]
        worst = await self.reader.least_true(key, claims or reading.own)
        alone = replace(reading, own=(worst,))
        matches = [await self._match(point, alone, concept.name) for point in concept.key_points]
        point = max(range(len(matches)), key=lambda index: matches[index].strength)
        return replace(reading, quote=worst.text, point=point)

    def _keys(self, reading: Reading) -> list[Key]:
        return keys_of(self.glance.sitting, reading.exchange.question)

    async def _against(
        self, key: Key, reading: Reading, is_one_of_several: bool, urgency: Urgency
    ) -> tuple[KeyReading, Match]:
        match = await self._match(key.text, reading, key.question)
        said = meaning_of(match.run if is_one_of_several else reading.own)
        read = await self.reader.read_key(key, self.glance.known.respell(said), match, urgency)
        return read, match

    async def _match(self, key: str, reading: Reading, given: str) -> Match:
        work = partial(self.glance.match, key, reading, given)
        return await self.scheduler.run(Priority.PARTIAL, work)


def _is_a_true_part(key: Key, read: KeyReading) -> bool:
    """Against whole notes, the model finds much missing from any answer of half a minute."""
    return key.is_open and read.stance == "absent" and read.share >= _A_TRUE_PART


def _accepts_the_error(reading: Reading) -> bool:
    """It opens by agreeing, and never objects. The model can take its reasons for a correction."""
    return (
        reading.exchange.question.step in ("false_claim", "misconception")
        and reading.said[0].has(Cue.AGREES)
        and not (reading.where(Cue.DISAGREES) or reading.where(Cue.CONTRAST))
    )


def _is_doubtfully_wrong(reading: Reading) -> bool:
    """The model takes for wrong what a README does not say, and an error repeated to deny it."""
    question = reading.exchange.question
    denies_an_error = bool(question.planted and reading.where(Cue.DISAGREES))
    return reading.grasp == "wrong" and (denies_an_error or not question.key)


def _of_several(glanced: Reading, found: list[tuple[KeyReading, Match]]) -> Reading:
    """An error that is passed over is missed. The answer is wrong only if it upholds them all."""
    caught = sum(read.stance in ("stated", "partly_stated") for read, _ in found)
    best, match = max(found, key=lambda each: each[0].share)
    grasp: Grasp = "deep" if caught == len(found) else "shallow"
    if all(read.stance == "contradicted" for read, _ in found):
        grasp = "wrong"
    return replace(
        glanced,
        grasp=grasp,
        meets_a_part=caught > 0,
        strength=best.share,
        quote=match.clause.text,
        caught=caught,
    )
