"""A class's lists cost the same queries whatever its size. The benchmark times them."""

from contextlib import contextmanager

import pytest
from sqlalchemy import delete, event, select

from tests.support.classes import Teacher
from tests.support.waiting import eventually
from vivavoz.store.schema import every_table

LISTS = ("gradebook", "gradebook.csv", "attempts")


@contextmanager
def statements(app):
    made, engine = [], app.services.store.engine

    def note(_connection, _cursor, statement, *_):
        made.append(statement)

    event.listen(engine, "before_cursor_execute", note)
    yield made
    event.remove(engine, "before_cursor_execute", note)


async def class_of(app, size):
    teacher = Teacher(app.http)
    students = await teacher.open_class("id,name\n" + "".join(f"{n},S{n}\n" for n in range(size)))
    assignment = await teacher.assign()
    for student in students:
        await teacher("GET", f"attempts/{(await student.sit(assignment)).id}")  # once it is graded
    return teacher, students


async def at_rest(app):
    await eventually(lambda: not app.services.store.records.unfinished())


async def test_the_lists_make_no_more_queries_for_more_students(app):
    (small, _), (large, _) = await class_of(app, 1), await class_of(app, 12)
    await at_rest(app)

    async def queries(teacher, path):
        with statements(app) as made:
            assert (await teacher.request("GET", path)).is_success
        return len(made)

    for path in LISTS:
        # The fewest of three, since the server's upkeep makes queries of its own.
        assert min([await queries(large, path) for _ in "123"]) <= await queries(small, path), path


@pytest.mark.parametrize("path", LISTS[::2])
async def test_a_list_shows_a_lapsed_attempt_without_ending_or_grading_it(app, path):
    teacher = Teacher(app.http)
    ana, *_ = await teacher.open_class()
    seat = await ana.start(await teacher.assign(), mode="text")
    app.skipped_s = 60 * 60
    assert "in_progress" not in (await teacher.request("GET", path)).text
    assert app.services.store.records.load(seat.id).pending


async def test_attempts_stored_with_no_summary_are_listed_and_summarised_at_start(app):
    teacher, _ = await class_of(app, 2)
    before = await teacher("GET", "attempts")
    (summaries,) = (table for table in every_table() if table.name == "summaries")

    def stored():
        with app.services.store.engine.connect() as connection:
            return connection.scalars(select(summaries.c.body)).all()

    assert not any(b"graded" in body for body in stored())
    await at_rest(app)
    with app.services.store.engine.begin() as connection:
        connection.execute(delete(summaries))
    assert await teacher("GET", "attempts") == before
    await app.restart()
    await eventually(lambda: len(stored()) == 2)
