"""Finds the situation, task, action and result of a story.

A clause's own words settle most cases. The rest follow from where it stands: "sales fell" sets
the scene before anything was done, and is the outcome afterwards.
"""

from collections.abc import Sequence

from vivavoz.interview.assessment import StarPart
from vivavoz.interview.clauses import Clause, Cue
from vivavoz.interview.evidence import LESSON, has_figure
from vivavoz.interview.verbs import has_team_deed, own_deeds, tells_the_past

_SETTING = Cue(
    es="""hace (\\w+ ){1,3}(anos?|mes|meses|semanas|tiempo), (el|la) \\w+ pasad[oa], una vez,
        en (el )?(19|20)\\d\\d, en mi (\\w+ )?(trabajo|empleo|empresa|puesto|chamba|laburo|ano),
        en (mis practicas|la universidad|la facultad|una ocasion|ese entonces|esa epoca),
        cuando (yo )?(trabajaba|estaba|era|entre|llegue|empece), trabajaba, la situacion,
        el (problema|contexto) (era|fue)""",
    en="""(years?|months?|weeks?|while) ago, last (year|month|quarter|summer|spring|fall|winter),
        in (19|20)\\d\\d, (at|in|during) my (\\w+ )?(job|company|role|internship|employer|year),
        (when|while) i (was|worked|joined|started), i was working, at the time, one time, back in,
        the (situation|problem|context) was""",
)
_ASSIGNMENT = Cue(
    es="""(mi|nuestr[oa]|el|la) (\\w+ )?(tarea|objetivo|meta|responsabilidad|reto|mision|encargo|
        desafio|funcion|rol|papel|prioridad|consigna|mandato|compromiso) (\\w+ ){0,5}(era|fue|
        consistia), mi (trabajo|parte|chamba|labor|laburo) (era|fue|consistia), el pedido era,
        (me|nos) (lo |la )?(encarg(o|aron)|asign(o|aron)|encomend(o|aron)|toc(o|aba)|
        correspondia|confi(o|aron)|deleg(o|aron)|design(o|aron)|pidi(o|eron)),
        (me|nos) (dieron|dio|pusieron|puso|fije|puse|dejo|dejaron) (\\w+ ){0,3}(tarea|meta|objetivo|
        encargo|mision|cargo|frente|responsabilidad|responsable|(dias|semanas?|mes|meses) para),
        me (propuse|comprometi), (dependia de|recayo en|recaia en|esperaba de) mi,
        (quede|quedo) a (mi )?cargo, era mi (responsabilidad|tarea|trabajo|deber),
        tenia (como|por|el|la) (objetivo|meta|tarea|encargo|mision|responsabilidad)""",
    en="""(my|our|the) (\\w+ )?(task|goal|objective|responsibility|mission|assignment|brief|target|
        challenge|mandate|aim|priority|ask|remit) (\\w+ ){0,5}was, my (job|role|part) (\\w+ )?was,
        (i was|we were|i got) (asked|tasked|assigned|told to|given|put in charge|expected|
        brought in|supposed to|charged|hired to|chosen|picked), (asked|assigned|tasked|wanted|
        needed|told|picked) (me|us) (to|with), (put|left) me in charge, (fell|was up|was down) to me,
        (it|that) was (my (job|responsibility|task|call)|on me), i (set out|set myself|committed),
        gave (me|us) (\\w+ ){1,3}to, (handed|gave) me the""",
)
# A duty is the task before the work starts, and a step of the work afterwards.
_DUTY = Cue(
    es="""(tenia|teniamos|tuve|tuvimos|habia) que, debia, debiamos, necesitaba, necesitabamos,
        (era|fui|estaba) (yo )?(el |la )?(responsable|encargad[oa]|a cargo|quien), queria \\w+r,
        (tenia|teniamos) (\\w+ ){1,3}para \\w+r(l[oa]s?)?, la idea era, se esperaba que,
        me ofreci""",
    en="""(i|we) (\\w+ )?(had|needed|wanted) to, i was (the one )?(responsible|in charge|
        accountable), (i|we) had (\\w+ ){1,3}to, i (owned|needed), someone had to, i volunteered""",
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
    es="""logr(e|o|amos|aron), consegui(mos)?, consiguio, reduj(e|o|imos|eron), gan(e|o|amos),
        ahorr(e|o|amos|aron), mejor(e|o|amos|aron), recuper(e|o|amos|aron), super(e|o|amos),
        (du|tri)plic(o|amos|aron), (du|tri)plique, alcan(ce|zo|zamos), cumpli(mos|o)?, funciono,
        obtuv(e|o|imos), renov(o|aron), aprob(o|aron), felicit(o|aron), ascendieron, agradecio,
        adopt(o|aron), (salio|salieron|quedo|quedaron|termino|resulto) (\\w+ )?(bien|content\\w+|
        satisfech\\w+), (entregamos|entregue|terminamos|termine|salio|salimos|cerramos|llegamos|
        lanzamos|entrego) (\\w+ ){0,5}(a tiempo|antes|en fecha|plazo|sin), (bajamos|subimos|
        aumentamos|aumente|incremente|incrementamos|baje|pasamos de|crecimos), permitio, evitamos,
        (no|nunca) (\\w+ )?(volvio|volvieron|volvimos) a, se (resolvio|soluciono), ya no,
        (termino|terminaron|terminamos) \\w+ndo""",
    en="""achieved, reduced, saved, improved, recovered, exceeded, doubled, tripled, halved, won,
        managed to, succeeded, renewed, promoted, praised, thanked, adopted, ended up, paid off,
        (it|that|everything) (all )?worked, (turned|worked) out, went (\\w+ )?(well|fine|smoothly),
        (delivered|finished|shipped|launched|closed|live|out|opened) (\\w+ ){0,5}(on time|early|
        ahead|on schedule|under budget), (hit|met|beat|reached) (\\w+ ){1,3}(target|goal|deadline|
        quota), (i|we) (increased|grew|raised|boosted|lowered), (we|that|which|it|this) cut,
        i cut (\\w+ ){1,5}(by|from), led to, resulted in, never (\\w+ ){1,3}again, no longer""",
)
_CHANGE = Cue(
    es="""baj(o|aron), subi(o|eron), aument(o|aron), creci(o|eron), cay(o|eron), disminuy(o|eron),
        pas(o|aron) del?, lleg(o|amos|aron) al?, cerr(o|amos), termin(o|amos|aron), dej(o|aron) de""",
    en="dropped, fell, rose, grew, increased, decreased, climbed, jumped, went (up|down|from)",
)
_LASTING = Cue(
    es="hoy, ahora, todavia, aun, actualmente, sigue, siguen, seguimos, desde entonces",
    en="today, now, still, since, (has|have|hasnt|havent) (\\w+ )?(been|had|\\w+ed)",
)
_BACKDROP = Cue(
    es="\\w{2,}(aba|aban|abamos), era, eran, eramos, (ten|hab|quer|pod|sab)(ia|ian|iamos)",
    en="(was|were) \\w+ing, there (was|were), had been",
)


def label(clauses: Sequence[Clause]) -> list[StarPart | None]:
    """The part that each clause plays, or None for one that is no part of a story."""
    deeds = [bool(own_deeds(c)) or has_team_deed(c) for c in clauses]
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
    if clause.has(_ASSIGNMENT) and not (acted and deed):
        return "task"
    if not tells_the_past(clause) and not (told and clause.has(_SUCCESS)):
        return "result" if acted and (clause.has(_LASTING) or _concludes(clause)) else None
    if not told and clause.has(_SETTING) and (more_to_do or not deed):
        return "situation"
    if _is_outcome(clause, deed, told, more_to_do):
        return "result"
    if clause.has(_DUTY) and not own_deeds(clause):
        return "action" if acted else "task"
    if deed:
        return "action"
    return _by_position(clause, told, more_to_do)


def _concludes(clause: Clause) -> bool:
    return clause.has(_CONCLUSION) and has_figure(clause)


def _is_outcome(clause: Clause, deed: bool, told: set[StarPart], more_to_do: bool) -> bool:
    if own_deeds(clause):  # "in the end I called him" is still a step
        won = clause.has(_SUCCESS) and (has_figure(clause) or clause.has(_CONCLUSION))
        return "action" in told and (won or (_concludes(clause) and not more_to_do))
    if clause.has(_CONCLUSION):
        return bool(told) or not more_to_do
    if clause.has(_DUTY):
        return False
    if clause.has(_SUCCESS):
        return "action" in told or not (more_to_do or clause.has(_BACKDROP))
    if deed:
        return "action" in told and not more_to_do and clause.has(_CHANGE)
    return bool(told & {"task", "action"}) and not more_to_do and clause.has(_CHANGE)


def _by_position(clause: Clause, told: set[StarPart], more_to_do: bool) -> StarPart | None:
    """A past event that is not the speaker's doing."""
    if "action" not in told:
        settled = "task" in told and not more_to_do and not clause.has(_BACKDROP)
        return "result" if settled and has_figure(clause) else "situation"
    if more_to_do:
        return None
    return "result" if clause.has(LESSON) or not clause.has(_BACKDROP) else None
