"""Reads a YAML file into a typed shape, or says where each of its faults is."""

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from vivavoz.documents.faults import Fault, FaultyFiles, describe, read_text

T = TypeVar("T")
Place = Sequence[str | int]  # keys and indexes, from the top of the file

MAX_BYTES = 5_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000  # an alias counts as all that it stands for


class _Loader(yaml.CSafeLoader):
    """Leaves scalars as text for the shape to convert, so "no", "010" and "9:30" stay as typed."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        first: [rule for rule in rules if rule[0].endswith((":null", ":merge"))]
        for first, rules in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        # YAML keeps the last of two equal keys, so a forgotten dash would swallow a whole entry.
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise _refusal(f"“{key.value}” is given twice", key)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


@dataclass(frozen=True)
class YamlFile(Generic[T]):
    path: Path
    value: T
    root: yaml.Node | None

    def fault(self, place: Place, problem: str) -> Fault:
        return _fault(self.path, self.root, place, problem)


def read_yaml(path: Path, shape: type[T]) -> YamlFile[T]:
    text = read_text(path, MAX_BYTES)
    try:
        _check_limits(text)
        loader = _Loader(text)
        root = loader.get_single_node()
        plain = loader.construct_document(root) if root else None
    except (yaml.YAMLError, ValueError) as error:  # ValueError: a tag such as "!!int ten"
        raise FaultyFiles([_syntax_fault(path, text, error)]) from None
    try:
        return YamlFile(path, TypeAdapter(shape).validate_python(plain or {}), root)
    except ValidationError as error:
        faults = [_fault(path, root, e["loc"], describe(e)) for e in error.errors()]
        raise FaultyFiles(sorted(faults, key=lambda fault: fault.line or 0)) from None


def read_folder(folder: Path | None, shape: type[T]) -> tuple[list[YamlFile[T]], list[Fault]]:
    """The sound YAML files under a folder, in name order, and the faults of the others."""
    files: list[YamlFile[T]] = []
    faults: list[Fault] = []
    for path in sorted(_yaml_paths(folder)) if folder else ():
        try:
            files.append(read_yaml(path, shape))
        except FaultyFiles as error:
            faults += error.faults
    return files, faults


def _yaml_paths(folder: Path) -> Iterable[Path]:
    if not folder.is_dir():
        yield folder  # one file will do, and a name that is wrong gets its own fault
    for path in folder.rglob("*"):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in (".yaml", ".yml") and not hidden:
            yield path


def _check_limits(text: str) -> None:
    """Streams the file once before anything is built: building recurses, and aliases multiply."""
    values = 0
    unclosed: list[tuple[str | None, int]] = []
    size_of: dict[str | None, int] = {}
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, values))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before = unclosed.pop()
            size_of[anchor] = values - values_before
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in unclosed):
                raise _refusal("an alias is inside what it stands for", event)
            values += size_of.get(event.anchor, 1)
        elif isinstance(event, yaml.ScalarEvent):
            values += 1
        if len(unclosed) > MAX_DEPTH:
            raise _refusal(f"nested more than {MAX_DEPTH} levels deep", event)
        if values > MAX_VALUES:
            raise _refusal(f"more than {MAX_VALUES:,} values, counting aliases", event)


def _refusal(problem: str, at: yaml.Node | yaml.Event) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=at.start_mark)  # type: ignore[arg-type]


def _syntax_fault(path: Path, text: str, error: Exception) -> Fault:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return Fault(path, f"not valid YAML: {str(error).splitlines()[0]}")
    line = error.problem_mark.line
    problem = ", ".join(filter(None, [error.context, error.problem]))
    if "".join(text.split("\n")[line : line + 1]).lstrip(" ").startswith("\t"):
        problem = "indented with a tab; YAML takes only spaces"
    elif hard_space := re.search(r"(?m)(^ *-?|:)\xa0", text):
        line = text.count("\n", 0, hard_space.start())
        problem = "has a no-break space, as pasted from a web page; type the space again"
    elif isinstance(error, yaml.scanner.ScannerError | yaml.parser.ParserError):
        problem += ". Check the indentation, and put text that holds “: ” in quotes"
    return Fault(path, problem, line + 1)


def _fault(path: Path, root: yaml.Node | None, place: Place, problem: str) -> Fault:
    """Points at the deepest part of `place` that the file has: a missing field, at its entry."""
    node, line = root, root.start_mark.line if root else 0
    for step in place:
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if str(key.value).lower() == str(step).lower():
                    node, line = value, key.start_mark.line
                    break
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
            node = node.value[min(step, len(node.value) - 1)]
            line = node.start_mark.line
    field = ".".join(step for step in place if isinstance(step, str))
    return Fault(path, problem, line + 1, field)
