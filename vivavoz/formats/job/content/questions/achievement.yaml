category: achievement
questions:
  - id: ach-proudest-result
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 120
    competencies: [results_orientation, ownership]
    es:
      text: Cuéntame del logro que más orgullo te da, ya sea en el trabajo o en los estudios.
      text_vos: Contame del logro que más orgullo te da, ya sea en el trabajo o en los estudios.
      rubric:
        excellent: Elige un solo logro, explica qué hizo para conseguirlo y muestra su efecto con un dato.
        good: Narra un logro concreto, pero su aporte o el resultado quedan poco claros.
        poor: Enumera cualidades o tareas de rutina sin llegar a un logro.
      examples:
        - En mi último trabajo, uno de cada cinco pedidos llegaba tarde y me encargaron averiguar por qué. Acompañé el reparto una semana y vi que los camiones salían con retraso porque la carga se armaba esa misma mañana. Propuse armarla la tarde anterior y ajusté los turnos con el equipo de almacén. En tres meses las entregas a tiempo subieron de 80 a 95 por ciento. Me enorgullece porque siguen trabajando así.
    en:
      text: Tell me about the accomplishment you're proudest of, whether at work or in your studies.
      rubric:
        excellent: Picks one accomplishment, explains what they did to earn it and backs its effect with a fact.
        good: Describes a real accomplishment, but their part or the result is hazy.
        poor: Lists qualities or routine duties without reaching an accomplishment.
      examples:
        - In my last job, one order in five arrived late and I was asked to find out why. I rode along on deliveries for a week and saw that the trucks left late because they were loaded the same morning. I proposed loading the afternoon before and worked out new shifts with the warehouse team. In three months, on-time deliveries rose from 80 to 95 percent. I'm proud of it because they still work that way.

  - id: ach-goal-out-of-reach
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [results_orientation, planning]
    es:
      text: Háblame de una meta que al inicio parecía inalcanzable y que terminaste cumpliendo.
      text_vos: Hablame de una meta que al inicio parecía inalcanzable y que terminaste cumpliendo.
      rubric:
        excellent: Precisa la meta y la brecha inicial, y cuenta cómo la dividió en pasos hasta alcanzarla.
        good: Cumplió una meta exigente, pero lo atribuye más al esfuerzo que a un plan.
        poor: No dice cuál era la meta ni qué la hacía difícil.
    en:
      text: Tell me about a target that looked out of reach at first, and that you ended up hitting.
      rubric:
        excellent: States the target and the initial gap, and shows how they broke it into steps and got there.
        good: Hit a demanding target, but puts it down to effort more than to a plan.
        poor: Never says what the target was or what made it hard.

  - id: ach-improved-process
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 120
    competencies: [continuous_improvement, analysis]
    es:
      text: Dame un ejemplo de un proceso lento o engorroso que lograste simplificar.
      rubric:
        excellent: Ubica dónde se trababa el proceso, explica su cambio y compara el antes y el después.
        good: Describe una mejora real, sin medir el tiempo o los errores que ahorró.
        poor: Se queja del proceso o dice que lo optimizó sin explicar cómo.
    en:
      text: Give me an example of a slow or clunky process that you managed to simplify.
      rubric:
        excellent: Pinpoints the bottleneck, explains their change and compares before with after.
        good: Describes a real improvement without measuring the time or errors saved.
        poor: Complains about the process, or claims to have streamlined it without saying how.

  - id: ach-unasked-initiative
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [initiative, ownership]
    es:
      text: Cuéntame de algo útil que sacaste adelante por iniciativa propia, sin que nadie te lo pidiera.
      text_vos: Contame de algo útil que sacaste adelante por iniciativa propia, sin que nadie te lo pidiera.
      rubric:
        excellent: Detecta una necesidad, actúa avisando a quien corresponde y muestra a quién le sirvió.
        good: La iniciativa es suya, pero no se sabe si alguien la aprovechó.
        poor: Presenta como iniciativa una tarea que le asignaron.
    en:
      text: Tell me about something useful you got off the ground without anyone asking you to.
      rubric:
        excellent: Spots a need, acts while keeping the right people informed and shows who benefited.
        good: The initiative is theirs, but it is unclear whether anyone gained from it.
        poor: Passes off an assigned task as initiative.

  - id: ach-tight-deadline
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 120
    competencies: [time_management, prioritization]
    es:
      text: Descríbeme cómo sacaste adelante la entrega con el plazo más ajustado que te haya tocado.
      text_vos: Describime cómo sacaste adelante la entrega con el plazo más ajustado que te haya tocado.
      rubric:
        excellent: Da el plazo, explica qué priorizó y qué dejó fuera, y cómo cuidó la calidad.
        good: Llegó a tiempo, sobre todo a punta de horas extra.
        poor: Afirma que trabaja bien bajo presión sin contar ninguna entrega.
    en:
      text: Walk me through how you delivered on the tightest deadline you've ever had.
      rubric:
        excellent: Gives the deadline, what they put first, what they dropped and how they protected quality.
        good: Made the deadline, mostly by working longer hours.
        poor: Claims to work well under pressure without describing a delivery.

  - id: ach-fell-short
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [self_awareness, resilience]
    es:
      text: No todo sale bien. Háblame de un objetivo importante que no llegaste a cumplir.
      text_vos: No todo sale bien. Hablame de un objetivo importante que no llegaste a cumplir.
      rubric:
        excellent: Reconoce un fracaso real, asume su parte y muestra qué hizo distinto la siguiente vez.
        good: Admite que no llegó, pero la lección que saca es genérica.
        poor: Culpa a otros o disfraza un éxito de fracaso.
    en:
      text: Not everything works out. Tell me about an important goal you failed to meet.
      rubric:
        excellent: Admits a real failure, owns their part and shows what they did differently next time.
        good: Admits falling short, but draws only a generic lesson.
        poor: Blames others or dresses up a success as a failure.

  - id: ach-learned-fast
    type: behavioral
    story: true
    difficulty: 1
    expected_seconds: 100
    competencies: [learning_agility, adaptability]
    es:
      text: Cuéntame de una vez en que tuviste que aprender algo desde cero en muy poco tiempo.
      text_vos: Contame de una vez en que tuviste que aprender algo desde cero en muy poco tiempo.
      rubric:
        excellent: Dice qué aprendió, con qué método y en cuánto tiempo, y cómo lo puso en práctica.
        good: Cuenta qué aprendió, pero poco de cómo lo hizo o para qué le sirvió.
        poor: Asegura que aprende rápido sin dar un caso.
      examples:
        - En mis prácticas, la analista que armaba el reporte de ventas salió de vacaciones y yo nunca había usado tablas dinámicas. Tenía cinco días. Estudié una hora cada mañana y rehíce los dos reportes anteriores hasta que mis cifras cuadraron con las suyas. Anoté mis dudas y las resolví con alguien de contabilidad. Entregué a tiempo, sin correcciones, y desde ese mes el reporte quedó a mi cargo.
    en:
      text: Tell me about a time you had to learn something from scratch in very little time.
      rubric:
        excellent: Says what they learned, how and how quickly, and how they put it to use.
        good: Says what they learned, but little about the method or the payoff.
        poor: Claims to be a fast learner without a single case.
      examples:
        - During my internship, the analyst who built the sales report went on vacation, and I had never used pivot tables. I had five days. I studied for an hour each morning and rebuilt the last two reports until my figures matched hers. I saved up my questions and went through them with someone in accounting. I delivered on time with no corrections, and the report was mine from then on.

  - id: ach-scarce-resources
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [resourcefulness, prioritization]
    es:
      text: ¿Qué buen resultado conseguiste con mucho menos presupuesto o gente de lo que hacía falta?
      rubric:
        excellent: Concreta lo que faltaba y la salida ingeniosa que encontró sin sacrificar lo esencial.
        good: Logró el resultado, pero no explica qué tuvo que ceder.
        poor: Se queda en la queja por la falta de recursos.
    en:
      text: What's a good result you pulled off with far less money or help than you needed?
      rubric:
        excellent: Spells out what was lacking and the inventive way they coped without losing what mattered.
        good: Got the result, but does not explain the trade-offs.
        poor: Gets no further than complaining about resources.

  - id: ach-saved-money
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [cost_awareness, business_acumen]
    levels: [mid, senior, executive]
    es:
      text: Háblame del ahorro más importante que has conseguido para una empresa.
      text_vos: Hablame del ahorro más importante que conseguiste para una empresa.
      rubric:
        excellent: Cuantifica el ahorro, explica de dónde salió y muestra que no perjudicó el servicio.
        good: Describe un ahorro creíble, sin monto o sin punto de comparación.
        poor: Dice que redujo costos sin precisar cuáles ni cómo.
    en:
      text: Tell me about the biggest saving you've delivered for an employer.
      rubric:
        excellent: Quantifies the saving, explains where it came from and shows that service did not suffer.
        good: Describes a credible saving with no amount or baseline.
        poor: Claims to have cut costs without saying which or how.

  - id: ach-root-cause
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 130
    competencies: [problem_solving, analysis]
    es:
      text: Cuéntame de un problema que se repetía una y otra vez hasta que diste con la causa.
      text_vos: Contame de un problema que se repetía una y otra vez hasta que diste con la causa.
      rubric:
        excellent: Explica cómo descartó hipótesis, cuál era la causa y cómo comprobó que no volvió a ocurrir.
        good: Encontró la causa, pero se salta cómo llegó a ella.
        poor: Describe un parche o una solución que halló otra persona.
    en:
      text: Tell me about a problem that kept coming back until you tracked down the cause.
      rubric:
        excellent: Explains how they ruled things out, what the cause was and how they knew it was gone.
        good: Found the cause, but skips how they got there.
        poor: Describes a patch, or a fix that someone else found.

  - id: ach-exceeded-expectations
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [customer_focus, initiative]
    es:
      text: Dame un ejemplo de alguien a quien atendiste o ayudaste mucho mejor de lo que esperaba.
      rubric:
        excellent: Entiende lo que la persona necesitaba de fondo, da un paso más y cuenta qué efecto tuvo.
        good: Muestra buena atención, aunque dentro de lo que ya le tocaba hacer.
        poor: Habla de vocación de servicio sin ningún caso.
    en:
      text: Give me an example of a time you went the extra mile for a customer or someone you were helping.
      rubric:
        excellent: Sees the person's underlying need, goes a step further and says what came of it.
        good: Shows good service, though within what was already expected.
        poor: Talks about caring for customers without a single case.

  - id: ach-own-mistake
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [accountability, integrity]
    es:
      text: Cuéntame cómo arreglaste un error tuyo que llegó a afectar a otras personas.
      text_vos: Contame cómo arreglaste un error tuyo que llegó a afectar a otras personas.
      rubric:
        excellent: Avisa pronto del error, repara el daño y deja un control para que no se repita.
        good: Asume y corrige el error, sin cambiar nada para prevenirlo.
        poor: Niega haberse equivocado, lo minimiza o cuenta que lo ocultó.
    en:
      text: Tell me how you put right a mistake of yours that affected other people.
      rubric:
        excellent: Speaks up early, repairs the damage and adds a check so it cannot recur.
        good: Owns and fixes the mistake, but changes nothing to prevent another.
        poor: Denies making mistakes, plays it down or describes hiding it.

  - id: ach-data-changed-decision
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [analysis, decision_making]
    es:
      text: Háblame de un análisis tuyo que terminó cambiando una decisión.
      text_vos: Hablame de un análisis tuyo que terminó cambiando una decisión.
      rubric:
        excellent: Cuenta qué datos revisó, qué descubrió y qué se decidió distinto gracias a eso.
        good: Explica bien el análisis, pero no su efecto en la decisión.
        poor: Nombra herramientas o reportes sin ningún hallazgo.
    en:
      text: Tell me about a piece of analysis you did that ended up changing a decision.
      rubric:
        excellent: Says what data they examined, what they found and what was decided differently because of it.
        good: Explains the analysis well, but not its effect on the decision.
        poor: Names tools or reports with no finding.

  - id: ach-study-project
    type: behavioral
    story: true
    difficulty: 1
    expected_seconds: 100
    competencies: [planning, ownership]
    levels: [junior]
    es:
      text: De los proyectos que hiciste en tus estudios o prácticas, cuéntame el que mejor muestra de qué eres capaz.
      text_vos: De los proyectos que hiciste en tus estudios o prácticas, contame el que mejor muestra de qué sos capaz.
      rubric:
        excellent: Explica el objetivo, la parte que hizo y el resultado, y lo conecta con el puesto.
        good: Describe bien el proyecto, pero su parte se confunde con la del grupo.
        poor: Menciona un curso o una nota sin contar qué hizo.
    en:
      text: Of the projects from your studies or internships, tell me about the one that best shows what you can do.
      rubric:
        excellent: Explains the aim, their own part and the outcome, and ties it to the job.
        good: Describes the project well, but their part blurs into the group's.
        poor: Mentions a course or a grade without saying what they did.

  - id: ach-long-haul
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 110
    competencies: [perseverance, self_management]
    es:
      text: Cuéntame de algo que te tomó meses de constancia y que estuviste a punto de abandonar.
      text_vos: Contame de algo que te tomó meses de constancia y que estuviste a punto de abandonar.
      rubric:
        excellent: Identifica el momento más duro, los hábitos con que siguió adelante y adónde llegó.
        good: Muestra constancia, sin explicar qué le ayudó a sostenerla.
        poor: Repite que nunca se rinde, sin un esfuerzo concreto detrás.
    en:
      text: Tell me about something that took months of persistence and that you came close to giving up on.
      rubric:
        excellent: Names the low point, the habits that kept them going and where they ended up.
        good: Shows persistence without explaining what sustained it.
        poor: Repeats that they never quit, with no real effort to show for it.

  - id: ach-rescued-project
    type: behavioral
    story: true
    difficulty: 4
    expected_seconds: 150
    competencies: [problem_solving, ownership]
    levels: [mid, senior, executive]
    es:
      text: Descríbeme cómo encaminaste un proyecto que recibiste atrasado o a punto de fracasar.
      text_vos: Describime cómo encaminaste un proyecto que recibiste atrasado o a punto de fracasar.
      rubric:
        excellent: Diagnostica qué fallaba, renegocia alcance o plazos y muestra cómo terminó el proyecto.
        good: Cuenta medidas razonables, sin un diagnóstico que las explique.
        poor: Critica a quienes estuvieron antes y no precisa qué cambió.
    en:
      text: Walk me through how you turned around a project that was late or failing when you inherited it.
      rubric:
        excellent: Diagnoses what was wrong, resets scope or dates and shows how the project ended.
        good: Describes sensible measures with no diagnosis behind them.
        poor: Criticizes their predecessors and never says what they changed.

  - id: ach-caught-in-time
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [attention_to_detail, quality]
    es:
      text: ¿Qué detalle que nadie más había visto detectaste a tiempo para evitar un problema?
      rubric:
        excellent: Cuenta qué revisión le permitió verlo, a quién avisó y qué daño se evitó.
        good: El hallazgo es concreto, pero parece suerte más que método.
        poor: Se declara detallista sin contar qué detectó.
    en:
      text: What's a detail everyone else had missed that you caught in time to head off a problem?
      rubric:
        excellent: Says which check revealed it, whom they told and what harm was avoided.
        good: The catch is real, but sounds like luck more than method.
        poor: Claims an eye for detail without saying what they caught.

  - id: ach-calculated-risk
    type: behavioral
    story: true
    difficulty: 4
    expected_seconds: 130
    competencies: [innovation, judgment]
    es:
      text: Háblame de una vez en que te arriesgaste a probar una idea sin saber si iba a funcionar.
      text_vos: Hablame de una vez en que te arriesgaste a probar una idea sin saber si iba a funcionar.
      rubric:
        excellent: Sopesa lo que podía perder, prueba en pequeño y decide según el resultado.
        good: La apuesta es real, pero no previó qué hacer si fallaba.
        poor: Cuenta una imprudencia o algo que no implicaba ningún riesgo.
    en:
      text: Tell me about a time you took a chance on an idea without knowing whether it would work.
      rubric:
        excellent: Weighs the downside, tests on a small scale and acts on the result.
        good: The bet is real, but they had no plan for it failing.
        poor: Describes recklessness, or something that carried no risk.

  - id: ach-plans-upended
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [adaptability, resilience]
    es:
      text: Cuéntame de una vez en que te cambiaron las reglas a medio camino y aun así cumpliste.
      text_vos: Contame de una vez en que te cambiaron las reglas a medio camino y aun así cumpliste.
      rubric:
        excellent: Explica qué cambió, qué rescató de lo avanzado y cómo rehízo el plan para cumplir.
        good: Se adaptó y cumplió, sin detallar los ajustes que hizo.
        poor: Se centra en lo injusto del cambio y no en su respuesta.
    en:
      text: Tell me about a time the goalposts moved halfway through and you still delivered.
      rubric:
        excellent: Explains what changed, what they salvaged and how they replanned to deliver.
        good: Adapted and delivered, without detailing the adjustments.
        poor: Dwells on how unfair the change was instead of their response.

  - id: ach-lasting-business-impact
    type: behavioral
    story: true
    difficulty: 5
    expected_seconds: 160
    competencies: [business_acumen, strategic_thinking]
    levels: [senior, executive]
    es:
      text: ¿Cuál ha sido tu contribución más duradera a los resultados de un negocio?
      text_vos: ¿Cuál fue tu aporte más duradero a los resultados de un negocio?
      rubric:
        excellent: Liga una decisión suya a ingresos, margen o riesgo durante años, y la separa del efecto del mercado.
        good: Muestra un resultado de peso, sin probar que duró o que se debió a su gestión.
        poor: Se atribuye el crecimiento de la empresa sin una decisión propia que lo explique.
    en:
      text: What has been your most lasting contribution to a company's results?
      rubric:
        excellent: Links a decision of theirs to years of revenue, margin or lower risk, and separates it from market trends.
        good: Shows a major result without proving that it lasted or was their doing.
        poor: Takes credit for company growth with no decision of their own behind it.
