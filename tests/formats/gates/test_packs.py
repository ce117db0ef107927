import json
from textwrap import dedent

import pytest
import yaml

from tests.support.commands import run
from vivavoz.cli.packs import check
from vivavoz.documents.faults import FaultyFiles
from vivavoz.documents.yaml_file import parse_yaml
from vivavoz.formats.gates.files.packs import load_packs, read_concept
from vivavoz.formats.gates.rules.pack import Concept, Prompt

SMALLEST = {"name": "Tides", "definition": "The sea rises and falls.", "key_points": "The Moon."}
PACK = dedent("""\
    subject: {es: Física, en: Physics}
    concepts:
      - id: inertia
        es:
          name: Inercia
          definition: Un cuerpo conserva su movimiento si ninguna fuerza neta actúa sobre él.
          key_points: [Sin fuerza neta la velocidad no cambia.]
          openings:
            - text: Dime qué es la inercia.
              text_vos: Decime qué es la inercia.
              key: La tendencia a conservar el movimiento.
          links:
            - {concept: caching, text: '¿Qué tienen en común?'}
          scenarios:
            - title: El bus
              setup: Viajas de pie.
              setup_vos: Viajás de pie.
              symptom: El bus frena y todos caen.
              root_cause: Los cuerpos siguen avanzando.
              hints: ['¿Qué frenó?']
              diff: |
                - antes
                +   después
          statements:
            - text: La masa mide la inercia.
              flaw: {text: Todo la mide., error: overgeneralization, correction: La masa.}
    """)


@pytest.fixture
def load(tmp_path):
    def load(*texts):
        for number, text in enumerate(texts):
            (tmp_path / f"mine{number}.yaml").write_bytes(text.encode())
        return load_packs(tmp_path)

    return load


@pytest.fixture
def faults(load, tmp_path):
    def faults(*texts):
        with pytest.raises(FaultyFiles) as refusal:
            load(*texts)
        return [str(fault)[len(str(tmp_path)) + 1 :] for fault in refusal.value.faults]

    return faults


def test_a_concept_needs_only_a_name_a_definition_and_key_points():
    assert read_concept({"en": SMALLEST}) == {
        "en": Concept(
            id="tides", name="Tides", definition=SMALLEST["definition"], key_points=("The Moon.",)
        )
    }


def test_a_concept_from_a_form_has_its_faults_told_by_field():
    with pytest.raises(FaultyFiles) as refusal:
        read_concept({"en": SMALLEST | {"key_points": [], "openings": ["Why?", {"key": "So."}]}})
    assert [(fault.field, fault.problem) for fault in refusal.value.faults] == [
        ("en.key_points", "needs at least 1"),
        ("en.openings.1.text", "is missing"),
    ]


def test_argentina_hears_vos_and_peru_hears_tu(load):
    packs = load(PACK)
    peru, argentina = packs["es-PE"]["inertia"], packs["es-AR"]["inertia"]
    key = "La tendencia a conservar el movimiento."
    assert peru.openings == (Prompt("Dime qué es la inercia.", key),)
    assert argentina.openings == (Prompt("Decime qué es la inercia.", key),)
    assert argentina.scenarios[0].setup == "Viajás de pie."
    assert argentina.scenarios[0].diff == "- antes\n+   después"
    assert argentina.subject == "Física"
    assert "inertia" not in packs["en"]


def test_a_shipped_concept_can_be_replaced_in_one_language_or_switched_off(load):
    mine = [{"id": "Write Ahead Log", "en": SMALLEST}, {"id": "caching", "active": False}]
    packs = load(yaml.dump(mine))
    assert packs["en"]["write-ahead-log"].name == "Tides"
    assert packs["es-AR"]["write-ahead-log"] == load_packs(None)["es-AR"]["write-ahead-log"]
    assert all("caching" not in concepts for concepts in packs.values())
    assert "caching" in load_packs(None)["en"]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + PACK.replace("\n", "\r\n"),
        PACK.replace("\n", "\r"),
        PACK.replace("key_points", "Key Points").replace("id: inertia", "ID: Inertia"),
        PACK.replace("overgeneralization", "Over-generalisation").replace("caching", "CACHING"),
        json.dumps(yaml.safe_load(PACK), indent="\t"),
        f"```yaml\n{PACK}\n```\n",
    ],
    ids=["windows", "old mac", "field case", "value case", "json", "fenced"],
)
def test_a_pack_loads_the_same_however_it_was_saved(load, saved):
    assert load(saved) == load(PACK)


def test_every_fault_is_told_at_once_by_file_line_and_field(faults):
    broken = (
        PACK.replace("key_points: [Sin fuerza neta la velocidad no cambia.]", "Key Points: [[a]]")
        .replace("root_cause", "cause")
        .replace("hints: ['¿Qué frenó?']", "difficulty: 4")
    )
    assert faults(broken, "concepts:\n  -\n  - id: empty") == [
        "mine0.yaml, line 7, concepts.es.key_points: should be a valid string",
        "mine0.yaml, line 15, concepts.es.scenarios.root_cause: is missing",
        "mine0.yaml, line 19, concepts.es.scenarios.cause: is not a known field",
        "mine0.yaml, line 20, concepts.es.scenarios.difficulty: "
        "should be less than or equal to 3, not “4”",
        "mine1.yaml, line 3, concepts: "
        "a concept needs its name, definition and key points under “es” or “en”",
    ]


def test_ids_are_checked_across_files(faults):
    assert faults(PACK, PACK.replace("caching", "cashing"), "- {id: typo, active: no}") == [
        "mine1.yaml, line 3, concepts.id: “inertia” is already used in mine0.yaml",
        "mine1.yaml, line 13, concepts.es.links.concept: no concept has the id “cashing”",
        "mine2.yaml, line 1, concepts.id: no concept has the id “typo”",
    ]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "concepts: is missing"),
        ("a: &a " + "x" * 1_000_000 + "\nb: [" + "*a, " * 1000 + "]", "counting aliases"),
        ("subject: !!bool maybe", "not valid YAML"),
        ("subject: !!timestamp soon", "not valid YAML"),
    ],
    ids=["empty", "a long text repeated", "bad bool", "bad date"],
)
def test_a_file_that_cannot_be_used_says_why(faults, text, told):
    assert told in faults(text)[0]


def test_json_keeps_an_escaped_emoji_and_an_escaped_backslash():
    given = {"face": "😀", "path": "C:\\ud83d\\ude00"}
    assert parse_yaml(json.dumps(given), dict[str, str], "upload").value == given


def test_the_checker_lists_the_concepts_and_notes_what_would_sound_wrong(tmp_path):
    path = tmp_path / "physics.yaml"
    path.write_text(PACK.replace("Decime", "Dime").replace("frenó?", "frenó? ¿Y?"), "utf-8")
    result = run(check, path)
    assert result.exit_code == 0
    assert "inertia (es)" in result.output
    assert "line 9, concepts.es.openings.text: does not suit es-AR" in result.output
    assert "line 20, concepts.es.scenarios.hints.text: asks more than one" in result.output
    assert "line 24, concepts.es.statements: come to 5 words" in result.output


def test_the_checker_refuses_a_file_that_is_not_there(tmp_path):
    with pytest.raises(FaultyFiles, match="cannot be read"):
        run(check, tmp_path / "missing.yaml")
