"""Concept packs: the shipped ones, then the user's. docs/concept-packs.md has the format."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from vivavoz.interview.gates.pack import Concept
from vivavoz.interview.locale import Locale

Packs = Mapping[Locale, Mapping[str, Concept]]


def load_packs(user_dir: Path | None) -> Packs:
    """The concepts of each locale by id, in teaching order."""
    raise NotImplementedError


def read_concept(given: Mapping[str, Any]) -> dict[Locale, Concept]:
    """One entry of a pack's `concepts`, for each locale that it is written in."""
    raise NotImplementedError
