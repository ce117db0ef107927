"""The background work that a record calls for.

It is derived, never queued, so work that a crash interrupted is simply found again.
"""

from collections.abc import Iterator

from vivavoz.interview.entries import Basis, Chore
from vivavoz.interview.record import BUILTIN, Record


def chores(record: Record, has_llm: bool, can_relisten: bool) -> set[Chore]:
    llm = has_llm and record.setup.with_llm
    todo = set(_relistens(record) if can_relisten else ()) - record.given_up
    todo |= set(_grades(record, llm, {chore.index for chore in todo})) - record.given_up
    if record.end_reason and record.grades:
        todo |= set(_reviews(record, llm, {chore.kind for chore in todo})) - record.given_up
    return todo


def _relistens(record: Record) -> Iterator[Chore]:
    for turn in record.turns:
        if turn.source == "first" and turn.answer and turn.answer.recording:
            yield Chore("relisten", turn.number, (turn.revision,))


def _grades(record: Record, llm: bool, relistening: set[int]) -> Iterator[Chore]:
    for topic in record.answered_topics:
        basis, graded = record.basis(topic), record.grades.get(topic)
        examiner = graded.grade.examiner if graded and graded.basis == basis else None
        if not examiner:
            yield Chore("grade", topic, basis)
        if llm and examiner in (None, BUILTIN) and not _about_to_change(record, topic, relistening):
            yield Chore("llm_grade", topic, basis)


def _about_to_change(record: Record, topic: int, relistening: set[int]) -> bool:
    """A paid grade would be thrown away in a moment, and nobody is waiting for it."""
    turns = record.turns_of(topic)
    in_follow_up = record.pending is not None and record.pending.ask.topic == topic
    half_relistened = any(turn.source == "second" for turn in turns) and any(
        turn.number in relistening for turn in turns
    )
    return half_relistened or (in_follow_up and record.clock.state == "on_call")


def _reviews(record: Record, llm: bool, busy_with: set[str]) -> Iterator[Chore]:
    if "grade" in busy_with:
        return
    basis: Basis = tuple(sorted(record.grade_seqs.values()))
    last = record.review
    if last and last.review.examiner != BUILTIN:
        # An LLM's review stands until its next, which waits for the final transcripts.
        if llm and last.basis != basis and not busy_with:
            yield Chore("llm_review", 0, basis)
        return
    if not last or last.basis != basis:
        yield Chore("review", 0, basis)
    if llm and "llm_grade" not in busy_with:
        yield Chore("llm_review", 0, basis)
