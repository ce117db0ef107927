"""Sentence embeddings, on the CPU."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Self

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from vivavoz.examiner.embedder_conversion import convert
from vivavoz.runtime.hub import built_once
from vivavoz.runtime.settings import Settings

Vectors = NDArray[np.float32]

_CACHED_TEXTS = 4096  # 6 MB: a bank in every locale, and the answers under way
_MAX_TOKENS = 128  # the length that the model was trained on
_MAX_CHARACTERS = 2000  # more than that many tokens can spell
_BATCH = 8


class Embedder:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        # A sentence is too little work to share: one thread leaves the other cores to speech.
        self._encoder = ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=1)
        self._cache: OrderedDict[str, Vectors] = OrderedDict()
        self._lock = threading.Lock()
        self._width = len(self._encode([""])[0])

    @classmethod
    def load(cls, settings: Settings) -> Self:
        """Blocks. The first call downloads and converts the model; later ones need no network."""
        source = settings.embedding_model
        return cls(built_once(settings.cache_dir, source, partial(convert, source)))

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit row for each text."""
        keys = [text[:_MAX_CHARACTERS] for text in texts]
        with self._lock:
            new = iter(self.unknown(keys))
            while batch := list(islice(new, _BATCH)):
                self._cache.update(zip(batch, self._encode(batch), strict=True))
            rows = np.empty((len(keys), self._width), np.float32)
            for index, key in enumerate(keys):
                self._cache.move_to_end(key)
                rows[index] = self._cache[key]
            while len(self._cache) > _CACHED_TEXTS:
                self._cache.popitem(last=False)
        return rows

    def unknown(self, texts: Sequence[str]) -> list[str]:
        """Those not in the cache, shortest first, so that a batch of them is little padded."""
        return sorted(dict.fromkeys(text for text in texts if text not in self._cache), key=len)

    def _encode(self, texts: list[str]) -> list[Vectors]:
        ids = [self._tokenizer.encode(text).ids for text in texts]
        states = np.asarray(self._encoder.forward_batch(ids).last_hidden_state)
        return [
            unit(state[: len(row)].mean(axis=0)) for state, row in zip(states, ids, strict=True)
        ]


def unit(vectors: Vectors) -> Vectors:
    length = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / length.clip(1e-6), np.float32)
