"""What a check has to say."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

Status = Literal["ok", "note", "broken"]
Results = Iterator[tuple[Status, str]]


@dataclass(frozen=True)
class Finding:
    subject: str
    status: Status
    text: str
