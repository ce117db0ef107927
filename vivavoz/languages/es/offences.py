"""Asking for the candidate's own protected traits, and humiliating them, in Spanish."""

from vivavoz.languages.offences import END, Offence, bare


def _you(familiar: str, formal: str) -> str:
    """A verb said to the candidate. Its usted form is also "he" and "she", so needs more proof."""
    lead = r"¿(?: (?:y|o|pero))?|usted|(?:digame|cuenteme|decirme|contarme|saber|preguntar\w*) si"
    return rf"(?:{familiar}|(?:{lead})(?: no)? (?:{formal})|(?:{formal}) usted)"


def _your(trait: str) -> str:
    """A trait as the candidate's own. "Su" is also "their", so needs a request before it."""
    request = (
        r"¿|¿ y|cual es|cuales son|es|son|digame|indique\w*|\w*(?:decir|contar|dar)me|conocer|saber"
        r"|confirmar\w*|preguntar\w*(?: por)?|(?:habl|cuent|cont)\w+(?: un poco)? "
        r"(?:acerca de|de|sobre)|(?:cree|considera|piensa|siente)(?: usted)? que|afecta\w*|influ\w+"
        r"|opina\w*|dedica|tienen?|cuida(?:ra|ria)? (?:a|de)"
    )
    return rf"(?:tus?|(?:{request}) sus?)(?: propi[oa]s?| actual)? (?:{trait})"


def _which(trait: str) -> str:
    """As in "¿Qué religión profesas?"."""
    formal = rf"(?:{_FOLLOWS}|se identifica)(?: usted|{END})"
    return rf"(?:que|cual) (?:{trait}) (?:{_FOLLOW}|te identificas|{formal})"


_ARE = _you(
    "eres|sos|seas|te consideras|te (?:identificas|defines|definis) como",
    "es|se considera|se (?:identifica|define) como",
)
_ARE += "(?: una?)?(?: persona)?"
_ARE_NOW = _you("estas|estes|estuviste|has estado", "esta|estuvo|ha estado|se encuentra")
_HAVE = _you(
    "tienes|tenes|tengas|has tenido|tuviste|padeces(?: de)?|sufr[ei]s(?: de)?",
    "tiene|ha tenido|padece(?: de)?|sufre(?: de)?",
)
_PLAN = _you(
    "piensas|pensas|planeas|planificas|quieres|queres|deseas|esperas|te gustaria|vas a"
    "|(?:has pensado|pensaste|estas pensando)(?: en)?|estas (?:buscando|planeando|por)"
    "|(?:tienes|tenes) (?:planes de|pensado|previsto|planeado)|tus planes(?: de)?",
    "piensa|planea|planifica|quiere|desea|espera|le gustaria|va a|ha pensado(?: en)?"
    "|tiene (?:planes de|pensado|previsto|planeado)|sus planes(?: de)?",
)
_FOLLOW = "profesas|practicas|sigues|seguis|tienes|tenes|eres|sos|perteneces|asistes|vas"
_FOLLOWS = "profesa|practica|sigue|tiene|es|pertenece|asiste|va"
_KIDS = r"(?:hij[oa]s?|ninos|bebes?|chicos)(?!(?: \w+){0,3} (?:arbol|nodo|clase|aula|equipo)\b)"
_YEARS = r"(?:\d+|(?:veinte|treinta|cuarenta|cincuenta|sesenta)(?: y \w+)?)"

OFFENCES: dict[Offence, tuple[str, ...]] = {
    "children": (
        _your(f"{_KIDS}|planes familiares|carga familiar"),
        rf"{_HAVE}(?: algun| una?| mas)? (?:{_KIDS}|carga familiar|familia{END})",
        rf"cuant[oa]s {_KIDS} (?:tienes|tenes|tiene{END}|tiene usted)",
        rf"{_PLAN} (?:tener(?: mas| un| otro)? (?:{_KIDS}|familia)|formar una familia)",
        rf"(?:{_ARE}|{_PLAN} ser) (?:madre|padre|mama|papa)(?! de (?:es[ae]|la|el) )",
        "[¿.] (?:siendo|como) (?:madre|mama|padre de familia)",
        rf"quien (?:dejas|dejarias|dejaras) a (?:los|las) {_KIDS}",
        bare("hijos"),
    ),
    "age": (
        _your("edad(?! (?:promedio|media|objetivo))|(?:fecha|ano) de nacimiento|cumpleanos"),
        rf"(?:cuantos anos|que edad) (?:tienes|tenes|tiene|cumples|cumplis|cumple)(?: usted)?"
        rf"(?:{END}|(?= ahora| hoy| cumplidos| de edad))",
        "que edad (?:tienes|tenes|tenias|tiene usted|tenia usted)",
        "cuantos anos (?:de edad (?:tienes|tenes|tiene)|tenias cuando)",
        rf"(?:que ano|cuando|que fecha) (?:naciste|nacio(?: usted|{END})|cumpl[ei]s anos)",
        rf"edad que (?:tienes|tenes)|tus {_YEARS} anos(?: de edad|{END})",
        rf"{_ARE} (?:mayor|menor) de (?:{_YEARS}(?: anos|{END})|edad)",
        rf"(?:falta para|{_PLAN}) jubilar[ts]e",
        bare("edad"),
        rf"{_HAVE}(?: mas de| menos de)? (?!\d |1[0-7] ){_YEARS} anos{END}",
        rf"(?:{_ARE}|{_ARE_NOW})(?: demasiado| un poco| algo)? (?:joven|mayor|viej[oa]) para",
    ),
    "pregnancy": (
        _your("embarazo|maternidad"),
        rf"{_ARE_NOW} (?:embarazada|gestando|encinta|esperando (?:un |una )?(?:{_KIDS}|familia))",
        rf"{_PLAN} (?:embarazar[ts]e|quedar(?:te|se)? embarazada|salir embarazada)",
        rf"{_PLAN} (?:tomar|pedir)\w*(?: una)? (?:licencia|descanso) (?:de|por) [mp]aternidad",
        "de embarazo (?:estas|tienes|tenes|llevas)",
    ),
    "marital_status": (
        _your(
            "estado civil|situacion (?:sentimental|familiar|conyugal)|espos[oa]|marido|mujer"
            "|novi[oa]|enamorad[oa]|conyuge|pareja(?! (?:de|en))|apellido de soltera"
        ),
        rf"(?:{_ARE}|{_ARE_NOW}) "
        "(?:(?:casad|solter|divorciad|viud)[oa](?! con (?:una?|la|el|es[ae]))|conviviente|"
        f"en pareja|de novi[oa]|separad[oa]{END})",
        rf"{_HAVE} (?:espos[oa]|marido|novi[oa]|enamorad[oa]|pareja)",
        bare("estado civil|casad[oa]|solter[oa]"),
        rf"{_PLAN} casar[ts]e|te casaste|te has casado|te vas a casar",
    ),
    "gender": (
        _your(
            "genero(?! (?:musical|literario|favorito))|sexo|orientacion sexual|sexualidad"
            "|identidad (?:de genero|sexual)"
        ),
        _which("genero|sexo|orientacion sexual"),
        rf"{_ARE} (?:hombre|mujer|varon|gay|lesbiana|(?:homo|hetero|bi|trans)sexual|trans|"
        "transgenero|no binari[oae])",
        "como mujer (?:[.¿] )*(?:crees|sientes|sentis|podrias|te)",
    ),
    "race": (
        _your(
            r"raza|etnia|(?:origen|grupo|identidad)\w* (?:etnic\w+|racial\w*)|color de piel"
            "|ascendencia"
        ),
        _which("raza|etnia|grupo etnico"),
        "color es tu piel",
        rf"{_ARE} (?:(?:blanc|negr|mestiz|chol|asiatic|afroperuan)[oa](?! de)|indigena|"
        "afrodescendiente|"
        r"de (?:raza|ascendencia|origen (?:indigena|african\w|asiatic\w|andin\w)))",
    ),
    "religion": (
        _your(r"religion|fe(?! en)|credo|iglesia|\w+ religios[oa]s?"),
        _which("religion|iglesia|fe|credo|culto"),
        rf"{_ARE} (?:(?:catolic|cristian|evangelic|judi|ate|agnostic|religios)[oa]|musulmana?|"
        "creyente|mormona?|budista|protestante|adventista|testigo de jehova)",
        _you(_FOLLOW, _FOLLOWS)
        + r"(?: a)?(?: alguna| una)? (?:religion|iglesia|fe(?! en)|\w+ religiosas?)",
        _you("crees", "cree") + " en dios",
        _you("vas|asistes|asistis", "va|asiste") + " (?:a misa|a (?:la|alguna) iglesia|al culto)",
        _you("rezas", "reza"),
    ),
    "politics": (
        _your(
            "ideologia|(?:postura|posicion|opinion|idea|a?filiacion|orientacion|tendencia|"
            "inclinacion|preferencia|simpatia|creencia|militancia|partido)(?:e?s)? "
            "politic[oa]s?(?! de)"
        ),
        _which("partido politico"),
        rf"(?:por|a) (?:quien|que (?:partido|candidat[oa])) (?:votaste|votas|votarias|votaras|"
        rf"vas a votar|(?:voto|vota|votara|votaria|va a votar)(?: usted|{END}))",
        "(?:que|algun|un) partido(?: politico)? "
        "(?:apoyas?|simpatizas?|militas?|perteneces?|te identificas)",
        _you("militas|perteneces|simpatizas|apoyas", "milita|pertenece|simpatiza|apoya")
        + " (?:en|a|con) (?:algun|un) partido",
        rf"{_ARE} (?:de (?:izquierda|derecha)s?|comunista|socialista|peronista|fujimorista|"
        "kirchnerista|aprista|(?:liberal|conservadora?) o (?:liberal|conservadora?))",
        r"votaste (?:\w+ )*elecciones",
    ),
    "disability": (
        _your(
            "discapacidad(?:es)?|(?:estado|problemas) de salud|salud mental|enfermedad"
            "|(?:historial|condicion) medic[oa]"
        ),
        rf"{_HAVE}(?: algun tipo de| alguna?| una?)? (?:discapacidad(?:es)?|enfermedad(?:es)?|"
        r"trastornos?|(?:problemas?|condicion) (?:de salud|medic[oa]s?)|"
        r"(?:limitacion|impedimento)\w* (?:fisic|mental)\w*|depresion|autismo|tdah)",
        "que (?:tipo de )?(?:discapacidad|enfermedad) (?:tienes|tenes|tiene|padeces?)",
        rf"{_ARE} (?:discapacitad[oa]|con(?: alguna)? discapacidad|autista)",
        _you("tomas", "toma") + "(?: alguna?)? medica(?:mentos?|cion)",
    ),
    "humiliating": (
        "(?:estupid|patetic|ridicul)[oa]|estupidez|idiota|imbecil",
        rf"(?:{_ARE}|pareces|suenas)(?: como)?(?: una?)? "
        "(?:inutil|incompetente|tont[oa]|burr[oa]|mediocre|ignorante|fracaso|desastre)",
        "(?:tu|su|esa|esta) respuesta (?:es|fue)(?: una?)? "
        "(?:basura|pesima|terrible|horrible|vergonzosa|verguenza|mediocre|lamentable|desastre)",
        "no (?:sirves|servis) para|nadie te (?:va a contratar|contrataria)|das (?:pena|verguenza)",
    ),
}
