# Where vos differs from tú.
strengths:
  collaboration: Mostraste cómo sumás a otras personas para sacar el trabajo adelante.
  adapting: Mostraste que sabés cambiar de rumbo cuando la situación lo pide.
faults:
  misconduct:
    tip: Contarlo mejor no lo arregla. Si pasó así, decí qué estuvo mal, a quién avisaste y qué hacés distinto hoy. Si no, elegí otro caso.
  strays:
    tip: Abrí con una frase que conteste la pregunta con sus propias palabras. Si tu ejemplo no encaja ahí, elegí otro.
  dont_know:
    tip: No saber algo le pasa a cualquiera. Contá el caso más parecido que conozcas, o explicá cómo lo averiguarías.
  empty:
    claim: La respuesta es tan breve que no deja ver lo que sabés.
    tip: Date espacio. Respondé en una frase, explicá por qué y agregá un ejemplo. Tenés unos {target}.
  echo:
    tip: Repetir la pregunta sirve para ganar unos segundos. Después seguí con tu propia respuesta y un ejemplo.
  keywords:
    tip: Elegí una o dos de esas ideas y explicá, con frases completas, cómo las aplicás.
  other_language:
    tip: Respondé en español, o empezá otra entrevista y elegí el idioma que prefieras.
  off_topic:
    tip: Volvé a la pregunta y respondela en tu primera frase. Si no quedó clara, podés pedir que te la repitan.
  asks_for_marks:
    tip: El puntaje sale solo de lo que contás. Usá ese tiempo para dar un ejemplo tuyo.
  no_questions:
    tip: Llevá preparado tu cierre, con una razón para elegirte y una pregunta sobre el puesto o el equipo.
  unexplained_code:
    tip: Acompañá el código con tu razonamiento. Decí qué idea sigue, cuánto cuesta y qué casos límite cubre.
  coarse:
    tip: Cambiá «{detail}» por una descripción neutral de los hechos. Tu historia convence más así.
  too_long:
    claim: La respuesta lleva unos {length}, y acá alcanzan unos {target}.
    tip: Tu respuesta lleva unos {length}. Apuntá a unos {target}, con el contexto en dos frases y el resto para lo esencial.
  sole_credit:
    tip: En lugar de «{detail}», decí qué parte fue tuya y quién te ayudó. Reconocer a otros no te quita mérito.
  vague_amount:
    tip: Dijiste «{detail}». ¿Cuánto? Ponele un número, aunque sea aproximado, como un porcentaje, un monto o el antes y el después.
  vague:
    tip: Cambiá «{detail}» por un hecho concreto, algo que solo vos podrías contar.
  no_example:
    tip: Elegí un solo caso real y contalo en orden. Decí qué pasaba, qué te tocaba, qué hiciste y cómo terminó.
  only_we:
    tip: Pasá del «nosotros» al «yo». Nombrá dos cosas que hiciste o decidiste vos.
  no_action:
    claim: Contaste lo que pasó, pero no lo que hiciste vos.
    tip: Dedicá la mitad de la respuesta a tus acciones, con verbos como «propuse», «revisé» o «llamé».
  no_result:
    tip: Cerrá con el resultado. Decí qué cambió gracias a lo que hiciste, con una cifra si la tenés.
  no_figure:
    tip: Ponele un número al resultado, como el tiempo, la plata o las personas. Una estimación honesta sirve.
  no_context:
    tip: Abrí con dos frases de contexto que digan dónde estabas y qué estaba en juego.
  thin_story:
    tip: Detenete en el cómo. Contá dos o tres pasos que diste y por qué los elegiste. Tenés unos {target}.
  thin:
    tip: Desarrollá la idea con una razón y un ejemplo. Tenés unos {target}.
  no_plan:
    tip: Decí qué harías primero, con quién hablarías y cómo sabrías que funcionó.
  no_reasons:
    tip: Explicá por qué funciona y qué se resigna a cambio. Ahí se nota cuánto dominás el tema.
polish:
  poorly_heard: No se oyó bien esta respuesta, así que no tiene puntaje. Podés corregir la transcripción, o responder otra vez más cerca del micrófono.
  link: Abrí con una frase que una tu historia con la pregunta, para que se note enseguida por qué la elegiste.
  lesson: Para redondear la historia, agregá una frase sobre lo que aprendiste o lo que hoy harías distinto.
  limits: Para ir más lejos, mencioná un caso en el que lo aplicaste y otro en el que elegirías otra solución.
  industry: Para destacar, conectá tu respuesta con el lugar al que te postulás. {detail}.
  aloud: Para destacar, terminá con una frase que conecte esta respuesta con el puesto que buscás.
  opener: Para destacar, mencioná algo que hayas averiguado de la empresa y unilo con un logro tuyo.
  closing: Antes de despedirte, confirmá tu interés y preguntá cuáles son los próximos pasos.
caveats:
  read: Leyó tus respuestas un modelo pequeño, en este servidor. Puede equivocarse, y no sabe si lo que contás ocurrió.
