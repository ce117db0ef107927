"""Gets model files, and keeps what is built from them."""

import errno
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from filelock import FileLock
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.errors import EntryNotFoundError, LocalEntryNotFoundError

from vivavoz.runtime.errors import UserError


def fetch(source: str, filename: str, progress_bar: Any = None) -> Path:
    """A file of a model, given a hub name or a folder. A cached one costs no network call."""
    if Path(source).is_dir():
        path = Path(source, filename)
        if not path.is_file():
            raise UserError("model_file_missing", f"The folder {source} has no {filename}.")
        return path
    try:
        cached = try_to_load_from_cache(source, filename)
        if isinstance(cached, str):
            return Path(cached)
        return Path(hf_hub_download(source, filename, tqdm_class=progress_bar))
    except Exception as error:  # the hub client lets socket, HTTP and name errors through
        if isinstance(error, EntryNotFoundError) and not isinstance(error, LocalEntryNotFoundError):
            raise UserError("model_file_missing", f"{source} has no {filename}.") from error
        raise UserError("download_failed", _explain(source, filename, error)) from error


def fetch_all(source: str, filenames: Iterable[str]) -> dict[str, Path]:
    return {name: fetch(source, name) for name in filenames}


def built_folder(cache_dir: Path, source: str) -> Path:
    return cache_dir / "models" / "--".join(Path(source).parts).replace(":", "").strip("-/\\")


def built_once(cache_dir: Path, source: str, build: Callable[[Path], None]) -> Path:
    """The folder that `build` fills from `source`. One cut short is never taken for whole."""
    folder = built_folder(cache_dir, source)
    if folder.is_dir():
        return folder
    partial = folder.with_name(folder.name + ".partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(folder.name + ".lock")):
            if not folder.is_dir():
                partial.mkdir(exist_ok=True)
                build(partial)
                partial.rename(folder)
    except OSError as error:
        shutil.rmtree(partial, ignore_errors=True)
        raise UserError(
            "cache_unwritable",
            f"Could not write {source} to {folder.parent}: {error.strerror}. "
            "Free some space, or set VIVAVOZ_CACHE_DIR to another folder.",
        ) from error
    return folder


def _explain(source: str, filename: str, error: Exception) -> str:
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return f"The disk is full, so {source} could not be downloaded. Free space, or set HF_HOME."
    return (
        f"Could not download {filename} of {source} ({type(error).__name__}). "
        "Check the name and the connection, then start again: finished files are kept."
    )
