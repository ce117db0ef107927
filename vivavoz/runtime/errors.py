"""Faults that a user can understand and mend."""


class UserError(Exception):
    """Shown to the user as it is, with no traceback. `code` is stable; the message may change."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
