"""Judging."""

from vivavoz.service.engine import Engine
from vivavoz.service.gates.gates import Gates


class Judging:
    def __init__(self, engine: Engine, gates: Gates) -> None:
        self._engine = engine
