"""How a gate meets a request, and ties a follow-up to the student's words. No key is given away."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from vivavoz.core.locale import Locale, language_of
from vivavoz.core.moves import Ask, Given, Help, RequestKind
from vivavoz.core.record import Record
from vivavoz.formats.gates.rules.examining import Glimpse, Phase, Question, Step
from vivavoz.formats.gates.rules.setup import GateRecord
from vivavoz.languages.manners import gives_away
from vivavoz.languages.own_words import help_lines, lead_in, quotable, term_in
from vivavoz.languages.pack import lines, pack

Wish = Literal["explain", "judge", "case", "own"]

_TAKE_UP: set[Step] = {"deeper", "edge_case", "press", "challenge", "counter_example"}
_PUT_BACK: set[Step] = {"redirect", "second_chance", "doubt"}
_CASES: set[Step] = {"edge_case", "failure", "consequence", "remedy", "dilemma", "challenge"}
_OWN: set[Step] = {"warm_up", "tour", "part", "decision", "reflection", "debrief"}
_TEACHING: set[Phase] = {"setting", "lesson"}
_STATEMENT_WORDS = 24


@dataclass(frozen=True)
class GateHelp:
    plainly: dict[Wish, str]
    scope: str
    withheld: str
    process: str
    put_back_opening: str
    put_back: str
    missed: str


def gate_help(locale: Locale) -> GateHelp:
    return lines(locale, "gate_help", GateHelp)


def help_with(record: Record, asked: Question, said: str, kind: RequestKind) -> Help | None:
    common, wording = help_lines(record.setup.locale), gate_help(record.setup.locale)
    if asked.phase in _TEACHING and kind in ("scope", "hint", "job"):
        return None  # a question to the pupil is a way of teaching
    if kind == "job" and "?" not in said:
        return None  # there is no job to ask about, and contracts or wages may be the subject
    match kind:
        case "simplify":
            return Help(kind, wording.plainly[_wish(asked)])
        case "scope":
            return Help(kind, wording.scope, asks_again=False)
        case "hint" | "job":
            return Help("hint", wording.withheld, asks_again=False)
        case "hearing":
            return Help(kind, common.reads if record.setup.mode == "text" else common.hears)
        case "wait":
            return Help(kind, common.wait, asks_again=False)
        case "process":
            return Help(kind, wording.process)
    return Help(kind)


def taking_up(
    record: GateRecord, ask: Ask, seen: Glimpse, given: Given, general: Sequence[str]
) -> Ask:
    """`general` are the step's lines that fit any subject, which give way to the missed point."""
    locale, wording = record.setup.locale, gate_help(record.setup.locale)
    if seen.grasp == "wrong" and ask.step in _PUT_BACK:
        quote = quotable(seen.about[0], given, locale, _STATEMENT_WORDS)
        said = wording.put_back.format(quote=_as_a_clause(quote, locale)) if quote else None
        return replace(ask, lead=f"{wording.put_back_opening} {said}") if said else ask
    if ask.step not in _TAKE_UP or seen.grasp not in ("deep", "shallow"):
        return ask
    uses = sum(bool(turn.ask.lead) for turn in record.turns)
    ask = replace(ask, lead=lead_in(seen.about, given, locale, uses))
    if not (seen.missed and ask.step in ("deeper", "press") and ask.text in general):
        return ask
    heard, language = f"{record.turns[-1].ask.text} {given.text}", language_of(locale)
    for point in seen.missed:
        term = term_in(point, heard, language)
        if term and not gives_away(term, [point], heard, language):
            return replace(ask, text=wording.missed.format(term=term), personal=True)
    return ask


def _wish(asked: Question) -> Wish:
    if asked.planted:
        return "judge"
    return "case" if asked.step in _CASES else "own" if asked.step in _OWN else "explain"


def _as_a_clause(quote: str, locale: Locale) -> str:
    """With a small first letter, unless the word may be a name."""
    first = quote.split()[0]
    is_common = first.lower() in pack(language_of(locale)).words.grammar and first != "I"
    return quote[0].lower() + quote[1:] if is_common else quote
