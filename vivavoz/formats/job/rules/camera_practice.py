"""Picks what to practise from what the camera saw. The aims are rules of thumb, not norms."""

from dataclasses import dataclass

from vivavoz.core.locale import Locale
from vivavoz.formats.job.rules.camera import FigureName, Figures
from vivavoz.languages.pack import lines

LEAST_SECONDS = 10  # of a figure, before advice rests on it
_FEWEST, _MOST = 2, 3
_NEARLY_ALWAYS = 0.95


@dataclass(frozen=True)
class _Aim:
    share: float
    worst: float  # the share at which it is missed in full
    weight: float  # how much it shows on a call


# Leaning forward has none, since it is as often good as bad.
_AIMS: dict[FigureName, _Aim] = {
    "gaze_speaking": _Aim(0.6, 0, 1.0),
    "gaze_listening": _Aim(0.6, 0, 0.8),
    "touching_face": _Aim(0.05, 0.3, 0.7),
    "swaying": _Aim(0.2, 0.7, 0.6),
    "fidgeting": _Aim(0.2, 0.7, 0.6),
    "leaning_back": _Aim(0.3, 1, 0.5),
    "shoulders_level": _Aim(0.6, 0, 0.4),
    "gesturing": _Aim(0.05, 0, 0.15),
    "smiling": _Aim(0.02, 0, 0.15),
}


@dataclass(frozen=True)
class _Step:
    title: str
    action: str


@dataclass(frozen=True)
class _Lines:
    title: str
    seen: str  # with {percent}
    practise: str
    keep: str  # the next step, for someone who does it already
    never: str = ""  # in place of `seen`, at 0%
    always: _Step | None = None  # in place of `keep`, where there can be too much of it


@dataclass(frozen=True)
class Advice:
    figure: FigureName
    is_met: bool  # it went well, and the action is a next step
    title: str
    seen: str
    action: str


def advice(figures: Figures, locale: Locale) -> list[Advice]:
    """The aims most missed. With under two of those, the met ones with most left to gain."""
    shares = {
        name: share
        for name in _AIMS
        if (share := figures[name].share) is not None and figures[name].seconds >= LEAST_SECONDS
    }
    misses = {name: _miss(_AIMS[name], share) for name, share in shares.items()}
    missed = sorted((name for name in misses if misses[name]), key=lambda name: -misses[name])
    met = [name for name in misses if not misses[name]]
    met.sort(key=lambda name: -_room(_AIMS[name], shares[name]))
    chosen = missed[:_MOST] + met[: max(_FEWEST - len(missed), 0)]
    return [_worded(name, shares[name], name in met, locale) for name in chosen]


def _miss(aim: _Aim, share: float) -> float:
    return aim.weight * min(max((share - aim.share) / (aim.worst - aim.share), 0), 1)


def _room(aim: _Aim, share: float) -> float:
    """Of one that was met: its weight if only just, and nothing if it could not be better."""
    best = float(aim.worst < aim.share)
    return aim.weight * (best - share) / (best - aim.share)


def _worded(name: FigureName, share: float, is_met: bool, locale: Locale) -> Advice:
    said = lines(locale, "camera", dict[str, _Lines])[name]
    percent = int(share * 100 + 0.5)  # halves go up, as on the page
    seen = said.never if said.never and not percent else said.seen.format(percent=percent)
    if said.always and share >= _NEARLY_ALWAYS:
        return Advice(name, is_met, said.always.title, seen, said.always.action)
    return Advice(name, is_met, said.title, seen, said.keep if is_met else said.practise)
