"""The YAML files that ship in vivavoz/content."""

from pathlib import Path
from typing import TypeVar

from vivavoz.documents.yaml_file import read_yaml

T = TypeVar("T")

CONTENT_DIR = Path(__file__).parent.parent / "content"


def shipped(name: str, shape: type[T]) -> T:
    return read_yaml(CONTENT_DIR / f"{name}.yaml", shape).value
