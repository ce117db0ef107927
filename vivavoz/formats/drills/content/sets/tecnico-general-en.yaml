# Released: a change needs a new version, and a new text a new question_id.
questionset_id: tecnico-general-en
version: v1.0
target: tecnico
generated_from: tecnico-general
difficulty_profile: medio
language: en
questions:
  - question_id: idempotencia
    text: What does it mean for an operation to be idempotent?
    target: tecnico
    type: definicion
    objective: 'Whether they define it exactly: repeating it leaves the same result as doing it once.'
    closure_rule: 1_frase
    max_time_sec: 20
    difficulty: bajo

  - question_id: indice
    text: What do you pay for adding an index to a table?
    target: tecnico
    type: tradeoff
    objective: Whether they know that writes get slower and that it takes space.
    closure_rule: 1_frase
    max_time_sec: 20
    difficulty: bajo

  - question_id: caida
    text: If errors spike right after a deployment, what do you do first?
    target: tecnico
    type: decision
    objective: Whether they restore the service before looking for the cause.
    closure_rule: 2_frases
    max_time_sec: 30
    difficulty: medio

  - question_id: microservicios
    text: Would you start a new product on microservices with a team of three?
    target: tecnico
    type: decision
    objective: Whether they weigh the cost of running them against the size of the team.
    closure_rule: binario
    max_time_sec: 25
    difficulty: medio

  - question_id: cache
    text: What data would you never keep in a cache?
    target: tecnico
    type: limite
    objective: Whether they see where a stale value does real harm.
    closure_rule: 2_frases
    max_time_sec: 30
    difficulty: medio

  - question_id: reintentos
    text: How can retries make an outage worse?
    target: tecnico
    type: fallo
    objective: Whether they see that retries multiply the load on a service that is already saturated.
    closure_rule: 2_frases
    max_time_sec: 30
    difficulty: alto

  - question_id: cobertura
    text: Does full test coverage guarantee that the code is correct?
    target: tecnico
    type: limite
    objective: Whether they tell running a line from checking its result.
    closure_rule: binario
    max_time_sec: 25
    difficulty: medio

  - question_id: particion
    text: In a payment system, what do you give up when the network between two replicas fails?
    target: tecnico
    type: tradeoff
    objective: Whether they choose between consistency and availability, and accept what follows.
    closure_rule: 2_frases
    max_time_sec: 30
    difficulty: alto
