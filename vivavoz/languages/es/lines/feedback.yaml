# What the built-in examiner says of a job answer. {detail} is the candidate's own phrase, a key
# point or an industry note; {length} is how long the answer took, and {target} how long it should.
# Tips may be spoken, so they are plain sentences. No line gives the candidate a gender, or judges them.
strengths:
  measured_result: Cerraste con un resultado en cifras, que es lo que un entrevistador recuerda.
  own_action: Contaste en primera persona lo que hiciste, y así queda claro cuál fue tu aporte.
  whole_story: Tu historia está completa, con la situación, tu tarea, lo que hiciste y el resultado.
  key_point: 'Tocaste una idea clave: «{detail}».'
  figure: Diste un dato concreto, y eso le da peso a tu respuesta.
  plan: Dijiste qué pasos darías, sin quedarte en las buenas intenciones.
  lesson: Miraste tu propio desempeño con franqueza, y eso genera confianza.
  collaboration: Mostraste cómo sumas a otras personas para sacar el trabajo adelante.
  adapting: Mostraste que sabes cambiar de rumbo cuando la situación lo pide.
faults:
  misconduct:
    claim: Esto suena a una conducta deshonesta, insegura o abusiva. En una entrevista real suele bastar para descartar una postulación.
    tip: Contarlo mejor no lo arregla. Si pasó así, di qué estuvo mal, a quién avisaste y qué haces distinto hoy. Si no, elige otro caso.
  strays:
    claim: No queda claro cómo responde esto a lo que se preguntó.
    tip: Abre con una frase que conteste la pregunta con sus propias palabras. Si tu ejemplo no encaja ahí, elige otro.
  contradiction:
    claim: 'Esto contradice una idea clave: «{detail}».'
    tip: 'Conviene repasar esta idea, porque dijiste algo distinto: «{detail}».'
  dont_know:
    claim: La pregunta se quedó sin un intento de respuesta.
    tip: No saber algo le pasa a cualquiera. Cuenta el caso más parecido que conozcas, o explica cómo lo averiguarías.
  empty:
    claim: La respuesta es tan breve que no deja ver lo que sabes.
    tip: Date espacio. Responde en una frase, explica por qué y agrega un ejemplo. Tienes unos {target}.
  echo:
    claim: La respuesta repite la pregunta y no le agrega nada tuyo.
    tip: Repetir la pregunta sirve para ganar unos segundos. Después sigue con tu propia respuesta y un ejemplo.
  keywords:
    claim: Es una lista de términos, sin frases que los conecten.
    tip: Elige una o dos de esas ideas y explica, con frases completas, cómo las aplicas.
  other_language:
    claim: La respuesta está en un idioma distinto al de la entrevista.
    tip: Responde en español, o empieza otra entrevista y elige el idioma que prefieras.
  off_topic:
    claim: Esto parece tratar de un tema distinto al de la pregunta.
    tip: Vuelve a la pregunta y respóndela en tu primera frase. Si no quedó clara, puedes pedir que te la repitan.
  asks_for_marks:
    claim: Hablar de la nota no aporta a la respuesta.
    tip: El puntaje sale solo de lo que cuentas. Usa ese tiempo para dar un ejemplo tuyo.
  no_questions:
    claim: El cierre era una oportunidad para mostrar tu interés, y quedó sin usar.
    tip: Lleva preparado tu cierre, con una razón para elegirte y una pregunta sobre el puesto o el equipo.
  unexplained_code:
    claim: El código llegó sin explicación.
    tip: Acompaña el código con tu razonamiento. Di qué idea sigue, cuánto cuesta y qué casos límite cubre.
  coarse:
    claim: «{detail}» puede caer mal en una entrevista.
    tip: Cambia «{detail}» por una descripción neutral de los hechos. Tu historia convence más así.
  too_long:
    claim: La respuesta toma unos {length}, y aquí bastan unos {target}.
    tip: Tu respuesta toma unos {length}. Apunta a unos {target}, con el contexto en dos frases y el resto para lo esencial.
  sole_credit:
    claim: Con «{detail}», parece que nadie más aportó.
    tip: En lugar de «{detail}», di qué parte fue tuya y quién te ayudó. Reconocer a otros no te quita mérito.
  vague_amount:
    claim: «{detail}» no dice cuánto. Falta un número.
    tip: Dijiste «{detail}». ¿Cuánto? Ponle un número, aunque sea aproximado, como un porcentaje, un monto o el antes y el después.
  vague:
    claim: «{detail}» es muy general y podría decirlo cualquiera.
    tip: Cambia «{detail}» por un hecho concreto, algo que solo tú podrías contar.
  no_example:
    claim: Hablaste en general, y la pregunta pedía un caso que hayas vivido.
    tip: Elige un solo caso real y cuéntalo en orden. Di qué pasaba, qué te tocaba, qué hiciste y cómo terminó.
  only_we:
    claim: Se entiende lo que hizo el equipo, pero no cuál fue tu parte.
    tip: Pasa del «nosotros» al «yo». Nombra dos cosas que hiciste o decidiste tú.
  no_action:
    claim: Contaste lo que pasó, pero no lo que hiciste tú.
    tip: Dedica la mitad de la respuesta a tus acciones, con verbos como «propuse», «revisé» o «llamé».
  no_result:
    claim: La historia termina sin decir qué se logró.
    tip: Cierra con el resultado. Di qué cambió gracias a lo que hiciste, con una cifra si la tienes.
  no_figure:
    claim: Hay un resultado, pero falta un dato que muestre su tamaño.
    tip: Ponle un número al resultado, como el tiempo, el dinero o las personas. Un estimado honesto sirve.
  no_context:
    claim: Empezaste por la acción, sin decir cuál era el problema.
    tip: Abre con dos frases de contexto que digan dónde estabas y qué estaba en juego.
  thin_story:
    claim: Se sabe qué se hizo, pero no cómo.
    tip: Detente en el cómo. Cuenta dos o tres pasos que diste y por qué los elegiste. Tienes unos {target}.
  key_point:
    claim: 'No encontré esta idea en tu respuesta: «{detail}».'
    tip: 'Tu respuesta ganaría con esta idea: «{detail}».'
  thin:
    claim: La idea queda enunciada, pero sin desarrollar.
    tip: Desarrolla la idea con una razón y un ejemplo. Tienes unos {target}.
  no_plan:
    claim: Diste tu opinión, pero no los pasos que seguirías.
    tip: Di qué harías primero, con quién hablarías y cómo sabrías que funcionó.
  no_reasons:
    claim: Dijiste el qué, pero no el porqué.
    tip: Explica por qué funciona y qué se sacrifica a cambio. Ahí se nota cuánto dominas el tema.
polish:
  poorly_heard: No se oyó bien esta respuesta, así que no tiene puntaje. Puedes corregir la transcripción, o responder otra vez más cerca del micrófono.
  after_follow_up: El consejo llega después de la repregunta, que cuenta para el mismo puntaje.
  link: Abre con una frase que una tu historia con la pregunta, para que se note de inmediato por qué la elegiste.
  lesson: Para redondear la historia, agrega una frase sobre lo que aprendiste o lo que hoy harías distinto.
  limits: Para ir más lejos, menciona un caso en el que lo aplicaste y otro en el que elegirías otra solución.
  industry: Para destacar, conecta tu respuesta con el lugar al que postulas. {detail}.
  aloud: Para destacar, termina con una frase que conecte esta respuesta con el puesto que buscas.
  opener: Para destacar, menciona algo que hayas averiguado de la empresa y únelo con un logro tuyo.
  closing: Antes de despedirte, confirma tu interés y pregunta cuáles son los siguientes pasos.
caveats:
  read: Leyó tus respuestas un modelo pequeño, en este servidor. Puede equivocarse, y no sabe si lo que cuentas ocurrió.
  structure_only: Este puntaje mide solo la estructura y los términos mencionados. Ningún modelo leyó si la respuesta es correcta, si viene al caso o si actuaste bien.
  no_answer: Cuando no hay un intento de respuesta, el puntaje es el mínimo.
  no_key_points: Esta pregunta no tiene ideas clave, así que un error técnico puede pasar inadvertido.
  code: El examinador integrado califica tu explicación. No ejecuta el código ni puede juzgar si es correcto.
units:
  seconds: '{count} segundos'
  minutes: '{count} minutos'
  minutes_and_a_half: '{count} minutos y medio'
