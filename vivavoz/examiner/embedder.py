"""Sentence embeddings, on the CPU."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Self

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from vivavoz.examiner.embedder_conversion import convert
from vivavoz.languages import LANGUAGES
from vivavoz.runtime.hub import built_once
from vivavoz.runtime.scheduler import READERS
from vivavoz.runtime.settings import Settings

Vectors = NDArray[np.float32]

_CACHED_TEXTS = 4096  # 6 MB: the answers under way, with their questions
_MAX_TOKENS = 128  # the length that the model was trained on
_MAX_CHARACTERS = 2000  # more than that many tokens can spell
_BATCH = 8


class Embedder:
    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        # A sentence is too little work to share: one thread leaves the other cores to speech.
        self._encoder = ctranslate2.Encoder(
            str(folder), compute_type="int8", intra_threads=1, inter_threads=READERS
        )
        self._cache: OrderedDict[str, Vectors] = OrderedDict()
        self._lock = threading.Lock()
        self._width = len(self._encode([""])[0])

    @classmethod
    def load(cls, settings: Settings) -> Self:
        """Blocks. The first call downloads and converts the model; later ones need no network."""
        source = settings.embedding_model
        return cls(built_once(settings.cache_dir, built_name(source), partial(convert, source)))

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit row for each text. Any thread may call it."""
        keys = [text[:_MAX_CHARACTERS] for text in texts]
        with self._lock:
            found = {key: self._cache[key] for key in keys if key in self._cache}
        # Outside the lock, so that a thread of low priority cannot hold up a reply.
        new = sorted((key for key in dict.fromkeys(keys) if key not in found), key=len)
        for start in range(0, len(new), _BATCH):
            batch = new[start : start + _BATCH]
            found.update(zip(batch, self._encode(batch), strict=True))
        with self._lock:
            for key in keys:
                self._cache[key] = found[key]
                self._cache.move_to_end(key)
            while len(self._cache) > _CACHED_TEXTS:
                self._cache.popitem(last=False)
        return np.array([found[key] for key in keys], np.float32).reshape(-1, self._width)

    def unknown(self, texts: Sequence[str]) -> list[str]:
        """Those not in the cache, shortest first, so that a batch of them is little padded."""
        with self._lock:
            new = [text for text in dict.fromkeys(texts) if text not in self._cache]
        return sorted(new, key=len)

    def forget(self) -> None:
        with self._lock:
            self._cache.clear()

    def _encode(self, texts: list[str]) -> list[Vectors]:
        ids = [self._tokenizer.encode(text).ids for text in texts]
        states = np.asarray(self._encoder.forward_batch(ids).last_hidden_state)
        return [
            unit(state[: len(row)].mean(axis=0)) for state, row in zip(states, ids, strict=True)
        ]


def built_name(source: str) -> str:
    """Each further language keeps more word pieces, so the model is converted again for it."""
    return "+".join((source, *LANGUAGES[2:]))


def unit(vectors: Vectors) -> Vectors:
    length = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / length.clip(1e-6), np.float32)
