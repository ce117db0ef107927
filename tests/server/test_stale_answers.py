"""An answer or a skip names the revision that its author saw."""

import asyncio

import pytest

from tests.support import drills, gates
from tests.support.answers import STRONG
from tests.support.app import error_of


class Tab:
    """A page that was loaded once, in any format."""

    def __init__(self, session, revision):
        self.session, self.revision = session, revision

    async def send(self, text=None):
        """With no text, it skips the first turn."""
        if isinstance(self.session, gates.Sat):
            body = {"sessionId": self.session.id, "turnNumber": 1, "transcriptText": text}
            path, body = "/respond", body | {"skip": not text}
        else:
            path, body = "/respond" if text else "/skip", {"turn": 1, "response_text": text}
        body = {name: value for name, value in body.items() if value}
        return await self.session.request("POST", path, json=body | {"revision": self.revision})


@pytest.fixture(params=["job", "gate", "drill"])
async def tab(app, request):
    start = {"job": type(app).start, "gate": gates.start, "drill": drills.start}[request.param]
    session = await start(app)
    return Tab(session, (await session.get()).get("revision"))


async def test_of_eight_answers_to_one_turn_seven_are_told_that_it_is_taken(tab):
    replies = await asyncio.gather(*(tab.send(f"It is answer {n}.") for n in range(8)))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7
    assert {error_of(reply) for reply in replies if reply.is_error} == {(409, "turn_taken")}


async def test_the_same_answer_again_gets_its_first_reply_marked_as_a_replay(tab):
    first, again = [(await tab.send("Writes get slower.")).json() for _ in "12"]
    assert not first["replayed"] and again == first | {"replayed": True}


async def test_a_client_that_names_no_revision_gets_the_first_reply_whatever_it_sends(tab):
    tab.revision = None
    first = (await tab.send("Writes get slower.")).json()
    assert (await tab.send("Something else.")).json() == first | {"replayed": True}


async def test_an_answer_to_a_skipped_turn_is_refused_and_a_second_skip_skips_nothing(tab):
    assert (await tab.send()).is_success
    revision = (await tab.session.get())["revision"]
    assert (await tab.send()).is_success
    assert error_of(await tab.send("Too late.")) == (409, "turn_taken")
    assert (await tab.session.get())["revision"] == revision


async def test_a_page_from_before_a_turn_was_reopened_cannot_answer_it(app):
    session = await app.start()
    stale = Tab(session, (await session.get()).get("revision"))
    await session.say(STRONG)
    reopened = await session.post("/turns/1/redo")
    assert error_of(await stale.send("A draft.")) == (409, "turn_taken")
    assert (await Tab(session, reopened["revision"]).send("A better one.")).is_success
