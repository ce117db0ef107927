"""Finds the situation, task, action and result of a story.

A clause's own words settle most cases. The rest follow from where it stands: "sales fell" sets
the scene before anything was done, and is the outcome afterwards.
"""

from collections.abc import Sequence
from functools import lru_cache

from vivavoz.core.grades import StarPart
from vivavoz.core.locale import Language
from vivavoz.languages.clauses import Clause, Cue, split
from vivavoz.languages.clauses import clause as as_clause
from vivavoz.languages.evidence import has_figure
from vivavoz.languages.verbs import has_team_deed, own_deeds, tells_the_past

_RUN_ON_WORDS = 22

SETTING = Cue(
    es=r"""hace (\w+ ){1,3}(anos?|mes|meses|semanas|tiempo), (el|la) \w+ pasad[oa], una vez,
        en (el )?(19|20)\d\d, en mi (\w+ )?(trabajo|empleo|empresa|puesto|chamba|laburo|ano),
        en (mis practicas|la universidad|la facultad|una ocasion|ese entonces|esa epoca),
        cuando (yo )?(trabajaba|estaba|era|entre|llegue|empece), trabajaba, la situacion,
        el (problema|contexto) (era|fue), cuando (\w+ ){1,3}(\w+aba|era|tenia),
        ^(yo )?trabajo (en|como)""",
    en=r"""(years?|months?|weeks?|while) ago, last (year|month|quarter|summer|spring|fall|winter),
        in (19|20)\d\d, (at|in|during) my (\w+ )?(job|company|role|internship|employer|year),
        (when|while) i (was|worked|joined|started), i was working, at the time, one time, back in,
        the (situation|problem|context) was, i work (at|as|in|for)""",
)
_ASSIGNMENT = Cue(
    es=r"""(mi|nuestr[oa]|el|la) (\w+ )?(tarea|objetivo|meta|responsabilidad|reto|mision|encargo|
        desafio|funcion|rol|papel|prioridad|consigna|mandato|compromiso) (\w+ ){0,5}(era|fue|
        consistia), mi (trabajo|parte|chamba|labor|laburo) (era|fue|consistia), el pedido era,
        (me|nos) (lo |la )?(encarg(o|aron)|asign(o|aron)|encomend(o|aron)|toc(o|aba)|correspondia|
        confi(o|aron)|deleg(o|aron)|design(o|aron)|pidi(o|eron)),
        (me|nos) (dieron|dio|pusieron|puso|fije|puse|dejo|dejaron) (\w+ ){0,3}(tarea|meta|objetivo|
        encargo|mision|cargo|frente|responsabilidad|responsable|(dias|semanas?|mes|meses) para),
        (queria|esperaba|necesitaba)n? que yo, me (propuse|comprometi),
        (dependia de|recayo en|recaia en|esperaba de) mi, (quede|quedo) a (mi )?cargo,
        era mi (responsabilidad|tarea|trabajo|deber),
        tenia (como|por|el|la) (objetivo|meta|tarea|encargo|mision|responsabilidad)""",
    en=r"""(my|our|the) (\w+ )?(task|goal|objective|responsibility|mission|assignment|brief|target|
        challenge|mandate|aim|priority|ask|remit) (\w+ ){0,5}was, my (job|role|part) (\w+ )?was,
        (i was|we were|i got|(id|had) been) (asked|tasked|assigned|told to|given|put in charge|
        expected|brought in|supposed to|charged|hired to|chosen|picked),
        (asked|assigned|tasked|wanted|needed|told|picked) (me|us) (to|with),
        (put|left) me in charge, (brought me in|hired me) to, (fell|was up|was down) to me,
        was (my (job|responsibility|task|call)|on me), i (set out|set myself|committed),
        gave (me|us) (\w+ ){1,3}to, (handed|gave) me the""",
)
# A duty is the task before the work starts, and a step of the work afterwards.
_DUTY = Cue(
    es=r"""(tenia|teniamos|tuve|tuvimos|habia) que, debia, debiamos, necesitaba, necesitabamos,
        (era|fui|estaba) (yo )?(el |la )?(responsable|encargad[oa]|a cargo|quien), queria \w+r,
        (tenia|teniamos) (\w+ ){1,3}para \w+r(l[oa]s?)?, la idea era, se esperaba que, me ofreci,
        (yo )?respondia por, (me|nos) (quedaba|faltaba) \w+r""",
    en=r"""(i|we|someone|somebody) (\w+ )?(had|needed|wanted) to, had to be,
        i was (the one )?(responsible|in charge|accountable), (i|we) had (\w+ ){1,3}to,
        i (owned|needed), i volunteered""",
)
_CONCLUSION = Cue(
    es="""como (resultado|consecuencia), el resultado, los resultados fueron, gracias a,
        ^(y |pero )?(al final|finalmente|al cabo de|a la larga), desde (entonces|ahi|ese dia),
        a partir de (ahi|entonces), hasta (hoy|ahora|el dia de hoy)""",
    en="""as a (result|consequence), the (result|outcome|upshot|results), thanks to, since then,
        ^(and |but |so )?(in the end|eventually|ultimately|by the end), to this day, ever since,
        from then on""",
)
_SUCCESS = Cue(
    es=r"""logr(e|o|amos|aron), consegui(mos)?, consiguio, reduj(e|o|imos|eron), gan(e|o|amos),
        ahorr(e|o|amos|aron), mejor(e|o|amos|aron), recuper(e|o|amos|aron), super(e|o|amos),
        (du|tri)plic(o|amos|aron), (du|tri)plique, alcan(ce|zo|zamos), cumpli(mos|o)?, funciono,
        obtuv(e|o|imos), renov(o|aron), aprob(o|aron), felicit(o|aron), ascendieron, agradecio,
        adopt(o|aron),
        (salio|salieron|quedo|quedaron|termino|resulto) (\w+ )?(bien|content\w+|satisfech\w+),
        (entregamos|entregue|terminamos|termine|salio|salimos|cerramos|llegamos|lanzamos|
        entrego) (\w+ ){0,5}(a tiempo|antes|en fecha|plazo|sin),
        (bajamos|subimos|aumentamos|aumente|incremente|incrementamos|baje|pasamos de|crecimos),
        permitio, evitamos, (no|nunca) (\w+ )?(volvio|volvieron|volvimos) a,
        se (resolvio|soluciono), ya no, (termino|terminaron|terminamos) \w+ndo,
        salimos (a produccion|en vivo), un exito""",
    en=r"""achieved, reduced, saved, improved, recovered, exceeded, doubled, tripled, halved, won,
        managed to, succeeded, renewed, promoted, praised, thanked, adopted, ended up, paid off,
        (it|that|everything) (all )?worked, worked out, turned out (well|fine|great),
        went (\w+ )?(well|fine|smoothly),
        (delivered|finished|shipped|launched|closed|live|out|opened|handed|
        completed) (\w+ ){0,5}(on time|early|ahead|on schedule|under budget),
        (hit|met|beat|reached) (\w+ ){1,3}(target|goal|deadline|quota),
        (i|we) (increased|grew|raised|boosted|lowered), (we|that|which|it|this) cut,
        (i|and) cut (\w+ ){1,5}(by|from), led to, resulted in, (never|didnt|hasnt) (\w+ ){1,3}again,
        no longer, went live, a (\w+ )?success, we (passed|made it), went (\w+ ){1,3}without""",
)
_CHANGE = Cue(
    es="""baj(o|aron), subi(o|eron), aument(o|aron), creci(o|eron), cay(o|eron), disminuy(o|eron),
        pas(o|aron) del?, lleg(o|amos|aron) al?, cerr(o|amos), termin(o|amos|aron),
        dej(o|aron) de""",
    en="""dropped, fell, rose, grew, increased, decreased, climbed, jumped, went (up|down|from),
        (is|are|was|were) (up|down)""",
)
_STEP = Cue(
    es="""(lo primero|el primer paso|mi (enfoque|estrategia|solucion|plan)|la solucion) fue,
        lo (primero )?que (yo )?(hice|hicimos)""",
    en="""(the first (thing|step)|my (first step|approach|strategy|solution|plan)|the fix) was,
        what (i|we) did""",
)
_LATER = Cue(
    es=r"""^(y )?(en|a los|a las|al|a la|tras|despues de|desde|para) (\w+ ){0,3}(minutos|horas|dias|
        semanas?|mes|meses|ano|trimestre), (dias|semanas?|mes|meses|ano) (despues|mas tarde)""",
    en=r"""^(and )?(in|within|after|by|from|over) (\w+ ){0,3}(minutes|hours|days|weeks?|months?|
        year|quarter), (days|weeks?|months?|year) later""",
)
# Talk about the story, and endings that tell no outcome.
_ASIDE = Cue(
    es=r"""^(y )?(eso|asi) (fue|es|seria)(?! (en|cuando|hace|el|durante) ),
        ^(la verdad |si )?(es que )?fue (\w+ ){0,2}(experiencia|reto|proceso|trabajo|dificil|duro|
        complicado|interesante|intenso), me ha pasado, te (voy a )?cuent\w+, buena pregunta,
        (no|nunca) (se|supe|sabemos|llegue a (ver|saber)|vi) (como|que|si|el|los|en),
        ^fue (bastante|muy|bien|un poco) (?!bien|buen|posit|exit|util)\w+, (todavia|aun) no,
        (seguimos|estamos) en eso""",
    en=r"""^(and |so )?(that was|thats) (\w+ )?(it|all|what|how|the story),
        ^(honestly )?it was (\w+ ){0,3}(experience|challenge|process|work|hard|tough|difficult|
        interesting|intense), good question,
        ^it was (pretty|quite|a bit|a lot) (?!good|succ|well|faster|better)\w+, has happened,
        (dont|never) (know|knew|found out|heard|saw) (how|what|if|whether|the), too (early|soon) to,
        still (waiting|ongoing|in progress|working on), before (\w+ ){0,3}results""",
)
_LASTING = Cue(
    es="hoy, ahora, todavia, aun, actualmente, sigue, siguen, seguimos, desde entonces",
    en=r"today, now, still, since, (has|have|hasnt|havent) (\w+ )?(been|had|\w+ed)",
)
_BACKDROP = Cue(
    es=r"\w{2,}(aba|aban|abamos), era, eran, eramos, (ten|hab|quer|pod|sab)(ia|ian|iamos)",
    en="was, wasnt, were, werent, had, hadnt",
)


def split_story(text: str, language: Language) -> list[Clause]:
    """The clauses, cut finer where a story runs on with no punctuation."""
    return [piece for clause in split(text, language) for piece in _untangle(clause)]


@lru_cache(maxsize=1024)
def _untangle(clause: Clause) -> tuple[Clause, ...]:
    if len(clause.words) < _RUN_ON_WORDS or "," in clause.text:
        return (clause,)
    deeds = own_deeds(clause)
    duties = clause.starts(_ASSIGNMENT) + clause.starts(_DUTY)
    outcomes = [
        i for i in clause.starts(_SUCCESS) + clause.starts(_CHANGE) if deeds and i > deeds[-1]
    ]
    cuts: list[int] = []
    for turn in sorted(min(starts) for starts in (duties, deeds, outcomes) if starts):
        if (cuts[-1] if cuts else 0) + 4 <= turn <= len(clause.words) - 4:
            cuts.append(turn)
    return tuple(as_clause(piece, clause.language) for piece in clause.pieces(cuts))


def label(clauses: Sequence[Clause]) -> list[StarPart | None]:
    """The part that each clause plays, or None for one that is no part of a story."""
    deeds = [bool(own_deeds(c)) or has_team_deed(c) or _is_step(c) for c in clauses]
    last_deed = max((i for i, deed in enumerate(deeds) if deed), default=-1)
    parts: list[StarPart | None] = []
    told: set[StarPart] = set()
    for index, clause in enumerate(clauses):
        part = _part(clause, deeds[index], told, more_to_do=index < last_deed)
        parts.append(part)
        if part:
            told.add(part)
    return parts


def _part(clause: Clause, deed: bool, told: set[StarPart], more_to_do: bool) -> StarPart | None:
    acted = "action" in told
    if clause.has(_ASSIGNMENT) and not (acted and (deed or clause.has(_SUCCESS))):
        return "task"
    if clause.has(_ASIDE) and not (deed or has_figure(clause) or clause.has(SETTING)):
        return None
    if not told and _sets_the_scene(clause, deed, more_to_do):
        return "situation"
    if not tells_the_past(clause):
        return "result" if told and _is_lasting_outcome(clause, acted and not more_to_do) else None
    if _is_outcome(clause, deed, told, more_to_do):
        return "result"
    if clause.has(_DUTY) and not (own_deeds(clause) and (acted or not _opens(clause, _DUTY))):
        return "action" if acted else "task"
    return "action" if deed else _by_position(clause, told, more_to_do)


def _is_step(clause: Clause) -> bool:
    """An action with no doer named, like "the first step was to call them"."""
    return _opens(clause, _STEP)


def _opens(clause: Clause, cue: Cue) -> bool:
    return bool(cue[clause.language].search(" ".join(clause.words[:6])))


def _sets_the_scene(clause: Clause, deed: bool, more_to_do: bool) -> bool:
    """For the first clause of a story, which is the scene unless it leads with a duty or a step."""
    if clause.has(SETTING):
        return more_to_do or not deed
    if own := own_deeds(clause):
        return more_to_do and own[0] >= 4 and not _opens(clause, _STEP)
    return clause.has(_DUTY) and not _opens(clause, _DUTY)


def _is_lasting_outcome(clause: Clause, acted: bool) -> bool:
    """One told in the present, or with a verb whose tense was lost with its accent."""
    if clause.has(_SUCCESS) or (clause.has(_CHANGE) and has_figure(clause)):
        return True
    return acted + has_figure(clause) + (clause.has(_LASTING) or clause.has(_CONCLUSION)) >= 2


def _is_outcome(clause: Clause, deed: bool, told: set[StarPart], more_to_do: bool) -> bool:
    acted, concludes, wins = "action" in told, clause.has(_CONCLUSION), clause.has(_SUCCESS)
    if own_deeds(clause):  # "in the end I called him" is still a step
        return acted and concludes + wins + has_figure(clause) >= 2
    if concludes:
        return bool(told) or not more_to_do
    if clause.has(_DUTY):
        return False
    if wins:
        leads_with_it = _opens(clause, _SUCCESS) and has_figure(clause)
        return (
            acted or leads_with_it or (not more_to_do and (bool(told) or not clause.has(_BACKDROP)))
        )
    if more_to_do or not told:
        return False
    return clause.has(_LATER) or (clause.has(_CHANGE) and (acted or "task" in told))


def _by_position(clause: Clause, told: set[StarPart], more_to_do: bool) -> StarPart | None:
    """A past event that is not the speaker's doing."""
    if "action" in told:
        return None if more_to_do else "result"
    is_settled = told & {"task", "result"} and not more_to_do and not clause.has(_BACKDROP)
    return "result" if is_settled else "situation"
