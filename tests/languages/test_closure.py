import pytest
from hypothesis import given
from hypothesis import strategies as st

from vivavoz.languages.closure import SENTENCES, allowed

FIRST, SECOND = "Elegí una cola de mensajes.", "Nos dio margen en los picos."
THIRD = "Además cambiamos toda la base de datos."


@pytest.mark.parametrize(
    ("rule", "language", "text"),
    [
        ("2_frases", "es", f"{FIRST} {SECOND}"),
        ("2_frases", "es", f"Bueno. {FIRST} {SECOND} Eso es todo."),
        ("1_frase", "es", "Elegí una cola de. Mensajes para aguantar los picos de tráfico."),
        ("1_frase", "es", f"Buena pregunta. {FIRST}"),
        ("1_frase", "en", "Let's see. I would pick the queue for the peaks."),
        ("1_frase", "es", f"{FIRST} Porque nos dio margen en los picos."),
        ("1_frase", "es", "Lo hablé con el Dr. Salas antes de subir la tasa a 3.5 por ciento."),
        ("1_frase", "en", "I would pick the queue... It gives us room at the peaks"),
        ("binario", "es", "Sí. Porque el riesgo de esperar era mayor que el de cambiar."),
        ("binario", "es", "Yo diría que no. El riesgo de esperar era mucho menor."),
        ("binario", "es", "No, aunque depende del plazo que tengamos."),
        ("binario", "en", "I wouldn't. The risk of waiting was much smaller."),
    ],
)
def test_an_answer_that_keeps_its_rule_stays_whole(rule, language, text):
    assert allowed(text, rule, language) == text


@pytest.mark.parametrize(
    ("rule", "language", "text", "kept"),
    [
        ("2_frases", "es", f"{FIRST} {SECOND} {THIRD}", f"{FIRST} {SECOND}"),
        ("1_frase", "es", f"{FIRST}\n{SECOND}", FIRST),
        ("binario", "es", f"Sí. {FIRST} {SECOND}", f"Sí. {FIRST}"),
        ("1_frase", "es", f"Hago rollback. {SECOND}", "Hago rollback."),
        ("binario", "es", "Depende.", ""),
        ("binario", "es", "Bueno, depende de si hay plazo.", ""),
        ("binario", "en", "There are many ways to look at this kind of hard question today", ""),
        ("1_frase", "en", "word " * 60, ("word " * 40).strip()),
    ],
)
def test_an_answer_is_kept_up_to_where_it_plainly_breaks_its_rule(rule, language, text, kept):
    assert allowed(text, rule, language) == kept


@given(
    st.lists(st.sampled_from([FIRST, SECOND, "Sí.", "y", "depende", "eh,", "…", "\n"])),
    st.sampled_from(list(SENTENCES)),
)
def test_what_is_allowed_is_the_start_of_the_answer(parts, rule):
    text = " ".join(parts)
    assert text.startswith(allowed(text, rule, "es"))
