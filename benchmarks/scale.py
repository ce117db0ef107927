"""Many interviews: at once, stored, and what each costs. PostgreSQL is a throwaway one."""

import asyncio
import itertools
import os
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from statistics import median
from unittest.mock import patch

import httpx
import psutil
import yaml
from sqlalchemy import RowMapping, Table, func, insert, select, text

from benchmarks import material
from benchmarks.live import cold_server
from benchmarks.turns import answer_on, percentiles
from tests.support.answers import STRONG
from tests.support.app import INTERVIEWS, App
from tests.support.backends import Postgres
from tests.support.caller import call, create, request
from tests.support.records import open_store
from tests.support.server import Server
from vivavoz.engine.engine import Models
from vivavoz.formats.job.tables import askings
from vivavoz.runtime.settings import Settings, TranscriptionSettings
from vivavoz.runtime.storage_settings import StorageSettings
from vivavoz.runtime.webhook_settings import WebhookSettings
from vivavoz.store.database import Store
from vivavoz.store.schema import every_table, sealed_columns
from vivavoz.store.tables import entries, interviews

STORIES = Path(__file__).parents[1] / "tests" / "data" / "star_answers.yaml"
ROLES = ("analyst", "designer", "product manager", "sales lead")
RARE_ROLE = "astronaut"

# A real installation's database must never be filled with these.
for name in StorageSettings.names() | TranscriptionSettings.names() | WebhookSettings.names():
    os.environ.pop(name, None)


def answers(language: str) -> Iterator[str]:
    """Of about 100 words. No clause comes twice, since the examiner would remember it."""
    stories = [s for s in yaml.safe_load(STORIES.read_text("utf-8")) if s["language"] == language]
    chance = random.Random(0)
    for number in itertools.count(100):
        words: list[str] = []
        while len(words) < 80:
            words += " ".join(each["text"] for each in chance.choice(stories)["sentences"]).split()
        yield " ".join(f"{number} {w}" if n % 8 == 4 else w for n, w in enumerate(words[:90]))


def cpu_s(*pids: int) -> float:
    """With their children, which is where PostgreSQL works."""
    parents = [psutil.Process(pid) for pid in pids]
    family = [each for parent in parents for each in (parent, *parent.children())]
    used_s = 0.0
    for process in family:
        with suppress(psutil.NoSuchProcess):  # its time has passed to its parent
            used_s += sum(process.cpu_times()[:4])
    return used_s


async def at_rest(server: Server) -> None:
    """Until its background work is done."""
    used_s = -1.0
    while (now_s := cpu_s(server.process.pid)) - used_s > 0.1:
        used_s = now_s
        await asyncio.sleep(1)


async def type_interviews(url: str, at_once: int, questions: int, pause_s: float) -> list[float]:
    """The delay of each answer. The pause before one is random, and `pause_s` on average."""
    texts, delays, chance = answers("es"), [], random.Random(0)
    setup = {"role": "Analista", "industry": "tech", "question_count": questions}

    async def one(http: httpx.AsyncClient) -> None:
        session = (await http.post(INTERVIEWS, json=setup)).raise_for_status().json()
        path, question = f"{INTERVIEWS}/{session['session_id']}", session["first_question"]
        while question:
            await asyncio.sleep(chance.uniform(0, 2 * pause_s))
            began = time.monotonic()
            reply = await http.post(f"{path}/respond", json={"response_text": next(texts)})
            delays.append(time.monotonic() - began)
            question = reply.raise_for_status().json()["next_question"]
        (await http.post(f"{path}/complete")).raise_for_status()

    # A client each, since one pool of many connections costs the shared cores dearly.
    limits = httpx.Limits(keepalive_expiry=2)  # sooner than the server hangs up
    clients = [
        httpx.AsyncClient(base_url=url, timeout=120, trust_env=False, verify=False, limits=limits)
        for _ in range(at_once)
    ]
    await asyncio.gather(*map(one, clients))
    await asyncio.gather(*(client.aclose() for client in clients))
    return delays


async def typed(at_once: int, questions: int = 3) -> dict[str, object]:
    result: dict[str, object] = {"interviews": at_once}
    for name, pause_s in (("no_pause", 0.0), ("pause_of_5_s", 5.0)):
        with cold_server(VIVAVOZ_STT_REVIEW_MODEL="off") as server:
            await at_rest(server)
            before_s = cpu_s(server.process.pid)
            delays = await type_interviews(server.url, at_once, questions, pause_s)
            each_ms = round(1000 * (cpu_s(server.process.pid) - before_s) / len(delays))
        result[name] = {"answers": len(delays), "answer_s": percentiles(delays), "cpu_ms": each_ms}
    return result


async def history(stored: int) -> dict[str, object]:
    """Median milliseconds for the route, with `stored` interviews and with ten times as many."""
    models, result = Models.load(Settings(stt_review_model="off")), {"stored": stored}
    for backend, per_owner in itertools.product(("sqlite", "postgres"), (20, 10 * stored)):
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            if backend == "postgres":
                url = stack.enter_context(Postgres()).new_url()
                stack.enter_context(patch.dict(os.environ, VIVAVOZ_DATABASE_URL=url))
            async with App(models, folder) as app:
                session = await app.start(question_count=1, role=RARE_ROLE)
                await session.finish(STRONG)
                await session.settled()
                times = []
                for numbers in (range(1, stored), range(stored, 10 * stored)):
                    await asyncio.to_thread(
                        clone, app.services.store, session.id, numbers, per_owner
                    )
                    times.append([await history_ms(app, role) for role in ("", "an", RARE_ROLE)])
        name = f"{backend}_{'many_owners' if per_owner == 20 else 'one_owner'}"
        result[name] = dict(
            zip(("all", "common_role", "rare_role"), zip(*times, strict=True), strict=True)
        )
    return result


def clone(store: Store, id: str, numbers: range, per_owner: int) -> None:
    """Whole copies of one interview, each sealed for its own place. The original is the oldest."""
    with store.engine.begin() as connection:
        for table in (interviews, entries, askings):
            key = "id" if table is interviews else "interview_id"
            rows = connection.execute(select(table).where(table.c[key] == id)).mappings().all()
            for row, start in itertools.product(rows, range(0, len(numbers), 5000)):
                changes = []
                for n in numbers[start : start + 5000]:
                    owner = "local" if n < per_owner else f"owner-{n // per_owner}"
                    changes.append({key: f"copy-{n:07}", "owner": owner})
                    if table is interviews:
                        at = row["created_at"] + n / 1e6
                        changes[-1] |= {"role": ROLES[n % 4], "created_at": at}
                connection.execute(insert(table), resealed(store, table, row, changes))
        if connection.dialect.name == "postgresql":
            connection.execute(text("ANALYZE"))  # as autovacuum would have


def resealed(store: Store, table: Table, row: RowMapping, changes: list[dict]) -> list[dict]:
    """A copy of the row for each change, sealed for its own place."""
    places = {column.name: column.info["place"] for column in sealed_columns(table)}
    plain = {name: store.cipher.open(row[name], at.format_map(row)) for name, at in places.items()}
    copies = [{**row, **change} for change in changes]
    for copy, (name, at) in itertools.product(copies, places.items()):
        copy[name] = store.cipher.seal(plain[name], at.format_map(copy))
    return copies


async def history_ms(app: App, role: str) -> float:
    times = []
    for _ in range(60):
        began = time.perf_counter()
        page = await app.http.get(f"{INTERVIEWS}/history", params={"role": role})
        times.append(time.perf_counter() - began)
        assert page.json()["interviews"]
    return round(1000 * median(times), 1)


async def cost(questions: int = 3) -> dict[str, object]:
    """What a typed and a spoken interview take, in Spanish, on PostgreSQL."""
    with tempfile.TemporaryDirectory() as banks, Postgres(durable=True) as postgres:
        spoken = material.on_topic("es", Path(banks))
        follow_up = material.spoken(material.FOLLOW_UP["es"], "es")
        env = {"VIVAVOZ_DATABASE_URL": postgres.new_url(), "VIVAVOZ_SECRET_KEY": "ab" * 32}
        with patch.dict(os.environ, env), cold_server(VIVAVOZ_BANKS_DIR=banks) as server:
            meter = Meter(server, postgres)
            await at_rest(server)
            with meter.reading() as typed_cost:
                typed_cost["answers"] = len(await type_interviews(server.url, 10, questions, 0))
            with meter.reading() as on_call:
                session = await create(server.url, "es", question_count=questions)
                async with call(server.url, session) as caller:
                    asked, said = session["first_question"]["text"], []
                    while not caller.all("speech_start", kind="closing"):
                        await caller.hear_question()
                        said.append(spoken.get(asked, follow_up))
                        asked = (await answer_on(caller, said[-1])).asked
            on_call |= {"answers": len(said), "speech_s": round(sum(a.speech_end_s for a in said))}
            with meter.reading() as after_call:
                await request("POST", f"{server.url}{INTERVIEWS}/{session['session_id']}/complete")
                await at_rest(server)
            recorded = meter.recorded_bytes()
    return {
        "questions": questions,
        "ten_typed": typed_cost,
        "one_call": on_call | {"recording_bytes": recorded},
        "after_the_call": after_call,
    }


class Meter:
    def __init__(self, server: Server, postgres: Postgres) -> None:
        self._pids = {"server_cpu_s": server.process.pid, "postgres_cpu_s": postgres.pid}
        self._data_dir = Path(psutil.Process(server.process.pid).environ()["VIVAVOZ_DATA_DIR"])

    @contextmanager
    def reading(self) -> Iterator[dict[str, float]]:
        """Filled in at the end, with how much each figure rose."""
        rises: dict[str, float] = {}
        before = self._now()
        yield rises
        rises |= {name: round(value - before[name], 2) for name, value in self._now().items()}

    def recorded_bytes(self) -> int:
        return sum(path.stat().st_size for path in self._data_dir.glob("recordings/*/*/*"))

    def _now(self) -> dict[str, float]:
        figures = {name: cpu_s(pid) for name, pid in self._pids.items()}
        figures |= {"wall_s": time.monotonic(), "rows": 0, "row_bytes": 0}
        with closing(open_store(self._data_dir)) as store, store.engine.connect() as connection:
            for table in every_table():
                size = func.sum(func.pg_column_size(table.table_valued()))
                rows, size = connection.execute(select(func.count(), size).select_from(table)).one()
                figures["rows"] += rows
                figures["row_bytes"] += size or 0
        return figures
