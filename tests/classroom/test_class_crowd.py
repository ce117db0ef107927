import asyncio

from tests.support.caller import call
from tests.support.classes import Teacher
from tests.support.listening import listening

STUDENTS, LINES = 40, 4
WAIT_S = 5 * 60


async def test_forty_at_once_all_get_a_line_and_lose_neither_time_nor_an_answer(app):
    """They wait on the live socket, and type once they have a line: the benchmark's speak."""
    app.services.call_queue.lines = LINES
    teacher = Teacher(app.http)
    students = await teacher.open_class(
        "id,name\n" + "".join(f"{n},S{n}\n" for n in range(STUDENTS))
    )
    assignment = await teacher.assign()
    all_waiting = asyncio.Barrier(STUDENTS + 1)
    time_has_passed = asyncio.Event()

    async def sit(url, student):
        seat = await student.start(assignment)
        async with call(url, seat.opened) as line:
            line.muted = True
            while not (line.all("queued") or line.all("ready")):
                await asyncio.sleep(0.1)
            await all_waiting.wait()
            await time_has_passed.wait()
            await line.until("ready", limit_s=200)
            for turn in (1, 2, 3):
                text = f"Copies of the data, says {student.listed['name']} in turn {turn}."
                await seat("POST", "/api/oral/respond", sessionId=seat.id, transcriptText=text)
        return seat.id if line.all("queued") else None

    async with listening(app) as url:
        sitting = asyncio.gather(*(sit(url, student) for student in students))
        await asyncio.wait_for(all_waiting.wait(), 100)
        app.skipped_s = WAIT_S
        time_has_passed.set()
        queued = set(await sitting) - {None}

    assert len(queued) == STUDENTS - LINES
    assert all(row[2] for row in (await teacher.gradebook())[1:])
    for attempt in await teacher("GET", "attempts"):
        said = (await teacher("GET", f"attempts/{attempt['session_id']}"))["gate"]["transcript"]
        assert said[-1]["endSeconds"] < WAIT_S or attempt["session_id"] not in queued
        assert [each["answer"].partition("says ")[2] for each in said] == [
            f"{attempt['name']} in turn {turn}." for turn in (1, 2, 3)
        ]
