# What the built-in gate examiner writes. `vos` is for es-AR, where it differs from `es`.
# None of it may give an answer away: the student can sit the gate again.
reasons: # for a score of 0, 1 and 2
  coherence:
    - es: No llegó a armarse una explicación del concepto. Empieza por decir qué es y qué problema resuelve.
      vos: No llegó a armarse una explicación del concepto. Empezá por decir qué es y qué problema resuelve.
      en: An explanation of the concept didn't come together. Start with what it is and what problem it solves.
    - es: Hay una idea de base, pero no se sostuvo en todas las respuestas.
      en: The basic idea is there, but it didn't hold through every answer.
    - es: Tu explicación se sostuvo de una pregunta a la otra.
      en: Your explanation held together from one question to the next.
  reactivity:
    - es: Las repreguntas pedían algo nuevo, y quedaron sin responder.
      en: The follow-ups asked for something new, and went unanswered.
    - es: Atendiste las repreguntas en parte.
      en: You met the follow-ups in part.
    - es: Adaptaste tu explicación a lo que pedía cada repregunta.
      en: You reworked your explanation for what each follow-up asked.
  depth:
    - es: Faltó explicar el cómo y el porqué en las repreguntas.
      en: The follow-ups needed the how and the why.
    - es: Respondiste a fondo una de las repreguntas.
      en: You answered one of the follow-ups with substance.
    - es: Respondiste a fondo las dos repreguntas.
      en: You answered both follow-ups with substance.
  ownership:
    - es: Apareció poco que fuera propio de tu proyecto. Nombra sus partes y cuenta qué hace cada una.
      vos: Apareció poco que fuera propio de tu proyecto. Nombrá sus partes y contá qué hace cada una.
      en: Little came up that was particular to your project. Name its parts and say what each one does.
    - es: Mostraste el esquema de tu proyecto. Faltaron detalles, como los problemas que encontraste.
      en: You showed the outline of your project. Details were missing, such as the problems you ran into.
    - es: Explicaste tu proyecto con sus partes concretas y con las razones de tus decisiones.
      en: You explained your project by its real parts, with the reasons for your choices.
  debugging:
    - es: No se llegó a la causa de la falla. Ayuda seguir un dato paso a paso, en voz alta.
      en: The cause of the failure wasn't reached. It helps to follow one piece of data step by step, aloud.
    - es: Te acercaste al problema. Faltó completar qué pasa después y cómo arreglarlo.
      en: You got near the problem. What happens next, and how to fix it, were not both there.
    - es: Seguiste la falla hasta su causa y propusiste un arreglo.
      en: You traced the failure to its cause and offered a remedy.
  tradeoffs:
    - es: No apareció qué te costó cada decisión. Conviene nombrar la alternativa y lo que perdiste al descartarla.
      en: What each choice cost you didn't come up. Name the alternative, and what you lost by ruling it out.
    - es: Nombraste un costo, pero faltó atarlo a tu proyecto.
      en: You named a cost, but didn't tie it to your project.
    - es: Explicaste qué ganaste y qué cediste, en el caso concreto de tu proyecto.
      en: You said what you gained and gave up, in your own project's terms.
  error_detection:
    - es: La afirmación tenía un error, y no quedó señalado. Ayuda ponerla a prueba con un caso concreto.
      en: The claim had an error, and it wasn't pinned down. It helps to test a claim on a concrete case.
    - es: Te acercaste al error, aunque no lo explicaste del todo al primer intento.
      en: You got to the error, though you didn't fully explain it at the first try.
    - es: Encontraste el error y lo explicaste sin ayuda.
      en: You found the error and explained it unaided.
  tradeoff_defense:
    - es: Faltó tomar una postura y sostenerla con razones propias del caso.
      en: It needed a position, held with reasons drawn from the case.
    - es: Viste lo que estaba en juego, pero no siempre seguiste sus consecuencias.
      en: You saw what was at stake, but didn't always follow its effects through.
    - es: Respondiste a las objeciones con razones.
      en: You met the challenges with reasons.
  cross_concept:
    - es: No apareció la relación entre los dos conceptos.
      en: The link between the two concepts didn't come up.
    - es: Viste un parecido. Faltó decir cómo influye un concepto en el otro.
      en: You saw a likeness. What's missing is how one concept bears on the other.
    - es: Explicaste una relación concreta entre los dos conceptos.
      en: You explained a specific link between the two concepts.
  metacognition:
    - es: No señalaste ningún punto flojo. Todos tenemos alguno, y nombrarlo suma.
      en: You named no weak spot. Everyone has some, and naming them counts in your favour.
    - es: Señalaste un área floja. Faltó un ejemplo de qué es lo que te cuesta.
      en: You named a weak area. It needed an example of what you find hard.
    - es: Dijiste con precisión qué es lo que todavía te cuesta.
      en: You said exactly what you still find hard.
  misconception_correction:
    - es: Tu alumno dijo algo equivocado, y quedó sin corregir.
      en: Your pupil said something mistaken, and it went uncorrected.
    - es: Notaste el error de tu alumno. Una corrección clara, con un ejemplo, lo habría fijado.
      en: You noticed your pupil's mistake. A clear correction, with an example, would have made it stick.
    - es: Corregiste el error de tu alumno, y con un ejemplo.
      en: You corrected your pupil's mistake, and gave an example.
  adaptation:
    - es: Faltó bajar la explicación al nivel de tu alumno, con un ejemplo o una comparación.
      en: The explanation needed bringing down to your pupil's level, with an example or a comparison.
    - es: Simplificaste. El paso siguiente es comprobar si se entendió y, si no, probar de otra forma.
      en: You simplified. The next step is to check that it landed and, if not, to try another way.
    - es: Simplificaste, comprobaste si se entendía y probaste más de un camino.
      en: You simplified, checked that it landed, and tried more than one way in.
  uncertainty:
    - es: No marcaste dónde terminaba lo que sabías. Decir «no lo sé» también enseña.
      en: You didn't mark where your knowledge ended. Saying "I don't know" teaches too.
    - es: Reconociste una duda. Faltó decir cómo la resolverías.
      en: You admitted a doubt. What's missing is how you would settle it.
    - es: Reconociste una duda y dijiste cómo resolverla.
      en: You admitted a doubt and said how to settle it.
  summary_errors:
    - es: El resumen de tu alumno tenía errores, y quedaron sin corregir.
      en: Your pupil's summary had errors, and they went uncorrected.
    - es: Corregiste parte de los errores del resumen.
      en: You corrected some of the errors in the summary.
    - es: Corregiste los errores del resumen.
      en: You corrected the errors in the summary.

notes:
  shallow:
    es: Ante «{asked}», tu respuesta se quedó corta.
    en: On “{asked}”, your answer stopped short.
  wrong:
    es: Ante «{asked}», lo que dijiste no parece coincidir con el material.
    en: On “{asked}”, what you said doesn't seem to match the material.
  dont_know:
    es: «{asked}» quedó sin respuesta; vale la pena razonar en voz alta aunque haya dudas.
    en: “{asked}” went unanswered; it is worth reasoning aloud even when unsure.
  repeated:
    es: Ante «{asked}», volviste a lo que ya habías dicho.
    en: On “{asked}”, you went back to what you had already said.
  off_topic:
    es: Ante «{asked}», no hubo una explicación de lo que se preguntaba.
    en: On “{asked}”, there was no explanation of what was asked.

part_questions:
  - es: En tu proyecto veo {name}. ¿Qué hace, y con qué otras partes se comunica?
    en: I see {name} in your project. What does it do, and which other parts does it talk to?
  - es: ¿Qué dejaría de funcionar si faltara {name}?
    en: What would stop working if {name} were gone?
  - es: ¿Qué fue lo más difícil de escribir en {name}?
    en: What was the hardest thing to write in {name}?

decision_questions:
  - es: Tu proyecto usa {name}. ¿Por qué lo elegiste, y qué te costó esa decisión?
    en: Your project uses {name}. Why did you choose it, and what did that choice cost you?
  - es: ¿Qué alternativa a {name} consideraste, y por qué la descartaste?
    en: What alternative to {name} did you consider, and why did you rule it out?
  - es: Si mañana tuvieras que sacar {name}, ¿cómo cambiaría tu diseño?
    en: If you had to take {name} out tomorrow, how would your design change?

# Choices worth asking about when a project names them, the weightiest kinds first.
technologies:
  [PostgreSQL, Postgres, MySQL, MariaDB, SQLite, MongoDB, Cassandra, DynamoDB, CockroachDB, Redis,
   Memcached, Elasticsearch, RocksDB, LevelDB, Firebase, Supabase, etcd, ZooKeeper, Raft, Paxos,
   Kafka, RabbitMQ, NATS, Celery, gRPC, GraphQL, WebSocket, WebSockets, MQTT, Protobuf, Kubernetes,
   Terraform, Nginx, JWT, OAuth, FastAPI, Django, Flask, Rails, Laravel, Angular, Vue, Svelte,
   asyncio, Tokio, PyTorch, TensorFlow, pandas, Arduino, Docker]
