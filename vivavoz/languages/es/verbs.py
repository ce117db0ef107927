"""Finds the verbs that say who did what. Spanish drops the pronoun, so the ending must tell."""

import re

from vivavoz.core.text import normalized
from vivavoz.languages.clauses import Clause
from vivavoz.languages.pack import whole_words


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# First-person preterites, for text with no accents. Endings that only verbs have need no entry.
_DEEDS = _words("""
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
_VERB_ENDING = re.compile(r"\w{3,}(?:[lmnrtv]ice|ifique)|\w{3,}[bcdglmnrtuv]i")
_ACCENTED_PAST = re.compile(r"\w\w[óé]\b(?<!qué)")
_NOT_DEEDS = _words("""
    que porque cafe comite bebe este se de jose rene ahi aqui alli asi si mi casi taxi safari vi
    indice vertice apendice fue tuve estuve supe pude quise entre llegue ingrese pense senti recibi
    aprendi entendi comprendi descubri sali naci creci vivi perdi cometi equivoque olvide conoci
    note encontre entere logre consegui gane termine acabe alcance supere cumpli aumente mejore
    ahorre baje subi recupere duplique triplique incremente quede gradue egrese""")
# After these, the same letters are a noun ("el informe") or a subjunctive ("que revise").
_NOT_BEFORE_A_VERB = _words("""
    el un del al de este ese cada mi su tu primer buen gran nuevo otro se que en sin por para con
    ningun algun ultimo mismo""")
TEAM_DEED = whole_words(
    r"(?!(?:logr|baj|aument|mejor|ahorr|termin|acab|alcanz|super|gan|recuper|pas|lleg|cerr"
    r"|est|qued|necesit|duplic|increment)amos|(?:reduj|consegu|sub|cumpl|tuv|obtuv|estuv|pud"
    r"|perd|crec|aprend|recib|ult|prox|min|max)imos|\w+(?:ab|i)amos|eramos|ibamos|vamos"
    r"|\w+isimos)\w{2,}(?:amos|imos)",
    r"(cambi|envi|negoci|inici|estudi|limpi)amos",
    r"se (hizo|hicieron|implemento|decidio|armo|creo|reviso|organizo|acordo)",
)
_PAST = whole_words(
    r"\w{2,}(aba|aban|abamos|aron|eron)",
    r"(ten|hab|quer|pod|deb|hac|sab|ven|exist|dec|perd|viv|atend|recib|sal|ve|vend|depend"
    r"|cumpl|ped|ca|segu|respond)(ia|ian|iamos)",
    r"era|eran|eramos|iba|iban|fue|fui|hubo|tuv\w+|estuv\w+|hizo|dijo|pudo|quiso|puso|dio|vino",
    r"\w{2,}ujo",
    r"(?!serv|prec|camb|prop|med|in|horar|salar|usuar|invent|neg|soc|anunc|promed|princ|sit"
    r"|benef|ejerc|comerc|crit|escen|calend|diar|necesar|estud)\w{2,}io",
    r"(se|me|nos|le|les) (?!\w+ndo)\w{3,}o|\w{3,}imos|empezo|entre a|cerramos|terminamos"
    r"|logramos",
    r"renuncio|fallo|cayo|amenazo|cancelo|llegue|cometi|recibi|aprendi|logre|trabaje"
    r"|me di cuenta",
)


def deeds(clause: Clause, plain: str) -> list[int]:
    words = plain.split()
    return [index for index in range(len(words)) if _is_deed(clause, words, index)]


def has_past_tense(clause: Clause) -> bool:
    return bool(_ACCENTED_PAST.search(clause.meaning) or _PAST.search(clause.plain))


def _is_deed(clause: Clause, words: list[str], index: int) -> bool:
    word, before = words[index], words[index - 1] if index else ""
    if word in _NOT_DEEDS or word.startswith("_") or before == "no":
        return False
    written = normalized("NFC", clause.quote(index, index))
    if index and written[0].isupper():  # a name
        return False
    if written.endswith(("é", "í")):
        is_future = re.search(r"\w{2}(?:ar|er|ir|dr)e$|^(?:har|dir|ser)e$", word)
        return word in _DEEDS or (len(word) > 3 and not is_future)
    opens_a_clause = " ".join(words[max(index - 2, 0) : index]) in ("asi que", "lo que")
    if before in _NOT_BEFORE_A_VERB and not opens_a_clause:
        return False
    return word in _DEEDS or bool(_VERB_ENDING.fullmatch(word))
