# For each criterion: its name, what to do about it, and an exercise.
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
    - 'Anotar cinco episodios de trabajo o de estudios: un logro, un error, un conflicto, una urgencia y un cambio.'
    - Agregar a cada uno el lugar, la fecha, las personas y un dato que solo sabría quien estuvo ahí.
    - Contar uno en voz alta sin usar «siempre», «normalmente» ni «varias cosas».
structure:
  area: Estructura
  action: Ordenar la historia en situación, tarea, acción y resultado, con más tiempo para la acción.
  title: STAR en cuatro líneas
  minutes: 15
  steps:
    - 'Escribir la historia en cuatro líneas: qué pasaba, qué había que lograr, qué hice yo y qué resultó.'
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
