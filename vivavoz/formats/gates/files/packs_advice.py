"""What would serve students badly in a pack that is valid. None of it stops a pack from loading."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from vivavoz.core.locale import Language, language_of
from vivavoz.documents.faults import Fault
from vivavoz.documents.fields import Entry
from vivavoz.documents.yaml_file import Place, YamlFile
from vivavoz.formats.gates.files.packs_schema import (
    PackFile,
    ScenarioEntry,
    Spoken,
    Wording,
    worded,
)
from vivavoz.formats.gates.rules import exercise
from vivavoz.languages.manners import MAX_WORDS, Rule, breach
from vivavoz.languages.pack import LOCALES

TEXT_WORDS = range(exercise.MIN_WORDS, exercise.MAX_WORDS + 1)
MIN_FLAWS = 3

_PROBLEMS: dict[Rule, str] = {
    "empty": "has no words to say",
    "too_long": f"is over {MAX_WORDS} words, too long to follow by ear",
    "unspeakable": "holds markup, a symbol or a link, which a voice cannot say",
    "several_questions": "asks more than one question",
    "wrong_language": "seems to be in another language",
    "wrong_dialect": "does not suit {locale}: write the line with tú, and its “_vos” twin with vos",
    "humiliating": "may humiliate the student",
}
_PERSONAL = "seems to ask about the student's own {trait}"


@dataclass(frozen=True)
class _Note:
    place: Place
    problem: str
    code: str = "statements"
    values: dict[str, str] = field(default_factory=dict)


def advice(file: YamlFile[PackFile]) -> list[Fault]:
    return [
        replace(
            file.fault(("concepts", index, language, *note.place), note.problem),
            code=note.code,
            values=note.values,
        )
        for index, entry in enumerate(file.value.concepts)
        for language, wording in entry.wordings.items()
        for note in (*_on_manners(wording, language), *_on_statements(wording))
    ]


def _on_manners(wording: Wording, language: Language) -> Iterator[_Note]:
    locales = [locale for locale in LOCALES if language_of(locale) == language]
    for place, text, text_vos in _spoken(wording, ()):
        for locale in locales:
            if rule := breach(worded(text, text_vos, locale), locale):
                template, trait = _PROBLEMS.get(rule, _PERSONAL), rule.replace("_", " ")
                problem = template.format(locale=locale, trait=trait)
                yield _Note(place, problem, rule, {"locale": locale})
                break


def _spoken(value: Any, place: Place) -> Iterator[tuple[Place, str, str | None]]:
    """Every line under `value` that is said aloud, with its wording for vos."""
    if isinstance(value, Spoken):
        yield (*place, "text"), value.text, value.text_vos
    if isinstance(value, ScenarioEntry):
        yield (*place, "setup"), value.setup, value.setup_vos
        yield (*place, "symptom"), value.symptom, value.symptom_vos
    if isinstance(value, Entry | tuple):
        for step, part in value if isinstance(value, Entry) else enumerate(value):
            yield from _spoken(part, (*place, step))


def _on_statements(wording: Wording) -> Iterator[_Note]:
    if not wording.statements:
        return
    words = sum(len(statement.text.split()) for statement in wording.statements)
    if words not in TEXT_WORDS:
        aim = f"{TEXT_WORDS[0]} to {TEXT_WORDS[-1]}"
        yield _Note(("statements",), f"come to {words} words; aim for {aim}")
    if sum(bool(statement.flaw) for statement in wording.statements) < MIN_FLAWS:
        yield _Note(("statements",), f"fewer than {MIN_FLAWS} have a flaw to plant")
