"""Gets the words of a stretch out of Whisper, and guards against what it makes up or leaves out."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from vivavoz.interview.locale import Language
from vivavoz.interview.speech import Span, Word
from vivavoz.pipeline.prosody import is_held
from vivavoz.pipeline.splice import Splice
from vivavoz.pipeline.take import Decoded, Stretch, speech_s
from vivavoz.pipeline.tape import Tape
from vivavoz.pipeline.vad import VoiceDetector
from vivavoz.pipeline.whisper import Whisper
from vivavoz.runtime.scheduler import Priority, Scheduler

# Whisper writes hesitations only if the text before has some. These are token hints, not prose.
HESITANT: dict[Language, str] = {"es": "Eh, em...", "en": "Uh, so, um, I, uh, think, um, yes."}
MAX_TERMS, MAX_TERM_CHARS = 8, 40
MISSED_S = 0.7  # this much speech with no word on it was skipped, and is decoded again
WORD_SLACK_S = 0.25  # how far a word's sound may run past its aligned end
UNSURE = 0.3  # mean word probability under which a brief sound is not taken for words
BRIEF_S = 1.0
NOT_SPEECH = 0.6


@dataclass(frozen=True)
class Transcriber:
    """One model, listening to one tape in one language."""

    whisper: Whisper
    scheduler: Scheduler
    tape: Tape
    language: Language
    terms: Sequence[str] = ()
    check_speech: bool = False  # for a VAD that lets noise through

    async def decode(self, stretch: Stretch, priority: Priority) -> Decoded:
        decoded = await self._decode_once(stretch, priority)
        if not decoded.words:
            return decoded
        for missed in _missed(stretch, decoded.words):
            more = await self._decode_once(missed, priority)
            words = tuple(sorted(decoded.words + more.words, key=lambda word: word.start))
            at_end = more.words and words[-1] == more.words[-1]
            decoded = replace(more if at_end else decoded, words=words)
        return decoded

    async def _decode_once(self, stretch: Stretch, priority: Priority) -> Decoded:
        splice = Splice(self.tape, stretch)
        unwanted = threading.Event()

        def work() -> Decoded:
            if self.check_speech and not any(
                s for _, s in VoiceDetector("silero").feed(splice.audio)
            ):
                return Decoded()
            return self.whisper.transcribe(splice.audio, self.language, self._prompt, unwanted)

        try:
            decoded = await self.scheduler.run(priority, work)
        finally:
            unwanted.set()
        words = splice.on_tape(_without_overflow(decoded.words))
        if words and not _is_made_up(decoded, stretch):
            return replace(decoded, words=words)
        return Decoded(held=any(is_held(self.tape.frames([span])) for span in stretch.spans))

    @property
    def _prompt(self) -> str:
        terms = ", ".join(term[:MAX_TERM_CHARS] for term in self.terms[:MAX_TERMS])
        return f"{terms}. {HESITANT[self.language]}" if terms else HESITANT[self.language]


def _is_made_up(decoded: Decoded, stretch: Stretch) -> bool:
    # The probabilities are scored without the prompt, so an echo of the prompt scores low.
    unsure = np.mean([word.probability for word in decoded.words]) < UNSURE
    return bool(unsure and (stretch.speech_s < BRIEF_S or decoded.no_speech > NOT_SPEECH))


def _without_overflow(words: tuple[Word, ...]) -> tuple[Word, ...]:
    """Words that were never said find no sound to lie on, and pile up at the end."""
    said = len(words)
    while said and words[said - 1].end - words[said - 1].start < 0.03:
        said -= 1
    return words[:said] if len(words) - said >= 2 else words


def _missed(stretch: Stretch, words: tuple[Word, ...]) -> list[Stretch]:
    """Whisper sometimes skips a sentence at either end of a stretch."""
    before = [span for span in stretch.spans if span.end < words[0].start]
    after = [span for span in stretch.spans if span.start > words[-1].end]
    last = next(span for span in stretch.spans if span.end >= words[-1].end)
    if min(last.end, stretch.keep.end) - words[-1].end - WORD_SLACK_S >= MISSED_S:
        after.insert(0, Span(words[-1].end + WORD_SLACK_S, last.end))
    return [
        Stretch(tuple(spans), stretch.keep)
        for spans in (before, after)
        if speech_s(spans) >= MISSED_S
    ]
