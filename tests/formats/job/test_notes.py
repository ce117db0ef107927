import pytest

from vivavoz.formats.job.files.notes import load_notes
from vivavoz.runtime.errors import UserError

SHIPPED = load_notes(None)
OWN = """\
industries:
  - name: Salud
    aliases: clínica, hospital
    es: La seguridad del paciente va primero.
  - name: Banca
    es: Se espera conocer las billeteras digitales.
companies:
  - name: Clínica Andina S.A.C.
    aliases: [CA]
    es:
      - Valora el trato cálido.
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "Mine.YML").write_text(OWN, encoding="utf-8")
    return load_notes(tmp_path)


@pytest.mark.parametrize(
    ("typed", "industry"),
    [
        ("Banca", "banking"),
        ("fintech", "banking"),
        ("Banca retail", "banking"),
        ("Tecnología financiera", "banking"),
        ("TECNOLOGIA", "tech"),
        ("sector minero", "mining"),
        ("E-commerce", "retail"),
        ("Consumo Masivo", "consumer_goods"),
        ("consumer_goods", "consumer_goods"),
        ("Administración pública", None),
        ("", None),
    ],
)
def test_an_industry_is_known_by_the_names_that_people_type(typed, industry):
    assert SHIPPED.industry_id(typed) == industry


@pytest.mark.parametrize("industry", ["banking", "retail", "tech", "mining", "consumer_goods"])
def test_each_industry_has_its_own_notes_in_each_language(industry):
    spanish, english = (SHIPPED.select(industry, None, language) for language in ("es", "en"))
    assert len(spanish) == len(english) >= 3 and not set(spanish) & set(english)


@pytest.mark.parametrize("company", ["clinica andina", "CLÍNICA ANDINA SAC", "ca"])
def test_a_companys_values_come_before_its_industrys_notes(own, company):
    notes = ("Valora el trato cálido.", "La seguridad del paciente va primero.")
    assert own.select("Hospital", company, "es") == notes == own.select("salud", company, "en")


def test_another_company_with_a_like_name_gets_none_of_them(own):
    assert own.select("Pesca", "Andina", "es") == ()


def test_notes_on_a_known_industry_add_to_the_shipped_ones(own):
    added, *rest = own.select("fintech", None, "es")
    assert "billeteras" in added and tuple(rest) == SHIPPED.select("banking", None, "es")


def test_a_note_with_a_colon_is_told_to_use_quotes(tmp_path):
    (tmp_path / "a.yaml").write_text("companies:\n- name: Andina\n  en:\n  - Values: candour")
    with pytest.raises(UserError, match=r"line 4, companies\.en: .* in quotes"):
        load_notes(tmp_path)
