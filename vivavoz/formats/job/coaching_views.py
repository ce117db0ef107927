"""The parts of a report that coach: tips that do not repeat, and the candidate's own questions."""

from collections.abc import Iterator

from vivavoz.core import scoring
from vivavoz.core.entries import Requested
from vivavoz.core.grades import Rank, rank
from vivavoz.core.locale import language_of
from vivavoz.core.quotes import Quote
from vivavoz.core.text import folded_tokens
from vivavoz.formats.job import report_schemas as out
from vivavoz.formats.job.examining.coaching import Piece, Worth, coaching, fresh_tips, rearranged
from vivavoz.formats.job.examining.facts import subject_of
from vivavoz.formats.job.panel import Panel
from vivavoz.formats.job.rules import flow, report
from vivavoz.formats.job.rules.setup import JobRecord
from vivavoz.formats.job.rules.tenure import is_long_enough
from vivavoz.server.views import quote

_TERMS = ("pay", "hours", "place", "contract", "benefits")
_SHOWN = 60  # the score at which an answer shows what it was asked to show
_SAME_REQUIREMENT = 0.6  # of the words, since an LLM's review has its own wording


async def better_answers(panel: Panel, record: JobRecord) -> dict[int, list[Piece]]:
    found = {}
    for index, graded in record.grades.items():
        if topic := flow.gradable_topic(record, index):
            seen = await panel.builtin.glance(topic)
            found[index] = rearranged(seen, graded.grade, record.setup.locale)
    return found


def tips(record: JobRecord) -> dict[int, str | None]:
    """By topic. One that was given already makes way for the next fault's, or for the outline."""
    from_outline, choices = coaching(record.setup.locale).from_outline, {}
    for topic, graded in sorted(record.grades.items()):
        grade, outline = graded.grade, record.setup.questions[topic].outline
        others = [from_outline.format(step=step.rstrip(".")) for step in outline[1:]]
        is_final = grade.poorly_heard or grade.misconduct
        later = [] if is_final else [*(claim.tip for claim in grade.weaknesses), *others]
        choices[topic] = [grade.tip, *later]
    return dict(zip(choices, fresh_tips(list(choices.values())), strict=True))


def requirement(record: JobRecord, text: str, proof: Quote | None) -> out.Requirement:
    topic = _asked_in(record, text)
    if topic is not None and not proof:
        best = _shown_by(record, topic)
        proof = best if best and is_long_enough(text, best.text, record.setup.locale) else None
    return out.Requirement(
        text=text,
        shown=bool(proof),
        quote=quote(record, proof) if proof else None,
        status="shown" if proof else "not_asked" if topic is None else "not_shown",
        question=None if topic is None else topic + 1,
    )


def own_questions(record: JobRecord) -> out.OwnQuestions | None:
    """None if they asked nothing, and were never invited to."""
    wording = coaching(record.setup.locale)
    asked = [each for turn in record.turns for each in turn.requests if each.help.kind == "job"]
    if not (asked or any(not turn.ask.graded for turn in record.turns)):
        return None
    worths = [_worth(record, each) for each in asked]
    comments = fresh_tips([[wording.own_questions[each]] for each in worths])
    return out.OwnQuestions(
        summary=wording.summaries["strong" if "strong" in worths else "weak" if asked else "none"],
        questions=[
            out.OwnQuestion(text=each.said, reply=each.help.line, worth=worth, comment=comment)
            for each, worth, comment in zip(asked, worths, comments, strict=True)
        ],
    )


def _worth(record: JobRecord, asked: Requested) -> Worth:
    subject = subject_of(asked.said, language_of(record.setup.locale))
    source = " ".join(folded_tokens((asked.help.source or "").partition(";")[0]))
    # A posting only touches on these, so there is always more to ask.
    is_open = subject in ("success", "tools", "culture", "growth", "training")
    if source and not is_open and source in " ".join(folded_tokens(record.setup.posting or "")):
        return "in_posting"
    if subject in _TERMS:
        return "terms"
    return "fine" if subject in (None, "next_steps", "start") else "strong"


def _asked_in(record: JobRecord, requirement: str) -> int | None:
    return next(_topics_on(record, set(folded_tokens(requirement))), None)


def _topics_on(record: JobRecord, words: set[str]) -> Iterator[int]:
    for topic in sorted({*record.answered_topics, *report.skipped_topics(record)}):
        question = record.setup.questions[topic]
        basis = set(folded_tokens(question.basis or "")) if question.origin == "posting" else set()
        if basis and len(words & basis) >= _SAME_REQUIREMENT * len(words):
            yield topic


def _shown_by(record: JobRecord, topic: int) -> Quote | None:
    """A good answer to the very question, where a model has read it for meaning."""
    verdict = report.verdict(record, topic)
    if not verdict or rank(verdict.grade.examiner) is Rank.QUICK or not verdict.strengths:
        return None
    is_good = scoring.earns_praise(verdict.grade) and (verdict.score.overall or 0) >= _SHOWN
    return verdict.strengths[0].quote if is_good else None
