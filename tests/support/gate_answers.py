"""Sittings made from the shipped packs."""

from vivavoz.formats.gates.files.packs import load_packs
from vivavoz.formats.gates.rules.examining import Exchange, Sitting


def concept(concept_id, locale):
    return load_packs(None)[locale][concept_id]


def sitting(about, locale, gate, *turns, project=None):
    """Each turn is a question and its answer."""
    exchanges = tuple(Exchange(n, *turn) for n, turn in enumerate(turns, 1))
    return Sitting(locale, gate, about, exchanges, project)
