"""Faults that a user can understand and mend."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Detail:
    """One of an error's faults. From its code and values, a page words it in any language."""

    code: str
    message: str
    values: Mapping[str, str | int]
    row: int | None = None


class UserError(Exception):
    """Shown to the user as it is, with no traceback. `code` is stable; the message may change."""

    def __init__(self, code: str, message: str, details: Sequence[Detail] = ()) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can come from another process, whatever its subclass is built from."""
        return Exception.__new__, (type(self), self.message), vars(self)


class Forbidden(UserError):
    """The caller is known, and may not do this."""


class Conflict(UserError):
    """The request is sound, and things as they stand do not allow it."""


class TooLarge(UserError):
    pass


class TooMany(UserError):
    def __init__(self, code: str, message: str, retry_after_s: float) -> None:
        super().__init__(code, message)
        self.retry_after_s = retry_after_s
