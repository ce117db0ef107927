"""OpenAI's models, and any server that speaks its protocol, through OpenAI's SDK."""

import json
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import openai
from openai.types import CompletionUsage
from openai.types.chat import ChatCompletionChunk

from vivavoz.examiner.llm import context_limit
from vivavoz.examiner.llm.chat import THINKING_TOKENS, Cause, Fault, Request, Tokens, without_limits
from vivavoz.runtime.llm_settings import Endpoint
from vivavoz.runtime.providers import openai_client


class _Dialect(NamedTuple):
    json_mode: str | None
    effort: str | None  # of reasoning
    steers_cache: bool = False


# Servers differ in what they accept, and say so only by rejecting a request. The best is first.
_DIALECTS = (
    _Dialect("json_schema", "none", steers_cache=True),
    _Dialect("json_schema", "none"),
    _Dialect("json_schema", "low"),
    _Dialect("json_schema", None),
    _Dialect("json_object", "none", steers_cache=True),
    _Dialect("json_object", "none"),
    _Dialect("json_object", "low"),
    _Dialect("json_object", None),
    _Dialect(None, None),
)
_BAD_ENDINGS = {None: Cause.BROKE_OFF, "content_filter": Cause.REFUSED, "length": Cause.TRUNCATED}
_THOUGHT_FIELDS = ("reasoning", "reasoning_content")  # each server has its own name for it


@dataclass
class _Seen:
    """What a stream has shown so far."""

    text: str = ""
    tokens: Tokens | None = None
    ending: str | None = None
    refused: bool = False
    thought: bool = False

    def take(self, chunk: ChatCompletionChunk) -> Iterator[str | Tokens]:
        for choice in chunk.choices or ():
            delta = choice.delta
            self.ending = choice.finish_reason or self.ending
            self.refused |= bool(delta.refusal)
            self.thought |= any(getattr(delta, name, None) for name in _THOUGHT_FIELDS)
            self.text += delta.content or ""
            yield delta.content or ""
        if chunk.usage:
            details = chunk.usage.completion_tokens_details
            self.thought |= bool(details and details.reasoning_tokens)
            self.tokens = _tokens(chunk.usage)
            yield self.tokens

    @property
    def shows_thinking(self) -> bool:
        text = self.text.lstrip()
        spent_unseen = self.ending == "length" and not text
        return self.thought or spent_unseen or text.startswith("<think>")


class OpenAiChat:
    def __init__(self, endpoint: Endpoint) -> None:
        self._model = endpoint.model
        self._is_vendor = endpoint.provider == "openai"
        self._dialects = [one for one in _DIALECTS if self._is_vendor or not one.steers_cache]
        self._thinks = False  # whatever it is told
        self._client = openai_client(endpoint.url, endpoint.key, self._is_vendor)
        self._completions = self._client.chat.completions  # imported on first use

    async def stream(self, request: Request) -> AsyncGenerator[str | Tokens]:
        seen = _Seen()
        async with aclosing(self._read(request, seen)) as pieces:
            async for piece in pieces:
                yield piece
        # One token is too few to tell by.
        self._thinks |= request.max_tokens > 1 and seen.shows_thinking
        first = None if self._is_vendor else seen.tokens
        doubtful = first and context_limit.is_doubtful(request, first.input)
        if first and doubtful and (second := await self._count(context_limit.lengthened(request))):
            yield first + second
            if context_limit.stayed_put(first.input, second.input):
                raise Fault(Cause.SMALL_CONTEXT)
        cause = Cause.REFUSED if seen.refused else _BAD_ENDINGS.get(seen.ending)
        if cause and (request.wants_reply or cause is not Cause.TRUNCATED):
            raise Fault(cause)

    async def aclose(self) -> None:
        await self._client.close()

    async def _count(self, request: Request) -> Tokens | None:
        seen = _Seen()
        with suppress(Fault):  # a server that rejects a long prompt does not cut one
            async for _ in self._read(request, seen):
                pass
        return seen.tokens

    async def _read(self, request: Request, seen: _Seen) -> AsyncGenerator[str | Tokens]:
        chunks = None
        try:
            chunks = await self._open(request)
            async with chunks:
                async for chunk in chunks:
                    for piece in seen.take(chunk):
                        yield piece
        except openai.APIStatusError as error:
            raise Fault(Cause.of_status(error.status_code)) from None
        except openai.APIError:
            raise Fault(Cause.BROKE_OFF if chunks else Cause.UNREACHABLE) from None

    async def _open(self, request: Request) -> openai.AsyncStream[ChatCompletionChunk]:
        dialects = self._dialects
        for dialect, room in self._attempts(request, dialects):
            body = self._body(replace(request, max_tokens=request.max_tokens + room), dialect)
            try:
                chunks: openai.AsyncStream[ChatCompletionChunk] = await self._completions.create(
                    stream=True, **body
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError):
                continue
            # Only a success is remembered: an overlong prompt is rejected in every dialect.
            self._dialects = dialects[dialects.index(dialect) :]
            return chunks
        raise Fault(Cause.REJECTED)

    def _attempts(self, request: Request, dialects: list[_Dialect]) -> list[tuple[_Dialect, int]]:
        """Each dialect with its room to think, in tokens."""

        def room(dialect: _Dialect) -> int:
            may_think = self._thinks or dialect.effort != "none"
            return THINKING_TOKENS if may_think and request.wants_reply else 0

        # Some servers reject a reply's budget that would overrun their context.
        cramped = [(dialects[0], 0)] if room(dialects[0]) else []
        return [(dialect, room(dialect)) for dialect in dialects] + cramped

    def _body(self, request: Request, dialect: _Dialect) -> dict[str, Any]:
        body: dict[str, Any] = {"model": self._model, "stream_options": {"include_usage": True}}
        instructions = request.instructions
        if request.schema and dialect.json_mode == "json_schema":
            schema = without_limits(request.schema) if self._is_vendor else request.schema
            shape = {"name": request.operation, "schema": schema, "strict": True}
            body["response_format"] = {"type": "json_schema", "json_schema": shape}
        elif request.schema:
            instructions += "\n" + json.dumps(request.schema, separators=(",", ":"))
            if dialect.json_mode:
                body["response_format"] = {"type": dialect.json_mode}
        if dialect.effort:
            body["reasoning_effort"] = dialect.effort

        if self._is_vendor:
            body |= {"max_completion_tokens": request.max_tokens, "store": False}
        else:
            # Local servers default to a lively temperature, and grades should repeat.
            body |= {"max_tokens": request.max_tokens, "temperature": 0}

        system: object = instructions
        user: object = f"{request.background}\n{request.task}".lstrip()
        if dialect.steers_cache:
            body["prompt_cache_options"] = {"mode": "explicit"}
            background = [_block(request.background, request.cache)] if request.background else []
            system = [_block(instructions, request.cache)]
            user = [*background, _block(request.task)]
        return body | {
            "messages": [{"role": "system", "content": system}, {"role": "user", "content": user}]
        }


def _block(text: str, cache: bool = False) -> dict[str, object]:
    mark = {"prompt_cache_breakpoint": {"mode": "explicit"}} if cache else {}
    return {"type": "text", "text": text, **mark}


def _tokens(usage: CompletionUsage) -> Tokens:
    cache = usage.prompt_tokens_details
    read, written = (cache.cached_tokens, cache.cache_write_tokens) if cache else (0, 0)
    return Tokens(usage.prompt_tokens or 0, usage.completion_tokens or 0, read or 0, written or 0)
