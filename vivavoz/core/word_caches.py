"""Caches whose keys are someone's words. They are all emptied whenever anything is erased."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

_clearers: list[Callable[[], None]] = []


def word_cache(size: int) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        cached = lru_cache(size)(function)
        _clearers.append(cached.cache_clear)
        return cast(F, cached)

    return decorate


def clear_word_caches() -> None:
    for clear in _clearers:
        clear()
