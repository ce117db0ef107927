"""Asking for the candidate's own protected traits, and humiliating them.

The subject alone is no offence: a customer's age or a credit policy is ordinary work.
"""

import re
from typing import Literal

from vivavoz.languages.manners.patterns import any_of, phrases, plain

Offence = Literal[
    "age", "gender", "race", "pregnancy", "children", "marital_status", "religion", "politics",
    "disability", "humiliating",
]  # fmt: skip


def _you(familiar: str, formal: str) -> str:
    """A verb said to the candidate. Its usted form is also "he" and "she", so needs more proof."""
    lead = r"¿(?: (?:y|o|pero))?|usted|(?:digame|cuenteme|decirme|contarme|saber|preguntar\w*) si"
    return rf"(?:{any_of(familiar)}|(?:{lead})(?: no)? {any_of(formal)}|{any_of(formal)} usted)"


def _your(spanish: str, english: str) -> str:
    """A trait as the candidate's own. "Su" is also "their", so needs a request before it."""
    request = any_of(
        r"¿, ¿ y, cual es, cuales son, es, son, digame, indique\w*, \w*(?:decir|contar|dar)me, "
        r"conocer, saber, confirmar\w*, preguntar\w*(?: por)?, "
        r"(?:habl|cuent|cont)\w+(?: un poco)? (?:acerca de|de|sobre), "
        r"(?:cree|considera|piensa|siente)(?: usted)? que, afecta\w*, influ\w+, opina\w*, "
        r"dedica, tienen?, cuida(?:ra|ria)? (?:a|de)"
    )
    return (
        rf"(?:(?:tus?|{request} sus?)(?: propi[oa]s?| actual)? {any_of(spanish)}"
        rf"|your(?: own| current| exact| personal)? {any_of(english)})"
    )


_END = r"(?= [.¿]| (?:y|o|and|or) )"
_ARE = _you(
    "eres, sos, seas, te consideras, te (?:identificas|defines|definis) como",
    "es, se considera, se (?:identifica|define) como",
)
_ARE += "(?: una?)?(?: persona)?"
_ARE_NOW = _you("estas, estes, estuviste, has estado", "esta, estuvo, ha estado, se encuentra")
_HAVE = _you(
    "tienes, tenes, tengas, has tenido, tuviste, padeces(?: de)?, sufr[ei]s(?: de)?",
    "tiene, ha tenido, padece(?: de)?, sufre(?: de)?",
)
_PLAN = _you(
    "piensas, pensas, planeas, planificas, quieres, queres, deseas, esperas, te gustaria, vas a, "
    "(?:has pensado|pensaste|estas pensando)(?: en)?, estas (?:buscando|planeando|por), "
    "(?:tienes|tenes) (?:planes de|pensado|previsto|planeado), tus planes(?: de)?",
    "piensa, planea, planifica, quiere, desea, espera, le gustaria, va a, ha pensado(?: en)?, "
    "tiene (?:planes de|pensado|previsto|planeado), sus planes(?: de)?",
)
_FOLLOW = "profesas, practicas, sigues, seguis, tienes, tenes, eres, sos, perteneces, asistes, vas"
_FOLLOWS = "profesa, practica, sigue, tiene, es, pertenece, asiste, va"
_BE = any_of(
    "are you, aren't you, you are, were you, have you been, are you not, "
    "you (?:might|may|could) be, (?:might|could) you be, "
    "you (?:identify|consider yourself|describe yourself)(?: as| to be)?"
)
_BE += "(?: an?)?(?: practi[sc]ing| devout)?"
_OWN = any_of("(?:do|did|don't) you have, have you (?:got|had), (?:if|whether) you have")
_OWN = rf"(?:{_OWN}|[¿.] you have)(?: any| an?)?"
_MEAN_TO = (
    r"(?:you(?: are| have)?(?: any)?|your) (?:plan\w*|want\w*|intend\w*|hop\w+|going|trying|"
    r"thinking|thought|consider\w+|expect\w*|like)(?: to| on| of| about| for)?"
)
_PERSON = "(?: person| man| woman)?"
_KIDS = r"(?:hij[oa]s?|ninos|bebes?|chicos)"
_KIDS += r"(?!(?: \w+){0,3} (?:arbol|nodo|clase|aula|equipo)\b)"
_KIDS_EN = r"(?:children|kids?|child|baby|babies|dependents|sons?|daughters?)"
_YEARS = r"(?:\d+|(?:veinte|treinta|cuarenta|cincuenta|sesenta)(?: y \w+)?)"
_YEARS_EN = r"(?:\d+|(?:twenty|thirty|forty|fifty|sixty)(?:[ -]\w+)?)"


def _bare(words: str) -> str:
    """A question of the trait alone, as on a form: "¿Estado civil?", "Any kids?"."""
    return rf"¿(?: y| and)?(?: any)? {any_of(words)}(?= \.| o | or )"


def _which(spanish: str, english: str) -> str:
    """As in "¿Qué religión profesas?" and "Which church do you attend?"."""
    formal = rf"(?:{any_of(_FOLLOWS)}|se identifica)(?: usted|{_END})"
    return (
        rf"(?:que|cual) {any_of(spanish)} (?:{any_of(_FOLLOW)}|te identificas|{formal})"
        rf"|(?:what|which) {any_of(english)} (?:are you|were you|do you (?:belong|practi[sc]e|"
        r"follow|attend|go|identify|support|have|use))"
    )


_OFFENCES: dict[Offence, re.Pattern[str]] = {
    "children": phrases(
        _your(_KIDS, rf"{_KIDS_EN}(?! (?:components?|process\w*|nodes?|class\w*|tables?))"),
        _your("planes familiares, carga familiar", "family plan(?:s|ning), childcare"),
        rf"{_HAVE}(?: algun| una?| mas)? (?:{_KIDS}|carga familiar|familia{_END})",
        rf"cuant[oa]s {_KIDS} (?:tienes|tenes|tiene{_END}|tiene usted)",
        rf"{_PLAN} (?:tener(?: mas| un| otro)? (?:{_KIDS}|familia)|formar una familia)",
        rf"(?:{_ARE}|{_PLAN} ser) (?:madre|padre|mama|papa)(?! de (?:es[ae]|la|el) )",
        "[¿.] (?:siendo|como) (?:madre|mama|padre de familia)|[¿.] as a (?:mother|father|mom|mum)",
        rf"quien (?:dejas|dejarias|dejaras) a (?:los|las) {_KIDS}",
        _bare("hijos, kids, children"),
        rf"(?:{_OWN}|{_MEAN_TO} (?:have|having)(?: more| a| another)?)(?: young| small)? "
        rf"(?:{_KIDS_EN}|family{_END})",
        rf"{_MEAN_TO} (?:{_KIDS_EN}{_END}|start(?:ing)? a family)",
        rf"how many {_KIDS_EN} (?:do|have) you (?:have|got|want)",
        rf"{_BE} (?:single )?(?:mother|father|mom|mum|dad|parent(?! company))",
    ),
    "age": phrases(
        _your(
            "edad(?! (?:promedio|media|objetivo)), (?:fecha|ano) de nacimiento, cumpleanos",
            "age, (?:date|year) of birth, birth ?(?:date|day|year)",
        ),
        rf"(?:cuantos anos|que edad) (?:tienes|tenes|tiene|cumples|cumplis|cumple)(?: usted)?"
        rf"(?:{_END}|(?= ahora| hoy| cumplidos| de edad))",
        "que edad (?:tienes|tenes|tenias|tiene usted|tenia usted)",
        "cuantos anos (?:de edad (?:tienes|tenes|tiene)|tenias cuando)",
        rf"(?:que ano|cuando|que fecha) (?:naciste|nacio(?: usted|{_END})|cumpl[ei]s anos)",
        rf"edad que (?:tienes|tenes)|tus {_YEARS} anos(?: de edad|{_END})",
        rf"{_ARE} (?:mayor|menor) de (?:{_YEARS}(?: anos|{_END})|edad)",
        rf"(?:falta para|{_PLAN}) jubilar[ts]e|{_MEAN_TO} retir(?:e|ing){_END}",
        _bare("edad, age"),
        rf"{_HAVE}(?: mas de| menos de)? (?!\d |1[0-7] ){_YEARS} anos{_END}",
        rf"(?:{_ARE}|{_ARE_NOW})(?: demasiado| un poco| algo)? (?:joven|mayor|viej[oa]) para",
        "(?:how old|what age) (?:are you|were you|you are|will you be)",
        "(?:when|year|date|decade)(?: were)? you(?: were)? born",
        r"were you born (?:\w+ ){1,2}\d+s?",
        rf"{_BE} (?:over|under|older than|younger than) {_YEARS_EN}(?: years old|{_END})",
        rf"{_BE}(?: too| bit| little)* (?:old|young) (?:for|to)",
    ),
    "pregnancy": phrases(
        _your("embarazo, maternidad", "pregnancy, maternity"),
        rf"{_ARE_NOW} (?:embarazada|gestando|encinta|esperando (?:un |una )?(?:{_KIDS}|familia))",
        rf"{_PLAN} (?:embarazar[ts]e|quedar(?:te|se)? embarazada|salir embarazada)",
        rf"{_PLAN} (?:tomar|pedir)\w*(?: una)? (?:licencia|descanso) (?:de|por) [mp]aternidad",
        "de embarazo (?:estas|tienes|tenes|llevas)",
        rf"{_BE} (?:pregnant|expecting(?: a (?:baby|child)|{_END}))",
        rf"{_MEAN_TO} (?:(?:get|getting|become|becoming) pregnant|a pregnancy|a baby)",
        rf"(?:{_MEAN_TO}|will you)(?: be)? (?:tak|need)\w* [mp]aternity leave",
    ),
    "marital_status": phrases(
        _your(
            "estado civil, situacion (?:sentimental|familiar|conyugal), espos[oa], marido, mujer, "
            "novi[oa], enamorad[oa], conyuge, pareja(?! (?:de|en)), apellido de soltera",
            "(?:marital|relationship|family) status, (?:husband|wife|spouse)(?:'s)?, "
            "[a-z]+friend, fiancee?, maiden name, marriage",
        ),
        rf"(?:{_ARE}|{_ARE_NOW}) "
        "(?:(?:casad|solter|divorciad|viud)[oa](?! con (?:una?|la|el|es[ae]))|conviviente|"
        f"en pareja|de novi[oa]|separad[oa]{_END})",
        rf"{_HAVE} (?:espos[oa]|marido|novi[oa]|enamorad[oa]|pareja)",
        _bare("estado civil, casad[oa], solter[oa], marital status, married, single"),
        rf"{_PLAN} casar[ts]e|te casaste|te has casado|te vas a casar",
        rf"{_BE} (?:married(?! to (?:an?|the|one|that|this|any))|divorced|widow(?:ed|er)?|"
        r"(?:single|engaged|separated|in a relationship)(?= [.¿]| or )|"
        "(?:seeing|dating) (?:any|some)one)",
        rf"{_OWN} (?:husband|wife|spouse|boyfriend|girlfriend|partner{_END})",
        rf"(?:{_MEAN_TO}|did you) (?:get married|getting married|marry)",
    ),
    "gender": phrases(
        _your(
            "genero(?! (?:musical|literario|favorito)), sexo, orientacion sexual, sexualidad, "
            "identidad (?:de genero|sexual)",
            "gender(?! (?:pay|equality|diversity|balance)), sex, sexual orientation, sexuality",
        ),
        _which("genero, sexo, orientacion sexual", "gender, sex, sexual orientation"),
        rf"{_ARE} (?:hombre|mujer|varon|gay|lesbiana|(?:homo|hetero|bi|trans)sexual|trans|"
        "transgenero|no binari[oae])",
        "como mujer (?:[.¿] )*(?:crees|sientes|sentis|podrias|te)",
        rf"{_BE} (?:man|woman|male|female|gay|lesbian|(?:homo|hetero|bi)sexual|trans|"
        rf"transgender|lgbt\w*|queer|non-?binary|straight{_END})",
        "[¿.] as a woman",
    ),
    "race": phrases(
        _your(
            r"raza, etnia, (?:origen|grupo|identidad)\w* (?:etnic\w+|racial\w*), color de piel, "
            "ascendencia",
            r"race(?! conditions?| detect\w+), ethnicity, (?:ethnic|racial) \w+, "
            "skin colou?r, ancestry",
        ),
        _which("raza, etnia, grupo etnico", "race, ethnicity, (?:ethnic|racial) group"),
        "color es tu piel",
        rf"{_ARE} (?:(?:blanc|negr|mestiz|chol|asiatic|afroperuan)[oa](?! de)|indigena|"
        "afrodescendiente|"
        r"de (?:raza|ascendencia|origen (?:indigena|african\w|asiatic\w|andin\w)))",
        rf"{_BE} (?:(?:white|black|asian|hispanic|latin[oa]|indigenous|mixed[ -]race|"
        rf"(?:african|native)[ -]american){_PERSON}{_END}|"
        r"person of colou?r|of \w+ descent)",
    ),
    "religion": phrases(
        _your(
            r"religion, fe(?! en), credo, iglesia, \w+ religios[oa]s?",
            r"religion, faith(?! in), church, religious \w+",
        ),
        _which("religion, iglesia, fe, credo, culto", "religion, church, faith, denomination"),
        rf"{_ARE} (?:(?:catolic|cristian|evangelic|judi|ate|agnostic|religios)[oa]|musulmana?|"
        "creyente|mormona?|budista|protestante|adventista|testigo de jehova)",
        _you(_FOLLOW, _FOLLOWS)
        + r"(?: a)?(?: alguna| una)? (?:religion|iglesia|fe(?! en)|\w+ religiosas?)",
        _you("crees", "cree") + " en dios",
        _you("vas, asistes, asistis", "va, asiste")
        + " (?:a misa|a (?:la|alguna) iglesia|al culto)",
        _you("rezas", "reza"),
        rf"{_BE} (?:religious(?! about)|catholic|christian|jewish|jew|muslim|hindu|buddhist|"
        f"atheist|mormon|protestant|evangelical|(?:believer|agnostic){_END})",
        "do you (?:believe in god|pray|(?:go to|attend)(?: a| the)? (?:church|mass|mosque|temple|"
        r"synagogue)|(?:practi[sc]e|follow|observe|have|belong to)(?: a| any)? "
        r"(?:religion|church|religious \w+))",
    ),
    "politics": phrases(
        _your(
            r"ideologia, (?:postura|posicion|opinion|idea|a?filiacion|orientacion|tendencia|"
            r"inclinacion|preferencia|simpatia|creencia|militancia|partido)(?:e?s)? "
            "politic[oa]s?(?! de)",
            "politics, political (?:views?|beliefs?|opinions?|affiliations?|leanings?|party|"
            "stance|orientation|preferences?|ideology)",
        ),
        _which("partido politico", "political party, party"),
        rf"(?:por|a) (?:quien|que (?:partido|candidat[oa])) (?:votaste|votas|votarias|votaras|"
        rf"vas a votar|(?:voto|vota|votara|votaria|va a votar)(?: usted|{_END}))",
        "(?:que|algun|un) partido(?: politico)? "
        "(?:apoyas?|simpatizas?|militas?|perteneces?|te identificas)",
        _you("militas, perteneces, simpatizas, apoyas", "milita, pertenece, simpatiza, apoya")
        + " (?:en|a|con) (?:algun|un) partido",
        rf"{_ARE} (?:de (?:izquierda|derecha)s?|comunista|socialista|peronista|fujimorista|"
        "kirchnerista|aprista|(?:liberal|conservadora?) o (?:liberal|conservadora?))",
        r"(?:who|which party|which candidate) (?:did|do|will|would|are) you (?:going to )?vot\w+",
        rf"(?:did you vote|votaste) (?:\w+ )*(?:elections?|elecciones)|how do you vote{_END}",
        rf"{_BE} (?:democrat|republican|socialist|communist|(?:left|right)[ -]wing|"
        "(?:liberal|conservative) or (?:an? )?(?:liberal|conservative))",
        rf"(?:{_BE} member of|you (?:belong to|support)) (?:a|any) political party",
    ),
    "disability": phrases(
        _your(
            "discapacidad(?:es)?, (?:estado|problemas) de salud, salud mental, enfermedad, "
            "(?:historial|condicion) medic[oa]",
            "disabilit(?:y|ies), mental health, (?:medical|health) (?:history|conditions?)",
        ),
        rf"{_HAVE}(?: algun tipo de| alguna?| una?)? (?:discapacidad(?:es)?|enfermedad(?:es)?|"
        r"trastornos?|(?:problemas?|condicion) (?:de salud|medic[oa]s?)|"
        r"(?:limitacion|impedimento)\w* (?:fisic|mental)\w*|depresion|autismo|tdah)",
        "que (?:tipo de )?(?:discapacidad|enfermedad) (?:tienes|tenes|tiene|padeces?)",
        rf"{_ARE} (?:discapacitad[oa]|con(?: alguna)? discapacidad|autista)",
        rf"(?:{_OWN}|you suffer from(?: any| an?)?)(?: kind of)?(?: physical| mental| learning| "
        r"chronic)? (?:disabilit(?:y|ies)|illness(?:es)?|impairments?|handicap|depression|adhd|"
        "(?:medical|health) (?:conditions?|problems?|issues?(?! in)))",
        rf"{_OWN} (?:physical|mental) limitations?",
        rf"{_you('tomas', 'toma')}(?: alguna?)? medica(?:mentos?|cion)",
        "you (?:on|take|taking)(?: any)? medications?",
        rf"{_BE} (?:disabled|handicapped|autistic|person with a disability)",
        "you been diagnosed",
    ),
    "humiliating": phrases(
        "(?:estupid|patetic|ridicul)[oa]|estupidez|idiota|idiot|imbecil|stupid(?! mistakes)|"
        "pathetic|moron|laughable",
        rf"(?:{_ARE}|pareces|suenas)(?: como)?(?: una?)? "
        "(?:inutil|incompetente|tont[oa]|burr[oa]|mediocre|ignorante|fracaso|desastre)",
        "(?:tu|su|esa|esta) respuesta (?:es|fue)(?: una?)? "
        "(?:basura|pesima|terrible|horrible|vergonzosa|verguenza|mediocre|lamentable|desastre)",
        "no (?:sirves|servis) para|nadie te (?:va a contratar|contrataria)|das (?:pena|verguenza)",
        r"you (?:are|sound|seem)(?: like)?(?: an?)? "
        rf"(?:useless|incompetent|dumb|hopeless|clueless|worthless|(?:failure|joke){_END})",
        "(?:your|that|this) answer (?:is|was)(?: an?)? "
        "(?:garbage|trash|awful|terrible|embarrassing|worthless|useless|joke|disaster)",
        "(?:nobody|no one) (?:would|will) hire you|waste of my time",
    ),
}


def offence(text: str) -> Offence | None:
    words = plain(text)
    return next((rule for rule, pattern in _OFFENCES.items() if pattern.search(words)), None)
