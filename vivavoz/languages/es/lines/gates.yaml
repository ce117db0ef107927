# What a gate says where a concept's pack has no line of its own, and the verdict's fixed sentences.
# These must fit any subject. Each step has two lines or more, so that a resumed gate has a fresh one.
# No question can be answered with yes or no, and none gives anything away.
# One that follows a right answer must not suppose that anything in it was wrong.
prompts:
  warm_up:
    - Primero, un minuto para entrar en calor, sin nota. ¿Qué has estado estudiando últimamente?
    - Calentemos un minuto, sin nota. ¿Cómo ha estado tu semana?
  explain:
    - El tema de hoy es {concept}. ¿Cómo se lo explicarías a un colega?
    - Hablemos de {concept}. ¿De qué se trata, con tus palabras?
  deeper:
    - ¿Por qué es así, y en qué caso concreto se ve?
    - ¿Qué razones hay detrás de eso?
  redirect:
    - Mirémoslo de otro lado. ¿Por qué importa el tema de {concept}?
    - Tomemos un caso simple. ¿Qué pasa ahí, de principio a fin?
  edge_case:
    - Vayamos un paso más allá. ¿Cuál sería un caso difícil o poco común, y cómo se explica?
    - Ahora un caso difícil. ¿Qué sería distinto sin el factor que más pesa, y por qué?
  refocus:
    - Solo cuenta lo que expliques. ¿Qué entiendes por {concept}?
    - Volvamos al tema. ¿Cuál es la idea principal de {concept}?
  tradeoff:
    - Una última cosa. ¿Cuáles son sus límites, o sus consecuencias menos obvias?
    - Para cerrar. ¿Qué consecuencias tiene todo esto en un caso concreto, y por qué?
  counter_example:
    - Ahora con algo nuevo. ¿Qué caso parece de {concept} pero no lo es, y por qué?
    - Prueba con un caso tuyo. ¿Dónde no se aplicaría lo que dijiste, y por qué?
  second_chance:
    - 'Te doy una pista: piensa qué cambiaría si no existiera. ¿Cómo lo explicarías ahora?'
    - 'Te doy una pista: parte de un ejemplo que hayas visto. ¿Qué pasa ahí, y por qué?'
  tour:
    - Hazme un recorrido por tu proyecto. ¿Cuáles son sus partes principales y cómo trabajan juntas?
    - Sigue un uso real de tu proyecto. ¿Por qué partes pasa, y qué hace cada una?
  part:
    - Elige la parte que más te costó. ¿Dónde está y qué hace?
    - Supón que debo cambiar su comportamiento principal. ¿Qué archivo abro, y qué encuentro ahí?
  decision:
    - Piensa en tu decisión de más peso. ¿Por qué esa opción y no otra?
    - Supón que debe soportar diez veces más carga. ¿Qué rediseñarías primero, y a qué costo?
    - Piensa en algo que probaste y descartaste. ¿Qué salió mal?
    - Ahora su relación con {concept}. ¿Dónde lo aplicaste, y qué te costó?
  consequence:
    - Sigue la falla hasta el final. ¿Qué pasa después, y quién lo nota?
    - Supón que nadie interviene. ¿En qué estado termina todo?
  remedy:
    - Ahora el remedio. ¿Qué cambiarías para que no vuelva a pasar?
    - Toca arreglarlo. ¿Qué harías, y cómo comprobarías que funcionó?
  hint:
    - 'Te doy una pista: toma un caso concreto y síguelo paso a paso. ¿Qué encuentras?'
    - 'Te doy una pista: fíjate en lo que se da por sentado. ¿Qué tendría que ser cierto?'
  press:
    - Necesito un poco más. ¿Qué pasa exactamente, en un caso concreto?
    - Eso todavía es muy general. ¿Cuáles son los detalles, y a qué se deben?
  doubt:
    - Algo ahí no me cuadra. ¿Cómo comprobarías lo que acabas de decir?
    - No termino de seguirte. ¿Qué te hace pensar eso?
  again:
    - No es justo lo que pregunté. ¿Cómo lo responderías de otra manera?
    - Quedémonos en mi pregunta. ¿Qué puedes agregar que todavía no hayas dicho?
  dilemma:
    - Piensa en un caso de {concept} que admita dos respuestas razonables. ¿Cuál defenderías, y qué se le puede objetar?
    - Dos personas que dominan el tema de {concept} discuten sobre un caso difícil. ¿Cuál podría ser ese caso, y a quién le darías la razón?
  challenge:
    - Un colega sostiene justo lo contrario. ¿Qué le respondes?
    - Supón que falla tu supuesto principal. ¿Qué cambia en tu respuesta, y por qué?
  link:
    - Abramos el panorama. ¿Qué otro concepto se relaciona con {concept}, y cómo afecta uno al otro?
    - Piensa en el resto del curso. ¿Qué idea te ayuda más con el tema de {concept}, y por qué?
  link_probe:
    - Haz concreta esa relación. ¿En qué caso uno cambia al otro?
    - Ve más allá del parecido. ¿Qué te enseña uno sobre el otro?
  reflection:
    - Por último, sobre ti. ¿Qué parte del tema de {concept} dominas menos, y cómo te das cuenta?
    - Para cerrar. ¿Qué parte del tema de {concept} te costaría más defender, y por qué?
  role:
    - Cambiemos de papel. Recién empiezo, no sé nada de {concept} y te voy a interrumpir. ¿Qué debería saber antes de arrancar?
    - Desde ahora me enseñas tú. Nunca vi el tema de {concept} y voy a ir preguntando. ¿Qué me vas a enseñar?
  lesson:
    - Ya, te sigo. ¿Cómo me lo explicarías, desde el principio?
    - Empecemos. ¿Cuál es la idea principal, y qué hay detrás?
  hard_question:
    - Tengo una difícil. ¿Qué parte de esto todavía no entienden bien ni los expertos?
    - Algo me intriga. ¿Cómo se llegó a esto, y cómo sabemos que es correcto?
  example:
    - Todavía lo veo abstracto. ¿Cuál sería un ejemplo concreto?
    - Aprendo mejor con casos. ¿Cómo se vería eso en una situación real?
  debrief:
    - Ahora salgo del papel. ¿En qué parte dudaste al enseñar, y cómo lo averiguarías?
    - Dejo el papel de aprendiz. ¿Con cuál de mis preguntas dudaste, y cómo saldrías de la duda?
mistakes:
  false_claim:
    - text: En el tema de {concept}, el resultado es siempre el mismo, sin importar las condiciones.
      correction: 'Es falso: el resultado depende de las condiciones, y la idea de {concept} tiene límites.'
    - text: 'Con la definición de {concept} basta: cómo funciona no cambia nada en la práctica.'
      correction: 'Es falso: el funcionamiento de {concept} decide qué pasa en cada caso.'
  misconception:
    - text: Entonces, lo de {concept} simplemente pasa, sin nada que lo cause ni lo limite.
      correction: 'No es así: lo de {concept} tiene causas y límites.'
    - text: Entonces, si vi un caso de {concept}, todos los demás son exactamente iguales.
      correction: 'No es así: los casos de {concept} cambian según sus condiciones.'
  analogy:
    - text: 'Entonces, lo de {concept} es como un interruptor: todo o nada, de golpe y sin pasos intermedios.'
      correction: 'La comparación falla: deja afuera las partes y los pasos de {concept}.'
    - text: 'Entonces, lo de {concept} es como una isla: no depende de nada y no afecta a nada.'
      correction: 'La comparación falla: lo de {concept} depende de otras cosas y las afecta.'
  summary:
    - text: Lo que me enseñaste se cumple en todos los casos, sin excepción.
      correction: 'No es así: lo de {concept} tiene condiciones y excepciones.'
    - text: Sus partes no tienen nada que ver entre sí.
      correction: 'No es así: las partes de {concept} dependen unas de otras.'
    - text: No tiene ninguna consecuencia importante.
      correction: 'No es así: lo de {concept} tiene consecuencias que importan.'
    - text: Se puede quitar cualquiera de sus partes y no cambia nada.
      correction: 'No es así: cada parte de {concept} cumple su función.'
failures:
  - title: Una falla a mitad de camino
    setup: Tu proyecto está en medio de su operación más importante.
    symptom: Algo de lo que depende deja de responder.
    root_cause: La operación quedó a medias cuando falló su dependencia.
    diagnosis: Rastrear qué se completó y qué no, prever el estado que queda y proponer cómo detectarlo y recuperarse.
  - title: Un resultado incorrecto, de vez en cuando
    setup: Tu proyecto funcionó bien durante semanas.
    symptom: Ahora da un resultado incorrecto de vez en cuando, sin ningún error.
    root_cause: Una entrada o un orden de eventos que no se había previsto.
    diagnosis: Reproducirlo, plantear hipótesis rivales, seguir los datos por cada parte y proponer un control que lo detecte.
frames:
  false_claim: Un colega me dijo esto. {text} ¿Qué opinas, y por qué?
  misconception: '{text} ¿Qué tan bien lo entendí?'
  analogy: '{text} ¿Hasta dónde sirve esa comparación?'
  summary: Te hago un resumen. {text} ¿Qué corregirías?
  failure: '{text} ¿Qué crees que está pasando, y cómo lo comprobarías?'
results:
  pass: Aprobaste.
  retry: Todavía no.
  fail: Esta vez no aprobaste.
remarks:
  try_again: Puedes volver a intentarlo.
  reread_only: Vuelve a leer «{section}».
  unheard: En una de las preguntas no se oyó ninguna respuesta, así que todavía no es un aprobado.
  unrated: Se pudo evaluar muy poco para dar un resultado. No es un desaprobado.
  terms_only: Estos puntajes solo indican qué términos mencionaste. Ningún modelo leyó el sentido de tus respuestas, así que el resultado lo tiene que dar un docente. No es un desaprobado.
  contradiction: 'Dijiste «{quote}», y eso contradice el material. La idea para repasar: «{idea}».'
  review: 'Para repasar: {skills}.'
  reread: Vuelve a leer «{section}» y márcalo como leído antes de tu próximo intento.
  partial: Este veredicto cubre solo una parte de la evaluación.
  provisional: Es un resultado provisional.
  signals: Tu puntaje alcanza, pero las respuestas dieron señales todavía débiles de que hiciste tuyas las ideas. Practica explicarlas en voz alta, con tus palabras.
  weak_area: Detectar afirmaciones falsas sobre {concept} queda como un área por reforzar.
skills:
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
