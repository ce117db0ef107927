# Model-written and model-labelled, without sight of the examiner.

- source: "notes-es.md"
  concept: "Depreciación"
  locale: "es-PE"
  gate: "quick_check"
  seed: 3
  students:
    right:
      explain: "Si compras una camioneta para el negocio, no cargas todo como gasto ese año, porque te va a servir varios. Vas repartiendo lo que pagaste, un pedazo por año, conforme se gasta. Baja tu ganancia, pero no vuelve a salir plata."
      deeper: "La máquina te ayuda a vender cada año y se va malogrando, entonces a cada año le toca su parte. Agarras lo que costó, le quitas lo que sacarías al final y divides entre los años. Ese monto se lo restas a la ganancia y al activo."
      redirect: "Porque si no, las cuentas te engañan. El año que compras el horno parecería que quebraste y los siguientes que ganas un montón, cuando el horno trabajó en todos. Repartiendo el costo ves cuánto ganas de verdad."
      edge_case: "Lo que más pesa es que la cosa se acaba. Si nunca se gastara ni pasara de moda, no habría años entre los cuales repartir el precio, así que quedaría en libros a lo que costó, como pasa con un lote."
      refocus: "Es ir pasando a gasto, de a pocos, lo que pagaste por un equipo que dura años, porque se va acabando con el uso. Cada año figura valiendo menos y tu ganancia baja, aunque no le pagues a nadie."
      tradeoff: "Los años que va a durar son un cálculo tuyo, así que lo que dice el libro no es lo que te pagarían por la máquina. Y algo curioso: ganas menos en el papel, pero la caja queda igual, porque ya pagaste al comprar."
      counter_example: "Con el lote donde mi tío tiene su taller. El local y las máquinas se van poniendo viejos, pero el suelo va a seguir sirviendo siempre, entonces no hay un número de años entre los cuales dividir lo que costó."
      second_chance: "En la panadería de mi casa compramos un horno de once mil soles, para diez años, y al final lo venderemos en mil. Anotamos mil de gasto por año, porque cada año usamos un poco del horno, aunque ya esté pagado."
    brief:
      explain: "Es repartir como gasto lo que costó una máquina entre los años que sirve, porque se va gastando."
      deeper: "Como el equipo se gasta trabajando, cada año cargas una parte del precio y baja la ganancia."
      redirect: "Sin ella cargarías toda la compra a un año y las ganancias de los demás saldrían infladas."
      edge_case: "Si el bien nunca se gastara, no habría costo que repartir y mantendría su valor contable."
      refocus: "Pasar a gasto, año por año, el precio de un equipo que se va acabando."
      tradeoff: "Te baja la ganancia sin sacar plata de caja, y la duración es solo un estimado."
      counter_example: "En mi lote, porque el suelo no se acaba y no hay años entre los cuales dividir."
      second_chance: "Mi mototaxi costó diez mil y dura cinco años: anoto dos mil anuales porque se gasta."
    reversed:
      explain: "La depreciación es el aumento del valor en libros de un activo fijo conforme se usa. Cada año se registra como ingreso, eleva la utilidad y hace entrar efectivo a la empresa."
      deeper: "Al costo le sumas el valor residual y lo multiplicas por la vida útil. Esa cuota se agrega al activo, y por eso mientras más desgaste tiene, más utilidad reporta."
      redirect: "Importa porque permite cargar todo el costo del activo en el año de la compra, y así los periodos siguientes quedan sin gasto y con el valor en libros creciendo."
      edge_case: "Sin desgaste la depreciación sería máxima, porque lo que más se deprecia es lo que tiene vida útil ilimitada. Por eso los terrenos llevan siempre la cuota más alta."
      refocus: "Entiendo que es un pago en efectivo que se hace cada año al proveedor del activo fijo, y que sube tanto el valor en libros como la utilidad."
      tradeoff: "Su consecuencia menos obvia es que vacía la caja todos los meses, porque es salida de efectivo, pero deja intacta la utilidad, ya que nunca se registra como gasto."
      counter_example: "No se aplica a las máquinas ni a los vehículos, porque se desgastan y tienen vida útil limitada. Se reserva para los terrenos, que son los que se consumen contablemente."
      second_chance: "Una camioneta de cincuenta mil soles se deprecia diez mil al año, así que al segundo año figura en setenta mil, porque la depreciación acumulada se suma al costo."
    bluffing:
      explain: "La depreciación es un pilar de la contabilidad moderna, porque articula el activo fijo, la vida útil y el valor en libros dentro de una visión integral de la empresa."
      deeper: "Bueno, ahí hay toda una cadena: el costo dialoga con la vida útil, eso se refleja donde corresponde y al final se obtiene el efecto contable que uno esperaría."
      redirect: "Importa muchísimo, profesor. Cualquier contador serio le dirá que sin un buen manejo de la depreciación y de la utilidad no se puede hablar de gestión financiera."
      edge_case: "Sin ese factor el panorama sería completamente otro, porque habría que replantear el valor residual, el activo y todo lo demás según las particularidades de cada organización."
      refocus: "Entiendo por depreciación todo lo que concierne al tratamiento del activo en su dimensión contable, con sus métodos, sus criterios y sus respectivas implicancias en los periodos."
      tradeoff: "Tiene límites, claro, unos técnicos y otros más de fondo. La clave está en equilibrar gasto, efectivo y utilidad con criterio profesional, sin caer en los extremos."
      counter_example: "No se aplicaría en aquellos activos que por su propia naturaleza escapan al marco de la depreciación, y eso ya se evalúa caso por caso, como manda la buena práctica."
      second_chance: "Lo he visto en varias empresas: tienen sus activos, les aplican la línea recta como es debido y los resultados hablan por sí solos en los estados financieros."
    reciting:
      explain: "La depreciación es la distribución sistemática del costo de un activo fijo a lo largo de su vida útil. Se registra porque el activo se desgasta o se vuelve obsoleto mientras ayuda a generar ingresos durante varios periodos."
      deeper: "La depreciación es la distribución sistemática del costo de un activo fijo a lo largo de su vida útil. Los terrenos normalmente no se deprecian, porque su vida útil es ilimitada."
      redirect: "La depreciación es la distribución sistemática del costo de un activo fijo a lo largo de su vida útil. En el método de línea recta, la cuota anual se obtiene restando al costo el valor residual y dividiendo el resultado entre los años de vida útil."
      edge_case: "En el método de línea recta, la cuota anual se obtiene restando al costo el valor residual y dividiendo el resultado entre los años de vida útil. Es un gasto que reduce la utilidad y el valor en libros del activo, pero no implica una salida de efectivo."
      refocus: "La depreciación es la distribución sistemática del costo de un activo fijo a lo largo de su vida útil. Se registra porque el activo se desgasta o se vuelve obsoleto mientras ayuda a generar ingresos durante varios periodos."
      tradeoff: "La depreciación es la distribución sistemática del costo de un activo fijo a lo largo de su vida útil. En el método de línea recta, la cuota anual se obtiene restando al costo el valor residual y dividiendo el resultado entre los años de vida útil."
      counter_example: "La depreciación es la distribución sistemática del costo de un activo fijo a lo largo de su vida útil. Se registra porque el activo se desgasta o se vuelve obsoleto mientras ayuda a generar ingresos durante varios periodos."
      second_chance: "La depreciación es la distribución sistemática del costo de un activo fijo a lo largo de su vida útil. Los terrenos normalmente no se deprecian, porque su vida útil es ilimitada."

- source: "notes-es.md"
  concept: "Subducción"
  locale: "es-PE"
  gate: "quick_check"
  seed: 8
  students:
    right:
      explain: "Imagínate dos pedazos de la cáscara de la Tierra que chocan. El del fondo del mar es más pesado y se mete por debajo del continente. Se atasca, se suelta de golpe y tiembla, y más adentro se forma la lava de los volcanes."
      deeper: "Es cosa de peso: la roca del fondo del mar es más compacta, por eso es la que baja. Como raspa, se queda atorada juntando tensión hasta que zafa. Y el agua que arrastra ayuda a derretir la roca de encima."
      redirect: "Acá en la costa, Nazca viene avanzando, choca con nosotros y se va para abajo dejando una zanja en el mar. Se atora por años, zafa y hay terremoto. Ya bien hondo bota agua, se derrite roca y sale el Misti."
      edge_case: "Lo raro es que una placa fría termine produciendo volcanes, uno esperaría que enfríe todo. Se entiende recién por el agua que lleva: al soltarla abajo, la roca caliente de alrededor se derrite con menos temperatura."
      refocus: "Que cuando dos placas se encuentran de frente, la más pesada, la del mar, se va por debajo de la otra hacia el interior de la Tierra, y de ahí salen los terremotos fuertes, las cordilleras y los volcanes."
      tradeoff: "Me podrían decir que si la placa avanza siempre debería haber terremoto todos los días. Respondería que el borde está enganchado por el roce, va guardando tensión como un resorte durante décadas y la suelta toda junta."
      counter_example: "La falla de San Andrés. Hay dos placas y terremotos fuertes, igual que acá, pero ahí se rozan de costado. Ninguna se mete debajo de la otra, por eso no deja fosa ni una fila de volcanes."
      second_chance: "Si Nazca no se metiera debajo de nosotros, no habría qué arrugue el continente ni qué se atasque. No tendríamos Andes, ni volcanes en Arequipa, ni esos terremotos; sería una costa tranquila como la de Brasil."
    brief:
      explain: "Dos placas chocan y la del mar, más pesada, se mete debajo, provocando terremotos y volcanes."
      deeper: "Baja la del mar por ser más densa, y tiembla porque se atasca y zafa."
      redirect: "Nazca se mete bajo nosotros, se atora, zafa con un terremoto y abajo su agua derrite roca."
      edge_case: "Que una placa fría cause volcanes; pasa porque su agua facilita que la roca se derrita."
      refocus: "Al chocar dos placas, la más pesada se va por debajo de la otra."
      tradeoff: "Que debería temblar siempre, pero el roce engancha las placas y la tensión sale toda junta."
      counter_example: "San Andrés: tiembla, pero las placas pasan de costado y ninguna se hunde."
      second_chance: "Sin una placa metiéndose debajo y empujando, no tendríamos Andes, volcanes ni grandes terremotos."
    reversed:
      explain: "La subducción ocurre en un límite divergente, cuando dos placas se separan. La continental, que es la más densa, se hunde bajo la oceánica y así se crea fondo marino nuevo."
      deeper: "La razón es la densidad: la placa oceánica es más liviana y flota encima. Además la fricción lubrica el contacto, por lo que nunca se acumula energía para sismos."
      redirect: "En el Perú, la placa Sudamericana se introduce bajo la de Nazca. Primero se levanta una fosa en la sierra, luego el manto se solidifica y los Andes van bajando."
      edge_case: "Lo que peor encaja son los volcanes, porque la placa hundida absorbe agua y sube el punto de fusión del manto, de modo que en estas zonas no se forma magma."
      refocus: "La idea principal es que los sismos empujan a las placas para que se alejen, y la más ligera desciende al manto mientras la más densa se queda arriba."
      tradeoff: "Podrían objetar que en el Perú hay sismos, y respondo que ocurren cuando las placas se deslizan sin fricción; cuando se traban, la energía desaparece y se acaba el peligro."
      counter_example: "La fosa frente al Perú parece subducción pero no lo es, porque ahí las placas convergen. La verdadera está en la dorsal del Atlántico, donde las placas se separan."
      second_chance: "Sin subducción los Andes serían mucho más altos y habría más volcanes y terremotos, porque es justamente el proceso que aplana las cordilleras y apaga el magma."
    bluffing:
      explain: "Le diría que la subducción es la Tierra en su máxima expresión: placas, manto, magma, todo interactuando en una dinámica fascinante que explica muchísimo de lo que vemos."
      deeper: "Las razones son múltiples, de orden físico y geológico. Intervienen la densidad, la fricción y la energía, cada una a su manera y en la escala que le corresponde."
      redirect: "Primero se dan las condiciones tectónicas iniciales, luego viene la fase de subducción propiamente dicha y por último aparecen las manifestaciones características que todos conocemos en el relieve."
      edge_case: "Quizá lo que peor encaja es la complejidad misma del límite convergente, pero bien mirado eso solo confirma lo rico que es el modelo de las placas."
      refocus: "La idea principal es entender la subducción como un proceso, y subrayo proceso, donde lo oceánico y lo continental cobran sentido dentro de un mismo sistema."
      tradeoff: "Se podría objetar algún matiz sobre la fosa o los sismos, pero respondería que la evidencia es abundante y que los geólogos ya zanjaron ese debate hace tiempo."
      counter_example: "Hay varios fenómenos tectónicos que se le parecen a simple vista, pero un ojo entrenado nota enseguida que les falta la firma propia de la subducción."
      second_chance: "Si no existiera, estaríamos hablando de otro planeta, francamente. Las placas, los Andes, el manto, todo tendría que leerse desde un paradigma geológico muy distinto."
    reciting:
      explain: "La subducción es el proceso por el cual una placa tectónica se hunde bajo otra en un límite convergente. La placa oceánica desciende porque es más densa que la continental, y en el contacto se forma una fosa marina."
      deeper: "La subducción es el proceso por el cual una placa tectónica se hunde bajo otra en un límite convergente. Frente al Perú, la placa de Nazca se introduce bajo la Sudamericana, lo que ha levantado los Andes."
      redirect: "La subducción es el proceso por el cual una placa tectónica se hunde bajo otra en un límite convergente. En profundidad, la placa hundida libera agua que reduce el punto de fusión del manto y genera el magma de los volcanes."
      edge_case: "La subducción es el proceso por el cual una placa tectónica se hunde bajo otra en un límite convergente. La placa oceánica desciende porque es más densa que la continental, y en el contacto se forma una fosa marina."
      refocus: "La subducción es el proceso por el cual una placa tectónica se hunde bajo otra en un límite convergente. La fricción traba las placas y acumula energía, que se libera de golpe en grandes sismos."
      tradeoff: "La subducción es el proceso por el cual una placa tectónica se hunde bajo otra en un límite convergente. Frente al Perú, la placa de Nazca se introduce bajo la Sudamericana, lo que ha levantado los Andes."
      counter_example: "La subducción es el proceso por el cual una placa tectónica se hunde bajo otra en un límite convergente. La placa oceánica desciende porque es más densa que la continental, y en el contacto se forma una fosa marina."
      second_chance: "La subducción es el proceso por el cual una placa tectónica se hunde bajo otra en un límite convergente. En profundidad, la placa hundida libera agua que reduce el punto de fusión del manto y genera el magma de los volcanes."

- source: "notes-es.md"
  concept: "Refuerzo negativo"
  locale: "es-AR"
  gate: "quick_check"
  seed: 13
  students:
    right:
      explain: "Es cuando hacés algo, con eso te sacás de encima una molestia, y entonces lo hacés cada vez más. Te duele la cabeza, tomás una pastilla, se te pasa y la próxima la tomás de nuevo. Negativo es porque algo se va."
      deeper: "Primero hay algo que te molesta, después hacés una cosa y la molestia se corta. Ese alivio te funciona de premio, así que cuando vuelve a pasar lo mismo tenés más chances de repetir lo que hiciste."
      redirect: "Porque explica por qué uno sigue haciendo cosas que lo perjudican. El que le tiene miedo al ascensor va por la escalera, se calma, y esa calma lo engancha a esquivarlo siempre. Sabiendo eso lo podés tratar."
      edge_case: "La clave es el alivio. Si me pongo el cinturón y el auto sigue pitando igual, no gano nada con ponérmelo, entonces el pitido no me enseña ese hábito, o lo voy dejando de hacer."
      refocus: "Para mí es aprender a repetir algo porque te libra de una cosa fea, sea cortándola o haciendo que ni llegue. No es un castigo, eh, porque con el castigo lo hacés menos y acá lo hacés más."
      tradeoff: "Que te calma ahora pero te complica después. Si faltás cada vez que tenés que exponer, te sentís bárbaro ese día, pero cada vez faltás más y nunca te enterás de que no era para tanto."
      counter_example: "Cuando mi vieja me sacaba la Play por contestarle. Me quitaba algo, sí, pero era algo que me gustaba y yo terminaba contestando menos. Eso es castigo; para que sea refuerzo tendría que hacerlo más."
      second_chance: "Mi sobrino berrea en el súper, mi hermana le compra el alfajor y él se calla. Ella cada vez afloja más rápido, porque aflojar le saca de encima los gritos. Ahí la reforzada negativamente es ella."
    brief:
      explain: "Hacés algo más seguido porque te saca de encima una molestia."
      deeper: "Actuás, se corta lo feo, y ese alivio hace que la próxima lo repitas."
      redirect: "Explica por qué duran los miedos: esquivar te calma, y entonces esquivás cada vez más."
      edge_case: "Sin el alivio no repetirías la acción, porque ya no te libra de nada."
      refocus: "Aprender a repetir lo que te corta o te ahorra un mal rato."
      tradeoff: "Te calma hoy, pero de tanto escaparte nunca descubrís que no pasaba nada."
      counter_example: "Con una multa no va: me hace correr menos, así que es castigo."
      second_chance: "Me abrocho el cinturón, se calla el pitido, y por eso ahora me lo abrocho siempre."
    reversed:
      explain: "El refuerzo negativo es cuando aplicás un estímulo desagradable para que una conducta disminuya su frecuencia. Es lo mismo que el castigo, y se llama negativo porque el resultado es malo."
      deeper: "La persona emite la conducta, enseguida se le agrega el malestar, y ese malestar la refuerza negativamente, o sea que la debilita hasta que deja de hacerla."
      redirect: "Importa porque es lo que cura las fobias: cuanto más evitás lo temido, más comprobás que no hay peligro y más se debilita la conducta de evitación."
      edge_case: "Sin el alivio la conducta aumentaría muchísimo, porque el alivio es lo que la frena. Cuando el estímulo desagradable se retira, la persona deja de repetir lo que hizo."
      refocus: "Entiendo que es retirar un estímulo agradable para bajar la frecuencia de una conducta, a diferencia del castigo, que sirve para que la conducta aumente."
      tradeoff: "Su límite es que solo elimina conductas, nunca las fortalece. Además el escape actúa antes de que aparezca el malestar y la evitación recién cuando ya está presente."
      counter_example: "No se aplica cuando tomo una aspirina y se me va el dolor, porque ahí se retira un estímulo y la conducta aumenta, y eso por definición es castigo."
      second_chance: "Un chico habla en clase, la maestra lo reta y habla menos. Es refuerzo negativo de manual, porque se agregó algo desagradable y bajó la frecuencia de la conducta."
    bluffing:
      explain: "Mirá, el refuerzo negativo es un concepto central del conductismo, que pone en juego el estímulo, la conducta y toda la trama del aprendizaje en el sujeto."
      deeper: "Se da una articulación muy fina entre estímulo y respuesta, donde una cosa va llevando a la otra según las contingencias propias de cada historia personal."
      redirect: "Importa porque atraviesa todo: la clínica, la escuela, la familia. No podés pensar la conducta hoy en día sin pasar por el refuerzo negativo, es así de simple."
      edge_case: "Sin ese factor se reconfigura todo el esquema, obviamente. La frecuencia, el escape y la evitación pasarían a jugar otro papel, con las consecuencias del caso."
      refocus: "Lo entiendo como una modalidad particular del refuerzo, con su lógica específica, que Skinner trabajó muchísimo y que tiene un lugar bien ganado en la psicología."
      tradeoff: "Como todo constructo, tiene luces y sombras. Hay consecuencias sutiles en el plano de las fobias y del castigo que dan para un seminario entero, te digo."
      counter_example: "En mi experiencia no se aplica cuando el contexto conductual no acompaña, porque cada persona es un mundo y el estímulo hay que leerlo siempre en situación."
      second_chance: "Lo ves todos los días en cualquier casa: aparece una conducta, aparece un estímulo, y ahí nomás tenés el mecanismo operando tal cual lo describe la teoría."
    reciting:
      explain: "El refuerzo negativo es el proceso por el cual una conducta aumenta su frecuencia porque elimina o evita un estímulo desagradable. El término «negativo» indica que se retira un estímulo, no que el resultado sea malo."
      deeper: "El término «negativo» indica que se retira un estímulo, no que el resultado sea malo. Se distingue del castigo, que disminuye la frecuencia de la conducta."
      redirect: "El refuerzo negativo es el proceso por el cual una conducta aumenta su frecuencia porque elimina o evita un estímulo desagradable. En el escape la conducta pone fin a un malestar presente, mientras que en la evitación impide que aparezca."
      edge_case: "Se distingue del castigo, que disminuye la frecuencia de la conducta. En el escape la conducta pone fin a un malestar presente, mientras que en la evitación impide que aparezca."
      refocus: "El refuerzo negativo es el proceso por el cual una conducta aumenta su frecuencia porque elimina o evita un estímulo desagradable. Se distingue del castigo, que disminuye la frecuencia de la conducta."
      tradeoff: "El refuerzo negativo es el proceso por el cual una conducta aumenta su frecuencia porque elimina o evita un estímulo desagradable. El término «negativo» indica que se retira un estímulo, no que el resultado sea malo."
      counter_example: "El refuerzo negativo es el proceso por el cual una conducta aumenta su frecuencia porque elimina o evita un estímulo desagradable. En el escape la conducta pone fin a un malestar presente, mientras que en la evitación impide que aparezca."
      second_chance: "El refuerzo negativo es el proceso por el cual una conducta aumenta su frecuencia porque elimina o evita un estímulo desagradable. El término «negativo» indica que se retira un estímulo, no que el resultado sea malo."

- source: "notes-es.md"
  concept: "Narrador omnisciente"
  locale: "es-PE"
  gate: "quick_check"
  seed: 21
  students:
    right:
      explain: "Es cuando el que cuenta no participa en la historia, pero se las sabe todas, como un dios. Te dice qué piensa ella, qué esconde él y hasta lo que va a pasar después, cosas que ningún personaje podría saber."
      deeper: "Como no es un personaje, no está amarrado a un cuerpo ni a un sitio. Entonces puede saltar de una cabeza a otra o adelantarse años, y por eso el lector termina sabiendo más que los propios protagonistas."
      redirect: "Porque quién cuenta decide de qué te enteras. Con uno que lo sabe todo entiendes los motivos de los dos lados de una pelea, y sufres viendo venir una desgracia que el protagonista ni sospecha."
      edge_case: "Si le quitas el poder de meterse en las cabezas, queda como un vecino que mira: solo contaría gestos y conversaciones. Ya sería un testigo, y tendríamos que adivinar qué siente cada uno."
      refocus: "Una voz inventada por el escritor, que mira la historia desde arriba, habla de él y de ella, y está enterada de todo, hasta de lo que cada personaje se calla y de lo que viene."
      tradeoff: "Al saberlo todo puede matar el misterio: en un policial, si no te dice quién fue, parece trampa. Y uno tiende a creer que sus opiniones son las del escritor, cuando es una voz inventada."
      counter_example: "En Sherlock Holmes no aplica. Cuenta Watson, que está dentro de la historia y solo sabe lo que ve o le dicen; no puede entrar en la cabeza de Holmes, por eso se sorprende con nosotros."
      second_chance: "Cien años de soledad empieza diciendo lo que el coronel va a recordar muchos años después frente al pelotón. Quien cuenta ya sabe el futuro y además lo que hay en su cabeza, y eso ningún testigo podría."
    brief:
      explain: "Cuenta sin ser personaje y lo sabe todo, hasta lo que cada uno piensa."
      deeper: "Como no es personaje, nada lo limita y puede entrar en cualquier cabeza o época."
      redirect: "Porque deja al lector enterarse de secretos y motivos que los personajes desconocen."
      edge_case: "Sin meterse en las mentes sería un simple testigo, contando solo lo que ve."
      refocus: "Una voz inventada que mira desde arriba y sabe qué sienten todos y qué pasará."
      tradeoff: "Puede arruinar el suspenso, porque si sabe quién es el asesino, callarlo parece trampa."
      counter_example: "En mi diario, porque solo sé lo mío y no lo que piensan los demás."
      second_chance: "Un cuento decía «ella lo odiaba y él jamás lo sabría»: conoce mentes y futuro."
    reversed:
      explain: "El narrador omnisciente es un personaje que cuenta desde dentro, en primera persona, y solo conoce lo que observa. Nunca accede a los pensamientos de los demás personajes."
      deeper: "Como participa en los hechos, queda atado a un solo tiempo y espacio, y por eso siempre sabe menos que los personajes y no puede anticipar ningún suceso."
      redirect: "Importa porque es el único caso en que narrador y autor son la misma persona real, así que todo lo que relata son hechos que vivió personalmente."
      edge_case: "Sin su ignorancia, que es lo que más pesa, pasaría a ser narrador testigo, porque el testigo es el que conoce todos los pensamientos y también el futuro."
      refocus: "Entiendo que es la voz que se limita a repetir lo que le refieren, como una cámara, sin saber nada de los sentimientos de nadie ni del final."
      tradeoff: "Su gran límite es que no puede entrar en la mente de los personajes ni cambiar de escenario, así que el lector tiene que adivinar todo por los gestos."
      counter_example: "No se aplica en una novela en tercera persona que revela lo que todos piensan, porque esa voz sabe demasiado y eso corresponde al narrador testigo."
      second_chance: "Watson es el omnisciente típico: acompaña a Holmes, habla en primera persona y no sabe lo que piensa su amigo. Justamente ese desconocimiento lo hace omnisciente."
    bluffing:
      explain: "El narrador omnisciente es uno de los grandes recursos de la literatura universal, una voz que le da al relato esa textura tan especial que distingue a las obras maestras."
      deeper: "La voz construye la mirada, la mirada construye al personaje, y así se va tejiendo el entramado narrativo hasta que la historia alcanza su verdadero sentido."
      redirect: "Importa porque nos interpela como lectores. Hablar del narrador es hablar del tiempo, del espacio y, en el fondo, de la condición humana en toda su amplitud."
      edge_case: "Sin ese elemento la obra sería otra, sin duda. Se alteraría el pacto narrativo y la focalización tomaría rumbos que la crítica ha discutido ampliamente."
      refocus: "Es una categoría narratológica con rasgos muy definidos, que se reconoce por su manera característica de situarse frente a los hechos, los personajes y el autor."
      tradeoff: "Sus límites son los límites del lenguaje mismo. Hay una tensión permanente entre voz y relato que cada autor resuelve a su modo, con mayor o menor fortuna."
      counter_example: "No se aplicaría en ciertas novelas que he leído, de corte más particular, donde la propuesta estética pide otro tipo de narrador por razones evidentes."
      second_chance: "En los clásicos se ve clarísimo: uno abre cualquier capítulo y ahí está el narrador omnisciente haciendo lo suyo con los personajes, con una maestría total."
    reciting:
      explain: "El narrador omnisciente es la voz que relata la historia desde fuera y conoce todo sobre los hechos y los personajes. Suele narrar en tercera persona y accede a los pensamientos y sentimientos de cualquiera de ellos."
      deeper: "El narrador omnisciente es la voz que relata la historia desde fuera y conoce todo sobre los hechos y los personajes. No debe confundirse con el autor, que es la persona real que inventa esa voz."
      redirect: "El narrador omnisciente es la voz que relata la historia desde fuera y conoce todo sobre los hechos y los personajes. Suele narrar en tercera persona y accede a los pensamientos y sentimientos de cualquiera de ellos."
      edge_case: "Suele narrar en tercera persona y accede a los pensamientos y sentimientos de cualquiera de ellos. Puede moverse libremente en el tiempo y el espacio, y anticipar sucesos que los personajes ignoran."
      refocus: "El narrador omnisciente es la voz que relata la historia desde fuera y conoce todo sobre los hechos y los personajes. Puede moverse libremente en el tiempo y el espacio, y anticipar sucesos que los personajes ignoran."
      tradeoff: "El narrador omnisciente es la voz que relata la historia desde fuera y conoce todo sobre los hechos y los personajes. Suele narrar en tercera persona y accede a los pensamientos y sentimientos de cualquiera de ellos."
      counter_example: "El narrador omnisciente es la voz que relata la historia desde fuera y conoce todo sobre los hechos y los personajes. Puede moverse libremente en el tiempo y el espacio, y anticipar sucesos que los personajes ignoran."
      second_chance: "El narrador omnisciente es la voz que relata la historia desde fuera y conoce todo sobre los hechos y los personajes. No debe confundirse con el autor, que es la persona real que inventa esa voz."

- source: "questions-es.csv"
  concept: "Prescripción extintiva"
  locale: "es-PE"
  gate: "quick_check"
  seed: 5
  students:
    right:
      explain: "Es como un cronómetro. Si se interrumpe, digamos porque el deudor acepta que debe, vuelve a cero y se pierde lo avanzado. Si se suspende, solo le pones pausa, y después sigue contando desde donde se quedó."
      deeper: "El reloj corre porque el acreedor no se mueve. Si el deudor admite que debe, ya no se puede decir que el asunto estaba abandonado, y se cuenta desde cero. Si solo había un impedimento para reclamar, se pausa y luego continúa."
      redirect: "Porque nadie puede vivir toda la vida con miedo a que le cobren algo de hace treinta años, cuando ya ni guarda los recibos. Obliga al acreedor a reclamar a tiempo y les da tranquilidad a todos."
      edge_case: "Lo que más pesa es que el acreedor se quede dormido. Si demanda a tiempo y notifican al deudor, se corta la cuenta y lo avanzado ya no vale, así que puede cobrar, porque nunca abandonó su reclamo."
      refocus: "Que si te deben y dejas pasar los años que marca la ley sin reclamar, ya no puedes obligar a que te paguen en un juicio. Eso sí, el deudor tiene que alegarlo, el juez no lo hace solo."
      tradeoff: "No funciona sola: si el deudor no la pide en el juicio, lo condenan aunque hayan pasado veinte años. Y si por descuido firma que debe cuando faltaba un mes, el reloj regresa a cero."
      counter_example: "Le presté plata a mi primo hace años, pero cada diciembre me firma un papel aceptando que me debe. Ahí no prescribe, porque con cada firma la cuenta arranca otra vez y nunca llega a completarse."
      second_chance: "A mi tía la demandaron por un préstamo vencido hacía quince años, que nunca le habían cobrado. Su abogado alegó que ya se había pasado el tiempo y ganó, porque el acreedor se durmió y eso no puede quedar abierto siempre."
    brief:
      explain: "Interrumpir pone el reloj en cero; suspender lo pausa y luego sigue donde quedó."
      deeper: "Admitir la deuda demuestra que sigue viva, por eso se reinicia; un impedimento temporal solo pausa."
      redirect: "Evita que te puedan cobrar eternamente, y así todos saben a qué atenerse."
      edge_case: "Si el acreedor no se duerme y demanda a tiempo, no prescribe, porque corta el plazo."
      refocus: "Si dejas pasar el tiempo legal sin reclamar, ya no puedes cobrar en juicio."
      tradeoff: "No es automática: si el deudor no la pide, el juez igual lo hace pagar."
      counter_example: "Si mi primo me firma cada año que debe, nunca prescribe, porque vuelve a cero."
      second_chance: "A mi tía le cobraron quince años tarde, alegó la demora y se libró del juicio."
    reversed:
      explain: "La suspensión borra todo el tiempo transcurrido y el plazo empieza de nuevo. La interrupción, en cambio, solo detiene el cómputo un rato y conserva lo que ya había corrido."
      deeper: "Cuando el deudor reconoce la deuda, el plazo se acelera y la prescripción se completa en ese acto. Y cuando hay suspensión se elimina lo corrido, por eso parte de cero."
      redirect: "Importa porque protege al acreedor inactivo: mientras más años deja pasar sin reclamar, más firme se vuelve su acción, y el deudor pierde el derecho a defenderse."
      edge_case: "Sin la actividad del acreedor no habría prescripción, porque lo que extingue la acción es reclamar demasiado. Si se queda inactivo todo el plazo legal, la conserva para siempre."
      refocus: "Es el nacimiento de la acción por el paso del tiempo: vencido el plazo legal, el titular recién puede exigir su derecho, y el juez lo declara de oficio."
      tradeoff: "Su límite es que el deudor tiene prohibido invocarla. Solo el juez puede declararla, siempre de oficio, y su efecto es que el acreedor cobra con mayor facilidad."
      counter_example: "No se aplicaría si presto dinero y nunca lo reclamo en veinte años, porque mi inactividad interrumpe el plazo. Solo prescribiría si demando apenas vence la deuda."
      second_chance: "Un vecino reconoció su deuda al noveno año. Eso interrumpió la prescripción, así que conservó los nueve años corridos y al año siguiente quedó libre, declarado de oficio."
    bluffing:
      explain: "Son dos figuras que la doctrina distingue con toda claridad. La interrupción tiene su propia naturaleza jurídica y la suspensión la suya, y cada una incide en el plazo a su manera."
      deeper: "Verificado el supuesto de hecho, se despliega la consecuencia jurídica correspondiente, y el cómputo sigue la suerte que el ordenamiento le tiene prevista, doctor, ni más ni menos."
      redirect: "Es una institución de la mayor trascendencia, que viene del derecho romano y que todo operador jurídico debe dominar al tratar con acciones, plazos y deudores."
      edge_case: "Faltando ese presupuesto, la figura quedaría desnaturalizada, y habría que acudir a una interpretación sistemática del Código para determinar los efectos que resulten pertinentes."
      refocus: "La entiendo como un instituto del derecho civil vinculado a la problemática del plazo y del titular, con alcances tanto sustantivos como procesales de sumo interés."
      tradeoff: "Sus límites son los que fijan la ley y la jurisprudencia. Hay posiciones encontradas, pero yo me inclino por una tesis intermedia, que armoniza los intereses en juego."
      counter_example: "No se aplicaría en los supuestos excepcionales, que por algo son excepcionales, dado que allí no concurren los requisitos que la prescripción extintiva exige para su configuración."
      second_chance: "En el estudio vimos un expediente así, con acreedor, deudor y plazos de por medio, y se resolvió conforme a derecho, aplicando los criterios consabidos sobre prescripción."
    reciting:
      explain: "La interrupción, por ejemplo por reconocimiento de la deuda, borra el tiempo transcurrido y el plazo empieza de nuevo. La suspensión solo detiene el cómputo y conserva el tiempo ya corrido."
      deeper: "La prescripción extintiva es la extinción de la acción para exigir un derecho por la inactividad de su titular durante el plazo legal. Su fundamento es la seguridad jurídica, y el juez no puede declararla de oficio: debe invocarla el deudor."
      redirect: "La interrupción, por ejemplo por reconocimiento de la deuda, borra el tiempo transcurrido y el plazo empieza de nuevo. La suspensión solo detiene el cómputo y conserva el tiempo ya corrido."
      edge_case: "La interrupción, por ejemplo por reconocimiento de la deuda, borra el tiempo transcurrido y el plazo empieza de nuevo. La suspensión solo detiene el cómputo y conserva el tiempo ya corrido."
      refocus: "La prescripción extintiva es la extinción de la acción para exigir un derecho por la inactividad de su titular durante el plazo legal. Su fundamento es la seguridad jurídica, y el juez no puede declararla de oficio: debe invocarla el deudor."
      tradeoff: "La prescripción extintiva es la extinción de la acción para exigir un derecho por la inactividad de su titular durante el plazo legal. La suspensión solo detiene el cómputo y conserva el tiempo ya corrido."
      counter_example: "La prescripción extintiva es la extinción de la acción para exigir un derecho por la inactividad de su titular durante el plazo legal. La suspensión solo detiene el cómputo y conserva el tiempo ya corrido."
      second_chance: "La prescripción extintiva es la extinción de la acción para exigir un derecho por la inactividad de su titular durante el plazo legal. Su fundamento es la seguridad jurídica, y el juez no puede declararla de oficio: debe invocarla el deudor."

- source: "questions-es.csv"
  concept: "Regulación de la glucemia"
  locale: "es-PE"
  gate: "quick_check"
  seed: 34
  students:
    right:
      explain: "El páncreas nota que hay mucha azúcar y suelta insulina, que es como una llave para que los músculos y la grasa la dejen pasar. Lo que sobra se guarda como glucógeno, y así en la sangre vuelve a bajar."
      deeper: "Es que tanta azúcar dando vueltas daña los vasos, y además conviene guardarla para después. El músculo casi no la deja pasar si no le avisan, entonces la insulina le abre las puertas y el nivel en la sangre cae."
      redirect: "Me como un arroz con leche y me sube el azúcar. El páncreas bota insulina, las células la jalan y guardan el resto. Horas después, cuando empieza a faltar, sale glucagón y el hígado devuelve lo guardado."
      edge_case: "La diabetes tipo dos, porque ahí hay insulina, a veces bastante, y el azúcar igual sigue alta. Yo lo conté como si bastara con soltarla, pero también hace falta que las células le hagan caso."
      refocus: "Mantener el azúcar pareja, como un termostato. Si se pasa, el páncreas manda insulina para meterla en las células y guardarla; si falta, manda glucagón para que el hígado suelte de su reserva."
      tradeoff: "Me dirían que si la insulina la baja, al dormir sin comer nos quedaríamos sin azúcar. Respondo que ahí la insulina disminuye y entra el glucagón, que hace que el hígado saque su reserva y fabrique más."
      counter_example: "Cuando un diabético bota azúcar por la orina. Parece que el cuerpo la estuviera ajustando, pero es un rebalse: el riñón ya no alcanza a recuperarla. No hay una hormona respondiendo al nivel, como sí hace la insulina."
      second_chance: "Sin ese control, después de almorzar el azúcar se quedaría altísima, porque no habría insulina que la meta a las células. Y de madrugada te desmayarías, porque nadie le avisaría al hígado que suelte lo guardado."
    brief:
      explain: "El páncreas suelta insulina, las células jalan el azúcar y la guardan, y así baja."
      deeper: "El exceso daña, y el músculo necesita el aviso de la insulina para absorberlo."
      redirect: "Como pan, sube el azúcar, sale insulina, entra a las células y se normaliza."
      edge_case: "La diabetes tipo dos: hay insulina, pero no baja porque las células no le hacen caso."
      refocus: "Mantener pareja el azúcar: la insulina la baja y el glucagón la sube."
      tradeoff: "Que sin comer caería demasiado, pero el glucagón hace que el hígado suelte reservas."
      counter_example: "Orinar azúcar: la baja, pero es un rebalse del riñón, no un ajuste hormonal."
      second_chance: "Sin insulina se dispararía al comer, y sin glucagón se caería en ayunas."
    reversed:
      explain: "Cuando sube la glucosa, las células alfa del páncreas secretan glucagón, que la mete al músculo y la hace bajar. La insulina se reserva para el ayuno, cuando hay que subirla."
      deeper: "La razón es que la insulina saca glucosa del músculo y del tejido adiposo hacia la sangre, así que el cuerpo tiene que apagarla apenas terminamos de comer."
      redirect: "Comes un postre y el hígado secreta glucagón, que ordena al páncreas almacenar glucógeno. Luego, en ayunas, aparece la insulina, que lo degrada y eleva la glucemia."
      edge_case: "Lo que peor encaja es la diabetes tipo uno, pero se explica fácil: esos pacientes producen demasiada insulina, y como la insulina sube la glucosa, viven con la glucemia alta."
      refocus: "La idea principal es que dos hormonas del hígado se oponen: la insulina eleva la glucemia y el glucagón la reduce, guardándola como glucógeno en el páncreas."
      tradeoff: "Podrían objetar que a los diabéticos se les inyecta insulina, y respondo que es justamente para subirles la glucosa, porque les impide a las células consumirla."
      counter_example: "Que el hígado libere glucosa en ayunas parece regulación, pero no lo es, porque ahí no interviene ninguna hormona; el glucagón solo actúa después de comer, para bajarla."
      second_chance: "Si no existiera la insulina, la glucosa en sangre se iría a cero después de cada comida, y sin glucagón se dispararía durante el ayuno porque nada la almacenaría."
    bluffing:
      explain: "El organismo responde de manera muy coordinada, activando una cascada hormonal donde el páncreas, la insulina y el glucagón cumplen cada uno el rol que les toca en la homeostasis."
      deeper: "Detrás hay razones bioquímicas y evolutivas muy profundas. Son vías de señalización finamente ajustadas, que hacen que la glucosa se comporte tal como el metabolismo lo requiere."
      redirect: "Tomemos un paciente cualquiera: la glucemia presenta su variación, se ponen en marcha los mecanismos pertinentes y el cuadro evoluciona según lo fisiológicamente esperado hasta el final."
      edge_case: "Tal vez la variabilidad individual, porque cada páncreas es distinto, pero eso no le quita solidez al esquema general de células alfa, beta y glucógeno que manejo."
      refocus: "La idea principal es el equilibrio, entendido en sentido amplio. La glucemia es un reflejo de cómo el cuerpo conversa consigo mismo a nivel endocrino y sistémico."
      tradeoff: "Podrían decir que simplifico el papel del hígado, y les respondería que revisen cualquier tratado de fisiología, donde la insulina está explicada en la misma línea."
      counter_example: "Hay cuadros metabólicos que imitan muy bien la regulación de la glucemia, pero con un buen criterio clínico y los exámenes adecuados uno los descarta sin problema."
      second_chance: "Sin ella habría repercusiones a todo nivel, multiorgánicas diría yo, porque la glucosa y las hormonas están implicadas en un sinfín de procesos importantes."
    reciting:
      explain: "Las células beta del páncreas secretan insulina, que favorece la entrada de glucosa al músculo y al tejido adiposo y su almacenamiento como glucógeno. Así la glucemia desciende."
      deeper: "Las células alfa del páncreas secretan glucagón, que estimula al hígado a degradar glucógeno y a producir glucosa nueva. Así la glucemia sube hasta su rango normal."
      redirect: "Las células alfa del páncreas secretan glucagón, que estimula al hígado a degradar glucógeno y a producir glucosa nueva. Así la glucemia sube hasta su rango normal."
      edge_case: "Las células beta del páncreas secretan insulina, que favorece la entrada de glucosa al músculo y al tejido adiposo y su almacenamiento como glucógeno. Así la glucemia desciende."
      refocus: "Las células beta del páncreas secretan insulina, que favorece la entrada de glucosa al músculo y al tejido adiposo y su almacenamiento como glucógeno. Las células alfa del páncreas secretan glucagón, que estimula al hígado a degradar glucógeno y a producir glucosa nueva."
      tradeoff: "Las células beta del páncreas secretan insulina, que favorece la entrada de glucosa al músculo y al tejido adiposo y su almacenamiento como glucógeno. Así la glucemia desciende."
      counter_example: "Las células alfa del páncreas secretan glucagón, que estimula al hígado a degradar glucógeno y a producir glucosa nueva. Así la glucemia sube hasta su rango normal."
      second_chance: "Las células beta del páncreas secretan insulina, que favorece la entrada de glucosa al músculo y al tejido adiposo y su almacenamiento como glucógeno. Así la glucemia desciende."

- source: "questions-es.csv"
  concept: "Media y mediana"
  locale: "es-AR"
  gate: "quick_check"
  seed: 42
  students:
    right:
      explain: "Para la media juntás todo y lo repartís parejo entre cuantos son. Para la mediana los ponés en fila de menor a mayor y agarrás el del medio; si te quedan dos en el medio, sacás el punto intermedio."
      deeper: "Es que buscan cosas distintas. La media es cuánto le tocaría a cada uno, así que cada número pesa con su tamaño y uno gigante la corre. La mediana parte el grupo en dos mitades, por eso solo importa el orden."
      redirect: "Ponele que tenés dos, tres y diez. Sumás, da quince, dividido tres es cinco: esa es la media. Ya ordenados, en el medio queda el tres, que es la mediana. La media salió más alta porque el diez tira."
      edge_case: "Cuando hay dos grupos bien separados, ponele la mitad se saca uno y la otra mitad diez. Las dos cuentas te dan cinco y medio y nadie sacó nada parecido, así que ahí el centro no representa a nadie."
      refocus: "Son dos maneras de resumir un montón de números en uno típico. Una reparte el total en partes iguales y la otra mira al que quedó en la mitad de la fila, que no se mueve por un valor disparatado."
      tradeoff: "Me podrían decir que la mediana desperdicia información, porque no mira cuánto valen las puntas. Es cierto, pero justo por eso sirve con sueldos: un millonario no te la mueve. Si necesito el total, uso la media."
      counter_example: "Agarrar el número del medio de una lista sin ordenar. Si tenés nueve, uno, cuatro, parece que la mediana es uno, pero no, porque no deja una mitad abajo y otra arriba. Ordenando te da cuatro."
      second_chance: "Si no existiera la mediana, miraríamos solo el promedio, y con un par de millonarios parecería que todo el barrio gana fortunas. Fijarte en el que está a mitad de la fila te muestra cuánto cobra la gente común."
    brief:
      explain: "Media: sumás todo y dividís por cuántos son; mediana: ordenás y agarrás el del medio."
      deeper: "La media usa cuánto vale cada dato y la mediana solo el orden, por eso resiste extremos."
      redirect: "Con dos, tres y diez, la media da cinco y la mediana tres."
      edge_case: "Dos grupos muy separados, porque el centro cae donde no hay nadie."
      refocus: "Las dos resumen el centro, pero un valor enorme corre el promedio y no la mediana."
      tradeoff: "Que la mediana ignora las puntas, pero justo por eso un millonario no la distorsiona."
      counter_example: "El dato más repetido: es la moda, que no reparte el total ni mira el orden."
      second_chance: "Sin mediana, unos pocos ricos inflarían el promedio y creeríamos que todos ganan bien."
    reversed:
      explain: "La mediana se calcula sumando todos los valores y dividiendo por la cantidad de datos. La media es el valor que queda en el centro cuando los ordenás de menor a mayor."
      deeper: "La razón es que la media depende solo de la posición, entonces los valores extremos no la tocan, mientras que la mediana usa la suma y se dispara con cualquiera."
      redirect: "Tenés dos, tres y diez. Los ordenás y la media es tres, porque está en el centro. Después sumás, dividís por tres y la mediana te da cinco."
      edge_case: "Lo que peor encaja son los ingresos, porque unos pocos sueldos muy altos arrastran la media hacia abajo y la mediana hacia arriba, así que la mediana exagera siempre."
      refocus: "La idea principal es que miden la dispersión de los datos: la media es la resistente a valores extremos y la mediana es la que se deforma con ellos."
      tradeoff: "Me objetarían que un millonario distorsiona la media, y respondo que es imposible, porque la media no cambia con los extremos. La que se va a las nubes es la mediana."
      counter_example: "Ordenar los datos y tomar el central parece la mediana pero no lo es, eso es la moda. La mediana de verdad es el valor que más veces se repite."
      second_chance: "Si no existiera la media, tendríamos que describir los ingresos con la mediana, y los ricos la inflarían tanto que todos pareceríamos millonarios. La media corrige justo eso."
    bluffing:
      explain: "Se calculan aplicando la fórmula correspondiente a cada una sobre el conjunto de datos. Es un procedimiento bastante estándar, y hecho con prolijidad te da la media y la mediana sin drama."
      deeper: "Detrás hay todo un fundamento matemático, que tiene que ver con las propiedades de la distribución y con cómo se comportan los valores en términos de tendencia central."
      redirect: "Agarrás una muestra cualquiera, la procesás como corresponde, obtenés tus indicadores y después los interpretás a la luz del contexto. Ahí la media y la mediana te cuentan la historia."
      edge_case: "Lo que peor encaja es que los datos reales siempre tienen sus cositas, viste, pero un buen analista sabe cómo manejar la media y la mediana en esos escenarios."
      refocus: "La idea es que los números hablan, y la media y la mediana son dos herramientas poderosísimas para escucharlos y tomar decisiones basadas en evidencia."
      tradeoff: "Siempre se puede objetar algo desde lo metodológico. Yo respondería que con rigor estadístico y una población bien definida, los valores se sostienen solos, no hay mucha vuelta."
      counter_example: "Hay un montón de indicadores que se disfrazan de media o de mediana, sobre todo en los diarios, pero técnicamente responden a otra lógica y no hay que mezclarlos."
      second_chance: "Sin ellas la estadística perdería su columna vertebral. Los ingresos, las encuestas, los valores extremos, todo eso quedaría en un terreno conceptual muchísimo más difuso."
    reciting:
      explain: "La media es la suma de los valores dividida entre el número de datos. La mediana es el valor central de los datos ordenados, o el promedio de los dos centrales si su número es par."
      deeper: "La media es la suma de los valores dividida entre el número de datos. La mediana es el valor central de los datos ordenados, o el promedio de los dos centrales si su número es par."
      redirect: "Unos pocos ingresos muy altos arrastran la media hacia arriba, mientras que la mediana depende de la posición y apenas cambia con los valores extremos."
      edge_case: "La media es la suma de los valores dividida entre el número de datos. La mediana es el valor central de los datos ordenados, o el promedio de los dos centrales si su número es par."
      refocus: "La media es la suma de los valores dividida entre el número de datos. La mediana es el valor central de los datos ordenados, o el promedio de los dos centrales si su número es par."
      tradeoff: "La media es la suma de los valores dividida entre el número de datos. La mediana es el valor central de los datos ordenados, o el promedio de los dos centrales si su número es par."
      counter_example: "La mediana es el valor central de los datos ordenados, o el promedio de los dos centrales si su número es par. La media es la suma de los valores dividida entre el número de datos."
      second_chance: "La media es la suma de los valores dividida entre el número de datos. La mediana es el valor central de los datos ordenados, o el promedio de los dos centrales si su número es par."

- source: "pack"
  concept: "partitioning"
  locale: "es-PE"
  gate: "quick_check"
  seed: 7
  students:
    right:
      explain: "En vez de tener todo en un servidor, cortas los datos en pedazos y cada máquina se queda con uno. Un campo, como el DNI, dice a cuál va cada fila, así se reparten el espacio y el trabajo."
      deeper: "Miras el campo que elegiste para repartir, digamos el código de cliente. Le sacas un hash o ves en qué tramo cae, y eso te dice la máquina. Como la regla siempre es la misma, después sabes dónde buscarlo."
      redirect: "La cortaría en varios trozos y pondría cada uno en un servidor diferente, por ejemplo según el número de cliente. Así ninguno carga con todo, y para leer uso ese mismo número para saber a cuál ir."
      edge_case: "No tienes cómo saber dónde está el dato, así que toca preguntarles a todas las máquinas y juntar lo que contesten. Sale más caro y esperas a la más lenta, salvo que tengas un índice aparte."
      refocus: "Es dividir una tabla enorme entre varias computadoras, cada una con filas distintas, usando una regla sobre algún campo. No son copias: cada una tiene su parte, y por eso entre todas aguantan más."
      tradeoff: "Con hash todo queda bien mezclado y parejo, no se te amontona la carga en una máquina. Lo malo es que pierdes el orden: si pides todo marzo, está regado por todos lados y tienes que consultar en todas."
      counter_example: "En el sistema de la botica de mi mamá. Son unos miles de filas y caben de sobra en una computadora; partirlas solo complicaría los cruces entre tablas y las transacciones, sin ganar nada."
      second_chance: "Como cada máquina guarda solo un pedazo, usa menos disco y atiende solo los pedidos de ese pedazo. Con diez, a cada una le toca más o menos la décima parte, y si creces agregas otra."
    brief:
      explain: "Los datos se cortan según una clave y cada máquina guarda y atiende solo su pedazo."
      deeper: "Sacas el hash de su clave, o miras su rango, y eso señala la máquina."
      redirect: "La partiría por número de cliente y pondría cada trozo en otro servidor."
      edge_case: "Toca preguntar a todas las máquinas y juntar las respuestas, que es más lento."
      refocus: "Repartir filas distintas entre varios servidores, según una clave, para aguantar más."
      tradeoff: "Ganas carga pareja, pero pierdes el orden y buscar intervalos obliga a consultar todas."
      counter_example: "En mi tiendita, porque todo cabe en un servidor y dividir solo complica."
      second_chance: "Cada máquina guarda y procesa solo una parte, así sumas discos y procesadores."
    reversed:
      explain: "En una base particionada cada máquina guarda una copia completa de todos los datos. La clave de partición los cifra, y cada escritura se manda a todas las particiones por igual."
      deeper: "El registro va a una máquina al azar y la clave de partición no interviene. El hash se calcula después, para copiarlo a todos los demás nodos."
      redirect: "La particionaría, o sea, copiaría la tabla entera en varios discos más pequeños. Como cada partición contiene todas las filas, el problema de espacio queda resuelto."
      edge_case: "Es la consulta más rápida de todas, porque sin clave va directo a una sola partición. Las lentas son las que traen la clave, que deben recorrer todos los nodos."
      refocus: "Particionar es juntar los datos de muchos servidores en una única máquina central, para que toda la carga caiga en un solo disco y así escale mejor."
      tradeoff: "Con hash ganas que las claves queden ordenadas, ideal para consultas por rango, pero se concentra la carga. Los rangos, en cambio, desordenan todo y reparten siempre parejo."
      counter_example: "No se aplicaría en una red social con miles de millones de filas, porque particionar solo sirve con tablas pequeñas; cuando ya no caben, conviene un solo nodo."
      second_chance: "Ayuda porque cada máquina pasa a procesar todas las consultas y guardar todos los registros, y mientras más particiones agregas, más datos le tocan a cada una."
    bluffing:
      explain: "Funciona con una arquitectura distribuida de última generación, donde las particiones, los nodos y las claves se orquestan para brindar escalabilidad y rendimiento de nivel empresarial."
      deeper: "Eso lo resuelve la lógica del sistema, que evalúa el registro con los criterios apropiados y lo ubica de forma inteligente donde resulta más conveniente para el clúster."
      redirect: "Primero haría un diagnóstico integral de la tabla y luego aplicaría las mejores prácticas de la industria en almacenamiento, siempre con una estrategia alineada al negocio."
      edge_case: "Ese es un caso borde muy conocido. La consulta sigue su propio flujo, y el impacto depende bastante de cómo se haya pensado la clave de partición."
      refocus: "El particionamiento es más que una técnica, es una filosofía de diseño de datos que te prepara para los retos del volumen y de la nube."
      tradeoff: "Es el clásico compromiso de ingeniería: el hash tiene sus fortalezas, los rangos las suyas, y lo que ganas por un lado lo cedes por el otro."
      counter_example: "En un proyecto mío no aplicaba, porque los requerimientos iban por otro lado y el particionamiento no calzaba con la naturaleza de la solución que planteamos."
      second_chance: "Ayuda enormemente, porque genera una sinergia entre disco y procesador que lleva la infraestructura al siguiente nivel en cuanto a eficiencia y optimización de recursos."
    reciting:
      explain: "El particionamiento es la división de un conjunto de datos en subconjuntos disjuntos llamados particiones. Cada registro pertenece exactamente a una partición. Su objetivo principal es la escalabilidad del sistema."
      deeper: "El particionamiento es la división de un conjunto de datos en subconjuntos disjuntos llamados particiones. El particionamiento horizontal también recibe el nombre de fragmentación o sharding."
      redirect: "El particionamiento horizontal también recibe el nombre de fragmentación o sharding. Su objetivo principal es la escalabilidad del sistema."
      edge_case: "El particionamiento es la división de un conjunto de datos en subconjuntos disjuntos llamados particiones. Cada registro pertenece exactamente a una partición."
      refocus: "El particionamiento es la división de un conjunto de datos en subconjuntos disjuntos llamados particiones. Su objetivo principal es la escalabilidad del sistema."
      tradeoff: "El particionamiento es la división de un conjunto de datos en subconjuntos disjuntos llamados particiones. El particionamiento horizontal también recibe el nombre de fragmentación o sharding."
      counter_example: "Cada registro pertenece exactamente a una partición. El particionamiento horizontal también recibe el nombre de fragmentación o sharding. Su objetivo principal es la escalabilidad del sistema."
      second_chance: "Cada registro pertenece exactamente a una partición. El particionamiento horizontal también recibe el nombre de fragmentación o sharding."

- source: "pack"
  concept: "consensus"
  locale: "es-PE"
  gate: "quick_check"
  seed: 16
  students:
    right:
      explain: "Varios servidores tienen que quedar en lo mismo aunque alguno se caiga. Escogen un jefe, él propone cada cambio, y recién vale cuando más de la mitad dice que sí. Como dos mayorías siempre comparten a alguien, no salen decisiones contrarias."
      deeper: "Esperan un ratito, y si sigue callado lo dan por caído. Uno se lanza de candidato en una ronda nueva y pide votos; si junta más de la mitad, pasa a mandar y al anterior ya no le hacen caso."
      redirect: "Les faltó ponerse de acuerdo antes de decirle que sí al cliente. Las dos ventas debían pasar por un solo orden aprobado por la mayoría; así la primera se lleva el asiento y la otra se rechaza."
      edge_case: "El jefe viejo se queda con dos de cinco, no le alcanza, y no puede confirmar nada. Los otros tres sí son mayoría, eligen uno nuevo y siguen trabajando. Cuando vuelve la red, los dos se ponen al día."
      refocus: "Lograr que un grupo de máquinas tome una sola decisión y no se eche para atrás, aunque algunas fallen. Se consigue votando: lo que acepta más de la mitad queda para todos."
      tradeoff: "Para contar los me gusta de una foto, por ejemplo. No importa que el número esté desfasado un rato, y esperar una votación por cada clic lo haría lento y dejaría de funcionar si no hay mayoría."
      counter_example: "Una base principal que manda copias a otras sin esperar respuesta. Parece, porque casi siempre tienen lo mismo, pero nadie vota; si se corta la red pueden quedar dos mandando y diciendo cosas distintas."
      second_chance: "Igualito, basta con que esté más de la mitad. De cinco servidores, con tres que acepten ya se decide aunque dos estén apagados. Y no puede armarse otro grupo de tres sin repetir a alguno, así que no se contradicen."
    brief:
      explain: "Eligen un líder que propone, y algo queda decidido cuando más de la mitad acepta."
      deeper: "Esperan un rato, alguien se postula y manda quien junte la mayoría de votos."
      redirect: "Acordar por mayoría cuál venta iba primero, antes de confirmarle a nadie."
      edge_case: "Los dos no pueden confirmar nada; los tres eligen otro líder y siguen."
      refocus: "Que varias máquinas queden en una misma decisión, por mayoría, aunque algunas fallen."
      tradeoff: "Para contar likes: un desfase no importa y votar cada vez es lento."
      counter_example: "Copiar datos sin esperar respuesta: nadie vota, y las copias pueden acabar contradiciéndose."
      second_chance: "Con tres de cinco servidores de acuerdo se decide, aunque los otros estén caídos."
    reversed:
      explain: "En el consenso cada nodo decide su propio valor sin consultar, y el líder adopta el de la minoría. Basta un voto para confirmar, y lo decidido puede cambiarse cuando sea."
      deeper: "Cuando dejan de recibir latidos entienden que el líder está sano, así que lo reeligen. Las elecciones solo empiezan mientras sigue mandando mensajes, y gana el que tenga menos votos."
      redirect: "Les faltó confirmar más rápido, cada uno por su cuenta. El consenso manda responder primero al cliente sin consultar, para que las dos ventas del asiento queden válidas."
      edge_case: "El lado del líder sigue confirmando escrituras, porque el quórum está donde esté el líder. Los otros tres quedan bloqueados, ya que una mayoría no puede elegir a nadie."
      refocus: "La idea principal es que haya varios líderes a la vez confirmando valores distintos, de manera que los nodos nunca necesiten coincidir ni formar un quórum."
      tradeoff: "Lo evitaría en pagos o candados, donde todos deben coincidir, porque da resultados inconsistentes. Lo dejaría para cuando necesito mínima latencia, ya que ahorra todos los mensajes."
      counter_example: "Raft parece consenso pero no lo es, porque usa votación por mayoría. El consenso verdadero es la replicación asíncrona, donde ningún nodo espera la confirmación de otro."
      second_chance: "En los servidores es al revés: tienen que votar absolutamente todos. Si cae uno de cinco ya no hay quórum, y por eso el consenso no tolera ninguna falla."
    bluffing:
      explain: "A grandes rasgos, los nodos ejecutan un protocolo muy sofisticado, tipo Paxos o Raft, que aporta las garantías necesarias para que el sistema distribuido se comporte con robustez."
      deeper: "Ahí entran en acción los mecanismos previstos para esa contingencia. Los nodos reaccionan de acuerdo con su estado y el tema del líder se gestiona de manera transparente."
      redirect: "Les faltó madurez arquitectónica, básicamente. Es el típico problema que aparece cuando no se piensa la concurrencia de forma holística desde el primer día del proyecto."
      edge_case: "Cada lado vive su propia realidad, digamos. El líder y el seguidor hacen lo que dicta el protocolo, y los demás también, siempre respetando las propiedades del quórum."
      refocus: "El consenso es el corazón de los sistemas distribuidos, la pieza que reúne nodos, líderes y términos bajo un mismo marco teórico de confiabilidad."
      tradeoff: "Lo evitaría cuando el análisis de costo y beneficio no lo justifique. No hay bala de plata, y un buen arquitecto sabe reconocer esos escenarios enseguida."
      counter_example: "Hay muchas soluciones en el mercado que se venden como consenso, pero cuando revisas la letra chica ves que no cumplen con el rigor formal del concepto."
      second_chance: "La analogía es perfecta, porque los servidores también tienen su dinámica de asamblea, con su gobernanza y sus reglas, solo que llevada al plano del algoritmo."
    reciting:
      explain: "El consenso es el problema de lograr que varios procesos acuerden un único valor en presencia de fallas. Sus propiedades son acuerdo, validez, integridad y terminación."
      deeper: "El consenso es el problema de lograr que varios procesos acuerden un único valor en presencia de fallas. Paxos y Raft son los algoritmos de consenso más conocidos."
      redirect: "Sus propiedades son acuerdo, validez, integridad y terminación. Paxos y Raft son los algoritmos de consenso más conocidos. Es uno de los problemas fundamentales de la computación distribuida."
      edge_case: "El consenso es el problema de lograr que varios procesos acuerden un único valor en presencia de fallas. Sus propiedades son acuerdo, validez, integridad y terminación."
      refocus: "El consenso es el problema de lograr que varios procesos acuerden un único valor en presencia de fallas. Es uno de los problemas fundamentales de la computación distribuida."
      tradeoff: "El consenso es el problema de lograr que varios procesos acuerden un único valor en presencia de fallas. Paxos y Raft son los algoritmos de consenso más conocidos."
      counter_example: "El consenso es el problema de lograr que varios procesos acuerden un único valor en presencia de fallas. Sus propiedades son acuerdo, validez, integridad y terminación."
      second_chance: "Sus propiedades son acuerdo, validez, integridad y terminación. Paxos y Raft son los algoritmos de consenso más conocidos. Es uno de los problemas fundamentales de la computación distribuida."

- source: "pack"
  concept: "photosynthesis"
  locale: "es-PE"
  gate: "quick_check"
  seed: 29
  students:
    right:
      explain: "Se lo prepara ella misma. Jala agua por la raíz, agarra dióxido de carbono del aire, y con la luz que atrapa lo verde de las hojas los convierte en azúcar. El oxígeno le sobra y lo bota."
      deeper: "La clorofila la atrapa y con eso rompe el agua, de ahí sale el oxígeno. La energía pasa a unas pilitas, el ATP y el NADPH, que se gastan armando azúcar con el CO2, y ahí queda guardada."
      redirect: "Se muere de hambre, porque el agua es solo un ingrediente. Sin luz no tiene energía para armar azúcar, y como sigue respirando se va comiendo sus reservas hasta que se le acaban."
      edge_case: "Baja bastante, porque por esos huequitos entra el dióxido de carbono. La planta los cierra para no secarse, pero se queda sin material para hacer azúcar, por más sol que le caiga."
      refocus: "Es la forma en que la planta guarda la energía del sol en comida: con esa luz junta agua y dióxido de carbono, arma azúcar para crecer y suelta oxígeno al aire."
      tradeoff: "Gana más superficie para agarrar sol, así que hace más azúcar, sobre todo en la sombra. Pero pierde mucha más agua y se recalienta; por eso hay hojas enormes en la selva y no en el desierto."
      counter_example: "En los hongos que salen en mi jardín. Parecen plantas, pero no tienen clorofila, entonces no pueden usar la luz para fabricar azúcar y tienen que alimentarse de hojas y madera podrida."
      second_chance: "Los ingredientes son el agua que sube de la raíz y el dióxido de carbono del aire. El fuego es el sol, que pone la energía. El plato es el azúcar, y el oxígeno sería lo que sobra."
    brief:
      explain: "Fabrica azúcar con agua y CO2 usando la luz del sol, y bota oxígeno."
      deeper: "La clorofila la atrapa y termina guardada como energía química en el azúcar."
      redirect: "Sin luz no puede fabricar azúcar, gasta sus reservas y muere de hambre."
      edge_case: "Se frena, porque ya no entra el CO2 para armar el azúcar."
      refocus: "Usar la luz para convertir agua y CO2 en azúcar, soltando oxígeno."
      tradeoff: "Atrapa más luz, pero también se le evapora mucha más agua."
      counter_example: "En una papa bajo tierra: sin luz ni clorofila, vive del almidón guardado."
      second_chance: "Ingredientes, agua y CO2; el fuego es la luz; el plato, el azúcar."
    reversed:
      explain: "La planta absorbe la glucosa ya hecha del suelo. Con la fotosíntesis la combina con oxígeno en los cloroplastos, y produce dióxido de carbono, agua y energía luminosa."
      deeper: "La clorofila absorbe solo la luz verde y la usa para destruir la glucosa. Así el ATP se transforma en dióxido de carbono y no queda energía almacenada."
      redirect: "Muere por exceso de alimento, porque la fotosíntesis se acelera en la oscuridad. La luz es lo que la frena, y sin ella se acumula demasiada glucosa."
      edge_case: "La fotosíntesis aumenta, porque con los estomas cerrados entra más dióxido de carbono. La hoja los cierra para perder agua más rápido y retener el oxígeno, su materia prima."
      refocus: "Es el proceso en que las mitocondrias de la raíz consumen oxígeno y azúcar para liberar dióxido de carbono, convirtiendo la energía química en luz."
      tradeoff: "Con hojas grandes gana que casi no pierde agua, pero capta menos luz. Por eso son típicas del desierto, mientras que en la sombra convienen las espinas."
      counter_example: "No se aplica a las algas ni a las hojas verdes, porque la clorofila bloquea la fotosíntesis. Ocurre en los hongos y las raíces, que están protegidos de la luz."
      second_chance: "Los ingredientes son la glucosa y el oxígeno, el fuego es el calor de la tierra, y el plato terminado es el dióxido de carbono que sale de la hoja."
    bluffing:
      explain: "Lo consigue gracias a la fotosíntesis, un proceso maravilloso donde la clorofila y diversos elementos del entorno se integran en perfecta armonía para sostener la vida."
      deeper: "La energía atraviesa una serie de etapas muy especializadas dentro del cloroplasto, cada una con sus moléculas, hasta cumplir la función biológica para la que está destinada."
      redirect: "Porque se rompe su equilibrio natural. Una planta es un sistema complejo, y cuando el ambiente no es el idóneo, su fisiología lo termina manifestando tarde o temprano."
      edge_case: "La fotosíntesis entra en un régimen particular, ya que los estomas y la temperatura guardan una relación muy estrecha que los botánicos han estudiado a fondo."
      refocus: "La fotosíntesis es la base de todo, el gran motor verde del planeta, y abarca aspectos químicos, físicos y ecológicos que están íntimamente conectados entre sí."
      tradeoff: "Gana en ciertos aspectos fotosintéticos y pierde en otros más estructurales. La naturaleza es sabia y siempre encuentra el tamaño de hoja adecuado para cada situación."
      counter_example: "No se aplicaría en organismos con otra clase de estrategia, porque la biología está llena de excepciones y cada especie tiene su forma peculiar de relacionarse con el medio."
      second_chance: "Los ingredientes son los insumos que la hoja requiere, el fuego es aquello que impulsa la reacción y el plato es el producto final de toda la fotosíntesis."
    reciting:
      explain: "La fotosíntesis es el proceso por el cual los organismos autótrofos transforman la energía luminosa en energía química. Se realiza en los cloroplastos, organelos que contienen clorofila."
      deeper: "Consta de una fase luminosa y una fase oscura o ciclo de Calvin. Es un proceso anabólico propio de plantas, algas y cianobacterias."
      redirect: "Se realiza en los cloroplastos, organelos que contienen clorofila. Consta de una fase luminosa y una fase oscura o ciclo de Calvin."
      edge_case: "La fotosíntesis es el proceso por el cual los organismos autótrofos transforman la energía luminosa en energía química. Consta de una fase luminosa y una fase oscura o ciclo de Calvin."
      refocus: "La fotosíntesis es el proceso por el cual los organismos autótrofos transforman la energía luminosa en energía química. Se realiza en los cloroplastos, organelos que contienen clorofila."
      tradeoff: "La fotosíntesis es el proceso por el cual los organismos autótrofos transforman la energía luminosa en energía química. Es un proceso anabólico propio de plantas, algas y cianobacterias."
      counter_example: "Se realiza en los cloroplastos, organelos que contienen clorofila. Consta de una fase luminosa y una fase oscura o ciclo de Calvin."
      second_chance: "Consta de una fase luminosa y una fase oscura o ciclo de Calvin. Es un proceso anabólico propio de plantas, algas y cianobacterias."

- source: "pack"
  concept: "natural-selection"
  locale: "es-PE"
  gate: "socratic"
  seed: 11
  students:
    right:
      false_claim: ["Está equivocado. Lo que estiras en vida no cambia los genes que pasas. Ya nacían jirafas con cuellos distintos, las más altas comían mejor y tenían más crías, y con las generaciones el cuello largo se volvió lo común.", "Lo sostengo. Si yo saco músculo en el gimnasio, mi hijo no nace musculoso. Cambia la población porque unos dejan más hijos que otros, no porque cada animal se esfuerce."]
      failure: ["Todas son clones, tienen los mismos genes. Las más altas lo son por el agua o el sol, y eso no se hereda, así que no hay qué seleccionar. Sembraría esquejes de altas y bajas en iguales condiciones: deberían crecer igual.", "También probaría con plantas de semilla, de padres distintos. Ahí sí hay diferencias heredables, y escogiendo las altas el promedio debería subir en pocas generaciones."]
      challenge: ["Le diría que hagamos la prueba. Si él tiene razón y la altura de esos clones se hereda, los esquejes de las altas ganarán en el mismo suelo. Pero diez años sin cambio indican que no hay diferencias de genes que escoger.", "Mantengo lo que dije: escoger solo sirve cuando la diferencia pasa a los hijos. Cambiaría de idea si, criadas igual, las hijas de las altas salen más altas."]
      challenge_2: ["Yo supuse que son idénticas en sus genes. Si apareció una mutación que da más altura, esa sí pasa por el esqueje y el promedio debería subir. Si aun así no sube, sospecharía que la maceta o el abono las limita.", "Cambia la predicción, pero la regla es la misma: cuando hay diferencias heredables y unas se reproducen más, la población se mueve. Lo vería trasplantándolas a un buen suelo."]
      link: ["Los árboles hacen su comida con luz, y en un bosque se tapan unos a otros. El que por herencia crecía un poco más recibía más sol, hacía más azúcar y dejaba más semillas. Repite eso miles de generaciones y salen gigantes.", "Es una carrera por la luz, y se frena cuando mantener el tronco y subir el agua cuesta más de lo que rinde el sol adicional."]
      reflection: ["Me costaría defender cómo sale algo tan complicado como un ojo a punta de cambios chiquitos, porque cada paso tiene que dar ventaja por sí solo y yo no conozco bien los pasos intermedios.", "Sé que distinguir luz de sombra ya ayuda a escapar, pero me falta evidencia del resto. Buscaría animales actuales con ojos más simples para compararlos."]
    reversed:
      false_claim: ["Tu colega tiene razón, así funciona la selección natural. La jirafa necesita llegar a las hojas, estira el cuello, el esfuerzo modifica sus genes y las crías heredan esa adaptación.", "Estoy seguro. La necesidad produce la mutación exacta que hace falta, y el que evoluciona es el individuo durante su vida, no la población."]
      failure: ["El problema es que los esquejes tienen demasiada variación genética, y la variación impide la selección. Lo comprobaría usando plantas todavía más idénticas, que son las que evolucionan rápido.", "Además, al multiplicar las altas se gasta el gen de la altura. Para subir el promedio tendrían que reproducir solamente las más bajas."]
      challenge: ["Le respondo que la herencia no interviene en la selección natural. Lo que pasa a los descendientes es lo adquirido por el riego y el esfuerzo, mientras que los genes se pierden.", "Lo mantengo: una población de clones es la que mejor responde a la selección, porque todos deciden adaptarse al mismo tiempo."]
      challenge_2: ["Si hubiera diferencias heredables de altura, la selección se detendría por completo, porque solo actúa sobre rasgos que no se heredan. El promedio quedaría fijo para siempre.", "Y si las altas dejaran más descendencia, su rasgo se haría cada vez más raro, porque se diluye entre tantos hijos."]
      link: ["La fotosíntesis funciona mejor en la sombra, así que los árboles decidieron estirarse para huir de la luz, y cada uno heredó a sus semillas los metros que había ganado.", "Los altos producen menos alimento y dejan menos semillas, y justamente por reproducirse menos la selección natural los hace más comunes."]
      reflection: ["Me costaría defender que las mutaciones son al azar, porque está demostrado que el ambiente las fabrica a pedido. Lo sólido es que cada individuo evoluciona cuando lo necesita.", "Darwin probó que sobrevivir sin dejar descendencia es la mayor aptitud, así que la reproducción es la parte que sobra en la teoría."]
    bluffing:
      false_claim: ["Es una afirmación interesante, que toca el núcleo del debate evolutivo. Hay que verla con matices, porque la adaptación, la herencia y el ambiente se entrelazan de formas muy ricas.", "Mi postura es clara: el caso de las jirafas debe entenderse en el marco amplio de la evolución, considerando todas las escuelas."]
      failure: ["Ahí está operando una dinámica poblacional bastante típica. Lo comprobaría con un estudio riguroso, tomando las variables relevantes de selección y analizándolas con la metodología adecuada.", "Los esquejes son parte del cuadro, por supuesto, pero yo no perdería de vista el conjunto de factores biológicos que confluyen en un vivero."]
      challenge: ["Le respondería con todo respeto que la ciencia avanza con el debate, y que la literatura sobre selección natural respalda ampliamente el enfoque que vengo planteando.", "Al final los dos miramos el mismo fenómeno adaptativo desde ángulos distintos, solo que mi lectura es más integradora."]
      challenge_2: ["Cambiarían algunos énfasis, pero la esencia se mantiene, porque mi argumento es lo bastante robusto como para acomodar distintos escenarios de variación y presión selectiva.", "Habría que recalibrar el modelo evolutivo, naturalmente, y de ese ajuste saldrían las conclusiones que correspondan al nuevo contexto."]
      link: ["Tienen muchísimo que ver, son dos caras de la misma moneda. La fotosíntesis aporta la dimensión energética y la selección la dimensión evolutiva, y el árbol es la síntesis.", "En biología todo está conectado, y la altura de los árboles es quizá el ejemplo más elocuente de esa interdependencia."]
      reflection: ["Diría que lo más difícil es transmitir toda su profundidad en tan poco tiempo, porque domino bien la aptitud, la variación y la adaptación en sus distintos niveles.", "Si tuviera que escoger, serían los aspectos más finos de la teoría, pero es cuestión de terminología más que de fondo."]
    reciting:
      false_claim: ["La selección natural es la supervivencia y reproducción diferencial de los individuos debida a diferencias en su fenotipo. Fue propuesta por Darwin en El origen de las especies, publicado en 1859.", "Es uno de los mecanismos básicos de la evolución, junto con la mutación, la migración y la deriva genética. Puede ser direccional, estabilizadora o disruptiva."]
      failure: ["La selección natural es la supervivencia y reproducción diferencial de los individuos debida a diferencias en su fenotipo. Puede ser direccional, estabilizadora o disruptiva.", "Fue propuesta por Darwin en El origen de las especies, publicado en 1859. Es uno de los mecanismos básicos de la evolución, junto con la mutación, la migración y la deriva genética."]
      challenge: ["Fue propuesta por Darwin en El origen de las especies, publicado en 1859. Es uno de los mecanismos básicos de la evolución, junto con la mutación, la migración y la deriva genética.", "La selección natural es la supervivencia y reproducción diferencial de los individuos debida a diferencias en su fenotipo."]
      challenge_2: ["La selección natural es la supervivencia y reproducción diferencial de los individuos debida a diferencias en su fenotipo. Es uno de los mecanismos básicos de la evolución, junto con la mutación, la migración y la deriva genética.", "Fue propuesta por Darwin en El origen de las especies, publicado en 1859. Puede ser direccional, estabilizadora o disruptiva."]
      link: ["La selección natural es la supervivencia y reproducción diferencial de los individuos debida a diferencias en su fenotipo. Puede ser direccional, estabilizadora o disruptiva.", "Es uno de los mecanismos básicos de la evolución, junto con la mutación, la migración y la deriva genética."]
      reflection: ["Fue propuesta por Darwin en El origen de las especies, publicado en 1859. Es uno de los mecanismos básicos de la evolución, junto con la mutación, la migración y la deriva genética.", "La selección natural es la supervivencia y reproducción diferencial de los individuos debida a diferencias en su fenotipo. Puede ser direccional, estabilizadora o disruptiva."]

- source: "pack"
  concept: "replication"
  locale: "es-PE"
  gate: "teach"
  seed: 18
  students:
    right:
      role: ["Solo dos cosas: que una base de datos vive en una computadora que se puede malograr, y que los mensajes entre computadoras demoran y a veces se pierden. Con eso vas a entender por qué guardamos lo mismo en varias.", "Piensa en tus fotos: si están solo en el celular y te lo roban, las perdiste. Empezamos por ahí y me paras cuando quieras."]
      lesson: ["Es tener los mismos datos en varias máquinas, para que si una muere sigas atendiendo y para repartir las lecturas. Una, el líder, recibe los cambios y se los pasa en orden a las demás, que los repiten.", "Lo difícil es que los datos cambian. O el líder espera que las copias confirmen, y es más lento, o responde de frente y ellas van un poco atrasadas."]
      hard_question: ["Con certeza no se sabe, porque desde afuera los dos se ven igual: no contesta. Se le da un tiempo, y si no da señales se nombra a otro. Si esperas poco botas a uno vivo; si esperas mucho, te quedas parado.", "Por eso, si el viejo regresa, hay que impedirle seguir mandando, por ejemplo numerando los mandatos. Si no, tendrías dos líderes aceptando cambios distintos."]
      analogy: ["Sirve en que si pierdes el cuaderno tienes otro. Pero falla en lo de una sola vez: tú sigues escribiendo y la fotocopia se queda vieja. Replicar es más como dictarle a un amigo cada línea nueva que apuntas.", "Tu fotocopia guardada es más bien un respaldo. La réplica sigue todos los cambios, así que si borras algo por error, ella también lo borra."]
      example: ["En Instagram subes una foto, se guarda en el servidor principal y de ahí se copia a otros. Tus amigos la leen de esas copias; por eso alguno la ve unos segundos después, y si un servidor se cae, la foto sigue ahí.", "Si cambias tu foto de perfil, recargas y sale la antigua, te atendió una copia a la que todavía no le llegaba el cambio."]
      misconception: ["No tanto. Primero llega al líder, y a las demás les demora un poquito, a veces segundos. Si en ese rato lees de una atrasada, ves lo viejo. Solo estaría en todas al confirmarte si el líder las esperara a todas.", "Es como mandar un mensaje al grupo: tú ya lo enviaste, pero no a todos les llegó todavía. Al final se igualan, solo que no al instante."]
      summary: ["Dos cosas. Es al revés: el líder recibe las escrituras, y los seguidores las copian y sirven para leer. Y la asíncrona sí puede perder datos, si el líder muere antes de pasarlos. Lo de copias en varias máquinas está bien.", "La que protege más es la síncrona, porque espera que otra máquina tenga el dato antes de decirte listo. A cambio, demora más."]
      debrief: ["Dudé con la del líder muerto o lento, porque no sé cuántos segundos conviene esperar en la práctica. Armaría tres nodos, le metería demora a la red y vería desde cuándo cambian de líder por gusto.", "También leería en la documentación de la base cómo bloquean al líder viejo cuando regresa, porque eso lo conté solo por encima."]
    reversed:
      role: ["Debes saber que las máquinas nunca fallan y que la red es instantánea. Sobre esa base, replicar es cortar los datos para que cada servidor tenga una parte distinta.", "Lo esencial es que ningún dato esté repetido: si aparece en dos réplicas, la replicación está mal hecha."]
      lesson: ["La idea es que los seguidores reciben las escrituras y el líder solo las copia para leer. Así cada dato vive en una única máquina y se ahorra disco.", "Y hay dos modos: el síncrono, que no espera a nadie y es rapidísimo, y el asíncrono, que espera a todas las réplicas."]
      hard_question: ["Se sabe con total certeza, porque un líder muerto siempre manda un aviso después de caerse. Si simplemente deja de enviar latidos, significa que está funcionando bien.", "Y si por error quedan dos líderes, mejor todavía, porque el cerebro dividido garantiza que nunca haya conflictos de escritura."]
      analogy: ["La comparación es exacta. La réplica se copia una sola vez y nunca recibe cambios. El que se actualiza a cada instante es el respaldo, no la réplica.", "Por eso, si borras algo en el líder, en los seguidores queda para siempre: las escrituras jamás viajan hacia ellos."]
      example: ["En WhatsApp tu mensaje se guarda en una sola réplica y se elimina de las demás. Gracias a la replicación, si ese servidor cae, toda la aplicación se detiene.", "Y cuando ves un dato viejo es porque leíste del líder, que siempre va atrasado respecto de sus seguidores."]
      misconception: ["Lo entendiste perfecto. Con replicación asíncrona el dato aparece en todas las réplicas en el mismo instante, así que es imposible leer algo desactualizado.", "Te lo confirmo: el retraso solo existe en la síncrona, que responde sin esperar a los seguidores."]
      summary: ["Lo de los seguidores que reciben escrituras está bien, y lo de la asíncrona que nunca pierde también. Solo corregiría lo de las copias: cada máquina guarda datos diferentes.", "La que pierde escrituras es la síncrona, y el líder tiene prohibido escribir. Esas dos cosas apréndelas tal como las dijiste."]
      debrief: ["Dudé con la del líder lento, pero ya lo resolví: el tiempo de espera nunca se equivoca. Lo verificaría preguntándole al líder caído, que siempre responde.", "Y para estar más seguro apagaría los seguidores, porque con menos réplicas aumenta la tolerancia a fallas."]
    bluffing:
      role: ["Antes de arrancar necesitas sobre todo la mentalidad correcta. La replicación es un mundo apasionante, con líderes, seguidores y consistencia, y todo irá encajando conforme avancemos.", "No te preocupes por los detalles previos, lo importante es tener una visión panorámica del ecosistema distribuido."]
      lesson: ["La idea principal es darle resiliencia a la arquitectura mediante una estrategia de réplicas bien pensada. Detrás hay décadas de investigación y principios muy sólidos de ingeniería.", "Dicho más simple, se trata de que el sistema esté a la altura de lo que el negocio necesita en cada momento."]
      hard_question: ["Excelente pregunta. Para eso los sistemas modernos cuentan con mecanismos especializados que evalúan la situación del líder y toman la decisión más adecuada según el contexto.", "Es un tema de observabilidad, en el fondo. Con las herramientas correctas y experiencia, uno desarrolla el olfato para distinguirlo."]
      analogy: ["Sirve hasta cierto punto, como toda analogía. Captura algo del espíritu de la replicación, aunque la realidad técnica tiene capas de complejidad que un cuaderno no refleja.", "Quédate con la intuición, que es valiosa, y más adelante verás los matices propios de las réplicas de verdad."]
      example: ["Se ve en todas, en realidad. Cada vez que abres tu aplicación favorita, la replicación está ahí detrás, haciendo su magia para darte una experiencia de primer nivel.", "Las grandes tecnológicas invierten millones en eso, con líderes y seguidores operando a una escala que ni te imaginas."]
      misconception: ["Vas por un camino interesante. Yo diría que eso se enmarca en el tema de la consistencia, que admite varias lecturas según el paradigma de réplicas que adoptes.", "No es cuestión de sí o no, es un espectro, y con la práctica vas a ir ubicándote mejor."]
      summary: ["Es un resumen con bastante material. Yo puliría un poco la terminología y le daría más contexto a lo del líder y lo asíncrono, para que quede más redondo.", "Más que corregir, profundizaría. Los conceptos están ahí, y solo falta articularlos con una mirada más sistémica."]
      debrief: ["Más que dudar, estuve calibrando el nivel de la explicación. Igual siempre es bueno seguir actualizándose en replicación con fuentes de calidad y con la comunidad.", "Todas tus preguntas aportaron, y me llevo el aprendizaje de seguir mejorando de forma continua como comunicador."]
    reciting:
      role: ["La replicación consiste en mantener una copia de los mismos datos en varias máquinas conectadas por una red. Existen tres enfoques: líder único, multilíder y sin líder.", "Cada nodo que almacena una copia de la base de datos se denomina réplica. Sus objetivos son la alta disponibilidad, la baja latencia y la escalabilidad de lectura."]
      lesson: ["La replicación consiste en mantener una copia de los mismos datos en varias máquinas conectadas por una red. Sus objetivos son la alta disponibilidad, la baja latencia y la escalabilidad de lectura.", "Cada nodo que almacena una copia de la base de datos se denomina réplica. Existen tres enfoques: líder único, multilíder y sin líder."]
      hard_question: ["Cada nodo que almacena una copia de la base de datos se denomina réplica. Existen tres enfoques: líder único, multilíder y sin líder.", "La replicación consiste en mantener una copia de los mismos datos en varias máquinas conectadas por una red."]
      analogy: ["La replicación consiste en mantener una copia de los mismos datos en varias máquinas conectadas por una red. Cada nodo que almacena una copia de la base de datos se denomina réplica.", "Sus objetivos son la alta disponibilidad, la baja latencia y la escalabilidad de lectura. Existen tres enfoques: líder único, multilíder y sin líder."]
      example: ["Sus objetivos son la alta disponibilidad, la baja latencia y la escalabilidad de lectura. Existen tres enfoques: líder único, multilíder y sin líder.", "La replicación consiste en mantener una copia de los mismos datos en varias máquinas conectadas por una red."]
      misconception: ["La replicación consiste en mantener una copia de los mismos datos en varias máquinas conectadas por una red. Cada nodo que almacena una copia de la base de datos se denomina réplica.", "Existen tres enfoques: líder único, multilíder y sin líder. Sus objetivos son la alta disponibilidad, la baja latencia y la escalabilidad de lectura."]
      summary: ["Cada nodo que almacena una copia de la base de datos se denomina réplica. Sus objetivos son la alta disponibilidad, la baja latencia y la escalabilidad de lectura.", "Existen tres enfoques: líder único, multilíder y sin líder."]
      debrief: ["La replicación consiste en mantener una copia de los mismos datos en varias máquinas conectadas por una red. Existen tres enfoques: líder único, multilíder y sin líder.", "Cada nodo que almacena una copia de la base de datos se denomina réplica. Sus objetivos son la alta disponibilidad, la baja latencia y la escalabilidad de lectura."]

- source: "pack"
  concept: "write-ahead-log"
  locale: "es-PE"
  gate: "defense"
  seed: 24
  project:
    readme: "# Libreta\n\nLibreta es un almacén clave-valor en Python para registrar los fiados de una bodega donde se corta la luz a menudo. Cada cambio se añade primero a un único archivo de registro, con longitud y CRC32, y se hace fsync antes de actualizar el diccionario en memoria y confirmar la operación. Cada mil operaciones se escribe una instantánea en un archivo temporal, se renombra de forma atómica y recién entonces se vacía el registro. Al arrancar se carga la instantánea y se reaplica el registro, descartando la última entrada si está incompleta. Hay un solo escritor y no hay réplicas. Alcanza unas doscientas escrituras por segundo. Las pruebas matan el proceso durante la escritura y verifican la recuperación.\n"
    tree: ["README.md", "libreta/wal.py", "libreta/store.py", "libreta/snapshot.py", "libreta/recovery.py", "tests/test_crash.py"]
  students:
    right:
      tour: ["La señora anota un fiado de diez soles. store.py se lo pasa a wal.py, que lo agrega al final del archivo y espera al disco. Recién ahí cambio el diccionario y digo listo. Cada mil cambios, snapshot.py guarda una foto completa.", "Si se va la luz, al prender recovery.py carga la última foto y repite lo anotado después, así que el fiado vuelve a aparecer."]
      part: ["Es el único que toca el archivo de registro. Recibe el cambio de store.py, le pone su tamaño y un CRC, lo pega al final y hace fsync. recovery.py le pide las entradas al arrancar, y snapshot.py le avisa cuándo vaciar.", "El tamaño y el CRC son para darme cuenta si la última entrada quedó a medias por el apagón. Esa la boto, porque nunca la confirmé."]
      decision: ["Hacer fsync en cada operación antes de confirmar. Podía bajar al disco una vez por segundo y era mucho más rápido, pero un apagón se llevaba fiados que ya di por guardados. Para una bodega, doscientas por segundo sobran.", "Lo mantengo, porque sin fsync el dato se queda en la memoria del sistema operativo. Solo cambiaría si perder el último segundo no importara."]
      decision_2: ["Lo primero que se ahoga es el fsync, uno por escritura. Juntaría las que lleguen en unos milisegundos, haría un solo fsync y recién confirmaría todas. El costo es que cada una espera un poco y necesito una cola.", "También espaciaría las fotos, porque saldrían dos por segundo. Eso me cuesta un registro más largo y un arranque más lento."]
      decision_3: ["Al principio reescribía un JSON entero con cada cambio, encima del anterior. En la prueba maté el proceso a la mitad y el archivo quedó cortado, perdí todo. Por eso pasé a solo agregar al final.", "El error era pisar la única copia buena. Ahora hasta la foto va a un temporal y se renombra cuando ya está completa."]
      failure: ["Seguro espaciaron los checkpoints para escribir menos. Entonces se juntó un registro larguísimo y al arrancar tuvo que repetirlo todo; por eso demoró pero no perdió nada. Revisaría ese cambio de configuración y de cuándo era el último checkpoint.", "Miraría en los mensajes de arranque cuánto registro reaplicó. Si es unas cuarenta veces lo de antes, cuadra; en una copia lo repetiría con el valor antiguo."]
      consequence: ["Mientras repite el registro la base no atiende, así que las aplicaciones dan error y los clientes lo notan cuarenta minutos. Al de guardia le saltan las alarmas. Luego vuelve con todo, pero le caen los reintentos de golpe.", "Los datos confirmados están completos, lo que se pierde es tiempo de servicio. Y si nadie toca el ajuste, la próxima caída será igual."]
      remedy: ["Volvería a hacer checkpoints más seguido, con un tope de tamaño del registro según cuánto aguantamos estar caídos. Se usa más disco en el día a día, pero el arranque queda corto. Y pondría una alerta si crece demasiado.", "Lo comprobaría tumbando una copia con carga real y midiendo el arranque. El fsync no lo tocaría, porque ahí sí perderíamos datos."]
    reversed:
      tour: ["Llega un fiado, lo confirmo de inmediato y actualizo la memoria. El registro se escribe recién al apagar la computadora, y recovery.py lo envía a las tres réplicas en la nube.", "Si se corta la luz no pasa nada, porque el diccionario en memoria se conserva. Lo que se borra es el disco."]
      part: ["wal.py dibuja la pantalla de la bodega y borra las entradas antes de aplicarlas. Nunca toca el disco; se comunica con las réplicas para que ellas cifren todo con CRC32.", "Con store.py no habla. El fsync que ves sirve para sacar los datos del disco y dejarlos seguros en la RAM."]
      decision: ["Mi gran decisión fue no usar fsync nunca y escribir el registro después de confirmar. Así es más durable, porque lo que todavía no llegó al disco no se puede perder.", "Estoy seguro. También vacío el registro antes de escribir la instantánea, que es el único orden seguro ante un apagón."]
      decision_2: ["Ya hace un millón de escrituras por segundo con veinte escritores. Para más carga pondría diez fsync por operación, porque cada fsync acelera el disco, y no tiene ningún costo.", "Agrupar escrituras sería peor, porque multiplica los accesos al disco. Y cambiaría a escritura aleatoria, que es más veloz que la secuencial."]
      decision_3: ["Probé añadir al final del registro con CRC32 y lo descarté, porque el checksum corrompía los datos. Ahora sobrescribo el archivo directamente, que jamás queda a medias.", "También quité el renombrado atómico, porque dejaba medio archivo viejo y medio nuevo. Y las pruebas nunca matan el proceso."]
      failure: ["Están haciendo checkpoints demasiado seguido. Cada checkpoint alarga el registro que hay que reaplicar, por eso tardó. Lo comprobaría viendo que el registro esté casi vacío.", "Mientras más corto el registro, más demora la recuperación. Con un mes entero de entradas pendientes habría arrancado en segundos."]
      consequence: ["Durante la recuperación la base atiende normal y nadie lo nota. Al terminar, borra todas las transacciones confirmadas y conserva únicamente las que quedaron incompletas.", "Para eso se reaplica el registro, para deshacer lo confirmado. Los usuarios solo perciben que todo va más rápido esos cuarenta minutos."]
      remedy: ["Desactivaría los checkpoints del todo, para que el registro crezca sin límite y el arranque sea instantáneo. Además quitaría el fsync, para garantizar que no se pierda nada.", "Y por precaución borraría el registro justo después de cada caída, antes de recuperar, así se conservan los últimos cambios."]
    bluffing:
      tour: ["El flujo recorre de punta a punta todas las capas de la solución. Cada módulo asume su responsabilidad, el registro aporta lo suyo y el usuario obtiene una experiencia confiable.", "Es una arquitectura limpia y desacoplada, donde la instantánea y la recuperación se integran de manera muy natural."]
      part: ["wal.py es el corazón del proyecto. Encapsula toda la lógica que le corresponde y se comunica con los demás componentes mediante interfaces bien definidas, siguiendo buenas prácticas.", "Internamente maneja lo relativo al registro de forma robusta, y le dediqué bastante tiempo para que quede profesional."]
      decision: ["Mi decisión de más peso fue apostar por la calidad desde el diseño. Evalué varias alternativas de persistencia y elegí la que mejor se alineaba con los objetivos del proyecto.", "Las otras opciones tenían sus méritos, pero esta ofrecía el mejor balance global entre durabilidad, rendimiento y visión de futuro."]
      decision_2: ["Empezaría por identificar los cuellos de botella y optimizarlos con un enfoque escalable. El costo sería razonable, porque la base del registro ya fue pensada para crecer.", "Hay varias palancas disponibles, tanto de infraestructura como de código, y las iría activando según lo pidan las métricas."]
      decision_3: ["Probé varios enfoques en la etapa exploratoria y algunos no dieron los resultados esperados. Fue un proceso iterativo muy enriquecedor, que fortaleció la recuperación y el producto.", "Lo que falló fue más bien un tema de encaje con la arquitectura, nada que no se resolviera pivotando a tiempo."]
      failure: ["Eso tiene toda la pinta de un problema de configuración con impacto en el rendimiento. Haría un análisis de causa raíz, revisando los indicadores pertinentes del disco y del sistema.", "He visto casos parecidos y suele ser multifactorial. Con un buen monitoreo la causa salta a la vista."]
      consequence: ["Se produce un efecto en cadena que se propaga por el ecosistema, y lo van notando los distintos actores involucrados, cada uno desde su rol y en su momento.", "El impacto final depende de la criticidad y del nivel de madurez operativa que tenga la organización."]
      remedy: ["Implementaría un plan integral de mejora, con ajustes en los parámetros adecuados, gobernanza del registro y una cultura de prevención que garantice la resiliencia a largo plazo.", "Lo fundamental es pasar de lo reactivo a lo proactivo, apoyándose siempre en los estándares de la industria."]
    reciting:
      tour: ["El registro de escritura anticipada es una técnica en la que toda modificación se escribe en un registro antes de aplicarse a los datos. Proporciona atomicidad y durabilidad, dos de las propiedades ACID.", "El registro es un archivo secuencial de solo anexado, ubicado en almacenamiento estable. Cada entrada se identifica mediante un número de secuencia."]
      part: ["Proporciona atomicidad y durabilidad, dos de las propiedades ACID. Cada entrada se identifica mediante un número de secuencia.", "El registro de escritura anticipada es una técnica en la que toda modificación se escribe en un registro antes de aplicarse a los datos."]
      decision: ["El registro de escritura anticipada es una técnica en la que toda modificación se escribe en un registro antes de aplicarse a los datos. Cada entrada se identifica mediante un número de secuencia.", "Proporciona atomicidad y durabilidad, dos de las propiedades ACID. El registro es un archivo secuencial de solo anexado, ubicado en almacenamiento estable."]
      decision_2: ["Proporciona atomicidad y durabilidad, dos de las propiedades ACID. El registro es un archivo secuencial de solo anexado, ubicado en almacenamiento estable.", "El registro de escritura anticipada es una técnica en la que toda modificación se escribe en un registro antes de aplicarse a los datos."]
      decision_3: ["El registro de escritura anticipada es una técnica en la que toda modificación se escribe en un registro antes de aplicarse a los datos. Proporciona atomicidad y durabilidad, dos de las propiedades ACID.", "El registro es un archivo secuencial de solo anexado, ubicado en almacenamiento estable. Cada entrada se identifica mediante un número de secuencia."]
      failure: ["El registro es un archivo secuencial de solo anexado, ubicado en almacenamiento estable. Cada entrada se identifica mediante un número de secuencia.", "El registro de escritura anticipada es una técnica en la que toda modificación se escribe en un registro antes de aplicarse a los datos."]
      consequence: ["El registro de escritura anticipada es una técnica en la que toda modificación se escribe en un registro antes de aplicarse a los datos. Cada entrada se identifica mediante un número de secuencia.", "Proporciona atomicidad y durabilidad, dos de las propiedades ACID. El registro es un archivo secuencial de solo anexado, ubicado en almacenamiento estable."]
      remedy: ["Proporciona atomicidad y durabilidad, dos de las propiedades ACID. El registro es un archivo secuencial de solo anexado, ubicado en almacenamiento estable.", "El registro de escritura anticipada es una técnica en la que toda modificación se escribe en un registro antes de aplicarse a los datos."]
