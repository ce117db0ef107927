category: hospitality
questions:
  - id: hospitality-won-back-a-guest
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [customer_focus, ownership]
    trades: [hospitality]
    es:
      text: Cuéntame de un huésped o un comensal que quedó descontento con su plato o su habitación y que, al final, se fue con ganas de volver.
      text_vos: Contame de un huésped o un comensal que quedó descontento con su plato o su habitación y que, al final, se fue con ganas de volver.
      simpler: A un cliente del hotel o del restaurante algo no le gustó. ¿Qué hiciste esa vez para que se fuera contento?
      rubric:
        excellent: Entendió la molestia, la corrigió rápido desde su puesto y comprobó el resultado.
        good: Repuso o compensó, sin seguimiento.
        poor: Discutió el gusto del cliente o solo lo derivó.
      outline:
        - Qué falló en el plato o en la estadía y cómo te enteraste.
        - Lo que hiciste desde tu puesto y en cuánto tiempo.
        - Cómo supiste que se fue conforme.
        - Qué cambió en el servicio después.
    en:
      text: Tell me about a guest who was unhappy with their meal or their room and still left wanting to come back.
      simpler: A hotel or restaurant customer didn't like something. What did you do that time to send them away happy?
      rubric:
        excellent: Understood the grievance, fixed it fast from their own post and checked the outcome.
        good: Replaced or compensated with no follow-up.
        poor: Argued with the guest's taste or just passed them on.
      outline:
        - What went wrong with the dish or the stay and how you heard.
        - What you did from your post and how quickly.
        - How you knew they left satisfied.
        - What changed in the service afterwards.

  - id: hospitality-full-house-holiday
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [adaptability, teamwork]
    trades: [hospitality]
    es:
      text: Feriado largo, casa llena y menos personal del necesario. ¿Cómo viviste un servicio así y qué hiciste para que los clientes no lo notaran?
      simpler: Recuerda un día con el hotel o el restaurante repleto y pocos compañeros. ¿Cómo hiciste tu trabajo?
      simpler_vos: Recordá un día con el hotel o el restaurante repleto y pocos compañeros. ¿Cómo hiciste tu trabajo?
      rubric:
        excellent: Se anticipó, ordenó los pedidos, pidió y dio apoyo, y mantuvo la calidad.
        good: Aguantó el ritmo, sin explicar cómo se organizó.
        poor: Bajó la higiene o el trato, o solo se queja.
      outline:
        - La fecha, cuánta gente atendían y quiénes faltaban.
        - Lo que dejaste listo antes de la hora punta.
        - Cómo ordenaste los pedidos y a quién apoyaste.
        - Cómo terminó el servicio y qué aprendiste.
    en:
      text: A long holiday weekend, a full house and too few staff. When did you work a service like that, and how did you keep guests from noticing?
      simpler: Think of a day when the hotel or restaurant was packed and you were short of people. How did you do your job?
      rubric:
        excellent: Prepared ahead, sequenced requests, gave and asked for help, and held quality.
        good: Kept up the pace without explaining how.
        poor: Let hygiene or courtesy slip, or only complains.
      outline:
        - The date, how many guests you had and who was missing.
        - What you got ready before the rush.
        - How you sequenced requests and who you helped.
        - How the service ended and what you learned.

  - id: hospitality-message-lost-between-areas
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [teamwork, communication]
    trades: [hospitality]
    es:
      text: Entre cocina, salón y recepción los recados se pierden. Háblame de un pedido de un cliente que llegó mal de un área a otra y de cómo lo arreglaron.
      text_vos: Entre cocina, salón y recepción los recados se pierden. Hablame de un pedido de un cliente que llegó mal de un área a otra y de cómo lo arreglaron.
      simpler: Un cliente pidió algo y el aviso llegó mal a la cocina, al mozo o a recepción. ¿Qué hiciste esa vez?
      rubric:
        excellent: Resolvió primero al cliente, reconoció su parte y acordó cómo pasarse los pedidos.
        good: Arregló ese pedido, sin cambiar nada.
        poor: Culpa a la otra área.
      outline:
        - Qué pidió el cliente y qué entendió la otra área.
        - Cómo lo corrigieron en pleno servicio.
        - La conversación posterior y tu parte en el error.
        - El acuerdo para anotar o confirmar los pedidos.
    en:
      text: Messages go astray between the kitchen, the dining room and the front desk. Describe a guest's request that got garbled on the way, and how you all sorted it out.
      simpler: A customer asked for something and the wrong message reached the cook, the waiter or reception. What did you do that time?
      rubric:
        excellent: Put the guest right first, owned their part and agreed how to pass on requests.
        good: Fixed that request and changed nothing.
        poor: Blames the other department.
      outline:
        - What the guest asked for and what the other team understood.
        - How you corrected it mid-service.
        - The talk afterwards and your part in the mistake.
        - The agreement on writing down or confirming requests.

  - id: hospitality-visitor-from-abroad
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 90
    competencies: [customer_focus, communication]
    trades: [hospitality]
    es:
      text: ¿Cómo te las arreglaste alguna vez con el pedido especial de un turista que tenía otro idioma u otras costumbres para comer u hospedarse?
      simpler: Un visitante de otro lugar quería algo distinto de lo normal. Cuéntame cómo lo entendiste y qué le diste.
      simpler_vos: Un visitante de otro lugar quería algo distinto de lo normal. Contame cómo lo entendiste y qué le diste.
      rubric:
        excellent: Confirmó lo que pedía, adaptó el plato o el servicio y avisó al equipo.
        good: Tuvo buena disposición, sin confirmar que entendió.
        poor: Adivinó, se burló o le dio lo de siempre.
      outline:
        - Qué pedía el visitante y por qué era difícil.
        - Los recursos que usaste para entenderlo y confirmarlo.
        - Lo que adaptaste en el plato o en el servicio.
        - Su reacción y lo que te sirvió para otros turistas.
    en:
      text: How did you once manage a special request from a tourist with a different language, or different habits around food or lodging?
      simpler: A visitor from somewhere else wanted something out of the ordinary. Tell me how you understood them and what you gave them.
      rubric:
        excellent: Confirmed the request, adapted the dish or service and told the team.
        good: Was willing but never checked they had understood.
        poor: Guessed, mocked or served the usual.
      outline:
        - What the visitor wanted and why it was hard.
        - What you used to understand and confirm it.
        - What you adapted in the dish or the service.
        - Their reaction and what you reused with other tourists.

  - id: hospitality-night-shift-alone
    type: behavioral
    story: true
    difficulty: 3
    expected_seconds: 110
    competencies: [decision_making, ownership]
    trades: [hotel]
    es:
      text: De madrugada, un hotel queda en muy pocas manos. Descríbeme el problema más serio con un huésped o una habitación que resolviste sin un jefe cerca.
      text_vos: De madrugada, un hotel queda en muy pocas manos. Describime el problema más serio con un huésped o una habitación que resolviste sin un jefe cerca.
      simpler: Pasó algo difícil en el hotel y tu jefe no estaba. ¿Qué fue y cómo lo solucionaste?
      rubric:
        excellent: Cuidó primero al huésped, decidió dentro de sus límites y dejó todo registrado.
        good: Lo resolvió, pero no informó al siguiente turno.
        poor: Lo dejó para la mañana o improvisó con riesgo.
      outline:
        - Qué pasó, a qué hora y a qué huéspedes afectaba.
        - Lo que decidiste por tu cuenta y a quién llamaste.
        - Cómo quedó atendido el huésped.
        - Lo que anotaste para el turno siguiente.
    en:
      text: In the small hours, a hotel is left in very few hands. Describe the most serious problem with a guest or a room that you solved with no manager around.
      simpler: Something difficult happened at the hotel while your boss was away. What was it, and how did you fix it?
      rubric:
        excellent: Looked after the guest first, decided within their authority and logged it all.
        good: Solved it but didn't brief the next shift.
        poor: Left it for the morning or improvised unsafely.
      outline:
        - What happened, at what time and which guests it affected.
        - What you decided yourself and who you called.
        - How the guest was looked after.
        - What you logged for the next shift.

  - id: hospitality-hygiene-lapse-caught
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 100
    competencies: [safety, ownership]
    trades: [hospitality]
    es:
      text: Piensa en una falla de higiene que notaste en un plato, una mesa o una habitación antes de que la viera el cliente. ¿Qué hiciste?
      text_vos: Pensá en una falla de higiene que notaste en un plato, una mesa o una habitación antes de que la viera el cliente. ¿Qué hiciste?
      simpler: Viste algo sucio o en mal estado en el hotel o el restaurante. Cuéntame cómo lo solucionaste.
      simpler_vos: Viste algo sucio o en mal estado en el hotel o el restaurante. Contame cómo lo solucionaste.
      rubric:
        excellent: Lo retiró aunque demorara el servicio, avisó y revisó si había más casos.
        good: Corrigió ese caso, sin avisar ni buscar la causa.
        poor: Lo disimuló o lo dejó pasar por el apuro.
      outline:
        - Qué encontraste y qué riesgo tenía para el cliente.
        - Lo que retiraste o rehiciste, y cuánto demoró el servicio.
        - A quién avisaste y qué más revisaron.
        - El cambio en la rutina de limpieza o de control.
    en:
      text: Think of a hygiene lapse you spotted on a plate, at a table or in a room before the guest saw it. What did you do?
      simpler: You saw something dirty or spoiled at the hotel or restaurant. Tell me how you dealt with it.
      rubric:
        excellent: Pulled it even though service slowed, reported it and checked for more.
        good: Fixed that one without reporting it or seeking the cause.
        poor: Hid it or let it go in the rush.
      outline:
        - What you found and the risk to the guest.
        - What you removed or redid, and how long it held up service.
        - Who you told and what else was checked.
        - The change to the cleaning or checking routine.

  - id: hospitality-reading-a-table
    type: behavioral
    story: true
    difficulty: 2
    expected_seconds: 90
    competencies: [customer_focus, communication]
    trades: [dining]
    es:
      text: Dame un ejemplo de una mesa que consumió más de lo que pensaba, y lo disfrutó, por algo de la carta que le recomendaste.
      simpler: ¿Recuerdas una vez en que sugeriste un plato o una bebida y a los clientes les encantó? Dime cómo fue.
      simpler_vos: ¿Recordás una vez en que sugeriste un plato o una bebida y a los clientes les encantó? Decime cómo fue.
      rubric:
        excellent: Leyó a la mesa, sugirió con conocimiento y fue claro con el precio.
        good: Recomendó lo más pedido, sin preguntar gustos.
        poor: Empujó lo más caro o no da un caso.
      outline:
        - Quiénes estaban en la mesa y qué notaste de la ocasión.
        - Lo que preguntaste sobre sus gustos.
        - Cómo describiste el plato o la bebida, con su precio.
        - Su reacción y el efecto en la cuenta.
    en:
      text: Give me an example of a table that ordered more than they had planned, and enjoyed it, because of something on the menu you recommended.
      simpler: Do you remember suggesting a dish or a drink that the diners loved? Tell me how it went.
      rubric:
        excellent: Read the table, suggested knowledgeably and was open about price.
        good: Recommended the bestseller without asking about tastes.
        poor: Pushed the dearest item or gives no real case.
      outline:
        - Who was at the table and what you noticed about the occasion.
        - What you asked about their tastes.
        - How you described the dish or drink, with its price.
        - Their reaction and the effect on the bill.

  - id: hospitality-wallet-left-behind
    type: situational
    difficulty: 1
    expected_seconds: 70
    competencies: [integrity]
    trades: [hospitality]
    es:
      text: Al cerrar el turno encuentras, en el comedor, una billetera con dólares y un pasaporte. Nadie te vio levantarla. ¿Qué harías con ella?
      text_vos: Al cerrar el turno encontrás, en el comedor, una billetera con dólares y un pasaporte. Nadie te vio levantarla. ¿Qué harías con ella?
      simpler: Un cliente olvidó su dinero y sus documentos donde trabajas. ¿Qué pasos seguirías?
      simpler_vos: Un cliente olvidó su dinero y sus documentos donde trabajás. ¿Qué pasos seguirías?
      rubric:
        excellent: La entrega de inmediato, con testigo y registro, y cuida que vuelva a su verdadero dueño.
        good: La guarda para devolverla, sin dejar constancia.
        poor: Se la lleva, toma algo o la da a quien la pida.
      outline:
        - El aviso inmediato al encargado.
        - El registro de lugar, hora y contenido, con un testigo.
        - La búsqueda del dueño por su reserva o su cuenta.
        - La comprobación de identidad antes de devolverla.
    en:
      text: At the end of your shift you find a wallet with dollars and a passport in the dining area. Nobody saw you pick it up. What would you do with it?
      simpler: A guest left their money and documents where you work. What steps would you take?
      rubric:
        excellent: Hands it in at once, witnessed and logged, and makes sure the true owner gets it.
        good: Keeps it to give back but records nothing.
        poor: Takes it home, takes from it or gives it to whoever asks.
      outline:
        - Telling the supervisor straight away.
        - Logging place, time and contents with a witness.
        - Tracing the owner through their booking or bill.
        - Checking identity before handing it back.

  - id: hospitality-tour-group-early
    type: situational
    difficulty: 2
    expected_seconds: 90
    competencies: [adaptability, teamwork]
    trades: [hospitality]
    es:
      text: Un bus con cuarenta turistas llega dos horas antes de lo reservado. Vienen cansados y con hambre, y no hay nada listo. Desde tu puesto, ¿qué harías?
      simpler: Llega un grupo grande mucho antes de su hora y todavía falta preparar todo. ¿Cómo ayudarías?
      rubric:
        excellent: Coordina con el guía y las otras áreas, da un plazo real y ofrece algo mientras tanto.
        good: Se apura en lo suyo, sin coordinar ni informar.
        poor: Los deja esperando porque el error es de ellos.
      outline:
        - Lo que habría que confirmar con el guía.
        - 'Algo inmediato para la espera: asiento, bebida o un piqueo.'
        - Qué adelantarías en tu puesto y qué pedirías a las otras áreas.
        - Un plazo realista, sin descuidar a los demás clientes.
    en:
      text: A coach with forty tourists arrives two hours ahead of its booking. They are tired and hungry, and nothing is ready. From your post, what would you do?
      simpler: A big group turns up long before its time and everything still has to be prepared. How would you help?
      rubric:
        excellent: Works with the guide and other teams, gives a true wait and offers something meanwhile.
        good: Hurries their own part without coordinating or informing.
        poor: Leaves them waiting because it is their mistake.
      outline:
        - What needs confirming with the guide.
        - 'Something immediate for the wait: a seat, a drink or a snack.'
        - What you would bring forward and what you would ask of other teams.
        - A realistic time, without neglecting other guests.

  - id: hospitality-colleague-sick-near-food
    type: situational
    difficulty: 2
    expected_seconds: 80
    competencies: [safety, integrity]
    trades: [kitchen, dining]
    es:
      text: Un compañero que va a atender el bufé del desayuno te confiesa que pasó la noche con vómitos, y que no avisará para no perder las propinas. ¿Cómo reaccionarías?
      simpler: Un compañero está mal del estómago y, aun así, quiere servir comida sin decírselo al jefe. ¿Qué harías?
      rubric:
        excellent: Impide que toque alimentos, hace que el encargado lo sepa y ayuda a cubrirlo.
        good: Le aconseja avisar, pero lo deja a su criterio.
        poor: Lo encubre o cree que bastan unos guantes.
      outline:
        - Lo que le dirías sobre el riesgo de contagiar a los clientes.
        - El aviso al encargado, de su parte o de la tuya.
        - Qué pasaría con lo que ya tocó.
        - Cómo ayudarías a cubrir su puesto.
    en:
      text: A colleague about to work the breakfast buffet admits he was vomiting all night, and won't report it because he needs the tips. How would you react?
      simpler: A workmate has a bad stomach and still wants to serve food without telling the boss. What would you do?
      rubric:
        excellent: Keeps him away from food, makes sure the supervisor knows and helps cover.
        good: Advises him to report it but leaves it up to him.
        poor: Covers for him or thinks gloves are enough.
      outline:
        - What you would tell him about the risk of infecting guests.
        - Getting word to the supervisor, from him or from you.
        - What happens to whatever he has already touched.
        - How you would help cover his post.

  - id: hospitality-review-as-threat
    type: situational
    difficulty: 3
    expected_seconds: 90
    competencies: [customer_focus, decision_making]
    trades: [dining]
    es:
      text: Una clienta con miles de seguidores te aborda y exige que no le cobren la cena, que se comió completa, o publicará una reseña pésima del local. ¿Cómo lo manejarías?
      simpler: Una clienta amenaza con hablar mal del negocio en internet si no le regalan la comida. ¿Qué le dirías?
      rubric:
        excellent: Averigua si hubo una falla real, no cede por la amenaza y escala con los hechos.
        good: Llama al encargado con cortesía, sin escuchar el reclamo.
        poor: Regala la cuenta por miedo o la desafía.
      outline:
        - Una escucha tranquila para saber si algo salió mal.
        - Lo que podrías ofrecer si la falla es real, igual que a cualquiera.
        - El paso al encargado, sin prometer descuentos.
        - El registro de lo ocurrido, por si aparece la reseña.
    en:
      text: A guest with thousands of followers corners you and demands that the dinner she has just finished be free, or she will post a terrible review. How would you handle it?
      simpler: A customer threatens to say bad things about the place online unless her meal is a gift. What would you say to her?
      rubric:
        excellent: Finds out whether anything really went wrong, doesn't yield to the threat and escalates with facts.
        good: Politely fetches the manager without hearing the complaint.
        poor: Waives the bill out of fear or dares her to post.
      outline:
        - Listening calmly to learn whether something went wrong.
        - What you could offer for a real fault, as for anyone else.
        - Bringing in the manager without promising a discount.
        - A note of what happened, in case the review appears.

  - id: hospitality-asks-for-room-number
    type: situational
    difficulty: 2
    expected_seconds: 80
    competencies: [safety, integrity]
    trades: [hotel]
    es:
      text: Un hombre llega al hotel con flores, dice ser amigo de una huésped y te pide el número de su habitación y una llave para darle una sorpresa. ¿Qué le contestarías?
      simpler: Alguien de la calle quiere saber en qué cuarto está una clienta y entrar. ¿Qué harías?
      rubric:
        excellent: No confirma que se aloja ahí ni da acceso, la consulta en privado y alerta si él insiste.
        good: Niega la llave, pero revela que está alojada.
        poor: Le da el número o la llave porque parece sincero.
      outline:
        - Una negativa amable, sin confirmar que ella se aloja ahí.
        - 'La alternativa: que él la llame o deje un mensaje.'
        - La consulta a la huésped, sin que él escuche.
        - El aviso a seguridad si insiste.
    en:
      text: A man comes into the hotel with flowers, says he is a friend of a guest, and asks for her room number and a key to surprise her. What would you tell him?
      simpler: Someone from outside wants to know which room a guest is in, and to go in. What would you do?
      rubric:
        excellent: Neither confirms her stay nor gives access, checks with her privately and alerts security if pressed.
        good: Refuses the key but reveals she is staying.
        poor: Gives the number or key because he seems sincere.
      outline:
        - A friendly refusal that does not confirm she is staying.
        - 'The alternative: he calls her or leaves a message.'
        - Checking with the guest out of his hearing.
        - Alerting security if he insists.

  - id: hospitality-walk-in-fridge-failed
    type: situational
    difficulty: 3
    expected_seconds: 100
    competencies: [safety, decision_making]
    trades: [kitchen]
    es:
      text: Al abrir la cocina, la cámara de frío marca quince grados y nadie sabe desde qué hora. Adentro están el pollo, los mariscos y las salsas del almuerzo, y el dueño no quiere perder nada. ¿Qué decidirías?
      simpler: La refrigeradora falló en la noche y la comida ya no está fría. El dueño quiere usarla igual. ¿Qué harías?
      rubric:
        excellent: Mide, descarta lo perecible sin garantía de frío, lo sustenta y rearma la carta.
        good: Descarta lo dudoso, sin registro ni plan para el servicio.
        poor: Decide por el olor o confía en que cocinar lo arregla.
      outline:
        - La temperatura de los productos y el último registro confiable.
        - Qué descartarías y por qué el olor no basta para decidir.
        - Cómo se lo sustentarías al dueño.
        - La compra urgente, la carta reducida y el aviso al técnico.
    en:
      text: When you open the kitchen, the walk-in fridge reads fifteen degrees Celsius and nobody knows since when. It holds the chicken, seafood and sauces for lunch, and the owner wants nothing wasted. What would you decide?
      simpler: The fridge broke overnight and the food is no longer cold. The owner wants to use it anyway. What would you do?
      rubric:
        excellent: Measures, discards perishables that can't be vouched for, makes the case and reworks the menu.
        good: Discards what is doubtful with no record or plan for service.
        poor: Goes by smell or trusts cooking to fix it.
      outline:
        - The temperature of the food and the last reliable log entry.
        - What you would discard and why smell is no guide.
        - How you would make the case to the owner.
        - An urgent order, a shorter menu and a call to the technician.

  - id: hospitality-one-more-pisco-sour
    type: situational
    difficulty: 3
    expected_seconds: 90
    competencies: [safety, communication]
    trades: [dining]
    es:
      text: Un comensal que ya habla arrastrado y molesta a la mesa vecina te pide otro pisco sour, con las llaves del auto en la mano. ¿Cómo lo atenderías?
      simpler: Un cliente tomó demasiado, quiere otro trago y parece que va a manejar. ¿Qué harías?
      rubric:
        excellent: Deja de servirle alcohol con tacto, avisa al encargado y le busca un regreso seguro.
        good: Le niega el trago, pero se olvida del auto o de la otra mesa.
        poor: Le sirve por la propina o lo humilla.
      outline:
        - La negativa en voz baja, con agua o comida como alternativa.
        - El aviso al encargado y a la barra.
        - Un taxi o un acompañante para que no maneje.
        - La atención a la mesa vecina.
    en:
      text: A diner who is slurring and bothering the next table asks you for another pisco sour, car keys in hand. How would you deal with him?
      simpler: A customer has had too much, wants one more drink and looks set to drive. What would you do?
      rubric:
        excellent: Tactfully stops serving alcohol, tells the manager and finds him a safe way home.
        good: Refuses the drink but forgets the car or the other table.
        poor: Serves him for the tip or humiliates him.
      outline:
        - A quiet refusal, with water or food offered instead.
        - A word to the manager and the bar.
        - A taxi or a companion so that he doesn't drive.
        - Looking after the next table.

  - id: hospitality-food-allergy
    type: technical
    difficulty: 2
    expected_seconds: 100
    competencies: [safety, trade_knowledge]
    trades: [kitchen, dining]
    sources:
      - https://online.flipbuilder.com/xwts/zqdf/files/basic-html/page21.html
      - https://library.culinary.edu/c.php?g=1428601&p=10665167
      - http://foodservicemonthly.com/your-guest-just-told-you-they-have-food-allergies-now-what/
    es:
      text: Un cliente avisa que es alérgico al maní. ¿Qué cuidados debe tener todo el personal, desde que lo dice hasta que termina de comer?
      simpler: A un cliente el maní le hace mucho daño. ¿Cómo se le da de comer sin ponerlo en peligro?
      rubric:
        excellent: Comunica la alergia, verifica ingredientes, evita las trazas y sabe cuándo pedir auxilio.
        good: Evita el ingrediente, pero olvida las trazas o la emergencia.
        poor: Adivina o cree que basta con retirarlo del plato.
      outline:
        - La alergia anotada y comunicada a cocina.
        - La revisión de ingredientes, incluidos salsas y postres.
        - La preparación aparte, con manos y utensilios limpios.
        - La llamada a emergencias ante una reacción.
      key_points:
        - point: La alergia se anota y se comunica con claridad a cocina o al encargado.
          probe: ¿Quién más tendría que enterarse, y cómo?
        - point: Se verifican los ingredientes, también de salsas y postres, y nunca se responde adivinando.
          probe: ¿Qué le dirías si pregunta por un plato cuya receta no te enseñaron?
        - point: 'Una traza puede bastar: se prepara con utensilios y superficies limpios, y no sirve retirar el maní de un plato ya hecho.'
          probe: ¿Cómo podría hacerle daño un plato cuya receta no lo lleva?
        - point: Ante señales de reacción, como hinchazón o dificultad para respirar, se llama de inmediato a emergencias.
          probe: ¿Qué harías si a media comida se le empiezan a hinchar los labios?
    en:
      text: A guest mentions a peanut allergy. What care should all the staff take, from that moment until the meal is over?
      simpler: Peanuts can make one customer very ill. How do you feed them without putting them in danger?
      rubric:
        excellent: Passes on the allergy, checks ingredients, prevents traces and knows when to call for help.
        good: Avoids the ingredient but forgets traces or the emergency.
        poor: Guesses, or thinks picking it off the plate is enough.
      outline:
        - The allergy written down and passed to the kitchen.
        - Checking ingredients, sauces and desserts included.
        - Separate preparation with clean hands and utensils.
        - Calling emergency services if there is a reaction.
      key_points:
        - point: The allergy is written down and clearly passed to the kitchen or the person in charge.
          probe: Who else would need to know, and how?
        - point: Ingredients are checked, including sauces and desserts, and nobody answers by guessing.
          probe: What would you say if asked about a dish whose recipe you were never taught?
        - point: 'A trace can be enough: it is made with clean utensils and surfaces, and removing peanuts from a finished dish won''t do.'
          probe: How could a dish harm them when its recipe has none?
        - point: At signs of a reaction, such as swelling or trouble breathing, emergency services are called at once.
          probe: What would you do if their lips began to swell mid-meal?

  - id: hospitality-choking-diner
    type: technical
    difficulty: 3
    expected_seconds: 90
    competencies: [safety, trade_knowledge]
    trades: [hospitality]
    sources:
      - https://a4medicine.co.uk/adult-choking-algorithm/
      - https://www.goodrx.com/health-topic/childrens-health/choking-first-aid-heimlich
      - https://www.tuasaude.com/en/doctor-says/what-care-do-you-give-if-a-choking-person-becomes-unresponsive
    es:
      text: En el comedor, un adulto se atora con un trozo de carne y eres quien está más cerca. ¿Qué primeros auxilios le darías?
      text_vos: En el comedor, un adulto se atora con un trozo de carne y sos quien está más cerca. ¿Qué primeros auxilios le darías?
      simpler: A un cliente se le quedó la comida en la garganta. ¿Cómo lo ayudarías?
      rubric:
        excellent: Distingue si puede toser, aplica la maniobra, hace llamar a emergencias y sabe qué sigue si se desmaya.
        good: Conoce la maniobra, pero no cuándo usarla ni qué sigue.
        poor: Le da agua, le mete los dedos a ciegas o espera.
      outline:
        - Si tose con fuerza, animarlo a seguir.
        - Si no puede, golpes en la espalda y compresiones abdominales.
        - La llamada a emergencias, a cargo de un compañero.
        - La reanimación si pierde el conocimiento.
      key_points:
        - point: Si puede toser o hablar, lo anima a seguir tosiendo; interviene cuando ya no puede.
          probe: ¿Cómo sabrías si hace falta intervenir?
        - point: Aplica compresiones abdominales sobre el ombligo, la maniobra de Heimlich; puede alternarlas con golpes entre los omóplatos.
          probe: Si no le entra nada de aire, ¿qué harías con las manos?
        - point: Hace que alguien llame a emergencias.
          probe: Mientras tanto, ¿qué le pedirías a un compañero?
        - point: Si pierde el conocimiento, lo acuesta e inicia la reanimación cardiopulmonar.
          probe: ¿Y si se desploma y deja de responder?
    en:
      text: In the dining area, an adult chokes on a piece of meat and you are the nearest person. What first aid would you give?
      simpler: A customer has food stuck in their throat. How would you help?
      rubric:
        excellent: Checks whether they can cough, gives thrusts, has help called and knows what follows a collapse.
        good: Knows the manoeuvre but not when to use it or what comes next.
        poor: Gives water, sweeps the mouth blindly or waits.
      outline:
        - If they cough strongly, encouraging them to go on.
        - If they cannot, back blows and abdominal thrusts.
        - A colleague calling emergency services.
        - CPR if they lose consciousness.
      key_points:
        - point: If they can cough or speak, encourages coughing; steps in when they no longer can.
          probe: How would you know whether you need to step in?
        - point: Gives abdominal thrusts above the navel, the Heimlich manoeuvre; may alternate them with blows between the shoulder blades.
          probe: If no air is getting in, what would you do with your hands?
        - point: Has someone call emergency services.
          probe: Meanwhile, what would you ask of a colleague?
        - point: If they lose consciousness, lays them down and starts CPR.
          probe: What if they collapse and stop responding?

  - id: hospitality-earthquake-with-guests
    type: technical
    difficulty: 2
    expected_seconds: 90
    competencies: [safety]
    trades: [hospitality]
    sources:
      - https://archivo.inforegion.pe/?p=262549
      - http://www.peruinforma.com/caso-sismo-terremoto/
      - https://tycgroup.com/medidas-de-seguridad-ante-un-sismo-durante-un-evento/
    es:
      text: Empieza un sismo fuerte con el hotel y su restaurante llenos y las hornillas prendidas. ¿Qué le toca hacer al personal durante el movimiento y después?
      simpler: Hay un temblor fuerte mientras trabajas y el local está lleno de clientes. ¿Qué se hace en ese momento y al terminar?
      simpler_vos: Hay un temblor fuerte mientras trabajás y el local está lleno de clientes. ¿Qué se hace en ese momento y al terminar?
      rubric:
        excellent: Guía con calma a zonas seguras, evacúa por la ruta prevista y controla el gas.
        good: Protege a los clientes, pero olvida los riesgos posteriores.
        poor: Sale corriendo, usa el ascensor o retiene a la gente para cobrar.
      outline:
        - Indicaciones calmadas hacia las zonas seguras, lejos de vidrios.
        - La evacuación por la ruta señalada, sin ascensor.
        - El punto de reunión y la ayuda a quien la necesite.
        - El gas y la electricidad, antes de volver a entrar.
      key_points:
        - point: Mantiene la calma y guía a los clientes a las zonas seguras, lejos de ventanas y de lo que pueda caer.
          probe: Mientras todo se mueve, ¿qué les indicarías a los clientes?
        - point: Evacúa por las rutas señaladas hasta el punto de reunión, sin usar ascensores.
          probe: ¿Cómo sacarías a quienes están en los pisos altos, y hacia dónde?
        - point: Cuando es seguro, se cierra o revisa el gas y la electricidad, sin encender llamas.
          probe: ¿Qué peligro podría quedar en la cocina?
    en:
      text: A strong earthquake starts while the hotel and its restaurant are full and the burners are lit. What should staff do during the shaking and afterwards?
      simpler: The ground shakes hard while you are working and the place is full of customers. What do you do then, and once it stops?
      rubric:
        excellent: Calmly guides people to safe spots, evacuates by the set route and sees to the gas.
        good: Protects guests but forgets the dangers afterwards.
        poor: Runs out, uses the lift or holds people back to pay.
      outline:
        - Calm directions to the safe zones, away from glass.
        - Evacuation by the marked route, with no lift.
        - The assembly point and help for anyone who needs it.
        - Gas and electricity, before going back in.
      key_points:
        - point: Stays calm and guides guests to safe zones or cover, away from windows and anything that could fall.
          probe: While everything is moving, what would you tell the guests?
        - point: Evacuates by the marked routes to the assembly point, without using lifts.
          probe: How would you get people off the upper floors, and to where?
        - point: Once it is safe, gas and electricity are shut off or checked, and no flame is lit.
          probe: What danger might remain in the kitchen?

  - id: hospitality-cross-contamination
    type: technical
    difficulty: 1
    expected_seconds: 90
    competencies: [safety, trade_knowledge]
    trades: [kitchen]
    sources:
      - https://wiki.elika.eus/index.php?title=Contaminaci%C3%B3n_cruzada
      - https://zonadealimentacion.com/2020/03/24/consejos-de-higiene-para-evitar-contaminacion-cruzada-y-contagios-en-cocina/
    es:
      text: Te toca trozar pollo crudo y armar ensaladas en la misma mañana. ¿Cómo evitarías la contaminación cruzada, en la mesa y en la refrigeradora?
      simpler: ¿Qué harías para que los microbios del pollo crudo no lleguen a la ensalada, al cocinar y al guardar?
      rubric:
        excellent: Separa utensilios, se lava entre tareas, limpia superficies y guarda lo crudo abajo.
        good: Cambia de tabla, pero olvida las manos o el guardado.
        poor: Usa la misma tabla tras pasarle un trapo.
      outline:
        - Tablas y cuchillos distintos para lo crudo y lo listo.
        - El lavado de manos y de superficies entre tareas.
        - El pollo tapado y abajo en la refrigeradora.
      key_points:
        - point: Usa tablas y cuchillos distintos para lo crudo y para lo que ya está listo para comer.
          probe: ¿Con qué cortarías cada cosa?
        - point: Se lava las manos con agua y jabón después de tocar el pollo crudo.
          probe: ¿Qué más pasa de una tarea a la otra, aparte de los utensilios?
        - point: Lava y desinfecta las superficies y los utensilios entre tareas, sin fiarse de un trapo usado.
          probe: ¿Y si hubiera una sola mesa de trabajo?
        - point: Guarda lo crudo tapado y debajo de lo listo para comer, para que no gotee.
          probe: ¿Cómo ordenarías los estantes al guardar todo?
    en:
      text: You have to joint raw chicken and make salads on the same morning. How would you prevent cross-contamination, on the bench and in the fridge?
      simpler: What would you do to keep germs from raw chicken off the salad, both when cooking and when storing?
      rubric:
        excellent: Separates utensils, washes between tasks, cleans surfaces and stores raw food lowest.
        good: Changes boards but forgets hands or storage.
        poor: Uses the same board after a wipe.
      outline:
        - Separate boards and knives for raw and ready-to-eat food.
        - Washing hands and surfaces between tasks.
        - The chicken covered and at the bottom of the fridge.
      key_points:
        - point: Uses separate boards and knives for raw and ready-to-eat food.
          probe: What would you cut each thing with?
        - point: Washes hands with soap and water after touching the raw chicken.
          probe: What else goes from one task to the next, besides the utensils?
        - point: Washes and sanitises surfaces and utensils between tasks, and doesn't rely on a used cloth.
          probe: What if there were only one workbench?
        - point: Stores raw food covered and below ready-to-eat food, so it cannot drip.
          probe: How would you arrange the shelves when putting it all away?

  - id: hospitality-cooling-a-stockpot
    type: technical
    difficulty: 3
    expected_seconds: 100
    competencies: [safety, trade_knowledge]
    trades: [kitchen]
    sources:
      - https://www.restaurant.org/Articles/Operations/Cool-food-correctly-in-your-restaurant
      - https://calameo.com/books/00080521660617f01d893
      - https://www.halton.ca/For-Residents/Food-Safety/Food-Safety-General-Public-Information
    es:
      text: Preparaste veinte litros de caldo de gallina para mañana. ¿Cómo lo enfriarías y lo recalentarías para que sea seguro, y con qué temperaturas?
      simpler: Hay una olla grande de sopa caliente que se servirá al día siguiente. ¿Qué harías con ella, y a cuántos grados, para que nadie se enferme?
      rubric:
        excellent: Explica la zona de peligro, enfría rápido, conserva en frío y recalienta a fondo.
        good: Refrigera y recalienta, sin tiempos ni temperaturas.
        poor: Deja la olla afuera toda la noche.
      outline:
        - La zona de peligro, entre unos cinco y sesenta grados.
        - El enfriado rápido, en recipientes bajos o con hielo.
        - El guardado a cinco grados o menos.
        - El recalentado a setenta y cuatro grados o hasta hervir.
      key_points:
        - point: Las bacterias se multiplican entre unos cinco y sesenta grados, así que debe pasar poco tiempo en ese rango.
          probe: ¿Qué riesgo habría en dejarlo reposar toda la noche?
        - point: 'Lo enfría rápido: en recipientes bajos, con baño de hielo o en abatidor.'
          probe: ¿Cómo lograrías que tanta cantidad pierda el calor a tiempo?
        - point: Lo conserva refrigerado, a unos cuatro o cinco grados o menos.
          probe: ¿Qué debería marcar el termómetro durante la noche?
        - point: Lo recalienta hasta al menos setenta y cuatro grados, o hasta que hierva.
          probe: Al día siguiente, ¿cómo sabrías que ya se puede servir?
    en:
      text: You have made twenty litres of chicken broth for tomorrow. How would you cool and reheat it safely, and to what temperatures?
      simpler: There is a big pot of hot soup to be served the next day. What would you do with it, and at how many degrees, so that nobody gets ill?
      rubric:
        excellent: Explains the danger zone, cools fast, holds cold and reheats thoroughly.
        good: Chills and reheats with no times or temperatures.
        poor: Leaves the pot out overnight.
      outline:
        - The danger zone, from about five to sixty degrees Celsius.
        - Fast cooling, in shallow pans or over ice.
        - Storage at five degrees or below.
        - Reheating to seventy-four degrees or to the boil.
      key_points:
        - point: Bacteria multiply between about five and sixty degrees Celsius, so it must spend little time in that range.
          probe: What would be the risk in letting it stand all night?
        - point: 'Cools it fast: in shallow pans, an ice bath or a blast chiller.'
          probe: How would you get that much liquid to lose its heat in time?
        - point: Keeps it refrigerated at about four or five degrees Celsius or below.
          probe: What should the thermometer read overnight?
        - point: Reheats it to at least seventy-four degrees Celsius, or to the boil.
          probe: The next day, how would you know it is ready to serve?

  - id: hospitality-fresh-fish
    type: technical
    difficulty: 2
    expected_seconds: 80
    competencies: [trade_knowledge, safety]
    trades: [kitchen]
    sources:
      - https://revistatourgourmet.com/gastronomia/como-reconocer-un-pescado-en-buen-estado
      - https://conexionvida.pe/2018/03/26/como-reconocer/amp
    es:
      text: Llega del terminal el pescado entero para el ceviche. ¿Qué revisarías antes de aceptárselo al proveedor?
      simpler: ¿Cómo te darías cuenta de que un pescado está fresco y se puede recibir?
      rubric:
        excellent: Revisa ojos, agallas, firmeza, olor y frío, y rechaza lo dudoso.
        good: Da dos señales y olvida el frío.
        poor: Confía en el proveedor o en que el limón lo arregla.
      outline:
        - Ojos brillantes y agallas rojas.
        - Carne firme y olor a mar.
        - El hielo y la temperatura con que llegó.
        - El rechazo de lo que no cumpla.
      key_points:
        - point: Los ojos están brillantes y salientes, y las agallas, rojas o rosadas y húmedas.
          probe: ¿Qué mirarías en la cabeza?
        - point: La carne es firme y recupera su forma al presionarla.
          probe: ¿Qué esperarías notar al tocarlo?
        - point: Huele a mar, sin olor fuerte ni desagradable.
          probe: Aparte de la vista y el tacto, ¿qué otra señal usarías?
        - point: Llega con hielo, cerca de cero grados, sin romper la cadena de frío.
          probe: ¿En qué condiciones tendría que haber viajado?
    en:
      text: The whole fish for the ceviche arrives from the market. What would you check before accepting it from the supplier?
      simpler: How would you tell that a fish is fresh and fit to take in?
      rubric:
        excellent: Checks eyes, gills, firmness, smell and chill, and rejects anything doubtful.
        good: Gives two signs and forgets the cold.
        poor: Trusts the supplier, or the lime to fix it.
      outline:
        - Bright eyes and red gills.
        - Firm flesh and a smell of the sea.
        - The ice and the temperature it arrived at.
        - Rejecting whatever falls short.
      key_points:
        - point: The eyes are bright and full, and the gills red or pink and moist.
          probe: What would you look at on the head?
        - point: The flesh is firm and springs back when pressed.
          probe: What would you expect to notice when you touch it?
        - point: It smells of the sea, with no strong or unpleasant odour.
          probe: Besides sight and touch, what other sign would you use?
        - point: It arrives on ice, close to zero degrees Celsius, with the cold chain unbroken.
          probe: In what conditions should it have travelled?

  - id: hospitality-check-in-steps
    type: technical
    difficulty: 1
    expected_seconds: 100
    competencies: [trade_knowledge, customer_focus]
    trades: [hotel]
    sources:
      - https://www.executivetraveladvantage.com/travel/check-in/
      - https://phongnhaexplorer.com/qna/tips-and-tricks/what-happens-when-you-check-into-a-hotel.html
    es:
      text: Llévame por un check-in completo, desde que el huésped se acerca a recepción hasta que sube a su habitación.
      text_vos: Llevame por un check-in completo, desde que el huésped se acerca a recepción hasta que sube a su habitación.
      simpler: Una persona llega al hotel para quedarse. ¿Qué pasos se siguen para recibirla?
      rubric:
        excellent: Confirma reserva, identidad y pago, y orienta al huésped con calidez.
        good: Hace el registro, pero omite la garantía o la información.
        poor: Entrega la llave sin verificar nada.
      outline:
        - El saludo y la confirmación de la reserva.
        - El documento de identidad y la ficha de registro.
        - El pago o la garantía.
        - La llave, los horarios y los servicios.
      key_points:
        - point: Ubica la reserva y confirma las fechas y el tipo de habitación.
          probe: Después de saludar, ¿qué comprobarías en el sistema?
        - point: Pide el documento de identidad o el pasaporte y completa la ficha de registro.
          probe: ¿Cómo quedaría constancia de quién se aloja?
        - point: Cobra o toma una garantía para la estadía y los consumos.
          probe: ¿Cómo se protege el hotel de una cuenta impaga?
        - point: Entrega la llave e informa sobre servicios y horarios, como el desayuno o el wifi.
          probe: ¿Qué necesitaría saber el huésped antes de subir?
    en:
      text: Take me through a full check-in, from the guest walking up to the desk to their heading for the room.
      simpler: A person arrives to stay at the hotel. What steps do you follow to receive them?
      rubric:
        excellent: Confirms booking, identity and payment, and warmly orients the guest.
        good: Registers them but skips the guarantee or the information.
        poor: Hands over the key without checking anything.
      outline:
        - The greeting and confirming the booking.
        - The identity document and registration card.
        - Payment or a guarantee.
        - The key, opening times and services.
      key_points:
        - point: Finds the booking and confirms the dates and room type.
          probe: After the greeting, what would you check in the system?
        - point: Asks for an identity document or passport and completes the registration card.
          probe: How would there be a record of who is staying?
        - point: Takes payment or a guarantee for the stay and extras.
          probe: How does the hotel protect itself from an unpaid bill?
        - point: Hands over the key and explains services and times, such as breakfast or wifi.
          probe: What would the guest need to know before going up?

  - id: hospitality-revpar
    type: technical
    difficulty: 3
    expected_seconds: 110
    competencies: [trade_knowledge]
    trades: [hotel]
    levels: [mid, senior, executive]
    sources:
      - https://hotelhinge.com/blog/revpar-adr-occupancy.html
      - https://quizlet.com/186158756/adr-occupancy-rate-revpar-arpar-flash-cards/
      - https://calcstack.net/blog/hospitality-hotel-revpar-occupancy
    es:
      text: Un hotel de cien habitaciones vendió anoche sesenta, a una tarifa promedio de doscientos. ¿Cuál fue su RevPAR, y qué muestra y qué no muestra ese indicador?
      simpler: De cien cuartos se ocuparon sesenta, a doscientos cada uno. Calcula el indicador llamado RevPAR y dime para qué sirve y para qué no.
      simpler_vos: De cien cuartos se ocuparon sesenta, a doscientos cada uno. Calculá el indicador llamado RevPAR y decime para qué sirve y para qué no.
      rubric:
        excellent: Llega a ciento veinte, explica que une tarifa y ocupación y señala sus límites.
        good: Calcula bien, sin interpretarlo.
        poor: Lo confunde con la tarifa promedio o con la ganancia.
      outline:
        - 'La cuenta: doscientos por sesenta por ciento, ciento veinte.'
        - Por qué dice más que la ocupación o la tarifa solas.
        - 'Lo que deja fuera: los costos y los otros ingresos.'
      key_points:
        - point: 'Es ciento veinte: la tarifa promedio por la ocupación, o el ingreso de habitaciones entre todas las disponibles.'
          probe: ¿Qué cifra te sale y cómo entran los cuartos vacíos en la cuenta?
        - point: Combina precio y ocupación, así que muestra si llenar bajando la tarifa de verdad sube el ingreso.
          probe: ¿Por qué no bastaría con mirar qué tan lleno está el hotel?
        - point: 'No mide la ganancia: deja fuera los costos y otros ingresos, como el restaurante.'
          probe: Si dos hoteles tuvieran la misma cifra, ¿les iría igual de bien?
    en:
      text: A hundred-room hotel sold sixty rooms last night at an average rate of two hundred. What was its RevPAR, and what does that measure show and not show?
      simpler: Sixty out of a hundred rooms were taken, at two hundred each. Work out the figure called RevPAR and tell me what it is good for and what it isn't.
      rubric:
        excellent: Reaches one hundred and twenty, explains that it joins rate and occupancy, and notes its limits.
        good: Calculates it correctly without interpreting it.
        poor: Confuses it with average rate or with profit.
      outline:
        - 'The sum: two hundred times sixty percent, one hundred and twenty.'
        - Why it says more than occupancy or rate alone.
        - 'What it leaves out: costs and other revenue.'
      key_points:
        - point: 'It is one hundred and twenty: average rate times occupancy, or room revenue over all available rooms.'
          probe: What figure do you get, and how do the empty rooms come into it?
        - point: It combines price and occupancy, so it shows whether filling up by cutting rates really raises revenue.
          probe: Why wouldn't it be enough to look at how full the hotel is?
        - point: 'It does not measure profit: it leaves out costs and other revenue, such as the restaurant.'
          probe: If two hotels had the same figure, would they be doing equally well?

  - id: hospitality-taking-the-order
    type: technical
    difficulty: 1
    expected_seconds: 90
    competencies: [trade_knowledge, communication]
    trades: [dining]
    sources:
      - https://careertrend.com/how-5350625-order-restaurant.html
      - https://seasoned.co/blog/how-to-take-orders
    es:
      text: ¿Cómo tomarías la comanda de una mesa de ocho para que cocina no se equivoque y cada plato llegue a quien lo pidió?
      simpler: Ocho personas van a pedir cosas distintas. ¿Cómo apuntarías todo para no confundirte?
      rubric:
        excellent: Anota por posición, precisa los detalles y repite el pedido.
        good: Anota con cuidado, pero pregunta de quién es cada plato al servir.
        poor: Confía en su memoria y no confirma.
      outline:
        - La numeración de los asientos desde un punto fijo.
        - Las preguntas sobre término, guarnición, cambios o alergias.
        - La repetición del pedido antes de enviarlo a cocina.
      key_points:
        - point: Anota cada pedido por asiento o posición, siguiendo un orden fijo.
          probe: Al volver con la bandeja, ¿cómo sabrías de quién es cada cosa?
        - point: Pregunta y anota los detalles, como el término de la carne, los cambios o las alergias.
          probe: Aparte del nombre del plato, ¿qué necesitaría saber la cocina?
        - point: Repite el pedido a los comensales para confirmarlo.
          probe: Con el salón tan ruidoso, ¿cómo descartarías haber oído mal?
    en:
      text: How would you take the order at a table of eight so the kitchen gets it right and each plate reaches the person who asked for it?
      simpler: Eight people are about to order different things. How would you note it all down without getting mixed up?
      rubric:
        excellent: Writes by seat, pins down the details and reads the order back.
        good: Writes carefully but asks whose dish is whose when serving.
        poor: Relies on memory and confirms nothing.
      outline:
        - Numbering the seats from a fixed point.
        - Asking about doneness, sides, changes or allergies.
        - Reading the order back before sending it to the kitchen.
      key_points:
        - point: Writes each order by seat or position, in a fixed sequence.
          probe: When you come back with the tray, how would you know whose is whose?
        - point: Asks for and notes details such as doneness, changes or allergies.
          probe: Besides the name of the dish, what would the kitchen need to know?
        - point: Repeats the order to the guests to confirm it.
          probe: In such a noisy room, how would you rule out having misheard?

  - id: hospitality-wine-service
    type: technical
    difficulty: 2
    expected_seconds: 90
    competencies: [trade_knowledge]
    trades: [dining]
    sources:
      - https://www.fnbknowledge.com/2020/03/sop-serving-wine-in-restaurantsbars.html
      - https://free-ebooks.net/career/The-Brilliant-Basics-to-Exceptional-Restaurant-Service/html/33
      - http://chili-crafts.blogspot.com/2013/07/table-etiquette-when-waiter-brings.html
    es:
      text: Te piden una botella de vino tinto para cuatro. Descríbeme el servicio, desde que la traes hasta que todos tienen su copa.
      text_vos: Te piden una botella de vino tinto para cuatro. Describime el servicio, desde que la traés hasta que todos tienen su copa.
      simpler: ¿Cuáles son los pasos para servir bien un vino en la mesa?
      rubric:
        excellent: Presenta, descorcha a la vista, da a probar y sirve en orden y con medida.
        good: Sirve con limpieza, pero omite la presentación o la prueba.
        poor: La trae abierta y llena las copas hasta el borde.
      outline:
        - La etiqueta, mostrada a quien pidió el vino.
        - El descorche a la vista de la mesa.
        - La prueba y la aprobación.
        - Los invitados primero y el anfitrión al final, sin llenar las copas.
      key_points:
        - point: Muestra la etiqueta a quien la pidió, para confirmar el vino.
          probe: ¿Cómo evitarías abrir una botella equivocada?
        - point: La descorcha a la vista del cliente.
          probe: ¿En qué lugar usarías el sacacorchos?
        - point: Sirve un poco a quien la pidió y espera su aprobación.
          probe: ¿Cómo se sabría a tiempo que el vino está en mal estado?
        - point: Sirve primero a los demás y al anfitrión al final, sin llenar las copas.
          probe: ¿Qué orden y qué cantidad seguirías con las cuatro copas?
    en:
      text: A party of four orders a bottle of red wine. Describe the service, from bringing it over until everyone has a glass.
      simpler: What are the steps for serving wine properly at the table?
      rubric:
        excellent: Presents, opens in view, offers a taste and pours in order and in measure.
        good: Pours neatly but skips the presentation or the taste.
        poor: Brings it already open and fills glasses to the brim.
      outline:
        - The label, shown to whoever ordered.
        - Opening it in view of the table.
        - The taste and the approval.
        - Guests first and host last, without filling the glasses.
      key_points:
        - point: Shows the label to whoever ordered, to confirm the wine.
          probe: How would you avoid opening the wrong bottle?
        - point: Opens it in view of the guest.
          probe: Where would you use the corkscrew?
        - point: Pours a little for whoever ordered and waits for approval.
          probe: How would anyone find out in time that the wine is off?
        - point: Serves the others first and the host last, without filling the glasses.
          probe: What order and amount would you follow for the four glasses?

  - id: hospitality-case-overbooked-night
    type: case
    difficulty: 4
    expected_seconds: 200
    competencies: [decision_making, customer_focus]
    trades: [hotel]
    sources:
      - https://hotelnewsnow.com/Articles/143995/How-to-walk-guests-when-a-hotel-is-overbooked
      - https://guestivo.pl/en/faqs/how-to-handle-hotel-overbooking
      - https://fortune.com/2017/09/20/can-hotels-overbook/
    es:
      text: 'Son las tres de la tarde en Cusco, en temporada alta, y hay overbooking: quedan doce habitaciones y quince reservas por llegar. Ocho son de un grupo, tres de huéspedes frecuentes y cuatro de viajeros por una noche. ¿Cómo lo resolverías?'
      simpler: El hotel vendió tres cuartos más de los que tiene. Hoy llegan un grupo, clientes de siempre y gente que se queda una noche. ¿Qué harías?
      rubric:
        excellent: Verifica las llegadas, elige con criterio, reubica por cuenta del hotel y corrige la causa.
        good: Consigue otro hotel, sin criterio ni aviso previo.
        poor: Espera a que lleguen y deja sin cuarto a los últimos.
      outline:
        - La revisión de duplicados, cancelaciones y habitaciones recuperables.
        - A quiénes reubicarías y por qué.
        - El aviso anticipado, con un hotel equivalente y el traslado pagado.
        - La causa de la sobreventa y cómo la evitarías.
      key_points:
        - point: 'Primero confirma el faltante: busca reservas duplicadas, canceladas o que no llegarán.'
          probe: ¿Qué comprobarías antes de mover a nadie?
        - point: Reubica de preferencia a los de una noche, y protege al grupo y a los frecuentes.
          probe: Si no alcanzara para todos, ¿con qué criterio elegirías?
        - point: Avisa cuanto antes, se disculpa y consigue un hotel igual o mejor, con el traslado y el sobrecosto a cargo del hotel.
          probe: ¿Qué le dirías y le ofrecerías a quien se queda sin cuarto?
        - point: Revisa la causa, como canales de venta sin sincronizar o un mal cálculo de las ausencias.
          probe: ¿Qué mirarías al día siguiente para que no se repita?
    en:
      text: 'It''s three in the afternoon in Cusco, in high season, and you are overbooked: twelve rooms left and fifteen bookings to arrive. Eight belong to a group, three to regulars and four to one-night travellers. How would you resolve it?'
      simpler: The hotel sold three more rooms than it has. Today a group, some regulars and people staying one night are all coming. What would you do?
      rubric:
        excellent: Verifies arrivals, chooses on clear grounds, relocates at the hotel's cost and fixes the cause.
        good: Finds another hotel with no criteria or advance warning.
        poor: Waits for arrivals and leaves the last ones without a room.
      outline:
        - Checking for duplicates, cancellations and rooms that can be recovered.
        - Who you would relocate and why.
        - Early notice, with a comparable hotel and paid transport.
        - The cause of the overbooking and how you would prevent it.
      key_points:
        - point: 'First confirms the shortfall: looks for duplicate, cancelled or no-show bookings.'
          probe: What would you check before moving anyone?
        - point: Relocates one-night guests by preference, and protects the group and the regulars.
          probe: If there weren't enough for everyone, how would you choose?
        - point: Gives early notice, apologises and finds an equal or better hotel, with transport and extra cost paid by the hotel.
          probe: What would you say and offer to someone left without a room?
        - point: Looks into the cause, such as unsynchronised sales channels or a poor no-show estimate.
          probe: What would you look at the next day to keep it from recurring?

  - id: hospitality-case-food-cost
    type: case
    difficulty: 4
    expected_seconds: 210
    competencies: [problem_solving, trade_knowledge]
    trades: [kitchen]
    levels: [mid, senior, executive]
    sources:
      - https://altametrics.com/blog/6-fast-food-inventory-metrics-that-keep-food-cost-in-check.html
      - https://psu.pb.unizin.org/hmd329/chapter/ch7/
      - https://plateplatform.com/books/50-essential-restaurant-formulas/chapters/food-cost-purchasing-waste
      - https://math.answers.com/math-and-arithmetic/What_is_the_formula_used_to_determine_food_cost
    es:
      text: En una cevichería, el costo de los insumos subió de treinta y dos a cuarenta por ciento de la venta en tres meses, con la misma carta y los mismos precios. El dueño quiere cambiar a un pescado más barato sin avisar a los clientes. ¿Qué revisarías y qué le propondrías?
      simpler: Un restaurante vende lo mismo, pero gasta mucho más en ingredientes. El dueño quiere usar otro pescado a escondidas. ¿Cómo buscarías la causa y qué harías?
      rubric:
        excellent: Compara el costo real con el de receta, separa precios de desperdicio y corrige sin engañar.
        good: Propone ahorros sensatos, sin medir de dónde viene el alza.
        poor: Achica o sustituye a escondidas, sin diagnóstico.
      outline:
        - El consumo real, por inventarios, frente al de las recetas.
        - Los precios de compra de los insumos principales.
        - El rendimiento del pescado, las porciones y el desperdicio.
        - Las medidas según la causa, con todo cambio declarado en la carta.
      key_points:
        - point: Compara el consumo real, según inventarios y compras, con el que corresponde a las recetas vendidas.
          probe: ¿Cómo sabrías cuánto se debió gastar para lo que se vendió?
        - point: Revisa los precios de compra y vuelve a costear los platos principales.
          probe: ¿Qué pudo cambiar fuera de la cocina?
        - point: Mide el rendimiento del pescado, el peso de las porciones y lo que se bota o se pierde.
          probe: ¿Dónde podría irse el producto entre la recepción y el plato?
        - point: Corrige según la causa, con porciones estándar, mejores compras o ajustes de carta, sin engañar sobre el pescado.
          probe: ¿Qué le responderías al dueño sobre su idea?
    en:
      text: At a ceviche restaurant, food cost has climbed from thirty-two to forty percent of sales in three months, with the same menu and prices. The owner wants to switch to a cheaper fish without telling diners. What would you examine, and what would you propose?
      simpler: A restaurant sells the same as before but spends far more on ingredients. The owner wants to use another fish in secret. How would you find the cause, and what would you do?
      rubric:
        excellent: Compares actual with recipe cost, separates prices from waste and corrects without deceiving.
        good: Suggests sensible savings without measuring where the rise comes from.
        poor: Shrinks or substitutes in secret, with no diagnosis.
      outline:
        - Actual usage, from stock counts, against what the recipes call for.
        - Purchase prices of the main ingredients.
        - Fish yield, portions and waste.
        - Measures to fit the cause, with any change stated on the menu.
      key_points:
        - point: Compares actual usage, from stock counts and purchases, with what the recipes sold should have used.
          probe: How would you know what should have been spent for what was sold?
        - point: Reviews purchase prices and recosts the main dishes.
          probe: What might have changed outside the kitchen?
        - point: Measures fish yield, portion weights and what is thrown out or goes missing.
          probe: Where could product be going between delivery and the plate?
        - point: Corrects by cause, with standard portions, better buying or menu changes, and no deceit about the fish.
          probe: What would you tell the owner about his idea?
