"""What a set is made from: a user's context pack, and the shipped pool of closed questions."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from vivavoz.core.locale import Language
from vivavoz.core.moves import ClosureRule
from vivavoz.documents import cv
from vivavoz.documents.content import shipped
from vivavoz.documents.faults import FaultyFiles
from vivavoz.documents.fields import AnyCase, Entry, Line, Many
from vivavoz.documents.yaml_file import read_yaml
from vivavoz.formats.drills.files.set_fields import AnyLanguage, Id, locale_of
from vivavoz.formats.drills.rules.making import Context, Draft
from vivavoz.formats.drills.rules.question_set import Difficulty, Kind, Target
from vivavoz.runtime.errors import UserError

Document = Annotated[str, StringConstraints(strip_whitespace=True, max_length=cv.MAX_CHARACTERS)]


class ContextFile(Entry):
    id: Id = Field(max_length=150)
    target: AnyCase[Target]
    language: AnyLanguage = "es"
    cv: Document = ""
    posting: Document = ""
    description: Document = ""
    files: Many[Line] = Field((), max_length=10)

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.cv or self.posting or self.description or self.files):
            raise ValueError("a context pack needs a cv, a posting, a description or files")
        return self


@dataclass(frozen=True)
class PoolEntry:
    id: str
    type: Kind
    closure_rule: ClosureRule
    difficulty: Difficulty
    text: dict[Language, str]
    objective: dict[Language, str]


def read_context(path: Path) -> Context:
    """Its `files` are looked for beside it."""
    file = read_yaml(path, ContextFile)
    pack = file.value
    texts, faults = [pack.posting, pack.description, pack.cv], []
    for index, name in enumerate(pack.files):
        try:
            with (path.parent / name).open("rb") as document:
                texts.append(cv.read_document(document.read(cv.MAX_BYTES + 1), name))
        except (OSError, UserError) as error:
            cause = error.strerror if isinstance(error, OSError) else error.message
            faults.append(file.fault(("files", index), f"“{name}” cannot be read: {cause}"))
    if faults:
        raise FaultyFiles(faults)
    return Context(pack.id, pack.target, locale_of(pack.language), "\n\n".join(filter(None, texts)))


def pool(target: Target, language: Language) -> list[Draft]:
    return [
        Draft(
            id=f"{entry.id}-{language}",
            text=entry.text[language],
            type=entry.type,
            objective=entry.objective[language],
            closure_rule=entry.closure_rule,
            difficulty=entry.difficulty,
        )
        for entry in shipped(f"formats/drills/content/set_pool/{target}", list[PoolEntry])
        if language in entry.text
    ]
