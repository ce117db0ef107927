import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.drills import YAML, a_set
from vivavoz.core.locale import language_of
from vivavoz.documents.content import PACKAGE_DIR
from vivavoz.formats.drills.files.set_fields import QuestionFields, SetFields, json_schema
from vivavoz.formats.drills.files.set_sources import pool, read_context
from vivavoz.formats.drills.files.sets import (
    as_yaml,
    check_file,
    check_text,
    check_values,
    shipped_sets,
)
from vivavoz.formats.drills.rules.wording import flaws
from vivavoz.languages import manners

CLEAN = check_text(YAML, "set.yaml").sound()
SCHEMA_FILE = Path(__file__).parents[3] / "docs" / "questionset.schema.json"


def where(findings):
    return [(finding.line, finding.field, finding.rule) for finding in findings]


def test_the_hash_of_a_set_never_changes():
    assert CLEAN.content_hash == "a90f842ef2398e5c120d0f66af423ccf51ee1c4e30dd8e4dd2af10b21b6d9e19"


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + YAML.replace("\n", "\r\n"),
        YAML.replace("\n", "\r"),
        YAML.replace("\n", "  \n\n") + "  -\n",
        YAML.replace("tecnico", "Técnico").replace("1_frase", "1 FRASE").replace("v1.0", "V1.0"),
        YAML.replace("max_time_sec", "Max_Time_Sec").replace("language: en", "language: EN"),
        YAML.replace("an index", "an\xa0 in\u200bdex").replace("20", '"20"'),
        json.dumps({"$schema": "questionset.schema.json", **a_set()}, indent="\t"),
        as_yaml(CLEAN),
        f"\n```yaml\n{YAML}```\n",
        f"~~~ json\r\n{json.dumps(a_set())}\r\n~~~",
    ],
)
def test_a_set_is_the_same_however_an_editor_saved_it(saved):
    checked = check_text(saved.encode(), "set")
    assert (checked.question_set, checked.warnings) == (CLEAN, [])


def test_a_set_pasted_from_a_chat_keeps_its_line_numbers_or_is_told_of_the_fence():
    fenced = f"```yaml\n{YAML.replace('alto', 'extremo')}```\n"
    assert check_text(fenced, "set").faults[0].line == 32
    for pasted, line in ((f"Here it is:\n\n{fenced}", 3), (f"{fenced}Good luck!", 1)):
        (fault,) = check_text(pasted, "set").faults
        assert (fault.line, "Markdown fence" in fault.message) == (line, True)


def test_every_fault_is_named_at_once_even_in_one_question():
    faulty = (
        YAML.replace("version: v1.0\n", "version:\n")
        .replace("What do you pay for", "Tell me (briefly) about")
        .replace("1_frase", "3_frases")
        .replace("max_time_sec: 20", "max_time_sec: 20.5")
        .replace("question_id: outage", "question_id: Index")
        .replace("    type: fallo\n", "")
    )
    checked = check_text(faulty, "set.yaml")
    assert checked.question_set is None
    assert where(checked.faults) == [
        (2, "version", "missing"),
        (9, "questions[0].text", "story_opener"),
        (9, "questions[0].text", "aside"),
        (13, "questions[0].closure_rule", "bad_value"),
        (14, "questions[0].max_time_sec", "bad_value"),
        (16, "questions[1].question_id", "duplicate_id"),
        (24, "questions[2].type", "missing"),
    ]
    assert str(checked.faults[3]) == (
        "set.yaml, line 13, questions[0].closure_rule: should be '1_frase', '2_frases' or "
        "'binario', not “3_frases” [bad_value]"
    )


def test_a_set_with_warnings_still_loads():
    doubtful = YAML.replace("generated_from", "notes").replace("sec: 30", "sec: 90")
    checked = check_text(doubtful, "set.yaml")
    assert checked.question_set.generated_from is None
    assert where(checked.warnings) == [
        (1, "generated_from", "no_source"),
        (4, "notes", "unknown_field"),
        (22, "questions[1].max_time_sec", "unusual_time"),
    ]


def test_english_questions_that_a_spanish_voice_would_read_are_pointed_out():
    checked = check_values(a_set(language=None), "set")
    assert checked.question_set.language == "es-PE"
    assert {warning.rule for warning in checked.warnings} == {"other_language"}


@pytest.mark.parametrize(
    ("values", "field", "rule"),
    [
        ([1], "", "not_fields"),
        (a_set(questions=[]), "questions", "question_count"),
        (a_set(questions="one"), "questions", "question_count"),
        (a_set(questions=["What is a cache?"]), "questions[0]", "not_fields"),
        (a_set(Version="v2"), "version", "given_twice"),
        (a_set({"max_time_sec": True}), "questions[0].max_time_sec", "bad_value"),
        (a_set({"max_time_sec": 0}), "questions[0].max_time_sec", "bad_value"),
        (a_set({"text": "¿?"}), "questions[0].text", "no_words"),
    ],
)
def test_a_set_of_the_wrong_shape_has_one_plain_fault(values, field, rule):
    assert where(check_values(values, "set").faults) == [(None, field, rule)]


def test_a_yaml_bomb_is_refused():
    levels = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12))
    (fault,) = check_text("\n".join(["a0: &a0 x", *levels]), "bomb.yaml").faults
    assert (fault.rule, "counting aliases" in fault.message) == ("unreadable", True)


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


@given(
    st.dictionaries(st.sampled_from(list(SetFields.model_fields)), VALUES, max_size=1),
    st.dictionaries(st.sampled_from(list(QuestionFields.model_fields)), VALUES, max_size=2),
)
def test_any_values_give_faults_or_a_set_that_reads_back_the_same(of_set, of_question):
    checked = check_values(a_set(of_question) | of_set, "set")
    assert bool(checked.faults) != bool(checked.question_set)
    if read := checked.question_set:
        assert check_text(as_yaml(read), "set").question_set == read


def test_the_published_schema_is_the_one_that_the_checker_uses():
    """To mend: vivavoz sets schema > docs/questionset.schema.json"""
    assert json.loads(SCHEMA_FILE.read_text("utf-8")) == json_schema()


def test_a_spotless_set_is_shipped_for_each_target_and_language():
    kinds = [(each.target, language_of(each.language)) for each in shipped_sets()]
    assert sorted(kinds) == [("rrhh", "en"), ("rrhh", "es"), ("tecnico", "en"), ("tecnico", "es")]
    contexts = {
        read_context(path).id
        for path in (PACKAGE_DIR / "formats/drills/content/contexts").iterdir()
    }
    assert {each.generated_from for each in shipped_sets()} == contexts
    assert [
        w
        for path in (PACKAGE_DIR / "formats/drills/content/sets").iterdir()
        for w in check_file(path).warnings
    ] == []


@pytest.mark.parametrize("target", ["rrhh", "tecnico"])
@pytest.mark.parametrize("locale", ["es-PE", "en"])
def test_every_question_of_the_pool_keeps_the_rules(target, locale):
    drafts = pool(target, language_of(locale))
    assert len({draft.id for draft in drafts}) == len(drafts) >= 30
    for draft in drafts:
        assert not list(flaws(draft.text, draft.closure_rule == "binario")), draft.text
        assert not manners.breach(draft.text, locale), draft.text
