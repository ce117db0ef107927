# For each criterion: its name, what to do about it, and an exercise.
# The Spanish uses infinitives, so that it reads well with both tú and vos.
es:
  relevance:
    area: Relevancia
    action: Responder lo que se pregunta en la primera frase, y recién después dar el contexto.
    title: La respuesta primero
    minutes: 10
    steps:
      - Elegir cinco preguntas y subrayar en cada una lo que de verdad quiere saber.
      - Escribir para cada una una sola frase que la responda.
      - Contestar en voz alta empezando por esa frase, y quitar lo que no la sostenga.
  specificity:
    area: Concreción
    action: Cambiar las generalidades por un caso real, con su dónde, su cuándo y su con quién.
    title: Banco de historias
    minutes: 20
    steps:
      - "Anotar cinco episodios de trabajo o de estudios: un logro, un error, un conflicto, una urgencia y un cambio."
      - Agregar a cada uno el lugar, la fecha, las personas y un dato que solo sabría quien estuvo ahí.
      - Contar uno en voz alta sin usar «siempre», «normalmente» ni «varias cosas».
  structure:
    area: Estructura
    action: Ordenar la historia en situación, tarea, acción y resultado, con más tiempo para la acción.
    title: STAR en cuatro líneas
    minutes: 15
    steps:
      - "Escribir la historia en cuatro líneas: qué pasaba, qué había que lograr, qué hice yo y qué resultó."
      - Ampliar solo la tercera, con dos o tres pasos en primera persona.
      - Contarla en dos minutos sin leer, y repetir la pregunta aquí para comparar.
  impact:
    area: Impacto
    action: Cerrar cada historia con lo que cambió, y con una cifra que lo muestre.
    title: Un número para cada logro
    minutes: 15
    steps:
      - Listar tres logros y anotar, para cada uno, cómo estaban las cosas antes y cómo quedaron.
      - Medir la diferencia en dinero, tiempo, clientes o errores. Una estimación honesta sirve.
      - Decir cada resultado en una frase, con la forma «pasamos de… a… en… meses».
  clarity:
    area: Claridad
    action: Usar frases cortas, de una idea cada una, y hacer una pausa en lugar de una muletilla.
    title: Explicarlo a alguien de fuera
    minutes: 10
    steps:
      - Grabar un minuto sobre un proyecto, pensando en alguien que no conoce el rubro.
      - Escucharlo y anotar las siglas, las muletillas y las frases que quedaron a medias.
      - Grabarlo otra vez, con un silencio donde había cada muletilla.
  concision:
    area: Concisión
    action: Apuntar a respuestas de uno a dos minutos, con el contexto en dos frases.
    title: Tres, dos, uno
    minutes: 10
    steps:
      - Contar una historia en tres minutos, con cronómetro.
      - Contarla en dos, y luego en uno, sin hablar más rápido.
      - Quedarse con la versión de un minuto y devolverle solo el detalle que más se extrañe.
  professionalism:
    area: Profesionalismo
    action: Hablar de jefes, colegas y clientes con hechos y sin juicios, en un registro de trabajo.
    title: Como si estuvieran presentes
    minutes: 10
    steps:
      - Escribir un episodio difícil tal como se le contaría a un amigo.
      - Tachar los adjetivos sobre personas y la jerga, y dejar lo que cada quien hizo.
      - Contarlo imaginando que la otra persona está en la sala.
  integrity:
    area: Integridad
    action: Reconocer lo que estuvo mal, y contar a quién se avisó y qué se cambió.
    title: Lo que debió pasar
    minutes: 15
    steps:
      - Anotar a quién pudo dañar lo que se hizo, y qué norma lo protegía.
      - Escribir qué correspondía hacer en ese momento, y a quién había que avisar.
      - Contarlo de nuevo sin justificarse, o elegir un caso en el que se hizo lo correcto bajo presión.
  precision:
    area: Precisión técnica
    action: Definir los conceptos con sus términos exactos, y decir con franqueza qué no se sabe.
    title: Definir y comprobar
    minutes: 20
    steps:
      - Elegir los cinco conceptos que más pide el puesto y definir cada uno de memoria.
      - Comparar cada definición con un libro o con la documentación oficial, y marcar lo que faltó.
      - Repetirlas al día siguiente, cada una con un ejemplo.
  depth:
    area: Profundidad técnica
    action: Explicar el porqué de cada decisión, qué alternativa había y qué costo tenía.
    title: Tres porqués y una alternativa
    minutes: 15
    steps:
      - Tomar una decisión técnica propia y preguntarse «¿por qué?» tres veces seguidas.
      - Nombrar una alternativa y el caso en que habría sido mejor.
      - Resumirlo en un minuto, terminando con lo que podría fallar.
  currency:
    area: Actualización
    action: Mencionar las herramientas, normas o prácticas que se usan hoy, y para qué sirven.
    title: Lo que pide el mercado
    minutes: 25
    steps:
      - Leer cinco avisos recientes del puesto y anotar las herramientas y normas que se repiten.
      - Elegir la menos conocida y leer su introducción oficial.
      - Preparar dos frases sobre qué resuelve y dónde habría servido en un trabajo anterior.
  self_awareness:
    area: Autoconocimiento
    action: Reconocer la parte propia en lo que salió mal, y decir qué cambió desde entonces.
    title: Qué haría distinto
    minutes: 15
    steps:
      - Escribir un error propio y real, sin repartir culpas.
      - Anotar qué señal se pasó por alto y qué hábito cambió después.
      - Cerrar con una ocasión posterior en la que ese hábito dio resultado.
  adaptability:
    area: Adaptabilidad
    action: Mostrar el momento en que cambió el plan, y cómo se decidió el nuevo rumbo.
    title: Del plan A al plan B
    minutes: 15
    steps:
      - Recordar una vez en que cambiaron el plazo, el presupuesto o las prioridades.
      - Anotar qué hubo que soltar, qué hubo que aprender y en cuánto tiempo.
      - Contarlo con una frase para el problema y cuatro para la reacción.
  collaboration:
    area: Colaboración
    action: Separar lo que hice yo de lo que hizo el equipo, y dar crédito a quien corresponde.
    title: Yo y nosotros
    minutes: 10
    steps:
      - Dividir un logro en dos columnas, «yo» y «los demás».
      - Agregar un desacuerdo que hubo y cómo se resolvió.
      - Contarlo con al menos dos acciones propias y un aporte de otra persona.
en:
  relevance:
    area: Relevance
    action: Answer the question in your first sentence, and give the background afterwards.
    title: Answer first
    minutes: 10
    steps:
      - Pick five questions, and underline what each one really wants to know.
      - Write a single sentence that answers each.
      - Answer aloud starting with that sentence, and drop whatever does not support it.
  specificity:
    area: Specificity
    action: Swap general statements for one real case, with its where, when and who.
    title: Build a story bank
    minutes: 20
    steps:
      - "Note five episodes from work or study: a win, a mistake, a conflict, an emergency and a change."
      - Add the place, the date, the people, and one detail that only someone who was there would know.
      - Tell one aloud without saying "always", "usually" or "various things".
  structure:
    area: Structure
    action: Tell it as situation, task, action and result, and spend longest on the action.
    title: STAR in four lines
    minutes: 15
    steps:
      - "Write the story in four lines: what was going on, what was needed, what I did, what came of it."
      - Expand only the third, into two or three steps that begin with "I".
      - Tell it in two minutes without notes, then try the question again here and compare.
  impact:
    area: Impact
    action: End each story with what changed, and a figure that shows it.
    title: A number for every win
    minutes: 15
    steps:
      - List three achievements, and for each how things stood before and after.
      - Measure the difference in money, time, customers or errors. An honest estimate will do.
      - Say each result in one sentence, shaped like "we went from … to … in … months".
  clarity:
    area: Clarity
    action: Use short sentences with one idea each, and pause where a filler would go.
    title: Explain it to an outsider
    minutes: 10
    steps:
      - Record one minute about a project, for someone who does not know your field.
      - Listen back, and note the acronyms, the fillers and the sentences left unfinished.
      - Record it again, with a silence in place of each filler.
  concision:
    area: Concision
    action: Aim for one to two minutes an answer, with the background in two sentences.
    title: Three, two, one
    minutes: 10
    steps:
      - Tell a story in three minutes, against a timer.
      - Tell it in two, then in one, without speaking faster.
      - Keep the one-minute version, and put back only the detail that you miss most.
  professionalism:
    area: Professionalism
    action: Speak of managers, colleagues and customers in facts, not judgements, and in a work register.
    title: As if they were in the room
    minutes: 10
    steps:
      - Write down a hard episode the way you would tell it to a friend.
      - Cross out the slang and every adjective about a person, and keep what each one did.
      - Tell it as though the other person were listening.
  integrity:
    area: Integrity
    action: Name what was wrong, and tell whom you informed and what you changed.
    title: What should have happened
    minutes: 15
    steps:
      - Write down who could have been harmed, and which rule was there to protect them.
      - Write what you should have done at that moment, and whom you should have told.
      - Tell it again with no excuses, or choose a time when you did the right thing under pressure.
  precision:
    area: Technical precision
    action: Define concepts in their exact terms, and say plainly what you do not know.
    title: Define, then check
    minutes: 20
    steps:
      - Pick the five concepts that the job needs most, and define each from memory.
      - Check each against a textbook or the official documentation, and mark what you missed.
      - Say them again the next day, each with an example.
  depth:
    area: Technical depth
    action: Give the reason for each choice, the alternative, and what it cost.
    title: Three whys and an alternative
    minutes: 15
    steps:
      - Take a technical decision of your own, and ask "why?" three times over.
      - Name an alternative, and the case in which it would have been better.
      - Sum it up in a minute, ending with what could go wrong.
  currency:
    area: Up-to-date knowledge
    action: Mention the tools, rules or practices in use today, and what they are for.
    title: What the market asks for
    minutes: 25
    steps:
      - Read five recent postings for the role, and note the tools and standards that recur.
      - Pick the one that you know least, and read its official introduction.
      - Prepare two sentences on what it solves, and where it would have helped you before.
  self_awareness:
    area: Self-awareness
    action: Own your part in what went wrong, and say what you have changed since.
    title: What I would do differently
    minutes: 15
    steps:
      - Write down a real mistake of yours, without sharing out the blame.
      - Note the sign that you missed, and the habit that you changed.
      - Close with a later occasion on which that habit paid off.
  adaptability:
    area: Adaptability
    action: Show the moment when the plan changed, and how you chose the new course.
    title: From plan A to plan B
    minutes: 15
    steps:
      - Recall a time when the deadline, the budget or the priorities changed.
      - Note what you had to let go, what you had to learn, and how quickly.
      - Tell it with one sentence for the problem and four for your response.
  collaboration:
    area: Collaboration
    action: Separate what you did from what the team did, and give credit where it is due.
    title: I and we
    minutes: 10
    steps:
      - Split one achievement into two columns, "me" and "the others".
      - Add a disagreement that came up, and how it was settled.
      - Tell it with at least two actions of your own and one contribution from someone else.
