from dataclasses import replace

import pytest

from tests.support.gate_samples import DEEPER, FALSE_CLAIM, MISCONCEPTION
from vivavoz.formats.gates.rules.manners import gate_breach, is_yes_no


@pytest.mark.parametrize(
    ("language", "line", "closed"),
    [
        ("es", "¿Se pierde el dato cuando cae el líder?", True),
        ("es", "¿Sabés qué es un quórum?", True),
        ("es", "Entonces es más lento, ¿no?", True),
        ("es", "¿Es síncrona o asíncrona?", True),
        ("es", "Si cae el líder, ¿qué pasa?", False),
        ("es", "¿Y en qué caso no sirve?", False),
        ("es", "Contame cómo funciona.", False),
        ("en", "When the leader dies, is the write lost?", True),
        ("en", "Do you know what a quorum is?", True),
        ("en", "What you mean is that it's slower, right?", True),
        ("en", "I see. If the leader dies, what happens?", False),
        ("en", "When would that fail?", False),
        ("en", "In what order does store.py write them?", False),
    ],
)
def test_knows_a_question_that_yes_or_no_would_answer(language, line, closed):
    assert is_yes_no(line, language) == closed


@pytest.mark.parametrize(
    ("prepared", "line", "rule"),
    [
        (DEEPER, "You mentioned a tree. What happens to it when a row is inserted?", None),
        (DEEPER, "Thanks for that.", "no_question"),
        (DEEPER, "¿Qué pasa cuando se inserta una fila en la tabla?", "wrong_language"),
        (DEEPER, "Why is an insert slower once the table is written and updated?", "gives_away"),
        (replace(DEEPER, text="What if 3 rows come?"), "What if 5 rows come?", "other_case"),
        (MISCONCEPTION, "A tree, neat! So an index makes every operation faster.", None),
        (MISCONCEPTION, "So an index never makes every operation faster.", "lost_planted"),
        (FALSE_CLAIM, "An index makes reads faster. What do you think?", "lost_planted"),
        (FALSE_CLAIM, "An index makes every operation faster. Why is that false?", "gives_away"),
    ],
)
def test_checks_a_models_wording_against_the_prepared_line(prepared, line, rule):
    assert gate_breach(line, prepared, "Database indexes. It is a tree.", "en") == rule


def test_a_students_own_words_give_nothing_away():
    line = "You said the table is written and updated more slowly. What happens on an insert?"
    assert gate_breach(line, DEEPER, "The table is written, and updated more slowly.", "en") is None
