import pytest
from hypothesis import given
from hypothesis import strategies as st

from vivavoz.languages.redaction import redact

PERSONAL = [
    # Identity
    "DNI: 45871236",
    "D.N.I. N° 45871236",
    "DNI 32.456.789",
    "dni\t:\t07654321",
    "**DNI:** 45871236",
    "Documento de identidad: 45871236",
    "DNI | 45871236",
    "DNI\n45871236",
    "45871236",
    "C.E. 001234567",
    "Carné de extranjería N.º 001234567",
    "CUIL: 27-32456789-4",
    "CUIT/CUIL 20324567894",
    "27-32456789-4",
    "RUC 10458712361",
    "Pasaporte: AAB123456",
    "Passport No. X1234567",
    "SSN 000-12-3456",
    "Brevete: Q45871236",
    # Birth and age
    "Fecha de nacimiento: 14/03/1992",
    "FECHA DE NACIMIENTO : 14 de setiembre del 1992",
    "Fecha de Nac.: 14-03-92",
    "F. Nac. 14.03.1992",
    "Lugar y fecha de nacimiento: Arequipa, 3 de mayo de 1990",
    "Nacida el 14 de marzo de 1992 (34 años)",
    "Nací en Cusco en 1988",
    "Fecha de nacimiento\n14/03/1992",
    "Date of birth: March 14th, 1992",
    "DOB: 1992-03-14",
    "Born 14 March 1992",
    "Edad: 34 años",
    "Edad | 34",
    "34 años",
    "Tengo 34 años.",
    "Age: 34",
    "34 years old",
    # Marital status
    "Estado civil: Soltera",
    "ESTADO CIVIL\nCasado",
    "Estado civil: comprometida",
    "Casada, con dos hijos",
    "Soltero, 29 años",
    "Hijos: 2",
    "Marital status: Single",
    "Married with two children",
    # Phones
    "Celular: 987 654 321",
    "Cel. 987654321 / 912-345-678",
    "Telf.: 234-5678",
    "Teléfono fijo: (01) 234 5678",
    "+51 987 654 321",
    "(+51) 987654321",
    "987 654 321",
    "01-2345678",
    "(054) 123456",
    "+54 9 11 4567-8901",
    "11 4567-8901",
    "(0351) 15-456-7890",
    "Phone: (202) 555-0143",
    "202.555.0143",
    "07700 900123",
    # E-mail and profiles
    "ana.perez+cv@example.com.pe",
    "Correo electrónico: ANA_PEREZ@EXAMPLE.COM",
    "LinkedIn: https://www.linkedin.com/in/ana-perez-123/",
    "pe.linkedin.com/in/anaperez",
    "github.com/anaperez",
    "LinkedIn: ana-perez",
    "Instagram: @ana.perez",
    "Portafolio: anaperez.dev",
    # Addresses
    "Dirección: Los Pinos 123, San Isidro",
    "Dirección Los Cedros 456, Surco",
    "Domicilio\nGorriti 4520, Palermo",
    "Av. Arequipa 2020, Dpto. 301, Lince",
    "Jr. Huallaga 456 - Cercado de Lima",
    "Mz. B Lt. 12, Urb. Los Álamos",
    "Gorriti 4520, 3° B, CABA",
    "Address: Flat 2, Elm House, Leeds",
    "742 Maple Avenue, Springfield",
]

WORK = [
    "Aumenté las ventas 35% (de S/ 1 200 000 a S/ 1 620 000) entre 2019 y 2021",
    "Cartera de S/ 950 000 000 y US$ 12.500.000",
    "Procesé 912 345 678 transacciones y +150.000.000 eventos",
    "Presupuesto anual | 25.000.000",
    "Analista Jr. | 03/2018 - 12/2020",
    "Jr. Developer 2019 - 2021",
    "Asistente 01-2018 2019-2020",
    "Jefa de tienda (2019) 2020-2022",
    "Globant 2019, CABA",
    "Tengo 10 años de experiencia, 20 años en banca",
    "Gerente de planta, 12 años",
    "Dirección de proyectos con 25 personas",
    "Reporté a la Dirección: reduje costos en 18%",
    "Dirección de la norma ISO 9001, con auditorías",
    "Dirección Comercial 2019, Lima",
    "Dirección\nLiderazgo de equipos",
    "Mobile: Swift, Kotlin",
    "Web: React, Node.js, ASP.NET",
    "Email: campañas con 42% de apertura",
    "GitHub Actions y LinkedIn Ads",
    "Contact center 2018 - 2020",
    "Built single sign-on and a single-page app",
    "Single-page apps",
    "ISO 9001:2015, ISO 45001 y Ley 29733",
    "Validé el DNI de 120000 clientes",
    "Campaña para clientes de 18 a 25 años",
    "Cut the average ticket age 30 percent",
    "3 Wall Street clients",
    "Cal viva: bajé el consumo a 200 toneladas",
    "Del 01/03/2019 al 15/08/2021",
]


@pytest.mark.parametrize("personal", PERSONAL)
def test_removes_a_personal_detail_and_nothing_around_it(personal):
    assert redact(f"Ana Pérez\n{personal}\nContadora") == "Ana Pérez\nContadora"


@pytest.mark.parametrize("work", WORK)
def test_keeps_work_with_its_figures_and_dates(work):
    assert redact(work) == work


def test_a_heading_of_several_fields_keeps_the_harmless_ones():
    heading = "Ana Pérez | DNI 45871236 | Soltera | 34 años | 987654321 | a@example.com | Contadora"
    assert redact(heading) == "Ana Pérez Contadora"


def test_a_sentence_loses_only_the_detail():
    sentence = "Soy contadora, tengo 34 años y llevo 8 años en banca. Llámame al 987 654 321 hoy."
    assert redact(sentence) == "Soy contadora y llevo 8 años en banca. Llámame al hoy."


@given(st.lists(st.sampled_from(PERSONAL + WORK), max_size=12), st.sampled_from(["\n", "\r\n"]))
def test_any_mix_of_lines_keeps_exactly_the_work(lines, line_end):
    kept = [line for line in lines if line in WORK]
    assert redact(line_end.join(lines)) == "\n".join(kept)


@given(st.text())
def test_any_text_comes_back_with_no_marker_in_it(text):
    assert "\0" not in redact(text)
