"""Tells a request or a question from an answer, by its likeness to each language's examples.

It is kernel ridge regression, on the meaning of the whole turn, that of its last sentence, and its
pairs of words. Embeddings alone go by the subject, and cannot tell who is being asked to repeat.
"""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self, get_args

import numpy as np
from numpy.typing import NDArray

from vivavoz.core.locale import Language
from vivavoz.core.moves import RequestKind
from vivavoz.core.text import fold
from vivavoz.examiner.embedder import Embedder, Vectors
from vivavoz.languages import LANGUAGES
from vivavoz.languages.clauses import clause
from vivavoz.languages.cues import Cue
from vivavoz.languages.pack import request_examples
from vivavoz.languages.vocabulary import stems
from vivavoz.runtime.hub import built_once

KINDS: tuple[RequestKind, ...] = get_args(RequestKind)

_LONGEST, _LONGEST_QUESTION = 40, 60  # words; whoever says more is answering
_WORDING = 2.0  # its weight, where each of the two meanings has 1
_IMPERSONAL = 0.3
_RIDGE = 0.2
_VERSION = 1  # of the method, so that a change of it is learnt anew


@dataclass(frozen=True)
class Likeness:
    kind: RequestKind  # the likeliest, if it is a request at all
    score: float  # about 1 for a plain request, and 0 for a plain answer


def may_be_a_request(text: str) -> bool:
    longest = _LONGEST_QUESTION if text.rstrip().endswith("?") else _LONGEST
    return 0 < len(text.split()) <= longest


class RequestReader:
    def __init__(self, embedder: Embedder, folder: Path) -> None:
        self._embedder = embedder
        with np.load(folder / "learnt.npz") as learnt:
            self._wholes, self._ends = learnt["wholes"], learnt["ends"]
            self._weights, self._gram_weights = learnt["weights"], learnt["gram_weights"]
        grams = json.loads((folder / "grams.json").read_bytes())
        self._gram_rows = {gram: row for row, gram in enumerate(grams)}

    @classmethod
    def load(cls, embedder: Embedder, cache_dir: Path) -> Self:
        """Blocks. Learning takes half a minute, once."""
        by_language = [request_examples(language).items() for language in LANGUAGES]
        examples = [(text, kind) for each in by_language for kind, texts in each for text in texts]
        digest = hashlib.sha256(json.dumps([_VERSION, embedder.name, examples]).encode())
        name = f"requests-{digest.hexdigest()[:16]}"
        return cls(embedder, built_once(cache_dir, name, partial(_learn, embedder, examples)))

    def read(self, text: str, asked: str, language: Language) -> Likeness | None:
        """None where it is plainly meant as the answer, however poor."""
        if _is_no_request(text, asked, language):
            return None
        whole, end = self._embedder.embed([text, _last_sentence(text)])
        grams = _grams(text)
        rows = [self._gram_rows[gram] for gram in grams if gram in self._gram_rows]
        by_meaning = _alike(self._wholes @ whole, self._ends @ end) @ self._weights
        scores = by_meaning + self._gram_weights[rows].sum(axis=0) / np.sqrt(len(grams))
        score = float(scores.sum()) - _IMPERSONAL * _is_an_impersonal_statement(text, language)
        return Likeness(KINDS[int(scores.argmax())], score)


def _is_an_impersonal_statement(text: str, language: Language) -> bool:
    """Such as "Writes get slower.", which is near "Slower, please" and asks for nothing."""
    is_a_statement = text.rstrip().endswith(".") and "?" not in text
    return is_a_statement and not clause(text, language).has(Cue.ADDRESSES)


def _is_no_request(text: str, asked: str, language: Language) -> bool:
    """A plea for marks, or the question read back whole."""
    said, question = clause(text, language), stems(clause(asked, language))
    reads_back = len(stems(said) & question) >= max(0.8 * len(question), 3)
    adds_nothing = not set(said.words) - set(clause(asked, language).words)
    return said.has(Cue.ASKS_FOR_MARKS) or (reads_back and adds_nothing)


def _learn(embedder: Embedder, examples: Sequence[tuple[str, str]], folder: Path) -> None:
    texts = [text for text, _ in examples]
    wholes, ends = embedder.embed(texts), embedder.embed([_last_sentence(text) for text in texts])
    holders: dict[str, list[int]] = defaultdict(list)
    for row, text in enumerate(texts):
        for gram in _grams(text):
            holders[gram].append(row)
    scales = np.array([len(_grams(text)) for text in texts], np.float32) ** -0.5
    kernel = _alike(wholes @ wholes.T, ends @ ends.T) + _RIDGE * np.eye(len(texts), dtype="f")
    for rows in holders.values():
        kernel[np.ix_(rows, rows)] += _WORDING * np.outer(scales[rows], scales[rows])
    is_of_kind = np.array([[kind == each for each in KINDS] for _, kind in examples], np.float32)
    weights = np.linalg.solve(kernel, is_of_kind)
    by_gram = np.array([_WORDING * scales[rows] @ weights[rows] for rows in holders.values()])
    np.savez(folder / "learnt.npz", wholes=wholes, ends=ends, weights=weights, gram_weights=by_gram)
    (folder / "grams.json").write_text(json.dumps(list(holders)), encoding="utf-8")
    embedder.forget()


def _alike(whole: Vectors, end: Vectors) -> NDArray[np.float32]:
    """From the cosines."""
    return np.exp(whole - 1) + np.exp(end - 1)


def _last_sentence(text: str) -> str:
    return re.split(r"(?<=[.?!])\s+", text.strip())[-1]


def _grams(text: str) -> set[str]:
    words = re.findall(r"[\w']+|\?", fold(text))
    return {*words, *map(" ".join, zip(["^", *words], [*words, "$"], strict=True))}
