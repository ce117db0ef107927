# Answers to behavioural interview questions, with the STAR part of each sentence.
# Model-written and model-labelled, apart from the detector: its code and tests were not seen.
# A sentence that holds two parts takes its main one. Generalities, hypotheticals and asides are `none`.

- language: es
  sentences:
    - {text: "En la botica donde trabajaba se nos vencían medicamentos casi todos los meses.", part: situation}
    - {text: "La química me dejó a cargo de controlar eso.", part: task}
    - {text: "Marqué con stickers de colores lo que caducaba en noventa días y coordiné canjes con los laboratorios.", part: action}
    - {text: "Las pérdidas pasaron de mil quinientos soles a menos de doscientos.", part: result}

- language: es
  sentences:
    - {text: "Claro, sí me ha pasado.", part: none}
    - {text: "Un contenedor de arándanos se quedó retenido en el puerto por un error en el certificado.", part: situation}
    - {text: "El barco zarpaba al día siguiente.", part: situation}
    - {text: "Dependía de mí que esa carga saliera.", part: task}
    - {text: "Me fui en persona a la oficina de sanidad con los papeles corregidos mientras mi compañera pedía una prórroga a la naviera.", part: action}
    - {text: "Embarcamos con dos horas de margen.", part: result}

- language: es
  sentences:
    - {text: "Resulta que el hotel estaba sobrevendido y a medianoche me llega un grupo de doce turistas.", part: situation}
    - {text: "Tenía que ubicarlos en algún lado, y no había ningún jefe a esa hora.", part: task}
    - {text: "Conseguí cuartos en un hotel vecino, les pagué el taxi y los invité a desayunar con nosotros.", part: action}
    - {text: "Volvieron al otro día y la agencia nos siguió mandando pasajeros.", part: result}

- language: es
  sentences:
    - {text: "Hace dos años la morosidad de mi cartera se disparó a nueve por ciento.", part: situation}
    - {text: "La meta que me pusieron fue regresar a cinco en un semestre.", part: task}
    - {text: "Salí a visitar a los clientes uno por uno y reprogramé a los que de verdad querían pagar.", part: action}
    - {text: "Terminé en cuatro y medio.", part: result}

- language: es
  sentences:
    - {text: "Mirá, en la fábrica había una inyectora que sacaba un montón de piezas falladas en el turno noche.", part: situation}
    - {text: "Me dijeron que lo resolviera yo, que era el más nuevo.", part: task}
    - {text: "Me quedé tres noches tomando temperaturas y estandaricé el arranque de la máquina.", part: action}
    - {text: "El descarte se redujo a la tercera parte.", part: result}

- language: es
  sentences:
    - {text: "Tras la fusión quedaron dos equipos comerciales peleándose por las mismas cuentas.", part: situation}
    - {text: "Como directora, me correspondía unificarlos sin perder facturación.", part: task}
    - {text: "Redibujé los territorios con los jefes de ambos lados y diseñé un solo esquema de comisiones.", part: action}
    - {text: "No se fue ningún cliente grande y ese año crecimos ocho por ciento.", part: result}

- language: es
  sentences:
    - {text: "De voluntario en un albergue de perros, nos quedamos sin alimento a mitad de mes.", part: situation}
    - {text: "Necesitábamos juntar trescientos kilos en una semana.", part: task}
    - {text: "Escribí a veinte veterinarias y organicé una rifa por redes.", part: action}
    - {text: "Se juntó casi el doble.", part: result}
    - {text: "Uno nunca sabe hasta que pregunta.", part: none}

- language: es
  sentences:
    - {text: "Lo mejor que he conseguido es que la municipalidad entregue las licencias en cinco días.", part: result}
    - {text: "Antes demoraban un mes porque el expediente daba vueltas por seis oficinas.", part: situation}
    - {text: "A mí me habían designado para simplificar el trámite.", part: task}
    - {text: "Seguí un expediente de escritorio en escritorio y eliminé tres firmas que no aportaban nada.", part: action}

- language: es
  sentences:
    - {text: "Este, una mañana toda la oficina amaneció sin red, y yo llevaba apenas dos semanas en soporte.", part: situation}
    - {text: "Mi responsabilidad era levantar el servicio antes de que abriera caja.", part: task}
    - {text: "Fui desconectando piso por piso hasta dar con un cable que hacía un bucle.", part: action}
    - {text: "A las ocho y media ya todos estaban trabajando.", part: result}

- language: es
  sentences:
    - {text: "La marca iba a lanzar un champú y nos recortaron el presupuesto a la mitad.", part: situation}
    - {text: "Igual había que llegar a las cien mil unidades.", part: task}
    - {text: "Descartamos la tele, y yo negocié con peluquerías de barrio para repartir muestras.", part: action}
    - {text: "Nos quedamos en noventa mil, un poco por debajo de la meta.", part: result}

- language: es
  sentences:
    - {text: "Un compañero se subió al andamio sin arnés, ahí delante de mí.", part: situation}
    - {text: "Paré el trabajo, lo hice bajar y conversamos aparte.", part: action}
    - {text: "Se molestó en el momento, pero nunca más lo volvió a hacer.", part: result}

- language: es
  sentences:
    - {text: "Me considero puntual, responsable y con muchas ganas de aprender.", part: none}
    - {text: "Me adapto rápido a cualquier ambiente.", part: none}

- language: es
  sentences:
    - {text: "Yo en ese caso revisaría primero el contrato.", part: none}
    - {text: "Luego llamaría al proveedor y le daría un plazo.", part: none}
    - {text: "Si no cumple, buscaría otro y listo.", part: none}

- language: es
  sentences:
    - {text: "Era temporada de matrícula y el sistema se colgaba a cada rato.", part: situation}
    - {text: "Los padres hacían cola desde las seis y la directora estaba de viaje.", part: situation}

- language: es
  sentences:
    - {text: "Mi jefa quería publicar la nota esa misma tarde, pero solo teníamos una fuente.", part: situation}
    - {text: "Le dije que no estaba de acuerdo y le pedí tres horas más.", part: action}
    - {text: "Llamé a todos mis contactos en el ministerio.", part: action}

- language: es
  sentences:
    - {text: "Me metí a un curso de inglés en las noches y pedí que me pasaran los correos de los clientes de afuera.", part: action}
    - {text: "A los ocho meses ya estaba llevando las reuniones sin ayuda.", part: result}

- language: es
  sentences:
    - {text: "El taller recibió un pedido de cinco mil polos, el más grande de su historia.", part: situation}
    - {text: "A mí me tocaba el control de calidad de todo el lote.", part: task}
    - {text: "No podía pasar ni una prenda fallada.", part: task}

- language: es
  sentences:
    - {text: "Cada vez que entra alguien nuevo, lo acompaño la primera semana y le explico todo con paciencia.", part: none}
    - {text: "Eso siempre da buenos resultados.", part: none}
    - {text: "Así me gustaría que me traten a mí.", part: none}

- language: es
  sentences:
    - {text: "El modelo de demanda empezó a fallar feo después de un cambio de precios.", part: situation}
    - {text: "Quedé como responsable de recalibrarlo para el comité del jueves.", part: task}
    - {text: "Limpié dos años de datos y probé tres enfoques distintos.", part: action}

- language: es
  sentences:
    - {text: "Cuando llegué, el fundo gastaba muchísima agua por hectárea.", part: situation}
    - {text: "Hoy consume treinta por ciento menos y produce lo mismo.", part: result}

- language: es
  sentences:
    - {text: "El encargo era contratar a ochenta operarios en tres semanas.", part: task}
    - {text: "Monté ferias en dos distritos e hicimos las entrevistas ahí mismo.", part: action}
    - {text: "Cubrimos todas las vacantes cuatro días antes.", part: result}

- language: es
  sentences:
    - {text: "¿Un conflicto con un jefe?", part: none}
    - {text: "Mmm, no, la verdad que no, yo me llevo bien con todo el mundo.", part: none}
    - {text: "Prefiero evitar esas cosas.", part: none}

- language: es
  sentences:
    - {text: "Primero junté todas las facturas, de ahí las ordené por proveedor y las fui cruzando con las guías.", part: action}
    - {text: "Lo que no cuadraba lo separé en otra carpeta.", part: action}

- language: es
  sentences:
    - {text: "Se nos cayó el auspiciador principal a diez días del congreso.", part: situation}
    - {text: "Teníamos que cubrir ese hueco como sea.", part: task}
    - {text: "Felizmente el evento salió y no perdimos plata.", part: result}

- language: es
  sentences:
    - {text: "Lo importante en ventas es conocer al cliente.", part: none}
    - {text: "Uno tiene que escuchar, generar confianza y no rendirse.", part: none}
    - {text: "Con eso las ventas suben solas.", part: none}

- language: es
  sentences:
    - {text: "Calculé mal los tiempos de una mudanza de servidores y el cliente estuvo medio día parado.", part: situation}
    - {text: "Di la cara, le expliqué qué había fallado y rehíce el plan con mi equipo.", part: action}
    - {text: "De eso me quedó la lección de ensayar siempre antes.", part: result}

- language: es
  sentences:
    - {text: "Mi función en ese proyecto era asegurar que los planos llegaran aprobados a obra.", part: task}
    - {text: "Abrí un registro compartido y perseguí a cada especialista por sus observaciones.", part: action}
    - {text: "No sé si eso responde tu pregunta.", part: none}

- language: es
  sentences:
    - {text: "Salí mejor vendedora de la tienda tres meses seguidos.", part: result}
    - {text: "Gracias a eso me ascendieron a encargada.", part: result}

- language: es
  sentences:
    - {text: "Atendía a un señor que después de la operación no quería hacer sus ejercicios.", part: situation}
    - {text: "Le pregunté qué extrañaba más y armamos la terapia alrededor de volver a su chacra.", part: action}
    - {text: "En dos meses caminaba sin bastón.", part: result}
    - {text: "Cada paciente es un mundo.", part: none}

- language: es
  sentences:
    - {text: "Ojalá algún día me toque dirigir un equipo.", part: none}
    - {text: "Creo que delegaría bastante y tendría reuniones cortas.", part: none}
    - {text: "Mi objetivo sería que todos crezcan.", part: none}

- language: en
  sentences:
    - {text: "At the dental practice, roughly one patient in six just wasn't turning up.", part: situation}
    - {text: "The owner left it to me to sort out.", part: task}
    - {text: "I set up text reminders and kept a standby list for cancellations.", part: action}
    - {text: "No-shows are down to two or three a week now.", part: result}

- language: en
  sentences:
    - {text: "Okay, this is going back a bit.", part: none}
    - {text: "We were halfway through a kitchen remodel when we found rot under the whole floor.", part: situation}
    - {text: "The family was due back in nine days.", part: situation}
    - {text: "I needed to replace the joists and still hand over on time.", part: task}
    - {text: "I sent the owners photos, agreed a price that night and pulled a second carpenter off another job.", part: action}
    - {text: "They moved back in on the day we'd promised.", part: result}

- language: en
  sentences:
    - {text: "Our game was crashing on older phones a week before release.", part: situation}
    - {text: "Tracking it down fell to me, since I'd written the loader.", part: task}
    - {text: "I borrowed a handful of old devices, found a texture leak and patched it.", part: action}
    - {text: "The crash rate dropped from seven percent to almost nothing.", part: result}

- language: en
  sentences:
    - {text: "I took over a hospital trust that had failed two inspections in a row.", part: situation}
    - {text: "My mandate was to get it out of special measures within two years.", part: task}
    - {text: "I replaced three directors and spent every Friday on the wards listening to staff.", part: action}
    - {text: "We were rated good after twenty months.", part: result}

- language: en
  sentences:
    - {text: "At uni, our debate society had dwindled to six members.", part: situation}
    - {text: "We needed twenty to keep our funding, and I'd just been elected president.", part: task}
    - {text: "I ran taster sessions in the dorms and scrapped the joining fee.", part: action}
    - {text: "Thirty four people signed up that term.", part: result}

- language: en
  sentences:
    - {text: "So, uh, a phishing email got through and about a dozen staff clicked it.", part: situation}
    - {text: "I was the one on duty, so containment was my responsibility.", part: task}
    - {text: "I locked the accounts, forced resets and went through the sign-in logs.", part: action}
    - {text: "Nothing was taken, and the next drill caught only one person.", part: result}
    - {text: "You can never relax in security.", part: none}

- language: en
  sentences:
    - {text: "I was hired to bring down the fleet's fuel bill.", part: task}
    - {text: "They had forty trucks running half empty on routes nobody had reviewed in years.", part: situation}
    - {text: "I combined the northern runs and found return loads for the rest.", part: action}
    - {text: "It saved them around ninety thousand a year.", part: result}

- language: en
  sentences:
    - {text: "The library's evening classes were about to be axed for low attendance.", part: situation}
    - {text: "I had one term to prove they were worth keeping.", part: task}
    - {text: "We surveyed the neighborhood, and I moved the sessions to Saturday mornings.", part: action}
    - {text: "Numbers picked up a little, but not enough, and the program closed anyway.", part: result}

- language: en
  sentences:
    - {text: "Payroll ran twice for one department on the Friday before a holiday.", part: situation}
    - {text: "My aim was to recover the money without leaving anyone short.", part: task}
    - {text: "I called the bank to recall what I could and spoke to each of the others individually.", part: action}
    - {text: "All of it was back within two weeks, without a single grievance.", part: result}

- language: en
  sentences:
    - {text: "A toddler in my room kept biting the other kids at pickup time.", part: situation}
    - {text: "The director wanted a plan from me by the end of the week.", part: task}
    - {text: "I kept a diary, noticed he was hungry by then and added a late snack.", part: action}
    - {text: "The biting stopped almost overnight.", part: result}

- language: en
  sentences:
    - {text: "The espresso machine packed up in the middle of the morning rush.", part: situation}
    - {text: "I put up a sign, switched everyone to filter at half price and called the engineer.", part: action}
    - {text: "We hardly lost a customer.", part: result}

- language: en
  sentences:
    - {text: "Teamwork is really important to me.", part: none}
    - {text: "I believe everyone brings something to the table, and I like to lead by example.", part: none}

- language: en
  sentences:
    - {text: "In that situation I'd want to see the data first.", part: none}
    - {text: "If it backed me up, I'd go to my manager, and if not, I'd drop it.", part: none}
    - {text: "That way you end up with a better outcome.", part: none}

- language: en
  sentences:
    - {text: "It was my second month at the agency and the account director had just walked out.", part: situation}
    - {text: "The client hated the campaign, and the shoot was already booked.", part: situation}

- language: en
  sentences:
    - {text: "A tenant had stopped paying and wouldn't answer my calls.", part: situation}
    - {text: "I went round in person and learned he'd been laid off.", part: action}
    - {text: "We worked out a payment schedule at his kitchen table.", part: action}

- language: en
  sentences:
    - {text: "I taught myself some SQL on weekends and rebuilt the weekly stock report.", part: action}
    - {text: "That freed up about six hours a week for the team.", part: result}

- language: en
  sentences:
    - {text: "New emissions rules came in with only ninety days' notice.", part: situation}
    - {text: "I was accountable for getting all three plants compliant.", part: task}
    - {text: "It's the sort of thing that keeps you up at night.", part: none}

- language: en
  sentences:
    - {text: "Whenever a deadline's tight, I break the work into chunks and tackle the hardest bit first.", part: none}
    - {text: "I tend to check in with my boss along the way.", part: none}
    - {text: "It generally works out fine.", part: none}

- language: en
  sentences:
    - {text: "Two of my volunteers had fallen out over the rota.", part: situation}
    - {text: "I had to keep both of them, because we were already short.", part: task}
    - {text: "I took each one for a coffee and then redrew the shifts with them.", part: action}

- language: en
  sentences:
    - {text: "Complaints were at an all-time high when I started on the help desk.", part: situation}
    - {text: "By the time I left, satisfaction was at ninety four percent.", part: result}

- language: en
  sentences:
    - {text: "They wanted me to translate a two hundred page manual in ten days.", part: task}
    - {text: "I built a glossary first and brought in a colleague to proofread as I went.", part: action}
    - {text: "It was delivered a day early, and they've sent me all their work since.", part: result}

- language: en
  sentences:
    - {text: "Sorry, I'm drawing a blank.", part: none}
    - {text: "I'm sure it's happened, but nothing specific comes to mind.", part: none}

- language: en
  sentences:
    - {text: "I pulled the last three years of claims, grouped them by cause and presented the top five to the underwriters.", part: action}
    - {text: "After that I wrote up some new guidelines.", part: action}

- language: en
  sentences:
    - {text: "Our keynote speaker cancelled the night before the conference.", part: situation}
    - {text: "I had twelve hours to fill the slot.", part: task}
    - {text: "It turned out to be the best rated session of the day.", part: result}

- language: en
  sentences:
    - {text: "A good salesperson never takes no for an answer.", part: none}
    - {text: "The goal is always to understand the customer's pain.", part: none}
    - {text: "Do that and your numbers will go up.", part: none}

- language: en
  sentences:
    - {text: "I misread a drawing and welded forty brackets the wrong way round.", part: situation}
    - {text: "Owned up to the foreman and stayed late to grind them off.", part: action}
    - {text: "It cost us a day, and I've double checked the revision number ever since.", part: result}

- language: en
  sentences:
    - {text: "My brief was to redesign the checkout for screen reader users.", part: task}
    - {text: "I recruited five testers and reworked the form labels with one of our developers.", part: action}
    - {text: "Accessibility is something I care a lot about.", part: none}

- language: en
  sentences:
    - {text: "We won the contract, which was worth about two million.", part: result}
    - {text: "It also opened the door to three more government bids.", part: result}

- language: en
  sentences:
    - {text: "A dog came in one night with bloat while the senior vet was out on a farm call.", part: situation}
    - {text: "I got her on speakerphone, stabilized him and prepped the theater.", part: action}
    - {text: "He pulled through.", part: result}
    - {text: "Days like that are why I do this job.", part: none}

- language: en
  sentences:
    - {text: "I haven't managed anyone yet.", part: none}
    - {text: "But I imagine I'd set clear goals and give people room to make mistakes.", part: none}
    - {text: "I think that would keep them motivated.", part: none}
