"""A copy of the package gains a format and a language: a folder each, and a line to list it."""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest

import vivavoz
from tests.support.caller import call
from tests.support.classes import Teacher
from tests.support.server import serve
from vivavoz.runtime.hub import built_folder
from vivavoz.runtime.settings import Settings

pytestmark = pytest.mark.speech

EMBEDDER = built_folder(Settings().cache_dir, f"{Settings().embedding_model}+pt")
QUESTION = "Qual foi a sua maior realização?"


def replace_in(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def add_format(package):
    shutil.copytree(Path(__file__).parent / "data/toy_format", package / "formats/pitch")
    replace_in(package / "app.py", '"drills")', '"drills", "pitch")')


def add_language(package):
    """English, with a few things put into Portuguese."""
    folder = shutil.copytree(package / "languages/en", package / "languages/pt")
    about = folder / "language.yaml"
    replace_in(about, "name: English\naliases: [english, ingles]", "name: Portuguese\naliases: []")
    replace_in(about, "  en: {}", "  pt-BR: {}")
    replace_in(about, 'letters: ""', "letters: ãçõ")
    replace_in(about, "en_US-ljspeech-medium\nespeak_accent: en-us", "espeak\nespeak_accent: pt-br")
    replace_in(folder / "cues.yaml", "dont_know:\n", "dont_know:\n  - nao sei\n")
    replace_in(
        folder / "lines/probes.yaml", "dont_know:\n", "dont_know:\n  - Por onde começaria?\n"
    )
    (folder / "questions").mkdir()
    (folder / "questions/geral.yaml").write_text(f"- pt: {QUESTION}", "utf-8")
    replace_in(package / "languages/__init__.py", '"en")', '"en", "pt")')


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    root = tmp_path_factory.mktemp("copy")
    package = shutil.copytree(Path(vivavoz.__file__).parent, root / "vivavoz")
    add_format(package)
    add_language(package)
    return root


@pytest.fixture(scope="module")
def server(copy):
    with serve(copy / "data", cwd=copy) as running:
        yield running
    shutil.rmtree(EMBEDDER)


@pytest.fixture
async def http(server):
    async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client


def in_copy(copy, *arguments):
    env = os.environ | {"VIVAVOZ_DATA_DIR": str(copy / "data")}
    return subprocess.run([sys.executable, *arguments], cwd=copy, env=env, capture_output=True)


async def test_the_format_is_spoken_graded_exported_backed_up_and_erased(http, server, copy):
    async def exported(table):
        export = await http.get("/api/v1/me/export")
        return ZipFile(io.BytesIO(export.content)).read(f"{table}.jsonl").decode()

    started = (await http.post("/api/v1/pitches", params={"product": "a pen"})).json()
    async with call(server.url, started) as caller:
        await caller.until("audio")
    respond = f"/api/v1/pitches/{started['session_id']}/respond"
    assert (await http.post(respond, json={"response_text": "It never leaks."})).json() == 3
    assert started["session_id"] in await exported("pitchers")
    assert '"counted"' in await exported("entries")

    for command in (["backup", "copy.bak"], ["rotate-key"]):
        assert in_copy(copy, "-m", "vivavoz", *command).returncode == 0
    assert (await http.post("/api/v1/me/erase", json={})).status_code == 204
    assert await exported("pitchers") == ""


async def test_a_teacher_sets_the_format_and_has_the_last_word(http):
    teacher = Teacher(http)
    ana, *_ = await teacher.open_class()
    seat = await ana.start(await teacher.assign(kind="pitch", concept_id="a pen"))
    await seat("POST", f"/pitches/{seat.id}/respond", response_text="It never leaks.")
    review = await teacher("GET", f"attempts/{seat.id}")
    assert (review["pitch"], review["gate"], review["result"]) == ({"words": 3}, None, "fail")
    assert (await ana("GET", f"attempts/{seat.id}"))["pitch"] is None

    await teacher("POST", f"attempts/{seat.id}/decision", score=80, reason="Short, and it sold.")
    await teacher("POST", f"attempts/{seat.id}/release")
    appealed = await ana("POST", f"attempts/{seat.id}/appeal", reason="Why not 100?")
    assert (appealed["score"], appealed["appealed"], appealed["pitch"]) == (80, True, {"words": 3})


async def test_an_interview_runs_in_the_language(http, server):
    setup = {"role": "Analista", "industry": "banco", "language": "pt-BR", "question_count": 1}
    started = (await http.post("/api/v1/interviews", json=setup)).json()
    assert started["first_question"]["text"] == QUESTION
    async with call(server.url, started) as caller:
        await caller.until("audio")
    interview = f"/api/v1/interviews/{started['session_id']}"
    reply = await http.post(f"{interview}/respond", json={"response_text": "Não sei."})
    assert reply.json()["next_question"]["text"] == "Por onde começaria?"
    assert (await http.post(f"{interview}/complete")).json()["final_score"] < 25


def test_the_embedder_keeps_the_word_pieces_of_the_language(server):
    assert "\\u00e7\\u00e3o" in (EMBEDDER / "tokenizer.json").read_text("utf-8")  # "ção"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("cues.yaml", "\nhedge:", "\nhedges:", "pt/cues.yaml lacks hedge"),
        ("lines/call.yaml", "nudge:", "push:", "pt/lines/call.yaml lacks nudge"),
        ("lines/gradebook.yaml", "{title}", "{titulo}", "gradebook.yaml lacks status.{title}"),
        ("words.yaml", "dangling:", "hanging:", "words.dangling"),
    ],
)
def test_a_language_that_is_not_complete_is_refused(tmp_path, file, old, new, message):
    for part in ("core", "runtime", "languages"):
        shutil.copytree(Path(vivavoz.__file__).parent / part, tmp_path / "vivavoz" / part)
    (tmp_path / "vivavoz/__init__.py").touch()
    add_language(tmp_path / "vivavoz")
    replace_in(tmp_path / "vivavoz/languages/pt" / file, old, new)
    checked = in_copy(tmp_path, "-c", "import vivavoz.languages.pack as p; p.check_packs()")
    assert checked.returncode and message in checked.stderr.decode()
