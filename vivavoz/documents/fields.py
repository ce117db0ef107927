"""Building blocks for files that people type: forgiving of form, strict on meaning."""

import re
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    create_model,
    model_validator,
)

from vivavoz.core.locale import Language
from vivavoz.core.text import folded_tokens, normalized
from vivavoz.languages import LANGUAGES

T = TypeVar("T")


def slug(text: str, separator: str = "_") -> str:
    """One spelling for "Product Manager", "product-manager" and "product_manager"."""
    return separator.join(folded_tokens(text))


def _as_name(value: Any) -> Any:
    return slug(value) if isinstance(value, str) else value


def one_line(value: Any) -> Any:
    return " ".join(normalized("NFC", value).split()) if isinstance(value, str) else value


def _as_list(value: Any) -> Any:
    return [item for item in value if item is not None] if isinstance(value, list) else [value]


def _as_names(value: Any) -> Any:
    if isinstance(value, str):
        return [name for name in re.split("[,;]", value) if name.strip()]
    return _as_list(value)


Line = Annotated[str, StringConstraints(min_length=1, max_length=1000), BeforeValidator(one_line)]
Prose = Annotated[str, StringConstraints(min_length=1, max_length=5000), BeforeValidator(one_line)]
AnyCase = Annotated[T, BeforeValidator(_as_name)]
Name = AnyCase[Annotated[str, StringConstraints(min_length=1, max_length=100)]]
Id = Annotated[Name, AfterValidator(lambda name: name.replace("_", "-"))]
Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]  # one item needs no list
Names = Annotated[tuple[T, ...], BeforeValidator(_as_names)]  # or "a, b" with no brackets


class Entry(BaseModel):
    """Field names take any letter case, and a field left blank takes its default."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return cls.shorthand(given)
        fields = {slug(str(key)): value for key, value in given.items()}
        if len(fields) < len(given):
            raise ValueError("a field is given twice, in two spellings")
        return {
            name: value
            for name, value in fields.items()
            if value not in (None, "") or name not in cls.model_fields
        }

    @classmethod
    def shorthand(cls, given: Any) -> Any:
        """The fields that a bare value stands for, where an entry allows one."""
        return given


def in_each_language(shape: Any, default: Any) -> Any:
    """A base for an entry with one field for each language, named by its code."""
    fields: dict[str, Any] = dict.fromkeys(LANGUAGES, (shape, default))
    return create_model("InEachLanguage", __base__=Entry, **fields)


def by_language(entry: Entry) -> dict[Language, Any]:
    """Those of its languages that were given."""
    return {each: getattr(entry, each) for each in LANGUAGES if getattr(entry, each)}


LANGUAGE_FIELDS = " or ".join(f"“{language}”" for language in LANGUAGES)
