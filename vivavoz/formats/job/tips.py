"""Holds back a tip that would answer the follow-up being asked."""

from vivavoz.core.chores import is_open
from vivavoz.core.examiners import Rank, rank
from vivavoz.core.grades import Grade
from vivavoz.formats.job.examining.phrasebook import phrasebook
from vivavoz.formats.job.rules.setup import JobRecord


def tip_to_show(record: JobRecord, topic: int, grade: Grade) -> str:
    """A built-in tip on a story only says how to tell it. Any other may name what is missing."""
    may_name_it = record.setup.questions[topic].key_points or rank(grade.examiner) is Rank.LLM
    if is_open(record, topic) and may_name_it and not grade.poorly_heard:
        return phrasebook(record.setup.locale).polish["after_follow_up"]
    return grade.tip
