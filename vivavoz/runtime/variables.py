"""How settings are read from VIVAVOZ_* variables."""

from functools import cached_property
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, AliasChoices, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from vivavoz.runtime.errors import UserError

PREFIX = "VIVAVOZ_"


class Variables(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_ignore_empty=True,
        frozen=True,
        validate_by_name=True,
        str_strip_whitespace=True,
    )

    @classmethod
    def load(cls) -> Self:
        """A fault names its variable and not the value, which may be a key."""
        try:
            return cls()
        except ValidationError as error:
            faults = (f"{_variable(str(e['loc'][0]))}: {e['msg']}" for e in error.errors())
            raise bad_setting("; ".join(faults)) from None

    @classmethod
    def names(cls) -> set[str]:
        return set(map(_variable, cls.model_fields))


V = TypeVar("V", bound=Variables)


def group(kind: type[V]) -> "cached_property[V]":
    return cached_property(lambda _: kind.load())


def vendor_variable(name: str, default: object = None) -> Any:
    """A field that is also read under the name that the vendor's own SDK uses."""
    return Field(default, validation_alias=AliasChoices(PREFIX + name, name))


def bad_setting(message: str) -> UserError:
    return UserError("bad_setting", message)


def _variable(field: str) -> str:
    return PREFIX + field.upper().removeprefix(PREFIX)


def _fits_a_header(key: SecretStr) -> SecretStr:
    text = key.get_secret_value().strip()
    if not (text.isascii() and text.isprintable()):
        raise ValueError("the key holds a character that no key has; copy it again")
    return SecretStr(text)


Key = Annotated[SecretStr, AfterValidator(_fits_a_header)]
