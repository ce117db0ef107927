# Released: a change needs a new version, and a new text a new question_id.
questionset_id: rrhh-general-es
version: v1.0
target: rrhh
generated_from: rrhh-general
difficulty_profile: medio
language: es
questions:
  - question_id: aporte
    text: ¿Qué problema resuelves mejor que la mayoría de tus colegas?
    target: rrhh
    type: definicion
    objective: Si puede nombrar un aporte concreto sin recitar su currículum.
    closure_rule: 1_frase
    max_time_sec: 30
    difficulty: bajo

  - question_id: salida
    text: ¿Qué te hizo empezar a buscar otro trabajo?
    target: rrhh
    type: decision
    objective: Si tiene un motivo claro y lo dice sin culpar a nadie.
    closure_rule: 2_frases
    max_time_sec: 45
    difficulty: bajo

  - question_id: error
    text: ¿Cuál fue tu error más costoso en el trabajo?
    target: rrhh
    type: fallo
    objective: Si asume un error real, con su costo, en primera persona.
    closure_rule: 2_frases
    max_time_sec: 45
    difficulty: medio

  - question_id: desacuerdo
    text: ¿Cumplirías una decisión de tu jefe que consideras equivocada?
    target: rrhh
    type: decision
    objective: Si toma posición y distingue entre discrepar y desobedecer.
    closure_rule: binario
    max_time_sec: 35
    difficulty: medio

  - question_id: plazo
    text: Cuando no alcanza el tiempo para entregarlo todo, ¿qué sacrificas primero?
    target: rrhh
    type: tradeoff
    objective: Si elige algo de verdad en lugar de prometer que no sacrifica nada.
    closure_rule: 2_frases
    max_time_sec: 45
    difficulty: medio

  - question_id: critica
    text: ¿Qué crítica te han hecho más de una vez?
    target: rrhh
    type: fallo
    objective: Si reconoce un patrón propio sin disfrazarlo de virtud.
    closure_rule: 1_frase
    max_time_sec: 30
    difficulty: medio

  - question_id: linea
    text: ¿Qué te negarías a hacer aunque te costara el puesto?
    target: rrhh
    type: limite
    objective: Si tiene un límite concreto, más allá de no hacer nada ilegal.
    closure_rule: 1_frase
    max_time_sec: 30
    difficulty: alto

  - question_id: contraoferta
    text: ¿Te quedarías en tu empresa actual si igualara nuestra oferta?
    target: rrhh
    type: decision
    objective: El riesgo de que use la oferta para negociar, y la coherencia con su motivo de salida.
    closure_rule: binario
    max_time_sec: 35
    difficulty: alto
