"""Puts the parts of a teacher's classes together."""

from vivavoz.service.accounts.accounts import Accounts
from vivavoz.service.classes.assignments import Assignments
from vivavoz.service.classes.authoring import Authoring
from vivavoz.service.classes.marking import Marking
from vivavoz.service.classes.rosters import Rosters
from vivavoz.service.classes.student_side import StudentSide
from vivavoz.service.drills.drills import Drills
from vivavoz.service.engine import Engine
from vivavoz.service.gates.gates import Gates
from vivavoz.store.classes import Classbook


class Classes:
    def __init__(self, engine: Engine, gates: Gates, drills: Drills, accounts: Accounts) -> None:
        book = Classbook(engine.store.engine, engine.store.cipher)
        self.authoring = Authoring(engine, book)
        self.rosters = Rosters(engine.journal, book, accounts.privacy)
        self.assignments = Assignments(engine.journal, book, gates, drills)
        self.marking = Marking(engine.journal, book, gates, drills)
        self.student_side = StudentSide(
            engine.journal, book, gates, drills, self.assignments, self.marking
        )
