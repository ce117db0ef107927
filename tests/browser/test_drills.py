from playwright.sync_api import expect

from tests.browser.steps import PHONE, button, check_accessibility, heading, needs_axe, send
from tests.support.drills import ANSWERS, DRILLS, RAMBLING, YAML, a_set


def upload(page, text):
    file = {"name": "backend.yaml", "mimeType": "text/yaml", "buffer": text.encode()}
    page.get_by_label("Subir una lista").set_input_files(file)


def start_typed(page):
    page.get_by_role("radio", name="Por escrito").check()
    button(page, "Empezar el simulacro").click()
    expect(page.get_by_role("timer")).to_be_visible()


def test_a_set_is_mended_uploaded_run_twice_and_compared(visit):
    page = visit()
    page.get_by_role("link", name="Simulacros").click()
    mine = YAML.replace("id: backend", "id: <b>mine</b>/1")
    upload(page, mine.replace("What do", "Tell me what").replace("alto", "extremo"))
    expect(page.get_by_text("«Tell me» invita a contar una historia")).to_be_visible()
    expect(page.get_by_text("Línea 31 questions[2].difficulty")).to_be_visible()
    upload(page, mine)
    expect(page.get_by_role("radio", name="<b>mine</b>/1")).to_be_checked()

    start_typed(page)
    for answer in (f"{ANSWERS[0]} {RAMBLING}", *ANSWERS[1:]):
        send(page, answer)
    expect(page.locator("s")).to_have_text(RAMBLING)
    expect(page.get_by_text("2/3")).to_be_visible()
    button(page, "Calificar mis respuestas").click()
    expect(page.get_by_text("Calificó: lector rápido")).to_be_visible()

    page.get_by_role("link", name="Otro simulacro").click()
    start_typed(page)
    send(page, "Space on disk.")
    button(page, "Finalizar").click()
    button(page, "Terminar y ver el resultado").click()
    page.get_by_role("link", name="Comparar intentos").click()
    latest, first = (
        page.get_by_role("row", name="adding an index").get_by_role("cell").nth(n) for n in (0, 1)
    )
    expect(latest).to_contain_text("Space on disk.")
    expect(first).to_contain_text("Fuera de la regla")


def test_a_draft_set_is_replaced_and_deleted_and_a_time_too_long_is_explained(visit):
    page = visit()
    page.goto("/#/drills")
    draft = YAML.replace("id: backend", "id: borrador")
    upload(page, draft.replace("max_time_sec: 20", "max_time_sec: 900"))
    expect(page.get_by_text("de 1 a 600")).to_be_visible()
    upload(page, draft)
    expect(page.get_by_role("radio", name="borrador")).to_be_checked()
    upload(page, draft.replace("adding an index", "dropping an index"))
    button(page, "Reemplazar la lista guardada").click()
    expect(page.get_by_text("se guardó.")).to_be_visible()
    button(page, "Borrar esta lista").click()
    button(page, "Borrar para siempre").click()
    expect(page.get_by_role("radio", name="borrador")).to_have_count(0)


def test_the_example_set_is_sound_in_both_languages(visit):
    page = visit()
    page.goto("/#/drills")
    for name, switch in (("mi-lista", "English"), ("my-set", "Español")):
        with page.expect_download() as example:
            page.locator("a[download]").click()
        page.locator("[type=file]").set_input_files(example.value.path())
        expect(page.get_by_role("radio", name=name)).to_be_checked()
        expect(page.locator(".drill-findings")).to_have_count(0)
        button(page, switch).click()


def test_what_is_being_typed_is_handed_in_when_the_time_runs_out(visit):
    page = visit()
    page.clock.install()
    questionset = a_set(questionset_id="timed")
    created = page.request.post(DRILLS, data={"questionset": questionset}).json()
    page.goto(f"/#/drill/{created['session_id']}?token={created['token']}")
    page.get_by_label("Tu respuesta", exact=True).fill("Every write gets")
    page.clock.fast_forward(20_000)
    expect(heading(page, "If errors spike")).to_be_visible()
    button(page, "Finalizar").click()
    button(page, "Terminar y ver el resultado").click()
    expect(page.get_by_text("Every write gets", exact=True)).to_be_visible()
    expect(page.get_by_role("link", name="Comparar intentos")).to_have_count(0)


@needs_axe
def test_the_pages_are_accessible_on_a_phone(visit):
    page = visit(viewport=PHONE, reduced_motion="reduce")
    page.goto("/#/drills")
    expect(heading(page, "Preguntas cerradas")).to_be_visible()
    check_accessibility(page)
    start_typed(page)
    send(page, "Ordeno los cierres contables. Además me gusta mucho trabajar en equipo.")
    button(page, "Finalizar").click()
    button(page, "Terminar y ver el resultado").click()
    expect(heading(page, "Tu simulacro")).to_be_visible()
    check_accessibility(page)
    page.get_by_role("link", name="Comparar intentos").click()
    expect(heading(page, "Tus intentos")).to_be_visible()
    check_accessibility(page)
