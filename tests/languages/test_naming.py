import pytest

from vivavoz.languages.naming import naming


@pytest.mark.parametrize(
    ("line", "concept", "language", "said"),
    [
        ("Hablemos de {concept}.", "El ciclo del agua", "es", "Hablemos del ciclo del agua."),
        ("El tema es {concept}.", "La célula", "es", "El tema es la célula."),
        ("Hablemos de {concept}.", "El Salvador", "es", "Hablemos de El Salvador."),
        ("Hablemos de {concept}.", "EL ADN", "es", "Hablemos de EL ADN."),
        ("Depende {concept}.", "El clima", "es", "Depende el clima."),
        ("{concept} importa.", "El clima", "es", "El clima importa."),
        ("Why does {concept} matter?", "The {x} set", "en", "Why does The {x} set matter?"),
        ("Why does {concept} matter?", "The set {x}", "en", "Why does the set {x} matter?"),
    ],
)
def test_a_heading_reads_as_part_of_the_sentence(line, concept, language, said):
    assert naming(line, concept, language) == said
