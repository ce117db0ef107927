"""Sound as the pipeline holds it (mono floats at 16 kHz), and the ways in and out."""

import io
from collections.abc import Iterator
from itertools import chain, groupby
from mmap import ACCESS_READ, mmap
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from vivavoz.pipeline import recording_file
from vivavoz.runtime.errors import UserError

RATE = 16_000
Audio = NDArray[np.float32]
SILENT: Audio = np.zeros(0, np.float32)


def decode(source: bytes | Path, max_s: float = 1800) -> Audio:
    """Read anything that FFmpeg reads."""
    audio = np.concatenate(list(_parts(source, max_s)))
    np.nan_to_num(audio, copy=False).clip(-1, 1, out=audio)
    return audio


def length_s(source: bytes, max_s: float) -> float:
    """With the same refusals as `decode`, and none of its memory."""
    return sum(map(len, _parts(source, max_s))) / RATE


def sound_alone(source: bytes, max_s: float) -> bytes:
    """As FLAC."""
    return encode_flac(decode(source, max_s))


def _parts(source: bytes | Path, max_s: float) -> Iterator[Audio]:
    samples = 0
    try:
        for part in _resampled(_read(source)):
            yield part
            samples += len(part)
            if samples > max_s * RATE:
                message = f"The recording is longer than {max_s / 60:g} minutes."
                raise UserError("audio_too_long", message)
    except av.FFmpegError as error:
        message = "The recording is empty, damaged, or not an audio file, or a video with sound."
        raise UserError("bad_audio", message) from error
    except OSError as error:
        raise UserError("bad_audio", f"The file could not be read: {error.strerror}.") from error
    if not samples:
        raise UserError("bad_audio", "The recording holds no sound.")


def _read(source: bytes | Path) -> Iterator[av.AudioFrame]:
    if isinstance(source, bytes):
        yield from recording_file.frames(source, io.BytesIO(source)) if source else ()
    elif source.stat().st_size:
        with source.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as data:
            yield from recording_file.frames(data, file)


def _resampled(frames: Iterator[av.AudioFrame]) -> Iterator[Audio]:
    """A resampler takes only frames that are like its first."""
    for _, alike in groupby(frames, lambda f: (f.sample_rate, f.layout.name, f.format.name)):
        resampler = av.AudioResampler("flt", "mono", RATE)
        for frame in chain(alike, [None]):
            yield from map(_samples, resampler.resample(frame))


def encode_flac(audio: Audio) -> bytes:
    file = io.BytesIO()
    with av.open(file, "w", format="flac") as container:
        stream = container.add_stream("flac", rate=RATE, layout="mono")
        container.mux(stream.encode(_frame(audio, RATE)))
        container.mux(stream.encode(None))
    return file.getvalue()


def resample(audio: Audio, rate: int, new_rate: int) -> Audio:
    if rate == new_rate or not len(audio):
        return audio
    resampler = av.AudioResampler("flt", "mono", new_rate)
    frames = resampler.resample(_frame(audio, rate)) + resampler.resample(None)
    return np.concatenate([SILENT, *map(_samples, frames)])


def level_db(audio: Audio) -> float:
    return float(10 * np.log10(np.mean(audio**2) + 1e-12))


def from_pcm(pcm: bytes) -> Audio:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(32768)


def to_pcm(audio: Audio) -> bytes:
    return (audio * 32768).clip(-32768, 32767).astype("<i2").tobytes()


def _frame(audio: Audio, rate: int) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(audio[None]), "flt", "mono")
    frame.sample_rate = rate
    return frame


def _samples(frame: av.AudioFrame) -> Audio:
    return np.asarray(frame.to_ndarray()[0], np.float32)
