"""Webhooks."""

from vivavoz.service.engine import Engine


class Webhooks:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
