"""The page of an export that tells a person what its other files are."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import PurePosixPath

from vivavoz.core.locale import Locale, language_of
from vivavoz.core.record import Record
from vivavoz.languages.pack import LOCALES, lines
from vivavoz.runtime.errors import UserError
from vivavoz.store.records import Records

_VIDEO = re.compile(r"video-([0-9]+)")


@dataclass(frozen=True)
class _Words:
    file: str
    intro: str
    tables: str
    table: str
    holds: dict[str, str]  # by table
    recordings: str
    turn: str
    video: str
    other: str


@dataclass(frozen=True)
class _Folder:
    """One interview's recordings."""

    heading: str
    paths: Sequence[str]
    questions: Mapping[str, tuple[int, str]]  # each turn's number and question, by its recording


def index_pages(
    records: Records, rows: Mapping[str, int], recordings: Sequence[str]
) -> Iterator[tuple[str, str]]:
    """A file's name and text for each language. `rows` is by table; `recordings` are paths."""
    by_interview: dict[str, list[str]] = {}
    for path in sorted(recordings):
        by_interview.setdefault(PurePosixPath(path).parent.name, []).append(path)
    folders = [_folder(records, id, paths) for id, paths in by_interview.items()]
    folders.sort(key=lambda folder: folder.heading)
    locales: dict[str, Locale] = {language_of(each): each for each in reversed(LOCALES)}
    for locale in locales.values():
        words = lines(locale, "export", _Words)
        yield words.file, "\n".join(_page(words, rows, folders)) + "\n"


def _folder(records: Records, id: str, paths: Sequence[str]) -> _Folder:
    record: Record | None = None
    with suppress(UserError):  # one that is damaged must not cost the export
        record = records.load(id)
    if not record:
        return _Folder(id, paths, {})
    questions = {
        turn.answer.recording: (turn.number, turn.ask.text)
        for turn in record.turns
        if turn.answer and turn.answer.recording
    }
    began = datetime.fromtimestamp(record.created_at, UTC)
    return _Folder(f"{began:%Y-%m-%d %H:%M}  {record.setup.subject}", paths, questions)


def _page(words: _Words, rows: Mapping[str, int], folders: Sequence[_Folder]) -> Iterator[str]:
    yield from (words.intro, words.tables)
    for table, count in rows.items():
        if count:
            named = words.table.format(file=f"{table}.jsonl", rows=count)
            yield f"  {named}  {words.holds.get(table, '')}".rstrip()
    if folders:
        yield f"\n{words.recordings.rstrip()}"
    for folder in folders:
        yield f"\n{folder.heading}"
        for _, label, path in sorted(_labelled(words, folder, path) for path in folder.paths):
            yield f"  {label}\n      {path}"


def _labelled(words: _Words, folder: _Folder, path: str) -> tuple[tuple[int, int], str, str]:
    """With its place: the answers in order, then the video, then the rest."""
    name = PurePosixPath(path).stem
    if name in folder.questions:
        number, question = folder.questions[name]
        return (0, number), words.turn.format(number=number, question=question), path
    if video := _VIDEO.fullmatch(name):
        began = datetime.fromtimestamp(int(video[1]) / 1000, UTC)
        return (1, int(video[1])), words.video.format(time=f"{began:%H:%M:%S}"), path
    return (2, 0), words.other, path
