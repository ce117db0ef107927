"""What a path names, if it is the teacher's own."""

from typing import Annotated

from fastapi import Depends

from vivavoz.interview.classes.drafts import Draft
from vivavoz.interview.classes.enrolment import Assignment, Class, Student
from vivavoz.server.access import Service, Teacher
from vivavoz.service.classes.marking import Submission


async def _draft(concept_id: str, owner: Teacher, services: Service) -> Draft:
    return await services.classes.authoring.find(owner, concept_id)


async def _class(class_id: str, owner: Teacher, services: Service) -> Class:
    return await services.classes.rosters.find(owner, class_id)


OwnedDraft = Annotated[Draft, Depends(_draft)]
OwnedClass = Annotated[Class, Depends(_class)]


async def _student(student: str, group: OwnedClass, services: Service) -> Student:
    return await services.classes.rosters.student(group, student)


async def _assignment(assignment_id: str, group: OwnedClass, services: Service) -> Assignment:
    return await services.classes.assignments.find(group.id, assignment_id)


async def _submission(session_id: str, group: OwnedClass, services: Service) -> Submission:
    return await services.classes.marking.find(group.id, session_id)


OwnedStudent = Annotated[Student, Depends(_student)]
OwnedAssignment = Annotated[Assignment, Depends(_assignment)]
OwnedSubmission = Annotated[Submission, Depends(_submission)]
