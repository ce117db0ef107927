"""Spoken quick checks, by a student who knows the concept."""

from benchmarks import material
from benchmarks.live import LANGUAGES, cold_server
from benchmarks.turns import answer_on, summarize
from tests.support.caller import call, request
from tests.support.students import NOTES, knowing

LOCALES = {"es": "es-AR", "en": "en"}


async def quick_check(checks: int = 2) -> dict[str, object]:
    turns = []
    # Made first, since making one would stall the microphone.
    spoken = {
        text: material.spoken(text, each) for each in LANGUAGES for text in NOTES[each].values()
    }
    with cold_server() as server:
        for language in LANGUAGES:
            for number in range(checks):
                body = {
                    "conceptId": "replication",
                    "assessmentType": "quick_check",
                    "language": LOCALES[language],
                    "userId": f"{language}-{number}",
                }
                started = await request("POST", f"{server.url}/api/oral/start", body)
                session = {"session_id": started["sessionId"], "token": started["token"]}
                asked = started["firstQuestion"]["text"]
                async with call(server.url, session) as caller:
                    while not caller.all("speech_start", kind="closing"):
                        await caller.hear_question()
                        turns.append(await answer_on(caller, spoken[knowing(language)(asked)]))
                        asked = turns[-1].asked
    return summarize(turns)
