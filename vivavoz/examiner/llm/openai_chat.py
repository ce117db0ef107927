"""OpenAI's models, and any server that speaks its protocol, through OpenAI's SDK."""

import json
from collections.abc import AsyncGenerator
from typing import Any, NamedTuple

import openai
from openai.types import CompletionUsage
from openai.types.chat import ChatCompletionChunk

from vivavoz.examiner.llm.chat import Cause, Fault, Request, Tokens, without_limits
from vivavoz.runtime.llm_settings import Endpoint
from vivavoz.runtime.providers import openai_client


class _Dialect(NamedTuple):
    json_mode: str | None
    recent: bool  # knows the parameters that turn reasoning off and steer the cache


# Servers differ in what they accept, and say so only by rejecting a request. The best is first.
_DIALECTS = (
    _Dialect("json_schema", recent=True),
    _Dialect("json_schema", recent=False),
    _Dialect("json_object", recent=True),
    _Dialect("json_object", recent=False),
    _Dialect(None, recent=False),
)
_BAD_ENDINGS = {None: Cause.BROKE_OFF, "content_filter": Cause.REFUSED, "length": Cause.TRUNCATED}


class OpenAiChat:
    def __init__(self, endpoint: Endpoint) -> None:
        self._model = endpoint.model
        self._is_vendor = endpoint.provider == "openai"
        self._dialects: tuple[_Dialect, ...] = _DIALECTS
        self._client = openai_client(endpoint.url, endpoint.key, self._is_vendor)
        self._completions = self._client.chat.completions  # imported on first use

    async def stream(self, request: Request) -> AsyncGenerator[str | Tokens]:
        chunks, finish_reason, refused = None, None, False
        try:
            async with (chunks := await self._open(request)):
                async for chunk in chunks:
                    for choice in chunk.choices or ():
                        finish_reason = choice.finish_reason or finish_reason
                        refused = refused or bool(choice.delta.refusal)
                        yield choice.delta.content or ""
                    if chunk.usage:
                        yield _tokens(chunk.usage)
        except openai.APIStatusError as error:
            raise Fault(Cause.of_status(error.status_code)) from None
        except openai.APIError:
            raise Fault(Cause.BROKE_OFF if chunks else Cause.UNREACHABLE) from None
        if cause := Cause.REFUSED if refused else _BAD_ENDINGS.get(finish_reason):
            raise Fault(cause)

    async def aclose(self) -> None:
        await self._client.close()

    async def _open(self, request: Request) -> openai.AsyncStream[ChatCompletionChunk]:
        for dialect in self._dialects:
            try:
                chunks: openai.AsyncStream[ChatCompletionChunk] = await self._completions.create(
                    stream=True, **self._body(request, dialect)
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError):
                continue
            # Only a success is remembered: an overlong prompt is rejected in every dialect.
            self._dialects = _DIALECTS[_DIALECTS.index(dialect) :]
            return chunks
        raise Fault(Cause.REJECTED)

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
        if dialect.recent:
            body["reasoning_effort"] = "none"

        if self._is_vendor:
            body |= {"max_completion_tokens": request.max_tokens, "store": False}
        else:
            # Local servers default to a lively temperature, and grades should repeat.
            body |= {"max_tokens": request.max_tokens, "temperature": 0}

        system: object = instructions
        user: object = f"{request.background}\n{request.task}".lstrip()
        if self._is_vendor and dialect.recent:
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
