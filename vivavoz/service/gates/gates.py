"""Gates."""

from vivavoz.service.engine import Engine


class Gates:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
