"""Which words of a text carry its meaning."""

from collections.abc import Iterable
from functools import cache, lru_cache

from vivavoz.core.locale import Language
from vivavoz.languages.clauses import Clause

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
    "es": """
        accion actitud actividad acuerdo adecuado adelante anterior aporte apoyar aprender area
        aspecto asunto avanzar ayudar bueno buscar calidad cambio capacidad caso cliente
        companeros complicado compromiso comunicacion confianza considero contento conversar
        correcto demas demostrar desafio dia diferente dificil distinto duro eficiente empatia
        empresa equipo esfuerzo estrategia exito experiencia falta final forma funcionar
        fundamental gente gestion haber hablar hacer hicimos impacto importante inconveniente
        innovacion involucrado jefe liderazgo lograr logro lugar manejar manera mejor meta
        momento motivacion necesario objetivo ocasion oportunidad parte persona poder posible
        positivo proactivo problema proceso profesional proyecto resolver responsable resultado
        reto sacar salir sinergia situacion solucion tarea tema tiempo tocar trabajo tratar
        varios ver""",
    "en": """
        ability action activity agree appropriate area aspect attitude believe best better boss
        case challenge change client commitment communication company complicated contribute
        customer day deal dealt department different difficult effective effort empathy end
        essential everyone experience figure forward get goal got handle happen happy hard help
        impact important innovation involve issue job keep key leadership learn little look make
        manage matter motivation move necessary need occasion once opportunity others part
        people person place positive possible proactive problem process professional project
        properly reach resolve responsible result show situation solution solve sort strategy
        success support synergy talk task team teamwork time together try various way wherever
        work""",
}


def content_words(clause: Clause) -> list[str]:
    grammar, empty = _GRAMMAR[clause.language], _EMPTY[clause.language]
    return [w for w in clause.words if w not in grammar and w not in empty and w.isalnum()]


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
