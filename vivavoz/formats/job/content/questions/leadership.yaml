category: leadership
questions:
  - id: lead-stepped-up
    type: behavioral
    story: true
    difficulty: 1
    expected_seconds: 100
    competencies: [leadership, initiative]
    es:
      text: Cuéntame de una vez en que un grupo andaba sin rumbo y tú tomaste la batuta.
      text_vos: Contame de una vez en que un grupo andaba sin rumbo y vos te pusiste al frente.
      rubric:
        excellent: Explica cómo logró que el grupo aceptara su guía, cómo repartió el trabajo y qué consiguieron.
        good: Tomó el mando, pero no dice cómo sumó a los demás.
        poor: Confunde liderar con hacerlo todo por su cuenta o con dar órdenes.
      examples:
        - En el proyecto final de la carrera éramos cinco y, a tres semanas de la entrega, no teníamos ni el índice. Propuse reunirnos una hora, pregunté qué hacía mejor cada uno y repartimos las partes con fechas. Yo me encargué de integrar y de revisar avances dos veces por semana. Cuando un compañero se atrasó, le propuse trabajar en pareja. Entregamos dos días antes y sacamos dieciocho. Aprendí que muchas veces solo falta que alguien ponga el primer plan sobre la mesa.
    en:
      text: Tell me about a time a group was drifting and you stepped up to lead it.
      rubric:
        excellent: Explains how they got the group behind them, how they split the work and what it achieved.
        good: Took charge, but does not say how they brought others along.
        poor: Mistakes leading for doing it all alone or giving orders.
      examples:
        - There were five of us on our final-year project, and three weeks from the deadline we didn't even have an outline. I suggested a one-hour meeting, asked what each person did best, and we split up the sections with dates. I took on pulling it together and checking progress twice a week. When one teammate fell behind, I suggested working in a pair. We handed it in two days early and got an A. I learned that often all it takes is someone putting a first plan on the table.

  - id: lead-unpopular-decision
    type: behavioral
    story: true
    difficulty: 4
    expected_seconds: 130
    competencies: [leadership, decision_making]
    levels: [mid, senior, executive]
    es:
      text: Háblame de una decisión que tomaste sabiendo que no le iba a gustar a tu equipo.
      text_vos: Hablame de una decisión que tomaste sabiendo que no le iba a gustar a tu equipo.
      rubric:
        excellent: Expone sus razones, cómo escuchó las objeciones y qué pasó con el resultado y con la confianza.
        good: Justifica la decisión, pero dice poco de cómo manejó el malestar.
        poor: La impuso por jerarquía o le echó la culpa a la gerencia.
    en:
      text: Tell me about a decision you made knowing your team wasn't going to like it.
      rubric:
        excellent: Lays out their reasons, how they heard objections and what became of the result and the trust.
        good: Justifies the decision but says little about handling the discontent.
        poor: Pulled rank, or blamed it on upper management.

  - id: lead-influence-without-authority
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [influence, stakeholder_management]
    es:
      text: Dame un ejemplo de cómo conseguiste que personas que no dependían de ti se sumaran a una propuesta tuya.
      text_vos: Dame un ejemplo de cómo conseguiste que personas que no dependían de vos se sumaran a una propuesta tuya.
      rubric:
        excellent: Entiende qué le importaba a cada parte, adapta su argumento y obtiene compromisos concretos.
        good: Convence con buenas razones, sin considerar los intereses ajenos.
        poor: Recurrió a un superior para imponerla o insistió hasta cansar.
    en:
      text: Give me an example of how you got people who didn't report to you behind one of your proposals.
      rubric:
        excellent: Works out what each party cared about, tailors the case and wins specific commitments.
        good: Persuades with sound reasons, ignoring other people's interests.
        poor: Had a superior impose it, or simply wore people down.

  - id: lead-underperformer
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 130
    competencies: [people_management, coaching]
    levels: [senior, executive]
    es:
      text: Cuéntame cómo manejaste el caso de alguien de tu equipo que no estaba rindiendo.
      text_vos: Contame cómo manejaste el caso de alguien de tu equipo que no estaba rindiendo.
      rubric:
        excellent: Averigua la causa, acuerda metas con plazo, acompaña y cuenta el desenlace.
        good: Conversó con la persona, sin un plan ni seguimiento.
        poor: Dejó pasar el problema, hizo su trabajo o la descartó sin hablarle.
      examples:
        - Un analista entregó tarde cuatro de seis reportes. Le mostré las fechas en privado y le pregunté qué pasaba. Resultó que no dominaba la herramienta nueva y le daba vergüenza decirlo. Acordamos un plan de seis semanas, con dos sesiones de práctica semanales y una revisión conmigo cada viernes, y le dejé claro que la meta era cero atrasos. Desde la cuarta semana cumplió todas las fechas. Yo aprendí a no esperar al cuarto atraso para preguntar.
    en:
      text: Tell me how you handled someone on your team who wasn't performing.
      rubric:
        excellent: Finds the cause, agrees on goals with a deadline, supports the person and gives the outcome.
        good: Talked to the person, with no plan or follow-up.
        poor: Let it slide, did the work for them or wrote them off without a word.
      examples:
        - An analyst was late with four reports out of six. I showed him the dates in private and asked what was going on. It turned out he was struggling with the new tool and was embarrassed to say so. We agreed on a six-week plan, with two practice sessions a week and a check-in with me every Friday, and I made it clear the goal was no late reports. From week four he met every deadline. I learned not to wait for the fourth miss before asking.

  - id: lead-delegated-high-stakes
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [delegation, trust]
    levels: [mid, senior, executive]
    es:
      text: Háblame de una tarea importante que delegaste, aunque hubieras preferido hacerla tú.
      text_vos: Hablame de una tarea importante que delegaste, aunque hubieras preferido hacerla vos.
      rubric:
        excellent: Explica a quién eligió y por qué, qué autonomía le dio y cómo siguió el avance.
        good: Delegó con claridad, pero controló de más o se desentendió.
        poor: Solo delega lo trivial o terminó quitándole la tarea.
    en:
      text: Tell me about an important task you delegated even though you'd rather have done it yourself.
      rubric:
        excellent: Explains whom they chose and why, how much freedom they gave and how they tracked progress.
        good: Delegated clearly, but hovered or checked out.
        poor: Delegates only trivia, or ended up taking the task back.

  - id: lead-grew-someone
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [coaching, talent_development]
    levels: [mid, senior, executive]
    es:
      text: Piensa en alguien que creció profesionalmente con tu apoyo y cuéntame qué hiciste para impulsar ese avance.
      text_vos: Pensá en alguien que creció profesionalmente con tu apoyo y contame qué hiciste para impulsar ese avance.
      rubric:
        excellent: Identifica el potencial de la persona, los retos que le dio y hasta dónde llegó.
        good: Dio consejos y apoyo, sin un propósito de desarrollo claro.
        poor: Se atribuye el avance ajeno sin ninguna acción propia.
    en:
      text: Think of someone whose career grew with your support, and tell me what you did to help that along.
      rubric:
        excellent: Identifies the person's potential, the challenges they set and how far the person went.
        good: Gave advice and support with no clear development goal.
        poor: Takes credit for someone's growth with no action of their own.

  - id: lead-lifted-morale
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 110
    competencies: [motivating_others, empathy]
    es:
      text: Descríbeme cómo le levantaste el ánimo a un grupo que venía de un mal resultado.
      text_vos: Describime cómo le levantaste el ánimo a un grupo que venía de un mal resultado.
      rubric:
        excellent: Reconoce el golpe, escucha al grupo y lo reenfoca en una meta cercana, con un cambio visible.
        good: Animó al grupo, sin atender la causa del desánimo.
        poor: Se quedó en frases motivadoras o en exigir más.
    en:
      text: Describe how you picked a group back up after a bad result.
      rubric:
        excellent: Acknowledges the blow, listens and refocuses the group on a near goal, with a visible change.
        good: Cheered the group up without addressing why it was down.
        poor: Offered only pep talks or more pressure.

  - id: lead-change-resisted
    type: behavioral
    story: true
    difficulty: 4
    expected_seconds: 140
    competencies: [change_management, influence]
    levels: [mid, senior, executive]
    es:
      text: Cuéntame de un cambio en la forma de trabajar que impulsaste pese a la resistencia de la gente.
      text_vos: Contame de un cambio en la forma de trabajar que impulsaste pese a la resistencia de la gente.
      rubric:
        excellent: Entiende el motivo de la resistencia, involucra a los escépticos y demuestra que el cambio se adoptó.
        good: Comunicó y capacitó, sin comprobar la adopción.
        poor: Tacha a la gente de cerrada y cuenta cómo la obligó.
    en:
      text: Tell me about a change in how people worked that you drove through despite resistance.
      rubric:
        excellent: Understands the reason for the resistance, involves the skeptics and shows that the change stuck.
        good: Communicated and trained, without checking adoption.
        poor: Writes people off as stubborn and describes forcing them.

  - id: lead-mediated-dispute
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [conflict_resolution, fairness]
    es:
      text: Háblame de una ocasión en que te tocó mediar entre dos personas que ya no podían trabajar juntas.
      text_vos: Hablame de una ocasión en que te tocó mediar entre dos personas que ya no podían trabajar juntas.
      rubric:
        excellent: Escucha a cada parte, llega al problema de fondo y logra un acuerdo que se sostiene.
        good: Calmó los ánimos, sin resolver el fondo.
        poor: Tomó partido sin escuchar o esperó a que se les pasara.
    en:
      text: Tell me about a time you had to mediate between two people who could no longer work together.
      rubric:
        excellent: Hears each side, gets to the real issue and reaches an agreement that holds.
        good: Cooled tempers without resolving the issue.
        poor: Took sides without listening, or waited for it to pass.

  - id: lead-let-someone-go
    type: behavioral
    story: true
    difficulty: 5
    expected_seconds: 140
    competencies: [people_management, courage]
    levels: [senior, executive]
    es:
      text: Cuéntame cómo llevaste la desvinculación más difícil que te ha tocado decidir.
      text_vos: Contame cómo manejaste la desvinculación más difícil que te tocó decidir.
      rubric:
        excellent: Muestra un proceso justo, una conversación directa y digna, y cuidado por el equipo que se queda.
        good: La decisión está sustentada, pero omite su lado humano.
        poor: Dejó la conversación a otros o habla de la persona con desprecio.
    en:
      text: Tell me how you handled the hardest decision you've made to let someone go.
      rubric:
        excellent: Shows a fair process, a direct and dignified conversation, and care for the team that stayed.
        good: The decision is well founded, but the human side is missing.
        poor: Left the conversation to others, or speaks of the person with contempt.

  - id: lead-built-a-team
    type: behavioral
    story: true
    difficulty: 4
    expected_seconds: 140
    competencies: [hiring, team_building]
    levels: [senior, executive]
    es:
      text: Descríbeme cómo armaste un equipo desde cero, o casi desde cero.
      text_vos: Describime cómo armaste un equipo desde cero, o casi desde cero.
      rubric:
        excellent: Parte del objetivo para definir perfiles, explica cómo eligió e integró a la gente y qué logró el equipo.
        good: Cuenta las contrataciones, pero no cómo se volvieron un equipo.
        poor: Solo dice cuántas personas tuvo a cargo.
    en:
      text: Walk me through how you built a team from scratch, or close to it.
      rubric:
        excellent: Derives the roles from the goal, explains how they chose and onboarded people and what the team achieved.
        good: Covers the hires but not how they became a team.
        poor: Says only how many people reported to them.

  - id: lead-wrong-hire
    type: behavioral
    story: true
    difficulty: 4
    expected_seconds: 120
    competencies: [hiring, self_awareness]
    levels: [senior, executive]
    es:
      text: Háblame de una contratación o un ascenso que decidiste y que resultó ser un error.
      text_vos: Hablame de una contratación o un ascenso que decidiste y que resultó ser un error.
      rubric:
        excellent: Reconoce la señal que pasó por alto, cómo corrigió y qué cambió en su forma de evaluar.
        good: Admite el error y lo resolvió, sin cambiar su método.
        poor: Culpa a la persona o al área de selección.
    en:
      text: Tell me about a hire or a promotion you decided on that turned out to be a mistake.
      rubric:
        excellent: Admits the sign they missed, how they fixed it and what they changed about assessing people.
        good: Admits and fixed the mistake without changing their method.
        poor: Blames the person or the recruiters.

  - id: lead-strategy-into-goals
    type: behavioral
    story: true
    difficulty: 5
    expected_seconds: 150
    competencies: [strategic_thinking, alignment]
    levels: [senior, executive]
    es:
      text: Cuéntame cómo convertiste una estrategia de la empresa en metas que tu gente pudiera aplicar en el día a día.
      text_vos: Contame cómo convertiste una estrategia de la empresa en metas que tu gente pudiera aplicar en el día a día.
      rubric:
        excellent: Traduce la estrategia en pocas prioridades medibles, dice qué se dejó de hacer y cómo dio seguimiento.
        good: Repartió metas claras, sin renunciar a nada ni comprobar que se entendieran.
        poor: Habla de visión y alineamiento sin una sola meta concreta.
    en:
      text: Tell me how you turned a company strategy into goals your people could act on day to day.
      rubric:
        excellent: Turns the strategy into a few measurable priorities, says what was dropped and how they followed up.
        good: Handed down clear goals without giving anything up or checking understanding.
        poor: Talks vision and alignment without one concrete goal.

  - id: lead-through-emergency
    type: behavioral
    story: true
    difficulty: 4
    expected_seconds: 130
    competencies: [crisis_management, composure]
    es:
      text: Háblame de un imprevisto serio en el que los demás esperaban que tú dijeras qué hacer.
      text_vos: Hablame de un imprevisto serio en el que los demás esperaban que vos dijeras qué hacer.
      rubric:
        excellent: Cuenta qué atendió primero, cómo repartió tareas y mantuvo a todos informados hasta salir del problema.
        good: Resolvió con calma, pero casi sin coordinar a los demás.
        poor: Describe el caos sin ninguna decisión propia.
    en:
      text: Tell me about an emergency when everyone was looking to you to say what to do.
      rubric:
        excellent: Says what they tackled first, how they assigned tasks and kept people informed until it was over.
        good: Solved it calmly, but barely coordinated anyone else.
        poor: Describes the chaos with no decision of their own.

  - id: lead-answered-for-team
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 110
    competencies: [accountability, leadership]
    levels: [mid, senior, executive]
    es:
      text: Cuéntame de una vez en que tuviste que dar la cara por una falla de tu equipo.
      text_vos: Contame de una vez en que tuviste que dar la cara por una falla de tu equipo.
      rubric:
        excellent: Asume la responsabilidad hacia afuera, corrige hacia adentro sin humillar y evita que se repita.
        good: Respaldó al equipo, pero no trató la falla con él.
        poor: Señaló a un culpable para protegerse.
    en:
      text: Tell me about a time you had to take the heat for something your team got wrong.
      rubric:
        excellent: Takes responsibility outwardly, corrects inwardly without shaming and prevents a repeat.
        good: Backed the team but never addressed the failure with it.
        poor: Named a culprit to protect themselves.

  - id: lead-changed-own-mind
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 110
    competencies: [humility, decision_making]
    es:
      text: Cuéntame cómo alguien con menos experiencia te hizo cambiar de opinión en algo que tú dirigías.
      text_vos: Contame cómo alguien con menos experiencia te hizo cambiar de opinión en algo que vos dirigías.
      rubric:
        excellent: Cuenta qué argumento pesó, cómo rectificó abiertamente y cómo reconoció a esa persona.
        good: Cambió de opinión, sin explicar por qué ni dar el crédito.
        poor: No recuerda haber rectificado o cedió solo por quedar bien.
    en:
      text: Give me an example of a time you were in charge and someone less experienced changed your mind.
      rubric:
        excellent: Says which argument won, how they openly changed course and how they credited the person.
        good: Changed their mind without explaining why or giving credit.
        poor: Cannot recall ever reconsidering, or gave in just to look good.

  - id: lead-earned-respect
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [leadership, trust]
    levels: [senior, executive]
    es:
      text: Cuéntame cómo te ganaste el respeto de un equipo que al principio dudaba de ti como líder.
      text_vos: Contame cómo te ganaste el respeto de un equipo que al principio dudaba de vos como líder.
      rubric:
        excellent: Entiende de dónde venía la duda, escucha, cumple compromisos concretos y muestra cómo cambió la relación.
        good: La relación mejoró, pero lo atribuye sobre todo al tiempo.
        poor: Se apoyó en el cargo o evitó exigir para caer bien.
    en:
      text: Tell me how you earned the respect of a team that doubted you as a leader at first.
      rubric:
        excellent: Understands where the doubt came from, listens, keeps specific promises and shows how things changed.
        good: The relationship improved, but they mostly credit time.
        poor: Leaned on their title, or avoided making demands in order to be liked.

  - id: lead-organized-volunteers
    type: behavioral
    story: true
    difficulty: 1
    expected_seconds: 100
    competencies: [leadership, planning]
    levels: [junior]
    es:
      text: Háblame de alguna actividad que organizaste con otras personas, en tus estudios, un voluntariado o un trabajo.
      text_vos: Hablame de alguna actividad que organizaste con otras personas, en tus estudios, un voluntariado o un trabajo.
      rubric:
        excellent: Explica el objetivo, cómo consiguió que cada quien cumpliera su parte y cómo salió.
        good: Describe la logística, pero poco de cómo coordinó a la gente.
        poor: Solo participó y no organizó nada.
    en:
      text: Tell me about an event or activity you organized with other people, at school, as a volunteer or at work.
      rubric:
        excellent: Explains the aim, how they got everyone to do their part and how it turned out.
        good: Describes the logistics but little about coordinating people.
        poor: Merely took part and organized nothing.

  - id: lead-held-the-standard
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [integrity, leading_by_example]
    es:
      text: Cuéntame de una vez en que los demás querían tomar un atajo y tú insististe en hacer bien las cosas.
      text_vos: Contame de una vez en que los demás querían tomar un atajo y vos insististe en hacer bien las cosas.
      rubric:
        excellent: Explica qué estaba en juego, cómo convenció al grupo y qué esfuerzo asumió para dar el ejemplo.
        good: Mantuvo su postura, sin lograr que otros la siguieran.
        poor: Sermonea sobre valores sin un caso, o terminó cediendo sin más.
    en:
      text: Tell me about a time others wanted to cut a corner and you insisted on doing it properly.
      rubric:
        excellent: Explains what was at stake, how they won the group over and what they took on to set the example.
        good: Held their ground without bringing anyone along.
        poor: Lectures on values with no case, or simply caved.

  - id: lead-delivered-bad-news
    type: behavioral
    story: true
    difficulty: 4
    expected_seconds: 120
    competencies: [communication, courage]
    levels: [senior, executive]
    es:
      text: Descríbeme cómo le comunicaste a tu equipo una mala noticia que venía de arriba y que no compartías.
      text_vos: Describime cómo le comunicaste a tu equipo una mala noticia que venía de arriba y que no compartías.
      rubric:
        excellent: Discrepa donde corresponde, comunica con franqueza sin deslindarse y atiende las reacciones.
        good: Informó con claridad, sin dar espacio a preguntas.
        poor: Se puso contra la gerencia ante el equipo o endulzó la verdad.
    en:
      text: Describe how you gave your team bad news that came from above and that you disagreed with.
      rubric:
        excellent: Dissents in the right place, speaks frankly without disowning the decision and deals with the reactions.
        good: Informed people clearly but left no room for questions.
        poor: Sided against management in front of the team, or sugarcoated the truth.

  - id: lead-pushed-back-upward
    type: behavioral
    story: true
    difficulty: 4
    expected_seconds: 120
    competencies: [courage, stakeholder_management]
    levels: [mid, senior, executive]
    es:
      text: Háblame de una vez en que negociaste con la gerencia para proteger a tu equipo de una exigencia poco realista.
      text_vos: Hablame de una vez en que negociaste con la gerencia para proteger a tu equipo de una exigencia poco realista.
      rubric:
        excellent: Lleva datos de capacidad y opciones, y logra un acuerdo que cuida al equipo y al negocio.
        good: Defendió al equipo, sin ofrecer una alternativa.
        poor: Trasladó la presión a su gente o solo se quejó.
    en:
      text: Tell me about a time you negotiated with management to shield your team from an unrealistic demand.
      rubric:
        excellent: Brings capacity data and options, and reaches a deal that serves the team and the business.
        good: Stood up for the team but offered no alternative.
        poor: Passed the pressure down, or just complained.

  - id: lead-drew-out-quiet-voices
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [inclusion, facilitation]
    es:
      text: Cuéntame cómo lograste que participara alguien que casi nunca daba su opinión en el grupo.
      text_vos: Contame cómo lograste que participara alguien que casi nunca daba su opinión en el grupo.
      rubric:
        excellent: Averigua qué frenaba a la persona, cambia la dinámica y muestra qué ganó el grupo con su aporte.
        good: La invitó a hablar, sin cambiar nada más.
        poor: La expuso delante de todos o la dio por desinteresada.
    en:
      text: Tell me how you drew out someone who hardly ever spoke up in the group.
      rubric:
        excellent: Finds out what held the person back, changes the format and shows what the group gained.
        good: Invited them to speak and changed nothing else.
        poor: Put them on the spot, or wrote them off as uninterested.

  - id: lead-adapted-style
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [people_management, adaptability]
    levels: [senior, executive]
    es:
      text: Dame un ejemplo de dos personas a tu cargo a las que tuviste que dirigir de maneras muy distintas.
      rubric:
        excellent: Contrasta lo que necesitaba cada una, cómo ajustó su estilo y qué consiguió con ambas.
        good: Describe las diferencias, pero poco de lo que hizo distinto.
        poor: Trata a todos igual o recita teoría de liderazgo.
    en:
      text: Give me an example of two people who reported to you and needed to be managed in very different ways.
      rubric:
        excellent: Contrasts what each needed, how they adjusted their style and what came of it for both.
        good: Describes the differences but little of what they did differently.
        poor: Treats everyone alike, or recites leadership theory.

  - id: lead-reorganization
    type: behavioral
    story: true
    difficulty: 5
    expected_seconds: 160
    competencies: [organizational_design, change_management]
    levels: [executive]
    es:
      text: Háblame de la reestructuración más compleja que hayas dirigido en una organización.
      text_vos: Hablame de la reestructuración más compleja que hayas dirigido en una organización.
      rubric:
        excellent: Une el nuevo diseño a una necesidad del negocio, explica cómo cuidó al talento clave y mide el efecto.
        good: Explica el nuevo organigrama, sin resultados ni costos humanos.
        poor: La reduce a un recorte de personal que le ordenaron ejecutar.
    en:
      text: Tell me about the most complex restructuring you've led in an organization.
      rubric:
        excellent: Ties the new design to a business need, explains how they kept key people and measures the effect.
        good: Explains the new chart, with no results or human cost.
        poor: Reduces it to a headcount cut they were told to carry out.

  - id: lead-shifted-culture
    type: behavioral
    story: true
    difficulty: 5
    expected_seconds: 150
    competencies: [culture, leadership]
    levels: [executive]
    es:
      text: Cuéntame de una mala costumbre, muy arraigada en una organización, que lograste cambiar desde la dirección.
      text_vos: Contame de una mala costumbre, muy arraigada en una organización, que lograste cambiar desde la dirección.
      rubric:
        excellent: Nombra la conducta, cambia los incentivos y su propio ejemplo, y muestra que el cambio perduró.
        good: Impulsó mensajes y talleres, con poca evidencia de conductas nuevas.
        poor: Habla de cultura y valores sin precisar qué cambió.
    en:
      text: Tell me about a deeply ingrained bad habit in an organization that you managed to change from the top.
      rubric:
        excellent: Names the behavior, changes the incentives and their own example, and shows that it lasted.
        good: Ran messaging and workshops, with little evidence of new behavior.
        poor: Talks about culture and values without saying what changed.
