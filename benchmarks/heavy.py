"""What the costliest requests take, and what they do to a probe and to a live call meanwhile."""

import asyncio
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path

import httpx
from sqlalchemy import insert, select

from benchmarks import material
from benchmarks.live import cold_server, memory_mb
from benchmarks.scale import at_rest, cpu_s, resealed
from benchmarks.turns import Answer, answer_on
from tests.support import costly_files
from tests.support.answers import SPOKEN
from tests.support.caller import call, create
from tests.support.classes import Teacher
from tests.support.records import open_store
from tests.support.server import Server
from tests.support.students import knowing
from vivavoz.classroom.tables import sittings, students
from vivavoz.store.summaries import summaries
from vivavoz.store.tables import entries, interviews

Request = Callable[[], Awaitable[httpx.Response]]

_LEAD_S = 1.0  # the load begins this long before the speech ends
_ID_COLUMNS = {interviews: "id", entries: "interview_id", summaries: "id", sittings: "interview_id"}


async def heavy(size: int, assignments: int = 10) -> dict[str, object]:
    answer = material.spoken(f"{SPOKEN} After that we did the same for the other products.", "en")
    with tempfile.TemporaryDirectory() as data:
        env = {"VIVAVOZ_DATA_DIR": data, "VIVAVOZ_STT_REVIEW_MODEL": "off"}
        with cold_server(**env, VIVAVOZ_LOCAL_MODEL="off") as server:
            async with httpx.AsyncClient(base_url=server.url, timeout=300, trust_env=False) as http:
                teacher = await _class_of(http, size, assignments, Path(data))
                await at_rest(server)
                result: dict[str, object] = {"students": size, "assignments": assignments}
                for path in ("gradebook", "attempts", "gradebook.csv", "gradebook.xlsx"):
                    result[f"{path}_cpu_s"] = await _cost_s(server, teacher, path)
                for name, requests in _loads(teacher).items():
                    result[name] = await _beside(server, http, answer, requests)
    return result


async def _class_of(http: httpx.AsyncClient, size: int, assignments: int, data: Path) -> Teacher:
    """One student sits each assignment, and the others get whole copies of that attempt."""
    teacher = Teacher(http)
    roster = "id,name\n" + "".join(f"{n:04},Student {n}\n" for n in range(size))
    first, *_ = await teacher.open_class(roster)
    for _ in range(assignments):
        await teacher("GET", f"attempts/{(await first.sit(await teacher.assign(), knowing())).id}")
    with closing(open_store(data)) as store, store.engine.begin() as connection:
        _, *owners = connection.scalars(select(students.c.owner).order_by(students.c.position))
        for table, id in _ID_COLUMNS.items():
            for row in connection.execute(select(table)).mappings().all():
                changes = [{id: f"{row[id]}-{n}", "owner": each} for n, each in enumerate(owners)]
                connection.execute(insert(table), resealed(store, table, row, changes))
    return teacher


async def _cost_s(server: Server, teacher: Teacher, path: str) -> float:
    """The most of three."""
    costs = []
    for _ in range(3):
        before_s = cpu_s(server.process.pid)
        (await teacher.request("GET", path)).raise_for_status()
        costs.append(cpu_s(server.process.pid) - before_s)
    return round(max(costs), 2)


def _loads(teacher: Teacher) -> dict[str, list[Request]]:
    def post(path: str, field: str, name: str, file: bytes) -> Request:
        form = {"files": {field: (name, file)}, "data": {"language": "en", "name": "A class"}}
        return lambda: teacher.request("POST", path, **form)

    def ask(method: str, path: str) -> Request:
        return lambda: teacher.request(method, path)

    files, notes, cv = costly_files, "/concepts/drafts", "/documents"
    return {
        "nothing": [],
        "front_matter": [post(notes, "file", "a.md", files.notes_that_open_like_front_matter())],
        "digits": [post(notes, "file", "a.pdf", files.pdf_of_digits())],
        "accents": [post(cv, "file", "a.txt", files.cv_of_accents())],
        "workbook": [
            post("/classes", "roster", "a.xlsx", files.roster_that_shares_one_long_name())
        ],
        "six_flacs": 6 * [post("/recordings", "audio", "a.flac", files.half_an_hour_of_silence())],
        "six_docx": 6 * [post(cv, "file", "a.docx", files.docx_of_empty_paragraphs())],
        "gradebook": [ask("GET", "gradebook")],
        "review_list": [ask("GET", "attempts")],
        "gradebook_xlsx": [ask("GET", "gradebook.xlsx")],
        "export": [ask("GET", "/me/export")],
        "deleting_the_class": [ask("DELETE", "")],
    }


async def _beside(
    server: Server, http: httpx.AsyncClient, answer: Answer, requests: list[Request]
) -> dict[str, object]:
    probes_s, memories_mb = [0.0], [0]

    async def probe() -> None:
        while True:
            began = time.monotonic()
            (await http.get("/readyz")).raise_for_status()
            probes_s.append(time.monotonic() - began)
            memories_mb.append(memory_mb(server))
            await asyncio.sleep(0.1)

    async with call(server.url, await create(server.url)) as caller:
        await caller.hear_question()
        answering = asyncio.create_task(answer_on(caller, answer))
        await asyncio.sleep(0.8 + answer.speech_end_s - _LEAD_S)
        probing, began = asyncio.create_task(probe()), time.monotonic()
        replies = await asyncio.gather(*(request() for request in requests))
        took_s, turn = time.monotonic() - began, await answering
        probing.cancel()
        with suppress(asyncio.CancelledError):
            await probing
    return {
        "status": sorted({reply.status_code for reply in replies}),
        "took_s": round(took_s, 1),
        "slowest_readyz_s": round(max(probes_s), 2),
        "reply_s": round(turn.reply_s, 2),
        "peak_mb": max(memories_mb),
    }
