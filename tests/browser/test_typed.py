import json
import re

from playwright.sync_api import expect

from tests.browser.steps import (
    PHONE,
    STORY,
    button,
    end_early,
    fits_the_width,
    heading,
    open_interview,
    send,
    tab_to,
)

MARKUP = '<b id="injected">negrita</b> <img src="logo.svg" id="injected"> &amp; {role}'


def test_a_typed_interview_in_spanish_by_keyboard_alone_at_phone_width(visit):
    page = visit(viewport=PHONE)
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    keys = page.keyboard

    tab_to(page, page.get_by_label("Puesto"))
    keys.type("Contadora")
    keys.press("Tab")
    keys.type("Minería")
    tab_to(page, page.get_by_role("radio", name="Con voz").first)
    keys.press("ArrowLeft")
    tab_to(page, page.locator("summary", has_text="Formato"))
    keys.press("Enter")
    keys.press("Tab")
    keys.type("1")
    assert fits_the_width(page)
    tab_to(page, button(page, "Empezar"))
    keys.press("Enter")

    expect(heading(page, "Entrevista: Contadora")).to_be_focused()
    assert fits_the_width(page)
    tab_to(page, page.get_by_label("Tu respuesta", exact=True))
    keys.insert_text("No sé.")
    keys.press("Control+Enter")
    expect(page.locator("[aria-live]")).to_contain_text("Repregunta")
    expect(button(page, "Enviar respuesta")).to_be_enabled()
    keys.insert_text(STORY)
    keys.press("Control+Enter")

    expect(heading(page, "Tu informe: Contadora")).to_be_focused()
    expect(page.locator(".marked").last).to_have_text(STORY)
    expect(page.locator(".radar")).to_have_accessible_name(
        re.compile(r"Contenido: \d+;.*Técnica: no observado")
    )
    assert fits_the_width(page)
    assert sockets == []


def test_the_tip_waits_until_the_follow_up_that_it_would_answer_is_over(visit):
    page = visit()
    open_interview(page, question_types=["behavioral"])
    notes = page.locator(".feedback").first

    send(page, "Ayudé a mejorar bastante las ventas.")
    expect(page.get_by_text("Repregunta", exact=True)).to_be_visible()
    expect(notes).to_contain_text("Puntaje en camino")
    expect(notes).not_to_contain_text("Un consejo")
    send(page, STORY)
    expect(notes).to_contain_text("Un consejo")

    button(page, "Finalizar").click()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_servers_english_stays_folded_away_on_the_spanish_page(visit):
    page = visit()
    news = {"notices": ["Speech is sent away."], "sent_elsewhere": ["speech"]}
    refusal = {"error": {"code": "of_a_newer_server", "message": "It cannot be done."}}
    page.route("**/info", lambda route: route.fulfill(json=route.fetch().json() | news))
    page.route("**/interviews", lambda route: route.fulfill(status=422, json=refusal))
    page.reload()
    page.get_by_label("Puesto").fill("Cajera")
    page.get_by_label("Sector").fill("Retail")
    button(page, "Empezar").click()

    expect(page.get_by_role("alert")).to_contain_text("El servidor no pudo hacerlo")
    expect(page.get_by_text("Tu voz se envía a otro servidor")).to_be_visible()
    for english in ("It cannot be done.", "Speech is sent away."):
        expect(page.get_by_text(english)).to_be_hidden()
    page.get_by_role("alert").get_by_text("Detalle técnico").click()
    expect(page.get_by_text("It cannot be done.")).to_be_visible()


def test_markup_stays_text_on_every_screen(visit):
    page = visit()
    open_interview(page, role=MARKUP, company_target=MARKUP, job_posting=f"- Manejo de {MARKUP}")

    send(page, f"{MARKUP} {STORY}")
    expect(page.locator(".last-answer")).to_contain_text(MARKUP)
    assert page.locator("#injected").count() == 0
    end_early(page)
    expect(page.locator("h1")).to_contain_text(MARKUP)
    expect(page.locator(".marked").first).to_contain_text(MARKUP)
    assert page.locator("#injected").count() == 0
    page.get_by_role("link", name="Historial").click()
    expect(page.locator(".entry").first).to_contain_text(MARKUP)
    assert page.locator("#injected").count() == 0


def test_a_bad_cv_is_explained_and_the_interview_starts_without_it(visit):
    page = visit()
    page.get_by_label("Puesto").fill("Cajera")
    page.get_by_label("Sector").fill("Retail")
    page.get_by_label("Por escrito").check()

    cv = {"name": "cv.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7\ncut short"}
    page.get_by_label("Subir mi CV").set_input_files(cv)
    expect(page.get_by_role("alert")).to_contain_text("está dañado")
    button(page, "Empezar").click()
    expect(heading(page, "Entrevista: Cajera")).to_be_visible()


def test_a_half_typed_answer_survives_a_lost_server_a_reload_and_a_change_of_language(visit):
    page = visit()
    open_interview(page, role="Tesorera")

    page.route("**/respond", lambda route: route.abort())
    send(page, STORY)
    expect(page.locator("main .notice")).to_contain_text("No hay conexión con Vivavoz")
    page.get_by_role("link", name="Historial").click()
    page.reload()
    page.get_by_role("link", name="Tesorera").click()
    button(page, "English").click()
    expect(page.get_by_label("Your answer", exact=True)).to_have_value(STORY)


def test_the_code_editor_indents_without_trapping_the_keyboard(visit):
    page = visit()
    path = open_interview(
        page, role="Backend developer", question_types=["coding"], question_count=1
    )
    editor = page.get_by_label("Tu código")

    tab_to(page, editor)
    page.keyboard.type("def f():\n")
    page.keyboard.press("Tab")
    page.keyboard.type("x = 1\nreturn x")
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(page.get_by_label("Tu respuesta", exact=True)).to_be_focused()

    send(page, "Devuelvo el valor.")
    assert page.request.get(path).json()["turns"][0]["code"] == "def f():\n    x = 1\n    return x"


def test_a_report_is_rated_exported_and_one_question_tried_again(visit):
    page = visit()
    open_interview(page)
    page.get_by_label("Tu respuesta", exact=True).fill("Ayudé a mejorar bastante las ventas.")
    end_early(page)  # which hands in the answer under way

    page.get_by_text("Danos tu opinión").first.click()
    page.get_by_role("group", name="pertinente").first.get_by_label("4").check()
    expect(page.locator("[aria-live]")).to_contain_text("Opinión guardada")
    with page.expect_download() as download:
        button(page, "Exportar JSON").click()
    assert (
        json.loads(download.value.path().read_bytes())["questions"][0]["rating"]["relevance"] == 4
    )

    button(page, "Intentar esta pregunta otra vez").first.click()
    send(page, STORY)
    page.request.post(f"/api/v1/interviews/{page.url.rpartition('/')[2]}/complete")
    page.reload()
    before, now = page.locator(".attempts article").first, page.locator(".attempts article").last
    expect(before).to_contain_text("mejorar bastante")
    expect(now).to_contain_text("cierre contable")


def test_a_report_refreshes_itself_while_work_is_pending(visit):
    page = visit()
    open_interview(page)
    send(page, STORY)

    def still_pending(route):
        report = route.fetch().json()
        route.fulfill(json=report | {"pending": report["pending"] | {"transcript": True}})

    page.route("**/report", still_pending)
    end_early(page)
    expect(page.locator("main .notice")).to_contain_text("se actualizará solo")
    button(page, "Imprimir").focus()

    page.unroute("**/report")
    expect(page.locator("main .notice")).to_have_count(0)
    expect(button(page, "Imprimir")).to_be_focused()


def test_the_download_is_shown_and_no_number_until_the_grade_is_final(visit):
    page = visit()
    open_interview(page)
    send(page, STORY)

    def downloading(route):
        info = route.fetch().json()
        info["local_model"] |= {"state": "downloading", "progress": 0.4}
        route.fulfill(json=info)

    def ungraded(route):
        report = route.fetch().json()
        report["pending"]["grades"] = report["questions"][0]["score"]["pending"] = True
        route.fulfill(json=report)

    page.route("**/info", downloading)
    page.route("**/report", ungraded)
    end_early(page)
    expect(page.get_by_role("progressbar", name=re.compile("Descargando.*40"))).to_be_visible()
    expect(page.get_by_role("img", name="Puntaje en camino")).to_be_visible()
    expect(page.get_by_role("img", name=re.compile(r"\d"))).to_have_count(0)

    page.unroute("**/info")
    page.unroute("**/report")
    expect(page.locator(".radar")).to_be_visible()
    expect(page.get_by_text("está apagado")).to_be_visible()
