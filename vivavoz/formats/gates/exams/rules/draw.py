"""Deals one student's questions. The next seed gives the next ones, so neighbours differ."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import TypeVar

from vivavoz.formats.gates.rules.pack import Concept, Prompt

T = TypeVar("T")

_GOLDEN = 0.6180339887498949  # its multiples spread evenly between 0 and 1


@dataclass(frozen=True)
class Source:
    """A concept of the exam, as it stands today."""

    concept: Concept
    weight: float
    is_shipped: bool = False  # in a pack, whose openings are one question put in several ways

    @property
    def size(self) -> int:
        """How many questions it can give."""
        return len(self.questions(0, 0, Prompt("")))

    def questions(self, seed: int, count: int, general: Prompt) -> list[Prompt]:
        """All of them, with the `count` that this seed is dealt first."""
        concept = self.concept
        openings = list(dict.fromkeys(concept.openings)) or [general]
        if concept.openings_follow_up or not self.is_shipped:
            return in_turn(openings, seed * count, concept.id)
        further = [*concept.follow_ups.deeper, *concept.follow_ups.edge_case]
        first = in_turn(openings, seed, concept.id)[0]
        return [first, *in_turn(further, seed * (count - 1), concept.id)]


@dataclass(frozen=True)
class Drawn:
    """Stored for good, in an attempt's set-up."""

    concept_id: str
    text: str
    weight: float  # its share of correctness, from 0 to 1
    spares: tuple[str, ...] = ()  # questions on its concept that may serve as its follow-ups


def in_turn(choices: Sequence[T], seed: int, name: str) -> list[T]:
    start = (seed + zlib.crc32(name.encode())) % len(choices) if choices else 0
    return [*choices[start:], *choices[:start]]


def shares(sources: Sequence[Source], count: int, seed: int) -> list[int]:
    """How many questions each concept gives.

    With enough to go round, each gives one, the rest go by weight, and every student has the same
    numbers. With fewer, the seed decides, and a heavier concept comes up more often.
    """
    first = [1] * len(sources) if count >= len(sources) else _sampled(sources, count, seed)
    turns = [
        (0 if nth < first[at] else (nth + 0.5) / source.weight, at)
        for at, source in enumerate(sources)
        for nth in range(source.size)
    ]
    chosen = [at for _, at in sorted(turns)[:count]]
    return [chosen.count(at) for at in range(len(sources))]


def draw(
    sources: Sequence[Source], count: int, seed: int, general: Callable[[str], str]
) -> tuple[Drawn, ...]:
    """`general` makes a question from the name of a concept that has none."""
    counts = shares(sources, count, seed)
    total = sum(source.weight for source in sources)
    drawn = []
    for source, own in in_turn(list(zip(sources, counts, strict=True)), seed, ""):
        concept = source.concept
        prompts = source.questions(seed, own, Prompt(general(concept.name)))
        texts = [each.text for each in prompts]
        for nth, text in enumerate(texts[:own]):
            # Where the weights have chosen which concepts come up, they must not count twice.
            weight = source.weight / total / own if all(counts) else 1 / sum(counts)
            drawn.append(Drawn(concept.id, text, weight, tuple(texts[own:][nth::own])))
    return tuple(drawn)


def _sampled(sources: Sequence[Source], count: int, seed: int) -> list[int]:
    """Systematic sampling: over many seeds, each has exactly its share of the weight."""
    edges = [0, *accumulate(source.weight for source in sources)]
    marks = [int(count * edge / edges[-1] + seed * _GOLDEN % 1) for edge in edges]
    return [after - before for before, after in pairwise(marks)]
