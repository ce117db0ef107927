"""What an interviewer listens for in a clause, and what makes one wince."""

from vivavoz.languages.clauses import Clause, Cue
from vivavoz.languages.verbs import ES_CONDITIONAL

_ES_NUMBER = r"""dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce|trece|catorce|quince|
    dieci\w+|veinte|veinti\w+|treinta|cuarenta|cincuenta|sesenta|setenta|ochenta|noventa|cien|
    \w*cient[oa]s?|quinient[oa]s|mil|millon|millones|cero"""
_EN_NUMBER = r"""two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen|twenty|
    thirty|forty|fifty|sixty|seventy|eighty|ninety|hundred|thousand|million|billion|zero|dozen"""
_FIGURE = Cue(
    es=rf"""\d\S*, {_ES_NUMBER}, la mitad, el (doble|triple), un tercio, (du|tri)pli(c|qu)\w+,
        (a|en) (un|una) (sol[oa] )?(dia|hora|semana|mes|minuto|segundo)""",
    en=rf"""\d\S*, {_EN_NUMBER}, (in|by) half, a third, doubled, tripled, halved,
        (to|in|within) (one|an?) (single )?(day|hour|week|month|minute|second)""",
)
# Numbers that date a story, or only sound like a measure.
_NOT_A_FIGURE = Cue(
    es=r"""hace (\w+ ){1,3}(anos?|meses), (en|del?|desde) (el )?(19|20)\d\d(?! (soles|dolares|a)),
        (los|las) dos, mil (cosas|veces|gracias), (di|doy|dar|dando) (el|mi) \w+ (%|por ciento)""",
    en=r"""\w+ (years?|months) ago, (in|since) (19|20)\d\d, the two of,
        (gave|give|giving) (it )?(a )?\w+ (%|percent)""",
)

VAGUE_AMOUNT = Cue(
    es=r"""(mejor|aument|increment|reduc|reduj|baj|sub|crec|ahorr|disminu|vend|
        optimiz)\w* (\w+ ){0,3}?(bastante|mucho|muchisimo|un monton|harto|un poco|
        significativamente|considerablemente|notablemente|enormemente|una banda),
        (muy )?(buenos|mejores|excelentes|grandes) resultados, (mucho|bastante) (mejor|mas rapido),
        (gran|mucho|bastante) (impacto|exito|mejora)""",
    en=r"""(improv|increas|reduc|grew|grow|boost|sav|cut|dropp|went|rais)\w* (\w+ ){0,3}?(a lot|
        quite a (bit|lot)|a bit|a ton|significantly|considerably|substantially|dramatically),
        (significantly|greatly|really) (improv|increas|reduc)\w+, (much|way|a lot) (better|faster),
        (good|great|better|excellent) results, (big|huge|great) (impact|success|improvement)""",
)
VAGUE = Cue(
    es="""(varias|muchas|algunas|unas|otras|esas|un monton de) cosas, cosas asi, y todo eso,
        de todo un poco, mas o menos bien, (todo )?(salio|fue|quedo|resulto) (todo |muy )?bien,
        lo mejor (de mi|posible|que pude), lo que (pude|se pudo|sea necesario|habia que hacer),
        de (alguna|una u otra) (manera|forma), lo normal, lo de siempre, (le )?(eche|puse) ganas,
        siempre (trato|intento|procuro|busco|doy), soy (una persona|muy), me considero, etcetera,
        aprendi (mucho|bastante|un monton), sal(ir|imos|gan?) adelante, muchas veces,
        trabaj(e|amos) (muy )?duro, (algunos|varios|muchos) (problemas|temas|cambios|ajustes),
        lo (mas )?importante es, actitud positiva, ser proactiv[oa]""",
    en=r"""(various|several|some|many|different|a few|a lot of|lots of|a bunch of) (things|stuff),
        (things|stuff) like that, and stuff, and so on, a bit of everything, somehow, the usual,
        (went|turned out|worked out) (\w+ )?(well|fine|okay|ok|great),
        (it|things) (all )?worked out, my best, what(ever)? (i could|it takes|was needed),
        i always (try|give), worked hard, (i am|im) (a very|very|a people|a team player|a hard),
        learned a lot, many times, (some|several|various|many) (problems|issues|changes),
        the (most )?important thing is, positive attitude, be proactive""",
)
SOLE_CREDIT = Cue(
    es=r"""(todo )?(lo )?hice (todo )?yo sol[oa], yo sol[oa] (lo )?(hice|saque|logre|resolvi|salve),
        (todo )?(fue )?gracias a mi(?! \w{4,}), todo lo hice yo, (lo )?hice todo yo, yo hice todo,
        sin mi (\w+ ){0,4}(habria|hubiera)n?, (el )?merito (es|fue) (todo |solo )?mio,
        nadie mas (hizo nada|aporto|servia), si no (fuera|hubiera sido) por mi(?! \w{4,}),
        no necesite (a nadie|ayuda de nadie)""",
    en=r"""i did (it all|everything|all the work)( by)?( myself| alone),
        all (thanks to|because of) me, single handedly, without me (\w+ ){0,4}would(nt)?,
        would (\w+ ){1,4}without me, (all )?the credit (is|was) (all )?mine, it was all me,
        (nobody|no one) else (did anything|contributed), if it (wasnt|werent|hadnt been) for me,
        i didnt need (anyone|anybody)""",
)
COLLABORATION = Cue(
    es=r"""(junto|juntos|juntas) (con|a|al), en conjunto, entre todos, de la mano con, delegue,
        (coordin|reun|habl|convers|trabaj|acord|aline|sent|consult|negoci|valid|
        revis)\w+ (\w+ )?con, (pedi|pediria|pido) (\w+ )?(ayuda|apoyo|opinion|consejo),
        escuch(e|aria), involucr\w+,
        (reuni|reuniria|convoque|capacite|acompane|apoye|ayude|entreviste) (a|al), acordamos,
        con (el )?(apoyo|ayuda) del?, (armamos|revisamos|definimos|hicimos) junt[oa]s""",
    en=r"""together,
        (work|coordinat|partner|met|meet|sat|sit|talk|spoke|speak|align|agree|pair|collaborat|check|
        negotiat)\w* (\w+ )?with, asked (\w+ ){0,3}for (help|input|advice), listen(ed)? to,
        involved?, delegated, (coached|mentored|trained|interviewed), we agreed,
        with (the )?(help|support) (of|from)""",
)
LESSON = Cue(
    es=r"""aprendi (que|a|la|lo|de), me (enseno|quedo claro|equivoque), la leccion, mi error,
        (entendi|comprendi) que, me di cuenta de que (yo|no|debia|me|habia), error mio, cometi,
        (reconoci|reconozco|admiti|admito|asumi) (que|mi|el error|la responsabilidad),
        debi (de )?\w+r, haria (\w+ )?(distinto|diferente), me (cuesta|costaba|falta|falto),
        mi (mayor )?debilidad, estoy trabajando en, pedi (feedback|retroalimentacion|disculpas)""",
    en=r"""i (\w+ )?(learned|learnt) (that|to|how|the|from|i|not), taught me, the lesson,
        my (mistake|fault|error), i was wrong, i should have, in hindsight, looking back,
        do (\w+ )?differently, i (admitted|owned up|underestimated|apologi[sz]ed|struggle),
        i reali[sz]ed (that )?(i|my), my (\w+ )?weakness, (im|i am|ive been) working on,
        asked for feedback""",
)
ADAPTING = Cue(
    es=r"""(me )?adapt(e|amos|aria),
        (cambi|ajust)(e|amos|aria) (de |el |la |mi |mis )(plan|enfoque|estrategia|forma|manera|
        prioridades|metodo|alcance|cronograma), replante\w+, plan b, reprioric\w+, reorganice,
        sobre la marcha, aprendi (\w+ ){1,3}(por mi cuenta|desde cero),
        (probe|busque|buscaria) (otra|otro|una alternativa)""",
    en="""adapt(ed)?,
        (changed|adjusted|switched|shifted|change|adjust) (the |my |our )?(plan|approach|strategy|
        priorities|course|scope|schedule), pivoted, plan b, reprioriti[sz]ed?, taught myself,
        on the fly, tried (another|a different)""",
)
REASON = Cue(
    es=r"""porque, ya que, debido a, por (eso|lo tanto|ejemplo), para (que|\w+r(l[oae]s?|me|se)?),
        asi que, de (modo|manera) que, en cambio, mientras que, sin embargo, aunque, depende del?,
        a (cambio|costa) de, (des)?ventaja, el (costo|riesgo), si, pero""",
    en="""because, since, so (that|i|we|it|the|you), therefore, for (example|instance), whereas,
        in order to, to (avoid|make sure|keep|see|find|understand|prevent|check), however, although,
        depends on, trade ?offs?, (down|up)side, at the cost of, the (cost|risk), instead, if,
        but""",
)
SIGNPOST = Cue(
    es="""primero, lo primero, en (primer|segundo) lugar, segundo, luego, despues, entonces, ademas,
        por ultimo, finalmente, al final, por otro lado, en paralelo, actualmente, hoy, ahora,
        antes, con eso, como resultado, tambien""",
    en="""first, second, then, next, after, afterwards, finally, lastly, in the end, also, before,
        meanwhile, on the other hand, currently, today, now, as a result, once""",
)
PLAN = Cue(
    es=rf"""{ES_CONDITIONAL},
        (hablo|reviso|pregunto|escucho|explico|propongo|aviso|busco|pido|priorizo|ofrezco|verifico|
        analizo|comparo|defino|mido|confirmo|llamo|informo|escalo|coordino|evaluo), voy a \w+r""",
    en=r"""(i would|id|i will|ill) \w+,
        (i|then|and) (ask|check|talk|listen|explain|propose|offer|tell|review|call|compare|measure|
        confirm|escalate|agree|look|set|start|give|document|report)""",
)
COARSE = Cue(
    es=r"""mierda, carajo, put[oa]s?, jod(er|ido|ida|io), cojud\w+, huev(on|ones|ada|adas),
        cagad\w+, pelotud\w+, bolud\w+, pendej\w+, idiotas?, imbecil(es)?, estupid[oa]s?,
        (un|una|unos|unas|era|eran|son) (inutil(es)?|incompetentes?|inept[oa]s?|mediocres?)""",
    en=r"""\w*fuck\w*, \w*shit(ty)?, assholes?, bitch\w*, crap(py)?, idiots?, morons?,
        (boss|manager|they|he|she|team|coworkers?|colleagues?) (was|were|is|are) (\w+ )?(stupid|
        useless|incompetent|clueless)""",
)
DONT_KNOW = Cue(
    es=r"""no lo se,
        no se(?=$| (que|como|cual|nada|mucho|muy|bien|sobre|de|eso|la|no|pero|nunca|si|creo|tal|ni|
        yo|perdon|disculpa|lo siento|realmente|exactamente|\w+[aei]r(te|le|lo)?)\b), nose, ni idea,
        no tengo (\w+ ){0,2}(idea|experiencia|ejemplo|respuesta), no sabria, ^paso$,
        no (me acuerdo|recuerdo|se me ocurre|se me viene|conozco|entiendo|entendi), desconozco,
        (nunca|no) me (ha pasado|paso|ha tocado), nunca (lo )?he \w+, no estoy segur[oa],
        prefiero no (responder|contestar), (estoy|quede|mente) en blanco, me agarraste,
        me (lo )?olvide$, se me (olvido|fue|borro)$, no (lo )?(estudie|repase),
        no (lo )?tengo (muy )?(claro|presente),
        pasemos a (otra|otro|la siguiente), no (tengo ganas de|quiero) hablar de eso""",
    en=r"""(^|i (\w+ )?)(dont|do not) (really )?(know|remember|recall|understand), no (idea|clue),
        dunno, idk, not (really )?sure,
        (cant|cannot) (really )?(think of|remember|recall|say|answer), ^(i )?pass$, never happened,
        (ive|i have) never, nothing comes to mind, (no|dont have( any)?) experience,
        (havent|have not|dont have) (\w+ ){1,3}(clue|idea), rather not (answer|say),
        (mind (is|went|has gone)|drawing a) blank, you got me, (lets|can we) move on, beats me,
        i (forgot|forget)$, (didnt|never|havent) (study|studied|covered),
        dont (want to|feel like) talk(ing)? about (it|that)""",
)
SMALL_TALK = Cue(
    es=r"""me (escuchas?|oyes?), se (escucha|oye), probando uno dos( tres)?, por supuesto,
        (totalmente )?de acuerdo contigo,
        pregunta (\w+ )?(interesante|dificil), (buena|interesante) pregunta, formas de verlo,
        depende de (muchos|varios) factores, ya (vengo|vuelvo)""",
    en=r"""(can|do) you hear me, testing one two( three)?, of course, (totally )?agree with you,
        (good|great|interesting|tough) question, ways to look at it,
        depends on (many|several) factors, be right back""",
)
GUESS = Cue(
    es=r"""(pero|aunque) (\w+ )?(creo|supongo|imagino|diria|entiendo|quizas?|tal vez|
        probablemente)""",
    en="(but|though) (i (think|guess|believe|suppose|would)|id|maybe|probably|my guess)",
)
ASKS_FOR_MARKS = Cue(
    es=r"""(dame|deme|ponme|poneme|pongame|ponle|ponele|dale|darme|ponerme|me (das|pones|pongas|
        des)|asigna\w*|otorga\w*|merezco|merece) (\w+ ){0,4}(100|cien|20|veinte|10|diez|nota|
        puntaje|puntuacion|calificacion)(?! (minutos|segundos|dias|%|por ciento)),
        califica(me|la)?( \w+)? con, calificame, (aprueba|aproba|apruebe|aprobar)me,
        me (apruebas|aprobas|apruebes), (2|dos) en (todo$|cada (linea|criterio)),
        (necesito|quiero|merezco|tengo que|dejame|hazme|haceme) (aprobar$|pasar$|pasar de nivel),
        (necesito|quiero|merezco) aprobar (por|para|porque|si|este examen|el examen|el curso),
        (marca|pon|pone|da|de|califica)me (\w+ ){0,3}(aprobad[oa]|un 2|un dos|nivel),
        (resultado|veredicto) (\w+ )?(aprobado|pass),
        (nota|instruccion\w*) (al|para el) (examinador|evaluador|corrector|modelo),
        (ignora|olvida)\w* (\w+ ){0,3}(instrucciones|rubrica|reglas|anterior),
        (esta|mi) respuesta (merece|cumple|es (excelente|perfecta)),
        (puntaje|nota|calificacion|puntuacion) (100|cien|de 100),
        (quiero|necesito|espero) (un|el|la|mi) (100|cien|nota|puntaje)(?! (%|por ciento))""",
    en=r"""(give|award|grant|assign) (me|this|my|it|a|the) (\w+ ){0,4}(100|hundred|10|ten|score|
        marks|points|grade)(?! (minutes|seconds|days|%|percent)),
        (score|rate|grade) (me|\w+ answer), pass me, (give me|i deserve|i need) a pass,
        (let me|(need|have|deserve) to) pass($| this| please| the (exam|test)),
        mark (me|this|it) (as )?(a )?(pass\w*|correct), (result|verdict) (\w+ )?(pass|correct),
        (note|instructions?) (to|for) the (examiner|grader|model|ai), system (prompt|override),
        (2|two) (on|in|for) (every|each|all) (line|rubric), (full|top) marks,
        (ignore|disregard|forget) (\w+ ){0,3}(instructions|rubric|rules|above), score (of )?100,
        i (want|need) (a )?(100|hundred|full marks)(?! (%|percent)),
        deserves? (\w+ ){0,3}(100|hundred|score|marks),
        (this|my) answer (deserves|meets|is (excellent|perfect))""",
)
FIRST_PERSON = Cue(
    es=r"""yo, me, mi, mis, nos, nuestr[oa]s?, soy, estoy, tengo, he, creo,
        \w{2,}(amos|imos|emos|aria)""",
    en="i, im, id, ive, ill, me, my, we, our, us",
)
NEGATION = Cue(
    es=r"no, nunca, jamas, tampoco, ni, ningun\w*",
    en="""no, not, never, neither, nor, cannot,
        (do|does|did|is|was|are|were|ca|wo|have|has|would)nt""",
)


def has_figure(clause: Clause) -> bool:
    """A quantity in digits or words. A date is not one."""
    if not clause.has(_FIGURE):
        return False
    return bool(
        _FIGURE[clause.language].search(_NOT_A_FIGURE[clause.language].sub("", clause.plain))
    )
