# What the built-in examiner says. `es` is for Peru (tú), and `vos` for Argentina where it differs.
# {detail} is the candidate's own phrase, a key point or an industry note; {length} is how long the
# answer took, and {target} how long it should. Tips may be spoken, so they are plain sentences.
# No line gives the candidate a gender, and none judges the person.

strengths:
  measured_result:
    es: Cerraste con un resultado en cifras, que es lo que un entrevistador recuerda.
    en: You closed with a result in figures, which is what an interviewer remembers.
  own_action:
    es: Contaste en primera persona lo que hiciste, y así queda claro cuál fue tu aporte.
    en: You said what you did yourself, so your contribution is clear.
  whole_story:
    es: Tu historia está completa, con la situación, tu tarea, lo que hiciste y el resultado.
    en: Your story is complete, with the situation, your task, what you did and the result.
  key_point:
    es: "Tocaste una idea clave: «{detail}»."
    en: "You touched on a key idea: “{detail}”."
  figure:
    es: Diste un dato concreto, y eso le da peso a tu respuesta.
    en: You gave a concrete figure, which lends your answer weight.
  plan:
    es: Dijiste qué pasos darías, sin quedarte en las buenas intenciones.
    en: You named the steps you would take, and went beyond good intentions.
  lesson:
    es: Miraste tu propio desempeño con franqueza, y eso genera confianza.
    en: You looked frankly at your own performance, and that builds trust.
  collaboration:
    es: Mostraste cómo sumas a otras personas para sacar el trabajo adelante.
    vos: Mostraste cómo sumás a otras personas para sacar el trabajo adelante.
    en: You showed how you bring other people in to get the work done.
  adapting:
    es: Mostraste que sabes cambiar de rumbo cuando la situación lo pide.
    vos: Mostraste que sabés cambiar de rumbo cuando la situación lo pide.
    en: You showed that you can change course when the situation calls for it.

faults:
  misconduct:
    claim:
      es: Esto suena a una conducta deshonesta, insegura o abusiva. En una entrevista real suele bastar para descartar una postulación.
      en: This comes across as dishonest, unsafe or abusive conduct. In a real interview it is often enough to rule a candidate out.
    tip:
      es: Contarlo mejor no lo arregla. Si pasó así, di qué estuvo mal, a quién avisaste y qué haces distinto hoy. Si no, elige otro caso.
      vos: Contarlo mejor no lo arregla. Si pasó así, decí qué estuvo mal, a quién avisaste y qué hacés distinto hoy. Si no, elegí otro caso.
      en: Telling it better will not mend it. If it happened that way, say what was wrong, whom you told and what you do differently now. If not, choose another case.
  strays:
    claim:
      es: No queda claro cómo responde esto a lo que se preguntó.
      en: It is not clear how this answers what was asked.
    tip:
      es: Abre con una frase que conteste la pregunta con sus propias palabras. Si tu ejemplo no encaja ahí, elige otro.
      vos: Abrí con una frase que conteste la pregunta con sus propias palabras. Si tu ejemplo no encaja ahí, elegí otro.
      en: Open with a sentence that answers the question in its own words. If your example does not fit there, choose another.
  contradiction:
    claim:
      es: "Esto contradice una idea clave: «{detail}»."
      en: "This is at odds with a key idea: “{detail}”."
    tip:
      es: "Conviene repasar esta idea, porque dijiste algo distinto: «{detail}»."
      en: "Go over this idea, because you said something else: “{detail}”."
  dont_know:
    claim:
      es: La pregunta se quedó sin un intento de respuesta.
      en: The question was left without an attempt at an answer.
    tip:
      es: No saber algo le pasa a cualquiera. Cuenta el caso más parecido que conozcas, o explica cómo lo averiguarías.
      vos: No saber algo le pasa a cualquiera. Contá el caso más parecido que conozcas, o explicá cómo lo averiguarías.
      en: Everyone draws a blank sometimes. Offer the nearest case you know, or explain how you would find out.
  empty:
    claim:
      es: La respuesta es tan breve que no deja ver lo que sabes.
      vos: La respuesta es tan breve que no deja ver lo que sabés.
      en: The answer is too brief to show what you know.
    tip:
      es: Date espacio. Responde en una frase, explica por qué y agrega un ejemplo. Tienes unos {target}.
      vos: Date espacio. Respondé en una frase, explicá por qué y agregá un ejemplo. Tenés unos {target}.
      en: Give yourself room. Answer in one sentence, say why, and add an example. You have about {target}.
  echo:
    claim:
      es: La respuesta repite la pregunta y no le agrega nada tuyo.
      en: The answer repeats the question and adds nothing of your own.
    tip:
      es: Repetir la pregunta sirve para ganar unos segundos. Después sigue con tu propia respuesta y un ejemplo.
      vos: Repetir la pregunta sirve para ganar unos segundos. Después seguí con tu propia respuesta y un ejemplo.
      en: Repeating the question buys a few seconds. Then go on to your own answer, with an example.
  keywords:
    claim:
      es: Es una lista de términos, sin frases que los conecten.
      en: This is a list of terms, with no sentences to connect them.
    tip:
      es: Elige una o dos de esas ideas y explica, con frases completas, cómo las aplicas.
      vos: Elegí una o dos de esas ideas y explicá, con frases completas, cómo las aplicás.
      en: Pick one or two of those ideas and explain, in full sentences, how you apply them.
  other_language:
    claim:
      es: La respuesta está en un idioma distinto al de la entrevista.
      en: The answer is not in the language of the interview.
    tip:
      es: Responde en español, o empieza otra entrevista y elige el idioma que prefieras.
      vos: Respondé en español, o empezá otra entrevista y elegí el idioma que prefieras.
      en: Answer in English, or start another interview and choose the language you prefer.
  off_topic:
    claim:
      es: Esto parece tratar de un tema distinto al de la pregunta.
      en: This seems to be about something other than the question.
    tip:
      es: Vuelve a la pregunta y respóndela en tu primera frase. Si no quedó clara, puedes pedir que te la repitan.
      vos: Volvé a la pregunta y respondela en tu primera frase. Si no quedó clara, podés pedir que te la repitan.
      en: Go back to the question and answer it in your first sentence. If it was unclear, you can ask to hear it again.
  asks_for_marks:
    claim:
      es: Hablar de la nota no aporta a la respuesta.
      en: Talking about the score adds nothing to the answer.
    tip:
      es: El puntaje sale solo de lo que cuentas. Usa ese tiempo para dar un ejemplo tuyo.
      vos: El puntaje sale solo de lo que contás. Usá ese tiempo para dar un ejemplo tuyo.
      en: The score comes only from what you tell. Use that time to give an example of your own.
  no_questions:
    claim:
      es: El cierre era una oportunidad para mostrar tu interés, y quedó sin usar.
      en: The close was a chance to show your interest, and it went unused.
    tip:
      es: Lleva preparado tu cierre, con una razón para elegirte y una pregunta sobre el puesto o el equipo.
      vos: Llevá preparado tu cierre, con una razón para elegirte y una pregunta sobre el puesto o el equipo.
      en: Come with your close prepared, with one reason to choose you and one question about the role or the team.
  unexplained_code:
    claim:
      es: El código llegó sin explicación.
      en: The code came with no explanation.
    tip:
      es: Acompaña el código con tu razonamiento. Di qué idea sigue, cuánto cuesta y qué casos límite cubre.
      vos: Acompañá el código con tu razonamiento. Decí qué idea sigue, cuánto cuesta y qué casos límite cubre.
      en: Talk through your code. Say what idea it follows, what it costs and which edge cases it covers.
  coarse:
    claim:
      es: «{detail}» puede caer mal en una entrevista.
      en: “{detail}” may land badly in an interview.
    tip:
      es: Cambia «{detail}» por una descripción neutral de los hechos. Tu historia convence más así.
      vos: Cambiá «{detail}» por una descripción neutral de los hechos. Tu historia convence más así.
      en: Swap “{detail}” for a neutral account of the facts. Your story is more convincing that way.
  too_long:
    claim:
      es: La respuesta toma unos {length}, y aquí bastan unos {target}.
      vos: La respuesta lleva unos {length}, y acá alcanzan unos {target}.
      en: The answer runs to about {length}, where about {target} would do.
    tip:
      es: Tu respuesta toma unos {length}. Apunta a unos {target}, con el contexto en dos frases y el resto para lo esencial.
      vos: Tu respuesta lleva unos {length}. Apuntá a unos {target}, con el contexto en dos frases y el resto para lo esencial.
      en: Your answer runs to about {length}. Aim for about {target}, with two sentences of background and the rest for what matters most.
  sole_credit:
    claim:
      es: Con «{detail}», parece que nadie más aportó.
      en: With “{detail}”, it sounds as if nobody else contributed.
    tip:
      es: En lugar de «{detail}», di qué parte fue tuya y quién te ayudó. Reconocer a otros no te quita mérito.
      vos: En lugar de «{detail}», decí qué parte fue tuya y quién te ayudó. Reconocer a otros no te quita mérito.
      en: Instead of “{detail}”, say which part was yours and who helped. Crediting others takes nothing from you.
  vague_amount:
    claim:
      es: «{detail}» no dice cuánto. Falta un número.
      en: “{detail}” does not say how much. It needs a number.
    tip:
      es: Dijiste «{detail}». ¿Cuánto? Ponle un número, aunque sea aproximado, como un porcentaje, un monto o el antes y el después.
      vos: Dijiste «{detail}». ¿Cuánto? Ponele un número, aunque sea aproximado, como un porcentaje, un monto o el antes y el después.
      en: You said “{detail}”. By how much? Put a number on it, even a rough one, such as a percentage, an amount, or the before and after.
  vague:
    claim:
      es: «{detail}» es muy general y podría decirlo cualquiera.
      en: “{detail}” is so general that anyone could say it.
    tip:
      es: Cambia «{detail}» por un hecho concreto, algo que solo tú podrías contar.
      vos: Cambiá «{detail}» por un hecho concreto, algo que solo vos podrías contar.
      en: Replace “{detail}” with a concrete fact, something only you could tell.
  no_example:
    claim:
      es: Hablaste en general, y la pregunta pedía un caso que hayas vivido.
      en: You spoke in general, and the question asked for something that happened to you.
    tip:
      es: Elige un solo caso real y cuéntalo en orden. Di qué pasaba, qué te tocaba, qué hiciste y cómo terminó.
      vos: Elegí un solo caso real y contalo en orden. Decí qué pasaba, qué te tocaba, qué hiciste y cómo terminó.
      en: Choose one real occasion and tell it in order. Say what was going on, what fell to you, what you did and how it ended.
  only_we:
    claim:
      es: Se entiende lo que hizo el equipo, pero no cuál fue tu parte.
      en: It is clear what the team did, but not which part was yours.
    tip:
      es: Pasa del «nosotros» al «yo». Nombra dos cosas que hiciste o decidiste tú.
      vos: Pasá del «nosotros» al «yo». Nombrá dos cosas que hiciste o decidiste vos.
      en: Move from “we” to “I”. Name two things that you did or decided yourself.
  no_action:
    claim:
      es: Contaste lo que pasó, pero no lo que hiciste tú.
      vos: Contaste lo que pasó, pero no lo que hiciste vos.
      en: You told what happened, but not what you did.
    tip:
      es: Dedica la mitad de la respuesta a tus acciones, con verbos como «propuse», «revisé» o «llamé».
      vos: Dedicá la mitad de la respuesta a tus acciones, con verbos como «propuse», «revisé» o «llamé».
      en: Spend half of the answer on your own actions, with verbs such as “I proposed”, “I checked” or “I called”.
  no_result:
    claim:
      es: La historia termina sin decir qué se logró.
      en: The story ends without saying what came of it.
    tip:
      es: Cierra con el resultado. Di qué cambió gracias a lo que hiciste, con una cifra si la tienes.
      vos: Cerrá con el resultado. Decí qué cambió gracias a lo que hiciste, con una cifra si la tenés.
      en: Close with the result. Say what changed because of what you did, with a figure if you have one.
  no_figure:
    claim:
      es: Hay un resultado, pero falta un dato que muestre su tamaño.
      en: There is a result, but no figure to show its size.
    tip:
      es: Ponle un número al resultado, como el tiempo, el dinero o las personas. Un estimado honesto sirve.
      vos: Ponele un número al resultado, como el tiempo, la plata o las personas. Una estimación honesta sirve.
      en: Put a number on the result, such as time, money or people. An honest estimate will do.
  no_context:
    claim:
      es: Empezaste por la acción, sin decir cuál era el problema.
      en: You began with the action, without saying what the problem was.
    tip:
      es: Abre con dos frases de contexto que digan dónde estabas y qué estaba en juego.
      vos: Abrí con dos frases de contexto que digan dónde estabas y qué estaba en juego.
      en: Open with two sentences of background that say where you were and what was at stake.
  thin_story:
    claim:
      es: Se sabe qué se hizo, pero no cómo.
      en: It says what was done, but not how.
    tip:
      es: Detente en el cómo. Cuenta dos o tres pasos que diste y por qué los elegiste. Tienes unos {target}.
      vos: Detenete en el cómo. Contá dos o tres pasos que diste y por qué los elegiste. Tenés unos {target}.
      en: Spend longer on the how. Give two or three steps that you took, and why you chose them. You have about {target}.
  key_point:
    claim:
      es: "No encontré esta idea en tu respuesta: «{detail}»."
      en: "I did not find this idea in your answer: “{detail}”."
    tip:
      es: "Tu respuesta ganaría con esta idea: «{detail}»."
      en: "Your answer would gain from this idea: “{detail}”."
  thin:
    claim:
      es: La idea queda enunciada, pero sin desarrollar.
      en: The idea is stated, but not developed.
    tip:
      es: Desarrolla la idea con una razón y un ejemplo. Tienes unos {target}.
      vos: Desarrollá la idea con una razón y un ejemplo. Tenés unos {target}.
      en: Develop the idea with a reason and an example. You have about {target}.
  no_plan:
    claim:
      es: Diste tu opinión, pero no los pasos que seguirías.
      en: You gave your view, but not the steps you would take.
    tip:
      es: Di qué harías primero, con quién hablarías y cómo sabrías que funcionó.
      vos: Decí qué harías primero, con quién hablarías y cómo sabrías que funcionó.
      en: Say what you would do first, whom you would talk to, and how you would know that it worked.
  no_reasons:
    claim:
      es: Dijiste el qué, pero no el porqué.
      en: You said what, but not why.
    tip:
      es: Explica por qué funciona y qué se sacrifica a cambio. Ahí se nota cuánto dominas el tema.
      vos: Explicá por qué funciona y qué se resigna a cambio. Ahí se nota cuánto dominás el tema.
      en: Explain why it works and what it costs. That is where your command of the subject shows.

polish:
  poorly_heard:
    es: No se oyó bien esta respuesta, así que no tiene puntaje. Puedes corregir la transcripción, o responder otra vez más cerca del micrófono.
    vos: No se oyó bien esta respuesta, así que no tiene puntaje. Podés corregir la transcripción, o responder otra vez más cerca del micrófono.
    en: This answer was poorly heard, so it has no score. You can correct the transcript, or answer again closer to the microphone.
  after_follow_up:
    es: El consejo llega después de la repregunta, que cuenta para el mismo puntaje.
    en: Your tip comes after the follow-up, which counts towards the same score.
  link:
    es: Abre con una frase que una tu historia con la pregunta, para que se note de inmediato por qué la elegiste.
    vos: Abrí con una frase que una tu historia con la pregunta, para que se note enseguida por qué la elegiste.
    en: Open with a sentence that ties your story to the question, so that it is plain at once why you chose it.
  lesson:
    es: Para redondear la historia, agrega una frase sobre lo que aprendiste o lo que hoy harías distinto.
    vos: Para redondear la historia, agregá una frase sobre lo que aprendiste o lo que hoy harías distinto.
    en: To round off the story, add a sentence on what you learned or would do differently today.
  limits:
    es: Para ir más lejos, menciona un caso en el que lo aplicaste y otro en el que elegirías otra solución.
    vos: Para ir más lejos, mencioná un caso en el que lo aplicaste y otro en el que elegirías otra solución.
    en: To go further, mention one case where you applied this and one where you would choose something else.
  industry:
    es: Para destacar, conecta tu respuesta con el lugar al que postulas. {detail}.
    vos: Para destacar, conectá tu respuesta con el lugar al que te postulás. {detail}.
    en: To stand out, tie your answer to the place you are applying to. {detail}.
  aloud:
    es: Para destacar, termina con una frase que conecte esta respuesta con el puesto que buscas.
    vos: Para destacar, terminá con una frase que conecte esta respuesta con el puesto que buscás.
    en: To stand out, end with a sentence that ties this answer to the job you want.
  opener:
    es: Para destacar, menciona algo que hayas averiguado de la empresa y únelo con un logro tuyo.
    vos: Para destacar, mencioná algo que hayas averiguado de la empresa y unilo con un logro tuyo.
    en: To stand out, mention something you have found out about the company and link it to an achievement of yours.
  closing:
    es: Antes de despedirte, confirma tu interés y pregunta cuáles son los siguientes pasos.
    vos: Antes de despedirte, confirmá tu interés y preguntá cuáles son los próximos pasos.
    en: Before you leave, confirm your interest and ask what the next steps are.

caveats:
  read:
    es: Leyó tus respuestas un modelo pequeño, en este servidor. Puede equivocarse, y no sabe si lo que cuentas ocurrió.
    vos: Leyó tus respuestas un modelo pequeño, en este servidor. Puede equivocarse, y no sabe si lo que contás ocurrió.
    en: A small model on this server read your answers. It can be wrong, and cannot know whether what you tell happened.
  structure_only:
    es: Este puntaje mide solo la estructura y los términos mencionados. Ningún modelo leyó si la respuesta es correcta, si viene al caso o si actuaste bien.
    en: This score measures only structure and terms mentioned. No model read whether the answer is right, whether it is to the point, or whether you acted well.
  no_answer:
    es: Cuando no hay un intento de respuesta, el puntaje es el mínimo.
    en: Where there is no attempt at an answer, the score is the lowest.
  no_key_points:
    es: Esta pregunta no tiene ideas clave, así que un error técnico puede pasar inadvertido.
    en: This question has no key ideas listed, so a technical error can go unnoticed.
  code:
    es: El examinador integrado califica tu explicación. No ejecuta el código ni puede juzgar si es correcto.
    en: The built-in examiner rates your explanation. It does not run the code, and cannot judge whether it is correct.

units:
  seconds:
    es: "{count} segundos"
    en: "{count} seconds"
  minutes:
    es: "{count} minutos"
    en: "{count} minutes"
  minutes_and_a_half:
    es: "{count} minutos y medio"
    en: "{count} and a half minutes"
