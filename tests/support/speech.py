"""Synthesized speech, to stand in for a person at the microphone."""

from functools import cache
from unittest import SkipTest

import numpy as np

from vivavoz.pipeline.audio import RATE, resample
from vivavoz.pipeline.voices import VOICE_RATE, Piper, Stop, load_voice
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import Settings

CANDIDATES = {"es": "em_alex", "en": "en_US-john-medium"}


@cache
def _voice(language):
    try:
        voice = load_voice(CANDIDATES[language], language, Settings().voices_dir)
    except UserError as error:
        raise SkipTest(error.message) from error
    if isinstance(voice, Piper):  # the same sound on every run
        voice._config.noise_scale = voice._config.noise_w_scale = 0.0
    return voice


@cache
def say(text, language):
    """Float32 at 16 kHz, with no silence at either end."""
    audio = resample(_voice(language).synthesize(text, Stop()), VOICE_RATE, RATE)
    loud = np.flatnonzero(np.abs(audio) > np.abs(audio).max() / 40)
    return audio[loud[0] : loud[-1]] * np.float32(0.5 / np.abs(audio).max())


def silence(seconds):
    """A quiet room, not digital silence."""
    return np.random.default_rng(0).normal(0, 8 / 32768, int(seconds * RATE)).astype(np.float32)


def held_vowel(seconds, pitch_hz=115, formants_hz=(480, 1850, 2600)):
    """An "eeeh". The voices cannot say one, so it is built from its harmonics."""
    time = np.arange(int(seconds * RATE)) / RATE
    phase = 2 * np.pi * np.cumsum(pitch_hz * (1 - 0.06 * time + 0.004 * np.sin(35 * time))) / RATE
    sound = np.zeros_like(time)
    for harmonic in range(1, 4000 // pitch_hz):
        gains = (1 / abs(1 - (harmonic * pitch_hz / f) ** 2 + 0.12j) for f in formants_hz)
        sound += np.prod(list(gains)) / harmonic * np.sin(harmonic * phase)
    fade = np.minimum(1, np.minimum(time, seconds - time) / 0.05)
    return (0.25 * fade * sound / np.abs(sound).max()).astype(np.float32)
