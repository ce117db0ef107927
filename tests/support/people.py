"""Users, keys and interviews of every format, for tests of who may see what."""

import time
from functools import cache

from tests.support.app import INTERVIEWS, SETUP
from vivavoz.server.accounts import passwords

PASSWORD = "a long añejo phrase"
password_hash = cache(lambda: passwords.hashed(PASSWORD))


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


async def logged_in(app, name, role="learner"):
    """A new user's headers."""
    accounts = app.services.accounts
    user = accounts.book.add(name, role, password_hash(), time.time())
    return bearer((await accounts.new_login(user))[0])


def keyed(app, name="platform"):
    return bearer(app.services.accounts.book.new_key(name, time.time()))


async def one_of_each(app, headers, answer, **query):
    """A job interview, a gate and a drill, each with one answer: id to token."""

    async def post(path, **body):
        response = await app.http.post(path, json=body, headers=headers, params=query)
        assert response.is_success, response.text
        return response.json()

    job = await post(INTERVIEWS, **SETUP, consent=True, cv_text=answer)
    await post(f"{INTERVIEWS}/{job['session_id']}/respond", response_text=answer)
    start = {"conceptId": "replication", "assessmentType": "quick_check", "language": "en"}
    gate = await post("/api/oral/start", **start, mode="text")
    await post("/api/oral/respond", sessionId=gate["sessionId"], transcriptText=answer)
    drill = await post("/api/v1/drills", questionset_id="rrhh-general-en")
    await post(f"/api/v1/drills/{drill['session_id']}/respond", response_text=answer)
    return {
        job["session_id"]: job["token"],
        gate["sessionId"]: gate["token"],
        drill["session_id"]: drill["token"],
    }
