"""Guards against what Whisper makes up or leaves out."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from statistics import fmean

from vivavoz.core.locale import Language
from vivavoz.core.speech import Span, Word
from vivavoz.core.text import fold
from vivavoz.pipeline.audio import Audio
from vivavoz.pipeline.fillers import is_hesitation
from vivavoz.pipeline.prosody import held_opening, is_held
from vivavoz.pipeline.recognizer import Source
from vivavoz.pipeline.splice import Splice
from vivavoz.pipeline.take import Decoded, Stretch, speech_s
from vivavoz.pipeline.whisper.model import Hypothesis

MISSED_S = 0.7  # this much speech with no word on it was skipped, and is decoded again
WORD_SLACK_S = 0.25  # how far a word's sound may run past its aligned end
HESITATION_SLACK_S = 0.5  # Whisper may put one on the far side of the pause before it
UNSURE = 0.4  # mean word probability under which the words may be made up
SHORTEST_WORD_S = 0.15
NOT_SPEECH = 0.15


@dataclass(frozen=True)
class Repairs:
    source: Source
    transcribe: Callable[[Audio], Awaitable[Hypothesis]]
    vad_is_lenient: bool

    async def decode(self, stretch: Stretch) -> Decoded:
        decoded = await self._decode_once(stretch)
        if not decoded.words:
            return decoded
        for missed in _missed(stretch, decoded.words):
            more = await self._decode_once(missed)
            words = tuple(sorted(decoded.words + more.words, key=lambda word: word.start))
            at_end = more.words and words[-1] == more.words[-1]
            decoded = replace(more if at_end else decoded, words=words)
        for span in stretch.spans:
            if span.start > stretch.keep.start and (sound := held_opening(self.source.tape, span)):
                decoded = await self._with_hesitation(decoded, sound, span)
        return decoded

    async def _with_hesitation(self, decoded: Decoded, sound: Span, span: Span) -> Decoded:
        """Whisper often skips an "um" before a sentence, yet writes it when given it alone."""
        near = (
            w
            for w in decoded.words
            if sound.start - HESITATION_SLACK_S < w.end and w.start < sound.end
        )
        if any(is_hesitation(word.text, self.source.language) for word in near):
            return decoded
        alone = (await self._run(Stretch((sound,)))).words
        if not alone or not is_hesitation(alone[0].text, self.source.language):
            return decoded
        word = Word(alone[0].text.rstrip(".,…") + ",", sound.start, sound.end, alone[0].probability)
        before = [w for w in decoded.words if w.start < span.start]
        after = (
            replace(w, start=max(w.start, sound.end), end=max(w.end, sound.end))
            for w in decoded.words[len(before) :]
        )
        return replace(decoded, words=(*before, word, *after))

    async def _decode_once(self, stretch: Stretch) -> Decoded:
        decoded = await self._run(stretch)
        if decoded.words and not _is_made_up(decoded, stretch, self.source.language):
            return decoded
        held = any(is_held(self.source.tape.frames([span])) for span in stretch.spans)
        return Decoded(held=held and not self.vad_is_lenient)  # such a VAD lets a hum through too

    async def _run(self, stretch: Stretch) -> Hypothesis:
        splice = Splice(self.source.tape, stretch)
        decoded = await self.transcribe(splice.audio)
        return replace(decoded, words=splice.on_tape(_without_overflow(decoded.words)))


def _is_made_up(decoded: Hypothesis, stretch: Stretch, language: Language) -> bool:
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
