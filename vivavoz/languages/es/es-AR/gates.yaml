# Where vos differs from tú.
prompts:
  warm_up:
    - Primero, un minuto para entrar en calor, sin nota. ¿Qué estuviste estudiando últimamente?
    - Entremos en calor un minuto, sin nota. ¿Cómo viene tu semana?
  refocus:
    - Solo cuenta lo que expliques. ¿Qué entendés por {concept}?
    - Volvamos al tema. ¿Cuál es la idea principal de {concept}?
  counter_example:
    - Ahora con algo nuevo. ¿Qué caso parece de {concept} pero no lo es, y por qué?
    - Probá con un caso tuyo. ¿Dónde no se aplicaría lo que dijiste, y por qué?
  second_chance:
    - 'Te doy una pista: pensá qué cambiaría si no existiera. ¿Cómo lo explicarías ahora?'
    - 'Te doy una pista: partí de un ejemplo que hayas visto. ¿Qué pasa ahí, y por qué?'
  tour:
    - Haceme un recorrido por tu proyecto. ¿Cuáles son sus partes principales y cómo trabajan juntas?
    - Seguí un uso real de tu proyecto. ¿Por qué partes pasa, y qué hace cada una?
  part:
    - Elegí la parte que más te costó. ¿Dónde está y qué hace?
    - Suponé que tengo que cambiar su comportamiento principal. ¿Qué archivo abro, y qué encuentro ahí?
  decision:
    - Pensá en tu decisión de más peso. ¿Por qué esa opción y no otra?
    - Suponé que tiene que soportar diez veces más carga. ¿Qué rediseñarías primero, y a qué costo?
    - Pensá en algo que probaste y descartaste. ¿Qué salió mal?
    - Ahora su relación con {concept}. ¿Dónde lo aplicaste, y qué te costó?
  consequence:
    - Seguí la falla hasta el final. ¿Qué pasa después, y quién lo nota?
    - Suponé que nadie interviene. ¿En qué estado termina todo?
  hint:
    - 'Te doy una pista: tomá un caso concreto y seguilo paso a paso. ¿Qué encontrás?'
    - 'Te doy una pista: fijate en lo que se da por sentado. ¿Qué tendría que ser cierto?'
  doubt:
    - Algo ahí no me cierra. ¿Cómo comprobarías lo que acabás de decir?
    - No termino de seguirte. ¿Qué te hace pensar eso?
  again:
    - No es justo lo que pregunté. ¿Cómo lo responderías de otra manera?
    - Quedémonos en mi pregunta. ¿Qué podés agregar que todavía no hayas dicho?
  dilemma:
    - Pensá en un caso de {concept} que admita dos respuestas razonables. ¿Cuál defenderías, y qué se le puede objetar?
    - Dos personas que dominan el tema de {concept} discuten sobre un caso difícil. ¿Cuál podría ser ese caso, y a quién le darías la razón?
  challenge:
    - Un colega sostiene justo lo contrario. ¿Qué le respondés?
    - Suponé que falla tu supuesto principal. ¿Qué cambia en tu respuesta, y por qué?
  link:
    - Abramos el panorama. ¿Qué otro concepto se relaciona con {concept}, y cómo afecta uno al otro?
    - Pensá en el resto del curso. ¿Qué idea te ayuda más con el tema de {concept}, y por qué?
  link_probe:
    - Hacé concreta esa relación. ¿En qué caso uno cambia al otro?
    - Andá más allá del parecido. ¿Qué te enseña uno sobre el otro?
  reflection:
    - Por último, sobre vos. ¿Qué parte del tema de {concept} dominás menos, y cómo te das cuenta?
    - Para cerrar. ¿Qué parte del tema de {concept} te costaría más defender, y por qué?
  role:
    - Cambiemos de papel. Recién empiezo, no sé nada de {concept} y te voy a interrumpir. ¿Qué debería saber antes de arrancar?
    - Desde ahora me enseñás vos. Nunca vi el tema de {concept} y voy a ir preguntando. ¿Qué me vas a enseñar?
  lesson:
    - Dale, te sigo. ¿Cómo me lo explicarías, desde el principio?
    - Arranquemos. ¿Cuál es la idea principal, y qué hay detrás?
frames:
  false_claim: Un colega me dijo esto. {text} ¿Qué opinás, y por qué?
  failure: '{text} ¿Qué creés que está pasando, y cómo lo comprobarías?'
remarks:
  try_again: Podés volver a intentarlo.
  reread_only: Volvé a leer «{section}».
  reread: Volvé a leer «{section}» y marcalo como leído antes de tu próximo intento.
  provisional: Es un resultado provisorio.
  signals: Tu puntaje alcanza, pero las respuestas dieron señales todavía débiles de que hiciste tuyas las ideas. Practicá explicarlas en voz alta, con tus palabras.
  weak_area: Detectar afirmaciones falsas sobre {concept} queda como un área para reforzar.
