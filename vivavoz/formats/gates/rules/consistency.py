"""How far an examiner agrees with itself, when it grades one attempt again and again."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from vivavoz.core.agreement import repeatability
from vivavoz.formats.gates.rules.verdict import Verdict


@dataclass(frozen=True)
class Consistency:
    """The measures are None until there are two runs."""

    runs: tuple[Verdict, ...]
    same_result: float | None = None  # the share of runs that gave the commonest result
    same_scores: float | None = None  # the share of rubric lines on which all runs agree
    widest_spread: float | None = None


def consistency(verdicts: Sequence[Verdict]) -> Consistency:
    """Of the examiner that gave the last verdict."""
    runs = tuple(each for each in verdicts if each.examiner == verdicts[-1].examiner)
    lines = {line for run in runs for line in run.scores}
    scores = [[run.scores[line] for run in runs if line in run.scores] for line in lines]
    if not (found := repeatability(scores)):
        return Consistency(runs)
    commonest = max(Counter(run.result for run in runs).values())
    return Consistency(runs, commonest / len(runs), found.identical_share, found.widest_spread)
