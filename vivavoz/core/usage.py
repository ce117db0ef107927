"""What a paid call used, whether to an LLM or to a voice."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Usage:
    operation: str
    model: str
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    characters: int = 0  # of speech
    cost_usd: float | None = None  # None when the price table lacks the model


Spend = Callable[[Usage], None]  # told of each paid call, even one that failed
