"""From classes and papers to the bodies that the routes give."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from vivavoz.classroom import schemas as out
from vivavoz.classroom.classroom import Classroom
from vivavoz.classroom.marking import Submission
from vivavoz.classroom.rules.enrolment import Assignment, Student
from vivavoz.classroom.rules.roster import Comparison, Listed
from vivavoz.server.views import moment

Fields = dict[str, Any]  # of a body whose shape depends on the formats


def accommodations(student: Student) -> out.Accommodations:
    return out.Accommodations(**asdict(student.allowance))


def reopenings(student: Student) -> list[out.Reopening]:
    return [
        out.Reopening(**asdict(each) | {"closes_at": _when(each.closes_at)})
        for each in student.reopenings
    ]


def roster_changes(found: Comparison) -> out.RosterChanges:
    def entry(of: Student | Listed) -> out.RosterEntry:
        return out.RosterEntry(student_id=of.student_id, name=of.name, email=of.email or None)

    def pairs(of: list[tuple[Student, Listed]]) -> list[out.RosterPair]:
        return [out.RosterPair(in_class=entry(old), in_file=entry(new)) for old, new in of]

    return out.RosterChanges(
        added=list(map(entry, found.added)),
        updated=pairs(found.updated),
        unchanged=len(found.unchanged),
        unlisted=list(map(entry, found.unlisted)),
        namesakes=pairs(found.namesakes()),
    )


def assignment_facts(of: Assignment, now: float) -> out.AssignmentFacts:
    return out.AssignmentFacts(
        assignment_id=of.id,
        title=of.title,
        kind=of.kind,
        language=of.locale,
        opens_at=_when(of.terms.opens_at),
        closes_at=_when(of.terms.closes_at),
        window=of.terms.window(now),
        attempts=of.terms.attempts,
        typing_counts=of.terms.typing_counts,
        out_of=of.terms.out_of,
        pass_score=of.terms.pass_score,
    )


def assignment(of: Assignment, classes: Classroom) -> out.Assignment:
    facts = dict(assignment_facts(of, classes.assignments.journal.now()))
    facts |= dict.fromkeys(("concept_id", "questionset_id", "exam_id", "mock_id"))
    facts[classes.formats[of.kind].subject_field] = of.subject_id
    return out.Assignment(**facts, version=of.version)


def attempt_facts(submission: Submission, with_mark: bool) -> Fields:
    """Those of `AttemptFacts`."""
    paper, mark = submission.paper, submission.paper.mark if with_mark else None
    return {
        "session_id": submission.id,
        "assignment_id": submission.assignment.id,
        "number": paper.sitting.number,
        "started_at": moment(paper.sitting.started_at),
        "state": paper.state,
        "counts": paper.counts,
        "released": paper.released,
        "appealed": "appealed" in paper.flags,
        "score": mark.score if mark else None,
        "result": mark.result if mark else None,
        "provisional": bool(mark and mark.provisional),
    }


def _when(epoch_s: float | None) -> datetime | None:
    return None if epoch_s is None else moment(epoch_s)
