"""Where the owner's concept packs are. docs/concept-packs.md describes the setting."""

from pathlib import Path

from vivavoz.runtime.variables import Variables


class PackSettings(Variables):
    packs_dir: Path | None = None
