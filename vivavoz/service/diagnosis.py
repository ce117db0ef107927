"""Checks an installation. It downloads nothing, writes nothing and repeats no secret."""

import asyncio
import os
import platform
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Literal

import psutil
from huggingface_hub import try_to_load_from_cache
from huggingface_hub.constants import HF_HUB_CACHE

from vivavoz.documents.bank import load_bank
from vivavoz.documents.notes import load_notes
from vivavoz.documents.packs import load_packs
from vivavoz.examiner.embedder import Embedder
from vivavoz.examiner.llm import LlmExaminer
from vivavoz.interview.locale import Language
from vivavoz.pipeline.ears import Ears
from vivavoz.pipeline.remote_voices import RemoteVoice, VoiceUnavailable, configured_voice
from vivavoz.pipeline.voices import load_voice, own_file, voice_files
from vivavoz.runtime import hardware
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.hub import built_folder
from vivavoz.runtime.llm_settings import load_llm_settings
from vivavoz.runtime.pack_settings import PackSettings
from vivavoz.runtime.scale_settings import ScaleSettings
from vivavoz.runtime.scheduler import Scheduler
from vivavoz.runtime.settings import Settings, load_settings
from vivavoz.runtime.variables import PREFIX, every_kind
from vivavoz.runtime.voice_settings import VoiceSettings
from vivavoz.service import diagnosis_parts as parts
from vivavoz.store.keys import load_cipher

Status = Literal["ok", "note", "broken"]
Results = Iterator[tuple[Status, str]]

_GB = 1e9
_MEMORY_GB = 2.5
_MODELS_GB = 3.0  # the default ones, downloaded and converted
_NEARLY_FULL_GB = 0.2
_NOT_YET = "is not here yet; `vivavoz serve` gets it when it starts."


@dataclass(frozen=True)
class Finding:
    subject: str
    status: Status
    text: str


def diagnose() -> Iterator[Finding]:
    """Blocking. Each finding comes as soon as it is known."""
    yield from _run("Settings", _variables)
    try:
        settings = load_settings()
    except UserError as error:
        yield Finding("Settings", "broken", f"{error.message}. The other checks need this mended.")
        return
    checks: dict[str, Callable[[Settings], Results]] = {
        "Machine": _machine,
        "Disk": _disk,
        "Data": _data,
        "Database": parts.database,
        "Redis": parts.redis,
        "Recordings": parts.recordings,
        "Transcription": parts.transcription,
        "Listening": _listening,
        "Spanish voice": partial(_voice, "es"),
        "English voice": partial(_voice, "en"),
        "Remote voice": _remote_voice,
        "Examiner": _examiner,
        "LLM": _llm,
        "Questions": _questions,
        "Notes": _notes,
        "Concepts": _concepts,
    }
    for subject, check in checks.items():
        yield from _run(subject, partial(check, settings))


def _run(subject: str, check: Callable[[], Results]) -> Iterator[Finding]:
    try:
        for status, text in check():
            yield Finding(subject, status, text)
    except UserError as error:
        yield Finding(subject, "broken", error.message)
    except Exception as error:  # whatever a damaged file raises, the other checks must go on
        yield Finding(subject, "broken", f"{type(error).__name__}: {error}")


def _variables() -> Results:
    known = {name for kind in every_kind() for name in kind.names()}
    given = {name for name in map(str.upper, os.environ) if name.startswith(PREFIX)}
    yield "ok", ", ".join(sorted(given & known)) or "The defaults."
    endings = [name.removeprefix(PREFIX) for name in known]  # the prefix makes all look alike
    for name in sorted(given - known):
        if meant := get_close_matches(name.removeprefix(PREFIX), endings, 1, cutoff=0.75):
            yield "broken", f"{name} is not a setting. Did you mean {PREFIX}{meant[0]}?"
        else:
            yield "note", f"{name} is not a setting, so it does nothing."


def _machine(settings: Settings) -> Results:
    cores, memory_gb = hardware.cores(), psutil.virtual_memory().total / _GB
    python = f"Python {platform.python_version()} on {platform.system()}"
    yield "ok", f"Vivavoz {version('vivavoz')}, {python}, {cores} cores, {memory_gb:.0f} GB."
    device = "a CUDA GPU" if hardware.device(settings) == "cuda" else "the CPU"
    yield "ok", f"Whisper runs on {device}, for up to {hardware.max_calls(settings)} calls at once."
    if cores < 2 or memory_gb < _MEMORY_GB:
        yield "note", f"With under 2 cores or {_MEMORY_GB} GB of memory, expect slow replies."


def _disk(settings: Settings) -> Results:
    folders = [
        ("VIVAVOZ_DATA_DIR", settings.data_dir, 0.0),
        ("VIVAVOZ_CACHE_DIR", settings.cache_dir, _MODELS_GB),
        ("HF_HOME", Path(HF_HUB_CACHE), _MODELS_GB),
    ]
    for variable, folder, wanted_gb in folders:
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        free_gb = shutil.disk_usage(nearest).free / _GB
        # Models that are already there can be used from a full or read-only disk.
        trouble: Status = "note" if wanted_gb and folder.is_dir() else "broken"
        if not nearest.is_dir():
            yield "broken", f"{nearest} is a file. Set {variable} to a folder."
        elif not os.access(nearest, os.W_OK | os.X_OK):
            yield trouble, f"{nearest} is read-only. Change its permissions, or set {variable}."
        elif free_gb < max(wanted_gb, _NEARLY_FULL_GB):
            status = trouble if free_gb < _NEARLY_FULL_GB else "note"
            yield status, f"{folder} has only {free_gb:.1f} GB free. Make room, or set {variable}."
        else:
            yield "ok", f"{folder} has {free_gb:.0f} GB free."


def _data(settings: Settings) -> Results:
    if ScaleSettings.load().database_url:
        return
    key, sample = settings.data_dir / "secret.key", _stored_sample(settings.data_dir / "vivavoz.db")
    if not sample and not key.exists():
        yield "ok", "Nothing is stored yet. The key is made at the first start."
        return
    load_cipher(key, sample)
    yield "ok", f"The key {key} {'fits the stored interviews' if sample else 'is sound'}."
    if os.name == "posix" and key.stat().st_mode & 0o077:
        yield "note", f"Other users can read the key. Run: chmod 600 {key}"


def _stored_sample(database: Path) -> bytes | None:
    if not database.is_file():
        return None
    # Even a reader makes SQLite's side files, unless told that nothing is writing.
    mode = "mode=ro" if Path(f"{database}-wal").exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{database.resolve().as_uri()}?{mode}", uri=True)) as reader:
            if not reader.execute("PRAGMA table_info(interviews)").fetchall():
                return None
            row = reader.execute("SELECT setup FROM interviews LIMIT 1").fetchone()
    except sqlite3.DatabaseError as error:
        message = f"Could not read {database}: {error}. Restore it from a backup."
        raise UserError("data_unusable", message) from None
    return row[0] if row else None


def _listening(settings: Settings) -> Results:
    uses = {"live": hardware.live_model(settings), "for reports": hardware.review_model(settings)}
    for use, source in uses.items():
        if not source:
            continue
        if _has(source, "config.json") and (_has(source, "model.bin") or _built(settings, source)):
            alone = settings.model_copy(update={"stt_model": source, "stt_review_model": "off"})
            Ears.load(alone, Scheduler())
            yield "ok", f"{source} ({use}) loads."
        else:
            yield _unbuilt(source)


def _examiner(settings: Settings) -> Results:
    if _built(settings, settings.embedding_model):
        Embedder.load(settings)
        yield "ok", f"The built-in examiner's model, {settings.embedding_model}, loads."
    else:
        yield _unbuilt(settings.embedding_model)


def _voice(language: Language, settings: Settings) -> Results:
    name = settings.voice_es if language == "es" else settings.voice_en
    if settings.voices_dir and not settings.voices_dir.is_dir():
        yield "broken", f"VIVAVOZ_VOICES_DIR: {settings.voices_dir} is not a folder."
    for source, path in voice_files(name):
        if not (own_file(settings.voices_dir, path) or _has(source, path)):
            instead = f"put {path} of {source} in VIVAVOZ_VOICES_DIR"
            yield "note", f"{name} {_NOT_YET} If it cannot, eSpeak speaks until you {instead}."
            return
    load_voice(name, language, settings.voices_dir)
    yield "ok", f"{name} speaks."


def _has(source: str, filename: str) -> bool:
    if Path(source).is_dir():
        return Path(source, filename).is_file()
    try:
        return isinstance(try_to_load_from_cache(source, filename), str)
    except ValueError:
        raise UserError("bad_model", f"{source} is neither a folder nor a hub name.") from None


def _built(settings: Settings, source: str) -> bool:
    return built_folder(settings.cache_dir, source).is_dir()


def _unbuilt(source: str) -> tuple[Status, str]:
    if _has(source, "config.json") and _has(source, "model.safetensors"):
        return "note", f"{source} is here; `vivavoz serve` converts it when it starts."
    if Path(source).is_dir():
        return "broken", f"The folder {source} needs config.json and model.safetensors."
    return "note", f"{source} {_NOT_YET}"


def _remote_voice(_: Settings) -> Results:
    if voice := configured_voice():
        yield from asyncio.run(_hear(voice))
        yield from (("note", notice) for notice in VoiceSettings.load().notices)
    else:
        yield "ok", "None is set up, so the local voices speak."


async def _hear(voice: RemoteVoice) -> list[tuple[Status, str]]:
    results: list[tuple[Status, str]] = []
    for language, name in voice.voices.items():
        try:
            async for _ in voice.stream("Vivavoz.", language):
                pass
            results.append(("ok", f"{name} ({language}) speaks from {voice.host}."))
        except VoiceUnavailable as fault:
            advice = "Check the VIVAVOZ_TTS_* settings and the key."
            results.append(("broken", f"{name} ({language}): {voice.host} {fault}. {advice}"))
    await voice.aclose()
    return results


def _llm(settings: Settings) -> Results:
    llm_settings = load_llm_settings()
    if not (llm := LlmExaminer.configured(settings, llm_settings)):
        how = "set ANTHROPIC_API_KEY, OPENAI_API_KEY, or VIVAVOZ_LLM_BASE_URL and VIVAVOZ_LLM_MODEL"
        how = how if llm_settings.llm else "unset VIVAVOZ_LLM"
        yield "ok", f"None is in use, so the built-in examiner grades. To use one, {how}."
        if llm_settings.prompts_dir:
            yield "note", "VIVAVOZ_PROMPTS_DIR does nothing without an LLM."
        return
    if llm_settings.prompts_dir:
        yield "ok", f"The prompts in {llm_settings.prompts_dir} compile."
    for name, fault in asyncio.run(_ask(llm)):
        yield ("broken", f"{name} {fault}") if fault else ("ok", f"{name} marked a test answer.")
    for notice in llm.notices:
        yield "note", notice


async def _ask(llm: LlmExaminer) -> list[tuple[str, str | None]]:
    try:
        return await llm.check()
    finally:
        await llm.aclose()


def _questions(settings: Settings) -> Results:
    bank, shipped = load_bank(settings.banks_dir), load_bank(None)
    spanish, english = (sum(q.active for q in bank[locale]) for locale in ("es-PE", "en"))
    yield "ok", f"{spanish} in Spanish and {english} in English."
    if not settings.banks_dir:
        return
    own = {q for locale, questions in bank.items() for q in set(questions) - set(shipped[locale])}
    count = len({question.id for question in own})
    yield "ok" if own else "note", f"{count} of your own, from {settings.banks_dir}."
    named = {industry for question in own for industry in question.industries}
    with suppress(UserError):  # faulty notes are the next check's to tell
        for industry in sorted(named - set(load_notes(settings.notes_dir).industry_ids.values())):
            yield "note", f"No notes name the industry “{industry}”, so its questions go unasked."


def _notes(settings: Settings) -> Results:
    notes = load_notes(settings.notes_dir)
    industries = ", ".join(dict.fromkeys(notes.industry_ids.values()))
    yield "ok", f"Industries: {industries}. Companies: {len(notes.companies)}."


def _concepts(_: Settings) -> Results:
    packs = load_packs(PackSettings.load().packs_dir)
    yield "ok", f"{len(packs['es-AR'])} in Spanish and {len(packs['en'])} in English."
