"""What is wrong in a user's files, told all at once so that one edit can mend it."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from textwrap import shorten

from pydantic_core import ErrorDetails

from vivavoz.runtime.errors import Detail, UserError

MAX_SHOWN = 50


@dataclass(frozen=True)
class Fault:
    path: Path
    problem: str
    line: int | None = None
    field: str = ""
    code: str = "invalid"  # with its values, so that a page can say it in another language
    values: Mapping[str, str | int] = dataclasses.field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        where = filter(None, [str(self.path), self.line and f"line {self.line}", self.field])
        return f"{', '.join(map(str, where))}: {self.problem}"


class FaultyFiles(UserError):
    def __init__(self, faults: Sequence[Fault]) -> None:
        details = [
            Detail(each.code, str(each), {"field": each.field, **each.values}, each.line)
            for each in faults
        ]
        super().__init__("bad_file", *_abridged(details))
        self.faults = faults


def fault(code: str, template: str, row: int | None = None, **values: str | int) -> Detail:
    """Of a table or of notes. `row` is as a spreadsheet shows it."""
    return Detail(code, (f"Row {row}: " if row else "") + template.format(**values), values, row)


def refusal(code: str, *faults: Detail) -> UserError:
    return UserError(code, *_abridged(faults))


def _abridged(faults: Sequence[Detail]) -> tuple[str, list[Detail]]:
    shown = list(faults[:MAX_SHOWN])
    if more := len(faults) - len(shown):
        shown.append(fault("more", "... and {count} more", count=more))
    return "\n".join(each.message for each in shown), shown


def read_text(path: Path, max_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            return as_text(file.read(max_bytes + 1), path, max_bytes)
    except OSError as error:
        raise FaultyFiles([Fault(path, f"cannot be read ({error.strerror})")]) from None


def as_text(data: bytes, path: Path, max_bytes: int) -> str:
    try:
        if len(data) <= max_bytes:
            return data.decode("utf-8-sig")
        found = Fault(path, f"larger than {max_bytes // 1_000_000} MB; split it")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        found = Fault(path, "not UTF-8 text; save the file as UTF-8", line)
    raise FaultyFiles([found])


def describe(error: ErrorDetails) -> str:
    """Pydantic's finding, in the terms of someone who is editing a file."""
    found = error["input"]
    match error["type"]:
        case "missing":
            return "is missing"
        case "extra_forbidden":
            return "is not a known field"
        case "value_error":
            return str(error["ctx"]["error"])
        case "string_too_short":
            return "is empty"
        case "too_short":
            return f"needs at least {error['ctx']['min_length']}"
        case "too_long":
            return f"takes at most {error['ctx']['max_length']}"
        case "model_type" | "dataclass_type" | "dict_type":
            return "should be “name: value” pairs"
        case "string_type" if isinstance(found, dict):
            return "should be text; put text that holds “: ” in quotes"
    problem = error["msg"].removeprefix("Input ")
    return f"{problem}, not “{shorten(found, 60)}”" if isinstance(found, str) else problem
