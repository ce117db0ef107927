"""Gates for tests: played out with no I/O, or sat through the routes."""

from tests.support.records import after
from vivavoz.core import entries as e
from vivavoz.core import turns
from vivavoz.core.project import Project
from vivavoz.core.record import Record
from vivavoz.formats.gates.panel import course_of, lines_in, sitting_of
from vivavoz.formats.gates.rules.examining import Marks, Rating
from vivavoz.formats.gates.rules.grading import judge
from vivavoz.formats.gates.rules.pack import Concept
from vivavoz.formats.gates.rules.rubric import RUBRICS
from vivavoz.formats.gates.rules.setup import GateSetup
from vivavoz.formats.gates.rules.thresholds import Rules

ORAL = "/api/oral"
DAY_S = 24 * 60 * 60
BARE = Concept(
    id="inflation",
    name="inflation",
    definition="A lasting rise in the general level of prices.",
    key_points=("Prices rise across the economy.", "Money buys less than it did."),
)
PROJECT = {
    "readme": "# Ledger\nA key-value store with one leader and two followers.\n\n## Design\n"
    "We chose asynchronous replication instead of synchronous, to keep writes fast.\n"
    "The leader appends each write to a log and ships it to the followers.\n",
    "tree": ["README.md", "src/leader.py", "src/follower.py", "src/log.py", "tests/test_log.py"],
}


class Played:
    """A gate in which the test says how each answer was read."""

    def __init__(self, gate, concept=BARE, **setup):
        project = Project(PROJECT["readme"]) if gate == "defense" else None
        setup = GateSetup(gate=gate, concept=concept, project=project, **{"locale": "en"} | setup)
        self.course, self.now = course_of(setup), 0.0
        blank = Record.new("id", "local", 0.0, setup)
        self.record = after(blank, e.Asked(1, self.course.opening()), e.ClockSet("running"))

    @property
    def steps(self):
        return [turn.ask.step for turn in self.record.turns]

    def answer(self, grasp="deep", took_s=5, answer=None):
        record, self.now = self.record, self.now + took_s
        move = self.course.next_move(record.turns, grasp, took_s)
        number, answer = len(record.turns), answer or e.Answer("Money buys less.")
        return self.append(*turns.answer(record, number, answer, move, self.now))

    def finish(self, grasp="deep", took_s=5, answer=None):
        while self.record.pending:
            self.answer(grasp, took_s, answer)
        return self

    def stop(self):
        return self.append(e.Ended("early"))

    def resume(self):
        fresh = self.course.afresh(self.record.turns)
        return self.append(e.Resumed(len(self.record.turns) + 1, fresh), e.ClockSet("running"))

    def append(self, *entries):
        self.record = after(self.record, *entries, at=self.now)
        return self

    def verdict(self, *scores, examiner="model", quotes=(), **marks):
        lines = RUBRICS[self.record.setup.gate]
        ratings = tuple(Rating(*each, "why", quotes) for each in zip(lines, scores, strict=False))
        sitting = sitting_of(self.record)
        return judge(
            self.record, sitting, Marks(examiner, ratings, **marks), lines_in("en"), Rules()
        )


class Sat:
    """One attempt, through the routes. `sent` is every body that the student was given."""

    def __init__(self, app, started, headers=None):
        self.app, self.started, self.headers = app, started, headers
        self.id, self.question = started["sessionId"], started["firstQuestion"]
        self.sent, self.asked = [started], [self.question]

    async def request(self, method, path, **options):
        """A path with no leading slash is under the session's own."""
        path = path if path.startswith("/") else f"/sessions/{self.id}/{path}".rstrip("/")
        return await self.app.http.request(method, ORAL + path, headers=self.headers, **options)

    async def get(self, path=""):
        return self._body(await self.request("GET", path))

    async def post(self, path, **body):
        return self._body(await self.request("POST", path, json={"sessionId": self.id} | body))

    async def say(self, text, **others):
        reply = await self.post("/respond", transcriptText=text, **others)
        self.question = reply["followUp"]
        self.asked += filter(None, [self.question])
        return reply

    async def upload(self, path, file, **fields):
        data = {"sessionId": self.id} | fields
        return await self.request("POST", path, files={"audioBlob": file}, data=data)

    async def verdict(self):
        return await self.post("/verdict")

    async def finish(self, student):
        while self.question:
            await self.say(student(self.question["text"]))
        return await self.verdict()

    def _body(self, response):
        assert response.is_success, response.text
        self.sent.append(response.json())
        return self.sent[-1]


async def try_to_start(app, gate="quick_check", headers=None, **body):
    body = {"conceptId": "replication", "assessmentType": gate, "language": "en"} | body
    if gate == "defense":
        body.setdefault("project", PROJECT)
    return await app.http.post(f"{ORAL}/start", json=body, headers=headers)


async def start(app, gate="quick_check", headers=None, **body):
    started = await try_to_start(app, gate, headers, **body)
    assert started.is_success, started.text
    return Sat(app, started.json(), headers)
