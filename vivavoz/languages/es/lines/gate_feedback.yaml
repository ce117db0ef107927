# What the built-in gate examiner writes, with `reasons` for a score of 0, 1 and 2.
# None of it may give an answer away: the student can sit the gate again.
reasons:
  coherence:
    - No llegó a armarse una explicación del concepto. Empieza por decir qué es y por qué importa.
    - Hay una idea de base, pero no se sostuvo en todas las respuestas.
    - Tu explicación se sostuvo de una pregunta a la otra.
  reactivity:
    - Las repreguntas pedían algo nuevo, y quedaron sin responder.
    - Atendiste las repreguntas en parte.
    - Adaptaste tu explicación a lo que pedía cada repregunta.
  depth:
    - Faltó explicar el cómo y el porqué en las repreguntas.
    - Respondiste a fondo una de las repreguntas.
    - Respondiste a fondo las dos repreguntas.
  ownership:
    - Apareció poco que fuera propio de tu proyecto. Nombra sus partes y cuenta qué hace cada una.
    - Mostraste el esquema de tu proyecto. Faltaron detalles, como los problemas que encontraste.
    - Explicaste tu proyecto con sus partes concretas y con las razones de tus decisiones.
  debugging:
    - No se llegó a la causa de la falla. Ayuda seguir un dato paso a paso, en voz alta.
    - Te acercaste al problema. Faltó completar qué pasa después y cómo arreglarlo.
    - Seguiste la falla hasta su causa y propusiste un arreglo.
  tradeoffs:
    - No apareció qué te costó cada decisión. Conviene nombrar la alternativa y lo que perdiste al descartarla.
    - Nombraste un costo, pero faltó atarlo a tu proyecto.
    - Explicaste qué ganaste y qué cediste, en el caso concreto de tu proyecto.
  error_detection:
    - La afirmación tenía un error, y no quedó señalado. Ayuda ponerla a prueba con un caso concreto.
    - Te acercaste al error, aunque no lo explicaste del todo al primer intento.
    - Encontraste el error y lo explicaste sin ayuda.
  tradeoff_defense:
    - Faltó tomar una postura y sostenerla con razones propias del caso.
    - Viste lo que estaba en juego, pero no siempre seguiste sus consecuencias.
    - Respondiste a las objeciones con razones.
  cross_concept:
    - No apareció la relación entre los dos conceptos.
    - Viste un parecido. Faltó decir cómo influye un concepto en el otro.
    - Explicaste una relación concreta entre los dos conceptos.
  metacognition:
    - No señalaste ningún punto flojo. Todos tenemos alguno, y nombrarlo suma.
    - Señalaste un área floja. Faltó un ejemplo de qué es lo que te cuesta.
    - Dijiste con precisión qué es lo que todavía te cuesta.
  misconception_correction:
    - Tu alumno dijo algo equivocado, y quedó sin corregir.
    - Notaste el error de tu alumno. Una corrección clara, con un ejemplo, lo habría fijado.
    - Corregiste el error de tu alumno, y con un ejemplo.
  adaptation:
    - Faltó bajar la explicación al nivel de tu alumno, con un ejemplo o una comparación.
    - Simplificaste. El paso siguiente es comprobar si se entendió y, si no, probar de otra forma.
    - Simplificaste, comprobaste si se entendía y probaste más de un camino.
  uncertainty:
    - No marcaste dónde terminaba lo que sabías. Decir «no lo sé» también enseña.
    - Reconociste una duda. Faltó decir cómo la resolverías.
    - Reconociste una duda y dijiste cómo resolverla.
  summary_errors:
    - El resumen de tu alumno tenía errores, y quedaron sin corregir.
    - Corregiste parte de los errores del resumen.
    - Corregiste los errores del resumen.
notes:
  shallow: Ante «{asked}», tu respuesta se quedó corta.
  wrong: Ante «{asked}», lo que dijiste no parece coincidir con el material.
  dont_know: «{asked}» quedó sin respuesta; vale la pena razonar en voz alta aunque haya dudas.
  repeated: Ante «{asked}», volviste a lo que ya habías dicho.
  off_topic: Ante «{asked}», no hubo una explicación de lo que se preguntaba.
part_questions:
  - En tu proyecto veo {name}. ¿Qué hace, y con qué otras partes se comunica?
  - ¿Qué dejaría de funcionar si faltara {name}?
  - ¿Qué fue lo más difícil de escribir en {name}?
decision_questions:
  - Tu proyecto usa {name}. ¿Por qué lo elegiste, y qué te costó esa decisión?
  - ¿Qué alternativa a {name} consideraste, y por qué la descartaste?
  - Si mañana tuvieras que sacar {name}, ¿cómo cambiaría tu diseño?
