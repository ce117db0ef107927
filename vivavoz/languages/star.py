"""Finds the situation, task, action and result of a story.

A clause's own words settle most cases. The rest follow from where it stands: "sales fell" sets
the scene before anything was done, and is the outcome afterwards.
"""

from collections.abc import Sequence

from vivavoz.core.grades import StarPart
from vivavoz.core.locale import Language
from vivavoz.core.word_caches import word_cache
from vivavoz.languages.clauses import Clause, split
from vivavoz.languages.clauses import clause as as_clause
from vivavoz.languages.cues import Cue
from vivavoz.languages.verbs import has_team_deed, own_deeds, tells_the_past
from vivavoz.languages.vocabulary import has_figure

_RUN_ON_WORDS = 22


def split_story(text: str, language: Language) -> list[Clause]:
    """The clauses, cut finer where a story runs on with no punctuation."""
    return [piece for clause in split(text, language) for piece in _untangle(clause)]


@word_cache(1024)
def _untangle(clause: Clause) -> tuple[Clause, ...]:
    if len(clause.words) < _RUN_ON_WORDS or "," in clause.text:
        return (clause,)
    deeds = own_deeds(clause)
    duties = clause.starts(Cue.ASSIGNMENT) + clause.starts(Cue.DUTY)
    outcomes = [
        i for i in clause.starts(Cue.SUCCESS) + clause.starts(Cue.CHANGE) if deeds and i > deeds[-1]
    ]
    cuts: list[int] = []
    for turn in sorted(min(starts) for starts in (duties, deeds, outcomes) if starts):
        if (cuts[-1] if cuts else 0) + 4 <= turn <= len(clause.words) - 4:
            cuts.append(turn)
    return tuple(as_clause(piece, clause.language) for piece in clause.pieces(cuts))


def label(clauses: Sequence[Clause]) -> list[StarPart | None]:
    """The part that each clause plays, or None for one that is no part of a story."""
    deeds = [bool(own_deeds(c)) or has_team_deed(c) or _is_step(c) for c in clauses]
    last_deed = max((i for i, deed in enumerate(deeds) if deed), default=-1)
    parts: list[StarPart | None] = []
    told: set[StarPart] = set()
    for index, clause in enumerate(clauses):
        part = _part(clause, deeds[index], told, more_to_do=index < last_deed)
        parts.append(part)
        if part:
            told.add(part)
    return parts


def _part(clause: Clause, deed: bool, told: set[StarPart], more_to_do: bool) -> StarPart | None:
    acted = "action" in told
    if clause.has(Cue.ASSIGNMENT) and not (acted and (deed or clause.has(Cue.SUCCESS))):
        return "task"
    if clause.has(Cue.ASIDE) and not (deed or has_figure(clause) or clause.has(Cue.SETTING)):
        return None
    if not told and _sets_the_scene(clause, deed, more_to_do):
        return "situation"
    if not tells_the_past(clause):
        return "result" if told and _is_lasting_outcome(clause, acted and not more_to_do) else None
    if _is_outcome(clause, deed, told, more_to_do):
        return "result"
    if clause.has(Cue.DUTY) and not (own_deeds(clause) and (acted or not _opens(clause, Cue.DUTY))):
        return "action" if acted else "task"
    return "action" if deed else _by_position(clause, told, more_to_do)


def _is_step(clause: Clause) -> bool:
    """An action with no doer named, like "the first step was to call them"."""
    return _opens(clause, Cue.STEP)


def _opens(clause: Clause, cue: Cue) -> bool:
    return bool(clause.pattern(cue).search(" ".join(clause.words[:6])))


def _sets_the_scene(clause: Clause, deed: bool, more_to_do: bool) -> bool:
    """For the first clause of a story, which is the scene unless it leads with a duty or a step."""
    if clause.has(Cue.SETTING):
        return more_to_do or not deed
    if own := own_deeds(clause):
        return more_to_do and own[0] >= 4 and not _opens(clause, Cue.STEP)
    return clause.has(Cue.DUTY) and not _opens(clause, Cue.DUTY)


def _is_lasting_outcome(clause: Clause, acted: bool) -> bool:
    """One told in the present, or with a verb whose tense was lost with its accent."""
    if clause.has(Cue.SUCCESS) or (clause.has(Cue.CHANGE) and has_figure(clause)):
        return True
    return acted + has_figure(clause) + (clause.has(Cue.LASTING) or clause.has(Cue.CONCLUSION)) >= 2


def _is_outcome(clause: Clause, deed: bool, told: set[StarPart], more_to_do: bool) -> bool:
    acted, concludes, wins = "action" in told, clause.has(Cue.CONCLUSION), clause.has(Cue.SUCCESS)
    if own_deeds(clause):  # "in the end I called him" is still a step
        return acted and concludes + wins + has_figure(clause) >= 2
    if concludes:
        return bool(told) or not more_to_do
    if clause.has(Cue.DUTY):
        return False
    if wins:
        leads_with_it = _opens(clause, Cue.SUCCESS) and has_figure(clause)
        return (
            acted
            or leads_with_it
            or (not more_to_do and (bool(told) or not clause.has(Cue.BACKDROP)))
        )
    if more_to_do or not told:
        return False
    return clause.has(Cue.LATER) or (clause.has(Cue.CHANGE) and (acted or "task" in told))


def _by_position(clause: Clause, told: set[StarPart], more_to_do: bool) -> StarPart | None:
    """A past event that is not the speaker's doing."""
    if "action" in told:
        return None if more_to_do else "result"
    is_settled = told & {"task", "result"} and not more_to_do and not clause.has(Cue.BACKDROP)
    return "result" if is_settled else "situation"
