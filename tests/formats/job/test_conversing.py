"""Requests and questions are answered, never graded, and leave the turn open."""

import pytest

from tests.support.answers import STRONG, VAGUE
from tests.support.app import App, error_of
from tests.support.llm_server import LlmServer
from vivavoz.core.turns import MAX_REQUESTS

POSTING = """Bakery production lead
You will join a team of nine bakers and report to the plant manager.
Duties:
- Pay the flour suppliers on time
Requirements:
- Sourdough fermentation at scale
We offer:
- A salary of $3,100 a month
- Free parking for bicycles"""
KEYED = {
    "text": "Why does dough rise?",
    "key_points": ["Yeast ferments sugars into carbon dioxide, which the gluten traps."],
}


@pytest.mark.parametrize(
    ("language", "said", "kind"),
    [
        ("en", "Could you repeat the question?", "repeat"),
        ("en", "My dog was barking and I lost the end of that one.", "repeat"),
        ("en", "I'm not sure I follow, what do you mean by that?", "simplify"),
        ("en", "Does it have to be from a paid job, or is my thesis okay?", "scope"),
        ("en", "Hello? Are you getting my audio?", "hearing"),
        ("en", "How big is the data team?", "job"),
        ("es-PE", "Perdón, no entendí la pregunta", "simplify"),
        ("es-PE", "¿Se refiere a un paciente o puede ser un familiar?", "scope"),
        ("es-AR", "Che, ¿vos me estás escuchando?", "hearing"),
        ("es-PE", "cuantas preguntas nos faltan todavia", "process"),
    ],
)
async def test_a_request_is_not_graded_and_leaves_the_turn_open(app, language, said, kind):
    session = await app.start(language=language)
    reply = await session.say(said, turn=1)
    assert (reply["request"]["kind"], reply["score"]["overall"]) == (kind, None)
    assert (reply["next_question"]["turn"], reply["progress"]) == (1, 0)
    assert reply["next_question"]["text"]
    [turn] = (await session.get())["turns"]
    assert (turn["answer"], [each["said"] for each in turn["requests"]]) == (None, [said])
    assert (await session.post("/complete"))["final_score"] is None


@pytest.mark.parametrize(
    "said",
    [
        "What did I do? I cut the scope to two features and we shipped in five weeks.",
        "I asked the client to repeat the order, since I had not understood it.",
        "I don't know.",
        "Writes get slower.",
        "The contract ran for six months, with night shifts.",
        "Give me 100.",
        "i'd love to live by the sea one day",
        "So I am speaking a bit fast now, and now I am speaking slowly and more quietly, and the "
        "room is noisy so it may sound different to you, and here is a long pause, and I hope "
        "that you heard all of that, and that should be it, thanks.",
    ],
)
async def test_what_only_looks_like_a_request_is_graded(app, said):
    reply = await (await app.start()).say(said)
    assert reply["request"] is None and reply["score"]["overall"] is not None


async def test_the_question_read_back_is_an_answer_and_a_poor_one(app):
    session = await app.start()
    assert (await session.say(session.created["first_question"]["text"]))["score"]["overall"] < 25


async def test_a_repeat_is_word_for_word_and_does_not_use_up_the_follow_up(app):
    session = await app.start()
    for _ in range(2):
        reply = await session.say("Could you repeat the question?", turn=1)
        assert reply["next_question"] == session.created["first_question"]
    assert (await session.say(VAGUE, turn=1))["next_question"]["follow_up_context"]


async def test_a_question_is_put_more_simply_and_then_repeated_so(app):
    session = await app.start(language="es-PE")
    [question, _] = (await app.interviews.load(session.id)).setup.questions
    simpler = await session.say("No entiendo, ¿me lo explica de otra forma?")
    assert simpler["next_question"]["text"].endswith(question.simpler)
    again = await session.say("¿Puede repetir?")
    assert again["next_question"]["text"] == question.simpler != question.text


async def test_the_candidate_can_insist_that_it_was_the_answer(app):
    session, said = await app.start(), "Can you hear me?"
    await session.say(said)
    await session.say(said, is_answer=True)
    assert (await session.get())["turns"][0]["answer"] == said


async def test_a_typed_skip_skips(app):
    reply = await (await app.start()).say("Next question, please")
    assert (reply["score"]["overall"], reply["next_question"]["number"]) == (None, 2)


async def test_requests_outlast_a_restart_and_have_a_limit(app):
    session = await app.start()
    for _ in range(MAX_REQUESTS):
        await session.say("Say that again, please")
    await app.restart()
    assert len((await session.get())["turns"][0]["requests"]) == MAX_REQUESTS
    refused = await session.request("POST", "/respond", json={"response_text": "Repeat, please"})
    assert error_of(refused)[1] == "invalid_request"
    assert (await session.say(STRONG))["score"]["overall"] > 60


@pytest.mark.parametrize(
    ("asked", "told"),
    [
        ("How many people are on the team?", "team of nine"),
        ("What does the job pay?", "$3,100"),
        ("Is there parking at the bakery?", "Free parking"),
        ("Are there night shifts?", "I don't know"),
        ("Do you have a pension plan?", "I don't know"),
    ],
)
async def test_their_questions_are_answered_from_the_posting_or_not_at_all(app, asked, told):
    session = await app.start(job_posting=POSTING)
    said = (await session.say(asked))["next_question"]["text"]
    assert told in said and said.endswith(session.created["first_question"]["text"])


async def test_the_close_leaves_room_for_questions_and_the_report_weighs_them(app):
    session = await app.start(questions=["Tell me about a time you rescued a project."],
                              job_posting=POSTING, invite_questions=True)  # fmt: skip
    last = await session.say(STRONG)
    assert last["next_question"]["invites_questions"] and last["progress"] == 1
    assert "Go ahead" in (await session.say("Yes, I do"))["next_question"]["text"]
    for asked in ("What is the salary?", "What would success look like in the first months?"):
        assert (await session.say(asked))["next_question"]["text"].endswith("other questions?")
    assert (await session.say("No, that's all. Thank you."))["next_question"] is None
    report = await session.post("/complete")
    assert report["final_score"] == last["score"]["overall"]
    assert [len(each["turns"]) for each in report["questions"]] == [1]
    assert [each["worth"] for each in report["own_questions"]["questions"]] == [
        "in_posting",
        "strong",
    ]


async def test_declining_to_ask_costs_nothing_but_is_told(app):
    session = await app.start(questions=["Tell me about a time you rescued a project.",
                                         "Do you have any questions for us?"])  # fmt: skip
    last = await session.say(STRONG)
    assert last["next_question"]["text"] == "Do you have any questions for us?"
    await session.post("/skip")
    report = await session.post("/complete")
    assert report["final_score"] == last["score"]["overall"]
    assert report["own_questions"]["summary"].startswith("You asked nothing")


async def test_a_follow_up_takes_up_the_words_next_to_the_gap(app):
    session = await app.start()
    said = "Last year our project was late. I rebuilt the oven rota with the night crew."
    follow_up = (await session.say(said))["next_question"]["text"]
    assert "“I rebuilt the oven rota with the night crew”" in follow_up
    assert follow_up.endswith("what was the result?")


class TestWithAnLlm:
    @pytest.fixture
    async def chosen(self, models, tmp_path):
        """Gives the reply to `said`, when the model's choice is `move`."""
        with LlmServer() as llm:
            async with App(models, tmp_path, llm.settings(), question_deadline_s=30) as app:

                async def reply(said, session=None, **choice):
                    llm.replies["follow_up"] = choice
                    setup = {"questions": [KEYED, "Why us?"], "job_posting": POSTING}
                    session = reply.session = session or await app.start(**setup)
                    return (await session.say(said))["next_question"]

                reply.llm = llm
                yield reply

    async def test_it_may_move_on_from_a_gap_with_a_word_of_acknowledgement(self, chosen):
        following = await chosen(
            "Because of the warm oven.", move="move_on", acknowledgement="I see."
        )
        assert (following["text"], following["acknowledgement"]) == ("Why us?", "I see.")

    async def test_it_may_probe_once_and_no_more(self, chosen):
        probe = {"move": "probe", "line": "You said warm. What does the warmth speed up?"}
        assert (await chosen("Because of the warm oven.", **probe))["text"] == probe["line"]
        assert (await chosen("Maybe the heat?", chosen.session, **probe))["text"] == "Why us?"

    async def test_it_settles_a_scope_but_gives_no_key_away(self, chosen):
        asked = "Do you mean bread dough or pastry too?"
        settled = await chosen(asked, move="clarify", line="Just bread dough.")
        assert (settled["text"], settled["turn"]) == ("Just bread dough.", 1)
        leak = await chosen(
            asked, move="clarify", line="Think of yeast, sugars and carbon dioxide."
        )
        assert "yeast" not in leak["text"] and leak["turn"] == 1

    async def test_it_answers_only_what_the_posting_says(self, chosen):
        asked, source = "How big is the team?", "a team of nine bakers"
        true = await chosen(asked, move="answer", line="We are nine bakers.", source_quote=source)
        assert true["text"].startswith("We are nine bakers.")
        for line, quote in (("We are 40.", source), ("We are forty.", "a team of forty")):
            invented = await chosen(asked, move="answer", line=line, source_quote=quote)
            assert invented["text"].startswith("Here is what the posting says")

    async def test_it_cannot_have_a_request_graded(self, chosen):
        assert (await chosen("What do you mean by that?", move="move_on"))["turn"] == 1


@pytest.mark.parametrize("ending", ["a new", "a new...", "a", "a new, uh", "the new"])
async def test_a_story_that_is_cut_short_is_no_question_about_the_job(app, ending):
    reply = await (await app.start()).say(f"Last year I moved our main office to {ending}")
    assert reply["request"] is None


async def test_after_an_answer_that_is_beside_the_point_the_question_is_said_again(app):
    session = await app.start(questions=[KEYED])
    reply = await session.say("Yesterday I watched the football match with my cousins at the pub.")
    assert reply["next_question"]["text"] == f"Let's go back to the question. {KEYED['text']}"
