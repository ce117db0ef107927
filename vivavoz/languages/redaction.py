"""Takes what identifies a person out of a CV, and leaves the work: its figures and its dates.

A label alone proves little ("Mobile: Swift", "Dirección de proyectos"), so most rules need the
value's shape too. Every repetition is bounded, which keeps the time linear in the text.
"""

import re

from vivavoz.core.text import normalized
from vivavoz.languages.pack import in_any_language

_any = in_any_language
# From a label to its value, which a table puts in the next cell and a sidebar on the next line.
_TO = rf"(?:[ .]{{0,2}}(?:{_any('number_label')}|\#))?[\s.:|=*\-–—]{{0,12}}"
_REST = r"(?:(?!(?<=\w{5})\.[ ])[^\n|•·;]){1,150}"  # of the field or sentence; "Dpto." ends neither
_FIELD_START = r"(?:(?<![^\n|•·,;(/–—-])[ *]{0,4})"
_FIELD_END = r"(?=[ .*]{0,4}(?:[\n|•·,;)/–—-]|$))"
_THEN_AND = rf"(?=[ ]{_any('and')}[ ])"

_DAY = rf"\d{{1,2}}(?:{_any('ordinal')}|[°º])?"
_JOIN = rf"[ ,/.-]{{1,3}}(?:{_any('of')}[ ])?"
_DATE = rf"""(?:
    (?:{_DAY}{_JOIN})?{_any("month")}[a-z]{{0,7}}\.?{_JOIN}(?:{_DAY}{_JOIN})?\d{{2,4}}
  | \d{{1,4}}(?:[ /.-]{{1,3}}\d{{1,4}}){{2}} | (?:19|20)\d\d
)\b"""
_YEARS_OLD, _AGE, _ID_LABEL = _any("years_old"), _any("age_label"), _any("id_label")
_LINK_LABEL = rf"""(?:
    {_any("link_label")} | linked[ ]?in | git(?:hub|lab) | behance | skype | twitter | instagram
  | facebook | telegram
)"""
_PROFILE_SITE = r"""(?:
    (?:linkedin|github|gitlab|facebook|instagram|twitter|x|tiktok|medium|kaggle|dribbble)\.com
  | behance\.net | orcid\.org | linktr\.ee | wa\.me | t\.me | bit\.ly
)"""
_MARITAL = rf"{_any('marital')}(?:,?[ ]{_any('children')})?"
_NUMBERED_PLACE = r"[^\n,:(]{0,40}[a-z.][ ](?!(?:19|20)\d\d\b)\d{3,5}(?:,|[ ]-|\n|$)"

_CONTACT = (
    rf"""(?:\b{_LINK_LABEL}{_TO})?
        (?<![\w.+-])[\w.+-]{{1,64}}[ ]?@[ ]?[\w-]{{1,63}}(?:\.[\w-]{{1,63}}){{1,5}}""",
    rf"""(?:\b{_LINK_LABEL}{_TO})?
        \b(?:https?://|www\.|(?:\w{{2,3}}\.)?{_PROFILE_SITE}/|[\w-]{{1,40}}\.github\.(?=io))
        [^\s|•,;)]{{1,200}}""",
    rf"\b{_LINK_LABEL}{_TO}(?:@|/?in/)[\w.-]{{1,60}}",
    rf"\b(?:linkedin|skype|instagram|telegram)[ ]?:[ ]?[\w./-]{{1,60}}{_FIELD_END}",
    rf"\b{_LINK_LABEL}[ ]?:[ ]?[\w.-]{{1,60}}\.(?:com|dev|me|pe|ar)\b[\w./-]{{0,100}}",
    rf"""\b(?:{_any("phone_label")}|whats[ ]?app){_TO}(?!(?:19|20)\d\d[ -]{{1,3}}(?:19|20)\d\d)
        [+(]{{0,2}}\d(?:[ .()-]{{0,3}}\d){{6,12}}\b""",
)
_IDENTITY = (
    rf"""\b{_ID_LABEL}(?:[ ]?/[ ]?{_ID_LABEL})?{_TO}
        (?:{_any("is")}[ ]|(?-i:[A-Z]{{1,3}})[ -]?|[a-z]{{1,3}})?
        (?!(?:19|20)\d\d[ -])\d(?:[ .-]?\d){{5,11}}[a-z]?\b""",
    r"\b(?:(?:2[0347]|3[034])-\d\d\.?\d{3}\.?\d{3}-\d|\d{3}-\d\d-\d{4})\b",  # CUIL, SSN
    rf"{_FIELD_START}(?:\d{{8,11}}|\d\d\.\d{{3}}\.(?!000)\d{{3}})(?=[ ]?(?:[\n|•·]|$))",
)
_BIRTH = (
    rf"""\b{_any("birth_label")}\b{_TO}(?:[^\n|•·;.\d]{{0,40}}?[ ])??{_DATE}
        (?:[ ]?\(\d\d(?:[ ]{_YEARS_OLD})?\))?""",
    rf"(?:{_FIELD_START}{_AGE}\b{_TO}|\b{_AGE}[ ]?:[ ]?)\d\d\b(?:[ ]{_YEARS_OLD})?",
    rf"\b{_any('stated_age')}\b",
    rf"\b{_any('age_in_passing')}(?:{_FIELD_END}|{_THEN_AND})",
    rf"{_FIELD_START}(?:1[89]|[2-7]\d)[ ]{_any('bare_years')}{_FIELD_END}",
)
_FAMILY = (
    rf"\b{_any('marital_label')}{_TO}(?:{_MARITAL}|(?<=:[ ])\w{{1,20}})",
    rf"(?:{_FIELD_START}|\b{_any('i_am')}[ ]){_MARITAL}(?:{_FIELD_END}(?!-\w)|{_THEN_AND})",
    rf"{_FIELD_START}{_any('children_label')}[ ]?:[ ]?\w{{1,10}}",
)
_ADDRESS = (
    rf"""(?:{_FIELD_START}|\b(?=(?-i:[A-Z]))){_any("address_label")}
        [ *]{{0,3}}(?:[:|]|\s(?!{_any("of")}\b|(?-i:[a-z]))(?={_NUMBERED_PLACE}))
        [\s*|]{{0,12}}{_REST}""",
    rf"(?:{_FIELD_START}|\b{_any('lives_at')}){_any('street')}(?:{_REST})?",
)

_PHONE = r"""(?<![\w.,])(?:
    \(?\+[ ]?\(?\d(?:[ .()-]{0,3}\d){8,13}                   # international
  | (?:\(?51\)?[ -]?)?9\d\d[ .-]?\d{3}[ .-]?\d{3}            # Peruvian mobile
  | \(0?\d{1,4}\)[ -]?(?:15[ -]?)?\d{2,4}[ .-]?\d{3,4}       # area code in brackets
  | 0\d{1,4}[ -](?:15[ -])?\d{3,4}[ -]?\d{3,4}               # or after a zero
  | (?:1[15][ -]?\d{4}|\d{3}[ .-]\d{3})[ .-]\d{4} | 1[15]\d{8}  # Argentine, North American
)(?![\w%]|[.,]\d)"""
_YEARS = re.compile(r"(?:19|20)\d\d\)?[ -]{1,3}(?:19|20)\d\d")
_CURRENCY_BEFORE = re.compile(r"(?:[$€£]|s/\.?|usd|pen|ars)\s?$", re.IGNORECASE)
_UNIT_AFTER = re.compile(rf" {_any('unit')}|(?<=000) [a-z]{{2}}", re.IGNORECASE)

_PATTERNS = [
    re.compile(rule, re.IGNORECASE | re.VERBOSE)
    for rule in (*_CONTACT, *_IDENTITY, *_BIRTH, *_FAMILY, *_ADDRESS)
]
_BARE_PHONE = re.compile(_PHONE, re.VERBOSE)
_GAP = "•\0•"  # bullets, so that the later rules see a field's edge on each side


def redact(cv: str) -> str:
    """Without ID numbers, birth date, age, marital status and contact details. The name stays."""
    lines = normalized("NFC", cv).replace("\0", "").splitlines()
    text = "\n".join(" ".join(line.split()) for line in lines)
    for pattern in _PATTERNS:
        text = pattern.sub(_GAP, text)
    text = _BARE_PHONE.sub(lambda found: found[0] if _is_a_figure(found) else _GAP, text)
    closed = (_close_gaps(line) if "\0" in line else line for line in text.split("\n"))
    return "\n".join(line for line in closed if line is not None).strip()


def _is_a_figure(number: re.Match[str]) -> bool:
    text, (start, end) = number.string, number.span()
    return bool(
        _YEARS.search(number[0])
        or _CURRENCY_BEFORE.search(text[max(0, start - 5) : start])
        or _UNIT_AFTER.match(text, end)
    )


def _close_gaps(line: str) -> str | None:
    """What is left of a line, without the separators of what went. None if nothing is."""
    pieces = (piece.strip(" |•·,;:/*–—-") for piece in line.split("\0"))
    return " ".join(piece for piece in pieces if any(map(str.isalnum, piece))) or None
