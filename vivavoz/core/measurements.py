"""What a client measured beside the conversation, second by second.

It is coaching. It is no part of the record, so no grade, result or prompt can rest on it.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from vivavoz.core.speech import Speech

Ranges = Mapping[str, tuple[float, float]]  # the least and the most, by a measure's name
Reason = Literal["off", "slow"]  # the person turned it off, or their device could not keep up

SAMPLE_S = 1.0


@dataclass(frozen=True)
class Sample:
    turn: int
    at: float  # when its second began, on the server's clock
    values: Mapping[str, float]  # what was not measured is absent
    unmeasured: Mapping[str, Reason] = field(default_factory=dict)  # what was not even tried


@dataclass(frozen=True)
class Passage:
    """A stretch of an answer that was said with no break in the line."""

    start_s: float  # in the answer's recording
    end_s: float
    at: float  # its start, on the server's clock

    @property
    def until(self) -> float:
        return self.at + self.end_s - self.start_s

    def in_answer(self, at: float) -> float:
        """A moment as a time in the answer's recording, kept within this passage."""
        return round(min(max(self.start_s + at - self.at, self.start_s), self.end_s), 2)


def passages(speech: Speech | None) -> list[Passage]:
    """From an answer's first sound to its last. Only a video call's answers have any."""
    if not (speech and speech.anchors):
        return []
    found, ends = [], [*(each.offset_s for each in speech.anchors[1:]), float("inf")]
    for anchor, end_s in zip(speech.anchors, ends, strict=True):
        if spans := [span for span in speech.spans if anchor.offset_s <= span.start < end_s]:
            start_s = spans[0].start
            found.append(Passage(start_s, spans[-1].end, anchor.at + start_s - anchor.offset_s))
    return found


def in_order(samples: Iterable[Sample]) -> list[Sample]:
    """No second counts twice, though it was sent twice or by two tabs."""
    kept: list[Sample] = []
    for sample in sorted(samples, key=lambda each: each.at):
        if not kept or sample.at - kept[-1].at >= SAMPLE_S * 0.6:
            kept.append(sample)
    return kept
