"""The three kinds of examiner, told apart by the name that each grade is stored under."""

from enum import IntEnum

BUILTIN = "builtin"
_LOCAL = " (local)"


class Rank(IntEnum):
    """A grade gives way to one of a higher rank on the same words."""

    QUICK = 0  # rules and embeddings: structure, and the terms mentioned
    LOCAL = 1
    LLM = 2


def local_name(model: str) -> str:
    return model + _LOCAL


def rank(examiner: str) -> Rank:
    if examiner == BUILTIN:
        return Rank.QUICK
    return Rank.LOCAL if examiner.endswith(_LOCAL) else Rank.LLM
