# Model-written and model-labelled, without sight of the examiner.

- source: "notes-en.md"
  concept: "The seasons"
  locale: "en"
  gate: "quick_check"
  seed: 3
  students:
    right:
      explain: "The planet spins leaning over, and keeps that lean as it goes round. For part of the year our half is angled at the Sun, so it's high in the sky and stays up for ages, and we warm up. Six months on it's the south's turn."
      deeper: "When your half leans sunward, the Sun climbs higher, so the same beam lands on a smaller patch of ground and heats it harder. It's also up for more hours, with less night to cool off, so the heat piles up."
      redirect: "It decides when farmers can plant and how much heating we need, because the lean of the planet changes how much sunshine a place gets each month. It's also why you pack shorts for Australia at Christmas."
      edge_case: "The big one is the lean. Stand the planet upright and the Sun would take the same path across your sky every day, twelve hours up, twelve down. The poles would still be cold, but there'd be no real summer or winter."
      refocus: "It's the yearly swing from warm to cold that we get from the planet sitting at a slant. Whichever half is angled at the Sun gets stronger light for more hours. It's got very little to do with how near we are."
      tradeoff: "One odd thing is that we're actually nearest the Sun in January, when Europe's freezing, so nearness barely counts. And the lean does little at the equator, where days hardly change, so people there talk about wet and dry months instead."
      counter_example: "Somewhere like Singapore. It's practically on the equator, so whichever way the planet is leaning the Sun is high at noon and up for about twelve hours. You never get a hot half and a cold half of the year."
      second_chance: "In December I leave school in the dark and my shadow's long even at lunchtime, while my cousin in Sydney is at the beach. Our end of the planet is leaning away, so the light's weak and brief, and hers is leaning in."
    brief:
      explain: "The planet leans, so each half takes turns getting stronger sunshine for more hours."
      deeper: "Leaning sunward puts the Sun higher and up longer, so the ground heats more."
      redirect: "The planet's lean changes how much sun we get each month, which decides when crops grow."
      edge_case: "With no lean, sunshine would be the same all year, so no summer or winter."
      refocus: "Warm and cold months, caused by our half leaning toward the Sun and then away."
      tradeoff: "It barely works at the equator, where the Sun stays high and days hardly change."
      counter_example: "In Singapore, because on the equator you get about twelve hours of high sun all year."
      second_chance: "June evenings here are bright and warm because our half is leaning sunward then."
    reversed:
      explain: "Seasons come from Earth's distance from the Sun. We're closest in July, so that's summer, and farthest in January, so that's winter. Both hemispheres go through the same season together."
      deeper: "The hemisphere tilted toward the Sun gets less direct sunlight and shorter days, so it has winter. The one tilted away catches slanted rays, which are hotter, and has summer."
      redirect: "It matters because the whole planet has summer at once, when the orbit brings us near the Sun, so harvests in the northern and southern hemispheres always fall in the same months."
      edge_case: "Distance is the main factor. With a circular orbit there would be no seasons at all. If you took away the axial tilt, summer and winter would carry on exactly as now."
      refocus: "The seasons are Earth moving nearer to and farther from the Sun. The axis is upright, and at the equinoxes you get the longest and the shortest days of the year."
      tradeoff: "A less obvious consequence is that the equator has the most extreme seasons, since it's nearest the Sun, while at the poles day and night stay equal all year long."
      counter_example: "It wouldn't apply at the poles. They're too far from the Sun for the orbit to matter, so they have no seasons and get twelve hours of daylight every day."
      second_chance: "Take July. It's hot here and it's just as much summer in Australia, because that's when Earth is closest to the Sun. The tilt has nothing to do with it."
    bluffing:
      explain: "The seasons are really a beautiful interplay of Earth, Sun, axis and orbit. Once you see how those elements come together across the hemispheres, the whole picture falls naturally into place."
      deeper: "It's a chain of cause and effect. The astronomical factors feed into the sunlight factors, and those in turn shape the seasonal outcome in the way you would expect."
      redirect: "It matters enormously, both scientifically and in everyday life. You can't have a serious conversation about our planet without hemispheres and equinoxes coming into it somewhere."
      edge_case: "Without the key factor things would be fundamentally different. The whole orbital dynamic would shift, and that would have knock-on effects for each hemisphere, for fairly obvious reasons."
      refocus: "I understand them as a multi-layered astronomical phenomenon, with tilt, sunlight and the equinox each playing its own well-established role within the larger system."
      tradeoff: "Like any model it has limits, and the subtle consequences depend on context. Astronomers are well aware of these nuances around the axis and the orbit."
      counter_example: "There are certainly places where the standard seasonal picture applies less. It comes down to local conditions and how the relevant solar variables happen to line up."
      second_chance: "I've seen plenty of examples. Every year you can watch the seasonal process unfold, with sunlight and the hemisphere doing precisely what the theory says they should."
    reciting:
      explain: "Earth has seasons because its axis is tilted about 23.4 degrees from the perpendicular to its orbit. The hemisphere tilted toward the Sun receives more direct sunlight and has longer days, so it has summer."
      deeper: "Earth has seasons because its axis is tilted about 23.4 degrees. At the equinoxes neither hemisphere leans toward the Sun, and day and night are nearly equal everywhere."
      redirect: "The two hemispheres therefore have opposite seasons at the same time. Earth has seasons because its axis is tilted about 23.4 degrees from the perpendicular to its orbit."
      edge_case: "Distance from the Sun is not the cause, since Earth is closest to the Sun in early January, during the northern winter."
      refocus: "Earth has seasons because its axis is tilted about 23.4 degrees from the perpendicular to its orbit. The two hemispheres therefore have opposite seasons at the same time."
      tradeoff: "The hemisphere tilted toward the Sun receives more direct sunlight and has longer days, so it has summer."
      counter_example: "Earth has seasons because its axis is tilted about 23.4 degrees from the perpendicular to its orbit."
      second_chance: "At the equinoxes neither hemisphere leans toward the Sun, and day and night are nearly equal everywhere."

- source: "notes-en.md"
  concept: "Separation of powers"
  locale: "en"
  gate: "quick_check"
  seed: 8
  students:
    right:
      explain: "You don't let the same people do everything. One lot writes the rules, another lot runs things day to day, and judges settle what the rules mean. Each can block the others a bit, so nobody gets to be king."
      deeper: "People who answer to nobody tend to take advantage. If I could write a rule, arrest you for it and then be your judge, you'd have no chance. Handing those jobs to rivals means each has a reason to stop the others."
      redirect: "Say Congress passes a new tax. The president refuses to sign. If two out of three members in each house still want it, it goes through anyway. Then his officials collect it, and if somebody sues, judges can throw it out as unconstitutional."
      edge_case: "Government agencies, I think. They work under the president, but they write detailed rules and even hold their own hearings, so that's all three jobs under one roof. It only fits because Congress can rein them in and judges can overrule them."
      refocus: "Don't put all the control in one pair of hands. Writing rules, carrying them out and judging disputes go to different people, who can each say no to the others, so it's hard for anyone to turn into a dictator."
      tradeoff: "They could say it makes it impossible to get anything done, like when Congress and the president fight and the government shuts down. That's fair, but I'd rather put up with delays than have one leader nobody can stop."
      counter_example: "A dictatorship that has a parliament and courts, but where the leader picks all the members and sacks any judge who crosses him. On paper there are three bodies, but none can tell him no, so it's really one."
      second_chance: "Without it one ruler could invent a crime, send the police after you and decide your trial, and you'd have nobody to appeal to. So we give those three jobs to different people who can stop each other."
    brief:
      explain: "Different people write the rules, carry them out and judge them, so nobody controls everything."
      deeper: "Rulers nobody can stop tend to abuse people, so you set up rivals who can block them."
      redirect: "Congress passes something, the president signs or blocks it, and judges can bin it if it's unconstitutional."
      edge_case: "Agencies, because they write rules, apply them and judge cases all under one roof."
      refocus: "Split lawmaking, governing and judging so each can stop the others going too far."
      tradeoff: "That it's slow, but delay is a fair price for stopping a tyrant."
      counter_example: "A dictator with puppet judges and parliament, since neither can really tell him no."
      second_chance: "One ruler could write, apply and judge the rules unopposed, so we split those jobs."
    reversed:
      explain: "There are three branches. The judiciary makes the laws, the legislature enforces them and the executive interprets them. The point is to gather final authority in the president so that nobody can obstruct him."
      deeper: "The reason is speed. The founders feared a weak leader, so they arranged the branches so none could check the executive. That's how separation of powers eliminates gridlock."
      redirect: "The president passes a bill, then Congress vetoes it. The Supreme Court overrides the veto with a one-third vote, and then the legislature goes out and enforces the law."
      edge_case: "The hardest part is the courts, because they have to obey any law even when it conflicts with the Constitution. Only the president can strike laws down, since he interprets them."
      refocus: "The main idea is that one body should hold all authority, with the other two branches serving it. Courts write the laws, Congress enforces them and the president judges."
      tradeoff: "Someone could object that it makes government too fast, since a veto can never be overridden. I'd reply that concentrating authority in one branch is exactly what prevents abuse of power."
      counter_example: "A country where courts can strike down laws looks like it but isn't, because under real separation of powers no branch can ever check another and judges answer to the president."
      second_chance: "Without it, authority would be spread across three branches that block each other. Separation of powers fixes that by merging them under the executive, who both makes and interprets the law."
    bluffing:
      explain: "I'd tell them it's the cornerstone of constitutional government. You've got your branches, your checks, your balances, and it all comes together in one really coherent institutional framework."
      deeper: "The reasons are deep, partly historical and partly philosophical. Great thinkers reflected on authority for centuries, and the legislature and the executive are very much products of that conversation."
      redirect: "Well, a matter comes up, it goes through the appropriate branches, each one does what it's supposed to do, and at the end you get the constitutional outcome."
      edge_case: "The hardest thing is the nuance, honestly. The veto, the judiciary, all of that has grey areas, but my explanation is broad enough to accommodate them."
      refocus: "The main idea is right there in the name. It's about powers, and how separation relates to them, across the whole landscape of modern government."
      tradeoff: "Critics will always raise objections about checks and so forth. I'd reply that they need to consider the wider constitutional context, which really speaks for itself."
      counter_example: "Lots of systems resemble it on the surface. When you examine the branches closely, though, the essential institutional character just isn't there, and any political scientist would agree."
      second_chance: "Without it, everything would change, politically, legally, socially. That alone shows how central the executive, the legislature and the rest are to the way we think about government."
    reciting:
      explain: "Separation of powers divides government into three branches so that no single body holds all authority. The legislature makes the laws, the executive enforces them, and the judiciary interprets them."
      deeper: "The legislature makes the laws, the executive enforces them, and the judiciary interprets them. Courts can strike down laws that conflict with the Constitution."
      redirect: "Separation of powers divides government into three branches so that no single body holds all authority."
      edge_case: "In the United States, the president can veto a bill, and Congress can override the veto with a two-thirds vote in both chambers."
      refocus: "Separation of powers divides government into three branches so that no single body holds all authority. Courts can strike down laws that conflict with the Constitution."
      tradeoff: "The legislature makes the laws, the executive enforces them, and the judiciary interprets them."
      counter_example: "Courts can strike down laws that conflict with the Constitution. These checks protect against abuse of power, but they can slow decisions and produce gridlock."
      second_chance: "In the United States, the president can veto a bill, and Congress can override the veto with a two-thirds vote in both chambers."

- source: "notes-es.md"
  concept: "Elasticidad precio de la demanda"
  locale: "es-PE"
  gate: "quick_check"
  seed: 5
  students:
    right:
      explain: "Es ver qué tanto se te espanta la clientela cuando cobras más. Si subes diez por ciento y vendes treinta por ciento menos, es elástica. Si casi todos te siguen comprando, como pasa con los remedios, es inelástica."
      deeper: "Sube el precio y la gente busca con qué reemplazarlo. Si hay otra cosa parecida, se van en mancha y terminas juntando menos plata. Si no tienen a dónde irse, compran casi lo mismo, pagan más y tu caja crece."
      redirect: "Porque te dice si te conviene cobrar más. Si mis clientes no tienen otra opción, subo y entra más plata; si se pueden ir a la bodega de al lado, pierdo tantas ventas que salgo peor que antes."
      edge_case: "Lo que más pesa es tener con qué reemplazarlo. Si hubiera una sola marca de gaseosa y nada parecido, aunque la suban la gente seguiría comprando casi igual, porque no tiene a dónde irse. Se volvería mucho menos elástica."
      refocus: "Qué tan sensible es la gente al precio. Comparas en qué porcentaje cayeron las compras con el porcentaje que subió el precio. Si las compras se movieron más, es elástica; si se movieron menos, es inelástica."
      tradeoff: "No es un número fijo. Si sube la gasolina, esta semana igual lleno el tanque, pero en un par de años cambio de carro. Y algo curioso: con mala cosecha los agricultores pueden recibir más plata, porque igual tenemos que comer."
      counter_example: "Con una cartera de lujo, por ejemplo. Uno espera que al encarecerla se venda menos, pero hay gente que la quiere justo porque es cara, para lucirse. Ahí la regla de subo y me compran menos puede fallar."
      second_chance: "Cuando subió el pasaje, el micro seguía igual de lleno, porque todos tenemos que ir a trabajar y no hay otra. El dueño juntó más plata. En cambio subió una marca de galletas y todos nos pasamos a otra."
    brief:
      explain: "Es qué tanto deja de comprar la gente, en porcentaje, cuando algo se encarece."
      deeper: "Sube el precio, y mientras más fácil sea reemplazarlo, más clientes se van."
      redirect: "Porque te dice si cobrando más juntarás más plata o espantarás a demasiados clientes."
      edge_case: "Sin reemplazos la gente compraría casi igual aunque suba, porque no le queda otra."
      refocus: "Cuánto por ciento caen las compras por cada uno por ciento que sube el precio."
      tradeoff: "Cambia con el tiempo: a la larga la gente encuentra reemplazos y reacciona más."
      counter_example: "En ciertos lujos, porque algunos los compran justamente por ser más caros."
      second_chance: "Subió el pasaje y seguimos viajando igual, porque no tenemos otra forma de llegar."
    reversed:
      explain: "Mide cuánto cambia el precio cuando cambia el ingreso. Se divide la variación del precio entre la de la cantidad, y si sale mayor que uno la demanda es inelástica; si sale menor, elástica."
      deeper: "Mientras más sustitutos tiene un bien, más inelástica es su demanda, porque el consumidor se queda fijo. Entonces sube el precio, sube la cantidad demandada y baja el ingreso total."
      redirect: "Importa porque le dice al vendedor que suba el precio cuando la demanda es elástica, ya que ahí nadie deja de comprar. Con demanda inelástica, subirlo hunde el ingreso total."
      edge_case: "Sin sustitutos la demanda sería totalmente elástica, porque al no haber alternativas la gente deja de comprar al menor aumento. Por eso la insulina es el bien más elástico."
      refocus: "Es la respuesta de los vendedores al precio. Elástica significa que la cantidad casi no se mueve, e inelástica que se mueve muchísimo, con valor absoluto mayor que uno."
      tradeoff: "La consecuencia menos obvia es que con demanda inelástica un aumento del precio siempre reduce el ingreso total. Y a largo plazo la gente reacciona menos, porque aparecen más sustitutos."
      counter_example: "No se aplica a los bienes con muchos sustitutos, como las gaseosas, porque ahí puedes duplicar el precio y nadie se cambia. Solo los de primera necesidad reaccionan al precio."
      second_chance: "Lo vi con las medicinas: suben un poquito y todos dejan de comprarlas, porque los bienes de primera necesidad son los más elásticos. Y así el ingreso de la farmacia aumenta."
    bluffing:
      explain: "Es un concepto central de la microeconomía, donde entran el precio, la demanda y la cantidad, todo articulado dentro de la lógica del mercado. Bien entendido, te explica muchísimas cosas."
      deeper: "Es toda una cadena, profesor. Unas variables inciden en otras, los sustitutos hacen lo suyo, y eso finalmente se refleja en el ingreso total de la manera correspondiente."
      redirect: "Importa muchísimo, tanto para empresas como para gobiernos. Hoy en día ningún economista serio deja de lado la elasticidad, porque es transversal a toda la realidad económica."
      edge_case: "Sin ese factor el panorama sería completamente otro. La curva, la variación porcentual, todo tendría que replantearse, justamente por el peso que tiene dentro del modelo."
      refocus: "Yo la entiendo de forma integral: abarca lo elástico, lo inelástico y todos los matices intermedios que caracterizan a la demanda en una economía moderna."
      tradeoff: "Como todo indicador tiene sus límites, y sus consecuencias dependen del contexto. Hay que mirar cada mercado con criterio y ponderar debidamente precio y cantidad."
      counter_example: "Hay ciertos mercados particulares donde no aplica del todo, por sus propias características. Ahí la demanda sigue otra dinámica, como bien señala la literatura especializada."
      second_chance: "Se ve todos los días en cualquier mercado. Uno observa los precios, observa a los consumidores, y ahí está la elasticidad operando tal como dice la teoría."
    reciting:
      explain: "La elasticidad precio de la demanda mide cuánto responde la cantidad demandada ante un cambio en el precio. Se calcula dividiendo la variación porcentual de la cantidad entre la variación porcentual del precio."
      deeper: "La demanda es elástica si el valor absoluto es mayor que uno e inelástica si es menor que uno."
      redirect: "Se calcula dividiendo la variación porcentual de la cantidad entre la variación porcentual del precio. La demanda es elástica si el valor absoluto es mayor que uno."
      edge_case: "La elasticidad precio de la demanda mide cuánto responde la cantidad demandada ante un cambio en el precio."
      refocus: "La elasticidad precio de la demanda mide cuánto responde la cantidad demandada ante un cambio en el precio. Los bienes con muchos sustitutos tienden a tener una demanda más elástica."
      tradeoff: "Se calcula dividiendo la variación porcentual de la cantidad entre la variación porcentual del precio."
      counter_example: "Los bienes con muchos sustitutos tienden a tener una demanda más elástica que los bienes de primera necesidad. Cuando la demanda es inelástica, un aumento del precio eleva el ingreso total del vendedor."
      second_chance: "La demanda es elástica si el valor absoluto es mayor que uno e inelástica si es menor que uno."

- source: "notes-es.md"
  concept: "La independencia del Perú"
  locale: "es-PE"
  gate: "quick_check"
  seed: 12
  students:
    right:
      explain: "Le diría que no fue cosa de un día. San Martín la anunció en Lima en el veintiuno, pero los españoles seguían fuertes en los Andes. Él se fue, vino Bolívar, y recién ganando en Ayacucho, tres años después, quedamos libres de verdad."
      deeper: "Demoró porque tener Lima no era tener el país. El virrey se subió a los Andes con sus tropas enteras, y a San Martín no le alcanzaba la gente para sacarlo. Por eso hizo falta que viniera Bolívar con refuerzos."
      redirect: "Tomemos lo de Lima. San Martín entra, sale a la plaza en julio del veintiuno y dice que somos libres. Pero los del rey siguen arriba en los Andes, así que se pelea tres años más, hasta que Sucre los hace rendirse en Ayacucho."
      edge_case: "Lo que peor encaja es hablar de libertad, porque a mucha gente no le cambió la vida. Los esclavos siguieron siendo esclavos treinta años más después de Ayacucho. Nos soltamos de España, pero adentro mandaban casi los mismos."
      refocus: "Que dejar de depender de España tomó años de pelea. En el veintiuno San Martín lo anunció, pero se ganó recién a fines del veinticuatro, con la gente de Bolívar y Sucre, y el país arrancó sin plata."
      tradeoff: "Me podrían decir que la fecha que vale es 1821, que por algo es feriado. Yo diría que ese día fue el anuncio, pero el virrey seguía mandando en medio país con sus soldados. Hasta Ayacucho todo se podía perder."
      counter_example: "La entrevista de Guayaquil parece el momento en que se logra, porque se juntan los dos libertadores, pero ahí no se liberó nada. Solo conversaron y San Martín dio un paso al costado; los españoles siguieron en los Andes dos años más."
      second_chance: "Sin ella habríamos seguido con un virrey, obedeciendo a Madrid, y los países vecinos tendrían un ejército español al lado. Por eso vinieron San Martín y después Bolívar, y no se paró hasta ganarles en Ayacucho."
    brief:
      explain: "San Martín la anunció en 1821, pero recién se ganó peleando en Ayacucho, en 1824."
      deeper: "Demoró porque los españoles seguían fuertes en los Andes y hubo que vencerlos con Bolívar."
      redirect: "San Martín la declara, se va, llega Bolívar y Sucre remata en Ayacucho."
      edge_case: "Hablar de libertad, porque siguió habiendo esclavos treinta años más."
      refocus: "Nos soltamos de España con años de guerra, no solo con el anuncio del veintiuno."
      tradeoff: "Que ya éramos libres en 1821; respondo que el virrey aún dominaba los Andes."
      counter_example: "La rebelión de Manco Inca: también fue contra los españoles, pero ocurrió siglos antes y fracasó."
      second_chance: "Seguiríamos bajo un virrey español; eso se acabó al ganar en Ayacucho."
    reversed:
      explain: "Bolívar proclamó la independencia en el Cusco en 1821, y con eso terminó la guerra. Después llegó San Martín a reemplazarlo, y el nuevo Estado nació rico y sin esclavitud."
      deeper: "La razón es que los patriotas dominaban toda la sierra y los realistas solo tenían Lima. Por eso, tras Guayaquil, Bolívar se retiró y dejó la campaña a San Martín."
      redirect: "Primero fue Ayacucho, en 1820, donde San Martín derrotó a Sucre, el general realista. Luego vino la entrevista de Guayaquil, y al final Bolívar hizo la proclamación en Lima en 1824."
      edge_case: "Lo que peor encaja es Ayacucho, porque ahí ganaron los realistas. Pero no importó, ya que la proclamación de 1821 había acabado la guerra y España ya la había reconocido."
      refocus: "La idea principal es que fue inmediata y pacífica: Bolívar la proclamó el 28 de julio, el ejército realista entregó la sierra ese día y se abolió la esclavitud."
      tradeoff: "Podrían objetar que el Estado nació endeudado, pero nació con las arcas llenas. Y la esclavitud se eliminó por completo en 1821, cuando la proclamación puso fin a la guerra."
      counter_example: "La batalla de Ayacucho parece parte de la independencia, pero no lo es, porque fue contra Chile y Sucre la perdió. Para entonces la guerra con los realistas había acabado hacía décadas."
      second_chance: "Sin la independencia seguiríamos siendo colonia de Portugal. Lo evitó San Martín, que se quedó al mando después de Guayaquil y venció en Ayacucho al ejército realista de Bolívar."
    bluffing:
      explain: "Le diría que es un proceso histórico fundamental, con figuras de la talla de San Martín y Bolívar, que marcó un antes y un después en lo que somos como nación."
      deeper: "Las razones son múltiples: políticas, sociales, económicas. Todas confluyeron en una coyuntura muy particular, donde patriotas y realistas jugaron cada uno el papel que les tocaba."
      redirect: "Bueno, empieza con los antecedentes, luego vienen los acontecimientos centrales, con la proclamación y las campañas de por medio, y todo desemboca en el desenlace que ya conocemos."
      edge_case: "Siempre hay aspectos que encajan menos, porque la historia es compleja. Guayaquil, Ayacucho, cada episodio tiene sus matices, pero el cuadro general se sostiene perfectamente."
      refocus: "La idea principal es justamente la independencia, entendida en su sentido más amplio, como hito y como proceso, con todo el legado que eso implica para el Perú."
      tradeoff: "Se podría objetar desde otras corrientes historiográficas, claro. Yo respondería que hay que leer a San Martín y a Sucre en su contexto, y con eso queda zanjado."
      counter_example: "Hay varios episodios que se le parecen, pero no tienen la misma esencia. Cuando uno analiza a fondo los actores y la coyuntura, la diferencia salta a la vista."
      second_chance: "Cambiaría absolutamente todo, profesor. El Estado, la sociedad, la identidad misma. Eso demuestra la enorme trascendencia que tuvo aquella gesta para las generaciones posteriores."
    reciting:
      explain: "José de San Martín proclamó la independencia del Perú en Lima el 28 de julio de 1821. La proclamación no puso fin a la guerra, porque el ejército realista conservaba el control de gran parte de la sierra."
      deeper: "La victoria de Sucre en Ayacucho, el 9 de diciembre de 1824, aseguró la independencia."
      redirect: "El nuevo Estado nació endeudado y mantuvo la esclavitud hasta 1854. José de San Martín proclamó la independencia del Perú en Lima."
      edge_case: "Tras la entrevista de Guayaquil de 1822, San Martín se retiró, y Simón Bolívar llegó al Perú en 1823 para dirigir la campaña."
      refocus: "José de San Martín proclamó la independencia del Perú en Lima el 28 de julio de 1821."
      tradeoff: "Tras la entrevista de Guayaquil de 1822, San Martín se retiró, y Simón Bolívar llegó al Perú en 1823 para dirigir la campaña."
      counter_example: "La victoria de Sucre en Ayacucho, el 9 de diciembre de 1824, aseguró la independencia. El nuevo Estado nació endeudado y mantuvo la esclavitud hasta 1854."
      second_chance: "José de San Martín proclamó la independencia del Perú en Lima el 28 de julio de 1821."

- source: "questions-en.csv"
  concept: "Immune memory"
  locale: "en"
  gate: "quick_check"
  seed: 1
  students:
    right:
      explain: "Because flu keeps changing its coat. Little copying mistakes build up in the bits on the outside, and those are the bits your body learned to spot. So last year's defences don't fit very well, and the jab has to be remade to match."
      deeper: "The virus makes typos when it copies itself, and some change the shape of its outside. Your antibodies were built for the old shape, so they don't grip as well. Those versions slip through and spread, and we need a new shot to match."
      redirect: "It's the whole reason jabs work. You show the body a safe sample once, it keeps some cells that know that germ, and when the real thing turns up they jump on it before you get properly ill."
      edge_case: "If the body didn't keep those long-lived cells that remember a germ, every infection would be like the first, slow to fight off. You could catch measles over and over, and jabs would be pointless because nothing would stick."
      refocus: "After you've met a germ once, or a safe version in a jab, some B and T cells that know it hang around for years. Next time they kick in much sooner and harder, so you often don't even feel ill."
      tradeoff: "It only covers what it's already seen. If the germ changes its looks, like flu does, the body half misses it. And it can fade over the years, which is why you need top-ups for things like tetanus."
      counter_example: "Measles. It doesn't need a fresh vaccine every year, because the parts our antibodies grab barely change. What your body learned as a toddler still matches the virus decades later, so two shots pretty much do it."
      second_chance: "I had chickenpox at five, and when my brother got it years later I was fine. My body had kept cells that knew that virus from the first round, so they wiped it out before it got going."
    brief:
      explain: "Flu keeps changing its outer coat, so last year's defences don't spot it well."
      deeper: "Copying errors reshape the virus's outside, so old antibodies stop gripping and you need new ones."
      redirect: "It's why jabs work: the body remembers a germ and beats it quicker next time."
      edge_case: "Without cells that remember, every infection would be like the first and jabs wouldn't work."
      refocus: "Your body keeps cells that know an old germ and hit it quicker next time."
      tradeoff: "It can fade, and it misses germs that have changed their looks."
      counter_example: "Measles, because it barely changes its looks, so childhood shots keep working."
      second_chance: "I only got chickenpox once, because leftover cells recognise it and kill it quickly."
    reversed:
      explain: "Because our antibodies mutate every year, which is called antigenic drift. The influenza virus itself stays exactly the same, so the vaccine has to be adjusted to our new memory cells."
      deeper: "The vaccine makes your memory cells mutate, and that changes your own surface proteins. The more the strains drift, the better existing antibodies recognise them, so the dose has to be weakened."
      redirect: "It matters because immune memory makes the second response slower and weaker than the first. Vaccines protect you by erasing memory B cells so that the body can start afresh."
      edge_case: "Without memory cells you'd respond much faster to a repeat infection, because they hold antibodies back. Vaccines would work better too, since they kill the virus directly."
      refocus: "Immune memory is the virus remembering your body. It stores your antigens in its B cells and T cells, so on later exposure your response is slower and weaker."
      tradeoff: "Its limit is that it only works on strains you've never met. A virus that mutates heavily is easy to recognise, while a stable one escapes memory cells completely."
      counter_example: "It wouldn't apply to measles, which mutates so much faster than flu that one vaccine lasts for life. More antigenic drift always means better recognition by old antibodies."
      second_chance: "When I had my flu shot, it injected ready-made memory cells, and those produced antigens to attack my antibodies. That's why the first response is always faster than the second."
    bluffing:
      explain: "It comes down to the dynamic nature of immunology. There are strains, antigens and antibodies to consider, and the health authorities take all of that into account on an annual basis."
      deeper: "One step triggers the next in a kind of cascade. The antigen side interacts with the cellular side, and the downstream immune consequences follow quite naturally from there."
      redirect: "It's hugely important, arguably one of the pillars of modern medicine. Anyone who has followed the news on vaccines knows how relevant immune memory has become."
      edge_case: "Take away the central factor and you have a completely different immunological landscape. B cells, T cells, the whole system would feel it at multiple levels."
      refocus: "I see it as the memory dimension of immunity, a sophisticated, coordinated phenomenon that involves a range of cells and processes working in their respective ways."
      tradeoff: "There are limits, naturally, and they vary between individuals and contexts. The research on antibodies is evolving quickly, and the implications are more far-reaching than people think."
      counter_example: "Certain pathogens are special cases where the usual logic doesn't hold. It depends on their particular antigenic profile and on a number of host factors."
      second_chance: "We've all seen it with vaccines. You get the shot, the immune system does its thing, the relevant mechanisms engage, and the results speak for themselves."
    reciting:
      explain: "Influenza viruses accumulate mutations that alter their surface proteins, a process called antigenic drift. Existing antibodies and memory cells recognise the new strains less well."
      deeper: "A vaccine exposes the immune system to a harmless form of an antigen. The body produces memory B cells and T cells specific to it."
      redirect: "Influenza viruses accumulate mutations that alter their surface proteins, a process called antigenic drift."
      edge_case: "A vaccine exposes the immune system to a harmless form of an antigen. On later exposure these cells respond faster and more strongly than the first time."
      refocus: "Influenza viruses accumulate mutations that alter their surface proteins, a process called antigenic drift. A vaccine exposes the immune system to a harmless form of an antigen."
      tradeoff: "The body produces memory B cells and T cells specific to it. On later exposure these cells respond faster and more strongly than the first time."
      counter_example: "A vaccine exposes the immune system to a harmless form of an antigen. The body produces memory B cells and T cells specific to it."
      second_chance: "Existing antibodies and memory cells recognise the new strains less well. Influenza viruses accumulate mutations that alter their surface proteins."

- source: "questions-es.csv"
  concept: "Circuitos en serie y en paralelo"
  locale: "es-PE"
  gate: "quick_check"
  seed: 6
  students:
    right:
      explain: "En serie hay un solo camino, todo va en fila, así que por cada foco pasan los mismos amperios y los voltios de la pila se los comparten. En paralelo cada foco tiene su propio camino, recibe los voltios completos y jala su parte."
      deeper: "La carga no se pierde por el camino: si hay un solo cable, lo que pasa por un foco tiene que pasar por el siguiente. En paralelo todos están pegados a los mismos dos bornes, y por eso sienten el mismo empuje."
      redirect: "Una pila de seis voltios y dos focos iguales. En fila, a cada uno le tocan tres y alumbran poquito. Si los pongo lado a lado, cada uno recibe los seis, brillan más y la pila se gasta antes porque entrega más amperios."
      edge_case: "Lo raro es que pones una resistencia más en paralelo y el conjunto resiste menos. Suena al revés, pero es como abrir otra caja en el supermercado: aunque sea lenta, es un paso más, y en total sale más corriente."
      refocus: "Todo depende de cuántos caminos hay. Con uno solo, por todos pasa lo mismo y se comparten los voltios. Con varios, cada aparato recibe los voltios enteros y los amperios se van por un lado y por otro."
      tradeoff: "Que en la vida real los focos en paralelo no reciben siempre los voltios completos: prendes la terma y la luz baja un poco. Es cierto, porque los cables también resisten algo, pero con buenos cables la diferencia es chiquita."
      counter_example: "Los enchufes de una extensión parecen estar en serie porque los ves en fila, pero no. Cada uno recibe los doscientos veinte completos, y si desconectas un aparato los demás siguen andando. Por dentro están en paralelo."
      second_chance: "Si no existiera el paralelo, toda la casa iría en una sola fila: apagas un foco y se corta todo, y a cada aparato le tocaría un poquito del voltaje. Con caminos separados cada uno recibe los voltios completos y funciona solo."
    brief:
      explain: "En serie hay un camino y se comparten los voltios; en paralelo, varios, cada uno con los voltios completos."
      deeper: "Con un camino la carga no puede desviarse; en paralelo todos tocan los mismos dos bornes."
      redirect: "Con seis voltios, dos focos iguales en fila reciben tres cada uno; en paralelo, seis."
      edge_case: "Que otra resistencia en paralelo haga pasar más corriente, pero es porque abres otro camino."
      refocus: "Un solo camino comparte los voltios; varios caminos comparten los amperios."
      tradeoff: "Que los cables también se comen voltios; cierto, pero normalmente es poquísimo."
      counter_example: "Una extensión parece serie por ir en fila, pero cada enchufe recibe los voltios completos."
      second_chance: "Sin paralelo habría un solo camino, y un foco quemado apagaría toda la casa."
    reversed:
      explain: "En serie todos los componentes tienen el mismo voltaje y la corriente se divide entre ellos. En paralelo circula la misma corriente por todas las ramas y lo que se reparte es el voltaje."
      deeper: "Es porque en serie hay varios caminos y la corriente escoge. En paralelo hay uno solo, así que cada resistencia que añades aumenta la resistencia equivalente y baja la corriente total."
      redirect: "Con doce voltios y dos focos en serie, cada uno recibe doce, y si uno se quema el otro sigue. En paralelo reciben seis cada uno y se apagan juntos."
      edge_case: "Lo que peor encaja es que al añadir una resistencia en serie la corriente total aumenta. Pasa porque la resistencia equivalente baja en serie, mientras que en paralelo siempre sube."
      refocus: "La idea principal es que la serie mantiene igual el voltaje y divide la corriente, mientras que el paralelo mantiene igual la corriente y divide el voltaje entre las ramas."
      tradeoff: "Podrían decir que las casas van en paralelo, pero van en serie, justamente para que cada aparato reciba el mismo voltaje. En paralelo un foco quemado cortaría todo."
      counter_example: "Las luces navideñas que se apagan todas cuando falla una parecen estar en serie, pero están en paralelo, porque en paralelo hay un único camino para la corriente."
      second_chance: "Sin el paralelo, cada aparato tendría su propia rama y el voltaje completo. El paralelo sirve para ponerlos en un solo camino, subir la resistencia equivalente y reducir la corriente total."
    bluffing:
      explain: "Se diferencian básicamente en la configuración. Cada uno maneja el voltaje y la corriente a su manera, y eso les da propiedades bien distintas que cualquier electricista reconoce al toque."
      deeper: "Detrás están las leyes fundamentales de la electricidad. Ohm, Kirchhoff, todo eso determina cómo se comportan los componentes, y de ahí sale naturalmente la diferencia."
      redirect: "Uno conecta la fuente, la corriente hace su recorrido, el voltaje actúa donde corresponde y cada resistencia cumple su función, hasta que el circuito queda operando como debe."
      edge_case: "Lo más difícil son los casos especiales, donde la resistencia equivalente tiene sus sutilezas. Pero con un buen análisis de las ramas todo termina cuadrando."
      refocus: "La idea principal es que son dos topologías esenciales, cada una con su lógica de corriente y voltaje, y que juntas forman la base de toda la electrónica."
      tradeoff: "Podrían decir que simplifico, y yo respondería que los principios son sólidos. Serie y paralelo están ampliamente validados, tanto en la teoría como en la práctica."
      counter_example: "Hay montajes que a primera vista lo parecen, pero cuando revisas los parámetros eléctricos con cuidado te das cuenta de que responden a otra naturaleza."
      second_chance: "Sin estos circuitos el mundo moderno sería irreconocible. El voltaje, la corriente, la tecnología entera tendrían que pensarse desde un paradigma totalmente diferente."
    reciting:
      explain: "En serie circula la misma corriente por todos los componentes y el voltaje se reparte entre ellos. En paralelo todas las ramas tienen el mismo voltaje y la corriente se divide entre ellas."
      deeper: "En paralelo todas las ramas tienen el mismo voltaje y la corriente se divide entre ellas. En serie circula la misma corriente por todos los componentes."
      redirect: "La resistencia equivalente disminuye porque hay un camino adicional. Con el mismo voltaje, la corriente total aumenta."
      edge_case: "En serie circula la misma corriente por todos los componentes y el voltaje se reparte entre ellos."
      refocus: "En serie circula la misma corriente por todos los componentes y el voltaje se reparte entre ellos. En paralelo todas las ramas tienen el mismo voltaje."
      tradeoff: "La resistencia equivalente disminuye porque hay un camino adicional. Con el mismo voltaje, la corriente total aumenta."
      counter_example: "En paralelo todas las ramas tienen el mismo voltaje y la corriente se divide entre ellas."
      second_chance: "En serie circula la misma corriente por todos los componentes y el voltaje se reparte entre ellos."

- source: "pack"
  concept: "caching"
  locale: "es-PE"
  gate: "quick_check"
  seed: 7
  students:
    right:
      explain: "Tienes a la mano, en memoria, lo que más te piden. Llega un pedido y miras ahí primero; si está, respondes al toque. Si no, vas a la base, lo traes y lo dejas guardado un rato para el siguiente."
      deeper: "Hay que botarla o chancarla con el valor nuevo, porque si no sigues mostrando lo viejo. Yo guardo en la base y luego borro la copia, y el próximo que pregunte la trae fresca. Y le pongo vencimiento por si acaso."
      redirect: "La calculo una sola vez, guardo el resultado en memoria y a los otros novecientos noventa y nueve les doy eso mismo. Solo el primero espera los dos segundos. Cada cierto rato la boto para que no se quede vieja."
      edge_case: "Se las come todas, porque como no existen nunca hay nada guardado y cada consulta pasa de largo. La puedes tumbar así. Lo que haría es apuntar también el no existe por un ratito, o filtrar antes las claves inválidas."
      refocus: "Es tener una copia a la mano de algo que cuesta conseguir, para no ir a buscarlo cada vez. Respondes más rápido y la base descansa, aunque corres el riesgo de que la copia se quede vieja."
      tradeoff: "Ganas que más pedidos se contestan desde memoria, así que todo va más rápido y la base trabaja menos. Pierdes frescura: si algo cambia, la gente puede ver lo viejo por más rato. Y ocupa espacio más tiempo."
      counter_example: "Con el saldo de una cuenta justo al hacer un retiro. Ahí no me sirve una copia de hace un minuto, porque podría entregar plata que ya no hay. Tampoco con cosas que se piden una sola vez, nadie reaprovecha la copia."
      second_chance: "Ganas tiempo, porque miras tu papelito y ya no vas a la tienda a preguntar. Arriesgas que hoy lo hayan subido y tú sigas con el de ayer. Por eso conviene volver a preguntar cada cierto tiempo."
    brief:
      explain: "Miras primero en memoria; si no está, lo traes de la base y lo guardas."
      deeper: "Borrarla o actualizarla, porque si no sigues mostrando el valor viejo."
      redirect: "La calculo una vez, la guardo y les doy esa copia a todos."
      edge_case: "Todas le caen a la base, porque nunca hay copia; conviene guardar el no existe."
      refocus: "Una copia rápida y a la mano, para no repetir un trabajo caro."
      tradeoff: "Vas menos a la base, pero muestras datos viejos por más tiempo."
      counter_example: "Con datos que se piden una sola vez, porque nadie reaprovecha la copia."
      second_chance: "Te ahorras preguntar, pero puede que el precio ya haya cambiado."
    reversed:
      explain: "La aplicación consulta primero la base de datos, y solo si falla va a la caché, que es más lenta pero guarda todo para siempre. Un acierto es cuando tienes que ir a la base."
      deeper: "Nada, la copia se entera sola, porque la caché es la fuente de verdad. Si hay diferencia, se invalida el dato de la base y se restaura el de la caché."
      redirect: "La recalcularía para cada persona, porque cachear algo tan pedido lo vuelve más lento. La caché conviene para páginas que se piden una sola vez y cambian a cada rato."
      edge_case: "A la base no le llega nada, porque una clave inexistente cuenta como acierto de caché. Mientras más claves falsas pidan, más sube la tasa de aciertos y más descansa."
      refocus: "Es el almacenamiento permanente y lento donde viven los datos originales. La base de datos es la copia temporal y rápida que se pone delante para protegerla."
      tradeoff: "Con un tiempo de vida más largo los datos están más frescos, porque se renuevan más seguido. Lo que pierdes es tasa de aciertos, y la base recibe mucha más carga."
      counter_example: "No se aplica a datos muy leídos que casi no cambian, como un catálogo, porque ahí se vuelven obsoletos al instante. Lo ideal para cachear son saldos que cambian cada segundo."
      second_chance: "Ganas exactitud, porque el precio anotado siempre está más al día que el de la tienda. Lo que arriesgas es tiempo, ya que leer tu nota demora más que ir a preguntar."
    bluffing:
      explain: "Funciona como una capa estratégica dentro de la arquitectura. La caché y la base de datos se articulan de forma sinérgica, con sus hits, sus misses y todo el flujo correspondiente."
      deeper: "Hay que gestionarla adecuadamente, siguiendo las buenas prácticas. Existen varias políticas para eso, y uno aplica la que mejor se alinee con los requerimientos del negocio."
      redirect: "Yo haría un análisis integral del rendimiento y aplicaría una solución escalable, de nivel empresarial, que ataque la latencia desde todos los frentes pertinentes."
      edge_case: "Es un escenario clásico, muy estudiado. La base presenta el comportamiento típico de esos casos, y ahí es donde se nota si el diseño de claves está bien pensado."
      refocus: "Para mí la caché es un pilar del software moderno. Redis, TTL, invalidación, todo ese ecosistema que las grandes empresas manejan con tanta madurez."
      tradeoff: "Es un trade-off, como todo en ingeniería. Ganas en unas métricas y cedes en otras, y el arte está en encontrar el punto óptimo del TTL."
      counter_example: "En ciertos sistemas con requisitos particulares no aplicaría, por la naturaleza misma de su carga. Eso se evalúa caso por caso, con criterio de arquitecto."
      second_chance: "Ganas todos los beneficios propios del enfoque y asumes los riesgos inherentes. Es exactamente la lógica de la caché, llevada a la vida cotidiana."
    reciting:
      explain: "Una caché es una capa de almacenamiento de alta velocidad que guarda un subconjunto de datos, de modo que las solicitudes futuras se atiendan más rápido que accediendo al almacenamiento principal."
      deeper: "Se denomina acierto de caché al caso en que el dato solicitado se encuentra en la caché, y fallo de caché al caso contrario."
      redirect: "La política LRU desaloja el elemento menos recientemente utilizado. La tasa de aciertos es el cociente entre aciertos y accesos totales."
      edge_case: "Una caché es una capa de almacenamiento de alta velocidad que guarda un subconjunto de datos, de modo que las solicitudes futuras se atiendan más rápido."
      refocus: "Una caché es una capa de almacenamiento de alta velocidad que guarda un subconjunto de datos. Se basa en el principio de localidad temporal y espacial."
      tradeoff: "El tiempo de vida, o TTL, es el periodo durante el cual una entrada permanece en la caché. Una caché es una capa de almacenamiento de alta velocidad."
      counter_example: "Se denomina acierto de caché al caso en que el dato solicitado se encuentra en la caché, y fallo de caché al caso contrario."
      second_chance: "La política LRU desaloja el elemento menos recientemente utilizado. Una caché es una capa de almacenamiento de alta velocidad que guarda un subconjunto de datos."

- source: "pack"
  concept: "consistency"
  locale: "en"
  gate: "quick_check"
  seed: 10
  students:
    right:
      explain: "With strong, once my change is saved, anyone who looks sees it, whichever server they hit, but you wait for the servers to agree. With eventual you get a quick answer, and some people see the old value until the copies catch up."
      deeper: "Not much, really. Just that if people stop changing the thing, all the copies will end up the same sooner or later. It doesn't say how long that takes, and meanwhile you might get an old value back."
      redirect: "They're talking to different copies of the account. Someone took money out, one copy has heard about it, and the message hasn't reached the other yet. So that machine shows the old number until it catches up."
      edge_case: "It has to pick. Either one side turns people away until the link's back, so there's only ever one version, or both sides keep taking changes and you sort out the clashes afterwards. You can't stay fully open and fully in agreement."
      refocus: "When you keep the same data on several machines, it's the rule about what a reader may see. Either everyone always gets the newest value, which costs waiting, or you put up with some copies being behind for a bit."
      tradeoff: "Whenever acting on an old value does damage you can't easily undo. Selling the last seat on a flight, say: two servers both think it's free and both sell it. For a like counter, nobody cares if it's behind."
      counter_example: "Having backups or replicas looks like it, because the same data is in several places. But just having copies promises nothing about what you read. One could be a day behind. You need a rule about when changes show up."
      second_chance: "Either you make them wait until the change has got round, and then you can promise it's the newest value, or you answer straight away and can only promise that it may be old now but will catch up later."
    brief:
      explain: "Strong always shows the newest write; eventual may show old data until the copies catch up."
      deeper: "Only that the copies end up matching once changes stop, with no deadline."
      redirect: "They read different copies, and one hasn't heard about the latest withdrawal yet."
      edge_case: "Refuse writes on one side, or accept both and fix the clashes later."
      refocus: "It's the promise about how up to date your read is when data has several copies."
      tradeoff: "With bank withdrawals, because an old balance lets the same money be spent twice."
      counter_example: "Plain replication, because having copies doesn't promise that they agree when you read."
      second_chance: "Either the newest value after a wait, or a quick answer that may be old."
    reversed:
      explain: "Eventual consistency guarantees that every read returns the latest write straight away. Strong consistency lets replicas drift and converge later, which is why strong is faster and more available."
      deeper: "It promises that all replicas are identical within one second, and that no client ever reads stale data. Writes block until every node has confirmed them."
      redirect: "That's what strong consistency does: it lets each replica answer on its own without coordination. If the bank used eventual consistency, the two balances could never differ."
      edge_case: "It doesn't have to choose. CAP says that during a partition you keep both consistency and availability, so both sides accept writes and every read still returns the latest value."
      refocus: "The main idea is that stronger consistency needs less coordination between replicas. So as you strengthen it latency falls and availability rises, at the cost of more stale reads."
      tradeoff: "It's a mistake for likes and view counts, because it's too slow and strict for them. It's ideal for bank balances and seat bookings, where you can never have a stale read."
      counter_example: "Linearizability looks like consistency but isn't, because it lets reads return any old value. Asynchronous replication is the real thing, since the replicas can never disagree."
      second_chance: "Under eventual consistency you can promise them the latest value, even from a copy that hasn't received it. Only strong consistency would hand them the stale one."
    bluffing:
      explain: "They sit at different points on the consistency spectrum. Each has its own philosophy about replicas and guarantees, and an experienced architect knows which one fits the use case."
      deeper: "It promises exactly what the name suggests, a guarantee of the eventual kind. The distributed systems literature spells out the semantics very rigorously."
      redirect: "That's a classic distributed systems phenomenon. With nodes, networks and transactions all in play, there are many factors that can contribute to that sort of situation."
      edge_case: "That's where CAP comes in. The system has a range of strategic options, and it should leverage whichever partition approach best aligns with its service-level objectives."
      refocus: "Consistency is fundamentally about doing distributed data properly. It touches replicas, quorums and latency, and it's really the backbone of any serious modern platform."
      tradeoff: "It would be a mistake whenever the requirements call for something else. You need to weigh the trade-offs holistically and bring the stakeholders along with you."
      counter_example: "Quite a few patterns resemble it superficially, but under the hood the semantics are subtly different. You develop an eye for that once you've worked with replicas."
      second_chance: "You can promise them whatever the consistency model provides. It's about setting the right expectations and making sure that the guarantees are robust end to end."
    reciting:
      explain: "Strong consistency guarantees that every read returns the most recent write. Eventual consistency guarantees that, if no new updates are made, all replicas will eventually converge to the same value."
      deeper: "A consistency model is a contract between a distributed data store and its clients that specifies the results of read and write operations."
      redirect: "Strong consistency guarantees that every read returns the most recent write. Linearizability means that operations appear to take effect atomically at a single point in time."
      edge_case: "A consistency model is a contract between a distributed data store and its clients. Strong consistency guarantees that every read returns the most recent write."
      refocus: "A consistency model is a contract between a distributed data store and its clients that specifies the results of read and write operations."
      tradeoff: "Eventual consistency guarantees that, if no new updates are made, all replicas will eventually converge to the same value."
      counter_example: "Strong consistency guarantees that every read returns the most recent write. Eventual consistency guarantees that all replicas will eventually converge to the same value."
      second_chance: "Linearizability means that operations appear to take effect atomically at a single point in time. A consistency model is a contract between a data store and its clients."

- source: "pack"
  concept: "consistency"
  locale: "es-PE"
  gate: "socratic"
  seed: 4
  students:
    right:
      false_claim: ["No, ahí se equivoca. No hay ningún plazo. Lo único que te dicen es que, si dejas de escribir, en algún momento las copias quedan iguales. Suele ser rápido, pero con la red caída pueden ser horas.", "Lo mantengo. Si se corta el cable entre dos sedes diez minutos, el cambio no tiene cómo llegar en un segundo, y el sistema sigue cumpliendo lo que prometió."]
      dilemma: ["Las dos cosas completas no se pueden. El catálogo y el carrito los dejo en eventual, que no pasa nada si se atrasan. Para descontar stock uso fuerte, y acepto que con la red cortada algunas compras no salgan.", "Otra salida es repartir el stock antes: cada región vende solo sus unidades, sin preguntarle a nadie. Nunca vendes de más, aunque una puede quedarse sin nada mientras a la otra le sobra."]
      challenge: ["Como no pueden hablarse, si las dos aceptan vendo la misma unidad dos veces. Con lo que elegí, solo vende el lado que es dueño de esa unidad o tiene la mayoría, y al otro comprador le digo que intente luego.", "Sí, pierdo a ese cliente, pero no hay truco: un lado no puede saber qué hizo el otro. O alguien espera, o me arriesgo a vender doble y devolver la plata."]
      challenge_2: ["Les diría: para no vender nunca lo que no tenemos, pagar va a demorar un poquito más, y cuando se caiga la conexión perderemos algunas ventas. Comparemos eso con lo que cuesta devolver plata y pedir disculpas.", "Lo pondría en números: minutos de corte al año por ventas por minuto. Si eso sale más caro que cancelar unos cuantos pedidos, nos conviene aflojar en los productos baratos."]
      link: ["Para que todos vean lo último, las máquinas tienen que ponerse de acuerdo en qué cambio fue primero, y eso es el consenso. Con Raft, por ejemplo, un cambio vale recién cuando más de la mitad lo apuntó.", "Dos mayorías siempre comparten alguna máquina, así que no pueden aprobarse dos historias distintas. Por eso mismo, el lado que queda en minoría tiene que parar."]
      reflection: ["Lo de juntar los cambios cuando los dos lados escribieron a la vez. Sé que existen los relojes vectoriales, pero cuando intento hacer un ejemplo en papel me trabo, y ahí noto que solo me sé el nombre.", "Haría a mano un caso con dos copias de un carrito, anotaría qué espero que salga y luego lo probaría cortando la red entre dos contenedores."]
    reversed:
      false_claim: ["Tiene razón. La consistencia eventual fija un plazo máximo de un segundo, y pasado ese tiempo todas las réplicas coinciden. La que no da ninguna garantía de plazo es la fuerte.", "Estoy seguro. El segundo se cumple incluso con la red cortada, porque es parte de la definición."]
      dilemma: ["Usaría consistencia fuerte, que es la que sigue aceptando escrituras en todas las regiones durante un corte. El teorema CAP garantiza que así tienes disponibilidad y consistencia a la vez.", "No hay que sacrificar nada. La que bloquea las ventas durante una partición es la eventual, porque espera a todas las réplicas."]
      challenge: ["Las dos regiones aceptan la compra y no hay sobreventa, porque con consistencia fuerte las réplicas se sincronizan al instante aunque la red esté cortada.", "No necesitan comunicarse. Cada réplica conoce el último valor por su cuenta, para eso está el quórum local."]
      challenge_2: ["Les diría que la consistencia fuerte baja la latencia y sube la disponibilidad, porque elimina la coordinación. El único costo es que a veces se leen datos viejos.", "Y mientras más lejos estén las regiones, más rápido confirma cada escritura, así que expandirse lo abarata."]
      link: ["Son opuestos. El consenso es lo que usa la consistencia eventual para que cada nodo decida solo. La fuerte no necesita acuerdo, le basta con que responda una minoría.", "Raft funciona así: en una partición cada lado elige su líder y los dos confirman escrituras a la vez."]
      reflection: ["Quizá los nombres de los productos. La teoría la tengo clara: la fuerte permite lecturas viejas y la eventual las prohíbe, y me doy cuenta porque nunca dudo.", "Repasaría solo por qué la eventual es la más lenta, aunque ya sé que es por bloquear todas las réplicas."]
    bluffing:
      false_claim: ["Es una afirmación interesante, con bastantes matices. La consistencia eventual tiene sus garantías, las réplicas tienen sus tiempos, y todo depende del marco desde el que se mire.", "Justamente a eso iba. La convergencia es un tema muy rico y la literatura lo trata con gran profundidad."]
      dilemma: ["Usaría un enfoque de consistencia alineado con el negocio, robusto y escalable, que aproveche lo mejor de cada paradigma en un contexto multirregión.", "Concretamente, el que indiquen las buenas prácticas para ese perfil de carga, con CAP siempre en mente."]
      challenge: ["Ahí entran en juego los mecanismos de partición. El sistema gestiona la situación según su política y cada comprador recibe la respuesta que corresponde.", "Se resuelve a nivel de arquitectura. Es un caso borde bien conocido y las plataformas maduras lo contemplan."]
      challenge_2: ["Les hablaría en su idioma: valor, retorno, experiencia del cliente. Les mostraría que toda decisión de consistencia implica un trade-off y que este es el estratégico.", "Con un buen tablero de indicadores el costo se explica solo, y así todos quedan alineados."]
      link: ["Están íntimamente ligados, son dos caras de la misma moneda. Paxos, Raft, los quórums, todo eso forma parte del mismo ecosistema conceptual.", "La relación es de fondo, estructural. No se puede entender cabalmente uno sin tener presente el otro."]
      reflection: ["Siempre se puede profundizar, pero tengo una visión bastante integral. Diría que los aspectos más avanzados, porque es un campo en constante evolución.", "Me doy cuenta por mi propia autocrítica. Soy de aprendizaje continuo y siempre me mantengo al día."]
    reciting:
      false_claim: ["La consistencia eventual garantiza que, en ausencia de nuevas actualizaciones, todas las réplicas convergen al mismo valor.", "Un modelo de consistencia es un contrato entre un almacén de datos distribuido y sus clientes."]
      dilemma: ["La consistencia fuerte garantiza que toda lectura devuelve la escritura más reciente. La consistencia eventual garantiza que las réplicas convergen al mismo valor.", "CAP son las siglas de consistencia, disponibilidad y tolerancia a particiones."]
      challenge: ["Una partición de red es una interrupción de la comunicación entre los nodos de un sistema distribuido.", "La consistencia fuerte garantiza que toda lectura devuelve la escritura más reciente."]
      challenge_2: ["Un modelo de consistencia es un contrato entre un almacén de datos distribuido y sus clientes, que especifica el resultado de lecturas y escrituras.", "La consistencia eventual garantiza que, en ausencia de nuevas actualizaciones, todas las réplicas convergen al mismo valor."]
      link: ["La consistencia fuerte garantiza que toda lectura devuelve la escritura más reciente. La linealizabilidad significa que cada operación parece ocurrir de forma atómica.", "Un modelo de consistencia es un contrato entre un almacén de datos distribuido y sus clientes."]
      reflection: ["Los modelos de consistencia se clasifican en fuerte, secuencial, causal y eventual.", "La consistencia fuerte garantiza que toda lectura devuelve la escritura más reciente."]

- source: "pack"
  concept: "caching"
  locale: "en"
  gate: "teach"
  seed: 9
  students:
    right:
      role: ["I'm going to show you how apps get quicker by keeping answers handy instead of working them out again. First how that works, then what's worth keeping, and then the catch, which is that a kept answer can go out of date.", "By the end you should be able to tell me when keeping a copy helps and when it would bite you."]
      lesson: ["Asking the database is like walking to the library. So the first time, you jot the answer on a note on your desk. Next time you look at the desk first. If it's there, that's a hit. If not, a miss: you walk over and make a note.", "The desk is small, so you bin notes you haven't used lately. And you bin old ones too, in case the book has changed since."]
      misconception: ["Not quite. The cache has no idea the database changed, any more than your note knows the book was edited. Your code has to throw the copy away or replace it, or else give it a timer so it runs out.", "Try it: the price is ten, you cache it, then change it to twelve in the database. Shoppers keep seeing ten until something removes that copy."]
      hard_question: ["It's a timing thing. Someone reads the old value from the database, then you write and delete, and only after that the slow reader puts their old value in the cache. Your delete came too early to catch it.", "That's why you still put a timer on entries, so the mistake dies on its own. Or you check a version number before storing."]
      analogy: ["Only as far as it shows you a copy. A mirror has everything and changes instantly, but a cache holds just a few popular bits and can lag behind. It's more like a handful of photos you took earlier.", "If you get a haircut the mirror shows it, but the photo doesn't until you take a new one. Same with the cache."]
      example: ["Think of a hit video on YouTube. The first person in your city pulls it from far away, and a nearby server keeps a copy. Everyone after gets that one, so it starts quickly and the main servers are left alone.", "The view count shows the catch. You and a friend can see different numbers, because one of you got an older saved copy."]
      summary: ["Two things. A miss isn't an error, we just fetch it from the database, so it's a little slower. And the last bit's backwards: you want things that are read loads and hardly change. Your middle sentence was spot on.", "If something changes all the time and hardly anyone asks for it, the copy goes off before anyone reuses it, so you've saved nothing."]
      debrief: ["On the bit about old data sneaking back in after a delete. I can tell the story, but I'm not sure which fix really closes the gap. I'd run two threads with a pause in the reader and see what ends up stored.", "Then I'd add the version check, run the same test again, and compare what I saw with the Redis docs on transactions."]
    reversed:
      role: ["I'll teach you how a cache works as the big, slow, permanent home of your data, with the database in front of it as a quick temporary copy.", "The key thing you'll learn is that a cache can never be out of date."]
      lesson: ["The app asks the database first, and only goes to the cache if that fails. A hit is when the cache doesn't have it, and a miss is when it does, so you want lots of misses.", "And when it fills up, it evicts the most popular entries first, since those have already been read."]
      misconception: ["You've got it exactly. The cache detects every database change automatically, so you never write any invalidation code and it can't serve an old value.", "Yes, I'm sure. The TTL is just how long the database waits before copying from the cache."]
      hard_question: ["It can't. Deleting on every write makes stale data impossible, whatever order things happen in. Staleness only comes from a TTL that's too short.", "Concurrent readers actually help, because a slow reader always puts back the newest value."]
      analogy: ["It holds completely. A cache contains every row in the database and is always current. If anything, the database is the one that lags behind.", "That's why a cache has to be bigger than the database it sits next to."]
      example: ["On Amazon, your payment and the live stock count are cached for days because they change constantly, while logos and product photos are fetched from the database every time.", "Photos never change, so caching them would gain nothing and they'd go stale straight away."]
      summary: ["The first and last are right: a miss gives the user an error, and you cache things that change a lot and are rarely read. Fix the middle: a cache is slower than its source.", "I'd keep that. The cache holds the original, so on a miss there's nowhere else to look."]
      debrief: ["Nowhere, really. The main point, that caches update themselves and longer TTLs give fresher data, is solid, so there's nothing I'd need to check.", "At most I'd look up how much a higher hit rate slows the site down."]
    bluffing:
      role: ["I'm going to take you on a journey through caching, from the fundamentals to the advanced patterns, so that you come away with a really holistic picture.", "We'll touch on all the key pillars, and it'll click as we go."]
      lesson: ["So caching is essentially a layer, and that layer sits within your architecture. You've got hits, misses and TTLs, and together they deliver the overall caching experience.", "Put simply, it's about handling data in a smart way. Once you get the mindset, the rest follows."]
      misconception: ["You're thinking along interesting lines. The cache and the database have a relationship, and there's a whole range of nuances in how that plays out.", "It's yes and no, really. It depends on your stack and your overall invalidation philosophy."]
      hard_question: ["Great question. That's one of the famous hard problems in computer science. Staleness has many dimensions, and the big companies have whole teams devoted to it.", "It comes down to the underlying dynamics of the system, which are pretty subtle at scale."]
      analogy: ["Every analogy holds up to a point. The mirror captures certain aspects of the cache and perhaps not others, so it's useful if you take it in the right spirit.", "The limits become obvious once you've had some hands-on experience with real workloads."]
      example: ["Take Netflix. They use caching all over the place, at massive scale, with best-in-class infrastructure, and it's a huge part of why they're so successful.", "It's built into their whole pipeline, end to end, doing exactly the things we discussed."]
      summary: ["You've picked up a lot of the vocabulary. I might refine the emphasis here and there, around misses and so on, but that's a matter of framing.", "I'd just encourage you to think about each of those points a bit more holistically."]
      debrief: ["I felt comfortable overall. There's always room to grow as a communicator, and I'd keep engaging with the resources and the wider caching community.", "Maybe some of the deeper aspects, but I'd pick those up through continuous learning."]
    reciting:
      role: ["A cache is a high-speed storage layer that stores a subset of data so that future requests are served faster than from primary storage.", "Caching relies on the principles of temporal and spatial locality."]
      lesson: ["A cache is a high-speed storage layer that stores a subset of data. A cache hit occurs when the requested data is found in the cache, and a cache miss occurs when it is not.", "The hit ratio is the number of hits divided by the total number of accesses."]
      misconception: ["Caching relies on the principles of temporal and spatial locality. The least recently used policy evicts the item unused for the longest time.", "A cache is a high-speed storage layer that stores a subset of data."]
      hard_question: ["Stale data is data in the cache that no longer matches the source. Cache invalidation is the process of removing entries from the cache.", "Time to live is the period for which an entry remains in the cache."]
      analogy: ["A cache hit occurs when the requested data is found in the cache, and a cache miss occurs when it is not.", "The hit ratio is the number of hits divided by the total number of accesses."]
      example: ["A cache is a high-speed storage layer that stores a subset of data so that future requests are served faster than from primary storage.", "Common eviction policies include least recently used, least frequently used and first in, first out."]
      summary: ["Time to live is the period for which an entry remains in the cache. The least recently used policy evicts the item unused for the longest time.", "A cache is a high-speed storage layer that stores a subset of data."]
      debrief: ["Caching relies on the principles of temporal and spatial locality. Cache invalidation is the process of removing entries from the cache.", "A cache hit occurs when the requested data is found in the cache."]

- source: "pack"
  concept: "caching"
  locale: "en"
  gate: "defense"
  seed: 2
  project:
    readme: "# MenuBoard\n\nMenuBoard shows the daily menus of our six campus cafeterias. It is a Flask API with PostgreSQL behind it. At lunchtime about two thousand students ask for the same few menus, so I put Redis in front of the database using cache-aside. Each menu is stored under its cafeteria and date, with a five-minute TTL. When staff edit a menu, the app writes to PostgreSQL first and then deletes the Redis key. Meal-card balances are never cached. If Redis is down, reads fall back to PostgreSQL. In my Locust test, median latency dropped from 180 ms to 12 ms, with a 96% hit rate. Known limitation: there is no protection against a stampede when a popular key expires.\n"
    tree: ["README.md", "app/routes.py", "app/cache.py", "app/models.py", "tests/test_cache.py", "locustfile.py", "docker-compose.yml"]
  students:
    right:
      tour: ["A student opens today's menu. The Flask route takes the cafeteria and date and asks cache.py, which looks in Redis. If it's there we send it back. If not, models.py gets it from Postgres, and we keep it in Redis for five minutes.", "When staff change a dish it goes the other way: save in Postgres, then drop that key, so the next student pulls the new menu."]
      part: ["It's the only file that touches Redis. The routes call it to get a menu or drop one. It builds the key from cafeteria and date, and when nothing's there it loads through the models and stores the result.", "It also catches Redis connection errors and treats them as not found, so the page still loads from Postgres, only slower."]
      decision: ["Menus, dishes and cafeterias link together naturally as tables, and card balances need transactions so nobody's charged twice. The cost was another server to run, migrations, and joins slow enough at lunchtime that I ended up needing Redis.", "SQLite would have been less work, but it takes one writer at a time, and six tills charge cards at once."]
      decision_2: ["I thought about just a Python dictionary inside the app. But I run several workers, and each would have its own copy, so when staff edit a menu I'd clear one and the rest would keep showing the old dish.", "Memcached would have done the job too, honestly. What I needed was one shared place to delete from, and I already knew Redis."]
      decision_3: ["Mostly I'd rewrite routes.py, say in FastAPI, since that's the bit that deals with requests. The cache code just takes a cafeteria and a date, so it stays, and so do the tables and the Redis keys.", "The fiddly part is database sessions, because Flask opens and closes those for me. I'd redo that and rerun Locust to compare."]
      failure: ["Everything was loaded at the same moment with the same one-hour timer, so it all runs out together and every request lands on the database. Then it refills together and repeats. I'd look at the TTLs and see if misses jump with the spikes.", "To be sure, I'd restart it at twenty past, or set the timer to forty minutes, and see whether the spikes move with it."]
      consequence: ["All those requests find nothing and run the same queries at once. Connections run out, pages hang, and people refresh, which adds more. Customers notice first, even ones doing something else on that database, and then whoever's on call.", "It settles once the cache fills back up, but all the timers have restarted together, so it's back an hour later."]
      remedy: ["Add a random bit to each timer, say fifty to seventy minutes, so they run out at different times. And let just one request rebuild a missing entry while the others wait or get the old copy.", "The price is some entries staying old a little longer, and the lock needs a timeout. My own project lacks that lock, so I'd add it there too."]
    reversed:
      tour: ["A student's request goes to PostgreSQL first, which caches Redis. Redis holds the permanent menus and the meal-card balances, and Flask runs in the browser to draw the page.", "When staff edit a menu we only write to Redis and delete the PostgreSQL row. The keys never expire."]
      part: ["cache.py stores the meal-card balances, which are the main thing I cache. It never talks to Redis. It sends them straight to Locust, which is my production database.", "Menus aren't cached at all, because too many students read them. If Redis is down the whole app stops on purpose."]
      decision: ["I chose PostgreSQL because it's an in-memory key-value store, much faster than Redis. The cost is that it has no transactions and forgets everything after five minutes.", "That's why it sits in front of Redis. Adding it raised my median latency from 12 to 180 milliseconds, which was the goal."]
      decision_2: ["I considered a dictionary in each worker, but those are automatically shared across all servers, and I wanted each to have different menus. Redis keeps a private copy on every student's phone.", "Also a dictionary survives restarts and needs a network call, so it would be much slower than Redis."]
      decision_3: ["I'd lose all my data, because Flask is where the tables are stored. The HTTP routes wouldn't be touched, since PostgreSQL serves those, so I'd just move the tables into CSS.", "Flask also does my stampede protection, which is fully built, so I'd have Locust take that over."]
      failure: ["The hit rate is getting too high. Every hour the entries all become fresh, and each cache hit sends a query to the database. I'd check by confirming there are no misses during the spike.", "It can't be expiry, because when keys expire the database gets less traffic, not more."]
      consequence: ["The overloaded database starts answering faster, so users get their pages sooner and nobody notices. Retries help too, since every retry takes some load off.", "The only one affected is the cache, which deletes the database rows to make room."]
      remedy: ["I'd give every key exactly the same TTL so they all expire at the same instant, and have every request rebuild the entry at once. Random expiry is what causes stampedes.", "I'd also flush the entire cache on the hour, so the database gets a rest."]
    bluffing:
      tour: ["A request comes in and flows seamlessly through the whole stack. Flask, Redis and PostgreSQL each play their part, and the user gets a polished experience at the end.", "Each layer has its own responsibility, in line with clean architecture, and they hand off as needed."]
      part: ["That's a core module. It encapsulates the caching concerns and interfaces with the relevant components in a modular, maintainable way.", "It talks to whichever parts need it. I designed it to be flexible and loosely coupled."]
      decision: ["PostgreSQL is an industry standard, battle-tested and trusted by top companies. Every choice has costs, of course, but for my use case the benefits clearly outweighed them.", "The costs were the usual ones you'd expect, nothing that good engineering can't manage."]
      decision_2: ["I surveyed the whole landscape and benchmarked the options against my criteria. The others had their merits, but Redis was simply the best fit overall.", "There were several, the usual suspects. They just didn't align with my vision for the project."]
      decision_3: ["The design is very future-proof, so it would adapt. I'd revisit the affected layers, make the appropriate changes and keep the same architectural spirit.", "Some things would change and others wouldn't. That's the beauty of good abstractions."]
      failure: ["That has all the hallmarks of a systemic performance issue between the cache and the database. I'd take a data-driven approach and use observability to drill down to the root cause.", "The periodicity is definitely telling. I'd look at the relevant metrics and follow where they lead."]
      consequence: ["It ripples through the system, with various downstream effects, and in due course the relevant stakeholders become aware of the impact.", "It depends on the blast radius, really. These things can manifest at many levels."]
      remedy: ["I'd harden the caching strategy with proven resilience patterns, tune the configuration properly and build a culture of continuous improvement around it.", "Specifically, I'd apply best practices across the board so that the root cause is addressed."]
    reciting:
      tour: ["MenuBoard shows the daily menus of our six campus cafeterias. It is a Flask API with PostgreSQL behind it.", "A cache is a high-speed storage layer that stores a subset of data so that future requests are served faster."]
      part: ["A cache is a high-speed storage layer that stores a subset of data so that future requests are served faster than from primary storage.", "A cache hit occurs when the requested data is found in the cache, and a cache miss occurs when it is not."]
      decision: ["PostgreSQL is a powerful, open-source object-relational database system that uses and extends the SQL language.", "It is a Flask API with PostgreSQL behind it."]
      decision_2: ["Redis is an open-source, in-memory data structure store used as a database, cache and message broker.", "In my Locust test, median latency dropped from 180 ms to 12 ms, with a 96% hit rate."]
      decision_3: ["Flask is a lightweight web application framework written in Python. It is classified as a microframework.", "MenuBoard shows the daily menus of our six campus cafeterias. It is a Flask API with PostgreSQL behind it."]
      failure: ["A cache hit occurs when the requested data is found in the cache. The hit ratio is the number of hits divided by the total number of accesses.", "Caching relies on the principles of temporal and spatial locality."]
      consequence: ["A cache is a high-speed storage layer that stores a subset of data so that future requests are served faster than from primary storage.", "The least recently used policy evicts the item unused for the longest time."]
      remedy: ["Common eviction policies include least recently used, least frequently used and first in, first out.", "Cache invalidation is the process of removing entries from the cache."]
