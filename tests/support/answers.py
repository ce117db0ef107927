"""Answers to give in tests, and a small bank whose every question they fit."""

import io
import wave
from dataclasses import replace
from functools import cache

from piper import PiperVoice, SynthesisConfig

from tests.support.records import question
from vivavoz.runtime.hub import fetch

QUESTIONS = tuple(
    replace(question(f"project-{n}", wants_story=True), text=text)
    for n, text in enumerate(
        [
            "Tell me about a time when you rescued a project that was running late.",
            "Tell me about a project that was in trouble, and what you did.",
            "Describe a time when you had to deliver a project under pressure.",
        ]
    )
)

STRONG = (
    "Last year at my company our checkout project was three weeks late and customers were leaving. "
    "I was responsible for getting the project back on track. I interviewed ten customers, "
    "I cut the scope to two features, "
    "and I worked with the design team to rebuild the payment page. "
    "As a result we shipped in five weeks and sales rose by 18 percent. "
    "I learned that I should have asked for help sooner."
)
VAGUE = "I usually work hard on projects and I helped to improve things quite a lot at work."
SPOKEN = "Last year our project was late. I cut the scope, and sales rose by twenty percent."
CV = "Ana Quispe\nDNI 45678912\nProduct manager at Zorzalpay, where I ran payments on Kubernetes."


@cache
def spoken(text=SPOKEN):
    """A WAV file of English speech, the same on every run."""
    model = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
    paths = [fetch("rhasspy/piper-voices", name) for name in (model, f"{model}.json")]
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        voice = PiperVoice.load(*paths)
        voice.synthesize_wav(text, wav, SynthesisConfig(noise_scale=0, noise_w_scale=0))
    return file.getvalue()
