import pytest

from vivavoz.formats.drills.rules.wording import flaws


def found(text, is_binary=False):
    return [(flaw.rule, flaw.words, flaw.is_certain) for flaw in flaws(text, is_binary)]


@pytest.mark.parametrize(
    "opener",
    [
        *("Explícame", "explicame", "EXPLÍQUEME", "Expliqueme", "Explícanos"),
        *("Cuéntame", "Cuentame", "Contame", "Cuénteme", "Háblame", "Describime"),
        *("Por qué crees que", "por que creés que", "Por qué cree usted que", "Por qué cree que"),
        *("Por qué pensás que", "Por qué vos creés que", "Me puedes contar", "Podría explicarme"),
        *("Desde tu punto de vista", "Desde su punto de vista", "En tu opinión"),
        *("Tell me", "Explain", "Can you explain", "Walk me through", "Describe a time"),
        *("Why do you think", "From your point of view", "In your opinion"),
    ],
)
def test_an_opener_that_invites_a_story_is_found_wherever_a_clause_begins(opener):
    for before in ("", "¿", "Por favor ", "En una frase, ", "Falló. "):
        assert found(f"{before}{opener} algo") == [("story_opener", opener, True)]


@pytest.mark.parametrize(
    ("text", "rule", "words"),
    [
        ("¿Qué falló? ¿Quién lo vio?", "sub_question", "¿Quién lo vio?"),
        ("What failed? Who saw it?", "sub_question", "Who saw it?"),
        ("¿Qué caché (si usas una) eliges?", "aside", "(si usas una)"),
        ("¿Qué base eliges, por ejemplo Redis?", "example", "por ejemplo"),
        ("Which store, e.g. Redis, do you pick?", "example", "e.g"),
        ("Lo revertirías, ¿verdad?", "suggested_answer", "verdad"),
        ("¿No crees que es mejor revertir?", "suggested_answer", "No crees que"),
        ("You would roll back, wouldn’t you?", "suggested_answer", "wouldn’t you"),
        ("¿Mantienes tu respuesta anterior?", "not_standalone", "respuesta anterior"),
    ],
)
def test_a_question_stands_alone_and_gives_nothing_away(text, rule, words):
    assert found(text) == [(rule, words, True)]


@pytest.mark.parametrize(
    "text",
    [
        "¿Qué respondes si un cliente te dice «explícame esto, ¿sí?»?",
        "¿Qué cuenta más en tu decisión?",
        "¿Qué métrica explica mejor una caída?",
        "¿Por qué dejaste tu último trabajo?",
        "¿Cuándo aceptas un algoritmo O(n)?",
        "¿Lo volverías a hacer? ¿Sí o no?",
        "¿Lo volverías a hacer, sí o no?",
        "Da un ejemplo de deuda técnica.",
        "Which log line would tell me the cause?",
        "What can a mock not explain?",
    ],
)
def test_a_closed_question_that_only_resembles_a_faulty_one_passes(text):
    assert found(text) == []


def test_what_may_be_meant_is_only_doubted():
    assert found("Describe tu rol en una frase.") == [("open_request", "Describe", False)]
    assert found("¿Cuál eliges y por qué?") == [("joined_question", "y por qué", False)]
    assert found("¿Qué eliges?", is_binary=True) == [("not_yes_or_no", "Qué", False)]
    assert found("When it fails, do you roll back?", is_binary=True) == []
