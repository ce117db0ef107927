"""What a path names, if it is the teacher's own."""

from typing import Annotated

from fastapi import Depends, Request

from vivavoz.classroom.classroom import Classroom
from vivavoz.classroom.marking import Submission
from vivavoz.classroom.rules.enrolment import Assignment, Class, Student
from vivavoz.server.access import Teacher


async def _classroom(request: Request) -> Classroom:
    classroom: Classroom = request.app.state.classroom
    return classroom


Classes = Annotated[Classroom, Depends(_classroom)]


async def _class(class_id: str, owner: Teacher, classes: Classes) -> Class:
    return await classes.rosters.find(owner, class_id)


OwnedClass = Annotated[Class, Depends(_class)]


async def _student(student: str, group: OwnedClass, classes: Classes) -> Student:
    return await classes.rosters.student(group, student)


async def _assignment(assignment_id: str, group: OwnedClass, classes: Classes) -> Assignment:
    return await classes.assignments.find(group.id, assignment_id)


async def _submission(session_id: str, group: OwnedClass, classes: Classes) -> Submission:
    return await classes.marking.find(group.id, session_id)


OwnedStudent = Annotated[Student, Depends(_student)]
OwnedAssignment = Annotated[Assignment, Depends(_assignment)]
OwnedSubmission = Annotated[Submission, Depends(_submission)]
