"""Faults that a user can understand and mend."""


class UserError(Exception):
    """Shown to the user as it is, with no traceback. `code` is stable; the message may change."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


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
