"""What a teacher is shown of each point of her key. The model's replies are given here."""

import pytest

from tests.support.app import App
from tests.support.reader import StandInModel, reading_with
from vivavoz.formats.gates.format import Gates
from vivavoz.formats.gates.rules.examining import Exchange, Question, Sitting
from vivavoz.formats.gates.rules.pack import Concept
from vivavoz.formats.gates.rules.questions import unread_question, with_definition

YEAST = Concept(
    id="yeast",
    name="Yeast",
    definition="Yeast raises the dough with gas. It does not work in the cold.",
    key_points=("Salt slows the fermentation down.", "Boiling water kills the cells at once."),
)
PARTIAL, VAGUE, WRONG = (0, 2, 0, 0), (0, 0, 0, 9), (0, 0, 9, 0)


class Replying(StandInModel):
    verdict = VAGUE

    async def weigh(self, prompt, urgency=None):
        is_wrong = "sugar" in prompt.parts[-1] and self.verdict == WRONG
        return (self.verdict, (0, 5) if is_wrong else (5, 0)) if prompt.probes else ()


@pytest.fixture
async def read(models, tmp_path):
    model = Replying()
    async with App(reading_with(models, model), tmp_path / "data") as app:
        examiner, reader = app.services.formats[Gates].panel.builtin, app.services.reader

        async def read(verdict, answer, question="Tell me about yeast.", key=YEAST.key_points):
            model.verdict = verdict
            exchange = Exchange(1, Question("explain", "explain", question, key), answer)
            sitting = Sitting("en", "quick_check", YEAST, (exchange,))
            marks = await examiner.rate(sitting, reader)
            [checked] = await examiner.check(sitting, marks, reader)
            return marks.readings[0], checked

        yield read


async def test_the_notes_own_words_are_no_contradiction(read):
    reading, checked = await read(WRONG, "It does not work in the cold.")
    assert reading.grasp == "shallow"
    assert {each.status for each in checked.points} == {"absent"}


@pytest.mark.parametrize(
    "answer",
    ["It does work in the cold.", "It does not work in the cold. Yeast puts sugar in the dough."],
)
async def test_they_excuse_neither_their_opposite_nor_an_error_beside_them(read, answer):
    reading, _ = await read(WRONG, answer)
    assert reading.grasp == "wrong" and "not" not in reading.quote


@pytest.mark.speech
async def test_a_true_part_of_the_notes_earns_a_part(read):
    answer = "Yeast raises the dough with gas, and salt slows the fermentation down."
    reading, checked = await read(PARTIAL, answer)
    assert not reading.is_empty
    assert [each.status for each in checked.points] == ["stated", "absent"]


@pytest.mark.parametrize(
    ("answer", "status", "score"),
    [
        ("With a thermometer.", "partly", 20),
        ("A thermometer, I don't remember where.", "partly", 20),
        ("Half a sentence that was never", "absent", 0),
    ],
)
async def test_naming_something_of_the_key_earns_more_than_nothing(read, answer, status, score):
    key = ("Push a thermometer into the centre, which should read 94 degrees.",)
    _, checked = await read(VAGUE, answer, "How do you know that the loaf is done?", key)
    assert (checked.points[0].status, checked.score) == (status, score)


def test_the_definition_stands_beside_the_points_that_are_read_with_it():
    def shown(key):
        asked = unread_question([Exchange(1, Question("explain", "explain", "Why?", key), "")])
        return [point.text for point in with_definition(asked, YEAST).points]

    assert shown(YEAST.key_points) == [YEAST.definition, *YEAST.key_points]
    assert shown(("Its own key.",)) == ["Its own key."]
