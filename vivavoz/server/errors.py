"""Every fault leaves as {"error": {"code", "message"}}, with "faults" if it has details."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from math import ceil
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from vivavoz.core.record import OtherFormat
from vivavoz.runtime.errors import Conflict, Detail, Forbidden, TooLarge, TooMany, UserError

_STATUS = {
    "bad_request": 400,
    "bad_token": 401,
    "bad_link": 401,
    "bad_login": 401,
    "login_required": 401,
    "foreign_host": 403,
    "foreign_origin": 403,
    "not_found": 404,
    "turn_taken": 409,
    "interview_over": 409,
    "interview_open": 409,
    "not_answered": 409,
    "too_large": 413,
    "audio_too_long": 413,
    "document_too_large": 413,
    "bad_range": 416,
    "internal": 500,
    "data_corrupt": 500,
    "unavailable": 503,
    "storage_full": 507,
}
_STATUS_OF_KIND = {Forbidden: 403, Conflict: 409, TooLarge: 413, TooMany: 429}
_FRAMEWORK_CODES = {404: "not_found", 405: "method_not_allowed", 413: "too_large"}
_FAULTS_SHOWN = 5


def error_response(
    code: str,
    message: str,
    status: int | None = None,
    headers: Mapping[str, str] | None = None,
    details: Sequence[Detail] = (),
) -> JSONResponse:
    if _STATUS.get(code) == 401:
        headers = {"WWW-Authenticate": "Bearer"}
    faults = {"faults": [asdict(each) for each in details]} if details else {}
    body = {"error": {"code": code, "message": message, **faults}}
    return JSONResponse(body, status or _STATUS.get(code, 422), headers)


def refusal(error: UserError) -> JSONResponse:
    wait = {"Retry-After": str(ceil(error.retry_after_s))} if isinstance(error, TooMany) else {}
    status = next((n for kind, n in _STATUS_OF_KIND.items() if isinstance(error, kind)), None)
    return error_response(error.code, error.message, status, wait, error.details)


def invalid(faults: Sequence[Mapping[str, Any]]) -> UserError:
    """Names each field and its fault, and never repeats what was sent."""
    if any(fault["type"] == "json_invalid" for fault in faults):
        return UserError("bad_request", "The body is not valid JSON.")
    if isinstance(faults[0].get("input"), bytes):
        return UserError("invalid_request", "Send the body with Content-Type: application/json.")
    lines = (f"{_field(fault['loc'])}: {fault['msg']}" for fault in faults[:_FAULTS_SHOWN])
    return UserError("invalid_request", "; ".join(lines))


def _field(location: Sequence[str | int]) -> str:
    return (
        ".".join(str(part) for part in location if part not in ("body", "query", "path")) or "body"
    )


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(UserError)
    async def user_error(_: Request, error: UserError) -> JSONResponse:
        return refusal(error)

    @app.exception_handler(OtherFormat)
    async def other_format(_: Request, __: OtherFormat) -> JSONResponse:
        return error_response("not_found", "That id belongs to another kind of interview.")

    @app.exception_handler(RequestValidationError)
    async def validation_error(_: Request, error: RequestValidationError) -> JSONResponse:
        return refusal(invalid(error.errors()))

    @app.exception_handler(HTTPException)
    async def framework_error(_: Request, error: HTTPException) -> JSONResponse:
        code = _FRAMEWORK_CODES.get(error.status_code, "bad_request")
        return error_response(code, error.detail, error.status_code, error.headers)

    @app.exception_handler(Exception)
    async def bug(_: Request, __: Exception) -> JSONResponse:
        return error_response("internal", "Something went wrong on the server. Its log says what.")
