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
