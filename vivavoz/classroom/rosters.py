"""Classes, their students, and the links that let the students in."""

import secrets
import uuid
from dataclasses import dataclass, replace

from vivavoz.classroom.files.roster import MAX_STUDENTS, Listed, read_roster, same_id
from vivavoz.classroom.rules.enrolment import Allowance, Class, Student
from vivavoz.classroom.tables import Classbook
from vivavoz.core.owners import owner_for
from vivavoz.engine.journal import Journal
from vivavoz.engine.shelves import changed, every, one
from vivavoz.runtime import sandbox
from vivavoz.runtime.errors import Conflict
from vivavoz.server.accounts.privacy import Privacy


@dataclass(frozen=True)
class Rosters:
    journal: Journal
    book: Classbook
    privacy: Privacy

    async def open(self, owner: str, name: str, roster: bytes) -> Class:
        listed = await sandbox.documents.run(read_roster, roster)
        new = Class(str(uuid.uuid4()), owner, self.journal.now(), name)
        students = [_enrolled(new, position, each) for position, each in enumerate(listed)]
        await self.journal.query(self.book.open_class, new, students)
        return new

    async def all(self, owner: str) -> list[tuple[Class, int]]:
        """Each with its number of students, the newest first."""
        classes = await every(self.journal, self.book.classes, owner=owner)
        sizes = await self.journal.query(self.book.sizes, owner)
        return [(each, sizes.get(each.id, 0)) for each in reversed(classes)]

    async def find(self, owner: str, id: str) -> Class:
        return await one(self.journal, self.book.classes, owner=owner, id=id)

    async def rename(self, group: Class, name: str) -> Class:
        classes = self.book.classes
        return await changed(self.journal, classes, group.id, lambda c: replace(c, name=name))

    async def erase(self, group: Class) -> None:
        if students := await self.students(group):
            await self.privacy.erase(*(student.owner for student in students))
        await self.journal.query(self.book.classes.remove, group.id)

    async def students(self, group: Class) -> list[Student]:
        return await every(self.journal, self.book.students, class_id=group.id)

    async def student(self, group: Class, id: str) -> Student:
        return await one(self.journal, self.book.students, class_id=group.id, id=id)

    async def enrol(self, group: Class, listed: Listed, allowance: Allowance) -> Student:
        """Ids are sealed, so it is the position that two requests at once cannot both take."""
        while True:
            others = await self.students(await self.find(group.owner, group.id))
            if same_id(listed.student_id) in {same_id(each.student_id) for each in others}:
                raise Conflict("duplicate_student", "The class has a student with that id.")
            if len(others) >= MAX_STUDENTS:
                raise Conflict("class_full", f"A class has {MAX_STUDENTS} students at most.")
            position = others[-1].position + 1 if others else 0
            new = replace(_enrolled(group, position, listed), allowance=allowance)
            if await self.journal.query(self.book.students.add, new):
                return new

    async def amend(self, student: Student, name: str | None, given: Allowance | None) -> Student:
        def amend(latest: Student) -> Student:
            return replace(latest, name=name or latest.name, allowance=given or latest.allowance)

        return await changed(self.journal, self.book.students, student.id, amend)

    async def revoke(self, student: Student, reissue: bool) -> tuple[Student, list[str]]:
        """The link ends, and so do its tokens. Also gives the interviews that those opened."""
        secret, students = _secret() if reissue else None, self.book.students
        now = await changed(self.journal, students, student.id, lambda s: replace(s, secret=secret))
        return now, await self.journal.query(self.book.end_tokens, student)

    async def remove(self, student: Student) -> None:
        await self.privacy.erase(student.owner)


def _enrolled(group: Class, position: int, listed: Listed) -> Student:
    id = secrets.token_urlsafe(9)  # short, since an owner names a folder
    owner = owner_for(group.owner, id)
    return Student(id, owner, group.id, position, listed.student_id, listed.name, secret=_secret())


def _secret() -> str:
    """In hexadecimal, since a chat or a mail program drops a final "-" or "_" from a link."""
    return secrets.token_hex(16)
