"""Adds to FastAPI's document what happens before a route: credentials, errors, idempotency."""

from functools import cache
from typing import Any

from fastapi import FastAPI

from vivavoz.server.authentication import Need, route_accesses
from vivavoz.server.idempotency import MAX_KEY_CHARS

_BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "An API key, a login's token, or an interview's own token where the operation "
    "has x-interview-token. A server with no logins needs none.",
}
_FAULT_IN_FILE = {
    "type": "object",
    "properties": {
        "code": {"type": "string"},
        "message": {"type": "string"},
        "values": {"type": "object", "description": "What the message is made from."},
        "row": {"type": ["integer", "null"]},
    },
}
_ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["code", "message"],
            "properties": {
                "code": {"type": "string", "description": "Stable."},
                "message": {"type": "string", "description": "For people. It may change."},
                "faults": {"type": "array", "items": _FAULT_IN_FILE},
            },
        }
    },
}
_ERROR_BODY = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
_FAULTS = {
    "401": "No token or key, or a wrong or expired one",
    "404": "There is no such thing, or it is someone else's",
    "413": "Past a limit of size",
    "422": "A field is wrong",
    "429": "Past a limit of rate: see Retry-After",
    "4XX": "Refused, for the reason in the code",
    "5XX": "The server's fault, or that of its disk or database",
}
_RETRY_AFTER = {"Retry-After": {"description": "Seconds.", "schema": {"type": "integer"}}}
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "For a day, the same request under this key gets the first reply again.",
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY_CHARS},
}


def describe(app: FastAPI) -> None:
    plain = app.openapi

    @cache
    def complete() -> dict[str, Any]:
        document = plain()
        components = document["components"]
        components["securitySchemes"] = {"bearer": _BEARER}
        components["schemas"]["Error"] = _ERROR
        for unused in ("HTTPValidationError", "ValidationError"):
            components["schemas"].pop(unused, None)
        components["responses"] = {
            status: {"description": meaning, "content": _ERROR_BODY}
            for status, meaning in _FAULTS.items()
        }
        components["responses"]["429"]["headers"] = _RETRY_AFTER
        for route in route_accesses(app):
            if operation := document["paths"].get(route.path, {}).get(route.method.lower()):
                _complete(operation, route.method, route.need)
        return document

    app.openapi = complete  # type: ignore[method-assign]


def _complete(operation: dict[str, Any], method: str, need: Need) -> None:
    operation["responses"] |= {n: {"$ref": f"#/components/responses/{n}"} for n in _FAULTS}
    operation["security"] = [] if need == "nothing" else [{"bearer": []}]
    if need == "token":
        operation["x-interview-token"] = True
    if need != "nothing" and method == "POST":
        operation.setdefault("parameters", []).append(_IDEMPOTENCY_KEY)
