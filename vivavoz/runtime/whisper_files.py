"""Turns a Whisper checkpoint into CTranslate2's int8 form, once, with no PyTorch."""

import json
import multiprocessing
import shutil
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from vivavoz.runtime.errors import UserError
from vivavoz.runtime.hub import built_once, fetch, fetch_all

Weights = dict[str, NDArray[Any]]


def whisper_folder(source: str, cache_dir: Path) -> Path:
    """A folder that CTranslate2 can load, from a hub name or a folder in either form."""
    config = json.loads(fetch(source, "config.json").read_bytes())
    if "encoder_layers" not in config:  # already converted
        return _converted_files(source)

    def build(folder: Path) -> None:
        files = fetch_all(source, ["generation_config.json", "tokenizer.json", "model.safetensors"])
        # In a process of its own, so that the gigabyte it needs goes back to the system.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            try:
                pool.submit(_convert, config, files, folder).result()
            except (KeyError, SafetensorError) as error:
                message = f"{source} is damaged, or is not a Whisper model ({error})."
                raise UserError("bad_model", message) from error

    return built_once(cache_dir, source, build)


def _converted_files(source: str) -> Path:
    fetch(source, "tokenizer.json")
    try:
        fetch(source, "vocabulary.txt")
    except UserError:  # converters wrote one or the other
        fetch(source, "vocabulary.json")
    return fetch(source, "model.bin").parent


def _convert(config: dict[str, Any], files: dict[str, Path], folder: Path) -> None:
    weights = {
        name.removeprefix("model."): tensor
        for name, tensor in load_file(files["model.safetensors"]).items()
    }
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _linear(spec.encoder.conv1, weights, "encoder.conv1")
    _linear(spec.encoder.conv2, weights, "encoder.conv2")
    _stack(spec.encoder, weights, "encoder")
    _stack(spec.decoder, weights, "decoder")
    spec.decoder.embeddings.weight = weights["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]

    generation = json.loads(files["generation_config.json"].read_bytes())
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())

    ids = Tokenizer.from_file(str(files["tokenizer.json"])).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)
    timestamps = [f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens + timestamps)
    spec.validate()
    spec.optimize(quantization="int8_float32")
    spec.save(str(folder))
    shutil.copyfile(files["tokenizer.json"], folder / "tokenizer.json")


def _stack(spec: Any, weights: Weights, side: str) -> None:
    spec.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
    _norm(spec.layer_norm, weights, f"{side}.layer_norm")
    for index, layer in enumerate(spec.layer):
        at = f"{side}.layers.{index}"
        _attention(layer.self_attention, weights, f"{at}.self_attn", ["qkv"])
        if side == "decoder":
            _attention(layer.attention, weights, f"{at}.encoder_attn", ["q", "kv"])
        _linear(layer.ffn.linear_0, weights, f"{at}.fc1")
        _linear(layer.ffn.linear_1, weights, f"{at}.fc2")
        _norm(layer.ffn.layer_norm, weights, f"{at}.final_layer_norm")


def _attention(spec: Any, weights: Weights, at: str, fused: list[str]) -> None:
    for linear, projections in zip(spec.linear, [*fused, ["out"]], strict=True):
        _linear(linear, weights, *(f"{at}.{name}_proj" for name in projections))
    _norm(spec.layer_norm, weights, f"{at}_layer_norm")


def _linear(spec: Any, weights: Weights, *names: str) -> None:
    """Several names are fused into one matrix. Whisper's key projections have no bias."""
    matrices = [weights[f"{name}.weight"] for name in names]
    no_bias = np.zeros(len(matrices[0]), np.float32)
    spec.weight = np.concatenate(matrices)
    spec.bias = np.concatenate([weights.get(f"{name}.bias", no_bias) for name in names])


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma = weights[f"{name}.weight"]
    spec.beta = weights[f"{name}.bias"]
