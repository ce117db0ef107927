"""Classes."""

from vivavoz.service.accounts.accounts import Accounts
from vivavoz.service.drills.drills import Drills
from vivavoz.service.engine import Engine
from vivavoz.service.gates.gates import Gates


class Classes:
    def __init__(self, engine: Engine, gates: Gates, drills: Drills, accounts: Accounts) -> None:
        self._engine = engine
