"""What a class is set, and on what terms."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from vivavoz.classroom.rules.enrolment import Assignment, Class, Terms
from vivavoz.classroom.tables import Classbook
from vivavoz.engine.assignable import Assignable, Subject
from vivavoz.engine.journal import Journal
from vivavoz.engine.shelves import changed, every, missing, one
from vivavoz.runtime.errors import Conflict


@dataclass(frozen=True)
class Assignments:
    journal: Journal
    book: Classbook
    formats: Mapping[str, Assignable[Any]]  # by kind

    async def add(
        self, group: Class, subject: Subject, title: str | None, terms: Terms
    ) -> Assignment:
        subject, name = await self.formats[subject.kind].find_subject(group.owner, subject)
        new = Assignment(
            id=str(uuid.uuid4()),
            owner=group.owner,
            class_id=group.id,
            created_at=self.journal.now(),
            title=title or name,
            kind=subject.kind,
            subject_id=subject.id,
            version=subject.version,
            locale=subject.locale,
            terms=terms,
        )
        if not await self.journal.query(self.book.assignments.add, new):
            raise missing("class")
        await self.journal.query(self.book.touch, group.id, new.created_at)
        return new

    async def of(self, class_id: str) -> list[Assignment]:
        return await every(self.journal, self.book.assignments, class_id=class_id)

    async def find(self, class_id: str, id: str) -> Assignment:
        return await one(self.journal, self.book.assignments, class_id=class_id, id=id)

    async def use(self, teacher: str, subject_id: str) -> bool:
        hers = await every(self.journal, self.book.assignments, owner=teacher)
        return any(each.subject_id == subject_id for each in hers)

    async def amend(self, assignment: Assignment, title: str | None, terms: Terms) -> Assignment:
        def amend(latest: Assignment) -> Assignment:
            return replace(latest, title=title or latest.title, terms=terms)

        return await changed(self.journal, self.book.assignments, assignment.id, amend)

    async def remove(self, assignment: Assignment) -> None:
        if await self.journal.query(self.book.sittings, assignment.id):
            raise Conflict("in_use", "Students have sat this assignment. Close it instead.")
        await self.journal.query(self.book.assignments.remove, assignment.id)
