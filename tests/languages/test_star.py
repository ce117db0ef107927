from collections import Counter
from pathlib import Path
from statistics import fmean
from typing import get_args

import pytest
import yaml

from vivavoz.core.grades import StarPart
from vivavoz.core.text import fold
from vivavoz.languages.star import label, split_story

DATA = Path(__file__).parent.parent / "data"


def parts(text, language):
    return label(split_story(text, language))


def accuracy(name):
    """Of each part's presence in each answer, and of each sentence's part."""
    presence, sentences = [], []
    for answer in yaml.safe_load((DATA / name).read_text(encoding="utf-8")):
        text = " ".join(sentence["text"] for sentence in answer["sentences"])
        clauses = split_story(text, answer["language"][:2])
        found, by_character, end = label(clauses), ["none"] * len(text), 0
        for clause, part in zip(clauses, found, strict=True):
            start = text.index(clause.text, end)
            end = start + len(clause.text)
            by_character[start:end] = [part or "none"] * (end - start)
        told, start = {sentence["part"] for sentence in answer["sentences"]}, 0
        presence += [(part in found) == (part in told) for part in get_args(StarPart)]
        for sentence in answer["sentences"]:
            end = start + len(sentence["text"])
            [(mostly, _)] = Counter(by_character[start:end]).most_common(1)
            sentences.append(mostly == sentence["part"])
            start = end + 1
    print(f"{name}: parts {fmean(presence):.1%}, sentences {fmean(sentences):.1%}")
    return fmean(presence)


@pytest.mark.parametrize("name", ["star_answers.yaml", "star_answers_2.yaml"])
def test_finds_nine_parts_in_ten_in_answers_written_apart_from_the_detector(name):
    assert accuracy(name) >= 0.9


def test_the_same_event_is_the_scene_before_the_action_and_the_result_after_it():
    assert parts("Las quejas bajaron. Llamé a los clientes.", "es") == ["situation", "action"]
    assert parts("Llamé a los clientes. Las quejas bajaron.", "es") == ["action", "result"]


def test_a_duty_is_the_task_before_the_work_and_a_step_during_it():
    story = "I had to cut costs. I listed every contract. I had to call each supplier."
    assert parts(story, "en") == ["task", "action", "action"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "Si me pasara, primero hablaría con mi jefe. Siempre trato de buscar un acuerdo."),
        ("en", "I would talk to my manager first. I always try to stay focused and organized."),
    ],
)
def test_habits_and_suppositions_are_no_story(language, text):
    assert set(parts(text, language)) == {None}


def test_a_closing_remark_is_not_a_result():
    assert parts("I rewrote the manual. That was about it.", "en") == ["action", None]


def test_needs_no_accents_capitals_or_punctuation():
    story = (
        "El año pasado perdíamos muchos pedidos, y me pidieron arreglarlo pronto. Así que revisé "
        "las rutas y capacité a los choferes. Al final, los reclamos bajaron a la mitad."
    )
    bare = fold(story).replace(",", "").replace(".", "")
    assert parts(story, "es") == parts(bare, "es") == ["situation", "task", "action", "result"]
