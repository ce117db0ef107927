"""Drills."""

from vivavoz.service.engine import Engine


class Drills:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
