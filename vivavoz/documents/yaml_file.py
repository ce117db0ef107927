"""Reads YAML, and so JSON too, into a typed shape, or says where each of its faults is."""

import json
import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from vivavoz.documents.faults import Fault, FaultyFiles, as_text, describe, read_text
from vivavoz.documents.fields import slug

T = TypeVar("T")
Place = Sequence[str | int]  # keys and indexes, from the top of the file

MAX_BYTES = 5_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000  # an alias counts as all that it stands for
CHARACTERS_PER_VALUE = 100  # a long text counts as many values

_SURROGATE_PAIR = re.compile(r"\\\\|(?i:\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2})")
# As a chat gives a file. One that is indented may be part of a value.
_FENCE = re.compile(r"(?m)^(?:```+|~~~+)[ \w]*$")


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
class _Source:
    path: Path
    root: yaml.Node | None  # None for values that came with no text
    _fields: dict[yaml.Node, dict[str, tuple[yaml.Node, yaml.Node]]] = field(default_factory=dict)
    _items: dict[yaml.Node, list[yaml.Node]] = field(default_factory=dict)

    def fault(self, place: Place, problem: str) -> Fault:
        """Points at the deepest part of `place` that there is: a missing field, at its entry."""
        if not (node := self.root):
            return Fault(self.path, problem, field=".".join(map(str, place)))
        line = node.start_mark.line
        for step in place:
            if isinstance(step, str):
                if found := self._fields_of(node).get(slug(step)):
                    line, node = found[0].start_mark.line, found[1]
            elif items := self._items_of(node):
                node = items[min(step, len(items) - 1)]
                line = node.start_mark.line
        names = [step for step in place if isinstance(step, str)]
        return Fault(self.path, problem, line + 1, ".".join(names))

    # Both are remembered, since a file may hold thousands of faults under one node.
    def _fields_of(self, node: yaml.Node) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        if node not in self._fields and isinstance(node, yaml.MappingNode):
            self._fields[node] = {slug(str(key.value)): (key, value) for key, value in node.value}
        return self._fields.get(node, {})

    def _items_of(self, node: yaml.Node) -> list[yaml.Node]:
        if node not in self._items and isinstance(node, yaml.SequenceNode):
            self._items[node] = [item for item in node.value if not item.tag.endswith(":null")]
        return self._items.get(node, [])


@dataclass(frozen=True)
class YamlFile(Generic[T]):
    value: T
    source: _Source

    @property
    def path(self) -> Path:
        return self.source.path

    def fault(self, place: Place, problem: str) -> Fault:
        return self.source.fault(place, problem)


def read_yaml(path: Path, shape: type[T]) -> YamlFile[T]:
    return _parse(read_text(path, MAX_BYTES), shape, path)


def parse_yaml(given: bytes | str, shape: type[T], name: str) -> YamlFile[T]:
    """The same for what was uploaded or pasted. `name` stands for the file in its faults."""
    data = given.encode(errors="replace") if isinstance(given, str) else given
    return _parse(as_text(data, Path(name), MAX_BYTES), shape, Path(name))


def read_values(given: Any, shape: type[T], name: str) -> YamlFile[T]:
    """The same for a request's parsed JSON. With no lines, a fault's field holds its indexes."""
    return _validate(given, shape, _Source(Path(name), None))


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


def _parse(text: str, shape: type[T], path: Path) -> YamlFile[T]:
    text = _unfenced(re.sub(r"\r\n?", "\n", text))
    if text.lstrip().startswith(("{", "[")):  # JSON may spell an emoji in a way that YAML refuses
        text = _SURROGATE_PAIR.sub(_one_character, text)
    try:
        _check_limits(text)
        loader = _Loader(text)
        root = loader.get_single_node()
        plain = loader.construct_document(root) if root else None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:  # "!!int ten"
        raise FaultyFiles([_syntax_fault(path, text, error)]) from None
    return _validate(plain or {}, shape, _Source(path, root))


def _unfenced(text: str) -> str:
    """If the fence holds all of it. Each line keeps its number."""
    parts = _FENCE.split(text)
    return "".join(parts) if sum(bool(part.strip()) for part in parts) == 1 else text


def _one_character(escape: re.Match[str]) -> str:
    return escape[0] if escape[0] == "\\\\" else str(json.loads(f'"{escape[0]}"'))


def _validate(plain: Any, shape: type[T], source: _Source) -> YamlFile[T]:
    try:
        return YamlFile(TypeAdapter(shape).validate_python(plain), source)
    except ValidationError as error:
        errors = error.errors(include_url=False)
        faults = [source.fault(e["loc"], describe(e)) for e in errors if not _is_echo(e)]
        raise FaultyFiles(sorted(faults, key=lambda fault: fault.line or 0)) from None


def _is_echo(error: ErrorDetails) -> bool:
    """Pydantic also calls a list too short when it has refused the list's items."""
    return error["type"] == "too_short" and len(error["input"]) >= error["ctx"]["min_length"]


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
            size_of[event.anchor] = 1 + len(event.value) // CHARACTERS_PER_VALUE
            values += size_of[event.anchor]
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
    if fence := _FENCE.search(text):
        line = text.count("\n", 0, fence.start())
        problem = "has a Markdown fence with text outside it; keep only what is inside the fence"
    elif "".join(text.split("\n")[line : line + 1]).lstrip(" ").startswith("\t"):
        problem = "indented with a tab; YAML takes only spaces"
    elif hard_space := re.search(r"(?m)(^ *-?|:)\xa0", text):
        line = text.count("\n", 0, hard_space.start())
        problem = "has a no-break space, as pasted from a web page; type the space again"
    elif isinstance(error, yaml.scanner.ScannerError | yaml.parser.ParserError):
        problem += ". Check the indentation, and put text that holds “: ” in quotes"
    return Fault(path, problem, line + 1)
