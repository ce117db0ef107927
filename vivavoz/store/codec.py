"""Set-ups and entries as JSON. The tags and the field names are a permanent format."""

import json
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar

from pydantic import TypeAdapter

from vivavoz.interview import entries as e
from vivavoz.interview.drills.setup import DrillSetup
from vivavoz.interview.entries import Entry
from vivavoz.interview.gates.setup import GateSetup
from vivavoz.interview.job.setup import JobSetup
from vivavoz.interview.setup import Setup
from vivavoz.runtime.errors import UserError

T = TypeVar("T")

# Raise it when a stored shape gains or changes a field: an older server then refuses what it would
# misread. What has no version is of version 1.
VERSION = 2

KINDS: dict[str, type[Entry]] = {
    "asked": e.Asked,
    "cut": e.Cut,
    "heard": e.Heard,
    "repeated": e.Repeated,
    "retaken": e.Retaken,
    "drafted": e.Drafted,
    "answered": e.Answered,
    "skipped": e.Skipped,
    "withdrawn": e.Withdrawn,
    "corrected": e.Corrected,
    "relistened": e.Relistened,
    "replied": e.Replied,
    "clock_set": e.ClockSet,
    "ended": e.Ended,
    "grades_wanted": e.GradesWanted,
    "graded": e.Graded,
    "reviewed": e.Reviewed,
    "gave_up": e.GaveUp,
    "spent": e.Spent,
    "rated": e.Rated,
    "resumed": e.Resumed,
    "judged": e.Judged,
    "decided": e.Decided,
    "appealed": e.Appealed,
    "released": e.Released,
    "reread": e.Reread,
}
_TAGS = {shape: kind for kind, shape in KINDS.items()}
_READERS: dict[str, TypeAdapter[Entry]] = {
    kind: TypeAdapter(shape) for kind, shape in KINDS.items()
}
_SETUPS: dict[str, TypeAdapter[Setup]] = {
    shape.format: TypeAdapter(shape) for shape in (JobSetup, GateSetup, DrillSetup)
}


def kind_of(entry: Entry) -> str:
    return _TAGS[type(entry)]


def encode(value: Entry | Setup) -> bytes:
    return json.dumps(
        _plain(value) | {"_version": VERSION}, default=_plain, separators=(",", ":")
    ).encode()


def decode_entry(kind: str, data: bytes) -> Entry:
    return _read(_READERS.get(kind), data)


def decode_setup(format: str, data: bytes) -> Setup:
    return _read(_SETUPS.get(format), data)


def _read(reader: TypeAdapter[T] | None, data: bytes) -> T:
    stored = json.loads(data)
    if not reader or stored.pop("_version", 1) > VERSION:
        raise UserError("data_corrupt", "This interview was saved by a newer Vivavoz. Upgrade.")
    return reader.validate_python(stored)


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return value.item()  # a NumPy scalar
