import io
import re
from zipfile import ZipFile

import pytest
from sqlalchemy import func, select

from tests.support.app import error_of
from tests.support.caller import call
from tests.support.classes import ANSWER, Student, Teacher
from tests.support.listening import listening
from tests.support.people import PASSWORD, keyed, logged_in
from vivavoz.server.authentication import route_accesses
from vivavoz.store.schema import owned_tables


async def a_class(app, headers):
    teacher = Teacher(app.http, headers)
    ana, eva, _ = await teacher.open_class()
    concept = await teacher.approve((await teacher.upload())["concepts"][0])
    assignment = await teacher.assign(concept_id=concept["concept_id"])
    seat = await ana.sit(assignment)
    await teacher("POST", f"attempts/{seat.id}/release")
    ids = {"concept_id": concept["concept_id"], "assignment_id": assignment, "student": ana.id}
    ids |= {"class_id": teacher.home.rpartition("/")[2], "session_id": seat.id, "id": seat.id}
    return teacher, ana, eva, seat, ids


def requests_about(app, ids):
    """Every route that names one of these."""
    for route in route_accesses(app.asgi):
        if route.method != "WS" and any(f"{{{name}}}" in route.path for name in ids):
            path = re.sub(r"{(\w+)}", lambda found: ids.get(found[1], "1"), route.path)
            yield route.method, path


def owners(app):
    with app.services.store.engine.connect() as connection:
        return {
            (table.name, owner)
            for table in owned_tables()
            for owner in connection.scalars(select(func.distinct(table.c.owner)))
        }


@pytest.mark.parametrize("logins", [True, False])
async def test_a_students_link_opens_nothing_of_anothers(app, logins):
    headers = await logged_in(app, "teacher", "teacher") if logins else None
    _, ana, eva, _, ids = await a_class(app, headers)
    assert (await ana("GET", f"attempts/{ids['id']}"))["gate"]["transcript"][0]["answer"] == ANSWER
    for method, path in requests_about(app, ids):
        if not path.endswith("/start"):
            response = await eva.request(method, path, json={"reason": "x"})
            assert response.status_code in (401, 403, 404), (method, path)
    assert not re.search(f"Ana|{ids['id']}", (await eva.request("GET")).text)


async def test_another_teacher_and_her_students_get_nothing(app):
    *_, ids = await a_class(app, await logged_in(app, "one", "teacher"))
    other = Teacher(app.http, await logged_in(app, "two", "teacher"))
    stranger, *_ = await other.open_class()
    mixed = ids | {"class_id": other.home.rpartition("/")[2]}
    hers = {(m, p) for m, p in requests_about(app, mixed) if any(id in p for id in ids.values())}
    for method, path in {*requests_about(app, ids), *hers}:
        for person in (other, stranger):
            response = await person.request(method, path, json={"reason": "x"})
            assert response.status_code in (401, 403, 404), (method, path)
    learner = Teacher(app.http, await logged_in(app, "three"))
    assert error_of(await learner.try_roster("id,name\n1,Ana")) == (403, "forbidden")


async def test_revoking_a_link_ends_it_and_its_tokens_and_a_new_one_keeps_the_work(app):
    teacher, ana, eva, seat, _ = await a_class(app, await logged_in(app, "teacher", "teacher"))
    assert (await teacher("DELETE", f"students/{ana.id}/link"))["link"] is None
    assert error_of(await ana.request("GET")) == (401, "bad_link")
    assert error_of(await seat.request("GET")) == (401, "bad_token")
    assert len(await teacher("GET", "cards")) == 2 and await eva("GET")

    anew = Student(app.http, await teacher("POST", f"students/{ana.id}/link"))
    assert (await anew("GET"))["assignments"][0]["sat"][0]["session_id"] == seat.id
    assert error_of(await ana.request("GET")) == (401, "bad_link")


async def test_revoking_a_link_ends_its_call(app):
    teacher = Teacher(app.http)
    ana, *_ = await teacher.open_class()
    seat = await ana.start(await teacher.assign())
    async with listening(app) as url, call(url, seat.opened) as line:
        line.muted = True
        await line.until("ready")
        await teacher("DELETE", f"students/{ana.id}/link")
        assert (await line.until("error"))["code"] == "bad_token"
        assert app.services.call_queue.calls == 0


async def test_removing_a_student_a_class_or_a_teacher_leaves_nothing_of_them(app):
    await logged_in(app, "root", "admin")
    before = owners(app)
    teacher, ana, eva, seat, ids = await a_class(app, await logged_in(app, "teacher", "teacher"))
    export = ZipFile(io.BytesIO((await teacher.request("GET", "/me/export")).content))
    listed = export.read("students.jsonl").decode()
    assert "Ana Núñez" in listed and ana.listed["link"][-32:] not in listed

    hers = (await app.interviews.load(seat.id)).owner
    app.services.store.recordings.put(f"{hers}/{seat.id}/take", b"voice")
    await teacher("DELETE", f"students/{ana.id}")
    assert hers not in {owner for _, owner in owners(app)}
    assert list(app.services.store.recordings.names()) == []
    assert [row[0] for row in (await teacher.gradebook())[1:]] == ["002", "003"]

    await eva.sit(ids["assignment_id"])
    await teacher("DELETE")
    assert {table for table, _ in owners(app) - before} == {"users", "credentials", "concepts"}

    ana, *_ = await teacher.open_class()
    await ana.sit(await teacher.assign())
    await teacher("POST", "/me/erase", password=PASSWORD)
    assert owners(app) == before


async def test_a_key_runs_a_class_for_each_of_its_own_users(app):
    teacher = Teacher(app.http, keyed(app))
    app.http.params = {"user_id": "first"}
    ana, *_ = await teacher.open_class()
    seat = await ana.sit(await teacher.assign())
    assert (await teacher("GET", f"attempts/{seat.id}"))["state"] == "graded"
    app.http.params = {"user_id": "second"}
    assert await teacher("GET", "/classes") == []
