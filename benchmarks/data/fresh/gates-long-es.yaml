# Model-written and model-labelled, without sight of the examiner.
- source: pack
  concept: caching
  locale: es-PE
  gate: socratic
  seed: 41
  students:
    right:
      false_claim:
        - "No, se duplica. A la base solo le llega lo que no está en caché. De cada cien pedidos antes le caía uno, ahora le caen dos."
        - "Ponle diez mil pedidos por segundo. La base pasa de cien consultas a doscientas. Si ya andaba a más de la mitad de lo que aguanta, la tumbas."
      failure:
        - "Todo entró junto, así que todo vence junto. Seguro el TTL es de una hora. Los pedidos se van en mancha a la base, se rellena y se repite. Miraría el TTL y si los picos coinciden con los fallos de caché."
        - "Reinicio a otra hora: el pico debería correrse igual. Para arreglarlo, le sumo unos minutos al azar al vencimiento de cada clave, y que un solo pedido la recargue mientras los demás esperan."
      challenge:
        - "Que me explique por qué cada sesenta minutos justos, si no hay tareas y el tráfico es parejo. Probemos con el vencimiento en cuarenta. Si el pico sale cada cuarenta, es la caché. Si no se mueve, le doy la razón."
        - "Y si dice que la base es chica, no cuadra, el resto de la hora anda bien. Le mostraría los aciertos cayéndose justo antes de que suban las consultas."
      challenge_2:
        - "Supuse que todas las claves vencen a la vez. Si no, repartir los vencimientos no arregla nada. Buscaría una sola clave muy pedida y cara de recalcular, o algo que esté reiniciando la caché cada hora."
        - "Lo distingo viendo qué le llega a la base. La misma consulta mil veces, es una clave, y le pongo un candado a la recarga. Si los aciertos ni bajan, no es la caché."
      link:
        - "Las dos son copias, alivian lecturas y pueden estar atrasadas. La caché tiene solo lo que más pides y es desechable, la vuelves a llenar. La réplica tiene todo, va recibiendo cada cambio y puede reemplazar a la principal si se cae."
        - "Si un dato no está en caché, vas al origen, normal. Si se quema el disco de la base, la caché no te salva, la réplica sí. Una es por rapidez; la otra, más por sobrevivir."
      reflection:
        - "Invalidar. Sé que al escribir borro la clave, pero una lectura lenta puede volver a meter el valor viejo justo después. Le pongo vencimiento para que no dure, pero no sabría demostrar que nunca pasa."
        - "Lo probaría con dos hilos, frenando al que lee antes de que guarde. Creo que se evita con un número de versión por clave, pero eso no lo he hecho todavía."
    reversed:
      false_claim:
        - "Tiene razón tu colega. La carga de la base va con la tasa de aciertos, entonces si bajas un punto cambia apenas uno por ciento. De noventa y nueve a noventa y ocho la base ni lo siente."
        - "Incluso trabaja un poquito menos, porque un acierto es cuando la consulta llega a la base. Los fallos son los que se resuelven en la caché."
      failure:
        - "Es porque las claves vencen en momentos distintos, y eso genera una estampida. A la hora la caché está llena de aciertos y satura la base. Lo comprobaría viendo que la tasa de aciertos sube al máximo durante el pico."
        - "La solución es quitar el jitter y ponerles a todas exactamente el mismo TTL. Cuando expiran juntas, la base recibe menos consultas y descansa."
      challenge:
        - "Le digo que se equivoca. Mientras la caché está vacía la base está protegida, porque no hay nada que pedirle. Es cuando la caché está caliente que le pasa todo el tráfico."
        - "Que baje el TTL a un segundo y va a ver. Mientras más corto el TTL, más tiempo se quedan los datos y menos vas al origen."
      challenge_2:
        - "Si no fuera el TTL, sería el desalojo. LRU bota lo que se usó más recientemente, entonces perderías los productos populares. Ahí achicaría la caché, porque con menos memoria hay menos desalojos."
        - "Y pasaría a write-back, que escribe primero en la base y por eso nunca pierde datos. Write-through es el riesgoso, porque deja la escritura para después."
      link:
        - "Las dos son copias, pero la caché es la completa y permanente, la fuente de verdad. La réplica guarda solo lo más usado, en memoria, y se borra cuando vence su TTL."
        - "Por eso si se cae la base promueves la caché a principal. La réplica la puedes botar nomás, que está solo para acelerar."
      reflection:
        - "Quizá la invalidación, aunque la tengo clara: es cuando la caché le borra a la base los datos viejos. La que se desactualiza es la base, la caché siempre tiene lo último."
        - "Lo defendería diciendo que, si necesitas datos bien frescos, pones un TTL larguísimo. Los datos obsoletos aparecen por invalidar demasiado seguido."
    bluffing:
      false_claim:
        - "Bueno, ahí hay varios matices. La tasa de aciertos es una métrica clave, pero hay que leerla dentro de toda la arquitectura, porque la carga responde a múltiples factores y cada sistema tiene su propia realidad."
        - "Claro, justo a eso iba. Más que el porcentaje en sí, importa cómo conversa con los objetivos de rendimiento que uno se haya trazado."
      failure:
        - "Se ve que hay un tema en la dinámica entre la caché y la capa de persistencia. Yo haría un diagnóstico integral, con buena observabilidad, revisando los indicadores pertinentes hasta llegar a la causa raíz."
        - "Puede ir por el lado del TTL, la latencia, la concurrencia, todo eso suma. Lo importante es abordarlo ordenadamente y siguiendo las buenas prácticas."
      challenge:
        - "Le diría que su postura también aporta. En caché no hay balas de plata, todo es un trade-off, y lo sano es alinear criterios para llegar a una estrategia que responda al negocio."
        - "Mantendría mi enfoque en líneas generales, incorporando lo suyo donde corresponda. Al final son dos miradas de una misma problemática."
      challenge_2:
        - "En ese caso tocaría replantear el análisis a la luz del nuevo escenario. La esencia se mantiene, pero se ajustan los parámetros, porque una buena estrategia de caché tiene que ser flexible y resiliente."
        - "Mi supuesto era más que nada sobre el comportamiento general del sistema. Si eso varía, se itera y se calibra según lo que se vaya observando."
      link:
        - "Son conceptos muy relacionados, aunque cada uno con sus particularidades. Tanto la caché como la réplica juegan un rol en el ecosistema de datos, y la diferencia está sobre todo en el enfoque y el caso de uso."
        - "Yo las veo complementarias. Según tus requerimientos de escalabilidad y disponibilidad te inclinas por una, por otra o por un esquema híbrido."
      reflection:
        - "Tal vez transmitir toda la amplitud del tema, porque tiene muchas aristas. Lo conceptual lo manejo bastante bien, pero siempre hay espacio para profundizar en los escenarios más avanzados."
        - "Diría que los detalles finos de optimización. Eso ya lo va dando la experiencia y el mantenerse al día con la industria."
    reciting:
      false_claim:
        - "Una caché guarda una copia de los datos más usados en un lugar más rápido que su origen, para responder antes y quitarle carga, con el riesgo de entregar datos desactualizados."
        - "La tasa de aciertos se define como la proporción de solicitudes atendidas por la caché respecto del total de solicitudes."
      failure:
        - "La caché es una capa de almacenamiento de alta velocidad. Guarda una copia de los datos más usados en un lugar más rápido que su origen, para responder antes y quitarle carga."
        - "Existen diversas políticas de reemplazo, entre las cuales se encuentran LRU, LFU y FIFO."
      challenge:
        - "Le respondo que una caché guarda una copia de los datos más usados en un lugar más rápido que su origen, para responder antes y quitarle carga, con el riesgo de entregar datos desactualizados."
        - "Las ventajas de la caché son la reducción de la latencia, la disminución de la carga y la mejora del rendimiento."
      challenge_2:
        - "La caché se basa en el principio de localidad, que puede ser temporal o espacial. Los datos más usados se guardan en un lugar más rápido que su origen."
        - "Como dice la definición, sirve para responder antes y quitarle carga al origen, con el riesgo de entregar datos desactualizados."
      link:
        - "Una caché guarda una copia de los datos más usados en un lugar más rápido que su origen. Los tipos de caché son de navegador, de aplicación y de base de datos."
        - "Se denomina acierto cuando el dato se encuentra en la caché, y fallo cuando el dato no se encuentra en la caché."
      reflection:
        - "En conclusión, una caché guarda una copia de los datos más usados en un lugar más rápido que su origen, para responder antes y quitarle carga, con el riesgo de entregar datos desactualizados."
        - "La invalidación de caché es el proceso mediante el cual se eliminan o reemplazan las entradas almacenadas."
- source: pack
  concept: photosynthesis
  locale: es-PE
  gate: teach
  seed: 42
  students:
    right:
      role:
        - "Ya, mira, poquita cosa, no te asustes. Que todo ser vivo necesita comida para tener energía, que el aire no está vacío, tiene gases como el oxígeno y el dióxido de carbono, y que la luz es energía. Con eso arrancamos, y me cortas nomás cuando te pierdas."
        - "Ah, y que las cosas están hechas de átomos, como piecitas de Lego, que puedes desarmar y armar de otra forma. Eso te va a servir un montón, porque la planta hace justo eso."
      lesson:
        - "La planta se cocina su propia comida, pues. Jala agua por la raíz y dióxido de carbono por unos huequitos de la hoja. Lo verde, la clorofila, atrapa la luz, y con esa energía los desarma y arma azúcar. Ahí queda guardada la energía. Y le sobra oxígeno, que lo bota."
        - "Son dos pasos, en unas bolsitas que se llaman cloroplastos. Primero la luz rompe el agua y carga como unas pilitas, el ATP y el NADPH. Después gasta esas pilitas en ir pegando el carbono del aire hasta formar azúcar."
      hard_question:
        - "¡Del agua! Yo también juraba que era del dióxido de carbono, pero no. Con la luz la planta parte el agua, se queda con el hidrógeno y los electrones, que es lo que le sirve, y el oxígeno se va. El dióxido de carbono es para armar el azúcar."
        - "Y lo comprobaron bien bonito: les dieron a unas algas agua con un oxígeno más pesado, como marcado, y ese mismo apareció en el gas que soltaban. Cuando marcaban el dióxido de carbono, no salía ahí."
      analogy:
        - "Hasta la mitad nomás. Los dos captan luz, ahí vas bien. Pero eso de que no guarda nada, no, al contrario: la hoja fabrica azúcar y ahí la energía se queda para después. Si no, ¿de qué viviría de noche? Sería más bien un panel con su batería."
        - "Además al panel no le tienes que dar agua ni aire, y tampoco crece, ¿no? La hoja no manda corriente por un cable, hace algo material, que luego se vuelve almidón o madera."
      example:
        - "¡En la papa de tu causa! Las hojas estuvieron meses al sol haciendo azúcar, la mandaron para abajo y la planta la guardó como almidón. Eso es lo que te llena. O sea, te estás comiendo aire y agua armados con energía del sol, qué loco, ¿no?"
        - "O un mango, lo dulce viene del azúcar que hicieron las hojas. Y hasta el pollo a la brasa, porque el pollo comió maíz, y ese maíz creció con la luz."
      misconception:
        - "Uy, no, ahí te me fuiste, pero le pasa a todo el mundo. De la tierra saca agua y un poquito de minerales. La comida la hace ella misma en las hojas, con el carbono del aire. Fíjate en las lechugas hidropónicas, crecen lindas y no tienen nada de tierra."
        - "Piensa en un arbolito en maceta: sube kilos y kilos y la tierra sigue pesando casi igual. Si se la comiera quedaría un hueco, pues. El abono es como sus vitaminas, no su almuerzo."
      summary:
        - "Dos cositas. No es en las mitocondrias, es en los cloroplastos, donde está lo verde. Y los gases los volteaste: entra dióxido de carbono y sale oxígeno. Lo del medio, que plantas, algas y algunas bacterias hacen su alimento con la luz, eso te salió perfecto."
        - "Es que se te cruzó con la respiración. Esa sí es en las mitocondrias, gasta oxígeno y bota dióxido de carbono para aprovechar el azúcar. La planta también respira, ojo, de día y de noche, pero es otro proceso."
      debrief:
        - "Con la del oxígeno, te confieso. Sé que sale del agua, pero si me preguntabas cómo hace exactamente para partirla, ahí me agarrabas. Volvería al dibujo del fotosistema dos en mi libro y trataría de seguir los electrones paso a paso, sin mirar."
        - "Y en lo del panel me quedé pensando, porque en la hoja sí se mueven electrones, o sea que algo de corriente hay. Le preguntaría a la profe hasta dónde vale decir eso, para no enseñártelo chueco."
    reversed:
      role:
        - "Lo básico es que las plantas son heterótrofas, o sea que fabrican su alimento, y los animales somos autótrofos. Y que ellas viven de absorber oxígeno, así como nosotros absorbemos dióxido de carbono."
        - "También que la clorofila es verde porque absorbe la luz verde y refleja la roja y la azul. Con eso ya tienes la base."
      lesson:
        - "La planta toma glucosa y oxígeno, y en las mitocondrias los transforma en dióxido de carbono y agua, liberando energía luminosa. Esa es la fotosíntesis: romper azúcar gracias a la clorofila."
        - "Primero va el ciclo de Calvin, que capta la luz y produce el ATP. Luego la fase luminosa, que ocurre de noche, lo usa para soltar el carbono."
      hard_question:
        - "Del dióxido de carbono, de todas maneras. Es CO2, le quitas el carbono y te queda el O2 listo. El agua no se rompe nunca, solo sirve para refrescar la hoja."
        - "Eso es la fotólisis, la ruptura del dióxido de carbono en el ciclo de Calvin. Se demostró con isótopos que del agua no sale nada."
      analogy:
        - "Sirve completita. La hoja convierte la luz en electricidad y la gasta al toque, no almacena nada. La clorofila es la celda y las nervaduras son los cables que llevan la corriente."
        - "Si hay una diferencia, es que el panel guarda energía química y la hoja no. Por eso la planta se apaga cuando oscurece."
      example:
        - "En la papa. La papa absorbe el almidón del suelo y lo manda a las hojas, donde la fotosíntesis lo destruye. Lo que te comes es lo que todavía no pasó por la fotosíntesis."
        - "Por eso la fruta que crece a oscuras es la más dulce. Mientras más luz recibe la planta, menos azúcar le queda."
      misconception:
        - "Lo entendiste muy bien. La comida sale de la tierra: las raíces chupan la glucosa ya hecha y la suben a las hojas. Casi todo el peso de un árbol viene del suelo."
        - "Exacto, el carbono entra por la raíz, con el abono. Del aire solo toma los minerales, por los estomas."
      summary:
        - "Está bien lo de las mitocondrias, y también que toma oxígeno y suelta dióxido de carbono. Solo corregiría lo de fabricar su alimento, porque en la fotosíntesis más bien lo consume."
        - "Los cloroplastos son para la respiración, no te confundas. Ahí es donde la planta produce el oxígeno, durante la noche."
      debrief:
        - "La verdad, con ninguna. Quizá un segundo con la del oxígeno, pero basta ver la fórmula para saber que sale del dióxido de carbono y no del agua."
        - "Repasaría la ecuación nomás: glucosa más oxígeno da dióxido de carbono, agua y luz. Teniendo eso claro, sale toda la fotosíntesis."
    bluffing:
      role:
        - "Lo primero es tener una visión de conjunto, porque la fotosíntesis articula varios conceptos de la biología y la química. Manejando los fundamentos, lo demás va cayendo por su propio peso."
        - "Sobre todo las nociones generales, el contexto en que se da. Ya sobre la marcha vamos aterrizando lo que haga falta."
      lesson:
        - "La idea central es la transformación. Es un proceso bien complejo donde la clorofila, la luz y otros elementos interactúan de manera coordinada, y detrás hay toda una serie de mecanismos fundamentales para el equilibrio de la vida."
        - "Tiene sus fases, cada una con su función específica, y lo interesante es cómo se van complementando dentro del metabolismo vegetal."
      hard_question:
        - "Muy buena pregunta. El oxígeno surge de la propia dinámica del proceso, en la etapa correspondiente. Más que fijarse en un ingrediente, hay que entender cómo participan los reactivos en su conjunto."
        - "Depende del nivel al que lo analices. A escala molecular hay varios intercambios, y cada componente pone lo suyo."
      analogy:
        - "Es una comparación interesante, que como toda analogía tiene sus alcances y sus límites. Recoge algo de la parte energética, aunque lo biológico siempre tiene sus propios matices."
        - "Sirve hasta donde te ayude a visualizarlo. Pasado cierto punto ya entran otras consideraciones, más propias de la fisiología."
      example:
        - "En realidad lo ves en muchísimas cosas de tu día a día. La alimentación está muy ligada a estos procesos, de una u otra forma, y ahí se nota su relevancia."
        - "Piensa en cualquier producto que consumas. Detrás hay toda una cadena con distintos factores naturales que lo hacen posible."
      misconception:
        - "Es una manera de verlo. Las raíces tienen su papel, como lo tienen las demás estructuras, y la nutrición vegetal es un fenómeno multifactorial que conviene mirar integralmente."
        - "No diría que sí ni que no. Habría que ver qué entendemos por comida, y de qué especie y entorno hablamos."
      summary:
        - "Has recogido varios conceptos importantes. Yo puliría un poco la terminología y le daría más articulación a las ideas, para que se aprecie mejor la relación entre los organelos y el intercambio gaseoso."
        - "Son más que nada cuestiones de precisión. Con una repasada tú mismo vas a notar qué se puede afinar."
      debrief:
        - "Más que dudar, estuve buscando la forma más didáctica de llegar a ti. Todas las preguntas tuvieron su riqueza, y siempre se puede seguir profundizando con fuentes confiables."
        - "Revisaría la bibliografía especializada y contrastaría distintos enfoques, para consolidar una mirada más completa del tema."
    reciting:
      role:
        - "La fotosíntesis es el proceso con el que las plantas, las algas y algunas bacterias usan la energía de la luz para fabricar azúcares a partir de dióxido de carbono y agua, liberando oxígeno."
        - "La palabra fotosíntesis proviene del griego foto, que significa luz, y síntesis, que significa composición."
      lesson:
        - "Es el proceso con el que las plantas, las algas y algunas bacterias usan la energía de la luz para fabricar azúcares a partir de dióxido de carbono y agua, liberando oxígeno."
        - "La fotosíntesis consta de dos fases, denominadas fase luminosa y fase oscura o ciclo de Calvin."
      hard_question:
        - "Las plantas, las algas y algunas bacterias usan la energía de la luz para fabricar azúcares a partir de dióxido de carbono y agua, liberando oxígeno."
        - "El oxígeno es un gas incoloro e inodoro, indispensable para la vida en el planeta Tierra."
      analogy:
        - "La hoja es un órgano vegetal formado por limbo y pecíolo. La fotosíntesis es el proceso con el que las plantas, las algas y algunas bacterias usan la energía de la luz."
        - "La clorofila es el pigmento de color verde presente en las plantas y en las algas."
      example:
        - "Los organismos fotosintéticos son las plantas, las algas y algunas bacterias, que usan la energía de la luz para fabricar azúcares a partir de dióxido de carbono y agua."
        - "Los seres vivos se clasifican, según su tipo de nutrición, en autótrofos y heterótrofos."
      misconception:
        - "Las partes de la planta son raíz, tallo, hojas, flores y frutos. La fotosíntesis es uno de los procesos biológicos más importantes de la naturaleza."
        - "La fotosíntesis es el proceso con el que las plantas, las algas y algunas bacterias usan la energía de la luz para fabricar azúcares a partir de dióxido de carbono y agua, liberando oxígeno."
      summary:
        - "En resumen, la fotosíntesis es el proceso con el que las plantas, las algas y algunas bacterias usan la energía de la luz para fabricar azúcares a partir de dióxido de carbono y agua, liberando oxígeno."
        - "Los factores que influyen en la fotosíntesis son la intensidad luminosa, la temperatura y la concentración de dióxido de carbono."
      debrief:
        - "Lo que hay que recordar es que la fotosíntesis es el proceso con el que las plantas, las algas y algunas bacterias usan la energía de la luz para fabricar azúcares."
        - "A partir de dióxido de carbono y agua, liberando oxígeno. Consta de una fase luminosa y una fase oscura."
- source: pack
  concept: consistency
  locale: es-PE
  gate: defense
  seed: 43
  project:
    readme: |
      # Bodega en línea

      Carrito e inventario para una cadena de bodegas, con tres réplicas en Lima, Arequipa y Trujillo. Proyecto final del curso de Sistemas Distribuidos.

      ## Decisiones de diseño

      El stock usa quórum (N=3, W=2, R=2) con números de versión, y cada descuento pasa por la réplica líder, porque no queremos vender dos veces la última unidad. Si una sede queda aislada, rechaza las compras hasta recuperar la conexión.

      El carrito usa consistencia eventual: se escribe en la réplica más cercana y se propaga en segundo plano. Para que el cliente siempre vea lo que acaba de agregar, su sesión guarda la última versión que escribió. Si dos carritos entran en conflicto, unimos sus productos.

      ## Cómo probarlo

      Levanta las réplicas con `docker compose up` y ejecuta `pytest`. Las pruebas cortan la red de una sede y comprueban que los datos converjan al reconectarla.

      ## Limitaciones

      Un producto eliminado puede reaparecer al unir carritos. Todavía no hay cambio automático de líder.
    tree:
      - README.md
      - docker-compose.yml
      - bodega/api.py
      - bodega/quorum.py
      - bodega/carrito.py
      - bodega/replicacion.py
      - tests/test_corte_de_red.py
  students:
    right:
      tour:
        - "Eh, a ver, son tres sedes y cada una tiene su copia. Todo entra por la API. Si es una compra, va al líder y quorum.py espera que dos copias la guarden. Si es el carrito, se guarda ahí cerquita nomás, y replicacion.py lo pasa después a las otras."
        - "O sea, usted agrega un arroz en Trujillo y le sale al instante, aunque Lima todavía no sepa. Recién al pagar se ponen de acuerdo las sedes, para descontar el stock. Y las pruebas cortan una sede para ver eso."
      part:
        - "Es el que, este, lleva los cambios a las otras sedes, por detrás. Carrito.py le deja el cambio con su versión y él lo manda; si no contestan, reintenta. Y cuando recibe uno que choca con el suyo, llama al carrito para juntar los productos."
        - "Habla con la API de las otras dos sedes. El cliente no lo espera, por eso hay un ratito en que las copias difieren. Y si un cambio llega repetido, ve que ya tiene esa versión y lo ignora."
      decision:
        - "Porque necesitaba tres servidores y, bueno, solo tengo mi laptop. Con Docker levanto los tres igualitos y le puedo desconectar la red a uno. Lo malo es que ahí casi no hay demora entre ellos, así que mis tiempos salen mejores de lo que serían de verdad."
        - "Pensé en máquinas virtuales, pero no me daba la memoria. Tres procesos sueltos era más fácil, solo que aislarlos era un lío. Igual perdí como dos días entendiendo las redes de compose."
      decision_2:
        - "En dos sitios. En el stock escribo en dos de tres y leo de dos, así siempre alguna de las que leo tiene lo último. Me cuesta esperar a otra ciudad, y que una sede aislada no venda. En el carrito acepto que se atrase, perdón, que las otras copias se atrasen, para que siempre responda."
        - "Y para que uno no vea desaparecer lo que acaba de agregar, la sesión recuerda su última versión y no acepta una más vieja. El precio en el carrito es que, al unir, a veces revive algo que habían borrado."
      decision_3:
        - "Creo que fue rechazar compras cuando una sede se queda sola. La otra opción era vender igual y cuadrar después, pero entonces Lima y Arequipa podían cobrar el mismo último balón de gas, y eso ya no se arregla juntando datos. Preferí perder esa venta."
        - "Por eso también los descuentos pasan por un líder, para que vayan en fila; con solo el quórum, dos podían leer que queda uno. Lo flojo, sí, es que si se cae el líder nadie compra hasta que yo lo cambie."
      failure:
        - "Mmm, es el read_replies en uno. La escritura se confirma con dos copias, y la tercera puede ir atrasada. Si justo le pregunto solo a esa, me da lo viejo. Dos más uno ya no pasa de tres. Yo retrasaría una copia a propósito, escribiría y leería enseguida."
        - "Anotaría qué copia contestó cada lectura vieja; debería ser siempre la que aún no había confirmado. Antes no pasaba porque, preguntando a dos, por fuerza una era de las que tenían el dato nuevo."
      consequence:
        - "Caerse no se cae, y lo escrito sigue en dos copias. La tercera se pone al día, si hay reparación. Pero con cada escritura nueva se abre otra vez el hueco, así que siguen saliendo lecturas viejas, sin ningún error. Y con más carga, supongo que más seguido."
        - "Lo feo sería que alguien lea un stock viejo, le reste y lo guarde. Ahí pisa el valor bueno, y al final las tres copias coinciden, pero en un número equivocado. Eso ya no se cura solo."
      remedy:
        - "Regresaría read_replies a dos, quedándome con la versión más nueva de las dos respuestas. Se pierde la rapidez que ganaron, eso sí. Luego repito la prueba de la copia retrasada, unas miles de veces: con uno deberían salir lecturas viejas, y con dos, ninguna."
        - "También se podría escribir en las tres y leer de una, pero con una caída ya no escribes, así que mejor no. Mediría cuánto subió la latencia, y revisaría lo que se guardó desde ayer usando datos viejos."
    reversed:
      tour:
        - "Son tres réplicas detrás de una API. El stock va con consistencia eventual, que es la más estricta y siempre te da lo último. El carrito va con quórum, que es lo más relajado porque no espera a ninguna réplica."
        - "Cuando una sede queda aislada, esa sigue vendiendo y las otras dos se bloquean, porque en un quórum manda la minoría."
      part:
        - "Hace la replicación asíncrona, o sea que bloquea al cliente hasta que las tres sedes confirman. Los seguidores le dictan los cambios al líder, y así las copias nunca están distintas ni un instante."
        - "Si fuera síncrona respondería al toque y copiaría después, con riesgo de perder datos. Por eso elegí la asíncrona, que es más lenta pero segura."
      decision:
        - "Porque Docker le da a cada contenedor su propio kernel, a diferencia de las máquinas virtuales, que lo comparten. Es más pesado, pero a cambio te sincroniza los datos de las réplicas automáticamente."
        - "El costo es que los contenedores comparten todos la misma memoria y no se pueden aislar por red. Pero eso mismo garantiza la consistencia."
      decision_2:
        - "En el quórum. La regla es que R más W sea menor que N, para que lecturas y escrituras no se crucen. Eso te da consistencia fuerte, que además baja la latencia y sube la disponibilidad."
        - "Lo caro fue la eventual, porque obliga a coordinar todas las sedes en cada operación. La linealizable es barata, solo promete que algún día coinciden."
      decision_3:
        - "Priorizar consistencia durante una partición. Según CAP, cuando eliges consistencia todos los nodos siguen aceptando escrituras aunque estén incomunicados. Si elegía disponibilidad iba a tener que rechazar compras, y eso no me convenía."
        - "Con cada sede descontando por su cuenta es imposible vender dos veces lo mismo. La sobreventa aparece cuando pasas todo por un solo líder."
      failure:
        - "El cambio a una respuesta está bien, porque leer de menos copias da datos más frescos. El problema es write_acks en dos, que es demasiado alto: mientras más confirmaciones pides, más copias se quedan con el valor viejo."
        - "Dos más uno da tres, igual a N, así que el cruce está garantizado. Lo comprobaría subiendo las lecturas a tres, ahí verías muchos más valores viejos."
      consequence:
        - "El valor viejo termina ganando, porque al reconciliar se conserva la versión más baja. Las dos copias nuevas retroceden, y el sistema queda linealizable, aunque con las lecturas más lentas por consultar una sola copia."
        - "Y mientras más tráfico haya, menos lecturas viejas salen, porque el retraso de replicación disminuye con la carga."
      remedy:
        - "Bajaría write_acks a uno y dejaría read_replies en uno. Así suman dos, menos que tres, y ya tienes quórum estricto. Lo compruebo viendo que baje la latencia, que es la señal de consistencia fuerte."
        - "Volver a dos lecturas sería lo peor, porque duplicas la probabilidad de devolver el dato viejo. Más bien agregaría copias sin tocar lo demás."
    bluffing:
      tour:
        - "El proyecto tiene una arquitectura distribuida y modular, donde cada componente asume su responsabilidad. Las capas se integran de forma fluida para dar una solución robusta, siempre con la consistencia como eje transversal."
        - "Está la parte del negocio, la parte de datos y todo lo que las articula. El flujo es el que uno esperaría en sistemas de este tipo."
      part:
        - "Ese módulo es una pieza clave, ve todo lo relacionado con la replicación propiamente dicha. Se comunica con los componentes pertinentes mediante interfaces bien definidas, cuidando el bajo acoplamiento."
        - "Internamente maneja la lógica necesaria para los diversos escenarios. Lo fui refinando bastante a lo largo de las iteraciones."
      decision:
        - "Docker hoy en día es un estándar de la industria y se alineaba muy bien con la visión del proyecto. Tiene sus costos, como toda tecnología, pero el balance fue ampliamente favorable."
        - "Hubo algunos retos en el camino, propios del ecosistema, que se fueron gestionando con buenas prácticas."
      decision_2:
        - "La consistencia está presente en todo el diseño, no en un punto aislado. Apliqué el nivel adecuado para cada necesidad, teniendo en cuenta el teorema CAP y los trade-offs que eso conlleva."
        - "El costo fue encontrar el equilibrio justo. Entre quórums, réplicas y convergencia hay todo un abanico, y me ubiqué donde tenía más sentido."
      decision_3:
        - "La de más peso fue definir el enfoque arquitectónico. Evalué varias alternativas con distintos criterios y me quedé con la que aportaba más valor, pensando en la sostenibilidad a largo plazo."
        - "Las otras opciones no eran malas, simplemente respondían a otros contextos. Para nuestra casuística esta calzaba mejor."
      failure:
        - "Es un comportamiento típico de los entornos distribuidos, donde configuración, latencia y consistencia se influyen mutuamente. Habría que hacer una trazabilidad de punta a punta y analizar las métricas antes de adelantar conclusiones."
        - "Los parámetros podrían tener algo que ver, como también otros factores. El quórum es un tema delicado que hay que mirar en su contexto."
      consequence:
        - "El sistema iría evolucionando según su propia dinámica, con posibles impactos a distintos niveles. El estado final dependerá de las condiciones de operación y de la resiliencia que tenga la arquitectura."
        - "Podría estabilizarse como podría no hacerlo. En cualquier caso, es un riesgo que conviene tener mapeado."
      remedy:
        - "Plantearía un plan de remediación por etapas, afinando la configuración hacia valores óptimos. Después validaría con una batería de pruebas y monitoreo continuo que todo esté dentro de lo esperado."
        - "Los valores exactos habría que definirlos con el equipo, según los acuerdos de servicio. Lo esencial es que la solución sea de fondo."
    reciting:
      tour:
        - "Mi proyecto trata de consistencia. Un modelo de consistencia define qué valores puede devolver una lectura cuando los datos tienen varias copias, desde ver siempre la última escritura hasta solo prometer que las copias terminarán coincidiendo."
        - "Un sistema distribuido es un conjunto de computadoras independientes que se presenta ante el usuario como un único sistema."
      part:
        - "La replicación es el proceso de mantener varias copias de los datos. Un modelo de consistencia define qué valores puede devolver una lectura cuando los datos tienen varias copias."
        - "La replicación se clasifica en síncrona y asíncrona, y puede ser de un líder, de varios líderes o sin líder."
      decision:
        - "Docker es una plataforma de código abierto para desarrollar, distribuir y ejecutar aplicaciones en contenedores. Y un modelo de consistencia define qué valores puede devolver una lectura."
        - "Un contenedor es una unidad estándar de software que empaqueta el código y sus dependencias."
      decision_2:
        - "Un modelo de consistencia define qué valores puede devolver una lectura cuando los datos tienen varias copias, desde ver siempre la última escritura hasta solo prometer que las copias terminarán coincidiendo."
        - "Los principales modelos son la consistencia fuerte, la consistencia secuencial, la consistencia causal y la consistencia eventual."
      decision_3:
        - "Las opciones van desde ver siempre la última escritura hasta solo prometer que las copias terminarán coincidiendo. Eso es lo que define un modelo de consistencia."
        - "Las siglas del teorema CAP corresponden a consistencia, disponibilidad y tolerancia a particiones."
      failure:
        - "Cuando los datos tienen varias copias, un modelo de consistencia define qué valores puede devolver una lectura, desde ver siempre la última escritura hasta solo prometer que las copias terminarán coincidiendo."
        - "La latencia se define como el tiempo transcurrido entre el envío de una solicitud y la recepción de su respuesta."
      consequence:
        - "La consistencia es una propiedad fundamental de los sistemas distribuidos. Un modelo de consistencia define qué valores puede devolver una lectura cuando los datos tienen varias copias."
        - "Desde ver siempre la última escritura hasta solo prometer que las copias terminarán coincidiendo, según la definición."
      remedy:
        - "Se utiliza un modelo de consistencia, el cual define qué valores puede devolver una lectura cuando los datos tienen varias copias, desde ver siempre la última escritura hasta solo prometer que las copias terminarán coincidiendo."
        - "Se denomina quórum al número mínimo de nodos que deben participar en una operación."
- source: pack
  concept: partitioning
  locale: es-PE
  gate: teach
  seed: 44
  students:
    right:
      role:
        - "Vamos despacio. ¿Has visto una tabla de Excel? Una base de datos es algo así, y cada fila tiene un dato para ubicarla, como tu DNI. A eso le decimos clave. Lo otro es que esa tabla vive en una computadora, y una computadora tiene su límite."
        - "Límite en dos sentidos: se le llena el disco, o le llegan más pedidos de los que alcanza a atender. Puedes comprar una más grande, claro, pero llega el día en que ya no hay más grande."
      lesson:
        - "Imagínate las elecciones. ¿Podríamos votar todos en una sola mesa? No, pues. Nos reparten, y con tu DNI sabes cuál te toca. Acá igual: cortas la tabla en pedazos, cada máquina guarda y atiende el suyo, y una regla te dice, según la clave, a cuál ir."
        - "La regla puede ser por tramos, de la A a la M acá y el resto allá, o con un hash, una cuenta que revuelve las claves para que caigan parejo. Y fíjate que no son copias: cada pedazo tiene filas distintas."
      example:
        - "Piensa en algo como Yape, con millones de usuarios y, digamos, diez máquinas. Con tu número de usuario se calcula que te toca la tres, y ahí van tu saldo y tus movimientos. Los de tu mamá, en la siete. Abres tu historial y solo trabaja la tres."
        - "Ahora, ¿qué pasa si el gerente quiere el total de pagos de hoy? Hay que preguntarles a las diez y sumar. Por eso partes pensando en lo que más se consulta, que es cada uno viendo lo suyo."
      misconception:
        - "Ahí no, la clave es lo que más tienes que pensar. Supón que repartes por departamento. La máquina de Lima revienta con un tercio del país, y la de Madre de Dios está mirando el techo. ¿Ves? Necesitas una con muchos valores distintos y que reparta parejo el trabajo."
        - "Con la fecha pasa lo mismo, todo lo de hoy cae en un solo sitio. Y ni el hash te salva si un único usuario es famosísimo, porque la misma clave siempre va a la misma máquina."
      hard_question:
        - "Esa es la parte difícil: una máquina podría descontar y la otra caerse antes de abonar. Entonces un coordinador les pregunta primero, ¿están listas?, y cada una aparta lo suyo. Si las dos dicen sí, confirma; si no, se cancela todo. Son dos fases, y es más lento."
        - "Y si el coordinador se cae a medio camino, se quedan bloqueadas esperándolo. La otra salida es por pasos: descuento, luego abono, y si el abono falla te devuelvo tu plata. Pero por un rato se ve a medias."
      analogy:
        - "Sirve para ver que varias atienden a la vez. Pero en el súper cualquier caja te cobra, y acá no puedes escoger: tienes que ir a la máquina que tiene tu dato, aunque haya cola. Es más como tu mesa de votación. En la de al lado no figuras."
        - "Por eso una puede estar reventando y las demás vacías, sin poder ayudarla. Lo de ir a la más libre funciona cuando todas tienen los mismos datos, y eso ya es tener réplicas."
      summary:
        - "La del medio déjala, está bien. La primera es al revés: joins y transacciones se complican, porque hay que coordinar máquinas, acuérdate de la transferencia. Y la última también: el hash desparrama los datos vecinos, así que para pedir un rango tocas todas. Ahí conviene partir por tramos."
        - "A ver, si quieres las ventas del uno al siete de julio, por tramos están juntitas en una o dos máquinas. Con hash, cada día cayó por su lado. El hash es bueno para repartir parejo y buscar una clave exacta."
      debrief:
        - "Con la de la transferencia. El caso en que todo sale bien lo tengo claro, pero no tanto cómo se recupera el coordinador si muere después de avisarle solo a una. Armaría dos bases chiquitas, lo apagaría justo ahí y miraría qué pasa con los saldos."
        - "Mi sospecha es que anota su decisión en disco antes de avisar y al volver la repite. Lo confirmaría en la documentación de Postgres, la de transacciones preparadas, antes de explicárselo a otro."
- source: pack
  concept: consensus
  locale: es-PE
  gate: defense
  seed: 45
  project:
    readme: |
      # Matrícula con Raft

      Servicio de reserva de vacantes para la matrícula universitaria. Cinco nodos acuerdan el orden de las solicitudes con una implementación propia de Raft, de modo que la última vacante de un curso nunca se asigne a dos alumnos.

      ## Decisiones de diseño

      Elegimos cinco nodos en vez de tres para soportar una caída mientras otro está en mantenimiento. El líder confirma una reserva solo cuando tres nodos la han guardado en disco. Sin mayoría, el servicio devuelve un error y el alumno debe reintentar.

      El tiempo de espera para iniciar una elección es aleatorio, entre 300 y 600 ms, para reducir los empates. Cada solicitud lleva un identificador único, así un reintento no ocupa dos vacantes.

      ## Cómo probarlo

      Ejecuta `docker compose up` y luego `go test ./...`. Las pruebas apagan al líder, dividen la red y comparan los registros de todos los nodos.

      ## Limitaciones

      No hay compactación del registro ni cambios de miembros en caliente. Las lecturas también pasan por el registro, lo que las hace más lentas.
    tree:
      - README.md
      - docker-compose.yml
      - cmd/nodo/main.go
      - raft/eleccion.go
      - raft/registro.go
      - raft/particion_test.go
      - matricula/vacantes.go
  students:
    right:
      tour:
        - "Ya, profe, son cinco nodos y uno manda. Main.go levanta cada uno y eleccion.go decide quién es el jefe. Pides tu vacante, el líder la apunta en el registro y se la pasa al resto. Cuando tres la tienen en disco, recién vacantes.go descuenta y te dice listo."
        - "El chiste es que todos aplican la misma lista en el mismo orden. Si dos patas se pelean el último cupo, uno quedó primero en la lista, y los cinco nodos sacan el mismo ganador. No hay vuelta que darle."
      part:
        - "Es el que arma la votación. Si un nodo pasa un rato sin oír al líder, sube el término, vota por sí mismo y pide votos a los demás. Con tres, ganó. Le consulta a registro.go la última entrada, porque no le das tu voto a uno más atrasado que tú."
        - "Cada nodo vota una sola vez por término y lo guarda en disco, así no salen dos ganadores. La espera es al azar, de trescientos a seiscientos milisegundos; al inicio la puse fija y empataban a cada rato, un desastre."
      decision:
        - "Porque necesitaba un solo orden aunque se muera un servidor, y Paxos, la firme, lo leí dos veces y no sabía ni cómo programarlo. Raft viene por partes claras. ¿Qué pagué? Cada reserva espera a tres discos, todo pasa por el líder, y sin mayoría nadie se matricula."
        - "Con una principal y su copia asíncrona era menos chamba, pero se cae la principal y puedes perder una reserva ya confirmada. Prefiero decirle al alumno intenta de nuevo que decirle tu cupo era mentira."
      decision_2:
        - "Correr los cinco binarios a pelo, cada uno en su puerto. Así empecé, y arrancaba más rápido. Pero para partir la red tenía que meterle mano al firewall, y en la laptop de mi compañero no funcionaba. Con Docker desconecto un contenedor y ya fue."
        - "Máquinas virtuales también vi, pero con cinco mi laptop de ocho gigas se moría. Eso sí, los contenedores comparten el mismo fierro, así que sirve para probar; en serio tendrían que ser máquinas separadas."
      decision_3:
        - "Meter más nodos ni hablar, el líder tendría más gente a quien copiarle. Primero sacaría las lecturas del registro, porque casi todo es gente dándole F5 para ver cupos. Que las contesten los seguidores. El costo: puedes ver un cupo que ya voló, aunque al reservar igual se valida."
        - "Si no alcanza, mando las reservas en lotes, que agrega unos milisegundos de espera. Y después, un grupo de Raft por facultad. Ahí lo bravo es matricularte en cursos de dos facultades a la vez, porque toca coordinar grupos."
      failure:
        - "Se quedaron sin mayoría, pues. De cuatro necesitas tres, y dos es la mitad justa. Por más sanos que estén, no pueden confirmar nada ni elegir líder. Miraría que la configuración siga con cuatro miembros, y en los logs, elecciones que no pasan de dos votos."
        - "Es a propósito: ellos no saben si los otros están apagados o del otro lado de un corte. Si dos bastaran, cada pareja armaría su propia matrícula. Prendes uno y deberían volver las escrituras al toque."
      consequence:
        - "Se queda plantado hasta que vuelva alguno. Los dos siguen llamando a elecciones, el término sube y sube, y nadie gana. No entra ni una escritura. Pero lo ya confirmado no se pierde ni se contradice; queda parado, no malogrado."
        - "Solos no van a decidir que ahora el clúster es de dos, porque ese cambio también necesita mayoría. Y si quedó el líder viejo, puede apuntar cosas, pero nunca confirmarlas. A los clientes les sale puro timeout."
      remedy:
        - "Prendo uno de los apagados, con su disco tal cual, y ya son tres. Veo que salga un líder, hago una escritura, la leo y chequeo que los tres lleguen al mismo índice. Y de ahí, mantenimiento de uno en uno, por favor."
        - "Luego lo subiría a cinco, porque cuatro aguanta una sola caída, igualito que tres. Lo pruebo apagando dos y escribiendo. Lo que no haría es forzar el quórum a dos: vuelven los otros y terminas con dos líderes."
