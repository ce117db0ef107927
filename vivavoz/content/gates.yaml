# What a gate says where a concept's pack has no line of its own, and the verdict's fixed sentences.
# These must fit any subject. Each step has two lines or more, so that a resumed gate has a fresh one.
# No question can be answered with yes or no, and none gives anything away.
en:
  prompts:
    warm_up:
      - "First, a minute to warm up, which is not graded. What have you been studying lately?"
      - "Let's warm up for a minute, with no grade. How has your week been?"
    explain:
      - "Today's topic is {concept}. How would you explain it to a colleague?"
      - "Let's talk about {concept}. What is it about, in your own words?"
    deeper:
      - "Let's go one level down. How does one thing lead to the next there?"
      - "Go a little further. What are the reasons behind that?"
    redirect:
      - "Let's look from another side. Why does the topic of {concept} matter?"
      - "Let's take a simple case. What happens in it, from start to finish?"
    edge_case:
      - "Let's test that. What is hardest to fit into your explanation, and why?"
      - "Now a hard case. What would be different without the factor that matters most, and why?"
    refocus:
      - "I can only go by what you explain. What do you understand by {concept}?"
      - "Let's come back to the topic. What is the main idea of {concept}?"
    tradeoff:
      - "One last thing. What are its limits, or its less obvious consequences?"
      - "To finish. What could someone object to in your account, and how would you reply?"
    counter_example:
      - "Now with something new. What case looks like {concept} but is not, and why?"
      - "Try a case of your own. Where would what you said not apply, and why?"
    second_chance:
      - "Here is a hint: think of what would change without it. How would you explain it now?"
      - "Here is a hint: start from one example that you have seen. What happens in it, and why?"
    tour:
      - "Walk me through your project. What are its main parts, and how do they work together?"
      - "Follow one real use of your project. Which parts does it go through, and what does each do?"
    part:
      - "Pick the part that gave you most trouble. Where is it, and what does it do?"
      - "Suppose I must change its main behaviour. Which file do I open, and what will I find?"
    decision:
      - "Think of your weightiest decision. Why that option and not another?"
      - "Suppose it had to bear ten times the load. What would you redesign first, and at what cost?"
      - "Think of something that you tried and dropped. What went wrong with it?"
      - "Now its link to {concept}. Where did you apply it, and what did that cost you?"
    consequence:
      - "Follow the failure through. What happens next, and who notices?"
      - "Suppose nobody steps in. What state does everything end up in?"
    remedy:
      - "Now the remedy. What would you change so that it does not happen again?"
      - "Time to mend it. What would you do, and how would you check that it worked?"
    hint:
      - "Here is a hint: take one concrete case and follow it step by step. What do you find?"
      - "Here is a hint: look at what is being taken for granted. What would have to be true?"
    press:
      - "I need more than that. What exactly happens, in one concrete case?"
      - "That is still quite general. What are the details, and the reason for them?"
    doubt:
      - "Something there doesn't add up for me. How would you check what you just said?"
      - "I'm not sure that I follow. What makes you think so?"
    again:
      - "That is not quite what I asked. How would you answer it another way?"
      - "Let's stay with my question. What can you tell me that you have not said yet?"
    dilemma:
      - "You must apply {concept} to a real case, with little time and no room for error. What do you give up, and why?"
      - "You must choose between a simple use of {concept} and a more exact but costlier one. Which do you choose, and why?"
    challenge:
      - "A colleague argues just the opposite. How do you answer?"
      - "Suppose your main assumption fails. What changes in your answer, and why?"
    link:
      - "Let's widen the view. Which other concept is tied to {concept}, and how does one affect the other?"
      - "Think of the rest of the course. Which idea helps you most to understand {concept}, and why?"
    link_probe:
      - "Make that link concrete. In what case does one change the other?"
      - "Go past the likeness. What does one teach you about the other?"
    reflection:
      - "Last, about you. Where is your own grasp of {concept} weakest, and how can you tell?"
      - "To finish. Which part of {concept} would you find hardest to defend, and why?"
    role:
      - "Let's swap roles. I am new here, I know nothing of {concept}, and I will interrupt you. What should I know before we start?"
      - "From now on I am your pupil. I have never studied {concept}, and I will ask as we go. What are you going to teach me?"
    lesson:
      - "All right, I'm with you. How would you explain it to me, from the beginning?"
      - "I'm ready. What is the main idea, and what is behind it?"
    hard_question:
      - "I have a hard one. What about this is still not well understood, even by experts?"
      - "Something puzzles me. How was this found out, and how do we know that it is right?"
    example:
      - "It is still a bit abstract to me. What would a concrete example be?"
      - "I learn better from cases. How would that look in a real situation?"
    debrief:
      - "I'm leaving the role now. Where did you feel unsure while teaching, and how would you find out?"
      - "I am no longer your pupil. Which of my questions did you doubt on, and how would you settle it?"
  mistakes:
    false_claim:
      - text: "When it comes to {concept}, the outcome is always the same, whatever the conditions."
        correction: "That is false: the outcome depends on conditions, and {concept} has limits."
      - text: "The definition of {concept} is all there is to it: how it works makes no difference in practice."
        correction: "That is false: how {concept} works decides what happens in each case."
    misconception:
      - text: "So {concept} is something that just happens, with nothing that causes it or limits it."
        correction: "That is wrong: {concept} has causes and limits."
      - text: "So once I have seen one case of {concept}, all the others are exactly the same."
        correction: "That is wrong: cases of {concept} differ with their conditions."
    analogy:
      - text: "So {concept} is like a light switch: all or nothing, at once, with no steps in between."
        correction: "The likeness fails: it leaves out the parts and steps of {concept}."
      - text: "So {concept} is like an island: it depends on nothing else, and affects nothing else."
        correction: "The likeness fails: {concept} depends on other things and has effects on them."
    summary:
      - text: "What you taught me holds in every case, with no exception."
        correction: "That is wrong: {concept} has conditions and exceptions."
      - text: "Its parts have nothing to do with each other."
        correction: "That is wrong: the parts of {concept} depend on each other."
      - text: "It has no consequences worth knowing."
        correction: "That is wrong: {concept} has consequences that matter."
      - text: "Any one of its parts could be left out, and nothing would change."
        correction: "That is wrong: each part of {concept} has its role."
  failures:
    - title: A failure halfway
      setup: "Your project is in the middle of its most important operation."
      symptom: "Something that it depends on stops answering."
      root_cause: "The operation was left half done when its dependency failed."
      diagnosis: "Trace what was and was not completed, predict the state that is left, and propose how to detect it and recover."
    - title: A wrong result, now and then
      setup: "Your project has worked well for weeks."
      symptom: "Now it gives a wrong result from time to time, with no error."
      root_cause: "An input or an order of events that was not foreseen."
      diagnosis: "Reproduce it, set rival hypotheses, follow the data through each part, and propose a check that would catch it."
  frames:
    false_claim: "A colleague told me this. {text} What do you make of it, and why?"
    misconception: "{text} How well have I got it?"
    analogy: "{text} How far does that comparison hold?"
    summary: "Let me sum up. {text} What would you correct?"
    failure: "{text} What do you think is going on, and how would you check?"
  results:
    pass: You passed.
    retry: Not yet. You can try again.
    fail: You did not pass this time.
  remarks:
    unrated: Too little could be rated to give a result. This is not a fail.
    terms_only: These marks show only which terms you mentioned. No model read your answers for meaning, so a teacher has to give the result. This is not a fail.
    contradiction: "You said “{quote}”, which is at odds with the material. The idea to review: “{idea}”."
    review: "What to work on: {skills}."
    reread: "Reread “{section}”, and mark it as read before your next attempt."
    partial: This verdict covers only part of the assessment.
    provisional: It is provisional until it is confirmed.
    signals: Your scores reach the mark, but the answers gave only weak signs that the ideas are your own yet. Practise explaining them aloud, in your own words.
    weak_area: "Spotting false claims about {concept} is marked as an area to strengthen."
  skills:
    coherence: an explanation that holds together from start to finish
    reactivity: answering the new angle of each follow-up
    depth: the how and the why, beyond the definition
    ownership: the parts of your project and why they are there
    debugging: following a failure step by step to its remedy
    tradeoffs: what each of your decisions costs
    error_detection: testing a claim before you accept it
    tradeoff_defense: defending a choice by its effects
    cross_concept: how this concept bears on others
    metacognition: naming exactly where you are unsure
    misconception_correction: correcting a misunderstanding with an example
    adaptation: simplifying, and checking that you were understood
    uncertainty: saying what you don't know, and how to find out
    summary_errors: catching the errors in a summary
es-PE:
  prompts:
    warm_up:
      - "Primero, un minuto para entrar en calor, sin nota. ¿Qué has estado estudiando últimamente?"
      - "Calentemos un minuto, sin nota. ¿Cómo ha estado tu semana?"
    explain:
      - "El tema de hoy es {concept}. ¿Cómo se lo explicarías a un colega?"
      - "Hablemos de {concept}. ¿De qué se trata, con tus palabras?"
    deeper:
      - "Bajemos un nivel. ¿Cómo lleva ahí una cosa a la otra?"
      - "Ve un poco más allá. ¿Qué razones hay detrás de eso?"
    redirect:
      - "Mirémoslo de otro lado. ¿Por qué importa el tema de {concept}?"
      - "Tomemos un caso simple. ¿Qué pasa ahí, de principio a fin?"
    edge_case:
      - "Pongámoslo a prueba. ¿Qué es lo que peor encaja en tu explicación, y por qué?"
      - "Ahora un caso difícil. ¿Qué sería distinto sin el factor que más pesa, y por qué?"
    refocus:
      - "Solo cuenta lo que expliques. ¿Qué entiendes por {concept}?"
      - "Volvamos al tema. ¿Cuál es la idea principal de {concept}?"
    tradeoff:
      - "Una última cosa. ¿Cuáles son sus límites, o sus consecuencias menos obvias?"
      - "Para cerrar. ¿Qué se le podría objetar a tu explicación, y cómo responderías?"
    counter_example:
      - "Ahora con algo nuevo. ¿Qué caso parece de {concept} pero no lo es, y por qué?"
      - "Prueba con un caso tuyo. ¿Dónde no se aplicaría lo que dijiste, y por qué?"
    second_chance:
      - "Te doy una pista: piensa qué cambiaría si no existiera. ¿Cómo lo explicarías ahora?"
      - "Te doy una pista: parte de un ejemplo que hayas visto. ¿Qué pasa ahí, y por qué?"
    tour:
      - "Hazme un recorrido por tu proyecto. ¿Cuáles son sus partes principales y cómo trabajan juntas?"
      - "Sigue un uso real de tu proyecto. ¿Por qué partes pasa, y qué hace cada una?"
    part:
      - "Elige la parte que más te costó. ¿Dónde está y qué hace?"
      - "Supón que debo cambiar su comportamiento principal. ¿Qué archivo abro, y qué encuentro ahí?"
    decision:
      - "Piensa en tu decisión de más peso. ¿Por qué esa opción y no otra?"
      - "Supón que debe soportar diez veces más carga. ¿Qué rediseñarías primero, y a qué costo?"
      - "Piensa en algo que probaste y descartaste. ¿Qué salió mal?"
      - "Ahora su relación con {concept}. ¿Dónde lo aplicaste, y qué te costó?"
    consequence:
      - "Sigue la falla hasta el final. ¿Qué pasa después, y quién lo nota?"
      - "Supón que nadie interviene. ¿En qué estado termina todo?"
    remedy:
      - "Ahora el remedio. ¿Qué cambiarías para que no vuelva a pasar?"
      - "Toca arreglarlo. ¿Qué harías, y cómo comprobarías que funcionó?"
    hint:
      - "Te doy una pista: toma un caso concreto y síguelo paso a paso. ¿Qué encuentras?"
      - "Te doy una pista: fíjate en lo que se da por sentado. ¿Qué tendría que ser cierto?"
    press:
      - "Necesito un poco más. ¿Qué pasa exactamente, en un caso concreto?"
      - "Eso todavía es muy general. ¿Cuáles son los detalles, y a qué se deben?"
    doubt:
      - "Algo ahí no me cuadra. ¿Cómo comprobarías lo que acabas de decir?"
      - "No termino de seguirte. ¿Qué te hace pensar eso?"
    again:
      - "No es justo lo que pregunté. ¿Cómo lo responderías de otra manera?"
      - "Quedémonos en mi pregunta. ¿Qué puedes agregar que todavía no hayas dicho?"
    dilemma:
      - "Debes aplicar la idea de {concept} a un caso real, con poco tiempo y sin margen de error. ¿Qué sacrificas, y por qué?"
      - "Debes elegir entre un uso simple de {concept} y otro más exacto pero más costoso. ¿Cuál eliges, y por qué?"
    challenge:
      - "Un colega sostiene justo lo contrario. ¿Qué le respondes?"
      - "Supón que falla tu supuesto principal. ¿Qué cambia en tu respuesta, y por qué?"
    link:
      - "Abramos el panorama. ¿Qué otro concepto se relaciona con {concept}, y cómo afecta uno al otro?"
      - "Piensa en el resto del curso. ¿Qué idea te ayuda más con el tema de {concept}, y por qué?"
    link_probe:
      - "Haz concreta esa relación. ¿En qué caso uno cambia al otro?"
      - "Ve más allá del parecido. ¿Qué te enseña uno sobre el otro?"
    reflection:
      - "Por último, sobre ti. ¿Qué parte del tema de {concept} dominas menos, y cómo te das cuenta?"
      - "Para cerrar. ¿Qué parte del tema de {concept} te costaría más defender, y por qué?"
    role:
      - "Cambiemos de papel. Recién empiezo, no sé nada de {concept} y te voy a interrumpir. ¿Qué debería saber antes de arrancar?"
      - "Desde ahora me enseñas tú. Nunca vi el tema de {concept} y voy a ir preguntando. ¿Qué me vas a enseñar?"
    lesson:
      - "Ya, te sigo. ¿Cómo me lo explicarías, desde el principio?"
      - "Empecemos. ¿Cuál es la idea principal, y qué hay detrás?"
    hard_question:
      - "Tengo una difícil. ¿Qué parte de esto todavía no entienden bien ni los expertos?"
      - "Algo me intriga. ¿Cómo se llegó a esto, y cómo sabemos que es correcto?"
    example:
      - "Todavía lo veo abstracto. ¿Cuál sería un ejemplo concreto?"
      - "Aprendo mejor con casos. ¿Cómo se vería eso en una situación real?"
    debrief:
      - "Ahora salgo del papel. ¿En qué parte dudaste al enseñar, y cómo lo averiguarías?"
      - "Dejo el papel de aprendiz. ¿Con cuál de mis preguntas dudaste, y cómo saldrías de la duda?"
  mistakes: &spanish_mistakes
    false_claim:
      - text: "En el tema de {concept}, el resultado es siempre el mismo, sin importar las condiciones."
        correction: "Es falso: el resultado depende de las condiciones, y la idea de {concept} tiene límites."
      - text: "Con la definición de {concept} basta: cómo funciona no cambia nada en la práctica."
        correction: "Es falso: el funcionamiento de {concept} decide qué pasa en cada caso."
    misconception:
      - text: "Entonces, lo de {concept} simplemente pasa, sin nada que lo cause ni lo limite."
        correction: "No es así: lo de {concept} tiene causas y límites."
      - text: "Entonces, si vi un caso de {concept}, todos los demás son exactamente iguales."
        correction: "No es así: los casos de {concept} cambian según sus condiciones."
    analogy:
      - text: "Entonces, lo de {concept} es como un interruptor: todo o nada, de golpe y sin pasos intermedios."
        correction: "La comparación falla: deja afuera las partes y los pasos de {concept}."
      - text: "Entonces, lo de {concept} es como una isla: no depende de nada y no afecta a nada."
        correction: "La comparación falla: lo de {concept} depende de otras cosas y las afecta."
    summary:
      - text: "Lo que me enseñaste se cumple en todos los casos, sin excepción."
        correction: "No es así: lo de {concept} tiene condiciones y excepciones."
      - text: "Sus partes no tienen nada que ver entre sí."
        correction: "No es así: las partes de {concept} dependen unas de otras."
      - text: "No tiene ninguna consecuencia importante."
        correction: "No es así: lo de {concept} tiene consecuencias que importan."
      - text: "Se puede quitar cualquiera de sus partes y no cambia nada."
        correction: "No es así: cada parte de {concept} cumple su función."
  failures: &spanish_failures
    - title: Una falla a mitad de camino
      setup: "Tu proyecto está en medio de su operación más importante."
      symptom: "Algo de lo que depende deja de responder."
      root_cause: "La operación quedó a medias cuando falló su dependencia."
      diagnosis: "Rastrear qué se completó y qué no, prever el estado que queda y proponer cómo detectarlo y recuperarse."
    - title: Un resultado incorrecto, de vez en cuando
      setup: "Tu proyecto funcionó bien durante semanas."
      symptom: "Ahora da un resultado incorrecto de vez en cuando, sin ningún error."
      root_cause: "Una entrada o un orden de eventos que no se había previsto."
      diagnosis: "Reproducirlo, plantear hipótesis rivales, seguir los datos por cada parte y proponer un control que lo detecte."
  frames:
    false_claim: "Un colega me dijo esto. {text} ¿Qué opinas, y por qué?"
    misconception: "{text} ¿Qué tan bien lo entendí?"
    analogy: "{text} ¿Hasta dónde sirve esa comparación?"
    summary: "Te hago un resumen. {text} ¿Qué corregirías?"
    failure: "{text} ¿Qué crees que está pasando, y cómo lo comprobarías?"
  results:
    pass: Aprobaste.
    retry: Todavía no. Puedes volver a intentarlo.
    fail: Esta vez no aprobaste.
  remarks:
    unrated: Se pudo evaluar muy poco para dar un resultado. No es un desaprobado.
    terms_only: &terms_only Estos puntajes solo indican qué términos mencionaste. Ningún modelo leyó el sentido de tus respuestas, así que el resultado lo tiene que dar un docente. No es un desaprobado.
    contradiction: &contradiction "Dijiste «{quote}», y eso contradice el material. La idea para repasar: «{idea}»."
    review: "Para repasar: {skills}."
    reread: "Vuelve a leer «{section}» y márcalo como leído antes de tu próximo intento."
    partial: Este veredicto cubre solo una parte de la evaluación.
    provisional: Es provisional hasta que se confirme.
    signals: Tu puntaje alcanza, pero las respuestas dieron señales todavía débiles de que hiciste tuyas las ideas. Practica explicarlas en voz alta, con tus palabras.
    weak_area: "Detectar afirmaciones falsas sobre {concept} queda como un área por reforzar."
  skills: &spanish_skills
    coherence: una explicación que se sostenga de principio a fin
    reactivity: responder al ángulo nuevo de cada repregunta
    depth: el cómo y el porqué, más allá de la definición
    ownership: las partes de tu proyecto y por qué están ahí
    debugging: seguir una falla paso a paso hasta su remedio
    tradeoffs: lo que cuesta cada una de tus decisiones
    error_detection: poner a prueba una afirmación antes de aceptarla
    tradeoff_defense: defender una elección por sus efectos
    cross_concept: cómo influye este concepto en otros
    metacognition: decir con precisión dónde tus dudas son mayores
    misconception_correction: corregir un malentendido con un ejemplo
    adaptation: simplificar y comprobar que te entendieron
    uncertainty: reconocer una duda y decir cómo resolverla
    summary_errors: encontrar los errores de un resumen
es-AR:
  prompts:
    warm_up:
      - "Primero, un minuto para entrar en calor, sin nota. ¿Qué estuviste estudiando últimamente?"
      - "Entremos en calor un minuto, sin nota. ¿Cómo viene tu semana?"
    explain:
      - "El tema de hoy es {concept}. ¿Cómo se lo explicarías a un colega?"
      - "Hablemos de {concept}. ¿De qué se trata, con tus palabras?"
    deeper:
      - "Bajemos un nivel. ¿Cómo lleva ahí una cosa a la otra?"
      - "Andá un poco más allá. ¿Qué razones hay detrás de eso?"
    redirect:
      - "Mirémoslo de otro lado. ¿Por qué importa el tema de {concept}?"
      - "Tomemos un caso simple. ¿Qué pasa ahí, de principio a fin?"
    edge_case:
      - "Pongámoslo a prueba. ¿Qué es lo que peor encaja en tu explicación, y por qué?"
      - "Ahora un caso difícil. ¿Qué sería distinto sin el factor que más pesa, y por qué?"
    refocus:
      - "Solo cuenta lo que expliques. ¿Qué entendés por {concept}?"
      - "Volvamos al tema. ¿Cuál es la idea principal de {concept}?"
    tradeoff:
      - "Una última cosa. ¿Cuáles son sus límites, o sus consecuencias menos obvias?"
      - "Para cerrar. ¿Qué se le podría objetar a tu explicación, y cómo responderías?"
    counter_example:
      - "Ahora con algo nuevo. ¿Qué caso parece de {concept} pero no lo es, y por qué?"
      - "Probá con un caso tuyo. ¿Dónde no se aplicaría lo que dijiste, y por qué?"
    second_chance:
      - "Te doy una pista: pensá qué cambiaría si no existiera. ¿Cómo lo explicarías ahora?"
      - "Te doy una pista: partí de un ejemplo que hayas visto. ¿Qué pasa ahí, y por qué?"
    tour:
      - "Haceme un recorrido por tu proyecto. ¿Cuáles son sus partes principales y cómo trabajan juntas?"
      - "Seguí un uso real de tu proyecto. ¿Por qué partes pasa, y qué hace cada una?"
    part:
      - "Elegí la parte que más te costó. ¿Dónde está y qué hace?"
      - "Suponé que tengo que cambiar su comportamiento principal. ¿Qué archivo abro, y qué encuentro ahí?"
    decision:
      - "Pensá en tu decisión de más peso. ¿Por qué esa opción y no otra?"
      - "Suponé que tiene que soportar diez veces más carga. ¿Qué rediseñarías primero, y a qué costo?"
      - "Pensá en algo que probaste y descartaste. ¿Qué salió mal?"
      - "Ahora su relación con {concept}. ¿Dónde lo aplicaste, y qué te costó?"
    consequence:
      - "Seguí la falla hasta el final. ¿Qué pasa después, y quién lo nota?"
      - "Suponé que nadie interviene. ¿En qué estado termina todo?"
    remedy:
      - "Ahora el remedio. ¿Qué cambiarías para que no vuelva a pasar?"
      - "Toca arreglarlo. ¿Qué harías, y cómo comprobarías que funcionó?"
    hint:
      - "Te doy una pista: tomá un caso concreto y seguilo paso a paso. ¿Qué encontrás?"
      - "Te doy una pista: fijate en lo que se da por sentado. ¿Qué tendría que ser cierto?"
    press:
      - "Necesito un poco más. ¿Qué pasa exactamente, en un caso concreto?"
      - "Eso todavía es muy general. ¿Cuáles son los detalles, y a qué se deben?"
    doubt:
      - "Algo ahí no me cierra. ¿Cómo comprobarías lo que acabás de decir?"
      - "No termino de seguirte. ¿Qué te hace pensar eso?"
    again:
      - "No es justo lo que pregunté. ¿Cómo lo responderías de otra manera?"
      - "Quedémonos en mi pregunta. ¿Qué podés agregar que todavía no hayas dicho?"
    dilemma:
      - "Tenés que aplicar la idea de {concept} a un caso real, con poco tiempo y sin margen de error. ¿Qué sacrificás, y por qué?"
      - "Tenés que elegir entre un uso simple de {concept} y otro más exacto pero más costoso. ¿Cuál elegís, y por qué?"
    challenge:
      - "Un colega sostiene justo lo contrario. ¿Qué le respondés?"
      - "Suponé que falla tu supuesto principal. ¿Qué cambia en tu respuesta, y por qué?"
    link:
      - "Abramos el panorama. ¿Qué otro concepto se relaciona con {concept}, y cómo afecta uno al otro?"
      - "Pensá en el resto del curso. ¿Qué idea te ayuda más con el tema de {concept}, y por qué?"
    link_probe:
      - "Hacé concreta esa relación. ¿En qué caso uno cambia al otro?"
      - "Andá más allá del parecido. ¿Qué te enseña uno sobre el otro?"
    reflection:
      - "Por último, sobre vos. ¿Qué parte del tema de {concept} dominás menos, y cómo te das cuenta?"
      - "Para cerrar. ¿Qué parte del tema de {concept} te costaría más defender, y por qué?"
    role:
      - "Cambiemos de papel. Recién empiezo, no sé nada de {concept} y te voy a interrumpir. ¿Qué debería saber antes de arrancar?"
      - "Desde ahora me enseñás vos. Nunca vi el tema de {concept} y voy a ir preguntando. ¿Qué me vas a enseñar?"
    lesson:
      - "Dale, te sigo. ¿Cómo me lo explicarías, desde el principio?"
      - "Arranquemos. ¿Cuál es la idea principal, y qué hay detrás?"
    hard_question:
      - "Tengo una difícil. ¿Qué parte de esto todavía no entienden bien ni los expertos?"
      - "Algo me intriga. ¿Cómo se llegó a esto, y cómo sabemos que es correcto?"
    example:
      - "Todavía lo veo abstracto. ¿Cuál sería un ejemplo concreto?"
      - "Aprendo mejor con casos. ¿Cómo se vería eso en una situación real?"
    debrief:
      - "Ahora salgo del papel. ¿En qué parte dudaste al enseñar, y cómo lo averiguarías?"
      - "Dejo el papel de aprendiz. ¿Con cuál de mis preguntas dudaste, y cómo saldrías de la duda?"
  mistakes: *spanish_mistakes
  failures: *spanish_failures
  frames:
    false_claim: "Un colega me dijo esto. {text} ¿Qué opinás, y por qué?"
    misconception: "{text} ¿Qué tan bien lo entendí?"
    analogy: "{text} ¿Hasta dónde sirve esa comparación?"
    summary: "Te hago un resumen. {text} ¿Qué corregirías?"
    failure: "{text} ¿Qué creés que está pasando, y cómo lo comprobarías?"
  results:
    pass: Aprobaste.
    retry: Todavía no. Podés volver a intentarlo.
    fail: Esta vez no aprobaste.
  remarks:
    unrated: Se pudo evaluar muy poco para dar un resultado. No es un desaprobado.
    terms_only: *terms_only
    contradiction: *contradiction
    review: "Para repasar: {skills}."
    reread: "Volvé a leer «{section}» y marcalo como leído antes de tu próximo intento."
    partial: Este veredicto cubre solo una parte de la evaluación.
    provisional: Es provisorio hasta que se confirme.
    signals: Tu puntaje alcanza, pero las respuestas dieron señales todavía débiles de que hiciste tuyas las ideas. Practicá explicarlas en voz alta, con tus palabras.
    weak_area: "Detectar afirmaciones falsas sobre {concept} queda como un área para reforzar."
  skills: *spanish_skills
