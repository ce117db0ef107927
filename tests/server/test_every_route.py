"""Walks the routes that the application really has, so one added later is covered too."""

import asyncio
import re
from typing import get_args

import httpx
import pytest
import schemathesis
from fastapi import WebSocket
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.support import caller
from tests.support.app import error_of
from tests.support.listening import listening
from tests.support.people import bearer, keyed, logged_in, one_of_each
from vivavoz.app import create_app
from vivavoz.server.authentication import PUBLIC, route_accesses
from vivavoz.store.users import Role

SECRET = "My zorzalpay replicas lag behind the leader."
# Someone must be able to confirm a learner's provisional pass.
FOR_AN_ADMIN = {f"/api/oral/sessions/{{id}}/{each}" for each in ("review", "decision", "regrade")}
DAY_S = 24 * 60 * 60


def requests_about(app, id):
    """For each route that is not public, a request that names the interview wherever it can."""
    body = {"sessionId": id, "session_id": id, "transcriptText": "x", "response_text": "x"}
    body |= {"text": "x", "relevance": 3, "reason": "x", "sdp": "x", "type": "offer", "answer": "x"}
    for route in route_accesses(app.asgi):
        if route.need != "nothing":
            url = re.sub(r"{\w+}", "1", route.path.replace("{id}", id))
            yield route, {"method": route.method, "url": url, "json": body}


async def states(app, ids):
    return [(await app.interviews.load(id)).turns for id in ids]


async def test_the_anonymous_and_the_expired_get_nothing_from_any_route(app):
    ana = await logged_in(app, "ana")
    id, token = (await one_of_each(app, ana, SECRET)).popitem()
    app.skipped_s = DAY_S
    for headers in ({}, ana, bearer(token), bearer("guess"), {"Authorization": "Basic YTph"}):
        for _, request in requests_about(app, id):
            response = await app.http.request(**request, headers=headers)
            assert response.status_code == 401, request
            assert response.headers["WWW-Authenticate"] == "Bearer"


async def test_nobody_else_gets_anything_of_a_users_from_any_route(app):
    theirs = await one_of_each(app, await logged_in(app, "ana"), SECRET)
    before = await states(app, theirs)
    platform = keyed(app)
    learner, teacher, admin = [await logged_in(app, role, role) for role in get_args(Role)]
    others = [
        learner,
        teacher,
        admin,
        platform,
        bearer((await one_of_each(app, platform, "Mine.")).popitem()[1]),
    ]
    for id in theirs:
        for route, request in requests_about(app, id):
            if route.path == "/api/v1/logout":
                continue  # which would make the rest of the walk an anonymous one
            for headers in others:
                if headers is admin and route.path in FOR_AN_ADMIN:
                    continue
                response = await app.http.request(**request, headers=headers)
                assert not re.search("|".join(["zorzalpay", *theirs]), response.text), request
                assert response.status_code not in (429, 500), request
                if id in request["url"] or route.path.endswith(("/respond", "/verdict")):
                    assert response.status_code in (401, 403, 404), (request, response.text)
    assert await states(app, theirs) == before


async def test_an_interviews_token_opens_no_route_that_is_not_its_own(app):
    id, token = (await one_of_each(app, keyed(app), "Mine.")).popitem()
    for route, request in requests_about(app, id):
        if route.need == "account":
            response = await app.http.request(**request, headers=bearer(token))
            assert error_of(response) == (403, "token_only"), request


async def test_a_new_route_that_asks_for_nobody_is_closed(app):
    app.asgi = create_app(app.services)  # one that no other test will be given
    app.http = httpx.AsyncClient(
        transport=httpx.ASGITransport(app.asgi), base_url=app.http.base_url
    )

    @app.asgi.get("/forgetful")
    async def forgetful():
        return "open"

    @app.asgi.websocket("/forgetful")
    async def forgetful_socket(socket: WebSocket):
        await socket.accept()

    key = keyed(app)
    assert error_of(await app.http.get("/forgetful")) == (401, "login_required")
    assert (await app.http.head("/forgetful")).status_code == 401
    assert (await app.http.get("/forgetful", headers=key)).json() == "open"
    async with listening(app) as url:
        with pytest.raises(InvalidStatus):
            await connect(f"ws{url[4:]}/forgetful", proxy=None)


async def test_the_socket_opens_only_to_its_interviews_live_token(app):
    ana = await logged_in(app, "ana")
    (id, token), (_, other), _ = (await one_of_each(app, ana, SECRET)).items()
    async with listening(app) as url:
        for app.skipped_s, shown in ((0, ""), (0, other), (DAY_S, token)):
            async with caller.call(url, {"session_id": id, "token": shown}) as line:
                assert (await line.until("closed"))["code"] == 1008
                assert [event.get("code") for event in line.events] == ["bad_token", 1008]


async def test_the_public_list_names_no_route_that_is_gone(app):
    assert {route.path for route in route_accesses(app.asgi)} >= PUBLIC


async def test_no_request_that_the_document_suggests_is_a_server_error(app, monkeypatch):
    monkeypatch.setenv("VIVAVOZ_LLM", "off")  # or a made-up key or address would be tried out
    await app.restart()
    await logged_in(app, "root", "admin")
    key = keyed(app, "root")
    ids = list(await one_of_each(app, key, SECRET))
    schema = schemathesis.openapi.from_dict(app.asgi.openapi())
    schema.validate()
    checks = [not_a_server_error, status_code_conformance, response_schema_conformance]

    def fuzz(url, operation):
        modes = [operation.as_strategy(generation_mode=mode) for mode in GenerationMode]

        @settings(max_examples=6, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(st.one_of(modes), st.sampled_from([None, *ids]))
        def send(case, id):
            if id and "{id}" in operation.path:
                case.path_parameters["id"] = id
            if id and isinstance(case.body, dict) and "sessionId" in case.body:
                case.body["sessionId"] = id
            case.call_and_validate(url, headers=key, checks=checks)

        send()

    async with listening(app) as url:
        for operation in schema.get_all_operations():
            await asyncio.to_thread(fuzz, url, operation.ok())
