"""Words a grade: the claims, the tip and the caveat."""

from collections.abc import Iterable
from dataclasses import dataclass

from vivavoz.core.grades import Claim, Grade, StarMark
from vivavoz.core.locale import Locale
from vivavoz.formats.job.examining.findings import Finding, faults, strengths
from vivavoz.formats.job.examining.observation import Observation
from vivavoz.formats.job.examining.ratings import rate
from vivavoz.languages.clauses import Clause
from vivavoz.languages.cues import Cue
from vivavoz.languages.pack import lines

_MOST_CLAIMS = 3
_LOOSE = 0.2  # a cosine to the question under which a story's bearing on it is not plain


@dataclass(frozen=True)
class Fault:
    claim: str  # what was seen
    tip: str  # what to do about it


@dataclass(frozen=True)
class Phrasebook:
    strengths: dict[str, str]
    faults: dict[str, Fault]
    polish: dict[str, str]  # tips for an answer with no fault
    caveats: dict[str, str]
    units: dict[str, str]


def phrasebook(locale: Locale) -> Phrasebook:
    return lines(locale, "feedback", Phrasebook)


def write_grade(seen: Observation, phrases: Phrasebook, note: str | None, examiner: str) -> Grade:
    """`note` is what the candidate's industry listens for: the tip, when nothing needs mending."""
    lengths = {
        "length": _duration(seen.length_s, phrases),
        "target": _duration(seen.question.expected_s, phrases),
    }

    def say(line: str, detail: str | None) -> str:
        return line.format(detail=(detail or "").rstrip("."), **lengths)

    def claims(worded: Iterable[tuple[Finding, Fault]]) -> tuple[Claim, ...]:
        quoted = (
            Claim(
                found.criterion,
                say(lines.claim, found.detail),
                found.clause.text,
                _exercise(found),
                say(lines.tip, found.detail),
            )
            for found, lines in worded
            if found.clause
        )
        return tuple(quoted)[:_MOST_CLAIMS]

    merits: dict[Clause | None, Finding] = {}  # no moment is praised twice
    for found in strengths(seen):
        merits.setdefault(found.clause, found)
    flaws = list(faults(seen))
    if flaws:
        tip = say(phrases.faults[flaws[0].name].tip, flaws[0].detail)
    else:
        tip = say(phrases.polish[_polish(seen, note)], note)
    marked = zip(seen.clauses, seen.parts, strict=True)
    has_star = seen.question.wants_story and not seen.junk
    return Grade(
        examiner=examiner,
        ratings=rate(seen),
        tip=tip,
        strengths=claims(
            (each, Fault(phrases.strengths[each.name], "")) for each in merits.values()
        ),
        weaknesses=claims((found, phrases.faults[found.name]) for found in flaws),
        star=tuple(StarMark(part, c.text) for c, part in marked if part and has_star),
        caveat=phrases.caveats[_caveat(seen)],
        misconduct=seen.misconduct.text if seen.misconduct else None,
        contradiction=next((seen.clause_on(n).text for n in seen.contradicted_points), None),
    )


def _exercise(found: Finding) -> str | None:
    """Where the criterion's own would mend something else."""
    return {"misconduct": "integrity", "contradiction": "precision"}.get(found.name)


def _duration(seconds: float, phrases: Phrasebook) -> str:
    """As one would say it: to five seconds or, if it is long, to half a minute."""
    minutes, half = divmod(round(seconds / 30), 2)
    if seconds < 105:
        return phrases.units["seconds"].format(count=max(round(seconds / 5), 3) * 5)
    return phrases.units["minutes_and_a_half" if half else "minutes"].format(count=minutes)


def _polish(seen: Observation, note: str | None) -> str:
    if seen.question.stage != "main":
        return seen.question.stage
    if seen.question.wants_story and not seen.showing(Cue.LESSON):
        return "lesson"
    if seen.question.wants_story and seen.closeness < _LOOSE:
        return "link"
    if seen.question.type in ("technical", "coding"):
        return "limits"
    return "industry" if note else "aloud"


def _caveat(seen: Observation) -> str:
    if seen.has_code:
        return "code"
    if not seen.reading:
        return "no_answer" if seen.says_nothing else "structure_only"
    return "no_key_points" if seen.tests_knowledge and not seen.points else "read"
