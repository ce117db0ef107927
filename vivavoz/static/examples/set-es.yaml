# Cambia las preguntas y sube el archivo en «Simulacros».
# Una lista guardada no cambia: para editarla, sube otra con una versión nueva.
questionset_id: mi-lista
version: v1.0
target: rrhh # rrhh o tecnico
generated_from: mi-aviso-de-empleo
difficulty_profile: medio # bajo, medio o alto
language: es
questions:
  - question_id: motivo
    text: ¿Por qué quieres este puesto?
    target: rrhh
    type: decision # definicion, decision, tradeoff, limite o fallo
    objective: Si da un motivo propio y concreto. # se muestra al terminar
    closure_rule: 2_frases # 1_frase, 2_frases o binario
    max_time_sec: 45
    difficulty: bajo

  - question_id: mudanza
    text: ¿Aceptarías trabajar en otra ciudad?
    target: rrhh
    type: decision
    objective: Si responde con claridad.
    closure_rule: binario
    max_time_sec: 30
    difficulty: medio
