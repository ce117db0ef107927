"""Accounts."""

from vivavoz.service.engine import Engine


class Accounts:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
