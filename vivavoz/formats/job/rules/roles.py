"""From a role as typed to its family."""

from collections.abc import Sequence
from dataclasses import dataclass

from vivavoz.core.text import folded_tokens


@dataclass(frozen=True)
class RoleRule:
    family: str
    titles: tuple[str, ...]  # whole words; a final "*" stands for any ending


def role_family(role: str, rules: Sequence[RoleRule]) -> str | None:
    """The first rule that matches wins: "gerente de ventas" is sales, not leadership."""
    typed = f" {' '.join(folded_tokens(role))} "
    for rule in rules:
        for title in rule.titles:
            ending = "" if title.endswith("*") else " "
            if f" {' '.join(folded_tokens(title))}{ending}" in typed:
                return rule.family
    return None
