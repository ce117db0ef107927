"""The camera and its check, with the real models, on a drawn person."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import button
from tests.support.camera import camera_flags, drawn_clip, jpeg, picture
from vivavoz.runtime.camera_files import fetch_camera_files
from vivavoz.runtime.settings import Settings

SHOW_CHECK = """async (off) => {
    const { Camera } = await import("/js/camera/camera.js");
    const { cameraCheck } = await import("/js/camera/check.js");
    window.camera = new Camera();
    for (const measure of off) camera.setMeasure(measure, false);
    const title = Object.assign(document.createElement("h1"), { textContent: "Prueba" });
    document.querySelector("main").replaceChildren(title, cameraCheck(camera).element);
}"""

# A camera that shows what `show` is given, for scenes that wait for the page.
ON_CUE = """() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
    let scene;
    window.show = async (jpeg) => {
        scene = await createImageBitmap(new Blob([Uint8Array.fromBase64(jpeg)]));
    };
    setInterval(() => scene && canvas.getContext("2d").drawImage(scene, 0, 0), 150);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
}"""

ALL_BUT_GAZE = ["smile", "posture", "gestures", "face_touch", "fidgeting"]


@pytest.fixture(scope="module", autouse=True)
def model_files():
    fetch_camera_files(Settings())


def show_check(page, off=()):
    expect(steps.heading(page, "Ensaya")).to_be_visible()
    page.evaluate(SHOW_CHECK, list(off))
    button(page, "Encender cámara").click()


def show(page, scene):
    page.evaluate("(jpeg) => show(jpeg)", base64.b64encode(jpeg(picture(scene))).decode())


def await_sample(page, condition):
    return page.evaluate(f"""() => new Promise((resolve, reject) => {{
        setTimeout(() => reject(new Error(camera.state)), 60000);
        camera.start((sample) => ({condition}) && resolve(sample));
    }})""")


def on_cue(visit):
    page = visit()
    page.evaluate(ON_CUE)
    show(page, "facing")
    show_check(page, ALL_BUT_GAZE)
    return page


@steps.needs_axe
def test_the_check_advises_calibrates_and_asks_only_our_origin_for_files(visit, server, tmp_path):
    page = visit(*camera_flags(drawn_clip(tmp_path / "clip", [("aside", 1)])), viewport=steps.PHONE)
    requests = []
    page.context.on("request", lambda request: requests.append(request))
    show_check(page)
    expect(page.get_by_text("Muévete al centro")).to_be_visible()
    expect(page.get_by_text("Tu cara se ve con claridad")).to_be_visible()
    button(page, "Calibrar la mirada").click()
    expect(page.get_by_text("Listo. Si mueves")).to_be_visible()
    steps.check_accessibility(page)

    page.get_by_label("Sonrisa").uncheck()
    sample = await_sample(page, "sample.touching_face !== null && sample.looking !== null")
    assert (sample["looking"], sample["touching_face"]) == (1, 0)
    assert sample["smiling"] is sample["gesturing"] is sample["fidgeting"] is None

    assert any(each.url.endswith("hand_landmark_lite.tflite") for each in requests)
    assert all(each.url.startswith(server.url) and each.method == "GET" for each in requests)
    page.evaluate("window.track = camera.stream.getTracks()[0]; camera.close()")
    assert page.evaluate("track.readyState") == "ended"
    page.reload()
    show_check(page)
    assert "smile" not in page.evaluate("camera.measures")


def test_it_follows_the_gaze_and_says_what_keeps_it_from_measuring(visit):
    page = on_cue(visit)
    await_sample(page, "sample.looking === 1")  # it calibrated by itself
    show(page, "away")
    await_sample(page, "sample.looking === 0")
    assert len(page.workers) == 1  # no model is loaded for measures that are off

    for scene, words in [("two", "otra cara"), ("covered", "tapada"), ("empty", "No vemos")]:
        show(page, scene)
        expect(page.get_by_text(words)).to_contain_text("sigue por voz")
    show(page, "facing")
    await_sample(page, "sample.looking === 1")

    frames_while_paused = """async () => {
        camera.pause();
        const since = performance.now(), frames = [];
        camera.onSight = ({ at }) => at > since && frames.push(at);
        await new Promise((resolve) => setTimeout(resolve, 1100));
        camera.resume();
        return frames;
    }"""
    assert page.evaluate(frames_while_paused) == []
    await_sample(page, "sample.looking === 1")

    page.evaluate("camera.stream.getTracks()[0].dispatchEvent(new Event('ended'))")
    expect(page.get_by_text("se desconectó")).to_be_visible()
    button(page, "Volver a intentar").click()
    expect(button(page, "Calibrar de nuevo")).to_be_visible()


def test_a_slow_device_stops_measuring_and_keeps_the_picture(visit):
    page = on_cue(visit)
    page.evaluate("""() => {
        const take = createImageBitmap, late = () => new Promise((done) => setTimeout(done, 550));
        window.createImageBitmap = (source) => late().then(() => take(source));
    }""")
    expect(page.get_by_text("Este equipo va lento")).to_be_visible()
    expect(page.get_by_label("Tu imagen")).to_be_visible()


@pytest.mark.parametrize(
    ("error", "words"),
    [
        ("NotAllowedError", "está bloqueada"),
        ("NotFoundError", "ninguna cámara"),
        ("NotReadableError", "otra aplicación"),
    ],
)
def test_a_camera_that_does_not_open_says_why(visit, error, words):
    page = visit()
    refuse = f"async () => {{ throw new DOMException('', '{error}') }}"
    page.evaluate(f"() => {{ navigator.mediaDevices.getUserMedia = {refuse} }}")
    show_check(page)
    expect(page.get_by_text(words)).to_contain_text("sigue por voz")


@pytest.mark.parametrize("lost", ["*", "*.wasm"])
def test_with_no_models_the_picture_stays_and_it_can_try_again(visit, lost):
    page = visit()
    page.context.route(f"**/camera-models/{lost}", lambda route: route.fulfill(status=503))
    page.evaluate(ON_CUE)
    show(page, "facing")
    show_check(page, ALL_BUT_GAZE)
    expect(page.get_by_text("No pudimos cargar")).to_be_visible()
    expect(page.get_by_label("Tu imagen")).to_be_visible()

    page.context.unroute_all()
    button(page, "Volver a intentar").click()
    expect(page.get_by_text("Estás al centro")).to_be_visible()


def test_of_two_cameras_the_one_chosen_is_opened_and_remembered(visit):
    two = "--use-fake-device-for-media-stream=device-count=2"
    page = visit("--use-fake-ui-for-media-stream", two, permissions=["camera"])
    in_use = "camera.stream?.getTracks()[0].label"
    show_check(page, ALL_BUT_GAZE)
    picker = page.get_by_label("Cámara", exact=True)
    expect(picker).to_be_visible()
    page.evaluate("window.first = camera.stream.getTracks()[0]")
    picker.select_option("fake_device_1")
    page.wait_for_function(f"() => {in_use} === 'fake_device_1'")
    assert page.evaluate("first.readyState") == "ended"

    page.reload()
    show_check(page)
    expect(page.get_by_label("Tu imagen")).to_be_visible()
    assert page.evaluate(in_use) == "fake_device_1"


def test_only_the_worker_may_compile_code(visit):
    page = visit()
    paths = ("/", "/js/camera/camera.js", "/js/camera/landmarks.worker.js")
    policies = [page.request.get(path).headers["content-security-policy"] for path in paths]
    assert ["eval" in policy for policy in policies] == [False, False, True]
