"""What this machine can run, and the defaults that follow from it."""

import ctypes
import os
import platform
from math import ceil
from pathlib import Path

import ctranslate2
import psutil

from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import Settings

BASE = "openai/whisper-base"
SMALL = "openai/whisper-small"
TURBO = "openai/whisper-large-v3-turbo"

CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")
MEMORY_LIMITS = Path("/sys/fs/cgroup")


def cores() -> int:
    """Physical cores that this process may use: hyperthreads do not speed the models up."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None
    physical = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    return min(physical, allowed or physical, _quota() or physical)


def _quota() -> int | None:
    """A container sees all of its host's cores, whatever `--cpus` lets it use."""
    try:
        allowed_us, period_us = map(int, CPU_QUOTA.read_text().split())
    except (OSError, ValueError):  # no such file, or "max"
        return None
    return ceil(allowed_us / period_us)


def free_memory() -> int:
    """In bytes. A container sees its host's memory, whatever `--memory` lets it use."""
    available: int = psutil.virtual_memory().available
    try:
        limit = int((MEMORY_LIMITS / "memory.max").read_text())
        used = dict(map(str.split, (MEMORY_LIMITS / "memory.stat").read_text().splitlines()))
    except (OSError, ValueError):  # no such file, or "max"
        return available
    return min(available, limit - int(used["anon"]))


def model_threads() -> int:
    # Past eight, these small models spend more on coordination than they gain.
    return min(cores(), 8)


def device(settings: Settings) -> str:
    if settings.device == "cpu":
        return "cpu"
    if ctranslate2.get_cuda_device_count():
        return "cuda"
    if settings.device == "cuda":
        raise UserError("no_gpu", "VIVAVOZ_DEVICE is cuda, but no CUDA GPU was found.")
    return "cpu"


def live_model(settings: Settings) -> str:
    if settings.stt_model:
        return settings.stt_model
    if device(settings) == "cuda":
        return TURBO
    return SMALL if cores() >= 8 else BASE


def review_model(settings: Settings) -> str | None:
    """The model that transcribes finished answers again, where the live one is too small."""
    if settings.stt_review_model:
        return None if settings.stt_review_model.lower() == "off" else settings.stt_review_model
    name = os.path.basename(live_model(settings).rstrip("/\\")).lower()  # noqa: PTH119
    return SMALL if "tiny" in name or "base" in name else None


def max_calls(settings: Settings) -> int:
    if settings.max_calls:
        return settings.max_calls
    return 16 if device(settings) == "cuda" else min(2 * cores(), 6)


def give_memory_back() -> None:
    """glibc keeps what a long answer's sound took, thread by thread, until it is asked for it."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL("libc.so.6").malloc_trim(0)
