"""Turns a BERT sentence encoder's safetensors into a CTranslate2 int8 model, with numpy alone."""

import json
import re
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from numpy.typing import NDArray
from safetensors import safe_open

from vivavoz.examiner.quantization import quantize
from vivavoz.languages import LANGUAGES
from vivavoz.languages.pack import LETTERS, about
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.hub import fetch

_MARKS = "".join(about(language).marks for language in LANGUAGES) + "“”‘’–—€£°"
# Printable ASCII, what the languages add to it, and the tokenizer's own start-of-word sign.
_SPELLABLE = re.compile(f"[ -~{LETTERS}{LETTERS.upper()}{re.escape(_MARKS)}▁]+")
_ROWS_AT_ONCE = 8192


def convert(source: str, folder: Path) -> None:
    """Fill `folder` with the model and its tokenizer."""
    config = json.loads(fetch(source, "config.json").read_bytes())
    if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
        raise UserError("unsupported_model", f"{source} is not a BERT sentence encoder.")
    rows = _write_tokenizer(fetch(source, "tokenizer.json"), folder / "tokenizer.json")
    spec = _specify(config, fetch(source, "model.safetensors"), rows)
    spec.register_vocabulary([str(row) for row in rows])  # required, though it is fed ids
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.validate()
    spec.save(str(folder))


def _write_tokenizer(source: Path, target: Path) -> list[int]:
    """Drop the pieces that no language can spell, and return the old ids of those kept.

    They are two thirds of a multilingual vocabulary, and most of the model's memory.
    """
    tokenizer = json.loads(source.read_bytes())
    model = tokenizer["model"]
    rows = list(range(len(model["vocab"])))
    if model.get("type") == "Unigram":
        rows = [row for row in rows if _SPELLABLE.fullmatch(model["vocab"][row][0])]
        model["vocab"] = [model["vocab"][row] for row in rows]
        for token in tokenizer["added_tokens"]:
            token["id"] = rows.index(token["id"])
    target.write_text(json.dumps(tokenizer), encoding="utf-8")
    return rows


def _specify(config: dict[str, Any], weights: Path, rows: list[int]) -> Any:
    def linear(spec: Any, *names: str) -> None:
        weight = np.concatenate([floats(f"{name}.weight") for name in names])
        spec.weight, spec.weight_scale = quantize(weight)
        spec.bias = np.concatenate([floats(f"{name}.bias") for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = floats(f"{name}.LayerNorm.weight"), floats(f"{name}.LayerNorm.bias")

    floats = partial(_read, weights)

    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    words = encoder.embeddings[0]
    words.weight, words.weight_scale = _quantize_words(weights, np.array(rows))
    # A lone sentence is all of the first segment, so that segment's vector joins every position.
    encoder.position_encodings.encodings = (
        floats("embeddings.position_embeddings.weight")
        + floats("embeddings.token_type_embeddings.weight")[0]
    )
    norm(encoder.layernorm_embedding, "embeddings")
    for index, layer in enumerate(encoder.layer):
        at, attention = f"encoder.layer.{index}", layer.self_attention
        linear(
            attention.linear[0], *(f"{at}.attention.self.{n}" for n in ("query", "key", "value"))
        )
        linear(attention.linear[1], f"{at}.attention.output.dense")
        norm(attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")
    return transformer_spec.TransformerEncoderModelSpec(encoder)


def _read(weights: Path, name: str, rows: slice = slice(None)) -> NDArray[np.float32]:
    """The file is opened anew each time, or every page read would stay mapped."""
    with safe_open(weights, "np") as tensors:
        return np.array(tensors.get_slice(name)[rows], np.float32)


def _quantize_words(weights: Path, rows: NDArray[np.int64]) -> tuple[NDArray[Any], ...]:
    """A slice at a time: the whole table takes 384 MB as floats."""
    pieces = []
    for start in range(0, rows[-1] + 1, _ROWS_AT_ONCE):
        stop = min(start + _ROWS_AT_ONCE, int(rows[-1]) + 1)
        table = _read(weights, "embeddings.word_embeddings.weight", slice(start, stop))
        pieces.append(quantize(table[rows[(rows >= start) & (rows < stop)] - start]))
    return tuple(np.concatenate(column) for column in zip(*pieces, strict=True))
