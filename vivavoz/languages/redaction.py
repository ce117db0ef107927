"""Takes what identifies a person out of a CV, and leaves the work: its figures and its dates.

A label alone proves little ("Mobile: Swift", "Dirección de proyectos"), so most rules need the
value's shape too. Every repetition is bounded, which keeps the time linear in the text.
"""

import re
import unicodedata

# From a label to its value, which a table puts in the next cell and a sidebar on the next line.
_TO = r"(?:[ .]{0,2}(?:n\.?[°ºo]|nro|n[uú]mero|number|\#))?[\s.:|=*\-–—]{0,12}"
_REST = r"(?:(?!(?<=\w{5})\.[ ])[^\n|•·;]){1,150}"  # of the field or sentence; "Dpto." ends neither
_FIELD_START = r"(?:(?<![^\n|•·,;(/–—-])[ *]{0,4})"
_FIELD_END = r"(?=[ .*]{0,4}(?:[\n|•·,;)/–—-]|$))"
_NOT_A_YEAR = r"(?!(?:19|20)\d\d\b)"

_MONTH = r"(?:ene|jan|feb|mar|a[bp]r|may|ju[nl]|ago|aug|se[pt]|oct|nov|d[ie]c)[a-z]{0,7}\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th|ro|[°º])?"
_JOIN = r"[ ,/.-]{1,3}(?:(?:del?|of)[ ])?"
_DATE = rf"""(?:
    (?:{_DAY}{_JOIN})?{_MONTH}{_JOIN}(?:{_DAY}{_JOIN})?\d{{2,4}}
  | \d{{1,4}}(?:[ /.-]{{1,3}}\d{{1,4}}){{2}} | (?:19|20)\d\d
)\b"""
_YEARS_OLD = r"(?:años(?:[ ]de[ ]edad)?|years?(?:[ -]old)?)"

_ID_LABEL = r"""(?:
    d\.?n\.?i | c\.?e | c\.?u\.?i\.?[lt] | r\.?u\.?c | ssn | nie | ptp | cpp | id
  | (?:doc(?:umento|\.)|carn[eé]t?|c[eé]dula)
    (?:(?:[ ]nacional)?(?:[ ]de)?[ ](?:identidad|extranjer[ií]a))?
  | pasaporte | passport | national[ ](?:id|insurance) | social[ ]security
  | brevete | licencia[ ]de[ ]conducir | driv(?:er'?s|ing)[ ]licen[cs]e
)"""
_PHONE_LABEL = r"""(?:
    tel[eé]fonos?(?:[ ](?:fijo|m[oó]vil|celular|de[ ]contacto))? | tel[eé]?f? | tlfn?o? | fono
  | cel(?:ular|l)? | m[oó]vil | fijo | whats[ ]?app | wsp | contacto?
  | (?:(?:cell|mobile|home)[ ]|tele)?phone | mobile
)"""
_LINK_LABEL = r"""(?:
    correo(?:[ ]electr[oó]nico)? | (?:e-?)?mail | (?:sitio[ ]|p[aá]gina[ ])?web(?:site)? | blog
  | port[a]?folio | perfil | linked[ ]?in | git(?:hub|lab) | behance | skype | twitter | instagram
  | facebook | telegram
)"""
_PROFILE_SITE = r"""(?:
    (?:linkedin|github|gitlab|facebook|instagram|twitter|x|tiktok|medium|kaggle|dribbble)\.com
  | behance\.net | orcid\.org | linktr\.ee | wa\.me | t\.me | bit\.ly
)"""
_MARITAL = r"""(?:
    (?:solter|casad|divorciad|viud|separad)[oa](?:/a|\(a\))? | conviviente | concubinato
  | uni[oó]n[ ](?:libre|de[ ]hecho|convivencial) | en[ ]pareja
  | single | (?:un)?married | divorced | widow(?:ed|er)? | separated
)"""
_CHILDREN = r"(?:(?:con|y|sin|with|and|no)[ ])?(?:\w{1,6}[ ])?(?:hij[oa]s?|child(?:ren)?|kids)"
_NUMBERED_PLACE = rf"[^\n,:(]{{0,40}}[a-z.][ ]{_NOT_A_YEAR}\d{{3,5}}(?:,|[ ]-|\n|$)"
_STREET = rf"""(?:
    (?:av(?:da|enida)?|calle|jir[oó]n|p(?:asa|s)?je|prol(?:ongaci[oó]n)?|malec[oó]n|alameda
      |bv|bulevar)[. ][^\n|•·;]{{1,40}}?\b(?:\d{{1,5}}|s/n)\b
  | jr[. ][^\n|•·;,\d(]{{1,40}}?(?:\d{{1,2}}[ ]de[ ]\w{{4,10}}[ ])?\b{_NOT_A_YEAR}\d{{3,4}}\b
  | (?:urb(?:anizaci[oó]n)?|mza?|aa\.?[ ]?hh)[. ]
  | \d{{1,5}}[a-z]?[ ](?-i:(?:[A-Z\d][\w.]{{0,20}}[ ]){{1,3}})
    (?:st|street|ave|avenue|rd|road|blvd|boulevard|lane|ln|drive|dr|court|way)\b(?![ ](?-i:[a-z]))
  # Argentines leave out "calle": "Gorriti 4520, 3° B, CABA".
  | [^\W\d][^\n|•·;,\d]{{2,30}}[ ]{_NOT_A_YEAR}\d{{2,5}}
    (?=[ ,(–-]{{1,3}}(?:piso\b|de?pto\b|\d{{1,2}}[°º]|caba\b|capital[ ]federal|[a-z]\d{{4}}))
)"""

_CONTACT = (
    rf"""(?:\b{_LINK_LABEL}{_TO})?
        (?<![\w.+-])[\w.+-]{{1,64}}[ ]?@[ ]?[\w-]{{1,63}}(?:\.[\w-]{{1,63}}){{1,5}}""",
    rf"""(?:\b{_LINK_LABEL}{_TO})?
        \b(?:https?://|www\.|(?:\w{{2,3}}\.)?{_PROFILE_SITE}/|[\w-]{{1,40}}\.github\.(?=io))
        [^\s|•,;)]{{1,200}}""",
    rf"\b{_LINK_LABEL}{_TO}(?:@|/?in/)[\w.-]{{1,60}}",
    rf"\b(?:linkedin|skype|instagram|telegram)[ ]?:[ ]?[\w./-]{{1,60}}{_FIELD_END}",
    rf"\b{_LINK_LABEL}[ ]?:[ ]?[\w.-]{{1,60}}\.(?:com|dev|me|pe|ar)\b[\w./-]{{0,100}}",
    rf"""\b{_PHONE_LABEL}{_TO}(?!(?:19|20)\d\d[ -]{{1,3}}(?:19|20)\d\d)
        [+(]{{0,2}}\d(?:[ .()-]{{0,3}}\d){{6,12}}\b""",
)
_IDENTITY = (
    rf"""\b{_ID_LABEL}(?:[ ]?/[ ]?{_ID_LABEL})?{_TO}(?:es[ ]|(?-i:[A-Z]{{1,3}})[ -]?|[a-z]{{1,3}})?
        (?!(?:19|20)\d\d[ -])\d(?:[ .-]?\d){{5,11}}[a-z]?\b""",
    r"\b(?:(?:2[0347]|3[034])-\d\d\.?\d{3}\.?\d{3}-\d|\d{3}-\d\d-\d{4})\b",  # CUIL, SSN
    rf"{_FIELD_START}(?:\d{{8,11}}|\d\d\.\d{{3}}\.(?!000)\d{{3}})(?=[ ]?(?:[\n|•·]|$))",
)
_BIRTH = (
    rf"""\b(?:(?:lugar[ ]y[ ])?f(?:echa|ec|\.)?[ .]{{0,2}}(?:y[ ]lugar[ ])?(?:de[ ])?nac(?:imiento)?
        | (?:año[ ]de[ ]|lugar[ ]de[ ])?nacimiento | cumpleaños | nac[ií](?:d[oa])?
        | (?:date|year)[ ]of[ ]birth | birth[ ]?(?:date|day) | d\.?o\.?b | born
        )\b{_TO}(?:[^\n|•·;.\d]{{0,40}}?[ ])??{_DATE}(?:[ ]?\(\d\d(?:[ ]{_YEARS_OLD})?\))?""",
    rf"(?:{_FIELD_START}(?:edad|age)\b{_TO}|\b(?:edad|age)[ ]?:[ ]?)\d\d\b(?:[ ]{_YEARS_OLD})?",
    r"\b(?:tengo[ ]|de[ ])?\d\d[ -](?:años[ ]de[ ]edad|years?[ -]old)\b",
    rf"\btengo[ ]\d\d[ ]años(?:{_FIELD_END}|(?=[ ]y[ ]))",
    # "12 años" alone is more often a time in a job than an age.
    rf"{_FIELD_START}(?:1[89]|[2-7]\d)[ ]años{_FIELD_END}",
)
_FAMILY = (
    rf"""\b(?:e(?:stado|do|\.)[ .]{{1,2}}civil|marital[ ]status){_TO}
        (?:{_MARITAL}(?:,?[ ]{_CHILDREN})?|(?<=:[ ])\w{{1,20}})""",
    rf"""(?:{_FIELD_START}|\b(?:soy|estoy|i[ ]am|i'm)[ ]){_MARITAL}(?:,?[ ]{_CHILDREN})?
        (?:{_FIELD_END}(?!-\w)|(?=[ ](?:y|and)[ ]))""",
    rf"{_FIELD_START}(?:hij[oa]s|children)[ ]?:[ ]?\w{{1,10}}",
)
_ADDRESS = (
    rf"""(?:{_FIELD_START}|\b(?<!\bla[ ])(?<!\bde[ ])(?=(?-i:[A-Z])))
        (?:direcci[oó]n|domicilio|(?:home[ ])?address)(?:[ ](?:actual|particular))?
        [ *]{{0,3}}(?:[:|]|\s(?!de\b|(?-i:[a-z]))(?={_NUMBERED_PLACE}))
        [\s*|]{{0,12}}{_REST}""",
    rf"""(?:{_FIELD_START}|\b(?:(?:vivo|resido|domicilio)[ ]en|live[ ]at)[ ](?:la[ ]|el[ ])?)
        {_STREET}(?:{_REST})?""",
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
_UNIT_AFTER = re.compile(
    r" (?:de )?(?:soles|d[oó]lares|pesos|usd|dollars|unidades|units|toneladas|registros|records"
    r"|rows|transac|usuarios|users|visit)|(?<=000) [a-z]{2}",
    re.IGNORECASE,
)

_PATTERNS = [
    re.compile(rule, re.IGNORECASE | re.VERBOSE)
    for rule in (*_CONTACT, *_IDENTITY, *_BIRTH, *_FAMILY, *_ADDRESS)
]
_BARE_PHONE = re.compile(_PHONE, re.VERBOSE)
_GAP = "•\0•"  # bullets, so that the later rules see a field's edge on each side


def redact(cv: str) -> str:
    """Without ID numbers, birth date, age, marital status and contact details. The name stays."""
    lines = unicodedata.normalize("NFC", cv).replace("\0", "").splitlines()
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
