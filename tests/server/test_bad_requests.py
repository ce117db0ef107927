import json

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from tests.support.app import INTERVIEWS, SETUP, error_of
from vivavoz.runtime.access_settings import AccessSettings
from vivavoz.server.request_checks import MAX_JSON_BYTES, RequestChecks

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    "fault",
    [
        {"role": "  "},
        {"role": "x" * 201},
        {"role": "\ud800"},
        {"industry": None},
        {"level": "boss"},
        {"language": "fr"},
        {"question_count": 11},
        {"question_count": float("nan")},
        {"question_types": []},
        {"duration_minutes": 10**30},
        {"consent": "perhaps"},
        {"retry_of": {"session_id": 3}},
    ],
    ids=ascii,
)
async def test_a_bad_set_up_is_refused_by_the_name_of_its_field(app, fault):
    response = await app.http.post(INTERVIEWS, content=json.dumps(SETUP | fault), headers=JSON)
    assert error_of(response) == (422, "invalid_request")
    assert response.json()["error"]["message"].startswith(next(iter(fault)))


async def test_no_body_however_broken_is_a_server_error(app):
    session = await app.start()
    bodies = [b"", b"{", b"[]", b"null", b"{}", b"\xff\xfe\xfa", b"[" * 100_000, b"9" * 5000]
    bodies += [b'{"response_text": "\\ud800"}', b'{"response_text": " \\n"}', b'{"turn": 0}']
    bodies += [b'{"response_text": "a", "audio_url": "b"}', b"--b\r\nnonsense\r\n--b--"]
    kinds = ["application/json", "text/plain", "application/x-www-form-urlencoded"]
    kinds += ["multipart/form-data", "multipart/form-data; boundary=b"]
    for url in (INTERVIEWS, f"{session.url}/respond", "/api/v1/recordings", "/api/v1/documents"):
        for body, kind in ((body, kind) for body in bodies for kind in kinds):
            response = await app.http.post(url, content=body, headers={"Content-Type": kind})
            assert error_of(response)[0] in (400, 422), (url, body[:40], kind)
    assert (await session.get())["turn"] == 1


async def test_odd_text_stays_text(app):
    odd = '<b>Ana\'s</b> "100%" {{role}} \x00 🎤; --'
    session = await app.start(role=odd, company_target=odd, cv_text=odd, job_posting=odd)
    report = await session.finish(odd)
    assert report["config"]["role"] == report["questions"][0]["turns"][0]["answer"] == odd
    found = await app.http.get(f"{INTERVIEWS}/history", params={"role": "ana's"})
    assert found.json()["total"] == 1


async def test_what_does_not_exist_is_not_found(app):
    session = await app.start()
    gets = [f"{INTERVIEWS}/nobody", f"{INTERVIEWS}/%00/status", "/nothing", "/%00", "/" + "a" * 300]
    gets += [f"{session.url}/turns/{n}/audio" for n in (-1, 0, 1, 10**30)] + ["/api/v1/exercises/x"]
    for url in gets:
        assert error_of(await app.http.get(url)) == (404, "not_found"), url
    for url in (f"{session.url}/turns/0/redo", "/api/v1/nothing"):
        assert error_of(await app.http.post(url)) == (404, "not_found"), url
    assert error_of(await session.request("GET", "/respond")) == (405, "method_not_allowed")
    assert error_of(await app.http.get(f"{INTERVIEWS}/history?offset={10**30}"))[0] == 422


async def test_an_oversized_body_is_refused_before_it_is_read(app):
    session, sent = await app.start(), []

    async def endless():
        while True:
            sent.append(2**16)
            yield b" " * 2**16

    declared = JSON | {"Content-Length": str(MAX_JSON_BYTES + 1)}
    response = await app.http.post(INTERVIEWS, content=endless(), headers=declared)
    assert (error_of(response), sent) == ((413, "too_large"), [])
    for url in (INTERVIEWS, f"{session.url}/respond"):
        response = await app.http.post(url, content=endless(), headers=JSON)
        assert error_of(response) == (413, "too_large")


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        ({"Host": "other.example"}, "foreign_host"),
        ({"Host": "localhost.other.example"}, "foreign_host"),
        ({"Origin": "https://other.example"}, "foreign_origin"),
        ({"Origin": "http://localhost:3000"}, "foreign_origin"),
        ({"Origin": "null"}, "foreign_origin"),
    ],
)
async def test_a_foreign_host_or_origin_is_refused(app, headers, code):
    assert error_of(await app.http.post(INTERVIEWS, json=SETUP, headers=headers)) == (403, code)


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000", "LOCALHOST"])
async def test_the_servers_own_page_is_served_under_a_strict_policy(app, host):
    page = await app.http.get("/", headers={"Host": host, "Origin": f"http://{host}"})
    assert page.headers["Content-Type"].startswith("text/html")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self'")


def test_a_foreign_page_cannot_open_a_socket():
    async def accept(scope, receive, send):
        await send({"type": "websocket.accept"})

    client = TestClient(RequestChecks(accept, AccessSettings()))
    with client.websocket_connect("ws://localhost/", headers={"Origin": "http://localhost"}):
        pass
    with pytest.raises(WebSocketDisconnect) as refused:
        client.websocket_connect(
            "ws://localhost/", headers={"Origin": "http://a.example"}
        ).__enter__()
    assert refused.value.code == 1008
