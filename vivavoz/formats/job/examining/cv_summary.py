"""A long CV cut to its most telling lines. It quotes, so it invents nothing and costs no call."""

import re
from functools import partial

from vivavoz.core.text import folded_tokens
from vivavoz.examiner.llm.budget import count_tokens
from vivavoz.languages.pack import CAPITAL

_PART = re.compile(rf"\n+|(?<=[.;])\s+(?={CAPITAL})")
_YEAR = re.compile(r"\b(19|20)\d\d\b")
_STEM = 5  # letters; shorter words say little about a job


def summarise_cv(cv: str, job: str, budget: int) -> str:
    """The posts held, results with figures and what bears on `job`, in the CV's own order."""
    if count_tokens(cv) <= budget:
        return cv
    lines = list(dict.fromkeys(filter(None, map(str.strip, _PART.split(cv)))))
    kept = set()
    # The sort is stable, and CVs put the latest first.
    for line in sorted(lines, key=partial(_weight, _stems(job)), reverse=True):
        if (cost := count_tokens(line) + 1) <= budget:
            kept.add(line)
            budget -= cost
    return "\n".join(line for line in lines if line in kept) or cv


def _weight(wanted: set[str], line: str) -> int:
    is_post = bool(_YEAR.search(line))
    has_figure = any(map(str.isdigit, _YEAR.sub("", line)))
    return 3 * is_post + has_figure + min(len(wanted & _stems(line)), 3)


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in folded_tokens(text) if len(word) >= _STEM}
