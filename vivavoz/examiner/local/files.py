"""Gets the model's files and converts them, once, if the machine has room."""

import json
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from huggingface_hub import get_hf_file_metadata, hf_hub_url, try_to_load_from_cache
from huggingface_hub.constants import HF_HUB_CACHE
from huggingface_hub.utils import tqdm  # type: ignore[attr-defined]
from tokenizers import Tokenizer

from vivavoz.examiner.local.chat import START
from vivavoz.examiner.local.checkpoint import Checkpoint
from vivavoz.examiner.local.status import Status, Unobtainable
from vivavoz.runtime import hardware
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.hub import built_folder, built_once, fetch

Report = Callable[[Status], None]

_ARCHITECTURES = ("smollm3", "llama", "qwen2", "qwen3")
_GB = 1e9
_CONVERTED_SHARE = 0.55  # of the published weights' size, on disk and in memory
_WORKING_GB = 0.3  # beside the weights


def model_folder(source: str, cache_dir: Path, device: str) -> Path:
    return built_folder(cache_dir, f"{source}/{device}")


def obtain(source: str, cache_dir: Path, device: str, report: Report) -> Path:
    """The folder that the runtime for `device` loads. Raises Unobtainable."""

    def build(folder: Path) -> None:
        if device == "cuda":
            from vivavoz.examiner.local.gpu import convert
        else:
            from vivavoz.examiner.local.cpu_conversion import convert

        checkpoint = _download(source, folder, device, report)
        report(Status("converting", 0))
        for share in convert(checkpoint, folder):
            report(Status("converting", share))
        shutil.copyfile(checkpoint.tokenizer, folder / "tokenizer.json")

    try:
        folder = built_once(cache_dir, f"{source}/{device}", build)
    except UserError as error:
        if error.code == "cache_unwritable":
            raise Unobtainable("disk", error.message) from error
        is_network = error.code == "download_failed"
        raise Unobtainable("download" if is_network else "model", error.message) from error
    _require_memory(sum(file.stat().st_size for file in folder.glob("layer-*")))
    return folder


def _download(source: str, folder: Path, device: str, report: Report) -> Checkpoint:
    config = json.loads(fetch(source, "config.json").read_bytes())
    tokenizer = fetch(source, "tokenizer.json")
    _require_supported(source, config, tokenizer)
    names = _weight_files(source)
    sizes = [_size(source, name) for name in names]
    missing = sum(size for name, size in zip(names, sizes, strict=True) if not _here(source, name))
    if device == "cpu":
        _require_memory(_CONVERTED_SHARE * sum(sizes))
    _require_disk([(Path(HF_HUB_CACHE), missing), (folder, _CONVERTED_SHARE * sum(sizes))])
    weights = [
        fetch(source, name, _progress_bar(sum(sizes[:index]), sum(sizes), report))
        for index, name in enumerate(names)
    ]
    return Checkpoint(config, tokenizer, weights)


def _progress_bar(before: int, whole: int, report: Report) -> type[tqdm]:
    class Bar(tqdm):
        def __init__(self, *_: Any, initial: int = 0, **__: Any) -> None:
            super().__init__(disable=True)  # type: ignore[no-untyped-call]
            self._done = before + initial

        def update(self, n: Any = 1) -> None:
            self._done += n
            report(Status("downloading", min(self._done / whole, 1)))

    return Bar


def _weight_files(source: str) -> list[str]:
    try:
        index = json.loads(fetch(source, "model.safetensors.index.json").read_bytes())
    except UserError:  # a small model has one file, and no index
        return ["model.safetensors"]
    return sorted(set(index["weight_map"].values()))


def _here(source: str, name: str) -> bool:
    return Path(source).is_dir() or isinstance(try_to_load_from_cache(source, name), str)


def _size(source: str, name: str) -> int:
    if _here(source, name):
        return fetch(source, name).stat().st_size
    try:
        return get_hf_file_metadata(hf_hub_url(source, name)).size or 1
    except Exception as error:  # the hub client lets socket, HTTP and name errors through
        detail = f"Could not find {name} of {source} ({type(error).__name__})."
        raise Unobtainable("download", f"{detail} Check the name and the connection.") from error


def _require_supported(source: str, config: dict[str, Any], tokenizer: Path) -> None:
    is_known = config.get("model_type") in _ARCHITECTURES and not config.get("rope_scaling")
    speaks_chatml = Tokenizer.from_file(str(tokenizer)).token_to_id(START) is not None
    if not (is_known and speaks_chatml) or "quantization_config" in config:
        raise Unobtainable(
            "model",
            f"{source} is not of a kind that it reads. Set VIVAVOZ_LOCAL_MODEL to a SmolLM or Qwen "
            "chat model, in unquantized safetensors.",
        )


def _require_memory(weight_bytes: float) -> None:
    needed_gb, free_gb = weight_bytes / _GB + _WORKING_GB, hardware.free_memory() / _GB
    if free_gb < needed_gb:
        detail = f"It needs {needed_gb:.1f} GB of memory, and {free_gb:.1f} GB is free."
        raise Unobtainable("memory", detail)


def _require_disk(needs: Sequence[tuple[Path, float]]) -> None:
    """Folders on one disk share its room."""
    existing = [(next(p for p in (path, *path.parents) if p.exists()), n) for path, n in needs]
    for path, _ in existing:
        needed = sum(n for other, n in existing if other.stat().st_dev == path.stat().st_dev)
        free = shutil.disk_usage(path).free
        if free < needed:
            raise Unobtainable(
                "disk",
                f"It needs {needed / _GB:.1f} GB on the disk of {path}, and {free / _GB:.1f} GB is "
                "free. Make room, or set HF_HOME and VIVAVOZ_CACHE_DIR.",
            )
