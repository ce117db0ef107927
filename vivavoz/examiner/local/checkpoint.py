"""A chat model as it is published: its configuration, tokenizer and safetensors."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 (teaches numpy bfloat16, in which weights are published)
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

EMBEDDINGS, OUTPUT = "model.embed_tokens.weight", "lm_head.weight"


@dataclass(frozen=True)
class Checkpoint:
    config: dict[str, Any]
    tokenizer: Path
    weights: Sequence[Path]

    @property
    def head_size(self) -> int:
        usual = self.config["hidden_size"] // self.config["num_attention_heads"]
        return int(self.config.get("head_dim") or usual)

    @property
    def rotary_base(self) -> float:
        return float(self.config.get("rope_parameters", self.config)["rope_theta"])

    @property
    def rotates(self) -> list[bool]:
        """For each layer, whether it is told the tokens' positions."""
        listed = self.config.get("no_rope_layers") or [1] * self.config["num_hidden_layers"]
        return [bool(flag) for flag in listed]

    def __contains__(self, name: str) -> bool:
        return name in self._file_of

    def stored(self, name: str) -> NDArray[Any]:
        """The file is opened anew each time, or every page read would stay mapped."""
        with safe_open(self._file_of[name], "np") as tensors:
            return np.asarray(tensors.get_tensor(name))

    def floats(self, *names: str) -> NDArray[np.float32]:
        """Several are stacked into one."""
        return np.concatenate([self.stored(name).astype(np.float32) for name in names])

    @cached_property
    def _file_of(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for file in self.weights:
            with safe_open(file, "np") as tensors:
                found |= dict.fromkeys(tensors.keys(), file)
        return found
