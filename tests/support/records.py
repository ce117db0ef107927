"""Questions and records, built with no I/O."""

from functools import reduce

from vivavoz import app
from vivavoz.core.entries import Asked
from vivavoz.core.moves import Ask
from vivavoz.core.questions import Question, Rubric
from vivavoz.core.record import Record
from vivavoz.core.speech import Span, Speech, Word
from vivavoz.formats.job.rules.setup import JobSetup
from vivavoz.runtime.settings import Settings


def question(id="q", type="behavioral", **others):
    return Question(
        id, "en", f"Tell me about {id}.", type, 3, 90, (), Rubric("a", "b", "c"), **others
    )


def speech(text, model="base"):
    """A word each second."""
    words = tuple(Word(word, n, n + 0.8, 0.9) for n, word in enumerate(text.split()))
    return Speech(words, (Span(0, len(words)),), model)


def blank(count=3, id="id", owner="local", at=0.0, **setup):
    setup = {"role": "Analyst", "industry": "tech", "locale": "en"} | setup
    setup.setdefault("questions", tuple(question(f"q{n}") for n in range(count)))
    return Record.new(id, owner, at, JobSetup(**setup))


def opening(record):
    return [Asked(1, Ask(record.setup.questions[0].text, 0))]


def begun(count=3, **setup):
    record = blank(count, **setup)
    return after(record, *opening(record))


def after(record, *entries, at=0.0):
    return reduce(lambda so_far, entry: so_far.after(entry, at), entries, record)


def open_store(data_dir):
    return app.open_store(Settings(data_dir=data_dir))
