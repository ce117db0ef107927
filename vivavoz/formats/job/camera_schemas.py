"""What the server says of a video interview. None of it bears on a score."""

from datetime import datetime

from pydantic import BaseModel

from vivavoz.formats.job.rules.camera import Figure, FigureName, MarkKind


class CameraFigures(BaseModel):
    gaze_speaking: Figure
    gaze_listening: Figure
    shoulders_level: Figure
    leaning_forward: Figure
    leaning_back: Figure
    swaying: Figure
    smiling: Figure
    gesturing: Figure  # while speaking, with a hand in view
    touching_face: Figure
    fidgeting: Figure  # with a hand in view


class CameraMark(BaseModel):
    kind: MarkKind
    start: float  # in the answer's recording, as its words, pauses and fillers are
    end: float


class VideoClip(BaseModel):
    """The answer from `start` to `end` is in the file at `url`, from `offset_s` on."""

    url: str
    start: float
    end: float
    offset_s: float


class CameraAnswer(BaseModel):
    turn: int
    figures: CameraFigures
    marks: list[CameraMark]
    clips: list[VideoClip]


class CameraAdvice(BaseModel):
    figure: FigureName
    is_met: bool  # it went well, and the action is a next step
    title: str
    seen: str
    action: str


class CameraPoint(BaseModel):
    session_id: str
    created_at: datetime
    figures: CameraFigures


class VideoPart(BaseModel):
    url: str
    began_at: datetime
    length_s: float
    bytes: int


class CameraReport(BaseModel):
    figures: CameraFigures
    turned_off: list[FigureName]  # by the person, when the interview ended: they have no share
    slowed: dict[FigureName, float]  # the share of the samples in which a slow device gave it up
    practise: list[CameraAdvice]
    answers: list[CameraAnswer]
    trend: list[CameraPoint]  # the latest video interviews up to this one, the oldest first
    video: list[VideoPart]
    video_expires_at: datetime | None
