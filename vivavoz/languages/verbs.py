"""Finds who did what, with the help of each pack's verbs.py."""

import re
from functools import cache
from typing import Protocol, cast

from vivavoz.core.locale import Language
from vivavoz.core.word_caches import word_cache
from vivavoz.languages.clauses import Clause
from vivavoz.languages.cues import Cue
from vivavoz.languages.pack import code_of


class Verbs(Protocol):
    TEAM_DEED: re.Pattern[str]

    def deeds(self, clause: Clause, plain: str) -> list[int]:
        """At which words the speaker acts. In `plain`, what is no deed is blanked with "_"."""

    def has_past_tense(self, clause: Clause) -> bool: ...


@cache
def _verbs(language: Language) -> Verbs:
    return cast(Verbs, code_of(language, "verbs"))


@word_cache(1024)
def own_deeds(clause: Clause) -> tuple[int, ...]:
    """At which words the speaker says they did something, other than be, feel or achieve."""
    plain = clause.pattern(Cue.NO_DEED).sub(lambda m: re.sub(r"\S", "_", m[0]), clause.plain)
    return tuple(_verbs(clause.language).deeds(clause, plain) or clause.starts(Cue.DEED_PHRASE))


@word_cache(1024)
def has_team_deed(clause: Clause) -> bool:
    is_told = _verbs(clause.language).TEAM_DEED.search(clause.plain)
    return bool(is_told) and not clause.has(Cue.NOT_FACT)


@word_cache(1024)
def tells_the_past(clause: Clause) -> bool:
    """False for habits, opinions and what the speaker would do."""
    if own_deeds(clause) or has_team_deed(clause):
        return True
    return not clause.has(Cue.NOT_FACT) and _verbs(clause.language).has_past_tense(clause)
