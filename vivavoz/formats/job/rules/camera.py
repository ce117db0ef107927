"""The camera's measures, and the figures and marks that a report makes of them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Literal

from vivavoz.core.measurements import SAMPLE_S, Passage, Ranges, Sample, passages
from vivavoz.core.record import Turn

MEASURES: Ranges = {
    "looking": (0, 1),
    "smiling": (0, 1),
    "shoulder_tilt": (-45, 45),
    "lean": (-1, 1),
    "sway": (0, 2),
    "gesturing": (0, 1),
    "touching_face": (0, 1),
    "fidgeting": (0, 1),
    "listening": (0, 1),  # the interviewer was speaking
    "speaking": (0, 1),  # for an answer that was uploaded; the server times a call's itself
}
LEAST_SECONDS = 3  # a share of fewer says nothing

_UNEVEN_DEGREES = 6
_LEANING = 0.15  # of the apparent size at calibration
_SWAYING = 0.15  # shoulder widths; people who sit still reach 0.09
_MOST = 0.5  # of a second's frames

FigureName = Literal[
    "gaze_speaking", "gaze_listening", "shoulders_level", "leaning_forward", "leaning_back",
    "swaying", "smiling", "gesturing", "touching_face", "fidgeting",
]  # fmt: skip
MarkKind = Literal["looking", "looking_away", "gesturing", "touching_face", "fidgeting"]
When = Literal["speaking", "listening", "always"]


@dataclass(frozen=True)
class _Rule:
    measure: str
    when: When = "always"
    share: Callable[[float], float] = float  # of one second, from its value


_RULES: dict[FigureName, _Rule] = {
    "gaze_speaking": _Rule("looking", "speaking"),
    "gaze_listening": _Rule("looking", "listening"),
    "shoulders_level": _Rule("shoulder_tilt", share=lambda tilt: abs(tilt) <= _UNEVEN_DEGREES),
    "leaning_forward": _Rule("lean", share=lambda lean: lean > _LEANING),
    "leaning_back": _Rule("lean", share=lambda lean: lean < -_LEANING),
    "swaying": _Rule("sway", share=lambda sway: sway > _SWAYING),
    "smiling": _Rule("smiling"),
    "gesturing": _Rule("gesturing", "speaking"),
    "touching_face": _Rule("touching_face"),
    "fidgeting": _Rule("fidgeting"),
}
_MARKED: tuple[MarkKind, ...] = ("gesturing", "touching_face", "fidgeting")


@dataclass(frozen=True)
class Figure:
    share: float | None  # of the seconds measured, from 0 to 1. None: not measured
    seconds: int


Figures = dict[FigureName, Figure]


@dataclass(frozen=True)
class Mark:
    kind: MarkKind
    start: float  # in the answer's recording
    end: float


class Seen:
    """One interview's samples, in order, laid beside its turns."""

    def __init__(self, turns: Sequence[Turn], samples: Sequence[Sample]) -> None:
        # What the person had off at the end, they do not want to hear of.
        last = samples[-1].unmeasured if samples else {}
        off = {name for name, why in last.items() if why == "off"}
        slow = Counter(n for s in samples for n, why in s.unmeasured.items() if why == "slow")
        self.turned_off = [name for name, rule in _RULES.items() if rule.measure in off]
        self.slowed = {
            name: round(slow[rule.measure] / len(samples), 3)
            for name, rule in _RULES.items()
            if slow[rule.measure] and rule.measure not in off
        }
        self._samples = [_without(off, sample) for sample in samples]
        self._times = [sample.at for sample in samples]
        self.passages = {t.number: passages(t.answer.speech if t.answer else None) for t in turns}
        # By time, not by label: an answer that goes on has had the next turn's number meanwhile.
        self._answering = {
            sample.at: turn
            for turn, some in self.passages.items()
            for passage in some
            for sample in self._between(passage.at - SAMPLE_S / 2, passage.until - SAMPLE_S / 2)
        }

    def figures(self, turn: int | None = None) -> Figures:
        """Of one turn, or of them all."""
        own = [s for s in self._samples if turn in (None, self._answering.get(s.at, s.turn))]
        during: dict[When, list[Sample]] = {"always": own, "speaking": [], "listening": []}
        for sample in own:
            if self._is_speaking(sample):
                during["speaking"].append(sample)
            elif sample.values.get("listening", 0) >= _MOST:
                during["listening"].append(sample)
        return {name: _figure(rule, during[rule.when]) for name, rule in _RULES.items()}

    def marks(self, turn: int) -> list[Mark]:
        """A second that was not measured has none."""
        return [mark for each in self.passages[turn] for mark in _joined(self._marks_in(each))]

    def _is_speaking(self, sample: Sample) -> bool:
        is_untimed = not self.passages.get(sample.turn)
        says_so = is_untimed and sample.values.get("speaking", 0) >= _MOST
        return says_so or sample.at in self._answering

    def _marks_in(self, passage: Passage) -> Iterator[Mark]:
        for sample in self._between(passage.at - SAMPLE_S, passage.until):
            start, end = passage.in_answer(sample.at), passage.in_answer(sample.at + SAMPLE_S)
            if end > start:
                yield from (Mark(kind, start, end) for kind in _kinds(sample))

    def _between(self, at: float, until: float) -> Sequence[Sample]:
        return self._samples[bisect_left(self._times, at) : bisect_left(self._times, until)]


def _without(measures: set[str], sample: Sample) -> Sample:
    if measures.isdisjoint(sample.values):
        return sample
    return replace(sample, values={n: v for n, v in sample.values.items() if n not in measures})


def _figure(rule: _Rule, samples: Iterable[Sample]) -> Figure:
    shares = [rule.share(s.values[rule.measure]) for s in samples if rule.measure in s.values]
    return Figure(round(fmean(shares), 3) if len(shares) >= LEAST_SECONDS else None, len(shares))


def _kinds(sample: Sample) -> Iterator[MarkKind]:
    if "looking" in sample.values:
        yield "looking" if sample.values["looking"] >= _MOST else "looking_away"
    yield from (kind for kind in _MARKED if sample.values.get(kind, 0) >= _MOST)


def _joined(marks: Iterable[Mark]) -> list[Mark]:
    """A browser's seconds are not quite end to end."""
    joined: list[Mark] = []
    last: dict[MarkKind, int] = {}
    for mark in marks:
        index = last.get(mark.kind)
        if index is not None and mark.start - joined[index].end < SAMPLE_S / 2:
            joined[index] = replace(joined[index], end=mark.end)
        else:
            last[mark.kind] = len(joined)
            joined.append(mark)
    return joined
