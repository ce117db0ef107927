"""What was typed or said survives a second tab, a double click, a reload and a dead network."""

import re

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.steps import STORY, button, end_early, heading, link, open_interview, send
from tests.support.speech import say

DRAFT = "En la panadería cambié el horario del horno"


def box(page):
    return page.get_by_label("Tu respuesta", exact=True)


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    expect(box(other)).to_be_visible()
    return other


def answers(page, path):
    return [turn["answer"] for turn in page.request.get(path).json()["turns"]]


def test_answering_again_brings_back_the_first_answer_and_keeps_the_next_ones_draft(visit):
    page = visit()
    path = open_interview(page)
    send(page, STORY)
    expect(page.locator(".last-answer")).to_contain_text("cierre contable")
    box(page).fill(DRAFT)
    button(page, "Responder otra vez").click()
    expect(box(page)).to_have_value(STORY)
    expect(page.get_by_text(DRAFT)).to_be_visible()
    end_early(page)
    assert answers(page, path)[:2] == [STORY, DRAFT]


def test_text_sent_to_a_question_that_another_tab_closed_stays_in_the_box(visit):
    page = visit()
    path = open_interview(page, question_count=3)
    other = second_tab(page)
    send(page, STORY)
    send(other, DRAFT)
    expect(other.locator("main .notice")).to_contain_text("Tu texto no se entregó")
    expect(box(other)).to_have_value(DRAFT)
    assert answers(page, path) == [STORY, None]

    end_early(page)
    send(other, DRAFT)
    other.reload()
    expect(other.locator("main .notice")).to_contain_text("el texto del cuadro no se entregó")
    expect(box(other)).to_have_value(DRAFT)
    button(other, "informe").click()
    expect(heading(other, "Tu informe")).to_be_visible()


def test_a_skip_asks_before_it_discards_text_and_keeps_it_if_it_fails(visit):
    page = visit()
    path = open_interview(page, question_count=3)
    box(page).fill(DRAFT)
    page.route("**/skip", lambda route: route.abort())
    button(page, "Saltar pregunta").click()
    button(page, "Descartar y saltar").click()
    expect(page.get_by_role("dialog")).to_contain_text("No hay conexión con Vivavoz")
    page.reload()
    expect(box(page)).to_have_value(DRAFT)
    assert answers(page, path) == [None]


def test_a_double_click_skips_one_question_and_a_failed_fetch_is_tried_again(visit):
    page = visit()
    path = open_interview(page, question_count=4)
    button(page, "Saltar pregunta").dblclick(delay=100)
    expect(page.get_by_text("Pregunta 2 de 4").first).to_be_visible()
    expect(button(page, "Saltar pregunta")).to_be_enabled()
    assert len(answers(page, path)) == 2

    page.route(f"**{path}", lambda route: route.abort(), times=1)
    button(page, "Saltar pregunta").click()
    expect(page.get_by_text("Pregunta 3 de 4").first).to_be_visible()
    expect(page.locator("main .notice:visible")).to_have_count(0)


def test_a_reload_after_the_time_is_up_keeps_the_text(visit):
    page = visit()
    path = open_interview(page)
    box(page).fill(DRAFT)
    over = {"turn": None, "question": None, "state": "evaluating", "end_reason": "time"}
    over["time_remaining_seconds"] = 0
    page.route(f"**{path}", lambda route: route.fulfill(json=route.fetch().json() | over))
    page.reload()
    expect(box(page)).to_have_value(DRAFT)
    page.unroute(f"**{path}")
    button(page, "Enviar respuesta").click()
    expect(page.locator(".last-answer")).to_contain_text(DRAFT)


def test_spoken_words_are_in_the_box_for_one_who_would_rather_type_after_a_reload(visit):
    spoken, page = say("Last year our team had a problem with late deliveries.", "en"), visit()
    steps.microphone_on_cue(page)
    open_interview(page, mode="audio", language="en", patience="manual")
    button(page, "Entrar a la entrevista").click()
    steps.speak(page, spoken)
    expect(page.get_by_label("Lo que vas diciendo")).to_contain_text("problem")
    page.reload()
    button(page, "Prefiero escribir").click()
    expect(box(page)).to_have_value(re.compile("problem"))


def test_each_judging_exercise_keeps_its_own_critique(visit):
    page = visit()
    made = [page.request.post("/api/oral/judging", data={"conceptId": "caching"}) for _ in "12"]
    first, second = (f"/#/exercise/{each.json()['exerciseId']}" for each in made)
    wrong = page.get_by_label("¿Qué está mal?")
    page.goto(first)
    wrong.fill("La primera frase.")
    page.goto(second)
    expect(wrong).to_have_value("")
    wrong.fill("La última.")
    page.goto(first)
    expect(wrong).to_have_value("La primera frase.")


def test_a_posting_survives_back_and_a_company_is_never_used_unseen(visit):
    page = visit()
    page.get_by_label("Puesto").fill("Panadera")
    page.get_by_label("Sector").fill("Alimentos")
    page.get_by_label("Por escrito").check()
    page.get_by_text("A tu medida").click()
    page.get_by_label("Empresa", exact=True).fill("La Espiga")
    page.get_by_label("Aviso de empleo", exact=True).fill("Manejo de masa madre")
    button(page, "Empezar").click()
    expect(heading(page, "Entrevista: Panadera")).to_be_visible()
    page.go_back()
    expect(page.get_by_label("Empresa", exact=True)).to_be_visible()
    expect(page.get_by_label("Aviso de empleo", exact=True)).to_have_value("Manejo de masa madre")
    expect(page.get_by_text("Con el aviso «Manejo de masa madre»")).to_be_visible()

    later = page.context.new_page()
    later.goto("/")
    expect(later.get_by_label("Puesto")).to_have_value("Panadera")
    expect(later.get_by_label("Empresa", exact=True)).to_have_value("")

    button(page, "Quitar aviso y empresa").click()
    expect(page.get_by_text("Sigue aquí el aviso")).to_be_hidden()
    page.reload()
    expect(page.get_by_text("Empresa y aviso de empleo")).to_be_visible()
    page.get_by_role("link", name="Retomarla").click()
    expect(heading(page, "Entrevista: Panadera")).to_be_visible()


def test_a_report_names_a_skipped_follow_up_links_to_its_retry_and_can_be_erased(visit):
    page = visit()
    path = open_interview(page, question_count=1, question_types=["behavioral"])
    send(page, "Ayudé a mejorar bastante las ventas.")
    expect(page.get_by_text("Repregunta", exact=True)).to_be_visible()
    button(page, "Saltar pregunta").click()
    expect(page.get_by_text("Saltaste esta repregunta")).to_be_visible()
    report = page.url

    button(page, "Intentar esta pregunta otra vez").click()
    send(page, STORY)
    page.request.post(f"/api/v1/interviews/{page.url.rpartition('/')[2]}/complete")
    page.goto(report)
    expect(link(page, "Tu nuevo intento")).to_be_visible()

    button(page, "Borrar esta sesión").click()
    button(page, "Borrar para siempre").click()
    page.wait_for_url("**/#/history")
    assert page.request.get(path).status == 404


def test_an_english_browser_gets_the_english_page_first(visit):
    expect(button(visit(locale="en-GB"), "Español")).to_be_visible()
