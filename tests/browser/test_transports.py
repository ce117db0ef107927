"""Chromium over WebRTC, with it blocked, and as a telephone."""

import re
import socket

import numpy as np
from playwright.sync_api import expect

from tests.browser.steps import (
    PHONE,
    button,
    check_accessibility,
    heading,
    microphone,
    needs_axe,
    open_interview,
)
from tests.support.speech import say, silence

ANSWER = "Last year our team had a serious problem with late deliveries."
MUTE_BUTTON = """() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
        const stream = await open(wanted);
        window.microphone = Object.assign(stream.getAudioTracks()[0], { enabled: false });
        return stream;
    };
}"""
KEEP_PEERS = """() => {
    window.peers = [];
    window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(configuration) { super(configuration); peers.push(this); }
    };
}"""
# A busy test machine is no blocked network.
WAIT_FOR_WEBRTC = """() => {
    const later = setTimeout;
    window.setTimeout = (action, ms) => later(action, action.name === "fallBack" ? 30_000 : ms);
}"""
AUDIO = """async () => {
    const stats = [...(await peers.at(-1).getStats()).values()];
    const of = (type) => stats.filter((each) => each.type === type);
    return [of("codec").map((each) => each.mimeType), of("inbound-rtp")[0].totalAudioEnergy > 0];
}"""


def visit_answering(visit, tmp_path, **options):
    """A candidate who says one sentence over and over, muted. Also gives the sockets opened."""
    speech = np.concatenate([say(ANSWER, "en"), silence(0.4)] * 60)
    page, sockets = visit(*microphone(tmp_path, speech), **options), []
    page.on("websocket", lambda opened: sockets.append(opened))
    page.evaluate(MUTE_BUTTON)
    return page, sockets


def start(page, mode):
    open_interview(page, mode=mode, language="en", question_count=1)


def answer(page):
    expect(page.get_by_text("Tu turno", exact=True)).to_be_visible()
    page.evaluate("microphone.enabled = true")
    expect(page.get_by_label("Lo que vas diciendo")).to_contain_text("problem", ignore_case=True)
    page.evaluate("microphone.enabled = false")
    button(page, "Terminé").click()
    expect(heading(page, "Tu última respuesta")).to_be_visible()


def go_on_to_the_report(page):
    report = heading(page, "Tu informe")
    follow_up = page.get_by_text("Repregunta", exact=True)
    expect(report.or_(follow_up).first).to_be_visible()
    if not report.is_visible():
        button(page, "Saltar pregunta").click()
    expect(report).to_be_visible()
    expect(page.locator(".marked").first).to_contain_text("problem", ignore_case=True)


def test_an_interview_runs_to_its_report_over_webrtc_though_the_line_drops(visit, tmp_path):
    page, sockets = visit_answering(visit, tmp_path)
    page.evaluate(KEEP_PEERS)
    page.evaluate(WAIT_FOR_WEBRTC)
    start(page, "audio")
    button(page, "Entrar a la entrevista").click()
    expect(page.get_by_text("Te están hablando")).to_be_visible()
    page.evaluate("peers[0].close()")

    answer(page)
    codecs, has_sounded = page.evaluate(AUDIO)
    assert set(codecs) == {"audio/opus"} and has_sounded
    go_on_to_the_report(page)
    assert page.evaluate("peers.length") == 2 and not sockets


def test_with_webrtc_blocked_the_interview_runs_over_the_socket(visit, tmp_path):
    page, sockets = visit_answering(visit, tmp_path)
    with socket.socket(type=socket.SOCK_DGRAM) as firewall:  # takes packets and says nothing
        firewall.bind(("127.0.0.1", 0))

        def divert(route):
            port = firewall.getsockname()[1]
            route.fulfill(body=re.sub(r"\d+(?= typ host)", str(port), route.fetch().text()))

        page.route("**/webrtc", divert)
        start(page, "audio")
        button(page, "Entrar a la entrevista").click()
        answer(page)
        go_on_to_the_report(page)
    assert len(sockets) == 1


@needs_axe
def test_phone_mode_rings_shows_no_text_and_keeps_the_words_said_on_hanging_up(visit, tmp_path):
    page, _ = visit_answering(visit, tmp_path, viewport=PHONE, reduced_motion="reduce")
    start(page, "phone")
    expect(page.get_by_text("Llamada entrante")).to_be_visible()
    expect(heading(page, "¿Prefieres usar un teléfono?")).to_be_hidden()
    check_accessibility(page)

    button(page, "Contestar").click()
    expect(page.get_by_text("Te están hablando")).to_be_visible()
    check_accessibility(page)
    page.evaluate("microphone.enabled = true")
    expect(page.get_by_text("Te escuchamos")).to_be_visible()
    page.wait_for_timeout(3000)
    expect(page.locator(".question, .transcript")).to_have_count(0)
    button(page, "Colgar").click()
    expect(heading(page, "Tu informe")).to_be_visible()
    expect(page.locator(".marked").first).not_to_be_empty()


def test_the_page_shows_a_code_follows_the_telephone_call_and_opens_the_report(visit):
    page, line = visit(), {"number": "+1 202 555 0100", "state": "waiting"}
    code = {"number": line["number"], "code": "12345678"}
    page.route(
        "**/telephone",
        lambda route: route.fulfill(json=code if route.request.method == "POST" else line),
    )
    path = open_interview(page, mode="phone")
    button(page, "Ver el número y el código").click()
    expect(page.get_by_text("1234 5678")).to_be_visible()
    link = page.get_by_role("link", name=line["number"])
    expect(link).to_have_attribute("href", "tel:+12025550100,,12345678")

    line["state"] = "on_call"
    expect(page.get_by_text("Llamada en curso")).to_be_visible()
    page.request.post(f"{path}/complete")
    line["state"] = "over"
    page.wait_for_url("**/#/report/*")
