"""The log of a server or a worker, on standard error."""

import json
import logging
from datetime import UTC, datetime
from typing import Literal

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


class JsonLines(logging.Formatter):
    """What a call passes as `extra` becomes fields."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        } | {name: value for name, value in vars(record).items() if name not in _STANDARD}
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def start_logging(format: Literal["text", "json"]) -> None:
    """Libraries stay at warnings: below that, some write URLs and bodies."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.captureWarnings(True)
    if format == "json":
        logging.root.handlers[0].setFormatter(JsonLines())
        logging.getLogger("vivavoz").setLevel(logging.INFO)
