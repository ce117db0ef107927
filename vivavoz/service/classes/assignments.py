"""What a class is set, and on what terms."""

import uuid
from dataclasses import dataclass, replace

from vivavoz.interview.classes.enrolment import Assignment, Class, Kind, Terms
from vivavoz.interview.gates.pack import Concept
from vivavoz.interview.locale import Locale
from vivavoz.runtime.errors import Conflict
from vivavoz.service.classes.found import changed, every, missing, one
from vivavoz.service.drills.drills import Drills
from vivavoz.service.gates.gates import Gates
from vivavoz.service.journal import Journal
from vivavoz.store.classes import Classbook


@dataclass(frozen=True)
class Subject:
    kind: Kind
    id: str
    version: str | None
    locale: Locale  # of a pack's concept: anything else has its own


@dataclass(frozen=True)
class Assignments:
    journal: Journal
    book: Classbook
    gates: Gates
    drills: Drills

    async def add(
        self, group: Class, subject: Subject, title: str | None, terms: Terms
    ) -> Assignment:
        version = None
        if subject.kind == "drill":
            found = await self.drills.library.find(group.owner, subject.id, subject.version)
            name, locale, version = found.questionset_id, found.language, found.version
        else:
            concept, locale = await self.concept(group.owner, subject.id, subject.locale)
            name = concept.name
        new = Assignment(
            id=str(uuid.uuid4()),
            owner=group.owner,
            class_id=group.id,
            created_at=self.journal.now(),
            title=title or name,
            kind=subject.kind,
            subject_id=subject.id,
            version=version,
            locale=locale,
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

    async def amend(self, assignment: Assignment, title: str | None, terms: Terms) -> Assignment:
        def amend(latest: Assignment) -> Assignment:
            return replace(latest, title=title or latest.title, terms=terms)

        return await changed(self.journal, self.book.assignments, assignment.id, amend)

    async def remove(self, assignment: Assignment) -> None:
        if await self.journal.query(self.book.sittings, assignment.id):
            raise Conflict("in_use", "Students have sat this assignment. Close it instead.")
        await self.journal.query(self.book.assignments.remove, assignment.id)

    async def concept(self, owner: str, id: str, locale: Locale) -> tuple[Concept, Locale]:
        """The teacher's own as she last approved it, or else a pack's."""
        if not (own := await every(self.journal, self.book.concepts, owner=owner, id=id)):
            return self.gates.concept(id, locale), locale
        if not (approved := own[0].approved):
            raise Conflict("not_approved", "Approve the concept before you assign it.")
        return approved, own[0].locale
