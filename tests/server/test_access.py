import pytest

from tests.support.app import INTERVIEWS, SETUP, App, error_of
from tests.support.people import PASSWORD, bearer, keyed, logged_in
from vivavoz.runtime.access_settings import AccessSettings
from vivavoz.runtime.errors import UserError

HISTORY = f"{INTERVIEWS}/history"
USERS = "/api/v1/users"


async def log_in(app, name, password=PASSWORD):
    return await app.http.post("/api/v1/login", json={"name": name, "password": password})


async def total(app, headers, **query):
    return (await app.http.get(HISTORY, headers=headers, params=query)).json()["total"]


async def test_a_key_turns_the_local_user_off_and_the_first_admin_inherits(app):
    session = await app.start()
    named = await app.start(user_id="student-7")
    key = keyed(app)
    assert error_of(await session.request("GET")) == (401, "login_required")
    assert error_of(await session.request("GET", headers=key)) == (404, "not_found")

    first, second = await logged_in(app, "ana", "admin"), await logged_in(app, "luis", "admin")
    assert (await total(app, first), await total(app, second)) == (1, 0)
    assert (await named.request("GET", headers=first)).is_success
    assert await total(app, keyed(app, "ana"), user_id="student-7") == 1


async def test_the_local_user_is_off_beyond_loopback_and_behind_a_proxy(app):
    proxied = await app.http.get(HISTORY, headers={"X-Forwarded-For": "192.0.2.1"})
    assert error_of(proxied) == (401, "login_required")
    app.services.accounts.require_logins()
    assert error_of(await app.http.get(HISTORY)) == (401, "login_required")


async def test_a_public_server_needs_a_login_and_admits_only_the_sites_named(
    models, tmp_path, monkeypatch
):
    monkeypatch.setenv("VIVAVOZ_PUBLIC_URL", "https://Voz.example:443/")
    monkeypatch.setenv("VIVAVOZ_ALLOWED_ORIGINS", "https://app.example/, http://localhost:3000")
    monkeypatch.setenv("VIVAVOZ_FRAME_ANCESTORS", "https://lms.example")
    async with App(models, tmp_path) as app:
        assert error_of(await app.http.get(HISTORY)) == (401, "login_required")
        page = await app.http.get("/", headers={"Host": "voz.example"})
        assert page.headers["Content-Security-Policy"].endswith("'self' https://lms.example")
        assert "max-age" in page.headers["Strict-Transport-Security"]

        key = keyed(app)
        for origin, status in {"voz": 200, "app": 200, "lms": 403}.items():
            headers = key | {"Origin": f"https://{origin}.example"}
            assert (await app.http.get(HISTORY, headers=headers)).status_code == status
        asks = {"Origin": "https://app.example", "Access-Control-Request-Method": "POST"}
        asks["Access-Control-Request-Headers"] = "authorization,content-type,idempotency-key"
        allowed = await app.http.options(INTERVIEWS, headers=asks)
        assert allowed.is_success
        assert allowed.headers["Access-Control-Allow-Origin"] == "https://app.example"
        assert error_of(await app.http.get("/", headers={"Host": "a; script-src *"}))[0] == 403


@pytest.mark.parametrize("site", ["*", "lms.example", "https://a.example;script-src", "ftp://a"])
def test_a_site_that_is_not_an_origin_is_refused_by_its_variable(monkeypatch, site):
    monkeypatch.setenv("VIVAVOZ_FRAME_ANCESTORS", site)
    with pytest.raises(UserError, match="VIVAVOZ_FRAME_ANCESTORS"):
        AccessSettings.load()


async def test_a_login_takes_the_name_in_any_case_and_ends_on_logging_out(app):
    await logged_in(app, "Ñusta@school.example")
    assert error_of(await log_in(app, "ñusta@school.example", "wrong")) == (401, "bad_login")
    assert error_of(await log_in(app, "nobody\x00")) == (401, "bad_login")
    response = await log_in(app, " N\u0303USTA@school.example ", PASSWORD.replace("ñ", "n\u0303"))
    assert "set-cookie" not in response.headers
    login = bearer(response.json()["token"])
    assert (await app.http.get("/api/v1/me", headers=login)).json()["role"] == "learner"
    await app.http.post("/api/v1/logout", headers=login)
    assert error_of(await app.http.get("/api/v1/me", headers=login)) == (401, "bad_token")


async def test_guessing_is_throttled_and_locks_nobody_else_out(app):
    await logged_in(app, "ana")
    await logged_in(app, "luis")
    for _ in range(10):
        await log_in(app, "ana", "a guess")
    refused = await log_in(app, "ANA")
    assert error_of(refused) == (429, "rate_limited") and int(refused.headers["Retry-After"]) > 0
    assert (await log_in(app, "luis")).is_success


async def test_a_new_password_ends_the_other_logins(app):
    old = await logged_in(app, "ana")

    async def change(password, new_password):
        body = {"password": password, "new_password": new_password}
        return await app.http.put("/api/v1/me/password", json=body, headers=old)

    assert error_of(await change("not mine", "another phrase")) == (403, "wrong_password")
    assert error_of(await change(PASSWORD, "short")) == (422, "weak_password")
    new = bearer((await change(PASSWORD, "another phrase")).json()["token"])
    assert await total(app, new) == 0
    assert error_of(await app.http.get(HISTORY, headers=old)) == (401, "bad_token")
    assert (await log_in(app, "ana", "another phrase")).is_success


async def test_only_an_admin_manages_users_and_the_last_one_stays(app):
    app.http.headers.update(await logged_in(app, "root", "admin"))
    ana = {"name": "ana", "password": PASSWORD}
    assert (await app.http.post(USERS, json=ana)).json()["role"] == "learner"
    assert error_of(await app.http.post(USERS, json=ana | {"name": "ANA"})) == (409, "name_taken")
    assert error_of(await app.http.post(USERS, json=ana | {"name": "a/b"})) == (422, "bad_name")

    login = bearer((await log_in(app, "ana")).json()["token"])
    for headers in (login, keyed(app), await logged_in(app, "profe", "teacher")):
        promotion = await app.http.patch(f"{USERS}/ana", json={"role": "admin"}, headers=headers)
        assert error_of(promotion) == (403, "forbidden")
    for refused in (
        await app.http.patch(f"{USERS}/root", json={"role": "teacher"}),
        await app.http.delete(f"{USERS}/root"),
        await app.http.post("/api/v1/me/erase", json={"password": PASSWORD}),
    ):
        assert error_of(refused) == (409, "last_admin")

    await app.http.patch(f"{USERS}/ana", json={"role": "admin"})
    assert (await app.http.delete(f"{USERS}/root", headers=login)).status_code == 204
    names = [user["name"] for user in (await app.http.get(USERS, headers=login)).json()]
    assert names == ["ana", "platform", "profe"]


async def test_a_key_acts_for_its_own_users_and_nobody_else_may(app):
    key, rival, ana = keyed(app), keyed(app, "rival"), await logged_in(app, "ana")
    mine = SETUP | {"user_id": "u/1 ñ"}
    created = (await app.http.post(INTERVIEWS, json=mine, headers=key)).json()
    assert (await app.http.get(f"{INTERVIEWS}/{created['session_id']}", headers=key)).is_success
    assert await total(app, key, user_id="u/1 ñ") == 1
    assert await total(app, key) == await total(app, key, user_id="u/2") == 0
    assert await total(app, rival, user_id="u/1 ñ") == 0
    assert error_of(await app.http.post(INTERVIEWS, json=mine, headers=ana)) == (403, "forbidden")
    too_long = await app.http.get(HISTORY, headers=key, params={"user_id": "ñ" * 51})
    assert error_of(too_long) == (422, "invalid_request")

    users = app.services.accounts.book.users
    users.revoke_key(users.key_notes()[0].id)
    assert error_of(await app.http.get(HISTORY, headers=key)) == (401, "bad_token")
    assert await total(app, keyed(app), user_id="u/1 ñ") == 1


async def test_an_interviews_token_cannot_prolong_itself(app):
    key = keyed(app)
    created = (await app.http.post(INTERVIEWS, json=SETUP, headers=key)).json()
    token, id = bearer(created["token"]), created["session_id"]
    app.skipped_s = 85 * 60  # of 30 minutes and an hour
    for url in (f"{INTERVIEWS}/{id}/token", f"/api/v1/sessions/{id}/token"):
        renewed = (await app.http.post(url, headers=token)).json()
        assert (renewed["token"], renewed["expires_at"]) == (
            created["token"],
            created["expires_at"],
        )
    app.skipped_s = 91 * 60
    assert error_of(await app.http.post(url, headers=token)) == (401, "bad_token")
    fresh = bearer((await app.http.post(url, headers=key)).json()["token"])
    assert (await app.http.get(f"{INTERVIEWS}/{id}", headers=fresh)).is_success
