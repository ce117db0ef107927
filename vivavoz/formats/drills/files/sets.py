"""Reads a question set, and finds all that is wrong with it at once. See docs/drills.md."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from vivavoz.core.locale import Locale
from vivavoz.core.text import fold
from vivavoz.documents.content import PACKAGE_DIR
from vivavoz.documents.faults import Fault, FaultyFiles, describe
from vivavoz.documents.fields import slug
from vivavoz.documents.yaml_file import Place, YamlFile, parse_yaml, read_values, read_yaml
from vivavoz.formats.drills.files.set_fields import (
    MAX_QUESTIONS,
    QuestionFields,
    SetFields,
    locale_of,
    visible,
)
from vivavoz.formats.drills.rules import wording
from vivavoz.formats.drills.rules.question_set import USUAL_TIME_S, ClosedQuestion, QuestionSet
from vivavoz.languages import manners
from vivavoz.runtime.errors import UserError

MAX_UNKNOWN_FIELDS = 20  # told of, in each entry

_MESSAGES = {
    "missing": "is missing",
    "given_twice": "is given twice, in two spellings",
    "not_fields": "should be “name: value” pairs",
    "question_count": "should be a list of 1 to {} questions",
    "duplicate_id": "“{}” is the id of an earlier question",
    "no_words": "has no words to speak",
    "story_opener": "“{}” invites a story; ask for one fact or one decision",
    "sub_question": "“{}” is a second question; give it an entry of its own",
    "aside": "“{}” is an aside; work it into the question, or drop it",
    "example": "“{}” gives an example, which hints at the answer",
    "suggested_answer": "“{}” suggests the answer",
    "not_standalone": "“{}” leans on another question; each must stand alone",
    "open_request": "“{}” may invite a long answer",
    "joined_question": "“{}” adds a second question",
    "not_yes_or_no": "“{}” asks for no yes or no, so binario will cut most answers",
    "duplicate_text": "repeats an earlier question",
    "other_language": "does not seem to be in {}; set “language”, which chooses the voice",
    "unspeakable": "has symbols or a link, which a voice reads badly",
    "unusual_time": "is outside the usual {} seconds for its target",
    "no_source": "is missing, so the set cannot be traced to a context pack",
    "unknown_field": "is not a known field, and is ignored",
}


@dataclass(frozen=True)
class Finding:
    file: str
    line: int | None  # None in a set that came already parsed
    field: str  # such as questions[0].text
    rule: str
    message: str
    detail: str = ""  # the words or values that the message turns on

    def __str__(self) -> str:
        return f"{Fault(Path(self.file), self.message, self.line, self.field)} [{self.rule}]"


@dataclass(frozen=True)
class Checked:
    question_set: QuestionSet | None  # None if there is any fault
    faults: list[Finding]
    warnings: list[Finding]

    def sound(self) -> QuestionSet:
        if not self.question_set:
            raise UserError("bad_set", "\n".join(map(str, self.faults)))
        return self.question_set


def check_file(path: Path) -> Checked:
    return _check(partial(read_yaml, path, object))


def check_text(given: bytes | str, name: str) -> Checked:
    return _check(partial(parse_yaml, given, object, name))


def check_values(given: Any, name: str) -> Checked:
    return _check(partial(read_values, given, object, name))


@cache
def shipped_sets() -> tuple[QuestionSet, ...]:
    return tuple(
        check_file(path).sound()
        for path in sorted((PACKAGE_DIR / "formats/drills/content/sets").glob("*.yaml"))
    )


def as_yaml(question_set: QuestionSet) -> str:
    return yaml.safe_dump(question_set.fields, allow_unicode=True, sort_keys=False, width=1000)


def _check(read: Callable[[], YamlFile[object]]) -> Checked:
    try:
        return _Checker(read()).check()
    except FaultyFiles as error:
        unread = [Finding(str(f.path), f.line, "", "unreadable", f.problem) for f in error.faults]
        return Checked(None, unread, [])


@cache
def _reader(shape: type[BaseModel], name: str) -> TypeAdapter[Any]:
    kind = object if name == "questions" else shape.model_fields[name].rebuild_annotation()
    return TypeAdapter(kind, config=ConfigDict(coerce_numbers_to_str=True))


class _Checker:
    """Reads field by field, so that one bad value hides no other fault."""

    def __init__(self, file: YamlFile[object]) -> None:
        self._file = file
        self._faults: list[Finding] = []
        self._warnings: list[Finding] = []
        self._ids: set[str] = set()
        self._texts: set[str] = set()

    def check(self) -> Checked:
        fields = self._fields(SetFields, self._file.value, ())
        fields["language"] = locale_of(fields.get("language", "es"))
        if fields.get("generated_from", "") is None:
            self._note(self._warnings, ("generated_from",), "no_source")
        questions = [
            self._question(entry, ("questions", index), fields["language"])
            for index, entry in enumerate(self._entries(fields))
        ]
        for findings in (self._faults, self._warnings):
            findings.sort(key=lambda finding: finding.line or 0)
        if self._faults:
            return Checked(None, self._faults, self._warnings)
        fields["questions"] = tuple(ClosedQuestion(**question) for question in questions)
        return Checked(QuestionSet(**fields), [], self._warnings)

    def _entries(self, fields: dict[str, Any]) -> list[object]:
        given = fields.get("questions")
        entries = [each for each in given if each is not None] if isinstance(given, list) else []
        if "questions" in fields and not 1 <= len(entries) <= MAX_QUESTIONS:
            self._note(self._faults, ("questions",), "question_count", str(MAX_QUESTIONS))
        return entries[:MAX_QUESTIONS]

    def _question(self, entry: object, place: Place, locale: Locale) -> dict[str, Any]:
        fields = self._fields(QuestionFields, entry, place)
        if id := fields.get("question_id"):
            if fold(id) in self._ids:
                self._note(self._faults, (*place, "question_id"), "duplicate_id", id)
            self._ids.add(fold(id))
        if text := fields.get("text"):
            self._text(text, (*place, "text"), locale, fields.get("closure_rule") == "binario")
        if "target" in fields and "max_time_sec" in fields:
            low, high = USUAL_TIME_S[fields["target"]]
            if not low <= fields["max_time_sec"] <= high:
                self._note(
                    self._warnings, (*place, "max_time_sec"), "unusual_time", f"{low}-{high}"
                )
        return fields

    def _text(self, text: str, place: Place, locale: Locale, is_binary: bool) -> None:
        for flaw in wording.flaws(text, is_binary):
            findings = self._faults if flaw.is_certain else self._warnings
            self._note(findings, place, flaw.rule, flaw.words)
        match manners.breach(text, locale):
            case "empty":
                self._note(self._faults, place, "no_words")
            case "wrong_language":
                self._note(self._warnings, place, "other_language", locale)
            case "unspeakable":
                self._note(self._warnings, place, "unspeakable")
        if slug(text) in self._texts:
            self._note(self._warnings, place, "duplicate_text")
        self._texts.add(slug(text))

    def _fields(self, shape: type[BaseModel], entry: object, place: Place) -> dict[str, Any]:
        """The sound ones. A field left blank is missing, or takes its default."""
        if not isinstance(entry, dict):
            self._note(self._faults, place, "not_fields")
            return {}
        given, sound = self._by_name(shape, entry, place), {}
        for name, field in shape.model_fields.items():
            if given.get(name) not in (None, ""):
                try:
                    sound[name] = _reader(shape, name).validate_python(given[name])
                except ValidationError as error:
                    fault = error.errors()[0]
                    expected = fault.get("ctx", {}).get("expected", "").replace(" or ", ", ")
                    self._note(self._faults, (*place, name), "bad_value", expected, describe(fault))
            elif field.is_required():
                self._note(self._faults, (*place, name), "missing")
            else:
                sound[name] = field.default
        return sound

    def _by_name(
        self, shape: type[BaseModel], entry: dict[object, object], place: Place
    ) -> dict[str, object]:
        given: dict[str, object] = {}
        for key, value in entry.items():
            name = slug(str(key))[:100]
            if name in given and name in shape.model_fields:
                self._note(self._faults, (*place, name), "given_twice")
            if key != "$schema":  # how a JSON file tells an editor where the schema is
                given[name] = str(value) if isinstance(value, bool) else visible(value)
        for name in [name for name in given if name not in shape.model_fields][:MAX_UNKNOWN_FIELDS]:
            self._note(self._warnings, (*place, name), "unknown_field")
        return given

    def _note(
        self, findings: list[Finding], place: Place, rule: str, detail: str = "", message: str = ""
    ) -> None:
        field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)
        message = message or _MESSAGES[rule].format(detail)
        line = self._file.fault(place, message).line
        findings.append(Finding(str(self._file.path), line, field[1:], rule, message, detail))
