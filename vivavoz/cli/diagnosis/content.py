"""The questions, notes and concept packs, with those of the operator."""

from collections.abc import Callable
from contextlib import suppress

from vivavoz.cli.diagnosis.findings import Results
from vivavoz.core.locale import Locale
from vivavoz.formats.gates.files.packs import load_packs
from vivavoz.formats.job.files.bank import load_bank
from vivavoz.formats.job.files.notes import load_notes
from vivavoz.languages import LANGUAGES
from vivavoz.languages.pack import about, default_locale
from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import Settings


def questions(settings: Settings) -> Results:
    bank, shipped = load_bank(settings.banks_dir), load_bank(None)
    yield "ok", _by_language(lambda locale: sum(each.active for each in bank[locale]))
    if not settings.banks_dir:
        return
    own = {q for locale, questions in bank.items() for q in set(questions) - set(shipped[locale])}
    count = len({question.id for question in own})
    yield "ok" if own else "note", f"{count} of your own, from {settings.banks_dir}."
    named = {industry for question in own for industry in question.industries}
    with suppress(UserError):  # faulty notes are the next check's to tell
        for industry in sorted(named - set(load_notes(settings.notes_dir).industry_ids.values())):
            yield "note", f"No notes name the industry “{industry}”, so its questions go unasked."


def notes(settings: Settings) -> Results:
    loaded = load_notes(settings.notes_dir)
    industries = ", ".join(dict.fromkeys(loaded.industry_ids.values()))
    yield "ok", f"Industries: {industries}. Companies: {len(loaded.companies)}."


def concepts(settings: Settings) -> Results:
    packs = load_packs(settings.packs_dir)
    yield "ok", _by_language(lambda locale: len(packs[locale]))


def _by_language(count: Callable[[Locale], int]) -> str:
    counts = (f"{count(default_locale(each))} in {about(each).name}" for each in LANGUAGES)
    return " and ".join(counts) + "."
