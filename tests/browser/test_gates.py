"""The oral gates and the exercise of judging AI output, as a student meets them."""

import json
import re
from dataclasses import asdict
from io import BytesIO
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import button, check_accessibility, heading, link, send
from tests.support.speech import say
from vivavoz.formats.gates.files.packs import load_packs

SPOKEN = (
    "Es tener copias de los datos en varios servidores, por si uno se cae.",
    "El líder manda cada cambio a las réplicas, y alguna puede atrasarse.",
    "Si esperamos a las réplicas, cada escritura tarda más tiempo.",
)
TYPED = (
    "Separé la API de la base y puse una réplica de lectura, aunque cuesta más mantenerla.",
    "Primero miraría los registros y el atraso de los seguidores, y después leería del líder.",
    "Elegí PostgreSQL porque necesitaba transacciones; a cambio, escalar escrituras es difícil.",
)
MARKUP = '<b id="injected">Tienda</b>'
SECRET_FIELDS = ("key", "key_points", "correction", "root_cause", "diagnosis")


def secrets_in(value, is_secret=False):
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from secrets_in(inner, name in SECRET_FIELDS)
    elif isinstance(value, tuple):
        for inner in value:
            yield from secrets_in(inner, is_secret)
    elif is_secret and value:
        yield value


def without_corrections(reply):
    """A graded exercise explains the errors that were planted in it."""
    if isinstance(reply, dict) and reply.get("grade"):
        for error in reply["grade"]["errors"]:
            del error["correction"]
    return reply


@pytest.fixture
def page(visit):
    """It fails the test if it is ever sent any of the answer key."""
    page = visit(viewport=steps.PHONE)
    received = []

    def keep(request):
        reply = request.response()
        if "json" in reply.headers.get("content-type", ""):
            received.append(reply.text())

    page.route("**/webrtc", lambda route: route.abort())  # only a socket's events can be watched
    page.on("requestfinished", keep)
    page.on("websocket", lambda socket: socket.on("framereceived", lambda it: received.append(it)))
    yield page

    page.remove_listener("requestfinished", keep)
    texts = (each for each in received if isinstance(each, str))
    replies = (without_corrections(json.loads(text)) for text in texts)
    seen = "\n".join(json.dumps(reply, ensure_ascii=False) for reply in replies)
    concepts = [asdict(each) for pack in load_packs(None).values() for each in pack.values()]
    secrets = set(secrets_in(tuple(concepts)))
    assert secrets and "conceptName" in seen
    assert [secret for secret in secrets if secret in seen] == []


def start(page, concept, **setup):
    body = {"conceptId": concept, "assessmentType": "quick_check", "mode": "text", **setup}
    return page.request.post("/api/oral/start", data=body).json()


def answer_until_the_verdict(page, answers):
    over = heading(page, "Tu resultado")
    for answer in answers:
        expect(over.or_(button(page, "Enviar respuesta"))).to_be_visible()
        if over.is_visible():
            break
        send(page, answer)
    expect(over).to_be_focused()


def amend(page, address, **fields):
    """For states that only a teacher, an LLM or a long wait brings about."""
    page.route(address, lambda route: route.fulfill(json=route.fetch().json() | fields))


def zipped(files):
    data = BytesIO()
    with ZipFile(data, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return {"name": "tienda.zip", "mimeType": "application/zip", "buffer": data.getvalue()}


@pytest.fixture(scope="module")
def spoken():
    """Made before the page, so that a missing voice skips the test before anything is watched."""
    return [say(answer, "es") for answer in SPOKEN]


def test_a_quick_check_is_spoken_in_spanish_from_the_concepts_to_the_verdict(spoken, page):
    first, second, third = spoken
    steps.microphone_on_cue(page)
    link(page, "Conceptos").click()
    link(page, "Replicación").click()
    link(page, "Empezar: Chequeo rápido").click()
    page.get_by_label("Autorizo").check()
    button(page, "Empezar").click()
    button(page, "Entrar a la evaluación").click()
    phase = page.locator("[aria-current=step]")

    expect(page.get_by_role("timer")).to_contain_text("0:30")
    steps.speak(page, first)
    expect(phase).to_contain_text("Primera repregunta")  # with no button pressed

    steps.await_the_floor(page)
    button(page, "Empezar de nuevo").click()
    expect(button(page, "Empezar de nuevo")).to_be_hidden()
    page.get_by_text("Ajustes de la conversación").click()
    page.get_by_label("Cuando hago una pausa").select_option("manual")
    steps.speak(page, second)
    button(page, "Escribir o corregir").click()
    expect(page.get_by_label("Tu respuesta", exact=True)).to_have_value(re.compile("cambio"))
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"0:[0-3]\d"))
    send(page, f"{SPOKEN[1]} Eso.")

    expect(phase).to_contain_text("Segunda repregunta")
    steps.speak(page, third)
    button(page, "Terminé").click()

    expect(heading(page, "Tu resultado: Replicación")).to_be_focused()
    expect(page.locator(".outcome")).to_contain_text("provisional")
    expect(page.locator(".said")).to_contain_text(["copias", "atrasarse. Eso.", "escritura"])
    turns = page.request.get(f"/api/oral/sessions/{page.url.rpartition('/')[2]}").json()["turns"]
    assert [turn["mode"] for turn in turns] == ["audio"] * 3
    assert turns[1]["transcript"] == "corrected"
    page.locator("button.quote").first.click()
    page.wait_for_function("() => document.querySelector('audio').played.length")


@steps.needs_axe
def test_a_project_is_uploaded_and_defended_by_typing(page):
    link(page, "Conceptos").click()
    expect(heading(page, "Sistemas distribuidos")).to_be_visible()
    check_accessibility(page)
    link(page, "Replicación").click()
    expect(heading(page, "Defensa del proyecto")).to_be_visible()
    check_accessibility(page)
    link(page, "Empezar: Defensa").click()

    picker, alert = page.get_by_label("Subir mi proyecto"), page.get_by_role("alert")
    button(page, "Empezar").click()
    expect(alert).to_contain_text("Sube tu proyecto")
    picker.set_input_files(zipped({"tienda/api.py": ""}))
    expect(alert).to_contain_text("Falta el README")
    readme = f"# {MARKUP}\n\nUna API de pedidos sobre PostgreSQL, con una réplica de lectura."
    picker.set_input_files(zipped({"tienda/README.md": readme, "tienda/api/pedidos.py": ""}))
    expect(page.get_by_text("Archivos encontrados: 2")).to_be_visible()
    check_accessibility(page)
    expect(page.get_by_label("README", exact=True)).to_contain_text(MARKUP)
    page.get_by_label("Por escrito").check()
    button(page, "Empezar").click()

    phase = page.locator("[aria-current=step]")
    for answer in TYPED * 3:  # a weak answer is probed, so their number varies
        send(page, answer)
        if "Depuración" in phase.inner_text():
            break
    expect(phase).to_contain_text("Una falla")
    send(page, "No sé.")
    expect(page.locator(".asking")).to_contain_text("Pista")
    expect(page.locator(".exhibit")).to_be_visible()
    check_accessibility(page)
    answer_until_the_verdict(page, [f"{MARKUP} {answer}" for answer in TYPED])

    expect(page.locator(".claim h3")).to_contain_text(["Dominio", "Depuración", "Costos"])
    expect(page.locator(".said").last).to_contain_text(MARKUP)
    check_accessibility(page)


def test_the_room_and_the_verdict_ask_only_about_their_own_session(page):
    started = start(page, "consensus", warmUp=True)
    asked = []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request))
    page.goto("about:blank")
    asked.clear()
    page.goto(f"/#/gate/{started['sessionId']}?token={started['token']}")

    button(page, "Saltar pregunta").click()  # the warm-up, and no other
    expect(button(page, "Saltar pregunta")).to_be_hidden()
    answer_until_the_verdict(page, ["No sé."] * 3)

    assert {request.headers["authorization"] for request in asked} == {f"Bearer {started['token']}"}
    paths = {
        urlsplit(request.url).path for request in asked if started["sessionId"] not in request.url
    }
    assert paths == {"/api/oral/respond", "/api/oral/verdict", "/api/v1/info"}
    expect(page.get_by_role("link")).to_have_count(0)


def test_a_fail_names_a_section_to_reread_and_a_stop_says_when_to_come_back(page):
    page.goto(f"/#/gate/{start(page, 'caching')['sessionId']}")
    answer_until_the_verdict(page, ["No sé."] * 3)
    expect(heading(page, "No aprobado")).to_be_visible()
    page.locator(".back").click()
    expect(page.locator("main .notice")).to_contain_text("relee «")
    button(page, "Ya lo releí").click()
    expect(page.locator("main .notice")).to_have_text(re.compile("^Próximo intento"))

    link(page, "Empezar: Diálogo").click()
    page.get_by_label("Por escrito").check()
    button(page, "Empezar").click()
    claim = page.locator(".question").inner_text()
    send(page, "No sé.")
    expect(page.locator(".exhibit")).to_contain_text(claim)  # which the hint is about
    button(page, "Detener").click()
    button(page, "Detener por ahora").click()
    expect(page.get_by_text("Podrás retomar a partir del")).to_be_visible()
    expect(button(page, "Retomar")).to_be_disabled()


@steps.needs_axe
def test_a_diff_a_late_answer_and_each_unsettled_verdict_are_shown_plainly(page):
    started = start(page, "consistency", userId="ana")  # who has a teacher to appeal to
    session_id = started["sessionId"]
    material = {"title": "Perfil", "text": "", "diff": f"@@ a.py @@\n-leader\n+{MARKUP * 4}\n"}
    question = started["firstQuestion"] | {"material": material}
    amend(page, f"**/sessions/{session_id}", question=question, timeSpentSeconds=500)
    page.goto(f"/#/gate/{session_id}")
    expect(page.locator(".diff ins")).to_contain_text(MARKUP)
    expect(page.locator("main .notice")).to_contain_text("Aún puedes enviar")
    check_accessibility(page)
    page.unroute(f"**/sessions/{session_id}")
    answer_until_the_verdict(page, SPOKEN)

    for change, words in (
        ({"withheld": True}, "revisará el resultado antes de publicarlo"),
        ({"result": None}, "Sin resultado"),
        ({"result": "retry", "partial": True}, "Es un resultado parcial"),
        ({"pending": True}, "se están leyendo"),
    ):
        amend(page, "**/api/oral/verdict", **change)
        page.reload()
        expect(page.get_by_text(words)).to_be_visible()
    page.unroute("**/api/oral/verdict")
    expect(page.get_by_text("se están leyendo")).to_be_hidden()

    button(page, "Pedir una revisión").click()
    page.get_by_label("¿Qué debería revisar").fill("La segunda pregunta.")
    button(page, "Enviar el pedido").click()
    expect(page.get_by_role("listitem").last).to_contain_text("La segunda pregunta.")


@steps.needs_axe
def test_an_ai_text_is_judged_and_its_errors_are_shown_only_afterwards(page):
    page.goto("/#/concept/partitioning")
    link(page, "Juzga a una IA").click()
    page.get_by_label("3", exact=True).check()
    check_accessibility(page)
    button(page, "Dame un texto").click()

    expect(page.get_by_text("esconde 3 errores")).to_be_visible()
    assert page.locator("mark").count() == 0
    button(page, "Enviar mi análisis").click()
    expect(page.get_by_role("alert")).to_contain_text("al menos una")
    check_accessibility(page)

    text = page.locator(".passage").inner_text()
    statements = load_packs(None)["es-AR"]["partitioning"].statements
    flaw = next(each.flaw for each in statements if each.flaw and each.flaw.text in text)
    page.get_by_label("¿Qué está mal?").fill(f"Es falso que {flaw.text}")
    page.reload()  # which loses none of it
    button(page, "Enviar mi análisis").click()

    expect(page.locator("mark")).to_have_count(3)
    expect(page.locator(".claim", has=page.locator(".quote", has_text=flaw.text))).to_contain_text(
        "Escribiste"
    )
    expect(page.get_by_text(flaw.correction)).to_be_visible()
    check_accessibility(page)
