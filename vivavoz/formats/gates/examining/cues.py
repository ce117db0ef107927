"""What an examiner listens for in a student's words, whatever the subject."""

from vivavoz.languages.clauses import Cue

AGREES = Cue(
    es=r"""^(si si|exacto|exactamente|claro(?! que no)|correcto|tal cual|asi es|eso es|perfecto),
        (?<!no )(es|esta|me parece|suena|quedo) (todo |muy )?(correcto|cierto|verdad|bien|perfecto|
        logico|razonable), (?<!no )(estoy de acuerdo|(tienes?|tenes) razon|tiene sentido),
        (?<!no )coincido, entendiste (todo|bien|perfecto), buena (analogia|comparacion)""",
    en=r"""^(yes|yeah|yep|exactly|right|correct|sure|absolutely|perfect),
        (thats|that is|its|it is|sounds|seems) (all |exactly |totally )?(right|correct|true|fine|
        good|perfect|reasonable), i agree, (youre|you are|theyre|they are|colleague is) right,
        makes sense, you( ve|ve)? got it, good (analogy|comparison|summary), spot on""",
)
DISAGREES = Cue(
    es=r"""^(no|casi|ojo|cuidado|espera)(?! se$),
        no (es|esta|me parece|seria) (\w+ )?(asi|cierto|correcto|verdad|bien|exacto|lo mismo),
        no (estoy de acuerdo|coincido|exactamente|del todo|necesariamente|siempre|creo),
        fals[oa], incorrect[oa], (hay|tiene|tenes|tienes|es) (un|dos|tres|algunos) error(es)?,
        equivoca\w+, en realidad, al reves, al contrario, confund\w+, (esta|estan) mal,
        corri[gj]\w+, correccion(es)?, lo dudo, no me (cierra|convence), salvo, excepto""",
    en=r"""^(no|nope|almost|careful|wait|hold on)(?! idea),
        (not|isnt) (\w+ )?(right|true|correct|the case|the same), false, incorrect, wrong,
        not (quite|exactly|really|necessarily|always), (disagree|dont agree|dont think|doubt),
        actually, other way (round|around), backwards, the opposite, (mixing|mixed|confus\w+),
        (a|one|two|three|some) (mistakes?|errors?|corrections?), except""",
)
CONTRAST = Cue(es="pero, aunque, sin embargo, sino", en="but, although, though, however")
FINDS_NOTHING = Cue(
    es="^(nada|ningun[ao]?|no (le )?(falta|omite|asume|supone) nada)",
    en="^(nothing|none|no assumptions)",
)
COST = Cue(
    es=r"""a (cambio|costa), (des)?ventajas?, costos?, precio, cuesta, sacrific\w+, resign\w+,
        compromiso, trade ?offs?, en (vez|lugar) de, descart\w+, renunci\w+, la contra, lo malo,
        acept(e|o|amos|ando|aria), (perd|pierd)\w+, mas (lent|car|complej|dificil)\w*,
        prioriz\w+""",
    en=r"""in (return|exchange), trade ?offs?, traded?, (down|up)sides?, drawbacks?, costs?, price,
        sacrific\w+, (give|gave|giving) up, instead of, rather than, ruled out, the catch,
        accept(ed|ing)?, los(e|es|ing|t), slower, harder, more (expensive|complex\w*)""",
)
FOLDS = Cue(
    es=r"(tienes|tenes) razon, como (tu |vos )?digas, lo que (tu |vos )?digas, entonces no",
    en="(youre|you are) right, whatever you (say|think), if you say so, never mind",
)
REMEDY = Cue(
    es=r"""(arregl|solucion|correg|corrij|evit|preven|mitig|revert|resolv)\w+, habria que, hay que,
        conviene, (agreg|cambi|us|pondr|har|leer|exig|limit|invalid|bloque|configur)\w*ia""",
    en=r"""fix\w*, solution, solve, prevent, avoid, mitigat\w+, revert, roll back, should,
        (would|id|ill) (\w+ )?(add|change|use|make|require|read|set|put|switch|move|limit)""",
)
EXPERIENCE = Cue(
    es=r"""(eleg|decid|escrib|descubr|med)(i|imos), (prob|us|implement|arm|cambi|agreg|separ|
        disen|opt|descart|termin)(e|amos), hice, hicimos, puse, tuve, tuvimos, me (paso|costo),
        al principio, me di cuenta""",
    en=r"""(i|we) (\w+ )?(chose|picked|decided|wrote|built|tried|used|added|found|had|hit|ran|made|
        put|split|moved|measured|changed|kept|went|ended), at first, turned out""",
)
EXAMPLE = Cue(
    es=r"""por ejemplo, un ejemplo, imagin\w+, supon(e|ete|gamos|go que)?, (piensa|pensa)(lo)? (en|
        como|que), es como, como (si|cuando), pongamos, ponele, en (palabras )?simples?, o sea que,
        (haz|hace) de cuenta""",
    en="""for (example|instance), an example, imagine, suppose, picture, think (of|about),
        (its|it is|is) (a bit |just )?like, as if, like when, (lets )?say (you|we|that|a),
        in (simple|plain) (words|terms), simply put""",
)
CHECKS = Cue(
    es=r"""se entiende, se entendio, me (sigues|seguis|explico), (te )?(queda|quedo|va quedando)
        ( mas)? claro, hasta (aca|aqui|ahi) (bien|vamos), (entiendes|entendes), alguna duda,
        con tus palabras, (te )?tiene sentido, te cierra, vamos bien""",
    en="""make sense, (are you )?with me, (do you|you) (follow|see|get it|understand),
        is (that|it|this) clear(er)?, any questions, in your own words, so far so good""",
)
NEW_TACK = Cue(
    es="de otra (forma|manera), otro (ejemplo|modo|angulo), mas (simple|facil), en otras palabras",
    en="(another|a different|a better) (way|example|angle|picture), in other words, more simply",
)
ADMITS = Cue(
    es=r"""no (lo )?se, no (estoy|estaba|estuve) (\w+ )?segur[oa], dud(e|o|as?|aba), insegur[oa],
        me (cuesta|cuestan|costo|falta|confund\w+|pierdo|trabe|marea), floj[oa], debil,
        no (\w+ ){0,3}(claro|clara|domino|entiendo|manejo|supe|sabria|conozco|recuerdo|acuerdo),
        menos (segur[oa]|clar[oa]|firme|entiendo|domino), no termino de""",
    en=r"""(dont|do not|didnt) (\w+ )?(know|understand|get|remember), fuzzy, struggl\w+,
        (not|wasnt|less|least) (\w+ )?(sure|certain|confident|clear), unsure, (shak|weak)\w*,
        hazy, (confuses|confused|trips) me, i (\w+ )?(mix|confuse), (hard|hardest) for me,
        i (couldnt|cant) (\w+ )?explain, i (was )?guess(ed|ing)""",
)
KNOWS_IT_ALL = Cue(
    es=r"""(entiendo|se|domino|tengo claro) todo, (?<!no )(tengo|esta|quedo) todo (muy )?claro,
        (no tengo|no tuve|sin) (ninguna )?dudas?, en (nada|ninguna)( parte)?$, no dude,
        nada me cuesta, ningun punto (debil|flojo), segur[oa] de todo""",
    en="""(know|understand) (it all|everything|all of it), (its|it is) all clear, ^nowhere,
        no (weak \\w+|doubts?|gaps), (sure|confident) (of|about) (everything|all of it)""",
)
FINDS_OUT = Cue(
    es=r"""(busc|revis|consult|averigu|investig|prob|verific|pregunt|repas|fij)(aria|ar|arlo|arme|
        amos|emos|emoslo|o), leeria, releer\w*, mediria, documentacion,
        experimento, manual, libro""",
    en="""look (it |that |this )?up, find out, (would|id|ill|can|could|lets|to) (\\w+ )?(check|read|
        reread|test|ask|try|measure|review), docs, documentation, experiment, textbook, paper""",
)
