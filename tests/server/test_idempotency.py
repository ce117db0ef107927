import asyncio

from tests.support.answers import STRONG, VAGUE
from tests.support.app import INTERVIEWS, SETUP, error_of
from tests.support.people import keyed

ONCE = {"Idempotency-Key": "7f3a"}


async def test_a_repeated_request_gets_the_first_reply_for_a_day_and_across_a_restart(app):
    first = await app.http.post(INTERVIEWS, json=SETUP, headers=ONCE)
    await app.restart()
    again = await app.http.post(INTERVIEWS, json=SETUP, headers=ONCE)
    assert (again.status_code, again.json()) == (201, first.json())
    assert again.headers["Idempotent-Replayed"] == "true"
    assert first.json()["token"].encode() not in app.stored_bytes()

    other = await app.http.post(INTERVIEWS, json=SETUP | {"role": "Cook"}, headers=ONCE)
    assert error_of(other) == (422, "key_reused")
    app.skipped_s = 25 * 60 * 60
    assert (await app.http.post(INTERVIEWS, json=SETUP, headers=ONCE)).json() != first.json()


async def test_an_answer_sent_thrice_answers_one_question(app):
    session = await app.start()

    def answer(text):  # each form gets a boundary of its own
        return session.request(
            "POST", "/respond", files={"response_text": (None, text)}, headers=ONCE
        )

    first, racing = sorted(await asyncio.gather(answer(STRONG), answer(STRONG)), key=repr)
    assert first.is_success and error_of(racing) == (409, "in_progress")
    assert (await answer(STRONG)).json() == first.json()
    assert error_of(await answer(VAGUE)) == (422, "key_reused")
    assert (await session.get())["turn"] == 2


async def test_a_failure_leaves_the_key_free_and_callers_never_share_one(app):
    ours, theirs = keyed(app) | ONCE, keyed(app, "rival") | ONCE
    assert (await app.http.post(INTERVIEWS, json={}, headers=ours)).status_code == 422
    replies = [await app.http.post(INTERVIEWS, json=SETUP, headers=each) for each in (ours, theirs)]
    assert len({reply.json()["session_id"] for reply in replies}) == 2
