"""Reads a language's folder, and refuses one that is not complete."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar, cast

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, TypeAdapter

from vivavoz.core.locale import Language, Locale, language_of
from vivavoz.languages import LANGUAGES
from vivavoz.languages.cues import Cue

T = TypeVar("T")


class IncompletePack(Exception):
    pass


def any_of(choices: str | list[str]) -> str:
    return choices if isinstance(choices, str) else "|".join(choices)


def whole_words(*choices: str) -> re.Pattern[str]:
    """For text whose words are parted by single spaces."""
    return re.compile(rf"(?<!\S)(?:{'|'.join(choices)})(?!\S)")


WordSet = Annotated[frozenset[str], BeforeValidator(str.split)]
Pattern = Annotated[re.Pattern[str], BeforeValidator(any_of)]
Phrases = Annotated[re.Pattern[str], BeforeValidator(lambda choices: whole_words(*choices))]
Stance = Literal["unless paired", "closed", "set off", "left hanging"]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Dialect(_Part):
    says_vos: bool = False
    out_of_place: Annotated[str, BeforeValidator(any_of)] = ""


class About(_Part):
    name: str
    aliases: tuple[str, ...]
    locales: dict[Locale, Dialect]
    letters: str
    marks: str
    voice: str
    espeak_accent: str
    hesitant_opening: str
    same_sound: tuple[tuple[str, str], ...]
    crutches: dict[str, Stance]
    contractions: dict[str, str] = {}  # of a word and the article after it


class Words(_Part):
    grammar: WordSet  # they make a sentence of other words; not "and" or "of", which lists have too
    empty: WordSet  # they say nothing on their own
    generic: WordSet  # they fit any answer to any question, and give no detail
    endings: Annotated[tuple[str, ...], BeforeValidator(str.split)]  # the first that fits is cut
    dangling: WordSet  # they cannot end a sentence
    links: WordSet  # a crutch may follow them and still open its clause
    commonest: WordSet  # they tell a short line's language
    boilerplate: WordSet  # every README has them


class Patterns(_Part):
    hesitation: Pattern  # one word
    self_correction: Pattern
    # These five are whole utterances, with no case or accents.
    courtesy: Pattern
    listening: Pattern
    asks_to_repeat: Pattern
    asks_to_wait: Pattern
    asks_to_skip: Pattern
    goes_on: Pattern  # before one of these, a full stop was only a pause
    yes_or_no: Pattern
    hedge: Pattern
    open_question: Pattern
    has_one: Pattern  # a whole utterance: "yes" to "any questions?"
    offers_a_choice: Pattern
    noun_phrase: Pattern  # its first group names something that can be asked about


class JobFact(_Part):
    """Something that a candidate may want to know."""

    asks: Phrases  # in their question
    tells: Phrases  # in a posting that answers it


class Pack(_Part):
    words: Words
    patterns: Patterns
    cues: dict[Cue, Phrases]
    job_facts: dict[str, JobFact]


@cache
def about(language: Language) -> About:
    return About.model_validate(_read(language, "language"))


@cache
def pack(language: Language) -> Pack:
    return Pack.model_validate({part: _read(language, part) for part in Pack.model_fields})


def request_examples(language: Language) -> dict[str, list[str]]:
    """Whole turns, by the kind of request that each is, and under "answer" those that are none."""
    return TypeAdapter(dict[str, list[str]]).validate_python(_read(language, "requests"))


def code_of(language: Language, module: Literal["verbs", "offences"]) -> Any:
    """For the grammar that a table cannot hold."""
    return import_module(f"vivavoz.languages.{language}.{module}")


def dialect(locale: Locale) -> Dialect:
    return about(language_of(locale)).locales[locale]


def default_locale(language: Language) -> Locale:
    return next(iter(about(language).locales))


def lines(locale: Locale, name: str, shape: type[T]) -> T:
    """What is said or written, from lines/NAME.yaml with the dialect's own changes."""
    return cast(T, _lines(locale, name, cast(Any, shape)))


def in_any_language(name: str) -> str:
    """A pattern of mixed.yaml, joined with its namesakes in every pack."""
    choices = (any_of(_read(language, "mixed")[name]) for language in LANGUAGES)
    return f"(?:{'|'.join(filter(None, choices))})"


def check_packs() -> None:
    """Loads every pack. Each must have what the first has, with the same {blanks} in its lines."""
    line_files = (files(__package__) / LANGUAGES[0] / "lines").iterdir()
    names = [
        "cues",
        "mixed",
        "job_facts",
        *(f"lines/{each.name.removesuffix('.yaml')}" for each in line_files),
    ]
    for language in LANGUAGES:
        for name in names:
            wanted, found = (set(_places(_read(each, name))) for each in (LANGUAGES[0], language))
            if missing := wanted - found:
                raise IncompletePack(f"languages/{language}/{name}.yaml lacks {min(missing)}")
            if unknown := found - wanted:
                raise IncompletePack(f"languages/{language}/{name}.yaml has a stray {min(unknown)}")
        if unspelled := set(Cue) - set(pack(language).cues):
            raise IncompletePack(f"languages/{language}/cues.yaml lacks {min(unspelled)}")
        code_of(language, "verbs")
        code_of(language, "offences")


def _places(value: object, place: str = "") -> Iterator[str]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield f"{place}{key}"
            yield from _places(part, f"{place}{key}.")
    else:
        yield from (f"{place}{blank}" for blank in re.findall(r"\{[a-z_]+\}", str(value)))


@cache
def _lines(locale: Locale, name: str, shape: Any) -> object:
    language = language_of(locale)
    found = _read(language, f"lines/{name}")
    if (files(__package__) / language / locale / f"{name}.yaml").is_file():
        found = _changed(found, _read(language, f"{locale}/{name}"))
    return TypeAdapter(shape).validate_python(found)


def _changed(usual: Any, changes: Any) -> Any:
    if not isinstance(changes, dict):
        return changes
    return usual | {key: _changed(usual[key], change) for key, change in changes.items()}


@cache
def _read(language: Language, name: str) -> Any:
    file = files(__package__) / language / f"{name}.yaml"
    if not file.is_file():
        raise IncompletePack(f"languages/{language}/{name}.yaml is missing")
    return yaml.load(file.read_bytes(), yaml.CSafeLoader)


LOCALES = tuple(locale for language in LANGUAGES for locale in about(language).locales)
_CODES = tuple(code for language in LANGUAGES for code in (language, *about(language).locales))
LETTERS = "".join(about(language).letters for language in LANGUAGES)  # beyond ASCII
CAPITAL = f"[A-Z{LETTERS.upper()}]"

# For what comes from outside, which is checked against these.
if TYPE_CHECKING:
    KnownLanguage = str
    KnownLocale = str
    KnownLanguageOrLocale = str
else:
    KnownLanguage, KnownLocale = Literal[LANGUAGES], Literal[LOCALES]
    KnownLanguageOrLocale = Literal[_CODES]
