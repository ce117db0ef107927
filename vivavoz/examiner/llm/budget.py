"""Counting and cutting text in tokens, with no vendor's tokenizer at hand."""

import json
import re

from vivavoz.examiner.llm.chat import Request

# Up to four ASCII letters, or any other single mark. Counting characters alone would miss how
# costly figures, code and accents are.
_TOKEN = re.compile(r"[A-Za-z]{1,4}|\S|\n| {2,4}|\t")
_GAP = " […] "


def count_tokens(text: str) -> int:
    return len(_TOKEN.findall(text))


def prompt_tokens(request: Request) -> int:
    schema = json.dumps(request.schema, separators=(",", ":")) if request.schema else ""
    return sum(map(count_tokens, (request.instructions, request.background, request.task, schema)))


def clip(text: str, budget: int, keep_end: bool = False) -> str:
    """At most `budget` tokens. With `keep_end` the middle goes: a story's result comes last."""
    starts = [token.start() for token in _TOKEN.finditer(text)]
    if len(starts) <= budget:
        return text
    kept = max(budget - count_tokens(_GAP), 0)
    tail = kept // 2 if keep_end else 0
    end = text[starts[-tail] :] if tail else ""
    return (text[: starts[kept - tail]].rstrip() + _GAP + end).strip()


def shares(sizes: list[int], budget: int) -> list[int]:
    """Splits a budget so that short texts stay whole and the long ones are cut alike."""
    given = [0] * len(sizes)
    for done, index in enumerate(sorted(range(len(sizes)), key=sizes.__getitem__)):
        given[index] = min(sizes[index], budget // (len(sizes) - done))
        budget -= given[index]
    return given
