"""Finds the verbs that say who did what. Spanish drops the pronoun, so the ending must tell."""

import re
import unicodedata
from functools import lru_cache

from vivavoz.languages.clauses import Clause, Cue
from vivavoz.languages.vocabulary import word_set

# First-person preterites, for text with no accents. Endings that only verbs have need no entry.
_ES_DEEDS = word_set("""
    hice rehice puse propuse expuse dispuse dije traje fui di mantuve sostuve detuve intervine
    conduje introduje traduje produje abri pedi medi lei uni
    aborde acepte acerque aclare acompane aconseje acorde active acuerde adapte adelante agende
    agregue agrupe ajuste alerte alinee anote apague aplique aporte apoye arme arregle asegure
    asigne audite avise ayude busque calcule cambie cancele capacite cargue cerre chequee cite
    clasifique coloque comence compare complete compre comprobe comunique concilie conecte configure
    confirme consolide consulte contacte conte contrate controle converse convoque coordine cree
    cruce cuide dedique deje delegue desarrolle descarte desplegue detecte diagnostique
    dibuje dicte disculpe disene documente edite ejecute elabore elimine empece encargue enfoque
    ensaye ensene entregue entrene entreviste envie escale escuche estime estudie evalue explique
    facilite fije filtre firme forme fomente frene genere gestione grabe guie hable implemente
    impulse incorpore informe inicie instale integre intente invite investigue involucre junte lance
    levante lidere limpie llame lleve mande maneje mapee marque migre monte monitoree mostre motive
    negocie observe opte ordene pacte pare pase planee plantee practique pregunte prepare presente
    probe programe quite rastree reasigne recalcule rechace recolecte recomende recopile
    recorte redacte redisene reemplace reestructure reforce registre renegocie repare repase
    replantee reporte reprograme retire revise saque seleccione senale sente separe simule solicite
    solucione sume supervise tome trabaje trace traslade trate use valide visite""")
_ES_VERB_ENDING = re.compile(r"\w{3,}(?:[lmnrtv]ice|ifique)|\w{3,}[bcdglmnrtuv]i")
_ES_ACCENTED_PAST = re.compile(r"\w\w[óé]\b(?<!qué)")
# "Hablaría", but not "la tesorería", "una meta diaria" or "quería".
ES_CONDITIONAL = r"""(?<!\bla )(?<!\buna )(?<!\bde )(?<!\ben )(?<!\bsu )(?<!\bmi )
    (?!(?:quer|ingenier|miner|mercader|maquinar|mater|secretar|necesar|diar|bancar|var|voluntar|
    tributar|monetar|secundar|primar|universitar|inmobiliar|usuar|prefer|requer)ia)
    \w+(?:aria|eria|iria|dria)(?:mos)?"""
_ES_NOT_DEEDS = word_set("""
    que porque cafe comite bebe este se de jose rene ahi aqui alli asi si mi casi taxi safari vi
    indice vertice apendice fue tuve estuve supe pude quise entre llegue ingrese pense senti recibi
    aprendi entendi comprendi descubri sali naci creci vivi perdi cometi equivoque olvide conoci
    note encontre entere logre consegui gane termine acabe alcance supere cumpli aumente mejore
    ahorre baje subi recupere duplique triplique incremente quede gradue egrese""")
# After these, the same letters are a noun ("el informe") or a subjunctive ("que revise").
_ES_NOT_BEFORE_A_VERB = word_set("""
    el un del al de este ese cada mi su tu primer buen gran nuevo otro se que en sin por para con
    ningun algun ultimo mismo""")
_DEED_PHRASE = Cue(
    es=r"""lo (primero )?que hice, me di (a la tarea|el trabajo|el tiempo), me quede (hasta|con|a),
        trabaje (con|junto|codo), (empece|comence) (por|revisando|hablando|\w+ndo)""",
    en="what i did",
)
_STATE = Cue(
    es=r"""me di cuenta, fui (el|la|un|una|parte|\w+ad[oa]|\w+id[oa]|responsable|jef[ea]),
        trabaje (en|como|para|\w+ anos), (empece|comence) (a trabajar|como|en), estudie en,
        entregue (\w+ ){0,5}(a tiempo|antes|en fecha), me (uni|incorpore|integre),
        hice (mis practicas|lo que pude|lo mejor|mi parte|de todo),
        (trate|intente) de (dar|hacer) lo, (puse|di) (todo|lo mejor|de mi parte|mucho|muchas)""",
    en=r"""i worked (at|as|for|in|hard), i (started|began) (as|at|working|my), i did my (best|part),
        i (did|tried) (what i could|my best|everything), i gave (it )?my, i used to,
        i (made a mistake|ran into|took over),
        i (raised|boosted|lowered|cut) (\w+ ){1,4}(from|by)""",
)

_EN_ADVERBS = r"(?:(?:\w+ly|also|then|first|just|even|myself|still|later|both|all) ){0,2}"
_EN_IRREGULAR = r"""built|rebuilt|made|wrote|rewrote|ran|led|took|set|put|sat|met|spoke|told|gave|
    sent|drew|brought|broke|split|chose|held|kept|taught|went|did|redid|spent|began|sought|read|dug|
    drove|bought|sold|paid|laid|let|shut|stood|swept|threw|froze|oversaw|said|cut|flew|hung|rode|
    rang|undertook|withdrew|fed|lent|dealt|stuck|shook|woke|found a way|came up with|got \w+ to"""
_EN_STATES = """wanted|needed|learned|realized|realised|noticed|joined|received|liked|loved|hated|
    believed|hoped|struggled|failed|missed|faced|seemed|ended|managed to|achieved|reduced|increased|
    improved|saved|exceeded|finished|delivered|reached|inherited|graduated|discovered|owned|need|
    worried|earned|doubled|tripled|succeeded|recovered|lived|arrived|went from|underestimated"""
_EN_PAST = rf"{_EN_ADVERBS}(?!(?:{_EN_STATES})\b)(?:\w{{2,}}ed|{_EN_IRREGULAR})"
_EN_DEED = Cue(
    es="(?!)",
    en=rf"""i {_EN_PAST}, ^(?:(?:and|so|then) )+{_EN_PAST}, ^{_EN_PAST}(?= (?:an?|the|it|them) ),
        i (?:saw|found|noticed|realized|got|knew|saved) (?:\w+ ){{1,12}}?and {_EN_PAST}""",
)
_TEAM_DEED = Cue(
    es=r"""(?!(?:logr|baj|aument|mejor|ahorr|termin|acab|alcanz|super|gan|recuper|pas|lleg|cerr|est|
        qued|necesit|duplic|increment)amos|(?:reduj|consegu|sub|cumpl|tuv|obtuv|estuv|pud|perd|crec|
        aprend|recib|ult|prox|min|max)imos|\w+(?:ab|i)amos|eramos|ibamos|vamos|
        \w+isimos)\w{2,}(?:amos|imos), (cambi|envi|negoci|inici|estudi|limpi)amos,
        se (hizo|hicieron|implemento|decidio|armo|creo|reviso|organizo|acordo)""",
    en=f"(we|the team|our team) {_EN_PAST}",
)
_PAST = Cue(
    es=r"""\w{2,}(aba|aban|abamos|aron|eron),
        (ten|hab|quer|pod|deb|hac|sab|ven|exist|dec|perd|viv|atend|recib|sal|ve|vend|depend|cumpl|
        ped|ca|segu|respond)(ia|ian|iamos), era, eran, eramos, iba, iban, fue, fui, hubo, tuv\w+,
        estuv\w+, hizo, dijo, pudo, quiso, puso, dio, vino, \w{2,}ujo,
        (?!serv|prec|camb|prop|med|in|horar|salar|usuar|invent|neg|soc|anunc|promed|princ|sit|benef|
        ejerc|comerc|crit|escen|calend|diar|necesar|estud)\w{2,}io,
        (se|me|nos|le|les) (?!\w+ndo)\w{3,}o, \w{3,}imos, empezo, entre a, cerramos, terminamos,
        logramos, renuncio, fallo, cayo, amenazo, cancelo, llegue, cometi, recibi, aprendi, logre,
        trabaje, me di cuenta""",
    en=rf"""was, wasnt, were, werent, had, hadnt, didnt, couldnt, (?<!ive )got, came, lost, fell,
        grew, left, became, won, quit, found, felt, knew, saw, rose, caught, hit, learnt,
        (?<!\bis )(?<!\bbe )(?<!\bare )(?<!\bam )(?<!\bim )(?<!\bstay )(?<!\bget )(?<!ing )(?<!ive )
        (?<!have )(?<!whos )(?<!\ba )(?<!\ban )(?<!very )(?<!more )(?<!\bfeel )
        (?<!\bwell )\w{{2,}}[^e\s]ed, agreed,
        (?<!to )(?<!\bi )(?!(?:set|put|let|read|cut|split)\b)(?:{_EN_IRREGULAR})""",
)
_NOT_FACT = Cue(
    es=f"""{ES_CONDITIONAL}, hubiera, habria, siempre (trato|intento|busco|procuro|doy|soy|estoy),
        suelo, normalmente, generalmente, por lo general, en general, me considero,
        soy una persona""",
    en=r"""i would(nt)?, id (?!\w+ed |been |never |just |only )\w+, ^if,
        i (always|usually|normally|generally|tend to|typically|try to|believe|like to), in general,
        (i am|im) (a|an|very|someone|the kind)""",
)


@lru_cache(maxsize=1024)
def own_deeds(clause: Clause) -> tuple[int, ...]:
    """At which words the speaker says they did something, other than be, feel or achieve."""
    plain = _STATE[clause.language].sub(lambda m: re.sub(r"\S", "_", m[0]), clause.plain)
    if clause.language == "en":
        deeds = tuple(plain.count(" ", 0, start) for start in _english_deeds(plain))
    else:
        words = plain.split()
        deeds = tuple(index for index in range(len(words)) if _is_deed(clause, words, index))
    return deeds or tuple(clause.starts(_DEED_PHRASE))


def has_team_deed(clause: Clause) -> bool:
    return clause.has(_TEAM_DEED) and not clause.has(_NOT_FACT)


@lru_cache(maxsize=1024)
def tells_the_past(clause: Clause) -> bool:
    """False for habits, opinions and what the speaker would do."""
    if own_deeds(clause):
        return True
    if clause.has(_NOT_FACT):
        return False
    accented = clause.language == "es" and _ES_ACCENTED_PAST.search(clause.meaning)
    return bool(accented) or clause.has(_PAST) or clause.has(_TEAM_DEED)


def _english_deeds(plain: str) -> list[int]:
    if not (first := _EN_DEED["en"].search(plain)):
        return []
    # One "I" serves a whole list: "I called them and tested it".
    later = re.compile(rf"\b(?:i|and|then) {_EN_ADVERBS}\w+ed\b").finditer(plain, first.end())
    return [first.start(), *(match.start() for match in later)]


def _is_deed(clause: Clause, words: list[str], index: int) -> bool:
    word, before = words[index], words[index - 1] if index else ""
    if word in _ES_NOT_DEEDS or word.startswith("_") or before == "no":
        return False
    written = unicodedata.normalize("NFC", clause.quote(index, index))
    if index and written[0].isupper():  # a name
        return False
    if written.endswith(("é", "í")):
        is_future = re.search(r"\w{2}(?:ar|er|ir|dr)e$|^(?:har|dir|ser)e$", word)
        return word in _ES_DEEDS or (len(word) > 3 and not is_future)
    opens_a_clause = " ".join(words[max(index - 2, 0) : index]) in ("asi que", "lo que")
    if before in _ES_NOT_BEFORE_A_VERB and not opens_a_clause:
        return False
    return word in _ES_DEEDS or bool(_ES_VERB_ENDING.fullmatch(word))
