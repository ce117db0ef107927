"""Answers to mark, one JSON object a line. docs/grade.md has the format."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from vivavoz.documents.faults import Fault, FaultyFiles, describe, read_text
from vivavoz.documents.fields import one_line, slug
from vivavoz.languages import LANGUAGES
from vivavoz.languages.pack import KnownLanguage, about

MAX_BYTES = 100_000_000
MAX_CHARACTERS = 50_000  # of one field: nearly an hour of speech

_LANGUAGES = {name: language for language in LANGUAGES for name in about(language).aliases}
_NO_MARK = ("", "na", "n_a", "nan", "null", "none")


def _as_language(value: Any) -> Any:
    name = slug(str(value)).partition("_")[0]  # "es-PE" is Spanish
    return _LANGUAGES.get(name, name)


def _as_mark(value: Any) -> Any:
    if value is None or slug(str(value)) in _NO_MARK:
        return None
    if isinstance(value, str):
        value = value.strip()
        if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", value):
            raise ValueError(f"“{value}” could be thousands or decimals; write it with no quotes")
        return value.replace(",", ".").removesuffix("%")
    return value


_TIDY = BeforeValidator(lambda value: "" if value is None else one_line(value))
_Text = Annotated[str, Field(max_length=MAX_CHARACTERS), _TIDY]
_Filled = Annotated[str, Field(min_length=1, max_length=MAX_CHARACTERS), _TIDY]
_Mark = Annotated[float, Field(ge=-1e6, le=1e6)]


class Answer(BaseModel):
    """Other fields, such as a pupil's id, are ignored."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    line: int
    question: _Filled
    reference: _Filled
    answer: _Text
    language: Annotated[KnownLanguage, BeforeValidator(_as_language)]
    human: Annotated[_Mark | None, BeforeValidator(_as_mark)] = None


def read_answers(path: Path) -> list[Answer]:
    """Every row or none, so that a fault on the last line costs no paid call."""
    answers: list[Answer] = []
    faults: list[Fault] = []
    # Not splitlines: JSON allows Unicode's other line separators inside a string.
    for line, text in enumerate(re.split("\r\n|\r|\n", read_text(path, MAX_BYTES)), 1):
        if not (text := text.strip().removeprefix("\ufeff")):  # joined files keep their marks
            continue
        try:
            answers.append(Answer.model_validate(_fields(text) | {"line": line}))
        except ValidationError as error:
            faults += (Fault(path, describe(e), line, str(e["loc"][0])) for e in error.errors())
        except ValueError as error:
            faults.append(Fault(path, f"{error}. Each line must be one whole {{...}} object", line))
    if not answers and len(faults) > 1 and not any(fault.field for fault in faults):
        del faults[1:]  # another format, of which every line would say the same
    if faults or not answers:
        raise FaultyFiles(faults or [Fault(path, "has no rows")])
    return answers


def _fields(text: str) -> dict[str, Any]:
    try:
        row = from_json(text)
    except ValueError as error:
        raise ValueError(f"not valid JSON ({str(error).replace('line 1 ', '')})") from None
    if not isinstance(row, dict):
        raise ValueError("not a JSON object")
    return {slug(name): value for name, value in row.items()}
