# Released: a change needs a new version, and a new text a new question_id.
questionset_id: rrhh-general-en
version: v1.0
target: rrhh
generated_from: rrhh-general
difficulty_profile: medio
language: en
questions:
  - question_id: aporte
    text: What problem do you solve better than most of your colleagues?
    target: rrhh
    type: definicion
    objective: Whether they can name one concrete contribution without reciting their CV.
    closure_rule: 1_frase
    max_time_sec: 30
    difficulty: bajo

  - question_id: salida
    text: What made you start looking for another job?
    target: rrhh
    type: decision
    objective: Whether they have a clear reason, and give it without blaming anyone.
    closure_rule: 2_frases
    max_time_sec: 45
    difficulty: bajo

  - question_id: error
    text: What was your most costly mistake at work?
    target: rrhh
    type: fallo
    objective: Whether they own a real mistake, with its cost, in the first person.
    closure_rule: 2_frases
    max_time_sec: 45
    difficulty: medio

  - question_id: desacuerdo
    text: Would you carry out a decision of your manager's that you think is wrong?
    target: rrhh
    type: decision
    objective: Whether they take a side, and tell disagreeing from disobeying.
    closure_rule: binario
    max_time_sec: 35
    difficulty: medio

  - question_id: plazo
    text: When there is no time to deliver everything, what do you give up first?
    target: rrhh
    type: tradeoff
    objective: Whether they really choose, in place of promising to give up nothing.
    closure_rule: 2_frases
    max_time_sec: 45
    difficulty: medio

  - question_id: critica
    text: What criticism have you heard more than once?
    target: rrhh
    type: fallo
    objective: Whether they admit a pattern without dressing it up as a virtue.
    closure_rule: 1_frase
    max_time_sec: 30
    difficulty: medio

  - question_id: linea
    text: What would you refuse to do even if it cost you the job?
    target: rrhh
    type: limite
    objective: Whether they have a concrete limit, beyond doing nothing illegal.
    closure_rule: 1_frase
    max_time_sec: 30
    difficulty: alto

  - question_id: contraoferta
    text: Would you stay with your current employer if they matched our offer?
    target: rrhh
    type: decision
    objective: The risk that the offer is only leverage, and the fit with their reason for leaving.
    closure_rule: binario
    max_time_sec: 35
    difficulty: alto
