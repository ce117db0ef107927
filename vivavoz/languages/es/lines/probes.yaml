# Follow-ups for each gap that an answer can leave. The wordings take turns.
# They are synthesized ahead, so keep them few and short: one question, under 14 words.
off_topic:  # the question itself follows
  - Volvamos a la pregunta.
  - Te repito la pregunta.
dont_know:
  - No hay problema. ¿Por dónde empezarías si te tocara?
  - Está bien. ¿Qué es lo más parecido que conoces?
too_short:
  - ¿Me puedes contar un poco más?
  - ¿Podrías darme más detalles?
no_example:
  - ¿Me das un ejemplo concreto?
  - ¿Recuerdas un caso en particular?
no_own_action:
  - ¿Y qué hiciste tú, en concreto?
  - ¿Cuál fue tu aporte personal?
no_result:
  - ¿Y cuál fue el resultado?
  - ¿En qué terminó todo?
no_figure:
  - ¿Puedes ponerle una cifra a ese resultado?
  - ¿De cuánto estamos hablando, más o menos?
