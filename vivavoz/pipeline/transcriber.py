"""Gets the words of a stretch out of Whisper, and guards against what it makes up or leaves out."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean

from vivavoz.interview.language.text import fold
from vivavoz.interview.locale import Language
from vivavoz.interview.speech import Span, Word
from vivavoz.pipeline.audio import Audio
from vivavoz.pipeline.fillers import is_hesitation
from vivavoz.pipeline.prosody import held_opening, is_held
from vivavoz.pipeline.remote_whisper import RemoteWhisper
from vivavoz.pipeline.splice import Splice
from vivavoz.pipeline.take import Decoded, Stretch, speech_s
from vivavoz.pipeline.tape import Tape
from vivavoz.pipeline.vad import has_speech
from vivavoz.pipeline.whisper import Whisper
from vivavoz.runtime.scheduler import Priority, Scheduler

# Whisper writes hesitations only if the text before has some. These are token hints, not prose.
HESITANT: dict[Language, str] = {"es": "Eh, em...", "en": "Uh, so, um, I, uh, think, um, yes."}
MAX_TERMS, MAX_TERM_CHARS = 8, 40
MISSED_S = 0.7  # this much speech with no word on it was skipped, and is decoded again
WORD_SLACK_S = 0.25  # how far a word's sound may run past its aligned end
HESITATION_SLACK_S = 0.5  # Whisper may put one on the far side of the pause before it
UNSURE = 0.4  # mean word probability under which the words may be made up
SHORTEST_WORD_S = 0.15
NOT_SPEECH = 0.15


@dataclass(frozen=True)
class Transcriber:
    """One model, listening to one tape in one language."""

    whisper: Whisper
    scheduler: Scheduler
    tape: Tape
    language: Language
    terms: Sequence[str] = ()
    check_speech: bool = False  # for a VAD that lets noise through
    remote: RemoteWhisper | None = None  # tried first

    async def decode(self, stretch: Stretch, priority: Priority) -> Decoded:
        decoded = await self._decode_once(stretch, priority)
        if not decoded.words:
            return decoded
        for missed in _missed(stretch, decoded.words):
            more = await self._decode_once(missed, priority)
            words = tuple(sorted(decoded.words + more.words, key=lambda word: word.start))
            at_end = more.words and words[-1] == more.words[-1]
            decoded = replace(more if at_end else decoded, words=words)
        for span in stretch.spans:
            if span.start > stretch.keep.start and (sound := held_opening(self.tape, span)):
                decoded = await self._with_hesitation(decoded, sound, span, priority)
        return decoded

    async def _with_hesitation(
        self, decoded: Decoded, sound: Span, span: Span, priority: Priority
    ) -> Decoded:
        """Whisper often skips an "um" before a sentence, yet writes it when given it alone."""
        near = (
            w
            for w in decoded.words
            if sound.start - HESITATION_SLACK_S < w.end and w.start < sound.end
        )
        if any(is_hesitation(word.text, self.language) for word in near):
            return decoded
        alone = (await self._run(Stretch((sound,)), priority)).words
        if not alone or not is_hesitation(alone[0].text, self.language):
            return decoded
        word = Word(alone[0].text.rstrip(".,…") + ",", sound.start, sound.end, alone[0].probability)
        before = [w for w in decoded.words if w.start < span.start]
        after = (
            replace(w, start=max(w.start, sound.end), end=max(w.end, sound.end))
            for w in decoded.words[len(before) :]
        )
        return replace(decoded, words=(*before, word, *after))

    async def _decode_once(self, stretch: Stretch, priority: Priority) -> Decoded:
        decoded = await self._run(stretch, priority)
        if decoded.words and not _is_made_up(decoded, stretch, self.language):
            return decoded
        held = any(is_held(self.tape.frames([span])) for span in stretch.spans)
        return Decoded(held=held and not self.check_speech)  # such a VAD lets a hum through too

    async def _run(self, stretch: Stretch, priority: Priority) -> Decoded:
        splice = Splice(self.tape, stretch)
        decoded = await self._hear(splice.audio, priority)
        return replace(decoded, words=splice.on_tape(_without_overflow(decoded.words)))

    async def _hear(self, audio: Audio, priority: Priority) -> Decoded:
        run, lane = self.scheduler.run, self.scheduler.listening
        if self.check_speech and not await run(priority, partial(has_speech, audio), lane):
            return Decoded()
        if self.remote and (
            far := await self.remote.transcribe(audio, self.language, self._prompt)
        ):
            return far
        unwanted = threading.Event()
        work = partial(self.whisper.transcribe, audio, self.language, self._prompt, unwanted)
        try:
            return await run(priority, work, lane)
        finally:
            unwanted.set()

    @property
    def _prompt(self) -> str:
        terms = ", ".join(term[:MAX_TERM_CHARS] for term in self.terms[:MAX_TERMS])
        return f"{terms}. {HESITANT[self.language]}" if terms else HESITANT[self.language]


def _is_made_up(decoded: Decoded, stretch: Stretch, language: Language) -> bool:
    """Given noise, Whisper echoes its prompt, repeats one word, or doubts that it is speech."""
    # A word is always likely the second time, so only its first use counts.
    firsts = {fold(word.text).strip(".,!¡"): word for word in reversed(decoded.words)}.values()
    if fmean(word.probability for word in firsts) >= UNSURE:
        return False
    if stretch.speech_s < SHORTEST_WORD_S:
        return True
    repeats = len(firsts) <= len(decoded.words) / 2
    return (
        repeats
        or decoded.no_speech > NOT_SPEECH
        or all(is_hesitation(w.text, language) for w in firsts)
    )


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
