import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from vivavoz.documents.yaml_file import MAX_BYTES, read_yaml
from vivavoz.formats.job.files.bank import BankFile, load_bank
from vivavoz.runtime.errors import UserError

BANK = """\
category: health
questions:
  - id: triage-rush
    type: situational
    story: true
    difficulty: 4
    roles: [operations, product_manager]
    industries: [mining]
    region: PE
    es:
      text: ¿Qué haces si llegan diez pacientes y tú estás sola?
      text_vos: ¿Qué hacés si llegan diez pacientes y vos estás sola?
      key_points:
        - {point: Clasifica por gravedad, probe: "¿Quién va primero?"}
"""


@pytest.fixture
def load(tmp_path):
    def load(*contents):
        for index, content in enumerate(contents):
            data = content if isinstance(content, bytes) else content.encode()
            (tmp_path / f"mine{index}.yaml").write_bytes(data)
        return {locale: {q.id: q for q in bank} for locale, bank in load_bank(tmp_path).items()}

    return load


@pytest.fixture
def faults(load, tmp_path):
    def faults(*contents):
        with pytest.raises(UserError) as caught:
            load(*contents)
        return [line[len(str(tmp_path)) + 1 :] for line in caught.value.message.splitlines()]

    return faults


def test_a_users_question_joins_the_locales_that_it_is_written_for(load):
    bank = load(BANK)
    question = bank["es-PE"]["triage-rush"]
    assert (question.category, question.difficulty, question.wants_story) == ("health", 4, True)
    assert "tú" in question.text and "vos" in bank["es-AR"]["triage-rush"].text
    assert len(bank["en"]) == len(bank["es-PE"]) - 1


def test_the_text_is_all_that_a_question_needs(load):
    bank = load("- es: ¿Por qué enfermería?\n- en: {text: Define triage., key_points: Urgency}")
    plain, with_answer = bank["es-PE"]["por-que-enfermeria"], bank["en"]["define-triage"]
    assert (plain.type, plain.difficulty, plain.expected_s) == ("behavioral", 3, 120)
    assert "ejemplo" in plain.rubric.excellent
    assert with_answer.type == "technical" and with_answer.key_points[0].probe.endswith("?")


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("\n", "  \n\n"),
        ("category", "\ufeffCategory"),
        ("situational", "SITUATIONAL"),
        ("triage-rush", "Triage Rush"),
        ("true", "Yes"),
        ("4", '"4"'),
        ("[operations, product_manager]", "Operations; Product Manager"),
        ("[mining]", "Minería"),
        ("PE", "pe"),
        ("key_points", "Key points"),
        ("é", "e\u0301"),
        ("    story", "    levels:\n    story"),
    ],
)
def test_a_bank_as_people_type_it_loads_like_a_clean_one(load, clean, typed):
    assert load(BANK.replace(clean, typed))["es-AR"] == load(BANK)["es-AR"]


def test_words_that_yaml_would_convert_stay_as_typed(load):
    question = load("- {id: q, region: NO, en: {text: When?, examples: [9:30, 010, no]}}")["en"][
        "q"
    ]
    assert (question.region, question.examples) == ("NO", ("9:30", "010", "no"))


def test_an_alias_shares_fields_between_questions(load):
    bank = load("- &first {id: a, difficulty: 5, en: One.}\n- {<<: *first, id: b, en: Two.}")
    assert (bank["en"]["b"].difficulty, bank["en"]["b"].text) == (5, "Two.")


def test_a_shipped_question_can_be_reworded_or_switched_off(load):
    first, second, *_ = (shipped := load())["en"]
    bank = load(f"- {{id: {first}, en: Why us.}}\n- {{id: {second}, active: false}}")
    assert bank["en"][first].text == "Why us." and bank["es-PE"][first] == shipped["es-PE"][first]
    assert not any(questions[second].active for questions in bank.values())


def test_every_fault_of_every_file_is_told_with_its_line_and_field(faults):
    first = BANK.replace("difficulty: 4", "difficulty: 9").replace("story", "storey")
    assert faults(first, "- es: Hola\n- en: {rubric: {good: Fine}}\n- type: case") == [
        "mine0.yaml, line 5, questions.storey: is not a known field",
        "mine0.yaml, line 6, questions.difficulty: should be less than or equal to 5, not “9”",
        "mine1.yaml, line 2, questions.en.text: is missing",
        "mine1.yaml, line 3, questions: a question needs its text under “es” or “en”",
    ]


def test_an_id_used_twice_names_the_other_file(faults):
    (fault,) = faults(BANK, BANK)
    assert fault == "mine1.yaml, line 3, questions.id: “triage-rush” is already used in mine0.yaml"


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)
)
UNREADABLE = {
    "line 2: “es” is given twice": "- es: Una\n  es: Otra",
    "line 1: mapping values .* in quotes": "- es: Dime: ¿por qué?",
    "line 2: indented with a tab": "questions:\n\t- es: Hola",
    "line 1: has a no-break space": "category:\xa0health\nquestions: []",
    "line 2: not UTF-8": "- en: Hi\n- es: ¿Sí?".encode("cp1252"),
    "should be 'engineer', .* not “nurse”": "- {es: Hola, roles: nurse}",
    "no shipped question is “typo”": "- {id: typo, active: false}",
    "should be “name: value” pairs": "Just a line of text",
    "could not determine a constructor": "- es: !!python/object:int {}",
    "nested more than 20": "[" * 50 + "]" * 50,
    "nesting depth|levels deep": "[" * 100_000,
    "counting aliases": ALIAS_BOMB,
    "inside what it stands for": "&loop [*loop]",
    "larger than 5 MB": "#" * (MAX_BYTES + 1),
}


@pytest.mark.parametrize("told", UNREADABLE)
def test_a_file_that_cannot_be_used_says_why(load, told):
    with pytest.raises(UserError, match=told):
        load(UNREADABLE[told])


def test_a_folder_that_is_not_there_is_a_fault(tmp_path):
    with pytest.raises(UserError, match="cannot be read"):
        load_bank(tmp_path / "mispelt")


def test_other_files_in_the_folder_are_left_alone(load, tmp_path):
    (tmp_path / "._mine0.yaml").write_bytes(b"\0\5\x16\7")  # macOS leaves these on other disks
    (tmp_path / "todo.txt").write_text("[")
    assert "triage-rush" in load(BANK)["es-PE"]


@given(
    st.integers(0, len(BANK)), st.integers(0, 30), st.text("[]{}:-,&*!?|>\"'#\n\t a\0", max_size=6)
)
def test_any_slip_of_the_hand_loads_or_names_the_file(at, lost, typed):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mine.yaml")
        path.write_bytes((BANK[:at] + typed + BANK[at + lost :]).encode())
        try:
            assert isinstance(read_yaml(path, BankFile).value, BankFile)
        except UserError as error:
            assert error.message.startswith(str(path))
