"""One interview, gate or drill is erased, and so is what memory holds of its words."""

import gc

import pytest

from tests.support import gates
from tests.support.answers import STRONG
from tests.support.app import INTERVIEWS, error_of
from tests.support.classes import Teacher
from tests.support.people import bearer, keyed, logged_in, one_of_each
from vivavoz.languages.clauses import Clause

HOMES = (INTERVIEWS, "/api/oral/sessions", "/api/v1/drills")


async def test_each_format_is_erased_by_its_owner_alone_and_the_rest_stays(app):
    ana, eva = await logged_in(app, "ana"), await logged_in(app, "eva")
    doomed, kept = await one_of_each(app, ana, STRONG), await one_of_each(app, eva, STRONG)
    store = app.services.store
    for home, (id, token) in zip(HOMES, doomed.items(), strict=True):
        store.recordings.put(f"{(await app.interviews.load(id)).owner}/{id}/take", b"voice")
        path = f"{home}/{id}"
        assert error_of(await app.http.delete(path, headers=eva)) == (404, "not_found")
        assert error_of(await app.http.delete(path, headers=bearer(token))) == (403, "token_only")
        assert (await app.http.delete(path, headers=ana)).status_code == 204
        assert error_of(await app.http.get(path, headers=ana)) == (404, "not_found")
        assert id.encode() not in app.stored_bytes()
    assert list(store.recordings.names()) == []
    for home, id in zip(HOMES, kept, strict=True):
        assert (await app.http.get(f"{home}/{id}", headers=eva)).is_success


async def test_a_reply_that_was_kept_for_a_retry_goes_with_its_interview(app):
    session = await app.start()
    sent = {"json": {"response_text": STRONG}, "headers": {"Idempotency-Key": "first"}}
    assert (await session.request("POST", "/respond", **sent)).is_success
    await session.request("DELETE")
    assert error_of(await session.request("POST", "/respond", **sent)) == (404, "not_found")


async def test_erasing_an_attempt_is_no_way_round_a_wait(app):
    key = keyed(app)
    sat = await gates.start(app, headers=key, userId="ana")
    await sat.finish(lambda _: "No idea.")
    assert (await sat.request("DELETE", "")).status_code == 204
    assert error_of(await gates.try_to_start(app, headers=key, userId="ana")) == (409, "not_yet")
    app.skipped_s = gates.DAY_S + 60
    assert (await gates.try_to_start(app, headers=key, userId="ana")).is_success


async def test_a_student_cannot_erase_a_classs_attempt(app):
    teacher = Teacher(app.http)
    ana, *_ = await teacher.open_class()
    seat = await ana.sit(await teacher.assign())
    for person in (seat, ana):
        assert (await person.request("DELETE", seat.home)).status_code in (401, 403)
    assert len(await teacher("GET", "attempts")) == 1


@pytest.mark.parametrize("everything", [False, True])
async def test_no_cache_keeps_the_words_of_what_was_erased(app, everything):
    def holders():
        gc.collect()
        clauses = [each.text for each in gc.get_objects() if type(each) is Clause]
        return [text for text in (*clauses, *app.models.embedder._cache) if "quirquincho" in text]

    session = await app.start()
    await session.finish(f"At work I looked after a quirquincho. {STRONG}")
    await session.settled()
    assert holders()
    erasing = (
        app.http.post("/api/v1/me/erase", json={}) if everything else session.request("DELETE")
    )
    assert (await erasing).is_success
    assert holders() == []
