"""Concept packs: the shipped ones, then the user's. docs/concept-packs.md has the format."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from vivavoz.core.locale import Locale
from vivavoz.documents.content import PACKAGE_DIR
from vivavoz.documents.faults import Fault, FaultyFiles
from vivavoz.documents.yaml_file import Place, YamlFile, read_folder, read_values
from vivavoz.formats.gates.files.packs_schema import ConceptEntry, PackFile, Subject
from vivavoz.formats.gates.rules.pack import Concept
from vivavoz.languages.pack import LOCALES

Packs = Mapping[Locale, Mapping[str, Concept]]

SHIPPED_DIR = PACKAGE_DIR / "formats/gates/content/packs"


def load_packs(user_dir: Path | None) -> Packs:
    """The concepts of each locale by id, in teaching order."""
    return _merged(_shipped(), read_packs([user_dir])) if user_dir else _shipped()


def read_packs(paths: Iterable[Path]) -> list[YamlFile[PackFile]]:
    """A user's files or folders, checked as one whole beside the shipped packs."""
    files: list[YamlFile[PackFile]] = []
    faults: list[Fault] = []
    for path in dict.fromkeys(paths):
        sound, found = read_folder(path, PackFile)
        files += sound
        faults += found
    # An id that seems unknown may be in a file that could not be read.
    unknown = [] if faults else _unknown_ids(files)
    if faults := faults + _repeated_ids(files) + unknown:
        raise FaultyFiles(faults)
    return files


def read_concept(given: Mapping[str, Any]) -> dict[Locale, Concept]:
    """One entry of a pack's `concepts`, for each locale that it is written in."""
    return read_values(given, ConceptEntry, "concept").value.build(Subject())


@cache
def _shipped() -> Packs:
    files, faults = read_folder(SHIPPED_DIR, PackFile)
    if faults:
        raise FaultyFiles(faults)
    return _merged({locale: {} for locale in LOCALES}, files)


def _merged(earlier: Packs, files: Sequence[YamlFile[PackFile]]) -> Packs:
    """An id replaces an earlier concept in the languages that it is written in."""
    packs = {locale: dict(concepts) for locale, concepts in earlier.items()}
    for file in files:
        for entry in file.value.concepts:
            for locale, concept in entry.build(file.value.subject).items():
                packs[locale][entry.key] = concept
            if not entry.active:
                for concepts in packs.values():
                    concepts.pop(entry.key, None)
    return packs


def _repeated_ids(files: Sequence[YamlFile[PackFile]]) -> list[Fault]:
    faults, file_of = [], dict[str, str]()
    for file in files:
        for index, entry in enumerate(file.value.concepts):
            if entry.key in file_of:
                problem = f"“{entry.key}” is already used in {file_of[entry.key]}"
                faults.append(file.fault(("concepts", index, "id"), problem))
            file_of[entry.key] = file.path.name
    return faults


def _unknown_ids(files: Sequence[YamlFile[PackFile]]) -> list[Fault]:
    written = {entry.key for file in files for entry in file.value.concepts if entry.wordings}
    known = written.union(*_shipped().values())
    return [
        file.fault(("concepts", index, *place), f"no concept has the id “{name}”")
        for file in files
        for index, entry in enumerate(file.value.concepts)
        for place, name in _ids_named(entry)
        if name not in known
    ]


def _ids_named(entry: ConceptEntry) -> Iterable[tuple[Place, str]]:
    yield ("id",), entry.key
    for language, wording in entry.wordings.items():
        for index, link in enumerate(wording.links):
            yield (language, "links", index, "concept"), link.concept
