"""Reads a student's README and file names for things to ask about. Nothing in them is obeyed:
only a file's name, or a single word, ever goes into a question.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from pathlib import PurePosixPath

from vivavoz.core.locale import Language, Locale, language_of
from vivavoz.core.project import Project
from vivavoz.core.word_caches import word_cache
from vivavoz.documents.content import shipped
from vivavoz.formats.gates.examining.phrasebook import phrasebook
from vivavoz.formats.gates.rules.examining import ProjectReading
from vivavoz.formats.gates.rules.pack import Concept, Prompt
from vivavoz.languages import LANGUAGES
from vivavoz.languages.clauses import clause
from vivavoz.languages.pack import in_any_language, pack
from vivavoz.languages.vocabulary import details

_PARTS, _DECISIONS = 3, 5
_README_CHARACTERS = 20_000
_PATHS = 2000
_SOURCE = re.compile(
    r"[A-Za-z][\w-]{1,30}\.(?:py|[jt]sx?|go|rs|java|kt|rb|php|cs|c|cc|cpp|swift|scala|exs?|sql|r|ipynb)",
    re.IGNORECASE,
)
_SCAFFOLDING = re.compile(r"test|spec\b|vendor|example|migration|config|setup|\butils?\b", re.I)
# A name after words of choosing: "we chose Raft", "elegí usar `asyncio`".
_CHOSEN = re.compile(
    rf"(?i:\b{in_any_language('choosing')}) +[*_]*(?:`([\w.+-]{{2,24}})`|([A-Z][\w+]{{1,23}})\b)"
)
_KEYSTROKE = re.compile(r"(ctrl|control|cmd|command|alt|option|shift|meta|win|fn)\b", re.IGNORECASE)


def read_project(project: Project, concept: Concept, locale: Locale) -> ProjectReading:
    def asking(wordings: Sequence[str], names: Sequence[str]) -> tuple[Prompt, ...]:
        return tuple(Prompt(line.format(name=name)) for line, name in zip(cycle(wordings), names))

    phrases = phrasebook(locale)
    technologies = shipped("formats/gates/content/technologies", tuple[str, ...])
    files = _main_files(project, concept, language_of(locale))[:_PARTS]
    choices = _choices(project, technologies)[:_DECISIONS]
    return ProjectReading(
        asking(phrases.part_questions, files), asking(phrases.decision_questions, choices)
    )


@word_cache(32)
def own_terms(project: Project, language: Language) -> frozenset[str]:
    """The words that tie an answer to this project."""
    text = f"{project.readme[:_README_CHARACTERS]} {_words(' '.join(project.tree[:_PATHS]))}"
    boilerplate = " ".join(word for each in LANGUAGES for word in pack(each).words.boilerplate)
    return details(clause(text, language)) - details(clause(boilerplate, language))


def _main_files(project: Project, concept: Concept, language: Language) -> list[str]:
    """Source files, first those that the README names and those named after the concept."""
    about = details(clause(" ".join((concept.name, *concept.key_points)), language))
    told = details(clause(project.readme[:_README_CHARACTERS], language))

    def weight(path: PurePosixPath) -> tuple[int, int]:
        words = details(clause(_words(path.stem), language))
        named = path.name in project.readme
        return 2 * named + 2 * bool(words & about) + bool(words & told), -len(path.parts)

    paths = [PurePosixPath(p) for p in project.tree[:_PATHS] if not _SCAFFOLDING.search(p)]
    sources = sorted((p for p in paths if _SOURCE.fullmatch(p.name)), key=weight, reverse=True)
    return list(dict.fromkeys(path.name for path in sources))


def _choices(project: Project, technologies: tuple[str, ...]) -> list[str]:
    """What the project is built on: the most often named first, and the list's order next."""
    readme = project.readme[:_README_CHARACTERS]
    text = f"{readme} {' '.join(project.tree[:_PATHS])}"
    counts = Counter(
        {
            name: min(len(re.findall(rf"(?i)\b{re.escape(name)}\b", text)), 3)
            for name in technologies
        }
    )
    known = {name.lower(): name for name in technologies}
    for quoted, named in _CHOSEN.findall(readme):
        name = quoted or named
        if not _KEYSTROKE.match(name):
            counts[known.setdefault(name.lower(), name)] += 2
    return [name for name, count in counts.most_common() if count]


def _words(names: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_/.-]", " ", names)
