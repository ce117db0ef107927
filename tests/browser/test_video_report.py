"""The report of a real call, filmed by the browser's own recorder."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.browser.steps import PHONE, button, check_accessibility, heading, needs_axe
from tests.support import caller
from tests.support.speech import say, silence

ANSWER = (
    "Last year our team had a serious problem with late deliveries.",
    "I built a simple weekly plan, and as a result we reduced complaints by half.",
)
PAUSE_S = 2.5
# A camera whose picture is the time, in tenths of a second, as sixteen stripes. This browser's
# clock is five minutes wrong, as a person's may be.
FILM = """async (id) => {
    const trueNow = Date.now;
    Date.now = () => trueNow() + 300_000;
    const { Recorder } = await import("/js/video-report/recorder.js");
    const { Measurements } = await import("/js/video-report/measurements.js");
    const canvas = Object.assign(document.createElement("canvas"), { width: 160, height: 120 });
    const pen = canvas.getContext("2d");
    setInterval(() => {
        for (let bit = 0; bit < 16; bit++) {
            pen.fillStyle = (Math.floor(trueNow() / 100) % 65536) >> bit & 1 ? "#fff" : "#000";
            pen.fillRect(10 * bit, 0, 10, 120);
        }
    }, 50);
    const sound = new AudioContext();
    const [hum, microphone] = [sound.createOscillator(), sound.createMediaStreamDestination()];
    hum.connect(microphone);
    hum.start();
    const tracks = [...canvas.captureStream(15).getTracks(), ...microphone.stream.getTracks()];
    const problems = [];
    const recorder = new Recorder(id, (problem) => problems.push(problem));
    const measurements = new Measurements(id);
    window.looking = 1;
    window.newPart = () => recorder.start(new MediaStream(tracks));
    newPart();
    const timer = setInterval(() => {
        const sample = { at: performance.now() - 1000, looking, gesturing: null };
        measurements.add(sample, { turn: 1, floor: "listening" });
    }, 1000);
    window.finish = async () => {
        clearInterval(timer);
        await Promise.all([recorder.stop(), measurements.flush()]);
        return problems;
    };
}"""
HOLD_A_PIECE = """async (id) => {
    const { trackPiece } = await import("/js/video-report/uploads.js");
    trackPiece(id, new Promise((resolve) => (window.letItArrive = resolve)));
}"""
PLAYS = "document.querySelector('video')?.played.length && !document.querySelector('video').paused"
# It reads the picture where the player begins, which may go on to another part a moment later.
NOTE_FIRST_PICTURE = """() => {
    window.tenths = null;
    document.addEventListener("seeked", ({ target }) => {
        const pen = new OffscreenCanvas(160, 120).getContext("2d");
        pen.drawImage(target, 0, 0);
        for (let bit = 0; bit < 16; bit++) {
            tenths |= (pen.getImageData(10 * bit + 5, 60, 1, 1).data[0] > 127) << bit;
        }
    }, { capture: true, once: true });
}"""


def filmed_at(page, control, since):
    """How long after `since` the picture was taken with which a click begins to play."""
    page.evaluate(NOTE_FIRST_PICTURE)
    control.click()
    page.wait_for_function("() => tenths !== null")
    return ((page.evaluate("tenths") - int(since * 10) + 32768) % 65536 - 32768) / 10


async def answer(url, session, cues):
    async with caller.call(url, session, patience="manual") as line:
        await line.hear_question()
        for sentence in ANSWER:
            cues.append(time.time())
            await line.say(say(sentence, "en"), silence(PAUSE_S))
        await line.send("done")
        await line.until("speech_start")


def filmed_interview(page, server):
    """In mid-answer the person looks away, a new part begins, and the network drops a while."""
    for sentence in ANSWER:
        say(sentence, "en")
    setup = {"role": "Manager", "industry": "tech", "language": "en", "mode": "video"}
    setup |= {"video_consent": True, "questions": ["Tell me about a problem that you solved."]}
    session = page.request.post("/api/v1/interviews", data=setup).json()
    page.mouse.click(1, 1)  # sound may start only after a gesture
    page.evaluate(FILM, session["session_id"])
    cues = []
    with ThreadPoolExecutor() as threads:
        call = threads.submit(asyncio.run, answer(server.url, session, cues))
        while len(cues) < 2 and not call.done():
            page.wait_for_timeout(20)
        page.evaluate("looking = 0, newPart()")
        page.context.set_offline(True)
        page.wait_for_timeout(3500)
        page.context.set_offline(False)
        call.result()
    assert page.evaluate("finish()") == []
    report = page.request.post(f"/api/v1/interviews/{session['session_id']}/complete").json()
    page.evaluate(HOLD_A_PIECE, session["session_id"])
    page.goto(f"/#/report/{session['session_id']}")
    return report, cues


@needs_axe
def test_the_recording_plays_from_a_quote_and_from_a_mark(visit, server):
    page = visit(viewport=PHONE)
    report, (began, looked_away) = filmed_interview(page, server)
    seen, [turn] = report["camera"], report["questions"][0]["turns"]
    assert len(seen["video"]) == len(seen["answers"][0]["clips"]) == 2
    expect(heading(page, "En cámara")).to_be_visible()
    expect(page.locator(".seen dl div", has_text="Sonrisa")).to_contain_text("No medido")
    expect(page.get_by_text("todavía se está subiendo")).to_be_visible()
    with page.expect_response("**/report"):
        page.evaluate("letItArrive()")
    expect(page.get_by_text("todavía se está subiendo")).to_be_hidden()

    claims = [*report["strength_details"], *report["improvements"]]
    index, quote = max(enumerate(c["quote"] for c in claims), key=lambda q: q[1]["start_s"])
    said_at = began + quote["start_s"] - turn["spans"][0]["start"]
    assert -0.9 < filmed_at(page, button(page, "Ver en video:").nth(index), said_at) < 0.3
    page.wait_for_function("() => Number.isFinite(document.querySelector('video').duration)")
    check_accessibility(page)
    page.keyboard.press("Escape")
    expect(button(page, "Ver en video:").nth(index)).to_be_focused()

    mark = page.locator(".lanes .looking_away")
    assert filmed_at(page, mark, looked_away) == pytest.approx(-1.9, abs=1.1)
    page.keyboard.press("Escape")  # so that the next part is fetched afresh

    with page.expect_request(f"**{seen['video'][1]['url']}"):
        button(page, "Pausa larga").click()  # it begins in one part and ends in the next
    page.wait_for_function(f"() => {PLAYS}")
    page.wait_for_function("() => document.querySelector('video').paused")

    button(page, "Borrar el video").click()
    page.get_by_role("dialog").get_by_role("button", name="Borrar el video").click()
    expect(page.get_by_text("No hay video guardado")).to_be_visible()
    expect(page.locator("video")).to_have_count(0)
    expect(button(page, "Ver en video:")).to_have_count(0)
    expect(page.locator(".lanes .looking_away")).to_be_visible()
