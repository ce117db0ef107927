"""From landmarks to figures, and the pace, on made-up landmarks in the browser they ship to."""

import json
from itertools import pairwise

import numpy as np
import pytest

MEASURES = ["gaze", "smile", "posture", "gestures", "face_touch", "fidgeting"]
ASPECT = 4 / 3
STEP_MS = 333

# A face in centimetres: to the picture's right, down, and away from the camera.
HEAD = {
    **{33: (-4.5, 0, 0), 133: (-1.5, 0, 0), 362: (1.5, 0, 0), 263: (4.5, 0, 0)},
    **{127: (-7, 0, 5), 234: (-7, 2, 5), 356: (7, 0, 5), 454: (7, 2, 5)},
    **{10: (0, -6, 0), 109: (-2, -6, 0), 338: (2, -6, 0), 152: (0, 11, 0)},
    **{2: (0, 4, 0), 98: (-1, 4, 0), 327: (1, 4, 0), 13: (0, 6, 0)},
}

OBSERVE = """async ([sights, measures]) => {
    const { Observer } = await import("/js/camera/observer.js");
    const observer = new Observer();
    observer.calibrate();
    return JSON.parse(sights).map((sight) => {
        const reading = observer.read(sight, measures);
        return { ...reading, view: observer.view, calibrated: !!observer.baseline };
    });
}"""

EXAMINE = """async ([mesh, pictures]) => {
    const { examine } = await import("/js/camera/picture.js");
    const { nearFaces } = await import("/js/camera/face.js");
    const [now, before] = JSON.parse(pictures).map((values) => ({ width: 80, height: 60, values }));
    return examine(nearFaces(JSON.parse(mesh))[0], now, before);
}"""

PACE = """async ([costs, stallAt]) => {
    const { Pacer } = await import("/js/camera/pacer.js");
    const pacer = new Pacer(), frames = { face: 0, body: 0, hands: 0 };
    let now = 0, busy = 0;
    while (now < 120000 && !pacer.dropped.includes("face")) {
        const models = Object.keys(frames).filter((each) => !pacer.dropped.includes(each));
        const { model, at } = pacer.next(models);
        now = Math.max(now, at);
        const cost = frames[model]++ === stallAt ? 3000 : costs;
        pacer.note(models, { model, at: now, found: [[]] }, cost);
        now += cost;
        busy += cost;
    }
    return { dropped: pacer.dropped, busy: busy / now, faces: (1000 * frames.face) / now };
}"""

# Frames take 700 ms until `slowS`, and 20 ms from then on. It gives each change, with its second.
RECOVER = """async ([slowS, endS]) => {
    const { Pacer } = await import("/js/camera/pacer.js");
    const pacer = new Pacer(), changes = [[0, 0]];
    for (let now = 0; now < 1000 * endS; now += 100) {
        pacer.retry(now);
        const models = ["face", "body", "hands"].filter((each) => !pacer.dropped.includes(each));
        const next = models.length ? pacer.next(models) : { at: Infinity };
        const cost = now < 1000 * slowS ? 700 : 20;
        if (next.at <= now) pacer.note(models, { ...next, at: now, found: [] }, cost);
        const count = pacer.dropped.length;
        if (count !== changes.at(-1)[1]) changes.push([Math.round(now / 1000), count]);
    }
    return changes;
}"""


def points(rows):
    return [{"x": x, "y": y, "z": z, "visibility": 1} for x, y, z in np.asarray(rows).tolist()]


def face(yaw=0, pitch=0, roll=0, eyes=0, lids=0.9, mouth=(2.4, 0), x=ASPECT / 2, y=0.4, cm=0.022):
    """`eyes` is degrees to the right, and `mouth` its half width and its corners' rise."""
    mesh, iris = np.zeros((478, 3)), 3 * eyes / 185
    for index, place in HEAD.items():
        mesh[index] = place
    for side, upper, lower, pupil, corner in ((-1, 159, 145, 468, 61), (1, 386, 374, 473, 291)):
        mesh[upper], mesh[lower] = (3 * side, -lids / 2, 0), (3 * side, lids / 2, 0)
        mesh[pupil], mesh[corner] = (3 * side + iris, 0, 0), (side * mouth[0], 6 - mouth[1], 0)
    for axes, angle in (([0, 2], yaw), ([1, 2], -pitch), ([0, 1], roll)):
        cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
        mesh[:, axes] = mesh[:, axes] @ [[cos, sin], [-sin, cos]]
    return points(mesh * cm + (x, y, 0))


def body(x=ASPECT / 2, drop=0.0, y=0.8):
    rows = np.zeros((33, 3))
    rows[12], rows[11] = (x - 0.35, y + drop, 0), (x + 0.35, y, 0)
    return points(rows)


def hand(x, y, palm=0.18):
    return points([(x, y + palm, 0), *[(x, y, 0)] * 20])


@pytest.fixture(scope="module")
def page(plain_browser, server):
    with plain_browser.new_page() as page:
        page.goto(f"{server.url}/healthz")
        yield page


def observe(page, frames, measures=MEASURES, calibration=None):
    """Each frame is the faces, then what another model found, if any. Gives each one's reading."""
    frames = [*(calibration or [([face()],)] * 11), *frames]
    sights, last = [], []
    for index, (faces, *other) in enumerate(frames):
        for model, found in [("face", faces), *other]:
            sights.append({"model": model, "found": found, "at": index * STEP_MS, "aspect": ASPECT})
        last.append(len(sights) - 1)
    readings = page.evaluate(OBSERVE, [json.dumps(sights), measures])
    return [readings[index] for index in last[0 if calibration else 11 :]]


def of_faces(page, name, *faces, **options):
    frames = [([each] if each else [],) for each in faces]
    return [reading.get(name) for reading in observe(page, frames, **options)]


def beside_a_face(page, model, found):
    return observe(page, [([face()], (model, each)) for each in found])[-1]


def test_gaze_takes_the_head_and_the_eyes_together(page):
    facing = [face(), face(yaw=6), face(yaw=20, eyes=-20), face(roll=25), face(x=0.3, cm=0.03)]
    away = [
        face(yaw=20),
        face(yaw=-20),
        face(eyes=20),
        face(yaw=25, eyes=-15),
        face(pitch=22),
        face(pitch=-22),
    ]
    assert of_faces(page, "looking", *facing, *away) == [True] * 5 + [False] * 6


def test_a_blink_is_not_looking_away_but_lowered_eyes_are(page):
    shut = face(lids=0.2)
    seen = of_faces(page, "looking", shut, face(), shut, shut, shut)
    assert seen == [None, True, None, None, False]


def test_a_lost_face_is_away_only_just_after_it_turned(page):
    assert of_faces(page, "looking", face(), None) == [True, None]
    turned = of_faces(page, "looking", face(yaw=45), *[None] * 14)
    assert turned[:3] == [False] * 3 and turned[-1] is None


def test_calibration_needs_three_steady_seconds_and_sets_what_facing_is(page):
    def after(*faces):
        return observe(page, [], calibration=[(each,) for each in faces])[-1]

    low_camera = [face(pitch=22)]
    assert not after(*[low_camera] * 9)["calibrated"]
    assert after(*[low_camera] * 11)["looking"] is True
    assert after(*[low_camera] * 11, [face()])["looking"] is False
    assert not after(*[low_camera] * 6, [], *[low_camera] * 6)["calibrated"]
    assert not after(*[[face(yaw=40)]] * 15)["calibrated"]
    assert not after(*[[face(yaw=15, eyes=20)]] * 15)["calibrated"]
    assert not after(*[[face(yaw=-15)], [face(yaw=15)]] * 8)["calibrated"]


def test_a_smile_draws_the_mouth_out_and_not_down(page):
    smile = face(mouth=(3.3, 0.3))
    others = [face(), face(mouth=(3.3, -0.5)), face(mouth=(1.8, 0.3)), face(yaw=40)]
    assert of_faces(page, "smiling", smile, *others) == [True, False, False, False, None]
    assert of_faces(page, "smiling", smile, calibration=[([smile],)] * 11)[-1] is True


def test_leaning_is_the_change_of_size_however_the_head_is_turned(page):
    leans = of_faces(page, "lean", face(cm=0.0275), face(cm=0.0176), face(yaw=30))
    assert leans == pytest.approx([0.25, -0.2, 0], abs=0.001)


def test_shoulders_tilt_and_sway_only_when_they_are_seen(page):
    def posture(*bodies):
        return beside_a_face(page, "body", [[each] for each in bodies])

    assert posture(body(drop=0.1))["shoulder_tilt"] == pytest.approx(8.1, abs=0.1)
    assert posture(body())["sway"] is None
    assert posture(*[body(x) for x in (0.6, 0.74, 0.6, 0.74)])["sway"] == pytest.approx(0.2)
    assert posture(*[body(x) for x in (0.6, 0.65, 0.74, 0.74)])["sway"] == 0
    assert "shoulder_tilt" not in posture(body(y=1.1)) | posture(body(x=0.2))


def test_hands_gesture_fidget_rest_or_touch_the_face(page):
    def hands(*frames):
        reading = beside_a_face(page, "hands", frames)
        return [reading[name] for name in ("gesturing", "fidgeting", "touching_face")]

    left, right = hand(0.2, 0.8), hand(1.1, 0.8)
    assert hands(*[[]] * 6) == [None, None, False]
    assert hands(*[[left, right], [right, left]] * 3) == [False, False, False]
    assert hands(*[[hand(0.1 + 0.12 * step, 0.8)] for step in range(6)]) == [True, False, False]
    assert hands(*[[left], [hand(0.23, 0.8)]] * 3) == [False, True, False]
    assert hands([left], [], [hand(0.2, 0.5)])[0] is True  # missed once, in a blur
    assert hands([hand(0.7, 0.55)]) == [None, None, True]
    assert hands([hand(0.7, 0.55, palm=0.45)])[2] is False  # held up near the camera


def test_nothing_is_measured_with_a_second_face_unless_it_is_far_behind(page):
    two = observe(page, [([face(x=0.4), face(x=1)], ("body", [body()]))] * 6)
    assert (two[0]["view"], two[-1]) == ("ready", {"view": "second_face", "calibrated": True})
    assert observe(page, [([face(x=1.1, yaw=40, cm=0.006), face()],)])[0]["looking"] is True


def test_a_measure_that_is_off_gives_nothing_and_leaves_the_others_alone(page):
    figures = {"gaze": {"looking"}, "smile": {"smiling"}, "gestures": {"gesturing"}}
    figures |= {"face_touch": {"touching_face"}, "fidgeting": {"fidgeting"}}
    figures |= {"posture": {"lean", "shoulder_tilt", "sway"}}
    others = [(), (("body", [body()]),), (("hands", [hand(0.2, 0.8)]),)]
    frames = [([face()], *each) for each in others for _ in range(6)]
    for measure, names in figures.items():
        readings = observe(page, frames, [measure])
        given = {name for each in readings for name, value in each.items() if value is not None}
        assert given - {"view", "calibrated"} == names


def test_a_sample_averages_what_was_seen_and_never_turns_unseen_into_zero(page):
    sample = "async (given) => (await import('/js/camera/sample.js')).sampleOf(5, ...given)"
    readings = [{"looking": True, "lean": 0.2}, {"looking": None}, *[{"looking": False}] * 2]
    figures = page.evaluate(sample, [readings, ["gaze", "smile"]])
    reasons = figures.pop("unmeasured")
    assert reasons["lean"] == "off" and "looking" not in reasons
    assert {name: value for name, value in figures.items() if value is not None} == {
        "at": 5,
        "looking": 0.33,
    }
    assert page.evaluate(sample, [[{"looking": None}], MEASURES]) is None


def test_the_check_names_each_fault_and_does_not_take_dark_skin_for_poor_light(page):
    def faults(mesh=None, wall=150, skin=140, before=None):
        picture = np.broadcast_to(wall, (60, 80)).copy()
        picture[14:40, 29:52] = skin
        pictures = [picture, picture if before is None else before]
        given = [[mesh or face()], [each.ravel().tolist() for each in pictures]]
        found = page.evaluate(EXAMINE, list(map(json.dumps, given)))
        return {topic: finding for topic, finding in found.items() if finding != "good"}

    assert faults() == faults(wall=210, skin=60) == {}
    for mesh, finding in [(face(cm=0.01), "far"), (face(y=0.65), "low"), (face(y=0.15), "high")]:
        assert faults(mesh, skin=150) == {"framing": finding}
    assert faults(face(x=0.3), skin=150) == {"framing": "aside"}
    assert faults(face(cm=0.045)) == {"framing": "near", "backlight": None, "background": None}
    assert faults(face(pitch=28)) == {"eye_level": "below"}
    assert faults(face(pitch=-18)) == {"eye_level": "above"}
    assert faults(wall=40, skin=35) == {"light": "dark"}
    assert faults(skin=255) == {"light": "harsh"}
    assert faults(wall=255, skin=70) == {"backlight": "bright"}
    clutter = np.random.default_rng(1).integers(60, 200, (60, 80))
    assert faults(wall=clutter) == {"background": "busy"}
    assert faults(before=clutter) == {"background": "moving"}
    assert faults(before=np.full((60, 80), 100)) == {}  # only the exposure changed


def test_a_slower_device_looks_less_often_then_gives_up_hands_body_and_face(page):
    def pace(cost_ms, stall_at=None):
        return page.evaluate(PACE, [cost_ms, stall_at])

    assert pace(20)["faces"] == pytest.approx(3, abs=0.1)
    assert pace(20, stall_at=30)["dropped"] == []
    assert pace(100)["busy"] == pytest.approx(0.3, abs=0.02)
    given_up = [pace(cost_ms)["dropped"] for cost_ms in (100, 160, 300, 700)]
    assert given_up == [[], ["hands"], ["hands", "body"], ["hands", "body", "face"]]
    assert all(pace(cost_ms)["busy"] <= 0.51 for cost_ms in range(10, 500, 35))


def test_what_was_dropped_comes_back_after_a_wait_that_grows_while_it_stays_slow(page):
    after_a_spike = page.evaluate(RECOVER, [40, 100])
    assert [dropped for _, dropped in after_a_spike] == [0, 1, 2, 3, 2, 1, 0]

    changes = pairwise(page.evaluate(RECOVER, [900, 900]))
    waits = [back - at for (at, dropped), (back, _) in changes if dropped == 3]
    assert waits == pytest.approx([15, 30, 60, 120, 240, 240], abs=1)
