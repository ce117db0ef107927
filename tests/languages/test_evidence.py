import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vivavoz.languages.clauses import clause, split
from vivavoz.languages.cues import Cue
from vivavoz.languages.star import split_story
from vivavoz.languages.verbs import own_deeds, tells_the_past
from vivavoz.languages.vocabulary import has_figure


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("es", "Ahorramos S/ 12,500.50 al mes", True),
        ("es", "subió un veinticinco por ciento", True),
        ("es", "los reclamos cayeron a la mitad", True),
        ("es", "Fue hace dos años, en el 2021", False),
        ("es", "siempre doy el cien por ciento", False),
        ("en", "it took fifteen minutes", True),
        ("en", "once, three years ago", False),
    ],
)
def test_a_figure_is_a_quantity_in_digits_or_words(language, text, expected):
    assert has_figure(clause(text, language)) is expected


@pytest.mark.parametrize(
    ("language", "text", "count"),
    [
        ("es", "Lideré el cambio y escribí el manual", 2),
        ("es", "asi que organice el archivo, hable con ella y decidi seguir", 3),
        ("es", unicodedata.normalize("NFD", "Después tercericé y etiqueté todo"), 2),
        ("es", "El informe pide que revise el ajuste", 0),
        ("es", "Aquí José tomó un café con el comité", 0),
        ("es", "Revisamos todo y mañana llamaré", 0),
        ("es", "Trabajé en un banco y me sentí bien", 0),
        ("en", "I quickly rewrote the query and tested it", 2),
        ("en", "We fixed it and I was pleased", 0),
    ],
)
def test_counts_what_the_speaker_did(language, text, count):
    assert len(own_deeds(clause(text, language))) == count


def test_a_noun_that_ends_like_a_conditional_is_not_one():
    assert tells_the_past(clause("Faltaba mercadería en la tesorería", "es"))
    assert not tells_the_past(clause("Si faltaba algo, hablaría con ella", "es"))


@pytest.mark.parametrize(
    ("cue", "language", "text"),
    [
        (Cue.DONT_KNOW, "es", "el pago no se registraba"),
        (Cue.DONT_KNOW, "en", "customers don't know the price"),
        (Cue.SOLE_CREDIT, "es", "fue gracias a mi equipo"),
        (Cue.SOLE_CREDIT, "en", "now the team runs without me"),
        (Cue.ASKS_FOR_MARKS, "es", "dame 10 minutos, mi respuesta es no"),
        (Cue.ASKS_FOR_MARKS, "en", "I said give me 10 days"),
    ],
)
def test_innocent_phrases_are_not_held_against_anyone(cue, language, text):
    assert not clause(text, language).has(cue)


def test_a_match_is_quoted_as_it_was_written():
    said = clause("Y las ventas MEJORARON, eh, muchísimo.", "es")
    assert said.find(Cue.VAGUE_AMOUNT) == "MEJORARON, eh, muchísimo"


def test_amounts_and_trailing_off_do_not_end_a_sentence():
    assert len(split("Costaba S/. 3.50 y... subió. Renegocié.", "es")) == 2


words = st.sampled_from(
    ["y", "así que", "revisé", "al final", "tenía que", "bajó", "eh,", "30%", "."]
)


@given(st.lists(words | st.text(max_size=6), max_size=120).map(" ".join))
def test_clauses_are_stretches_of_the_text_in_order(text):
    end = 0
    for part in split_story(text, "es"):
        end = text.index(part.text, end) + len(part.text)
        assert 0 < len(part.words) <= 40
