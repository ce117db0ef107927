"""Notes on industries and companies, which steer the questions and the feedback."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field

from vivavoz.core.locale import Language
from vivavoz.documents.content import shipped
from vivavoz.documents.faults import FaultyFiles
from vivavoz.documents.fields import (
    Entry,
    Line,
    Many,
    Name,
    Names,
    by_language,
    in_each_language,
    slug,
)
from vivavoz.documents.yaml_file import read_folder

_LEGAL_FORMS = ("s_a_a", "s_a_c", "s_r_l", "e_i_r_l", "s_a", "inc", "ltd", "llc", "corp")


class Subject(in_each_language(Annotated[Many[Line], Field(max_length=20)], ())):  # type: ignore[misc]
    """An industry or a company."""

    name: Name
    aliases: Names[Name] = Field((), max_length=200)

    @property
    def names(self) -> list[str]:
        return [self.name, *self.aliases]

    def notes(self, language: Language) -> tuple[str, ...]:
        """Notes in another language are better than none."""
        given: dict[Language, tuple[str, ...]] = by_language(self)
        return given.get(language) or next(iter(given.values()), ())


class NotesFile(Entry):
    industries: Many[Subject] = ()
    companies: Many[Subject] = ()


@dataclass(frozen=True)
class Notes:
    industry_ids: Mapping[str, str]  # by every name, as a slug
    industries: tuple[Subject, ...]
    companies: tuple[Subject, ...]

    def industry_id(self, typed: str) -> str | None:
        """The industry whose name comes first in what was typed: "banca retail" is banking."""
        padded = f"_{slug(typed)}_"
        found = [name for name in self.industry_ids if f"_{name}_" in padded]
        if not found:
            return None
        first = min(found, key=lambda name: (padded.index(f"_{name}_"), -len(name)))
        return self.industry_ids[first]

    def select(self, industry: str, company: str | None, language: Language) -> tuple[str, ...]:
        """The company's notes, then the industry's: the more particular come first."""
        industry_id, firm = self.industry_id(industry), _trade_name(slug(company or ""))
        subjects = [each for each in self.companies if firm in map(_trade_name, each.names)]
        subjects += [e for e in self.industries if self.industry_ids[e.name] == industry_id]
        return tuple(note for subject in subjects for note in subject.notes(language))


def load_notes(user_dir: Path | None) -> Notes:
    files, faults = read_folder(user_dir, NotesFile)
    if faults:
        raise FaultyFiles(faults)
    built_in = shipped("formats/job/content/industries", NotesFile).industries
    added = tuple(industry for file in files for industry in file.value.industries)
    return Notes(
        industry_ids=_ids_by_name(built_in + added),
        industries=added + built_in,
        companies=tuple(company for file in files for company in file.value.companies),
    )


def _ids_by_name(industries: Iterable[Subject]) -> dict[str, str]:
    """An entry named like a known industry adds to it; any other starts a new one."""
    ids: dict[str, str] = {}
    for industry in industries:
        ids |= dict.fromkeys(industry.names, ids.get(industry.name, industry.name))
    return ids


def _trade_name(name: str) -> str:
    """Without the legal form: "Andina S.A.C.", "Andina SAC" and "Andina" are one company."""
    for form in _LEGAL_FORMS:
        name = name.removesuffix(f"_{form}").removesuffix(f"_{form.replace('_', '')}")
    return name
