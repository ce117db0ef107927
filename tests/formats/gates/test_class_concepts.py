from tests.support.app import App, error_of
from tests.support.classes import Teacher
from tests.support.llm_server import LlmServer

ASKED = {"text": "Why do prices matter here?", "key": "They measure it."}
UNTRUE = {"text": "Inflation makes money worth more.", "correction": "It is worth less."}
WRITTEN = {
    "name": "price inflation",
    "definition": "A lasting rise in prices.",
    "key_points": ["Money buys less.", "Rates slow it."],
    "openings": [ASKED],
    "follow_ups": {b: [ASKED] for b in ("deeper", "redirect", "edge_case", "tradeoff", "hint")},
    "false_claims": [UNTRUE | {"hints": ["What does a coin buy?"]}],
    "tradeoffs": [ASKED | {"challenges": [ASKED]}],
    "scenarios": [],
    **{each: [UNTRUE] for each in ("misconceptions", "analogies", "summary_errors")},
    **{each: [ASKED] for each in ("hard_questions", "example_requests")},
}


async def edit(teacher, concept, **changes):
    path = f"/concepts/{concept['concept_id']}"
    return await teacher("PUT", path, wording=concept["wording"] | changes)


async def question_for(student, assignment):
    return (await (await student.start(assignment))("GET"))["question"]["text"]


async def test_with_no_llm_each_heading_seeds_a_draft_beside_its_passage(app):
    teacher = Teacher(app.http)
    inflation, scarcity = (await teacher.upload())["concepts"]
    assert (inflation["name"], scarcity["name"]) == ("Inflation", "Scarcity")
    assert (inflation["state"], inflation["source"]) == ("draft", "notes.md")
    assert all(point in inflation["passage"] for point in inflation["wording"]["key_points"])
    assert (await edit(teacher, inflation))["revision"] == inflation["revision"]
    assert [each["name"] for each in await teacher("GET", "/concepts")] == ["Inflation", "Scarcity"]
    assert b"Inflation" not in app.stored_bytes()
    redraft = await teacher.request("POST", f"/concepts/{inflation['concept_id']}/redraft")
    assert error_of(redraft) == (409, "no_llm")


async def test_an_edit_of_an_older_revision_is_refused(app):
    teacher = Teacher(app.http)
    draft = (await teacher.upload())["concepts"][0]
    approved = await teacher.approve(await edit(teacher, draft, definition="Prices rise."))
    path, stale = f"/concepts/{draft['concept_id']}", {"revision": draft["revision"]}
    refused = await teacher.request("PUT", path, json=stale | {"wording": draft["wording"]})
    assert error_of(refused) == (409, "changed") and await teacher("GET", path) == approved


async def test_nothing_unapproved_reaches_a_student(app):
    teacher = Teacher(app.http)
    ana, eva, luis = await teacher.open_class()
    draft = (await teacher.upload())["concepts"][0]
    id = draft["concept_id"]
    refused = await teacher.request("POST", "assignments", json={"concept_id": id})
    assert error_of(refused) == (409, "not_approved")
    start = {"conceptId": id, "assessmentType": "quick_check", "language": "en"}
    assert (await ana.request("POST", "/api/oral/start", json=start)).status_code == 404

    await teacher.approve(await edit(teacher, draft, openings=["What is the first thing?"]))
    assignment = await teacher.assign(concept_id=id)
    assert await question_for(ana, assignment) == "What is the first thing?"

    edited = await edit(teacher, draft, openings=["What is the second thing?"])
    assert edited["state"] == "edited"
    assert await question_for(eva, assignment) == "What is the first thing?"
    trial = await teacher("POST", f"/concepts/{id}/try")
    hers = await teacher("GET", f"/api/oral/sessions/{trial['session_id']}")
    assert hers["question"]["text"] == "What is the second thing?"

    stale = await teacher.request("POST", f"/concepts/{id}/approve", json={"revision": 2})
    assert error_of(stale) == (409, "changed")
    await teacher.approve(edited)
    assert await question_for(luis, assignment) == "What is the second thing?"
    assert error_of(await teacher.request("DELETE", f"/concepts/{id}")) == (409, "in_use")


async def test_a_draft_that_lacks_something_says_what_and_cannot_be_approved(app):
    teacher = Teacher(app.http)
    (draft,) = (await teacher.upload("Question\nWhy do prices rise?", "list.csv"))["concepts"]
    assert {each["field"] for each in draft["problems"]} == {"name", "definition", "key_points"}
    path = f"/concepts/{draft['concept_id']}"
    approval = await teacher.request("POST", f"{path}/approve", json={"revision": 1})
    assert approval.status_code == 422
    whole = {"name": "prices", "definition": "What things cost.", "key_points": ["They rise."]}
    mended = await edit(teacher, draft, **whole, openings=["Why? And when? And how?"])
    assert mended["problems"] == []
    assert [(each["field"], each["code"]) for each in mended["advice"]] == [
        ("openings.0.text", "several_questions")
    ]
    await teacher("DELETE", path)
    assert await teacher("GET", "/concepts") == []


async def test_code_deals_her_questions_round_the_roster_and_a_retry_gets_another(app):
    teacher = Teacher(app.http)
    students = await teacher.open_class()
    rows = "".join(f"Prices,What is thing {n}?,It is number {n}.\n" for n in range(3))
    (draft,) = (await teacher.upload(f"topic,question,answer\n{rows}", "list.CSV"))["concepts"]
    await teacher.approve(draft)
    assignment = await teacher.assign(concept_id=draft["concept_id"], attempts=2)
    first = [await question_for(student, assignment) for student in students]
    assert sorted(first) == [f"What is thing {n}?" for n in range(3)]
    await (await students[0].start(assignment))("POST", "stop")
    assert await question_for(students[0], assignment) != first[0]


async def test_an_llm_drafts_whole_concepts_and_what_it_botches_keeps_its_own_words(
    models, tmp_path
):
    with LlmServer() as llm:
        llm.replies["<course_passage>Inflation"] = WRITTEN
        llm.replies["<course_passage>Scarcity"] = WRITTEN | {"key_points": []}
        llm.replies["<course_passage>Why"] = WRITTEN
        async with App(models, tmp_path, llm.settings("compatible")) as app:
            teacher = Teacher(app.http)
            drafted = await teacher.upload()
            written, seeded = drafted["concepts"]
            assert written["drafted_by"] and written["state"] == "draft"
            assert written["wording"]["false_claims"][0]["text"] == UNTRUE["text"]
            assert written["wording"]["section"] == "1. Inflation"
            assert (seeded["name"], seeded["drafted_by"]) == ("Scarcity", None)
            assert drafted["fallback_reason"]

            llm.replies["<course_passage>Scarcity"] = WRITTEN
            again = await teacher("POST", f"/concepts/{seeded['concept_id']}/redraft")
            assert again["drafted_by"] and again["passage"] == seeded["passage"]

            (listed,) = (await teacher.upload("question,answer\nWhy so?,Costs.", "q.csv"))[
                "concepts"
            ]
            (opening,) = listed["wording"]["openings"]
            assert (opening["text"], opening["key"]) == ("Why so?", "Costs.")
