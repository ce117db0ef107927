import pytest
from hypothesis import given
from hypothesis import strategies as st

from vivavoz.pipeline.clauses import clauses
from vivavoz.pipeline.phrases import request_in

REQUESTS = {
    ("es", "repeat"): [
        "¿Puedes repetir?", "¿Podés repetir la pregunta?", "¿Me la puede repetir, por favor?",
        "Repíteme la pregunta.", "Repetí, por favor.", "Perdón, no te escuché, ¿me la repites?",
        "Eh, ¿podrías repetirla?", "Repita, por favor.", "¿Cuál era la pregunta?",
    ],
    ("es", "wait"): [
        "Dame un momento.", "Deme un segundo, por favor.", "Esperá un momentito.",
        "Déjame pensar.", "¿Me das un minuto para pensarlo?", "Un momento.",
    ],
    ("es", "skip"): ["Siguiente pregunta.", "Paso.", "Pasemos a la siguiente, por favor."],
    ("en", "repeat"): [
        "Can you repeat that?", "Sorry, could you say that again, please?", "Come again?",
        "Um, repeat the question.",
    ],
    ("en", "wait"): ["Give me a moment.", "One second, please.", "Let me think about it."],
    ("en", "skip"): ["Next question.", "Can we skip this one?", "Let's move on to the next one."],
}  # fmt: skip


@pytest.mark.parametrize(("language", "request_made"), REQUESTS)
def test_requests_in_each_form(language, request_made):
    heard = {said: request_in(said, language) for said in REQUESTS[language, request_made]}
    assert heard == dict.fromkeys(heard, request_made)


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("es", "Tuve que repetir la prueba tres veces."),
        ("es", "Fue un momento difícil."),
        ("es", "El siguiente paso fue vender."),
        ("es", "No sé."),
        ("es", "Gracias."),
        ("en", "I had to repeat the test."),
        ("en", "The next question was how to pay for it."),
        ("en", ""),
    ],
)
def test_an_answer_that_holds_the_same_words_is_an_answer(language, said):
    assert request_in(said, language) is None


def test_a_line_is_cut_where_a_speaker_would_breathe():
    assert clauses("Ya. Volviendo a la pregunta, ¿qué hiciste tú, en concreto?") == [
        "Ya. Volviendo a la pregunta,",
        "¿qué hiciste tú, en concreto?",
    ]
    assert clauses("¿Qué datos miraste primero para decidir el cambio de proveedor?", True) == [
        "¿Qué datos miraste primero,",
        "para decidir el cambio de proveedor?",
    ]


@given(
    st.lists(st.sampled_from(["uno", "dos,", "para", "¿qué?", "fin.", "y"]), min_size=1),
    st.booleans(),
)
def test_cutting_a_line_keeps_every_word(words, quick_start):
    spoken = " ".join(clauses(" ".join(words), quick_start))
    assert spoken.replace(",", "").split() == " ".join(words).replace(",", "").split()
