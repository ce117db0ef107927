# Released: a change needs a new version, and a new text a new question_id.
questionset_id: tecnico-general-es
version: v1.0
target: tecnico
generated_from: tecnico-general
difficulty_profile: medio
language: es
questions:
  - question_id: idempotencia
    text: ¿Qué significa que una operación sea idempotente?
    target: tecnico
    type: definicion
    objective: 'Si da la definición exacta: repetirla deja el mismo resultado que hacerla una vez.'
    closure_rule: 1_frase
    max_time_sec: 20
    difficulty: bajo

  - question_id: indice
    text: ¿Qué pagas por agregar un índice a una tabla?
    target: tecnico
    type: tradeoff
    objective: Si sabe que las escrituras se vuelven más lentas y que ocupa espacio.
    closure_rule: 1_frase
    max_time_sec: 20
    difficulty: bajo

  - question_id: caida
    text: Si los errores se disparan justo después de un despliegue, ¿qué haces primero?
    target: tecnico
    type: decision
    objective: Si restablece el servicio antes de buscar la causa.
    closure_rule: 2_frases
    max_time_sec: 30
    difficulty: medio

  - question_id: microservicios
    text: ¿Empezarías un producto nuevo con microservicios en un equipo de tres personas?
    target: tecnico
    type: decision
    objective: Si pesa el costo de operarlos frente al tamaño del equipo.
    closure_rule: binario
    max_time_sec: 25
    difficulty: medio

  - question_id: cache
    text: ¿Qué dato no guardarías nunca en una caché?
    target: tecnico
    type: limite
    objective: Si reconoce dónde un valor desactualizado causa un daño real.
    closure_rule: 2_frases
    max_time_sec: 30
    difficulty: medio

  - question_id: reintentos
    text: ¿Cómo pueden los reintentos empeorar una caída?
    target: tecnico
    type: fallo
    objective: Si ve que multiplican la carga sobre un servicio ya saturado.
    closure_rule: 2_frases
    max_time_sec: 30
    difficulty: alto

  - question_id: cobertura
    text: ¿Una cobertura de pruebas total garantiza que el código es correcto?
    target: tecnico
    type: limite
    objective: Si distingue entre ejecutar una línea y comprobar su resultado.
    closure_rule: binario
    max_time_sec: 25
    difficulty: medio

  - question_id: particion
    text: En un sistema de pagos, ¿qué sacrificas cuando se corta la red entre dos réplicas?
    target: tecnico
    type: tradeoff
    objective: Si elige entre consistencia y disponibilidad, y acepta la consecuencia.
    closure_rule: 2_frases
    max_time_sec: 30
    difficulty: alto
