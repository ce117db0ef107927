# Closed questions for `vivavoz sets generate` with no LLM. A new text needs a new id.
- id: own-role
  type: definicion
  closure_rule: 1_frase
  difficulty: bajo
  text:
    es: ¿De qué resultado eras responsable en tu último puesto?
    en: What result were you accountable for in your last job?
  objective:
    es: Si describe su trabajo por un resultado y no por una lista de tareas.
    en: Whether they describe the job by a result, not a list of tasks.

- id: next-job
  type: decision
  closure_rule: 1_frase
  difficulty: bajo
  text:
    es: ¿Qué buscas en tu próximo trabajo que hoy no tienes?
    en: What do you want from your next job that you lack today?
  objective:
    es: Si su motivación es concreta y el puesto puede satisfacerla.
    en: Whether the motive is concrete, and one that the job can meet.

- id: weak-skill
  type: limite
  closure_rule: 1_frase
  difficulty: bajo
  text:
    es: ¿Qué parte de este puesto te costará más aprender?
    en: Which part of this job will be hardest for you to learn?
  objective:
    es: Si conoce el puesto y admite una carencia real.
    en: Whether they know the job and admit a real gap.

- id: proud
  type: definicion
  closure_rule: 2_frases
  difficulty: bajo
  text:
    es: ¿Qué logro tuyo se puede comprobar con una cifra?
    en: Which achievement of yours can be checked against a figure?
  objective:
    es: Si tiene un resultado medible y propio.
    en: Whether they have a measurable result of their own.

- id: missed-date
  type: fallo
  closure_rule: 2_frases
  difficulty: bajo
  text:
    es: ¿Cuál fue el último plazo que incumpliste?
    en: What was the last deadline that you missed?
  objective:
    es: Si reconoce el retraso sin atribuirlo a otros.
    en: Whether they own the delay without pinning it on others.

- id: pay-or-growth
  type: tradeoff
  closure_rule: binario
  difficulty: bajo
  text:
    es: ¿Aceptarías un sueldo menor a cambio de aprender más?
    en: Would you take lower pay in exchange for learning more?
  objective:
    es: Si ordena sus prioridades con franqueza.
    en: Whether they rank their priorities frankly.

- id: first-job
  type: decision
  closure_rule: 2_frases
  difficulty: bajo
  text:
    es: Sin experiencia laboral previa, ¿qué proyecto de tus estudios demuestra que puedes con el puesto?
    en: With no work experience, which project from your studies shows that you can do the job?
  objective:
    es: Si convierte sus estudios o prácticas en una prueba concreta.
    en: Whether they turn their studies or internship into concrete proof.

- id: ask-help
  type: limite
  closure_rule: 1_frase
  difficulty: bajo
  text:
    es: ¿Cuánto tiempo insistes por tu cuenta antes de pedir ayuda?
    en: How long do you keep trying alone before you ask for help?
  objective:
    es: Si tiene un criterio entre la autonomía y el bloqueo.
    en: Whether they have a rule that sits between independence and being stuck.

- id: remote
  type: fallo
  closure_rule: 2_frases
  difficulty: bajo
  text:
    es: ¿Qué haces peor cuando trabajas de forma remota?
    en: What do you do worse when you work remotely?
  objective:
    es: Si conoce sus riesgos cuando nadie supervisa.
    en: Whether they know their risks when nobody is watching.

- id: shifts
  type: limite
  closure_rule: binario
  difficulty: bajo
  text:
    es: ¿Puedes sostener turnos rotativos en planta o en campo durante un año?
    en: Can you keep up rotating shifts on site for a year?
  objective:
    es: El riesgo de que abandone pronto por las condiciones.
    en: The risk of leaving early over the conditions.

- id: angry-customer
  type: decision
  closure_rule: 2_frases
  difficulty: bajo
  text:
    es: ¿Qué haces cuando un cliente molesto exige algo que no puedes darle?
    en: What do you do when an angry customer demands something that you cannot give?
  objective:
    es: Si sabe decir que no y ofrecer una salida.
    en: Whether they can say no and offer a way out.

- id: short-stays
  type: decision
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Qué te haría renunciar antes de cumplir un año?
    en: What would make you resign within a year?
  objective:
    es: El riesgo de rotación y su franqueza.
    en: The risk of early turnover, and their frankness.

- id: career-change
  type: tradeoff
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿A qué renuncias al cambiar de sector o de carrera?
    en: What do you give up by changing industry or career?
  objective:
    es: Si el cambio es una decisión meditada, con un costo asumido.
    en: Whether the change is a considered choice, with a cost accepted.

- id: reference
  type: fallo
  closure_rule: 1_frase
  difficulty: medio
  text:
    es: ¿Qué diría tu último jefe que debes mejorar?
    en: What would your last manager say you need to improve?
  objective:
    es: Si su relato resistiría una verificación de referencias.
    en: Whether their story would survive a reference check.

- id: conflict
  type: fallo
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Cuál fue tu parte de culpa en tu último conflicto con un compañero?
    en: What was your share of the blame in your last conflict with a colleague?
  objective:
    es: Si asume su parte en un conflicto.
    en: Whether they own their part in a conflict.

- id: two-bosses
  type: tradeoff
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: Si dos gerentes te piden algo urgente para la misma hora, ¿cómo decides cuál espera?
    en: If two managers need something urgent at the same hour, how do you decide who waits?
  objective:
    es: Si prioriza con un criterio y lo comunica.
    en: Whether they prioritise by a rule, and say so openly.

- id: own-error
  type: decision
  closure_rule: binario
  difficulty: medio
  text:
    es: ¿Informarías de un error tuyo que nadie más ha notado?
    en: Would you report a mistake of yours that nobody else has noticed?
  objective:
    es: Si es transparente cuando callar no cuesta nada.
    en: Whether they are open when silence costs nothing.

- id: quota
  type: fallo
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Cuál fue la causa la última vez que no llegaste a tu meta de ventas?
    en: What was the cause the last time that you missed your sales target?
  objective:
    es: Si encuentra una causa bajo su control.
    en: Whether they find a cause within their own control.

- id: overtime
  type: limite
  closure_rule: 1_frase
  difficulty: medio
  text:
    es: ¿En qué punto dices que no a más carga de trabajo?
    en: At what point do you say no to more work?
  objective:
    es: Si pone límites antes de fallar o agotarse.
    en: Whether they set limits before failing or burning out.

- id: delegate
  type: limite
  closure_rule: 1_frase
  difficulty: medio
  text:
    es: Al dirigir un equipo, ¿qué tarea no delegas nunca?
    en: When you lead a team, which task do you never delegate?
  objective:
    es: Si distingue lo que es propio de quien dirige.
    en: Whether they know what belongs to the person in charge.

- id: good-boss
  type: definicion
  closure_rule: 1_frase
  difficulty: medio
  text:
    es: ¿Con qué tipo de jefe rindes peor?
    en: Under what kind of manager do you do your worst work?
  objective:
    es: El riesgo de choque con su futura jefatura.
    en: The risk of a clash with their future manager.

- id: stakeholder
  type: decision
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Qué le dices a la gerencia cuando sabes que un proyecto no llegará a la fecha?
    en: What do you tell management when you know that a project will miss its date?
  objective:
    es: Si da las malas noticias pronto y con opciones.
    en: Whether they bring bad news early, with options.

- id: safety
  type: decision
  closure_rule: binario
  difficulty: medio
  text:
    es: ¿Detendrías la operación por un riesgo de seguridad aunque tu supervisor ordene seguir?
    en: Would you stop the work over a safety risk even if your supervisor said to go on?
  objective:
    es: Si pone la seguridad por encima de la jerarquía.
    en: Whether they put safety above rank.

- id: confidential
  type: limite
  closure_rule: binario
  difficulty: medio
  text:
    es: ¿Le darías información reservada de un paciente o cliente a un familiar suyo que insiste?
    en: Would you give a patient's or client's private information to a relative who insists?
  objective:
    es: Si protege la confidencialidad bajo presión.
    en: Whether they keep confidences under pressure.

- id: star
  type: tradeoff
  closure_rule: binario
  difficulty: alto
  text:
    es: ¿Despedirías a la persona más productiva de tu equipo si maltrata a los demás?
    en: Would you dismiss your team's most productive person for mistreating the others?
  objective:
    es: Si paga un costo por proteger al equipo.
    en: Whether they will pay a price to protect the team.

- id: bad-hire
  type: fallo
  closure_rule: 2_frases
  difficulty: alto
  text:
    es: ¿Qué señal pasaste por alto en tu peor contratación?
    en: What sign did you overlook in your worst hire?
  objective:
    es: Si revisa su propio criterio como jefe.
    en: Whether they examine their own judgement as a manager.

- id: numbers
  type: limite
  closure_rule: binario
  difficulty: alto
  text:
    es: ¿Firmarías un informe financiero con una cifra dudosa si te lo pide tu gerente?
    en: Would you sign a financial report with a doubtful figure if your manager asked?
  objective:
    es: Su integridad frente a la autoridad.
    en: Their integrity in the face of authority.

- id: promise
  type: tradeoff
  closure_rule: binario
  difficulty: alto
  text:
    es: ¿Cerrarías una venta importante prometiendo algo que el producto aún no hace?
    en: Would you close a big sale by promising something that the product cannot do yet?
  objective:
    es: Si cambia la confianza del cliente por la meta.
    en: Whether they trade the customer's trust for the target.

- id: not-you
  type: limite
  closure_rule: 1_frase
  difficulty: alto
  text:
    es: ¿Cuál es la mejor razón para no contratarte?
    en: What is the best reason not to hire you?
  objective:
    es: Si nombra su mayor riesgo sin esquivarlo.
    en: Whether they name their biggest risk without dodging.

- id: credit
  type: definicion
  closure_rule: 2_frases
  difficulty: alto
  text:
    es: ¿Qué parte de tu mayor logro habría ocurrido igual sin ti?
    en: Which part of your biggest achievement would have happened without you?
  objective:
    es: Si separa su aporte del contexto y del equipo.
    en: Whether they separate their part from the team's and from luck.

- id: unpopular
  type: decision
  closure_rule: 2_frases
  difficulty: alto
  text:
    es: ¿Cuál fue la decisión más impopular que tomaste?
    en: What was the most unpopular decision that you made?
  objective:
    es: Si decide aun sin consenso y asume el costo.
    en: Whether they decide without consensus, and bear the cost.

- id: budget-cut
  type: tradeoff
  closure_rule: 2_frases
  difficulty: alto
  text:
    es: Si recortan un tercio del presupuesto de tu área, ¿qué dejas de hacer?
    en: If your department's budget is cut by a third, what do you stop doing?
  objective:
    es: Si sabe qué parte de su trabajo vale menos.
    en: Whether they know which part of their work is worth least.
