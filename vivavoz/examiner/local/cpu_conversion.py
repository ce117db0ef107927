"""Turns a checkpoint into what `cpu.py` runs: an ONNX file for each layer, with integer weights."""

import json
from collections.abc import Iterator
from functools import reduce
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from jinja2 import Template
from numpy.typing import NDArray

from vivavoz.examiner.local.checkpoint import EMBEDDINGS, OUTPUT, Checkpoint
from vivavoz.examiner.quantization import quantize

# A few of a layer's inputs are a hundred times the rest, which rounding would wipe out. Turning
# inputs and weights by the same Hadamard matrix spreads those few out, and keeps the product.
_BLOCK = 64
_HADAMARD = reduce(np.kron, [np.array([[1, 1], [1, -1]], np.float32)] * 6) / 8
# With seven bits, no processor's 16-bit partial sums overflow, so they all give the same product.
_LARGEST_WEIGHT = 63


def convert(checkpoint: Checkpoint, folder: Path) -> Iterator[float]:
    """Fills `folder`, and yields the share that is done."""
    config = checkpoint.config
    shape = {
        "width": config["hidden_size"],
        "heads": config["num_attention_heads"],
        "kv_heads": config["num_key_value_heads"],
        "head_size": checkpoint.head_size,
        "rotary_base": checkpoint.rotary_base,
        "layers": config["num_hidden_layers"],
        "epsilon": config["rms_norm_eps"],
    }
    (folder / "shape.json").write_text(json.dumps(shape), encoding="utf-8")
    np.save(folder / "gain.npy", checkpoint.floats("model.norm.weight"))
    np.save(folder / "embeddings.npy", checkpoint.stored(EMBEDDINGS).astype(np.float16))
    if OUTPUT in checkpoint:
        np.save(folder / "output.npy", checkpoint.stored(OUTPUT).astype(np.float16))
    template = Template((files(__package__) / "layer.onnx.j2").read_text("utf-8"))
    for index, rotates in enumerate(checkpoint.rotates):
        weights = _weights(checkpoint, f"model.layers.{index}")
        graph = template.render(
            shape, block=_BLOCK, rotates=rotates, has_qk_norm="q_gain" in weights
        )
        layer = onnx.parser.parse_model(graph)
        layer.graph.initializer.extend(
            onnx.numpy_helper.from_array(array, name) for name, array in weights.items()
        )
        onnx.save(layer, folder / f"layer-{index}.onnx")
        yield (index + 1) / shape["layers"]


def _weights(checkpoint: Checkpoint, at: str) -> dict[str, NDArray[Any]]:
    def linear(name: str, parts: list[str], norm: str | None = None) -> dict[str, NDArray[Any]]:
        matrix = checkpoint.floats(*(f"{at}.{part}.weight" for part in parts))
        if norm:  # its gain is a part of the matrix from here on
            matrix *= checkpoint.floats(f"{at}.{norm}.weight")
        spread = (matrix.reshape(-1, _BLOCK) @ _HADAMARD).reshape(matrix.shape)
        rounded, scale = quantize(spread, _LARGEST_WEIGHT)
        return {f"{name}_weight": rounded.T, f"{name}_scale": 1 / scale}

    config, qkv = checkpoint.config, [f"self_attn.{name}_proj" for name in "qkv"]
    heads = [config["num_attention_heads"], *[config["num_key_value_heads"]] * 2]
    sizes = np.array(heads, np.int64) * checkpoint.head_size
    weights = {
        **linear("qkv", qkv, "input_layernorm"),
        **linear("out", ["self_attn.o_proj"]),
        **linear("gate_up", ["mlp.gate_proj", "mlp.up_proj"], "post_attention_layernorm"),
        **linear("down", ["mlp.down_proj"]),
        "qkv_sizes": sizes,
        "qkv_bias": np.zeros(sizes.sum(), np.float32),
        "ones": np.ones(config["hidden_size"], np.float32),
        "hadamard": _HADAMARD,
    }
    if f"{at}.{qkv[0]}.bias" in checkpoint:
        weights["qkv_bias"] = checkpoint.floats(*(f"{at}.{part}.bias" for part in qkv))
    if f"{at}.self_attn.q_norm.weight" in checkpoint:
        weights |= {f"{n}_gain": checkpoint.floats(f"{at}.self_attn.{n}_norm.weight") for n in "qk"}
    return weights
