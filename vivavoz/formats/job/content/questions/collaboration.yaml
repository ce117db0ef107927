category: collaboration
questions:
  - id: collab-disagreed-with-peer
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 120
    competencies: [conflict_resolution, teamwork]
    es:
      text: Cuéntame de un desacuerdo fuerte que tuviste con un colega sobre cómo hacer un trabajo.
      text_vos: Contame de un desacuerdo fuerte que tuviste con un colega sobre cómo hacer un trabajo.
      rubric:
        excellent: Expone con justicia la otra postura, cómo llegaron a una decisión y cómo quedó la relación.
        good: Resolvieron el desacuerdo, pero solo explica su propio punto de vista.
        poor: Dice que nunca discrepa o cuenta el caso para probar que tenía razón.
      examples:
        - Una colega quería lanzar la campaña en todas las tiendas a la vez y yo prefería empezar por unas pocas. Después de dos reuniones sin avanzar, le pedí conversar a solas y entendí que su temor era perder la temporada. Le propuse una prueba de una sola semana en tres tiendas. Ahí descubrimos que el cupón fallaba en caja, lo corregimos y salimos a tiempo en las veinte. Ella tenía razón en la urgencia, y desde entonces planificamos las campañas en conjunto.
    en:
      text: Tell me about a serious disagreement you had with a colleague over how to do a piece of work.
      rubric:
        excellent: Gives the other view a fair hearing, and says how they decided and how the relationship fared.
        good: Settled the disagreement but explains only their own side.
        poor: Claims never to disagree, or tells the story to prove they were right.
      examples:
        - A colleague wanted to launch a campaign in every store at once, and I wanted to start with a few. After two meetings that went nowhere, I asked to talk one on one and realized she was afraid of missing the season. I suggested a one-week trial in three stores. It showed that the coupon failed at checkout, so we fixed it and still launched on time in all twenty. She was right about the urgency, and we've planned campaigns together ever since.

  - id: collab-best-team
    type: behavioral
    story: true
    difficulty: 1
    expected_seconds: 100
    competencies: [teamwork, self_awareness]
    es:
      text: Piensa en el mejor equipo del que has sido parte y cuéntame qué aportabas tú.
      text_vos: Pensá en el mejor equipo del que fuiste parte y contame qué aportabas vos.
      rubric:
        excellent: Precisa su papel con un ejemplo y reconoce lo que ponían los demás.
        good: Explica por qué funcionaba el equipo, pero su aporte queda difuso.
        poor: Solo dice que se llevaban bien o se queda con todo el mérito.
    en:
      text: Think of the best team you've been part of, and tell me what you brought to it.
      rubric:
        excellent: Pins down their role with an example and credits what others brought.
        good: Explains why the team worked, but their own part is vague.
        poor: Says only that everyone got along, or takes all the credit.

  - id: collab-not-pulling-weight
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 110
    competencies: [assertiveness, teamwork]
    es:
      text: Háblame de un trabajo en grupo en el que alguien no cumplía con su parte.
      text_vos: Hablame de un trabajo en grupo en el que alguien no cumplía con su parte.
      rubric:
        excellent: Habla directamente con la persona, entiende el motivo y acuerda un nuevo reparto que funciona.
        good: Salvó la entrega asumiendo la parte ajena, con una conversación tardía.
        poor: Se quejó a sus espaldas o la excluyó sin hablarle.
    en:
      text: Tell me about a group project where someone wasn't pulling their weight.
      rubric:
        excellent: Talks to the person directly, learns the reason and agrees on a new split that works.
        good: Saved the project by taking on the other share, and spoke up late.
        poor: Complained behind their back or cut them out without a word.

  - id: collab-hard-feedback-received
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [openness_to_feedback, self_awareness]
    es:
      text: ¿Cuál es la crítica a tu trabajo que más te costó escuchar y que terminó sirviéndote?
      rubric:
        excellent: Repite la crítica sin suavizarla, admite su reacción y muestra qué cambió después.
        good: Aceptó la crítica, pero el cambio que describe es vago.
        poor: Se defiende, descalifica a quien la hizo o elige un elogio disfrazado.
      examples:
        - Una compañera me dijo que en las reuniones yo interrumpía tanto que ella ya no proponía nada. Me dolió, porque yo lo veía como entusiasmo. Le pedí un ejemplo y me dio tres de esa misma semana. Empecé a anotar mis ideas en vez de soltarlas y a opinar al final. A los dos meses le volví a preguntar y me dijo que se notaba. De hecho, la mejor propuesta de ese trimestre fue suya.
    en:
      text: What's a criticism of your work that was hard to hear but ended up helping you?
      rubric:
        excellent: Repeats the criticism unsoftened, admits their reaction and shows what changed afterward.
        good: Accepted the criticism, but the change they describe is vague.
        poor: Gets defensive, discredits the source or picks a compliment in disguise.
      examples:
        - A teammate told me I interrupted so much in meetings that she'd stopped suggesting things. It stung, because I thought of it as enthusiasm. I asked for an example and she gave me three from that same week. I started writing my ideas down instead of blurting them out, and speaking last. Two months later I asked her again and she said it showed. In fact, the best proposal that quarter was hers.

  - id: collab-gave-candid-feedback
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 110
    competencies: [giving_feedback, empathy]
    es:
      text: Cuéntame de una vez en que tuviste que decirle a un compañero que su trabajo no estaba bien.
      text_vos: Contame de una vez en que tuviste que decirle a un compañero que su trabajo no estaba bien.
      rubric:
        excellent: Lo dice en privado, con hechos y una sugerencia, y cuenta cómo respondió la otra persona.
        good: Lo dijo con respeto, aunque con tantos rodeos que el mensaje se diluyó.
        poor: Fue hiriente o corrigió el trabajo a escondidas.
    en:
      text: Tell me about a time you had to tell a peer that their work wasn't good enough.
      rubric:
        excellent: Says it privately, with facts and a suggestion, and describes how the person responded.
        good: Was respectful, but so indirect that the message got lost.
        poor: Was hurtful, or quietly redid the work.

  - id: collab-competing-departments
    type: behavioral
    story: true
    difficulty: 4
    expected_seconds: 130
    competencies: [cross_functional_work, negotiation]
    levels: [mid, senior, executive]
    es:
      text: Descríbeme un proyecto que sacaste adelante con otra área cuyas metas chocaban con las tuyas.
      text_vos: Describime un proyecto que sacaste adelante con otra área cuyas metas chocaban con las tuyas.
      rubric:
        excellent: Explica los incentivos de ambas áreas, el objetivo común que encontró y qué cedió cada una.
        good: Llegaron a un acuerdo, sin que se entienda qué necesitaba la otra área.
        poor: Pinta a la otra área como un estorbo al que hubo que vencer.
    en:
      text: Describe a project you delivered with another department whose goals clashed with yours.
      rubric:
        excellent: Explains both sides' incentives, the common goal they found and what each gave up.
        good: Reached a deal, with little sense of what the other side needed.
        poor: Paints the other department as an obstacle to be beaten.

  - id: collab-opposite-styles
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 110
    competencies: [adaptability, teamwork]
    es:
      text: Háblame de cómo te adaptaste a trabajar con alguien de un estilo totalmente opuesto al tuyo.
      text_vos: Hablame de cómo te adaptaste a trabajar con alguien de un estilo totalmente opuesto al tuyo.
      rubric:
        excellent: Describe la diferencia sin juzgar, qué ajustó de su lado y cómo llegaron a complementarse.
        good: Logró convivir, más por tolerancia que por acuerdos.
        poor: Caricaturiza a la otra persona o esperó que solo ella cambiara.
    en:
      text: Tell me how you adjusted to working with someone whose style was the complete opposite of yours.
      rubric:
        excellent: Describes the difference without judging, what they adjusted and how the two came to complement each other.
        good: Got by, through tolerance more than agreement.
        poor: Caricatures the other person, or expected only them to change.

  - id: collab-helped-while-busy
    type: behavioral
    story: true
    difficulty: 1
    expected_seconds: 90
    competencies: [helpfulness, time_management]
    es:
      text: Cuéntame de la última vez que le diste una mano a un compañero, aun teniendo tus propios pendientes.
      text_vos: Contame de la última vez que le diste una mano a un compañero, aun teniendo tus propios pendientes.
      rubric:
        excellent: Nota la necesidad, ayuda de forma concreta y cumple también con lo suyo.
        good: Ayudó de verdad, sin explicar qué pasó con su propio trabajo.
        poor: Dice que siempre ayuda a todos, sin un caso.
    en:
      text: Tell me about the last time you gave a teammate a hand even though your own plate was full.
      rubric:
        excellent: Notices the need, helps in a specific way and still meets their own commitments.
        good: Really helped, but does not say what happened to their own work.
        poor: Says they always help everyone, with no case.

  - id: collab-asked-for-help
    type: behavioral
    story: true
    difficulty: 1
    expected_seconds: 90
    competencies: [humility, problem_solving]
    es:
      text: Cuéntame de una vez en que te trabaste con algo y tuviste que pedir ayuda.
      text_vos: Contame de una vez en que te trabaste con algo y tuviste que pedir ayuda.
      rubric:
        excellent: Dice qué intentó antes, cómo pidió una ayuda precisa a tiempo y qué aprendió a hacer por su cuenta.
        good: Pidió ayuda y salió del paso, sin aprender a resolverlo.
        poor: Presume de no pedir ayuda o le pasó el problema a otro.
    en:
      text: Tell me about a time you got stuck and had to ask for help.
      rubric:
        excellent: Says what they tried first, how they asked a precise question in time and what they can now do alone.
        good: Got help and got by, without learning to solve it.
        poor: Boasts of never asking, or handed the problem to someone else.

  - id: collab-explained-to-outsider
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [communication, empathy]
    es:
      text: Háblame de una ocasión en que tuviste que explicarle algo complicado a alguien que no conocía el tema.
      text_vos: Hablame de una ocasión en que tuviste que explicarle algo complicado a alguien que no conocía el tema.
      rubric:
        excellent: Parte de lo que la persona necesitaba, usa un ejemplo sencillo y comprueba que entendió.
        good: Simplificó la explicación, sin verificar que sirviera.
        poor: Repitió la jerga o culpa a la persona por no entender.
    en:
      text: Tell me about a time you had to explain something complicated to someone who knew nothing about it.
      rubric:
        excellent: Starts from what the person needed, uses a simple example and checks that it landed.
        good: Simplified the explanation without checking that it worked.
        poor: Repeated the jargon, or blames the listener for not getting it.

  - id: collab-disagree-and-commit
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 110
    competencies: [commitment, teamwork]
    es:
      text: Cuéntame de una vez en que el equipo eligió un camino distinto al que tú defendías y te tocó apoyarlo.
      text_vos: Contame de una vez en que el equipo eligió un camino distinto al que vos defendías y te tocó apoyarlo.
      rubric:
        excellent: Plantea su postura a tiempo y, tomada la decisión, trabaja de verdad para que funcione.
        good: Acató la decisión, haciendo solo lo justo.
        poor: Siguió por su cuenta o disfruta contando que los demás se equivocaron.
    en:
      text: Tell me about a time the team went against your recommendation and you had to get behind the decision.
      rubric:
        excellent: Makes their case in time and, once it is decided, works hard to make it succeed.
        good: Went along with it, doing only the minimum.
        poor: Went their own way, or relishes telling how the others were wrong.

  - id: collab-challenged-manager
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [assertiveness, communication]
    es:
      text: Háblame de una vez en que pensabas que tu jefe o tu profesor se equivocaba y se lo dijiste.
      text_vos: Hablame de una vez en que pensabas que tu jefe o tu profesor se equivocaba y se lo dijiste.
      rubric:
        excellent: Elige el momento, lleva evidencia y una alternativa, y respeta la decisión final.
        good: Expresó su desacuerdo con respeto, con poco sustento.
        poor: Lo desafió en público o pasó por encima sin hablarle.
    en:
      text: Tell me about a time you thought your manager or your teacher was wrong, and you told them so.
      rubric:
        excellent: Picks the moment, brings evidence and an alternative, and respects the final call.
        good: Disagreed respectfully, with little to back it up.
        poor: Challenged them in public, or went over their head without a word.

  - id: collab-working-remotely
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [remote_collaboration, organization]
    es:
      text: Descríbeme cómo te coordinaste en un proyecto con personas a las que casi nunca veías cara a cara.
      text_vos: Describime cómo te coordinaste en un proyecto con personas a las que casi nunca veías cara a cara.
      rubric:
        excellent: Cuenta qué acuerdos de comunicación propuso, cómo hizo visible el avance y qué problema evitó.
        good: Mantuvo el contacto, sin acuerdos claros de trabajo.
        poor: Solo enumera las aplicaciones que usaban.
    en:
      text: Describe how you kept in step on a project with people you hardly ever saw face to face.
      rubric:
        excellent: Describes the ground rules they proposed, how they made progress visible and what trouble it avoided.
        good: Kept in touch, with no clear working agreements.
        poor: Only lists the apps they used.

  - id: collab-repaired-trust
    type: behavioral
    story: true
    difficulty: 4
    expected_seconds: 120
    competencies: [trust, accountability]
    es:
      text: Cuéntame cómo recuperaste una relación de trabajo que se había dañado.
      text_vos: Contame cómo recuperaste una relación de trabajo que se había dañado.
      rubric:
        excellent: Reconoce su parte, da el primer paso y muestra con hechos cómo volvió la confianza.
        good: Hubo una conversación franca, pero no admite ninguna responsabilidad.
        poor: Esperó las disculpas del otro o se limitó a evitarlo.
    en:
      text: Tell me how you repaired a working relationship that had gone sour.
      rubric:
        excellent: Owns their part, makes the first move and shows how trust came back through actions.
        good: Had a frank talk, but admits no responsibility.
        poor: Waited for an apology, or simply avoided the person.

  - id: collab-costly-misunderstanding
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [communication, continuous_improvement]
    es:
      text: Háblame de un malentendido que les hizo perder tiempo a ti y a tus compañeros.
      text_vos: Hablame de un malentendido que les hizo perder tiempo a vos y a tus compañeros.
      rubric:
        excellent: Ubica dónde se rompió la comunicación, cómo lo aclaró y qué hábito adoptó para confirmar acuerdos.
        good: Aclaró el malentendido, sin cambiar su forma de comunicarse.
        poor: Concluye que los demás no supieron escuchar.
    en:
      text: Tell me about a misunderstanding that cost you and your teammates time.
      rubric:
        excellent: Finds where communication broke down, how they cleared it up and how they now confirm agreements.
        good: Cleared it up without changing how they communicate.
        poor: Concludes that the others just did not listen.

  - id: collab-joined-established-team
    type: behavioral
    story: true
    difficulty: 1
    expected_seconds: 90
    competencies: [adaptability, relationship_building]
    es:
      text: Cuéntame cómo te integraste la última vez que llegaste a un grupo donde todos ya se conocían.
      text_vos: Contame cómo te integraste la última vez que llegaste a un grupo donde todos ya se conocían.
      rubric:
        excellent: Observa cómo trabaja el grupo, busca a las personas y se gana un lugar con un primer aporte.
        good: Se integró con buena actitud, dejando la iniciativa a los demás.
        poor: Se aisló o llegó queriendo cambiarlo todo.
    en:
      text: Tell me how you found your feet the last time you joined a group where everyone already knew each other.
      rubric:
        excellent: Watches how the group works, seeks people out and earns a place with an early contribution.
        good: Fitted in with a good attitude, leaving the initiative to others.
        poor: Kept to themselves, or arrived trying to change everything.

  - id: collab-shared-knowledge
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [knowledge_sharing, initiative]
    es:
      text: Dame un ejemplo de algo que solo tú sabías hacer y que enseñaste al resto del equipo.
      text_vos: Dame un ejemplo de algo que solo vos sabías hacer y que enseñaste al resto del equipo.
      rubric:
        excellent: Explica cómo lo enseñó o documentó y muestra que otros ya lo hacen sin su ayuda.
        good: Dio una explicación o una guía, sin saber si se usó.
        poor: Prefiere ser indispensable o solo atiende cuando le preguntan.
    en:
      text: Give me an example of something only you knew how to do that you taught the rest of the team.
      rubric:
        excellent: Explains how they taught or documented it and shows that others now do it unaided.
        good: Gave a talk or a guide without knowing whether it was used.
        poor: Prefers being indispensable, or helps only when asked.

  - id: collab-said-no
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 100
    competencies: [assertiveness, prioritization]
    es:
      text: Háblame de una vez en que tuviste que negarte a un pedido de un colega sin dañar la relación.
      text_vos: Hablame de una vez en que tuviste que negarte a un pedido de un colega sin dañar la relación.
      rubric:
        excellent: Entiende la necesidad, explica su negativa con claridad y ofrece otra salida.
        good: Se negó con cortesía, sin ofrecer nada a cambio.
        poor: Aceptó y no cumplió, o dejó el pedido sin respuesta.
    en:
      text: Tell me about a time you had to turn down a colleague's request without hurting the relationship.
      rubric:
        excellent: Understands the need, explains the refusal clearly and offers another route.
        good: Declined politely but offered nothing else.
        poor: Said yes and did not deliver, or left the request unanswered.

  - id: collab-outside-partner
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 120
    competencies: [stakeholder_management, relationship_building]
    levels: [mid, senior, executive]
    es:
      text: Cuéntame cómo lograste que un proveedor o un socio externo trabajara como parte de tu equipo.
      text_vos: Contame cómo lograste que un proveedor o un socio externo trabajara como parte de tu equipo.
      rubric:
        excellent: Comparte objetivos e información, fija responsabilidades y muestra qué mejoró para ambas partes.
        good: Coordinó bien, pero la relación no pasó de pedidos y entregas.
        poor: Solo habla de presionar con el contrato.
    en:
      text: Tell me how you got a vendor or an outside partner to work as if they were part of your team.
      rubric:
        excellent: Shares goals and information, sets responsibilities and shows what improved for both sides.
        good: Coordinated well, but it never went beyond orders and deliveries.
        poor: Talks only about waving the contract.

  - id: collab-gave-up-resources
    type: behavioral
    story: true
    difficulty: 5
    expected_seconds: 140
    competencies: [enterprise_thinking, negotiation]
    levels: [senior, executive]
    es:
      text: Háblame de una vez en que cediste presupuesto o gente de tu área porque a la empresa le convenía más.
      text_vos: Hablame de una vez en que cediste presupuesto o gente de tu área porque a la empresa le convenía más.
      rubric:
        excellent: Explica por qué ganaba la empresa, qué le costó a su área y cómo lo sostuvo ante su equipo.
        good: Cedió con buena disposición, sin medir el costo ni el beneficio.
        poor: Cedió solo por obligación o lo cuenta como un favor por cobrar.
    en:
      text: Tell me about a time you gave up budget or people from your area because the company was better off for it.
      rubric:
        excellent: Explains why the company gained, what it cost their area and how they stood by it with their team.
        good: Gave way willingly without weighing cost or benefit.
        poor: Gave way only under orders, or treats it as a favor owed.
