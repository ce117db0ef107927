# Follow-ups for each gap that an answer can leave. The wordings take turns.
# They are synthesized ahead, so keep them few and short: one question, under 14 words.
es-PE:
  off_topic:
    - Volviendo a la pregunta, ¿qué me puedes contar sobre eso?
    - ¿Cómo se relaciona eso con lo que te pregunté?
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
es-AR:
  off_topic:
    - Volviendo a la pregunta, ¿qué me podés contar sobre eso?
    - ¿Cómo se relaciona eso con lo que te pregunté?
  dont_know:
    - No hay problema. ¿Por dónde empezarías si te tocara?
    - Está bien. ¿Qué es lo más parecido que conocés?
  too_short:
    - ¿Me podés contar un poco más?
    - ¿Podrías darme más detalles?
  no_example:
    - ¿Me das un ejemplo concreto?
    - ¿Te acordás de algún caso puntual?
  no_own_action:
    - ¿Y qué hiciste vos, en concreto?
    - ¿Cuál fue tu aporte personal?
  no_result:
    - ¿Y cuál fue el resultado?
    - ¿En qué terminó todo?
  no_figure:
    - ¿Podés ponerle un número a ese resultado?
    - ¿De cuánto estamos hablando, más o menos?
en:
  off_topic:
    - Coming back to the question, what can you tell me about that?
    - How does that relate to what I asked?
  dont_know:
    - That's fine. Where would you start if you had to?
    - No problem. What is the closest thing you know?
  too_short:
    - Could you tell me a bit more?
    - Can you give me some more detail?
  no_example:
    - Can you give me a specific example?
    - Does one particular case come to mind?
  no_own_action:
    - And what did you do yourself?
    - What was your own part in that?
  no_result:
    - And what was the result?
    - How did it turn out?
  no_figure:
    - Can you put a number on that result?
    - Roughly how much are we talking about?
