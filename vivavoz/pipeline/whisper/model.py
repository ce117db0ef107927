"""One Whisper model, decoding one short stretch of speech into timed words."""

import logging
import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import ctranslate2
import numpy as np
import tokenizers
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer

from vivavoz.core.locale import Language
from vivavoz.core.speech import Word
from vivavoz.languages import LANGUAGES
from vivavoz.pipeline.audio import RATE, SILENT, Audio
from vivavoz.pipeline.take import Decoded

log = logging.getLogger(__name__)

FULL_WINDOW_S = 30
TAIL_S = 2  # with less silence after the speech, the decoder does not know when to stop
TOKENS_PER_S = 9  # more than anyone says; a decode that needs more is looping
STEP_S = 0.02  # of the alignment
MAX_PROMPT_TOKENS = 48  # a long prompt makes Whisper lose text
# A token spells each UTF-8 byte as a character. These bytes open the letters of other scripts.
_OTHER_SCRIPT = re.compile("[\xc6-\xe1\xe3-\xff]")


@dataclass(frozen=True)
class Hypothesis(Decoded):
    """Whisper's own output, before any repair."""

    no_speech: float = 0.0  # how likely it is that this was not speech at all


class Whisper:
    """Drives the model directly: faster-whisper's own loop pads every call to 30 s, and retries
    unclear speech at higher temperatures, neither of which a live turn can wait for."""

    def __init__(self, folder: Path, device: str, threads: int, window_s: int) -> None:
        self._model = ctranslate2.models.Whisper(
            str(folder),
            device,
            compute_type="int8_float16" if device == "cuda" else "int8",
            intra_threads=threads,
        )
        self._window_s = window_s
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        vocabulary = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizers = {
            language: Tokenizer(vocabulary, self._model.is_multilingual, "transcribe", language)
            for language in LANGUAGES
        }
        any_language = self._tokenizers[LANGUAGES[0]]
        special = range(any_language.eot + 1, vocabulary.get_vocab_size())
        foreign = (id for text, id in vocabulary.get_vocab().items() if _OTHER_SCRIPT.search(text))
        self._suppressed = sorted({*any_language.non_speech_tokens, *special, *foreign})
        # The first run is the slow one, and the one that finds a missing GPU library.
        self._encode(SILENT)

    def transcribe(
        self, audio: Audio, language: Language, prompt: str, unwanted: threading.Event
    ) -> Hypothesis:
        """Once `unwanted` is set, this gives up at the end of the step that is running."""
        tokenizer = self._tokenizers[language]
        length_s = len(audio) / RATE
        encoded = self._encode(audio)
        if unwanted.is_set():
            return Hypothesis()
        limit = int(length_s * TOKENS_PER_S) + 8
        ids, no_speech = self._generate(encoded, tokenizer, prompt, limit)
        if len(ids) >= limit:
            ids = _before_loop(ids)
        if not ids or unwanted.is_set():
            return Hypothesis()

        # Aligning the text with a closing mark at its end also tells how likely that mark is.
        spoken = [i for i, token in enumerate(ids) if _is_spoken(tokenizer.decode([token]))]
        core = ids[: spoken[-1] + 1] if spoken else []
        closed = tokenizer.decode(ids[len(core) :]).strip() in ("?", "!")
        aligned = ids if closed else core + tokenizer.encode(".")
        starts, probabilities = self._align(encoded, tokenizer, aligned, length_s)
        words = tuple(_words(tokenizer, ids, set(spoken), starts, probabilities))
        return Hypothesis(words, closure=probabilities[-1], no_speech=no_speech)

    def _encode(self, audio: Audio) -> ctranslate2.StorageView:
        window_s = min(FULL_WINDOW_S, max(self._window_s, int(len(audio) / RATE) + 1 + TAIL_S))
        window = np.zeros(window_s * RATE, np.float32)
        window[: len(audio)] = audio
        mel = np.ascontiguousarray(self._features(window, padding=0)[None])
        return self._model.encode(ctranslate2.StorageView.from_array(mel))

    def _generate(
        self,
        encoded: ctranslate2.StorageView,
        tokenizer: Tokenizer,
        prompt: str,
        limit: int,
    ) -> tuple[list[int], float]:
        hint = tokenizer.encode(f" {prompt}")[-MAX_PROMPT_TOKENS:]
        start = [*([tokenizer.sot_prev, *hint] if prompt else []), *tokenizer.sot_sequence]
        # With timestamps on, Whisper often stops after the first sentence.
        start.append(tokenizer.no_timestamps)
        [result] = self._model.generate(
            encoded,
            [start],
            beam_size=1,
            # CTranslate2 allows new tokens up to half of this, or what the prompt leaves of it.
            max_length=min(448, max(2 * limit, len(start) + limit)),
            suppress_tokens=self._suppressed,
            return_no_speech_prob=True,
        )
        return result.sequences_ids[0], result.no_speech_prob

    def _align(
        self,
        encoded: ctranslate2.StorageView,
        tokenizer: Tokenizer,
        ids: list[int],
        length_s: float,
    ) -> tuple[Sequence[float], Sequence[float]]:
        """When each token starts, and how likely it is."""
        frames = int(length_s * 100)
        try:
            [result] = self._model.align(encoded, tokenizer.sot_sequence, [ids], frames)
            first_step = dict(reversed(result.alignments))
            return [first_step[i] * STEP_S for i in range(len(ids))], result.text_token_probs
        except (RuntimeError, ValueError, LookupError):
            log.warning("Word alignment failed; the times of one stretch are estimates")
            return np.linspace(0, length_s, len(ids)).tolist(), [0.5] * len(ids)


def _before_loop(ids: list[int]) -> list[int]:
    """What was written before the decoder began to repeat itself."""
    for period in range(1, len(ids) - 2):
        end = len(ids)
        while end > period and ids[end - 1] == ids[end - 1 - period]:
            end -= 1
        if len(ids) - end >= 3:
            return ids[:end]
    return ids


def _is_spoken(piece: str) -> bool:
    # Half of an accented letter decodes to the replacement character.
    return any(char.isalnum() or char == "\ufffd" for char in piece)


def _words(
    tokenizer: Tokenizer,
    ids: list[int],
    spoken: set[int],
    starts: Sequence[float],
    probabilities: Sequence[float],
) -> Iterator[Word]:
    firsts = [i for i, token in enumerate(ids) if not i or tokenizer.decode([token])[:1] == " "]
    for first, after in pairwise([*firsts, len(ids)]):
        # Punctuation stays in the word's text, but the pause that it stands for is not the word's.
        if own := [i for i in range(first, after) if i in spoken]:
            text = tokenizer.decode(ids[first:after]).strip().lstrip(".…")
            probability = round(float(np.mean([probabilities[i] for i in own])), 3)
            yield Word(text, starts[own[0]], starts[own[-1] + 1], probability)
