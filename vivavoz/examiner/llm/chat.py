"""The little that the examiner needs from a chat model, whoever serves it."""

from collections.abc import AsyncGenerator
from dataclasses import astuple, dataclass
from enum import Enum
from typing import Any, Protocol

from vivavoz.runtime.llm_settings import Endpoint

THINKING_TOKENS = 4000  # added for a model that must think, since that counts as its reply


@dataclass(frozen=True)
class Request:
    """A prompt in three parts, the most lasting first, so that providers can cache the start."""

    operation: str
    instructions: str  # the same for every candidate
    background: str  # the same through one interview; may be empty
    task: str
    max_tokens: int
    schema: dict[str, Any] | None = None  # of the reply; None for plain text
    cache: bool = True  # writing to the cache costs extra, so it must be read within minutes
    wants_reply: bool = True  # a probe needs no room to think, and may be cut short


@dataclass(frozen=True)
class Tokens:
    """A provider's own count so far. `input` includes what was read from or written to cache."""

    input: int
    output: int
    cache_read: int = 0
    cache_write: int = 0

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(*map(sum, zip(astuple(self), astuple(other), strict=True)))


class Cause(Enum):
    """Why a call failed, in words that can be logged: a provider's own may echo a key or a CV."""

    UNREACHABLE = "could not be reached: check the address and the network"
    WRONG_KEY = "refused the key: check that it is whole, active and allowed to use this model"
    NOT_FOUND = "does not know this model or path: check the model's name and the base URL"
    RATE_LIMITED = "is rate-limiting, or the account is out of credit"
    SERVER_ERROR = "reported an error of its own"
    REJECTED = "rejected the request: check the account's credit and the model's context size"
    HUNG = "went silent"
    TOO_SLOW = "did not finish in time: raise the deadline, or choose a faster model"
    BROKE_OFF = "broke off in mid-reply"
    REFUSED = "declined to answer"
    TRUNCATED = "ran out of tokens: it rambles, or thinks aloud"
    INVALID = "replied in the wrong form"
    SMALL_CONTEXT = (
        "has too small a context, so it cuts or rejects long prompts: restart Ollama with "
        "OLLAMA_CONTEXT_LENGTH=16384, or llama.cpp with -c 16384"
    )

    @property
    def code(self) -> str:
        """The API gives it out, so a cause keeps its name."""
        return f"llm_{self.name.lower()}"

    @classmethod
    def of_status(cls, status: int) -> "Cause":
        if status in (401, 403):
            return cls.WRONG_KEY
        if status in (402, 429):
            return cls.RATE_LIMITED
        if status == 404:
            return cls.NOT_FOUND
        return cls.REJECTED if 400 <= status < 500 else cls.SERVER_ERROR


class Fault(Exception):
    def __init__(self, cause: Cause, detail: str | None = None) -> None:
        super().__init__(f"{cause.value} ({detail})" if detail else cause.value)
        self.cause = cause
        self.detail = detail


def without_limits(schema: Any) -> Any:
    """The vendors' models keep to the lengths in the prompt, and their APIs enforce few limits."""
    if not isinstance(schema, dict):
        return schema
    return {k: without_limits(v) for k, v in schema.items() if k not in ("maxLength", "maxItems")}


class ChatModel(Protocol):
    def stream(self, request: Request) -> AsyncGenerator[str | Tokens]:
        """Pieces of the reply, empty ones as signs of life. Raises Fault unless it ends whole."""

    async def aclose(self) -> None: ...


def connect(endpoint: Endpoint) -> ChatModel:
    # Each SDK costs start-up time and memory, so only the one in use is imported.
    if endpoint.provider == "anthropic":
        from vivavoz.examiner.llm.anthropic_chat import AnthropicChat

        return AnthropicChat(endpoint)
    from vivavoz.examiner.llm.openai_chat import OpenAiChat

    return OpenAiChat(endpoint)
