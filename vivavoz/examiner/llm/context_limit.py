"""Telling, from its own count, that a server cut a prompt to fit its context. Ollama does.

A low count proves nothing: tokenizers differ, and some servers leave out what they had cached. So
a doubtful prompt is sent again with more at its end. Only a count that stays put is a limit.
"""

import re
from dataclasses import replace

from vivavoz.examiner.llm.chat import Request

_WORD = re.compile(r"[^\W\d_]+")
_LEAST_LIMIT = 250  # below any context, and well above the padding alone
_ROUND_SIZE = 1024  # contexts are multiples of it; Ollama keeps all of one, or half
_SLACK = 8
_PADDING = " x" * 64


def is_doubtful(request: Request, counted: int) -> bool:
    """Fewer tokens than words, or a round number of them."""
    if counted < _LEAST_LIMIT:
        return False
    words = len(_WORD.findall(f"{request.instructions} {request.background} {request.task}"))
    return counted < words or (counted + _SLACK) % _ROUND_SIZE <= 2 * _SLACK


def lengthened(request: Request) -> Request:
    return replace(request, task=request.task + _PADDING, max_tokens=1, wants_reply=False)


def stayed_put(counted: int, counted_again: int) -> bool:
    return abs(counted_again - counted) <= _SLACK
