# Answers to behavioural interview questions, with the STAR part of each sentence.
# Model-written and model-labelled, apart from the detector: its code and tests were not seen.
# A sentence that holds two parts takes its main one. Generalities, hypotheticals and asides are `none`.

- language: es
  sentences:
    - {text: "Ya, mira, el año pasado en la agencia teníamos colas de casi cuarenta minutos cada quincena.", part: situation}
    - {text: "La administradora me encargó bajar esa espera sin contratar a nadie.", part: task}
    - {text: "Me paré una semana en la puerta a anotar a qué venía cada cliente.", part: action}
    - {text: "Con eso armé una ventanilla rápida solo para depósitos y pagos.", part: action}
    - {text: "La espera bajó a quince minutos y los reclamos casi desaparecieron.", part: result}

- language: es
  sentences:
    - {text: "En la mina se nos paraba la faja transportadora dos o tres veces por semana.", part: situation}
    - {text: "Como supervisor de mantenimiento, yo respondía por la disponibilidad de esa línea.", part: task}
    - {text: "Revisé el historial de fallas con los mecánicos y cambiamos la frecuencia de lubricación de los polines.", part: action}
    - {text: "Cerramos el semestre con una sola parada no programada.", part: result}

- language: es
  sentences:
    - {text: "Cuando hacía mis prácticas en un estudio contable, la asistente renunció en pleno cierre anual.", part: situation}
    - {text: "Me tocó sacar adelante las declaraciones de doce clientes.", part: task}
    - {text: "Hice un cronograma por fecha de vencimiento y cada tarde le llevaba mis dudas al contador.", part: action}
    - {text: "Todas se presentaron a tiempo, y en abril me ofrecieron quedarme en planilla.", part: result}

- language: es
  sentences:
    - {text: "A ver, déjame pensar.", part: none}
    - {text: "Fue en un colegio de Comas, con un salón de tercero donde la mitad no leía de corrido.", part: situation}
    - {text: "Había que nivelarlos antes de la evaluación de noviembre.", part: task}
    - {text: "Los separé en grupitos y grabé audios para que practicaran en su casa.", part: action}
    - {text: "De catorce que estaban en inicio, quedaron solo tres.", part: result}

- language: es
  sentences:
    - {text: "La aplicación se caía todos los viernes en la noche, justo cuando más pedidos entraban.", part: situation}
    - {text: "Mi tarea era encontrar la causa antes de la campaña de julio.", part: task}
    - {text: "Lo que hice fue reproducir la carga en un ambiente de pruebas y corregir una consulta que bloqueaba la tabla.", part: action}
    - {text: "Como resultado, pasamos la campaña sin una sola caída.", part: result}

- language: es
  sentences:
    - {text: "Yo laburaba en una distribuidora en Rosario y el cliente más grande se nos estaba por ir con la competencia.", part: situation}
    - {text: "Tenía que retenerlo sí o sí, y sin tocar el precio.", part: task}
    - {text: "Agarré el auto, me fui a verlo y le propuse entregas dos veces por semana.", part: action}
    - {text: "Renovó por dos años y encima nos compró una línea nueva.", part: result}

- language: es
  sentences:
    - {text: "Eh, una noche en emergencia llegaron seis heridos de un choque y éramos solo dos enfermeras.", part: situation}
    - {text: "El triaje quedó a mi cargo.", part: task}
    - {text: "Clasifiqué a los pacientes, pedí apoyo a hospitalización y dejé a un técnico vigilando a los más estables.", part: action}
    - {text: "En menos de media hora los seis ya estaban atendidos.", part: result}

- language: es
  sentences:
    - {text: "Asumí la gerencia general cuando la empresa llevaba tres años en rojo.", part: situation}
    - {text: "El directorio me dio dieciocho meses para llegar al equilibrio.", part: task}
    - {text: "Cerré dos líneas que no dejaban margen y renegocié la deuda con los bancos.", part: action}
    - {text: "También me reuní con el sindicato para explicarles los números tal cual.", part: action}
    - {text: "Al mes catorce ya dábamos utilidad.", part: result}
    - {text: "Yo creo que con la verdad por delante la gente acompaña.", part: none}

- language: es
  sentences:
    - {text: "En el restaurante se botaba un montón de pescado, sobre todo los lunes.", part: situation}
    - {text: "El dueño quería que yo bajara la merma a la mitad.", part: task}
    - {text: "Empecé a pesar todo lo que se tiraba y ajusté las compras según el día.", part: action}
    - {text: "Nos ahorramos como dos mil soles al mes.", part: result}

- language: es
  sentences:
    - {text: "Estábamos vaciando el techo del quinto piso y el proveedor de concreto nos canceló a las siete de la mañana.", part: situation}
    - {text: "Yo debía conseguir treinta cubos antes del mediodía para no perder la jornada.", part: task}
    - {text: "Llamé a cuatro plantas, y con el maestro reordenamos los frentes mientras llegaba el camión.", part: action}
    - {text: "Se terminó ese mismo día y la obra no se atrasó.", part: result}

- language: es
  sentences:
    - {text: "Me pidieron organizar el inventario general de tres almacenes en un solo fin de semana.", part: task}
    - {text: "Es que venía la auditoría y el sistema no cuadraba con el físico desde hacía meses.", part: situation}
    - {text: "Formé parejas de conteo, rotulé los pasillos y mandé a recontar cada diferencia.", part: action}
    - {text: "Los auditores no dejaron ninguna observación.", part: result}

- language: es
  sentences:
    - {text: "En el call center me entró una señora furiosa porque le habían cobrado doble.", part: situation}
    - {text: "La dejé desahogarse, le pedí disculpas y gestioné la devolución con ella en la línea.", part: action}
    - {text: "Al final hasta llamó a mi supervisor para felicitarme.", part: result}

- language: es
  sentences:
    - {text: "Teníamos dos diseñadores que no se hablaban y las piezas salían tarde.", part: situation}
    - {text: "Conversé con cada uno por separado.", part: action}
    - {text: "Después los senté juntos y repartimos las cuentas de otra manera.", part: action}

- language: es
  sentences:
    - {text: "Yo soy una persona muy proactiva, la verdad.", part: none}
    - {text: "Siempre trato de dar lo mejor de mí y de apoyar a mis compañeros.", part: none}
    - {text: "Para mí el trabajo en equipo es fundamental.", part: none}

- language: es
  sentences:
    - {text: "Si me pasara algo así, primero hablaría con la persona en privado.", part: none}
    - {text: "Trataría de entender qué le ocurre y, si no cambia, lo vería con mi jefe.", part: none}
    - {text: "Seguro que así mejorarían los resultados.", part: none}

- language: es
  sentences:
    - {text: "Bueno, eso fue en pandemia, cuando cerraron todas las tiendas.", part: situation}
    - {text: "No teníamos página web ni nada, y el almacén estaba lleno de mercadería de temporada.", part: situation}
    - {text: "Todo el mundo andaba asustado.", part: situation}

- language: es
  sentences:
    - {text: "Automaticé el reporte de cobranzas con una macro y les enseñé a usarla a las otras analistas.", part: action}
    - {text: "Lo que tomaba un día entero ahora sale en veinte minutos.", part: result}

- language: es
  sentences:
    - {text: "En mi anterior trabajo cambiaron el sistema de planillas de un mes a otro.", part: situation}
    - {text: "Yo era responsable de que los cuatrocientos trabajadores cobraran completo y en fecha.", part: task}
    - {text: "Fue bien estresante, no te voy a mentir.", part: none}

- language: es
  sentences:
    - {text: "La comunidad había bloqueado el acceso al campamento por el polvo de los camiones.", part: situation}
    - {text: "Mi objetivo era reabrir el diálogo esa misma semana.", part: task}
    - {text: "Fui a la asamblea, escuché tres horas de quejas y llevé a gerencia una propuesta de riego de vías.", part: action}

- language: es
  sentences:
    - {text: "El área venía con una rotación altísima cuando entré.", part: situation}
    - {text: "Un año después casi nadie se iba y quedamos primeros en la encuesta de clima.", part: result}
    - {text: "Fue una bonita experiencia.", part: none}

- language: es
  sentences:
    - {text: "Normalmente, cuando tengo muchos pendientes, hago una lista y empiezo por lo urgente.", part: none}
    - {text: "Reviso el correo dos veces al día y aviso si veo que no llego.", part: none}

- language: es
  sentences:
    - {text: "Me asignaron abrir la zona norte, con una cuota de cincuenta clientes nuevos.", part: task}
    - {text: "Recorrí los mercados de Chiclayo y Piura puesto por puesto, dejando muestras.", part: action}
    - {text: "Llegué a sesenta y ocho.", part: result}

- language: es
  sentences:
    - {text: "Una vez mandé una cotización con el precio en soles en vez de dólares.", part: situation}
    - {text: "Apenas me di cuenta le avisé a mi jefa y llamé al cliente para explicarle.", part: action}
    - {text: "Igual perdimos esa venta.", part: result}
    - {text: "Ahí aprendí a no enviar nada sin una segunda revisión.", part: result}

- language: es
  sentences:
    - {text: "Uy, ahorita no se me viene ningún ejemplo a la cabeza.", part: none}
    - {text: "Nunca he tenido problemas con nadie, felizmente.", part: none}

- language: es
  sentences:
    - {text: "Pues nada, nos juntamos todos, repartimos el trabajo y nos quedamos hasta tarde varios días.", part: action}
    - {text: "Yo armé las diapositivas y revisé las cifras.", part: action}
    - {text: "Cuando hay compromiso todo se puede.", part: none}

- language: es
  sentences:
    - {text: "Para la tesis éramos tres y uno dejó de contestar faltando un mes.", part: situation}
    - {text: "Nos quedaba rehacer todo su capítulo antes de la sustentación.", part: task}
    - {text: "Al final aprobamos con sobresaliente.", part: result}

- language: es
  sentences:
    - {text: "Iba manejando a Huancayo con carga refrigerada y cerraron la carretera por un huaico.", part: situation}
    - {text: "Avisé a la base, busqué un grifo para tanquear y fui controlando la temperatura cada hora.", part: action}
    - {text: "La mercadería llegó un día tarde, pero enterita.", part: result}

- language: es
  sentences:
    - {text: "Un buen líder tiene que saber escuchar y dar el ejemplo.", part: none}
    - {text: "Hay que poner metas claras, medir los resultados y reconocer a la gente.", part: none}
    - {text: "Esa es mi filosofía.", part: none}

- language: es
  sentences:
    - {text: "Lo que se esperaba de mí era conseguir la certificación de calidad antes de diciembre.", part: task}
    - {text: "Documenté los procesos de planta y, este, capacité a los tres turnos.", part: action}
    - {text: "También hice dos auditorías internas de ensayo.", part: action}

- language: es
  sentences:
    - {text: "Logramos triplicar los seguidores y las ventas por redes crecieron cuarenta por ciento.", part: result}
    - {text: "Hasta nos dieron un premio interno.", part: result}
    - {text: "Es de lo que más orgullo me da.", part: none}

- language: es
  sentences:
    - {text: "Te cuento un caso.", part: none}
    - {text: "A la notaría llegaban expedientes incompletos y la gente tenía que volver dos y tres veces.", part: situation}
    - {text: "Se me ocurrió hacer una cartilla con los requisitos y la empecé a mandar por mensaje antes de cada cita.", part: action}
    - {text: "Desde entonces casi todos firman en la primera visita.", part: result}

- language: es
  sentences:
    - {text: "Depende mucho del cliente, ¿no?", part: none}
    - {text: "Yo lo que haría es ofrecerle una alternativa y hacerle seguimiento.", part: none}
    - {text: "Mi meta siempre es que se vaya contento.", part: none}

- language: en
  sentences:
    - {text: "Last winter our warehouse was sending out about one wrong order in twenty.", part: situation}
    - {text: "My manager asked me to get that under control before the holidays.", part: task}
    - {text: "I followed the pickers for two shifts and moved the lookalike items to separate aisles.", part: action}
    - {text: "Errors fell to under one percent by December.", part: result}

- language: en
  sentences:
    - {text: "So I was on a ward where night handovers kept missing medication changes.", part: situation}
    - {text: "As charge nurse, it was on me to make them safe.", part: task}
    - {text: "I drafted a one page checklist and got the doctors to try it for a fortnight.", part: action}
    - {text: "We went six months without a missed dose, and two other wards picked it up.", part: result}

- language: en
  sentences:
    - {text: "The situation was that our biggest customer had threatened to cancel over slow reports.", part: situation}
    - {text: "My task was to get load times below three seconds.", part: task}
    - {text: "I profiled the service, added two indexes and cached the summary page.", part: action}
    - {text: "As a result, reports loaded in about a second and they renewed.", part: result}

- language: en
  sentences:
    - {text: "Sure, I've got a good one for that.", part: none}
    - {text: "We were two days from a wedding for three hundred when the walk-in fridge died.", part: situation}
    - {text: "I had to save the food and still get the prep done.", part: task}
    - {text: "I rang round for a refrigerated van and split the crew into two shifts.", part: action}
    - {text: "Dinner went out on time and the couple never knew.", part: result}

- language: en
  sentences:
    - {text: "When I joined as finance director, the company had about seven weeks of cash left.", part: situation}
    - {text: "The board needed me to buy us at least six months.", part: task}
    - {text: "I froze hiring, chased the ten largest debtors personally and renegotiated the lease.", part: action}
    - {text: "That stretched our runway to nearly a year.", part: result}

- language: en
  sentences:
    - {text: "During my internship, the lab's sample records were spread over five different spreadsheets.", part: situation}
    - {text: "I was supposed to merge them before the inspection.", part: task}
    - {text: "I wrote a little script to flag duplicates and checked the odd ones by hand.", part: action}
    - {text: "We passed, and they're still using my version.", part: result}

- language: en
  sentences:
    - {text: "Um, a client's factory kept tripping its main breaker every afternoon.", part: situation}
    - {text: "They brought me in to find the fault without shutting the line down.", part: task}
    - {text: "I put a logger on each circuit and traced it to a compressor with a failing capacitor.", part: action}
    - {text: "Swapped it out over their lunch break.", part: action}
    - {text: "It hasn't tripped since.", part: result}

- language: en
  sentences:
    - {text: "Our charity lost a grant that covered a third of the budget.", part: situation}
    - {text: "Somebody had to fill that gap by June, and that somebody was me.", part: task}
    - {text: "We called every lapsed donor, and I pitched four local businesses myself.", part: action}
    - {text: "In the end we raised slightly more than we'd lost.", part: result}
    - {text: "People are generous if you ask them properly.", part: none}

- language: en
  sentences:
    - {text: "I had a year nine class where hardly anyone handed in homework.", part: situation}
    - {text: "The goal I set myself was eighty percent by Easter.", part: task}
    - {text: "I cut the assignments down to fifteen minutes and started sending good news home on Fridays.", part: action}
    - {text: "By March, nine out of ten were turning it in.", part: result}

- language: en
  sentences:
    - {text: "The thing I'm proudest of is cutting our hiring time from sixty days to twenty five.", part: result}
    - {text: "Back then, candidates were dropping out because we had six interview rounds.", part: situation}
    - {text: "I'd been put in charge of fixing the process.", part: task}
    - {text: "I merged the rounds into a single day and gave managers a shared scorecard.", part: action}

- language: en
  sentences:
    - {text: "A storm grounded the last flight of the night with a hundred and forty people at my gate.", part: situation}
    - {text: "I needed to find every one of them a bed and a new booking.", part: task}
    - {text: "I got a colleague phoning hotels while I rebooked the tight connections first.", part: action}
    - {text: "Everyone was sorted by one in the morning.", part: result}

- language: en
  sentences:
    - {text: "A guy came into the store shouting about a laptop we'd repaired twice.", part: situation}
    - {text: "I took him somewhere quieter, heard him out and arranged a replacement.", part: action}
    - {text: "He left us a five star review that evening.", part: result}

- language: en
  sentences:
    - {text: "I'm a real people person, and I work well under pressure.", part: none}
    - {text: "I always go the extra mile.", part: none}
    - {text: "Anyone who's worked with me would tell you that.", part: none}

- language: en
  sentences:
    - {text: "I'd probably start by getting everyone in a room.", part: none}
    - {text: "Then I would figure out the root cause and put a plan together.", part: none}
    - {text: "Hopefully that would get the project back on track.", part: none}

- language: en
  sentences:
    - {text: "This was at the insurance firm, right after the merger.", part: situation}
    - {text: "There were two claims systems, nobody knew who reported to whom, and the backlog was growing every day.", part: situation}
    - {text: "It was a mess, honestly.", part: none}

- language: en
  sentences:
    - {text: "My co-founder and I disagreed about whether to go after enterprise customers.", part: situation}
    - {text: "I suggested we each interview ten buyers and compare notes.", part: action}
    - {text: "Then I built a simple model of both options and walked her through it.", part: action}

- language: en
  sentences:
    - {text: "I rewrote the onboarding emails and tested three different subject lines.", part: action}
    - {text: "Trial conversions went up by about a fifth.", part: result}

- language: en
  sentences:
    - {text: "The council moved our planning deadline forward by three weeks.", part: situation}
    - {text: "I was responsible for all the structural drawings.", part: task}
    - {text: "They had to be signed off by the Friday, no excuses.", part: task}

- language: en
  sentences:
    - {text: "Usually when I get feedback I write it down and sleep on it.", part: none}
    - {text: "I try not to take it personally, and I follow up a few weeks later.", part: none}

- language: en
  sentences:
    - {text: "One of my reps had missed quota three quarters running.", part: situation}
    - {text: "It was my job to turn him around or let him go.", part: task}
    - {text: "I sat in on his calls and we practiced discovery questions every Monday.", part: action}

- language: en
  sentences:
    - {text: "The branch was bottom of the region when I got there.", part: situation}
    - {text: "Eighteen months later we were second out of thirty, and staff turnover had halved.", part: result}

- language: en
  sentences:
    - {text: "I once ran a delete on the live database, thinking it was staging.", part: situation}
    - {text: "I told my lead straight away and restored from the previous night's backup.", part: action}
    - {text: "We still lost about four hours of customer data.", part: result}
    - {text: "It taught me to never keep both terminals open.", part: result}

- language: en
  sentences:
    - {text: "Hmm, that's a tough one.", part: none}
    - {text: "I can't really think of a time I've failed, to be honest.", part: none}
    - {text: "I guess I'm a bit of a perfectionist.", part: none}

- language: en
  sentences:
    - {text: "I was given six weeks to move eighty people to a new office.", part: task}
    - {text: "I got three quotes, drew up the floor plan and scheduled the move over a long weekend.", part: action}
    - {text: "We came in under budget with no working days lost.", part: result}

- language: en
  sentences:
    - {text: "So basically we mapped the whole process, took out a couple of approvals and retrained the clerks.", part: action}
    - {text: "I did most of the training myself.", part: action}

- language: en
  sentences:
    - {text: "Communication is the key to any successful project.", part: none}
    - {text: "You have to set expectations early, and you need to keep your stakeholders in the loop.", part: none}
    - {text: "Results follow from that.", part: none}

- language: en
  sentences:
    - {text: "Half our pickers didn't show up the week the cherries ripened.", part: situation}
    - {text: "We had to get twelve hectares in before the rain.", part: task}
    - {text: "Somehow we made it, with maybe five percent lost.", part: result}

- language: en
  sentences:
    - {text: "The partner wanted me to review four thousand contracts for a change of control clause.", part: task}
    - {text: "I set up keyword searches, sampled the results and divided the rest among three paralegals.", part: action}
    - {text: "That kind of work is all about being methodical.", part: none}

- language: en
  sentences:
    - {text: "Revenue doubled in two years and we expanded into three new countries.", part: result}
    - {text: "I got promoted off the back of it.", part: result}
    - {text: "So yeah, I'd say I'm pretty results driven.", part: none}

- language: en
  sentences:
    - {text: "Let me think.", part: none}
    - {text: "On my bus route there was an elderly passenger who seemed confused about where he lived.", part: situation}
    - {text: "I pulled over, radioed control and stayed with him until his daughter came.", part: action}
    - {text: "He got home safe, and the family wrote in to thank the depot.", part: result}

- language: en
  sentences:
    - {text: "If a coworker took credit for my work, I wouldn't make a scene.", part: none}
    - {text: "My job is to deliver, and good managers notice who does what.", part: none}

- language: en
  sentences:
    - {text: "Our survey data came back with a third of the responses missing.", part: situation}
    - {text: "Rather than drop them, I went back to the field team and reweighted the sample.", part: action}
    - {text: "I can go into the statistics if you like.", part: none}
