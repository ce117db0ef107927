"""Claude, through Anthropic's SDK."""

import re
from collections.abc import AsyncGenerator
from dataclasses import replace
from typing import Any, Literal

import anthropic
import httpx2
from anthropic.types import RawMessageStreamEvent, RefusalStopDetails, Usage

from vivavoz.examiner.llm.chat import THINKING_TOKENS, Cause, Fault, Request, Tokens, without_limits
from vivavoz.runtime.llm_settings import Endpoint
from vivavoz.runtime.providers import KEEP_ALIVE_S

_Thinking = Literal["off", "low", "default"]

# A model says only by rejecting a request that it must think, or that it takes no effort setting.
_THINKING: tuple[_Thinking, ...] = ("off", "low", "default")
_ENDINGS = {
    "end_turn": None,
    "stop_sequence": None,
    None: Cause.BROKE_OFF,
    "refusal": Cause.REFUSED,
    "max_tokens": Cause.TRUNCATED,
    "model_context_window_exceeded": Cause.TRUNCATED,
    "schema_enforcement_failed": Cause.INVALID,  # even if what came would parse
}


class AnthropicChat:
    def __init__(self, endpoint: Endpoint) -> None:
        self._model = endpoint.model
        self._thinking = _THINKING if "haiku" in self._model else _THINKING[1:]
        self._client = anthropic.AsyncAnthropic(
            api_key=endpoint.key.get_secret_value() if endpoint.key else "",
            base_url=str(endpoint.url),
            max_retries=0,  # the router owns retries and deadlines
            open_telemetry=False,
            http_client=anthropic.DefaultAsyncHttpxClient(
                limits=httpx2.Limits(keepalive_expiry=KEEP_ALIVE_S)
            ),
        )
        self._messages = self._client.messages  # imported on first use, which must not be a turn

    async def stream(self, request: Request) -> AsyncGenerator[str | Tokens]:
        tokens, stop_reason, refusal = None, None, None
        try:
            async with await self._open(request) as events:
                async for event in events:
                    if event.type == "message_start":
                        tokens = _tokens(event.message.usage)
                        yield tokens
                    elif event.type == "content_block_delta":
                        yield event.delta.text if event.delta.type == "text_delta" else ""
                    elif event.type == "message_delta" and tokens:
                        stop_reason, refusal = event.delta.stop_reason, event.delta.stop_details
                        yield replace(tokens, output=event.usage.output_tokens)
        except anthropic.APIStatusError as error:
            raise Fault(Cause.BROKE_OFF if tokens else Cause.of_status(error.status_code)) from None
        except (anthropic.APIError, httpx2.HTTPError):
            raise Fault(Cause.BROKE_OFF if tokens else Cause.UNREACHABLE) from None
        if cause := _ENDINGS.get(stop_reason, Cause.INVALID):
            raise Fault(cause, _category(refusal) if cause is Cause.REFUSED else None)

    async def aclose(self) -> None:
        await self._client.close()

    async def _open(self, request: Request) -> anthropic.AsyncStream[RawMessageStreamEvent]:
        for thinking in self._thinking:
            try:
                events: anthropic.AsyncStream[RawMessageStreamEvent] = await self._messages.create(
                    stream=True, **self._body(request, thinking)
                )
            except anthropic.BadRequestError:
                continue
            # Only a success is remembered: an account with no credit is rejected in every way.
            self._thinking = _THINKING[_THINKING.index(thinking) :]
            return events
        raise Fault(Cause.REJECTED)

    def _body(self, request: Request, thinking: _Thinking) -> dict[str, Any]:
        background = [_block(request.background, request.cache)] if request.background else []
        body: dict[str, Any] = {
            "model": self._model,
            "max_tokens": request.max_tokens,
            "system": [_block(request.instructions, request.cache)],
            "messages": [{"role": "user", "content": [*background, _block(request.task)]}],
        }
        output: dict[str, Any] = {}
        if thinking == "off":
            body["thinking"] = {"type": "disabled"}
        else:
            body["max_tokens"] += THINKING_TOKENS
        if thinking == "low":
            output["effort"] = "low"
        if request.schema:
            # Not messages.parse: it raises on a cut or refused reply, and loses the token count.
            schema = anthropic.transform_schema(without_limits(request.schema))
            output["format"] = {"type": "json_schema", "schema": schema}
        return body | ({"output_config": output} if output else {})


def _block(text: str, cache: bool = False) -> dict[str, object]:
    mark = {"cache_control": {"type": "ephemeral"}} if cache else {}
    return {"type": "text", "text": text, **mark}


def _category(refusal: RefusalStopDetails | None) -> str:
    """Only a bare name may reach the log. The explanation beside it could quote the prompt."""
    name = str(refusal and refusal.category)
    return f"category: {name if re.fullmatch('[a-z_]{1,40}', name) else 'none'}"


def _tokens(usage: Usage) -> Tokens:
    read, written = usage.cache_read_input_tokens or 0, usage.cache_creation_input_tokens or 0
    return Tokens(usage.input_tokens + read + written, usage.output_tokens, read, written)
