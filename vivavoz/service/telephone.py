"""Telephone."""

from vivavoz.service.engine import Engine


class Telephone:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
