"""The YAML files that ship in the package."""

from pathlib import Path
from typing import TypeVar

from vivavoz.documents.yaml_file import read_yaml

T = TypeVar("T")

PACKAGE_DIR = Path(__file__).parent.parent


def shipped(path: str, shape: type[T]) -> T:
    return read_yaml(PACKAGE_DIR / f"{path}.yaml", shape).value
