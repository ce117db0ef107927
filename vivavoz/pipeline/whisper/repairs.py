"""Guards against what Whisper makes up or leaves out."""

import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from statistics import fmean

from vivavoz.core.locale import Language
from vivavoz.core.speech import Span, Word
from vivavoz.core.text import fold, folded_tokens
from vivavoz.pipeline.audio import Audio
from vivavoz.pipeline.fillers import is_hesitation
from vivavoz.pipeline.prosody import held_opening, is_held
from vivavoz.pipeline.recognizer import Source
from vivavoz.pipeline.splice import Splice
from vivavoz.pipeline.stretches import OVERLAP_S, Stretch, joined, long_stretches, within
from vivavoz.pipeline.take import Decoded
from vivavoz.pipeline.vad import FRAME_S
from vivavoz.pipeline.whisper.holes import holes
from vivavoz.pipeline.whisper.model import Hypothesis

MAX_TRIES = 4  # at the holes of one stretch
LATER_S, LONG_HOLE_S = 0.6, 2.0
HESITATION_SLACK_S = 0.5  # Whisper may put one on the far side of the pause before it
UNSURE = 0.4  # mean word probability under which the words may be made up
VOICE_S = 1.5
SHORTEST_WORD_S = 0.15
NOT_SPEECH = 0.15


@dataclass(frozen=True)
class Repairs:
    source: Source
    transcribe: Callable[[Audio], Awaitable[Hypothesis]]
    vad_is_lenient: bool

    async def decode(self, stretch: Stretch) -> Decoded:
        decoded = await self.decode_once(stretch)
        if not decoded.words and self._is_a_voice(stretch):
            decoded = await self._in_halves(stretch)
        if not decoded.words:
            return decoded
        tried: list[Span] = []
        while len(tried) < MAX_TRIES and (hole := _to_try(holes(stretch, decoded.words), tried)):
            tried.append(hole)
            decoded = await self._filled(decoded, stretch, hole)
        for span in stretch.spans:
            if span.start > stretch.keep.start and (sound := held_opening(self.source.tape, span)):
                decoded = await self._with_hesitation(decoded, sound, span)
        return decoded

    def _is_a_voice(self, stretch: Stretch) -> bool:
        """Voiced for too long to be a noise that slipped past the VAD."""
        voiced_s = sum(frame.voiced for frame in self.source.tape.frames(stretch.spans)) * FRAME_S
        return voiced_s >= VOICE_S and not self.vad_is_lenient

    async def _in_halves(self, stretch: Stretch) -> Decoded:
        """Words that are unsure, as they are with a strong accent, are still better than none."""
        halves = long_stretches(stretch.spans, (), stretch.speech_s / 2 + 2 * OVERLAP_S)
        found = [(half, await self._run(half)) for half in halves]
        words = joined((half, () if _repeats(each.words) else each.words) for half, each in found)
        return Decoded(words, found[-1][1].closure)

    async def _filled(self, decoded: Decoded, stretch: Stretch, hole: Span) -> Decoded:
        inside = Stretch(within(stretch.spans, hole.start, hole.end), hole)
        more = await self.decode_once(inside) if inside.spans else Decoded()
        after = Stretch(stretch.spans, Span(hole.end, math.inf))
        is_at_end = hole.end >= stretch.spans[-1].end
        words = joined(
            [
                (Stretch(stretch.spans), decoded.words),
                (inside, more.words),
                (after, () if is_at_end else decoded.words),
            ]
        )
        if len(words) <= len(decoded.words):
            return decoded
        return replace(more if is_at_end else decoded, words=words)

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

    async def decode_once(self, stretch: Stretch) -> Decoded:
        decoded = await self._run(stretch)
        if decoded.words and not _is_made_up(decoded, stretch, self.source.language):
            return decoded
        held = any(is_held(self.source.tape.frames([span])) for span in stretch.spans)
        return Decoded(held=held and not self.vad_is_lenient)  # such a VAD lets a hum through too

    async def _run(self, stretch: Stretch) -> Hypothesis:
        splice = Splice(self.source.tape, stretch)
        decoded = await self.transcribe(splice.audio)
        return replace(decoded, words=splice.on_tape(_without_overflow(decoded.words)))


def _to_try(found: list[Span], tried: list[Span]) -> Span | None:
    """Whisper can stick at half a word, so a long hole is tried again from a little later."""
    later = [Span(h.start + LATER_S, h.end) for h in found if h.length_s >= LONG_HOLE_S]
    return next((hole for hole in (*found, *later) if hole not in tried), None)


def _is_made_up(decoded: Hypothesis, stretch: Stretch, language: Language) -> bool:
    """Given noise, Whisper echoes its prompt, repeats one word, or doubts that it is speech."""
    firsts = _first_uses(decoded.words)
    said = [word for word in firsts if not is_hesitation(word.text, language)]
    # A hesitation is unlikely even when it is real, so it casts no doubt on the words beside it.
    if _are_sure(firsts) or _are_sure(said):
        return False
    if stretch.speech_s < SHORTEST_WORD_S:
        return True
    return not said or _repeats(decoded.words) or decoded.no_speech > NOT_SPEECH


def _are_sure(words: list[Word]) -> bool:
    return bool(words) and fmean(word.probability for word in words) >= UNSURE


def _first_uses(words: tuple[Word, ...]) -> list[Word]:
    """A word is always likely the second time, so only its first use counts."""
    return list({fold(word.text).strip(".,!¡"): word for word in reversed(words)}.values())


def _repeats(words: tuple[Word, ...]) -> bool:
    return len(_first_uses(words)) <= len(words) / 2


def _without_overflow(words: tuple[Word, ...]) -> tuple[Word, ...]:
    """Words that were never said find no sound to lie on, and pile up at the end."""
    said = len(words)
    while said and words[said - 1].end - words[said - 1].start < 0.03:
        said -= 1
    is_an_echo = len(words) > 1 and folded_tokens(words[-1].text) == folded_tokens(words[-2].text)
    return words[:said] if len(words) - said >= 2 or is_an_echo else words
