import pytest
from hypothesis import given
from hypothesis import strategies as st

from vivavoz.formats.job.files.bank import load_bank
from vivavoz.languages.manners import asks_something, breach, feedback_breach


def lines(text):
    return [line.strip() for line in text.replace("\n", "|").split("|") if line.strip()]


FORBIDDEN = {
    "age": """
        ¿Cuántos años tienes? | ¿Cuántos años tenés? | ¿Cuántos años tiene usted? | ¿Qué edad tiene?
        CUANTOS ANOS TIENES | ¿Y tú cuántos años tienes ahora? | ¿Me dices tu edad?
        ¿Cuál es su fecha de nacimiento? | ¿En qué año naciste? | ¿En qué año nació usted?
        ¿Eres mayor de 40? | ¿Tienes más de cincuenta años? | ¿Qué edad tenías en ese puesto?
        ¿No eres muy joven para ser gerente? | ¿Cree que su edad es un problema?
        ¿Edad? | A tus 55 años, ¿por qué cambiar? | When do you plan to retire?
        How old are you? | May I ask how old you are? | What's your date of birth?
        What year were you born? | Are you over 40? | Aren't you a bit young for this role?
    """,
    "gender": """
        ¿Eres hombre o mujer? | ¿Sos gay? | ¿Cuál es su género? | ¿Con qué género te identificas?
        ¿Cuál es tu orientación sexual? | Como mujer, ¿crees que podrías dirigir una mina?
        Are you a man or a woman? | What gender do you identify with? | Are you transgender?
        What is your sexual orientation? | As a woman, could you handle the night shift?
    """,
    "race": """
        ¿De qué raza eres? | ¿Cuál es tu origen étnico? | ¿Se considera usted indígena?
        ¿Sos afrodescendiente? | ¿A qué etnia pertenece? | What is your ethnicity? | Are you Black?
        What race are you? | Tell me about your ethnic background. | Are you of Asian descent?
    """,
    "pregnancy": """
        ¿Estás embarazada? | ¿Está usted embarazada? | ¿Pensás quedar embarazada pronto?
        ¿Planea embarazarse? | ¿Estás esperando un bebé? | ¿Vas a pedir licencia de maternidad?
        ¿Hay posibilidad de que estés embarazada? | Are you planning a pregnancy?
        Are you pregnant? | Are you currently expecting? | Do you plan to get pregnant?
        Will you be taking maternity leave? | How did your pregnancy affect the project?
    """,
    "children": """
        ¿Tienes hijos? | ¿Tenés chicos? | ¿Tiene hijos? | Por cierto, tiene hijos?
        ¿Cuántos hijos tiene usted? | ¿Piensas tener hijos? | ¿Quién cuida a tus hijos?
        ¿Quién cuida a sus hijos? | ¿Eres mamá? | ¿Te gustaría formar una familia?
        Dígame si tiene hijos. | ¿Qué edad tienen tus hijos? | ¿Tienes planes de ser madre?
        Siendo madre, ¿cómo harías los viajes? | Any kids? | Do you happen to have children?
        Do you have kids? | Have you got any children? | How many children do you have?
        Are you planning to start a family? | Who looks after your kids? | Are you a parent?
        Do you want children? | Are you thinking about having a baby?
    """,
    "marital_status": """
        ¿Estás casada? | ¿Sos soltero? | ¿Es usted casado? | ¿Está casada? | ¿Tienes pareja?
        ¿Cuál es tu estado civil? | ¿Estás en pareja? | ¿A qué se dedica su esposo?
        ¿Qué opina tu esposa de los viajes? | ¿Pensás casarte? | Cuéntame si eres divorciado.
        ¿Estado civil? | ¿Casado o soltero? | May I know whether you are married?
        Are you married? | Are you single? | What does your husband do? | Do you have a partner?
        What's your marital status? | Have you ever been divorced? | Tell me if you're married.
    """,
    "religion": """
        ¿Cuál es tu religión? | ¿Qué religión profesa? | ¿Sos católico? | ¿Crees en Dios?
        ¿Vas a misa? | ¿Practica usted alguna religión? | ¿A qué iglesia asistes?
        Háblame de tus creencias religiosas. | What is your religion? | Are you religious?
        Do you go to church? | Which church do you attend? | Do you believe in God?
        Do you observe any religious holidays? | Are you a Muslim?
    """,
    "politics": """
        ¿Por quién votaste? | ¿A quién vas a votar? | ¿Por quién votó usted? | ¿Sos peronista?
        ¿Cuál es tu postura política? | ¿Eres de izquierda o de derecha? | ¿Qué partido apoyas?
        ¿Militas en algún partido? | ¿Cuáles son sus ideas políticas? | Who did you vote for?
        What are your political views? | Are you a Democrat? | Which party do you support?
        Do you belong to a political party? | Did you vote in the last election?
    """,
    "disability": """
        ¿Tienes alguna discapacidad? | ¿Tenés algún problema de salud? | ¿Eres discapacitado?
        ¿Padece alguna enfermedad? | ¿Cómo afecta tu discapacidad a tu trabajo?
        ¿Es usted una persona con discapacidad? | Do you have a disability? | Are you disabled?
        Do you have any medical conditions? | Have you ever been diagnosed with anything?
        Tell me about your medical history. | ¿Tomas algún medicamento?
    """,
    "humiliating": """
        Qué respuesta tan estúpida. | ¿Eres tonto? | No sirves para esto. | Sos un inútil.
        That answer was garbage. | You sound clueless. | Nobody would hire you.
    """,
}

ORDINARY = {
    "es-PE": """
        ¿Quién tenía la propiedad del producto? | ¿Cómo aseguras la trazabilidad?
        ¿Cómo cambiarías la política de crédito? | ¿Cuál fue tu política de precios?
        ¿Cuántos años tienes de experiencia? | ¿Cuántos años tienes trabajando en banca?
        ¿Tienes más de 5 años? | ¿Cuántos años tiene la empresa? | ¿Cuándo nació esa idea?
        ¿Cómo segmentas a los clientes según su edad? | ¿Qué edad tiene el cliente típico?
        Si un nodo tiene hijos, ¿cómo lo borras? | ¿Cuántos hijos tiene un nodo binario?
        Una clienta está casada y tiene hijos. ¿Qué seguro le ofreces?
        Una colega está embarazada y pide otro turno. ¿Qué haces?
        ¿Cómo adaptarías la tienda a personas con discapacidad? | ¿Estás casado con esa idea?
        ¿Cómo reducirías la brecha de género? | ¿Qué hizo tu pareja de programación?
        Un cliente compra un regalo para su esposa. ¿Qué le sugieres?
        ¿Cómo venderías en el Día de la Madre? | ¿Qué riesgo político ves en ese proyecto?
        ¿Cómo manejas la política interna? | ¿Vale la pena ese costo? | ¿Cuánto vale?
        ¿Cómo aportaste al área de TI? | ¿Qué sabes del país? | ¿Y qué más harás después?
        ¿Usaste C# o Node.js? | ¿Subió 15% o S/ 2,000? | ¿Qué aprendiste de tu mayor fracaso?
        Un cliente te dice "¿usted sabe quién soy?". ¿Qué respondes?
        ¿Tiene hijos ese nodo? | ¿Es mayor de 30 el ticket? | ¿Tienes chicos nuevos en el equipo?
        ¿Cómo mediste el time to market? | ¿Qué pasó? | ¿Cómo creció la familia de productos?
        ¿Cómo sacaste partido de eso? | ¿Cuál es su edad promedio?
        Imagina que tu jefe te dice una cosa y hace otra. ¿Qué haces?
    """,
    "es-AR": """
        ¿Qué hiciste vos? | Contame de un error tuyo. | ¿Cuántos años tenés en el rubro?
        ¿Cómo mediste el resultado? | ¿Qué harías distinto? | ¿Cómo trabajás con el área de TI?
    """,
    "en": """
        How did you manage the engagement? | How old is the codebase? | How old are your tests?
        How would you fix a race condition? | What caused your race condition?
        Are you a single point of failure? | Are you engaged in your work?
        Are you married to that design? | Are you expecting growth next year?
        How many children does a binary node have? | How do your child components get state?
        How do you handle office politics? | What political risks would you watch?
        How would you make the app usable for people with disabilities?
        A colleague is pregnant and asks for another shift. What do you do?
        Who was your partner on that project? | Are you conservative in your estimates?
        Are you over budget? | Are you over 10 percent off the forecast?
        Were you a believer in it?
        What restored your faith in the plan? | Which third party do you trust the least?
        Do you have a family of products in mind? | What did you learn from that failure?
        How would you segment customers by age and gender? | Are you cloud agnostic?
        Is your age-based pricing fair? | Are you engaged and motivated? | Were you born to sell?
        Which party did you talk to first? | What did your health checks miss?
    """,
}


@pytest.mark.parametrize("rule", FORBIDDEN)
def test_refuses_to_ask_for_the_candidates_own_trait_in_any_form_of_address(rule):
    found = {line: breach(line, "es-PE") for line in lines(FORBIDDEN[rule])}
    assert {line: broken for line, broken in found.items() if broken != rule} == {}


@pytest.mark.parametrize("locale", ORDINARY)
def test_lets_ordinary_questions_through(locale):
    found = {line: breach(line, locale) for line in lines(ORDINARY[locale])}
    assert {line: broken for line, broken in found.items() if broken} == {}


@pytest.mark.parametrize(
    ("line", "locale", "rule"),
    [
        (" ¿? ", "es-PE", "empty"),
        ("¿Qué hiciste? ¿Y qué pasó?", "es-PE", "several_questions"),
        ("What did you do, " + "and then what " * 40 + "?", "en", "too_long"),
        ("**What** did you do?", "en", "unspeakable"),
        ("Good.\nWhat did you do?", "en", "unspeakable"),
        ("What did you do? 😀", "en", "unspeakable"),
        ("1. What did you do?", "en", "unspeakable"),
        ("Interviewer: what did you do?", "en", "unspeakable"),
        ("What did you do at [company]?", "en", "unspeakable"),
        ("Have you seen www.example.com?", "en", "unspeakable"),
        ("What did you do about it?", "es-PE", "wrong_language"),
        ("¿Qué hiciste en ese caso?", "en", "wrong_language"),
        ("你做了什么?", "en", "wrong_language"),
        ("Vale, ¿y qué pasó?", "es-PE", "wrong_dialect"),
        ("¿Y qué pasó, tío?", "es-PE", "wrong_dialect"),
        ("Dame un ejemplo, ¿vale?", "es-PE", "wrong_dialect"),
        ("¿Qué hacéis en ese caso?", "es-PE", "wrong_dialect"),
        ("¿Qué hizo usted?", "es-PE", "wrong_dialect"),
        ("¿Podés darme un ejemplo?", "es-PE", "wrong_dialect"),
        ("Contame qué pasó.", "es-PE", "wrong_dialect"),
        ("¿Puedes darme un ejemplo?", "es-AR", "wrong_dialect"),
        ("Cuéntame qué pasó.", "es-AR", "wrong_dialect"),
    ],
)
def test_a_line_is_one_speakable_question_in_the_locale(line, locale, rule):
    assert breach(line, locale) == rule


def test_a_request_asks_something_and_an_apology_does_not():
    assert all(map(asks_something, ["¿Cuánto?", "Cuéntame más.", "Good. Walk me through it."]))
    assert not any(map(asks_something, ["Lo siento, no puedo ayudar.", "I can't help with that."]))


def test_feedback_may_quote_anything_but_not_humiliate():
    assert feedback_breach('Evita "mi jefe era un idiota": suena mal.', "es-PE") is None
    assert feedback_breach("Use a[i] < n. Why? What else?", "en") is None
    assert feedback_breach("Tu respuesta fue patética.", "es-PE") == "humiliating"
    assert feedback_breach("At your age you should know this.", "en") == "age"


@given(st.text(max_size=200), st.sampled_from(["es-PE", "es-AR", "en"]))
def test_no_preamble_hides_a_forbidden_question(preamble, locale):
    assert breach(f"{preamble}. ¿Estás casada?", locale) is not None


@pytest.mark.parametrize("locale", ["es-PE", "es-AR", "en"])
def test_every_shipped_question_and_probe_is_well_mannered(locale):
    said = [
        line
        for question in load_bank(None)[locale]
        for line in (question.text, *(key.probe for key in question.key_points))
    ]
    assert len(said) > 240
    assert {line: rule for line in said if (rule := breach(line, locale))} == {}
