"""Times, recordings and quotes, as every format's bodies give them."""

from datetime import UTC, datetime

from vivavoz.interview import quotes
from vivavoz.interview.job.setup import JobSetup
from vivavoz.interview.record import Record
from vivavoz.server.schemas import interview as out


def moment(epoch_s: float) -> datetime:
    return datetime.fromtimestamp(int(epoch_s), UTC)


def kept_recording(record: Record, number: int) -> str | None:
    turn = record.turn(number)
    return turn.answer.recording if turn and turn.answer and record.setup.consent else None


def audio_url(record: Record, number: int) -> str | None:
    routes = "interviews" if isinstance(record.setup, JobSetup) else "sessions"
    url = f"/api/v1/{routes}/{record.id}/turns/{number}/audio"
    return url if kept_recording(record, number) else None


def clip_url(record: Record, number: int, start_s: float | None) -> str | None:
    """A quote with no time cannot be played."""
    return None if start_s is None else audio_url(record, number)


def quote(record: Record, found: quotes.Quote) -> out.Quote:
    url = clip_url(record, found.turn, found.start_s)
    return out.Quote(
        text=found.text, turn=found.turn, start_s=found.start_s, end_s=found.end_s, audio_url=url
    )
