"""What a prompt may know. Every text is redacted, escaped and cut here, before any template."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from statistics import mean
from typing import Any

from vivavoz.core.grades import Brief, Criterion, Exchange, Topic
from vivavoz.core.questions import Question
from vivavoz.examiner.llm.budget import clip, count_tokens, shares
from vivavoz.languages.redaction import redact

View = dict[str, Any]

_SUMMARY_EVERY = 3
_STRONG_RATING = 70
_LONGEST_TOKEN = 8  # characters, with room for what redaction removes


def safe(text: str | None, budget: int) -> str:
    """The start of a text, unable to open or close a tag."""
    return clip(_escape((text or "")[: budget * _LONGEST_TOKEN]), budget)


def safe_code(code: str | None, budget: int) -> str:
    """The same, with its indentation."""
    return clip(_escape_code((code or "")[: budget * _LONGEST_TOKEN]), budget)


def _escape(text: str) -> str:
    return redact(text).replace("<", "&lt;")


def _escape_code(code: str) -> str:
    """Line by line, since redaction evens out spaces and indentation has meaning."""
    lines = code.splitlines()
    return "\n".join(line.removesuffix(line.lstrip()) + _escape(line) for line in lines)


def unescape(text: str) -> str:
    return text.replace("&lt;", "<")


def job(brief: Brief) -> View:
    return {
        "role": safe(brief.role, 30),
        "level": brief.level,
        "industry": safe(brief.industry, 20),
        "company": safe(brief.company, 20),
        "notes": safe(" ".join(brief.notes), 160),
    }


def question(asked: Question) -> View:
    return {
        "text": safe(asked.text, 200),
        "type": asked.type,
        "wants_story": asked.wants_story,
        "expected_s": asked.expected_s,
        "excellent": safe(asked.rubric.excellent, 100),
        "good": safe(asked.rubric.good, 70),
        "poor": safe(asked.rubric.poor, 70),
        "key_points": _within([_escape(key.point) for key in asked.key_points[:8]], 250),
    }


def exchanges(said: Sequence[Exchange], budget: int) -> list[View]:
    """The exchanges in `budget` tokens. The longest texts lose their middle."""
    texts = [
        (_escape(one.asked), _escape(one.answer), _escape_code(one.code or "")) for one in said
    ]
    cut = iter(_within([*chain(*texts)], budget))
    return [
        {"asked": next(cut), "answer": next(cut), "code": next(cut), "spoken_s": one.spoken_s}
        for one in said
    ]


def earlier_answers(brief: Brief, budget: int) -> list[str]:
    """How the last few began, which is enough to know a story again."""
    answers = [" ".join(e.answer for e in topic.exchanges) for topic in brief.earlier[-5:]]
    return [safe(answer, budget // len(answers)) for answer in answers]


def _within(escaped: list[str], budget: int) -> list[str]:
    budgets = shares([count_tokens(text) for text in escaped], budget)
    return [clip(text, share, keep_end=True) for text, share in zip(escaped, budgets, strict=True)]


def summarised(brief: Brief) -> tuple[Topic, ...]:
    return brief.earlier[: len(brief.earlier) // _SUMMARY_EVERY * _SUMMARY_EVERY]


def summary(brief: Brief, ratings: Sequence[Mapping[Criterion, int]]) -> View | None:
    """The interview up to its last third question, from the grades given: it costs no call."""
    if not (covered := summarised(brief)):
        return None
    by_criterion = defaultdict(list)
    for rated in ratings:
        for criterion, rating in rated.items():
            by_criterion[criterion].append(rating)
    means = {criterion: mean(values) for criterion, values in by_criterion.items()}
    ranked = sorted(means, key=means.__getitem__)
    return {
        "covered": [safe(topic.question.text, 25) for topic in covered[-9:]],
        "left": safe(", ".join(dict.fromkeys(_subjects(brief.upcoming))), 60),
        "strengths": [name for name in reversed(ranked) if means[name] >= _STRONG_RATING][:3],
        "to_probe": [name for name in ranked if means[name] < _STRONG_RATING][:3],
    }


def _subjects(questions: Sequence[Question]) -> list[str]:
    return [subject for one in questions for subject in one.competencies]
