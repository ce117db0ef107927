"""From samples and video to their part of the report and of the history."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict

from vivavoz.core.measurements import Passage, Sample
from vivavoz.core.record import Record
from vivavoz.engine.engine import Engine
from vivavoz.formats.job import camera_schemas as out
from vivavoz.formats.job.rules.camera import Seen
from vivavoz.formats.job.rules.camera_practice import advice
from vivavoz.formats.job.rules.setup import JobSetup
from vivavoz.runtime.errors import UserError
from vivavoz.server.camera import video_url
from vivavoz.server.views import moment
from vivavoz.store.videos import Part

TREND_POINTS = 10
_SHORTEST_CLIP_S = 0.3


async def report(engine: Engine, record: Record) -> out.CameraReport | None:
    if not record.setup.measures:
        return None
    samples, parts = await engine.camera.samples(record), await engine.camera.parts(record)
    points = await trend(engine, record.owner, record.created_at)
    kept_until = engine.camera.kept_until(record)
    return await asyncio.to_thread(_report, record, samples, parts, points, kept_until)


async def trend(engine: Engine, owner: str, until: float) -> list[out.CameraPoint]:
    """Whatever the role, since a person's manner on camera goes with them."""
    points = []
    for id in await engine.camera.measured(owner, JobSetup.format, until, TREND_POINTS):
        with suppress(UserError):  # one that is erased or damaged must not cost the others
            record = await engine.journal.load(id)
            samples = await engine.camera.samples(record)
            points.append(await asyncio.to_thread(_point, record, samples))
    return points


def _point(record: Record, samples: Sequence[Sample]) -> out.CameraPoint:
    return out.CameraPoint(
        session_id=record.id,
        created_at=moment(record.created_at),
        figures=out.CameraFigures.model_validate(Seen(record.turns, samples).figures()),
    )


def _report(
    record: Record,
    samples: Sequence[Sample],
    parts: Sequence[Part],
    points: list[out.CameraPoint],
    kept_until: float,
) -> out.CameraReport:
    seen = Seen(record.turns, samples)
    figures = seen.figures()
    return out.CameraReport(
        figures=out.CameraFigures.model_validate(figures),
        turned_off=seen.turned_off,
        slowed=seen.slowed,
        practise=[out.CameraAdvice(**asdict(a)) for a in advice(figures, record.setup.locale)],
        answers=[_answer(record, seen, turn.number, parts) for turn in record.turns if turn.answer],
        trend=points,
        video=[
            out.VideoPart(
                url=video_url(record, part.began_ms),
                began_at=moment(part.began_ms / 1000),
                length_s=part.length_s,
                bytes=part.bytes,
            )
            for part in parts
        ],
        video_expires_at=moment(kept_until) if parts else None,
    )


def _answer(record: Record, seen: Seen, turn: int, parts: Sequence[Part]) -> out.CameraAnswer:
    return out.CameraAnswer(
        turn=turn,
        figures=out.CameraFigures.model_validate(seen.figures(turn)),
        marks=[out.CameraMark(**asdict(mark)) for mark in seen.marks(turn)],
        clips=[clip for each in seen.passages[turn] for clip in _clips(record, each, parts)],
    )


def _clips(record: Record, passage: Passage, parts: Sequence[Part]) -> Iterator[out.VideoClip]:
    """Where two parts overlap, the earlier plays to its end."""
    shown_until = passage.at
    for part in parts:
        began = part.began_ms / 1000
        at, until = max(began, shown_until), min(began + part.length_s, passage.until)
        if until - at >= _SHORTEST_CLIP_S:
            shown_until = until
            yield out.VideoClip(
                url=video_url(record, part.began_ms),
                start=passage.in_answer(at),
                end=passage.in_answer(until),
                offset_s=round(at - began, 2),
            )
