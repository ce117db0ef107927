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
KEEP_PEERS = """{
    window.peers = [];
    window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(configuration) { super(configuration); peers.push(this); }
    };
}"""
AUDIO = """async () => {
    const stats = [...(await peers.at(-1).getStats()).values()];
    const of = (type) => stats.filter((each) => each.type === type);
    return [of("codec").map((each) => each.mimeType), of("inbound-rtp")[0].totalAudioEnergy > 0];
}"""


def visit_answering(visit, tmp_path, **options):
    """A candidate who gives the same answer every few seconds. Also gives the sockets opened."""
    speech = np.concatenate([silence(5), say(ANSWER, "en")] * 12)
    page, sockets = visit(*microphone(tmp_path, speech), **options), []
    page.on("websocket", lambda opened: sockets.append(opened))
    page.evaluate(KEEP_PEERS)
    return page, sockets


def start(page, mode):
    open_interview(page, mode=mode, language="en", question_count=1)


def expect_a_report_of_the_answer(page):
    expect(heading(page, "Tu informe")).to_be_visible(timeout=100_000)
    expect(page.locator(".marked").first).to_contain_text("problem")


def test_an_interview_runs_to_its_report_over_webrtc_though_the_line_drops(visit, tmp_path):
    page, sockets = visit_answering(visit, tmp_path)
    start(page, "audio")
    button(page, "Entrar a la entrevista").click()
    expect(page.get_by_text("Te están hablando")).to_be_visible()
    page.evaluate("peers[0].close()")

    expect(page.get_by_label("Lo que vas diciendo")).to_contain_text("problem")
    codecs, has_sounded = page.evaluate(AUDIO)
    assert set(codecs) == {"audio/opus"} and has_sounded
    expect_a_report_of_the_answer(page)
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
        expect_a_report_of_the_answer(page)
        firewall.setblocking(False)
        assert firewall.recv(2000) and len(sockets) == 1


@needs_axe
def test_phone_mode_rings_shows_no_text_and_hanging_up_opens_the_report(visit, tmp_path):
    page, _ = visit_answering(visit, tmp_path, viewport=PHONE, reduced_motion="reduce")
    start(page, "phone")
    expect(page.get_by_text("Llamada entrante")).to_be_visible()
    expect(heading(page, "¿Prefieres usar un teléfono?")).to_be_hidden()
    check_accessibility(page)

    button(page, "Contestar").click()
    expect(page.get_by_text("Te escuchamos")).to_be_visible()
    expect(page.locator(".question, .transcript")).to_have_count(0)
    check_accessibility(page)
    expect(page.get_by_text("Te escuchamos")).to_be_hidden()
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
