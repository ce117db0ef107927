"""What a record shows: its scores, and those claims that the candidate's words bear out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from vivavoz.interview.job import scoring
from vivavoz.interview.job.assessment import Claim, Criterion, Grade, Review
from vivavoz.interview.job.scoring import Score, Weights
from vivavoz.interview.job.setup import JobRecord
from vivavoz.interview.quotes import Quote, Transcript

_MOST_CLAIMS = 3


@dataclass(frozen=True)
class Evidence:
    criterion: Criterion
    text: str
    quote: Quote


@dataclass(frozen=True)
class Verdict:
    """On one question."""

    grade: Grade
    score: Score
    strengths: list[Evidence]
    weaknesses: list[Evidence]


@dataclass(frozen=True)
class Findings:
    """On the whole interview."""

    strengths: list[Evidence]
    weaknesses: list[Evidence]
    requirements: list[tuple[str, Quote | None]]
    summary: str | None


def weights(record: JobRecord) -> Weights:
    return scoring.weights_for(record.setup.family, record.setup.level)


def topic_score(record: JobRecord, topic: int) -> Score:
    graded = record.grades.get(topic)
    ratings = graded.grade.ratings if graded else {}
    return scoring.score_answer(ratings, record.setup.questions[topic].type, weights(record))


def final_score(record: JobRecord) -> Score:
    return scoring.score_interview([topic_score(record, n) for n in record.grades], weights(record))


def examiners(record: JobRecord) -> list[str]:
    names = [graded.grade.examiner for graded in record.grades.values()]
    return sorted({*names, *([record.review.review.examiner] if record.review else [])})


def verdict(record: JobRecord, topic: int) -> Verdict | None:
    if not (graded := record.grades.get(topic)):
        return None
    grade, said = graded.grade, _transcripts(record, [topic])
    strengths = [] if scoring.is_off_topic(grade.ratings) else _borne_out(grade.strengths, said)
    return Verdict(grade, topic_score(record, topic), strengths, _borne_out(grade.weaknesses, said))


def findings(record: JobRecord) -> Findings:
    review = record.review.review if record.review else Review("")
    relevant = [n for n, g in record.grades.items() if not scoring.is_off_topic(g.grade.ratings)]
    said, on_topic = _transcripts(record, record.answered_topics), _transcripts(record, relevant)
    return Findings(
        _best(_borne_out(review.strengths, on_topic)),
        _best(_borne_out(review.weaknesses, said)),
        [(need.text, _find(need.quote or "", on_topic)) for need in review.requirements],
        review.summary,
    )


def _transcripts(record: JobRecord, topics: Sequence[int]) -> list[Transcript]:
    return [
        Transcript(turn.number, turn.answer)
        for turn in record.turns
        if turn.answer and turn.ask.topic in topics
    ]


def _find(claimed: str, transcripts: Iterable[Transcript]) -> Quote | None:
    return next(filter(None, (transcript.quote(claimed) for transcript in transcripts)), None)


def _borne_out(claims: Iterable[Claim], transcripts: Sequence[Transcript]) -> list[Evidence]:
    return [
        Evidence(claim.criterion, claim.text, quote)
        for claim in claims
        if (quote := _find(claim.quote, transcripts))
    ]


def _best(evidence: Iterable[Evidence]) -> list[Evidence]:
    """The first few, one for each criterion."""
    first: dict[Criterion, Evidence] = {}
    for item in evidence:
        first.setdefault(item.criterion, item)
    return list(first.values())[:_MOST_CLAIMS]
