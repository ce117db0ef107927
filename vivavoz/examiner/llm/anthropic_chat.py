"""Claude, through Anthropic's SDK."""

from collections.abc import AsyncGenerator
from dataclasses import replace
from typing import Any

import anthropic
import httpx2
from anthropic.types import Usage

from vivavoz.examiner.llm.chat import Cause, Fault, Request, Tokens, without_limits
from vivavoz.runtime.llm_settings import Endpoint
from vivavoz.runtime.providers import KEEP_ALIVE_S

_THINKING_TOKENS = 2000  # thinking counts against max_tokens
_BAD_ENDINGS = {
    None: Cause.BROKE_OFF,
    "refusal": Cause.REFUSED,
    "max_tokens": Cause.TRUNCATED,
    "model_context_window_exceeded": Cause.TRUNCATED,
}


class AnthropicChat:
    def __init__(self, endpoint: Endpoint) -> None:
        self._model = endpoint.model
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
        tokens, stop_reason = None, None
        try:
            async with await self._messages.create(stream=True, **self._body(request)) as events:
                async for event in events:
                    if event.type == "message_start":
                        yield (tokens := _tokens(event.message.usage))
                    elif event.type == "content_block_delta":
                        yield event.delta.text if event.delta.type == "text_delta" else ""
                    elif event.type == "message_delta" and tokens:
                        stop_reason = event.delta.stop_reason
                        yield replace(tokens, output=event.usage.output_tokens)
        except anthropic.APIStatusError as error:
            raise Fault(Cause.BROKE_OFF if tokens else Cause.of_status(error.status_code)) from None
        except (anthropic.APIError, httpx2.HTTPError):
            raise Fault(Cause.BROKE_OFF if tokens else Cause.UNREACHABLE) from None
        if cause := _BAD_ENDINGS.get(stop_reason):
            raise Fault(cause)

    async def aclose(self) -> None:
        await self._client.close()

    def _body(self, request: Request) -> dict[str, Any]:
        background = [_block(request.background, request.cache)] if request.background else []
        body: dict[str, Any] = {
            "model": self._model,
            "max_tokens": request.max_tokens,
            "system": [_block(request.instructions, request.cache)],
            "messages": [{"role": "user", "content": [*background, _block(request.task)]}],
        }
        output: dict[str, Any] = {}
        if "haiku" in self._model:
            body["thinking"] = {"type": "disabled"}
        else:
            body["max_tokens"] += _THINKING_TOKENS
            output["effort"] = "low"
        if request.schema:
            # Not messages.parse: it raises on a cut or refused reply, and loses the token count.
            schema = anthropic.transform_schema(without_limits(request.schema))
            output["format"] = {"type": "json_schema", "schema": schema}
        return body | ({"output_config": output} if output else {})


def _block(text: str, cache: bool = False) -> dict[str, object]:
    mark = {"cache_control": {"type": "ephemeral"}} if cache else {}
    return {"type": "text", "text": text, **mark}


def _tokens(usage: Usage) -> Tokens:
    read, written = usage.cache_read_input_tokens or 0, usage.cache_creation_input_tokens or 0
    return Tokens(usage.input_tokens + read + written, usage.output_tokens, read, written)
