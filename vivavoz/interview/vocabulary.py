"""Which words of a text carry its meaning."""

from collections.abc import Iterable
from functools import cache, lru_cache

from vivavoz.interview.clauses import Clause
from vivavoz.interview.locale import Language

_STEM_LETTERS = 5


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# The words that make a sentence of other words. "And" and "of" are not here: lists have them too.
_GRAMMAR = {
    "es": word_set("""
        a al algo algun alguna algunas alguno algunos alguien ante antes aqui asi aunque cada como
        con contra cual cuales cuando cuanto cuantos desde despues donde durante el ella ellas ellos
        en entonces entre era eran eres es esa esas ese eso esos esta estaba estaban estamos estan
        estar estas este esto estos estoy fue fueron fui ha habia habian haber han has hasta hay he
        hemos hubo la las le les lo los luego mas me menos mi mientras mis misma mismo muy ni no nos
        nosotros nosotras nuestra nuestro nuestras nuestros otra otras otro otros para pero por
        porque puede pueden puedo que quien se sea segun ser seria si sido sin sino sobre solo somos
        son sos soy su sus tambien tan tanto te tenia tenes tener tengo tiene tienen tienes toda
        todas todo todos tras tu tus tuve tuviste un una unas uno unos usted ustedes vos ya yo"""),
    "en": word_set("""
        a about after again all also am an another any are as at be because been before being
        between both but by can cant could did didnt do does doesnt dont during each every for from
        had has have he her here him his how i id if im in into is isnt it its ive just me might
        more most must my no not off on once one only other our out over she should so some than
        that thats the their them then there these they this those through to too until up us very
        was wasnt we were what when where whether which while who why will with without wont would
        you your"""),
}
# Words that say nothing on their own.
_EMPTY = {
    "es": word_set("""
        y e o u de del bien bueno buena mal normal regular ok okay claro gracias hola favor nada
        nunca siempre verdad cosa cosas mucho mucha muchos muchas poco bastante creo supongo tal vez
        veces perfecto genial excelente listo dale obvio depende pregunta respuesta realmente
        sinceramente ahora ahorita ahi igual decir general tranquilo tranqui"""),
    "en": word_set("""
        and or of fine good great ok okay alright yes yeah yep sure thanks thank hello hi please
        nothing never always really thing things stuff lot much many pretty quite think guess
        suppose maybe perfect excellent depends question answer honestly actually basically now well
        like something anything everything say right overall went"""),
}
# Words that fit any answer to any question: they have a meaning, but give no detail.
_GENERIC = {
    "es": """actitud adelante anterior aprender avanzar buscar calidad capacidad companeros complicado
        compromiso comunicacion confianza considero contento demas desafio dificil duro eficiente
        empatia empresa equipo esfuerzo exito experiencia final forma funcionar fundamental gente
        hacer hicimos importante jefe liderazgo lograr manera mejor meta momento motivacion
        necesario objetivo oportunidad persona posible positivo proactivo problema profesional
        proyecto reto resolver responsable resultado salir situacion solucion tema trabajo tratar
        varios""",
    "en": """ability attitude believe best better boss challenge commitment communication company
        complicated difficult effective effort empathy end essential experience figure forward goal
        happen happy hard important issue job keep key leadership learn make motivation move
        necessary opportunity others people person positive possible proactive problem professional
        project reach responsible result situation solution solve sort success team time together
        try various way work""",
}


def content_words(clause: Clause) -> list[str]:
    grammar, empty = _GRAMMAR[clause.language], _EMPTY[clause.language]
    return [word for word in clause.words if word not in grammar and word not in empty]


@lru_cache(maxsize=2048)
def stems(clause: Clause) -> frozenset[str]:
    """The content words cut short, so that "evaporated" and "evaporation" are one."""
    return frozenset(_stem(word, clause.language) for word in content_words(clause))


def all_stems(clauses: Iterable[Clause]) -> frozenset[str]:
    return frozenset().union(*map(stems, clauses))


def details(clause: Clause) -> frozenset[str]:
    """The stems that could not be in just any answer."""
    return stems(clause) - _generic_stems(clause.language)


@cache
def _generic_stems(language: Language) -> frozenset[str]:
    return frozenset(_stem(word, language) for word in _GENERIC[language].split())


def grammar_share(clauses: Iterable[Clause]) -> float:
    """About 0.4 in prose, and near 0 in a heap of keywords."""
    flags = [word in _GRAMMAR[clause.language] for clause in clauses for word in clause.words]
    return sum(flags) / max(len(flags), 1)


_ENDINGS = {
    "es": ("aste", "iste", "amos", "ando", "aria", "ado", "ar", "er", "ir", "as", "es", "os", "an",
           "en", "a", "e", "i", "o", "s"),
    "en": ("ing", "est", "ed", "er", "es", "e", "s"),
}  # fmt: skip


def _stem(word: str, language: Language) -> str:
    for ending in _ENDINGS[language]:
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            return word.removesuffix(ending)[:_STEM_LETTERS]
    return word[:_STEM_LETTERS]
