"""The one way in which any model, local or not, fails its caller."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vivavoz.examiner.llm.chat import Cause


class Unavailable(Exception):
    """No model gave a usable reply. The message says why, and holds none of anyone's words."""

    def __init__(self, message: str, cause: "Cause | None" = None) -> None:
        super().__init__(message)
        self.cause = cause  # of a provider's last call that failed
