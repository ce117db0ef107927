"""Choosing an interview's questions from the bank."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from vivavoz.core.questions import Level, Question, QuestionType, Stage

MIX: Mapping[QuestionType, int] = {
    "behavioral": 40, "technical": 30, "situational": 15, "case": 10, "coding": 5,
}  # fmt: skip
# A short interview has no room for courtesies.
_OPENER_FROM = 5
_CLOSING_FROM = 7
# On the scale of closeness, a cosine: enough to vary the questions, too little to drown a match.
_CHANCE = 0.1
_SAME_CATEGORY = 0.05
_MADE_FOR_THEM = 0.05


@dataclass(frozen=True)
class Wanted:
    count: int
    types: Collection[QuestionType]
    level: Level
    family: str | None = None
    industry: str | None = None
    lately_asked: Collection[str] = ()
    closeness: Mapping[str, float] = field(default_factory=dict)  # to the CV and posting, by id


def type_slots(wanted: Wanted) -> list[QuestionType]:
    """The mix, scaled over the enabled types and interleaved (Sainte-Laguë)."""
    types = [kind for kind in MIX if kind in wanted.types]
    if wanted.family != "engineer" and types != ["coding"]:
        types = [kind for kind in types if kind != "coding"]
    slots: list[QuestionType] = []
    for _ in range(wanted.count):
        slots.append(max(types, key=lambda kind: MIX[kind] / (2 * slots.count(kind) + 1)))
    return slots


def select(bank: Sequence[Question], wanted: Wanted, random: Random) -> tuple[Question, ...]:
    """Filters give way one by one, the mildest first, so the count is met whatever the set-up."""
    pool = [question for question in bank if question.active]
    liking = {q.id: _liking(q, wanted) + random.uniform(0, _CHANCE) for q in pool}
    categories: Counter[str] = Counter()

    def take(options: list[Question], slot: QuestionType | None) -> Question:
        best = min(
            options,
            key=lambda q: (
                *_misfits(q, wanted),
                slot is not None and q.type != slot,
                q.id in wanted.lately_asked,
                _SAME_CATEGORY * categories[q.category] - liking[q.id],
            ),
        )
        pool.remove(best)
        categories[best.category] += 1
        return best

    slots = type_slots(wanted)

    def bookend(stage: Stage, from_count: int) -> list[Question]:
        options = [q for q in pool if q.stage == stage and not any(_misfits(q, wanted))]
        if wanted.count < from_count or not options:
            return []
        chosen = take(options, None)
        slots.remove(chosen.type if chosen.type in slots else slots[0])
        return [chosen]

    first, last = bookend("opener", _OPENER_FROM), bookend("closing", _CLOSING_FROM)
    pool[:] = [question for question in pool if question.stage == "main"]
    return (*first, *[take(pool, slot) for slot in slots[: len(pool)]], *last)


def _misfits(question: Question, wanted: Wanted) -> tuple[bool, ...]:
    """The filters that a question fails, the gravest first."""
    return (
        question.type not in wanted.types,
        bool(question.roles) and wanted.family not in question.roles,
        bool(question.industries) and wanted.industry not in question.industries,
        bool(question.levels) and wanted.level not in question.levels,
    )


def _liking(question: Question, wanted: Wanted) -> float:
    made_for_them = wanted.family in question.roles or wanted.industry in question.industries
    return wanted.closeness.get(question.id, 0.0) + _MADE_FOR_THEM * made_for_them
