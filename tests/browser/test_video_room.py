"""Video interviews in Chromium, with a drawn person in front of the camera."""

import base64
import json
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    PHONE,
    await_the_floor,
    button,
    check_accessibility,
    end_early,
    heading,
    microphone_on_cue,
    needs_axe,
    open_interview,
    speak,
)
from tests.browser.test_transports import WAIT_FOR_WEBRTC
from tests.support.camera import camera_flags, drawn_clip, jpeg, picture
from tests.support.speech import say

ANSWER = "Last year our team had a serious problem with late deliveries, so I built a weekly plan."
QUESTIONS = [{"text": "Tell me about a problem that you solved."}, {"text": "And a success?"}]
PCM_FRAME_BYTES, PCM_FRAMES_A_SECOND = 640, 50

WATCH_PEERS = """() => {
    Object.assign(window, { offers: [], messages: [] });
    const { setLocalDescription } = RTCPeerConnection.prototype;
    RTCPeerConnection.prototype.setLocalDescription = async function (...given) {
        await setLocalDescription.apply(this, given);
        offers.push(this.localDescription.sdp.match(/(?<=^m=)\\w+/gm));
    };
    const { send } = RTCDataChannel.prototype;
    RTCDataChannel.prototype.send = function (data) { messages.push(data); send.call(this, data); };
}"""
# Playwright cannot read a body that is sent as a Blob.
KEEP_BATCHES = """() => {
    const send = fetch;
    window.batches = [];
    window.fetch = (url, options) => {
        if (String(url).endsWith("/measurements")) batches.push(new Response(options.body).text());
        return send(url, options);
    };
}"""
WATCH_FACE = """() => {
    window.seen = { speaking: new Set(), hearing: new Set(), heads: new Set(), eyes: new Set() };
    setInterval(() => {
        const part = (name) => document.querySelector(`.interviewer .${name}`);
        const floor = document.querySelector(".floor")?.classList[1];
        if (!part("mouth")) return;
        seen[floor]?.add(Math.round(part("mouth").getBBox().height));
        seen.heads.add(part("head").getAttribute("transform"));
        seen.eyes.add(part("lashes").getAttribute("d"));
    }, 40);
}"""
FACE_SEEN = "Object.fromEntries(Object.entries(seen).map(([name, all]) => [name, all.size]))"
KEEP_RECORDER = """() => {
    window.MediaRecorder = class extends MediaRecorder {
        constructor(stream, options) { super(stream, options); window.recorded = stream; }
    };
}"""
CAMERA_ON_CUE = """() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    const openMicrophone = navigator.mediaDevices.getUserMedia;
    window.rig = { fault: "NotAllowedError", scene: new Image() };
    setInterval(() => canvas.getContext("2d").drawImage(rig.scene, 0, 0), 200);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
        if (!wanted.video) return openMicrophone(wanted);
        if (rig.fault) throw new DOMException("", rig.fault);
        return (rig.stream = canvas.captureStream());
    };
}"""
# A busy test machine is no slow phone, so the test says how long a frame takes.
TIME_FRAMES = """async () => {
    const { Pacer } = await import("/js/camera/pacer.js");
    const { note, retry } = Pacer.prototype;
    window.aheadMs = -Infinity;  // and when the wait for another try is over
    Pacer.prototype.retry = function (now) { retry.call(this, now + aheadMs); };
    window.frameMs = 60;
    window.pastMs = 0;  // for how long frames have taken that, to spare the test the wait
    Pacer.prototype.note = function (models, sight) {
        for (let ago = pastMs; ago >= 0 && !this.dropped.includes("face"); ago -= 1000) {
            note.call(this, models, { ...sight, at: sight.at - ago }, frameMs);
        }
    };
}"""


class Traffic:
    """All that the page and its workers send, but for WebRTC."""

    def __init__(self, page):
        self.origin, self.began = urlsplit(page.url).netloc, time.monotonic()
        self.requests, self.sockets, self.frames = [], [], []
        self._page = page
        page.evaluate(KEEP_BATCHES)
        page.context.on("request", lambda request: self.requests.append(request))
        page.on("websocket", lambda socket: self._listen(socket))

    def _listen(self, socket):
        self.sockets.append(socket.url)
        socket.on("framesent", lambda frame: self.frames.append(frame))

    @property
    def batches(self):
        return [json.loads(each) for each in self._page.evaluate("Promise.all(batches)")]

    @property
    def samples(self):
        return [sample["values"] for batch in self.batches for sample in batch["samples"]]

    def check_it_has_no_image_and_goes_nowhere_else(self):
        urls = [*self.sockets, *(request.url for request in self.requests)]
        assert any("/camera-models/" in url for url in urls)  # so the workers' are seen too
        assert {urlsplit(url).netloc for url in urls if "://" in url[:8]} == {self.origin}
        assert max(map(len, urls)) < 200
        sent = [each for each in self.requests if each.method != "GET"]
        measured = [each for each in sent if each.url.endswith("/measurements")]
        assert len(measured) == len(self.batches) > 0
        for request in set(sent) - set(measured):
            route = request.url.rpartition("/")[2]
            assert route in ("interviews", "token", "webrtc", "complete")
            assert len(request.post_data or "") < (10_000 if route == "webrtc" else 1000)
        for values in self.samples:
            assert len(values) < 12
            assert all(each is None or abs(each) <= 45 for each in values.values())
        sound = [frame for frame in self.frames if isinstance(frame, bytes)]
        assert {len(frame) for frame in sound} <= {PCM_FRAME_BYTES}
        assert len(sound) < PCM_FRAMES_A_SECOND * (time.monotonic() - self.began)
        check_only_events(frame for frame in self.frames if isinstance(frame, str))


def check_only_events(messages):
    for message in messages:
        assert json.loads(message)["type"] in ("hello", "configure", "typing", "played", "done")
        assert len(message) < 300


@pytest.fixture
def filmed(visit, tmp_path):
    def open_page(**options):
        page = visit(*camera_flags(drawn_clip(tmp_path / "camera")), **options)
        microphone_on_cue(page)
        return page

    return open_page


def start(page, **setup):
    open_interview(page, mode="video", language="en", questions=QUESTIONS, **setup)


def camera_report(page):
    session_id = page.url.rpartition("/")[2]
    return page.request.get(f"/api/v1/interviews/{session_id}/report").json()["camera"]


def test_a_video_interview_runs_to_its_report_and_with_no_consent_no_image_is_sent(filmed):
    page = filmed(reduced_motion="no-preference")
    traffic = Traffic(page)
    for script in (WATCH_PEERS, WATCH_FACE, TIME_FRAMES, WAIT_FOR_WEBRTC):
        page.evaluate(script)

    page.get_by_label("Puesto").fill("Operations analyst")
    page.get_by_label("Sector").fill("Retail")
    page.get_by_label("Idioma").select_option("en")
    expect(page.get_by_label("se guarde mi video")).to_be_hidden()
    page.get_by_label("Con video").check()
    expect(page.get_by_label("se guarde mi video")).not_to_be_checked()
    page.get_by_label("mi audio y mi CV").check()  # which is no consent to video
    button(page, "Empezar").click()
    expect(page.get_by_text("No se graba tu video")).to_be_visible()
    button(page, "Calibrar la mirada").click()
    expect(button(page, "Calibrar de nuevo")).to_be_visible()
    button(page, "Entrar a la entrevista").click()

    button(page, "Ocultar mi imagen").click()
    expect(page.locator("video")).to_be_hidden()
    page.get_by_text("Elegir qué se mide").click()
    page.get_by_label("Sonrisa").uncheck()
    await_the_floor(page)
    speak(page, say(ANSWER, "en"))
    face = page.evaluate(FACE_SEEN)
    expect(heading(page, "Tu última respuesta")).to_be_visible()
    expect(page.get_by_text("Grabando")).to_be_hidden()
    end_early(page)

    assert face["speaking"] > 4 and face["hearing"] == 1  # the lips move only to her own voice
    assert face["heads"] > 3 and face["eyes"] > 1
    expect(page.locator(".marked").first).to_contain_text("problem")
    report = camera_report(page)
    assert report["figures"]["gaze_speaking"]["share"] > 0.9
    assert report["figures"]["gaze_listening"]["share"] > 0.9
    assert traffic.samples[-1]["smiling"] is None and not report["video"]
    expect(page.locator(".seen")).not_to_contain_text("sonreír")
    assert report["turned_off"] == ["smiling"]

    traffic.check_it_has_no_image_and_goes_nowhere_else()
    assert page.evaluate("offers") == [["audio", "application"]]
    check_only_events(page.evaluate("messages"))


@needs_axe
def test_each_trouble_with_the_camera_is_explained_and_the_answer_goes_on_by_voice(visit):
    page = visit(viewport=PHONE)
    page.route("**/webrtc", lambda route: route.abort())
    page.evaluate("""localStorage["vivavoz.measuresOff"] =
        JSON.stringify(["posture", "gestures", "face_touch", "fidgeting"])""")
    microphone_on_cue(page)
    traffic = Traffic(page)
    for script in (CAMERA_ON_CUE, TIME_FRAMES, WATCH_FACE):
        page.evaluate(script)
    room = page.get_by_role("region", name="Videollamada")

    def show(scene):
        data = base64.b64encode(jpeg(picture(scene))).decode()
        page.evaluate(f"rig.scene.src = 'data:image/jpeg;base64,{data}'")

    def goes_on(why, word):
        expect(room.locator(".notice")).to_contain_text(why)
        page.evaluate(f"speak({say(f'We had a {word}.', 'en').astype(float).tolist()}, 16000)")
        expect(page.get_by_label("Lo que vas diciendo")).to_contain_text(word, ignore_case=True)

    start(page, patience="manual")
    expect(page.get_by_text("La cámara está bloqueada")).to_be_visible()
    button(page, "Entrar a la entrevista").click()
    await_the_floor(page)
    face = page.evaluate(FACE_SEEN)
    assert face["speaking"] > 4 and face["heads"] == face["eyes"] == 1  # with reduced motion
    goes_on("bloqueada", "problem")
    check_accessibility(page)

    page.evaluate("rig.fault = 'NotFoundError'")
    button(page, "Encender cámara").click()
    goes_on("ninguna cámara", "meeting")

    page.evaluate("rig.fault = null")
    show("covered")
    button(page, "Encender cámara").click()
    goes_on("tapada", "customer")
    show("two")
    goes_on("otra cara", "manager")
    show("facing")
    expect(room.locator(".notice")).to_be_hidden()
    expect(page.get_by_text("Mira a la cámara")).to_be_hidden()
    page.evaluate("[frameMs, pastMs] = [600, 20_000]")
    goes_on("va lento", "budget")
    button(page, "Entendido").click()
    expect(page.get_by_text("Ahora sin medir: mirada y sonrisa")).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    for part in (page.get_by_text("Sin medir: equipo lento"), page.locator("#question, .floor")):
        for each in (*part.all(), button(page, "Terminé")):
            expect(each).to_be_in_viewport(ratio=1)
    page.evaluate("[frameMs, pastMs, aheadMs] = [60, 0, 60_000]")
    expect(page.get_by_text("Ahora sin medir")).to_be_hidden()
    expect(page.locator(".badges .unmeasured")).to_be_hidden()
    page.evaluate("rig.stream.getTracks()[0].dispatchEvent(new Event('ended'))")
    goes_on("se desconectó", "solution")
    button(page, "Entendido").click()
    expect(room.locator(".notice")).to_be_hidden()

    end_early(page)
    expect(page.locator(".marked").first).to_contain_text("problem")
    assert len(traffic.sockets) == 1
    traffic.check_it_has_no_image_and_goes_nowhere_else()


def test_with_consent_the_video_is_kept_until_the_camera_is_turned_off_for_good(filmed):
    page = filmed()
    page.evaluate(KEEP_RECORDER)
    start(page, video_consent=True, patience="manual")
    expect(page.get_by_text("se grabará tu video")).to_be_visible()
    button(page, "Entrar a la entrevista").click()
    expect(page.get_by_text("Grabando")).to_be_visible()
    speak(page, say("We had a problem.", "en"))
    expect(page.get_by_label("Lo que vas diciendo")).to_contain_text("problem")

    for control, is_heard in (("Escribir o corregir", False), ("Responder con voz", True)):
        button(page, control).click()
        assert page.evaluate("recorded.getAudioTracks()[0].enabled") is is_heard

    with page.expect_response("**/video/**"):
        button(page, "Apagar cámara").click()
    expect(page.get_by_text("Grabando")).to_be_hidden()
    assert page.evaluate("recorded.getTracks().every((track) => track.readyState === 'ended')")

    page.reload()
    button(page, "Entrar a la entrevista").click()
    expect(button(page, "Encender cámara")).to_be_visible()
    expect(page.get_by_label("Lo que vas diciendo")).to_contain_text("problem")
    end_early(page)

    report = camera_report(page)
    (part,), (clip,) = report["video"], report["answers"][0]["clips"]
    assert clip["url"] == part["url"] and 1 < clip["offset_s"] < part["length_s"]
    assert page.request.get(part["url"]).body().startswith(b"\x1a\x45\xdf\xa3")  # WebM


def test_with_no_line_the_clock_stands_still(visit):
    page = visit()
    left = page.evaluate("""async () => {
        const { sessionLeftS } = await import("/js/room/clocks.js");
        const scene = { clock: { remainingS: 100, isRunning: true } }, now = performance.now();
        return [null, now - 20_000, now - 40_000].map((lineLostAtMs) =>
            Math.round(sessionLeftS({ scene, fetchedAtMs: now - 30_000, lineLostAtMs })));
    }""")
    assert left == [70, 90, 100]
