subject: {es: Sistemas distribuidos, en: Distributed systems}
concepts:
  - id: caching
    es:
      name: Caché
      definition: Una caché guarda una copia de los datos más usados en un lugar más rápido que su origen, para responder antes y quitarle carga, con el riesgo de entregar datos desactualizados.
      section: Caché, en especial aciertos y fallos, invalidación, desalojo y estampidas
      key_points:
        - Guarda una copia de los datos más usados en un lugar más rápido, como la memoria.
        - Reduce el tiempo de respuesta y la carga sobre la base de datos.
        - Si el dato está en la caché se devuelve; si no, se busca en el origen y se guarda para la próxima vez.
        - La copia puede quedar desactualizada, así que hay que invalidarla o darle un tiempo de vida.
      openings:
        - text: Explícame con tus palabras qué es una caché y para qué sirve.
          text_vos: Explicame con tus palabras qué es una caché y para qué sirve.
          key: Es una copia de los datos más usados en un lugar rápido, como la memoria, para responder antes y no ir cada vez a la base de datos.
        - text: ¿Cómo funciona una caché puesta delante de una base de datos?
          key: Primero se busca en la caché. Si el dato está, se devuelve rápido; si no, se lee de la base y se guarda una copia, hasta que vence o se invalida.
        - text: ¿Qué problema resuelve una caché, y de qué manera?
          key: Evita repetir consultas lentas o caras. Guarda el resultado en memoria y lo reutiliza, lo que baja la latencia y la carga del origen.
      follow_ups:
        deeper:
          - text: Un dato cambia en la base. ¿Qué hay que hacer con su copia?
            key: Invalidarla, borrándola o actualizándola al escribir, o dejar que venza su tiempo de vida. Si no, se sigue entregando el valor viejo.
          - text: La caché se llenó y llega un dato nuevo. ¿Cómo se decide qué hacer?
            key: Una política de desalojo saca otra entrada, por ejemplo la que lleva más tiempo sin usarse, LRU, o la menos frecuente.
        redirect:
          - text: Veámoslo de otra forma. Mil personas piden la misma página, que tarda dos segundos en calcularse. ¿Qué harías?
            key: La calcularía una vez, guardaría el resultado en memoria y entregaría esa copia a los demás.
          - text: Vamos a un caso. Un sitio carga mucho más rápido la segunda vez. ¿Por qué?
            key: El navegador guardó una copia local de los archivos en su caché y no tiene que pedirlos otra vez al servidor.
        edge_case:
          - text: Vence una entrada que se pide diez mil veces por segundo. ¿Qué pasa en ese instante?
            key: Todas las peticiones fallan a la vez y van a la base, una estampida. Se evita dejando que una sola recalcule mientras las demás esperan o reciben el valor viejo.
          - text: Llegan miles de consultas por claves que no existen. ¿Qué pasa con la base?
            key: Todas le llegan, porque nunca hay nada que guardar en la caché. Se puede guardar el resultado vacío por un rato o usar un filtro de Bloom.
        tradeoff:
          - text: ¿Qué se gana y qué se pierde al alargar el tiempo de vida de las entradas?
            key: Hay más aciertos y menos carga en la base, pero los datos pueden quedar desactualizados más tiempo.
          - text: ¿En qué caso una caché empeoraría las cosas?
            key: Cuando los datos casi no se repiten, cambian todo el tiempo o deben ser exactos. Hay pocos aciertos, y solo agrega demora, complejidad y valores viejos.
        hint:
          - text: Te doy una pista. Un libro en el escritorio y otro en la biblioteca. ¿Qué tiene que ver con una caché?
            key: Lo que más se usa se tiene a mano, en una copia rápida y pequeña, y solo se va al origen lento cuando no está ahí.
          - text: Una pista. Anoté un precio ayer para no volver a preguntarlo. ¿Qué gano y qué arriesgo?
            key: Gano tiempo al no repetir la consulta, pero la copia puede estar desactualizada, así que hay que renovarla o hacerla vencer.
      false_claims:
        - text: Si cada entrada tiene un tiempo de vida, la caché nunca entrega datos desactualizados.
          correction: El tiempo de vida solo limita cuánto dura el dato viejo. Si el origen cambia antes del vencimiento, se sigue entregando el valor anterior.
          hints:
            - ¿Cómo se entera la caché de lo que pasa en la base?
            - Una entrada dura una hora, y el precio cambia al minuto. ¿Qué ven los clientes?
        - text: Bajar de noventa y nueve a noventa y ocho por ciento de aciertos casi no cambia la carga de la base.
          correction: La carga de lectura se duplica. A la base llegan los fallos, que pasan de uno a dos por ciento.
          hints:
            - ¿Qué peticiones llegan a la base?
            - De cada cien, ¿cuántas llegaban antes y cuántas ahora?
      tradeoffs:
        - text: En una gran oferta, la base soporta la décima parte de las lecturas. Los precios cambian seguido y nunca se debe cobrar mal. ¿Cómo usarías la caché?
          key: Mostraría el catálogo desde la caché, con vida corta e invalidación al cambiar el precio, y al cobrar leería siempre de la base. Acepto mostrar un precio viejo unos segundos.
          challenges:
            - text: Un cliente ve un precio y al pagar le aparece otro. ¿Cómo defenderías tu diseño?
              key: Es el costo de la caché, acotado a segundos. Le avisaría antes de cobrar o respetaría el precio mostrado; leer todo de la base la tumbaría.
            - text: La caché se reinicia en plena oferta. ¿Qué pasa?
              key: Todo el tráfico cae sobre la base y la satura. Hay que limitar las peticiones, unir las repetidas y precalentar o replicar la caché.
      links:
        - concept: replication
          text: ¿En qué se parecen y en qué se diferencian una caché y una réplica?
          key: Ambas son copias que alivian las lecturas y pueden atrasarse. La réplica es completa, duradera y puede reemplazar al líder; la caché es parcial y descartable.
        - concept: partitioning
          text: ¿Qué ideas del particionamiento sirven cuando una caché ocupa varios servidores?
          key: Las claves se reparten con hash consistente, para que agregar o perder un nodo invalide pocas entradas. También puede haber claves calientes.
      scenarios:
        - title: El precio de ayer
          difficulty: 1
          setup: Una tienda tiene una caché delante de su base. Estrenaron un proceso que actualiza precios en lote.
          symptom: Los precios editados a mano se ven al instante. Los del lote tardan hasta un día.
          root_cause: El proceso en lote escribe directo en la base sin invalidar la caché, y las entradas viejas duran hasta vencer.
          hints:
            - ¿Dónde mirarías para saber quién tiene el precio correcto?
            - ¿Qué hace la edición manual además de escribir en la base?
          diagnosis: Compararía el valor de la base con el de la caché. Haría que toda escritura invalide su entrada y acortaría el tiempo de vida como protección.
        - title: El carrito de otra persona
          difficulty: 2
          setup: Ayer se mejoró la tasa de aciertos de la caché de páginas de una tienda.
          symptom: Algunos clientes abren su carrito y ven las compras de un desconocido.
          diff: &key |
            @@ pages.py @@
             def page(request):
            -    key = f"{request.path}:{request.user.id}"
            +    key = request.path
                 if key not in cache:
                     cache.set(key, render(request), ttl=60)
                 return cache[key]
          root_cause: La clave de caché ya no incluye al usuario, así que la página personal del primero se entrega a todos.
          hints:
            - ¿De qué depende el contenido de esa página?
            - Dos personas piden la misma dirección. ¿Qué encuentra la segunda?
          diagnosis: Es una fuga de datos por una clave compartida. Lo reproduciría con dos cuentas, revertiría el cambio y vaciaría la caché. Solo las páginas públicas pueden compartir clave.
        - title: Cada hora en punto
          difficulty: 3
          setup: Un servicio carga todo su catálogo en la caché al arrancar. El tráfico es parejo y no hay tareas programadas.
          symptom: Exactamente cada sesenta minutos, la base se satura unos segundos.
          root_cause: Todas las entradas se cargaron juntas con el mismo tiempo de vida, vencen a la vez y provocan una estampida.
          hints:
            - ¿Qué esperarías ver en la tasa de aciertos en ese momento?
            - ¿Qué tienen en común todas las entradas?
          diagnosis: Comprobaría que los picos coinciden con fallos de caché y con el tiempo de vida. Agregaría una variación aleatoria al vencimiento y dejaría que una sola petición recalcule cada clave.
      misconceptions:
        - text: Ah, entonces cuando cambio algo en la base, la caché se entera sola.
          correction: No se entera. Alguien tiene que invalidar o actualizar la entrada, o esperar a que venza.
        - text: O sea que si se borra la caché, esos datos se pierden para siempre.
          correction: Son copias, y el original sigue en la base. Solo irá más lento hasta que vuelva a llenarse.
      analogies:
        - text: Es como un espejo de la base. Muestra todo lo que hay, siempre al día.
          correction: Se parece más a una foto de una parte. Guarda solo algunos datos, tal como estaban al copiarlos, y puede quedar vieja.
      hard_questions:
        - text: ¿Y cómo puede quedar un dato viejo, si borro la entrada cada vez que escribo?
          key: Por una carrera. Un lector obtiene el valor viejo de la base, otro escribe e invalida, y el lector guarda después el viejo. Se limita con versiones o un tiempo de vida.
      example_requests:
        - text: ¿Cómo sería eso en una página que yo conozca?
          key: Un diario guarda su portada en memoria durante un minuto. Miles de lectores reciben esa copia, y la base se consulta una sola vez por minuto.
      summary_errors:
        - text: Un fallo de caché significa que el usuario recibe un error.
          correction: Solo significa que el dato no estaba. Se busca en el origen y se responde, un poco más lento.
        - text: Lo que más conviene guardar es lo que cambia mucho y se lee poco.
          correction: Es al revés. Conviene guardar lo que se lee mucho y cambia poco.
      statements:
        - Una caché conserva una copia de ciertos datos en un lugar más rápido o más cercano que su origen, para no repetir un trabajo costoso.
        - Las hay en muchos niveles, desde el procesador y el navegador hasta las redes de distribución de contenido y los servidores en memoria como Redis.
        - text: Funcionan bien cuando unos pocos datos concentran la mayoría de las consultas, y aportan poco si cada petición busca algo distinto.
          flaw:
            text: Agregar una caché mejora el tiempo de respuesta de cualquier sistema, sin que importe qué datos se consulten ni con qué frecuencia se repitan.
            error: overgeneralization
            correction: Solo ayuda si las consultas se repiten. Con pocos aciertos, agrega un paso y puede empeorar la latencia.
        - En el patrón más común, la aplicación busca primero en la caché, y si encuentra lo que necesita se dice que hubo un acierto.
        - Si no lo encuentra se produce un fallo, y entonces consulta la base de datos y guarda el resultado para las peticiones siguientes.
        - text: Como el espacio es limitado hace falta una política de desalojo, y la más conocida, LRU, saca la entrada que lleva más tiempo sin usarse.
          flaw:
            text: Como el espacio es limitado hace falta una política de desalojo, y la más conocida, LRU, saca la entrada que se usó menos veces.
            error: confused_concepts
            correction: Eso describe a LFU. LRU saca la que lleva más tiempo sin usarse, sin contar cuántas veces se usó.
        - El problema más delicado es la invalidación, es decir, lograr que la copia deje de usarse cuando el dato original ha cambiado.
        - Una solución sencilla es dar a cada entrada un tiempo de vida, que pone un límite a cuánto puede durar un valor desactualizado.
        - text: Otra es borrar la entrada en cada escritura, lo que exige que todos los procesos que modifican la base se acuerden de hacerlo.
          flaw:
            text: Otra es que la aplicación borre la entrada cada vez que escribe, con lo cual ningún cambio en la base puede pasar inadvertido.
            error: hidden_assumption
            correction: Supone que solo esa aplicación escribe en la base. Un cambio hecho por otro proceso no invalida la entrada, que queda vieja.
        - text: Con escritura diferida, los cambios se confirman en la caché y pasan después a la base, así que pueden perderse si la caché cae.
          flaw:
            text: Con escritura diferida, los cambios se confirman en la caché y pasan después a la base, lo que da el mismo resultado con menos espera.
            error: omission
            correction: Omite que, si la caché cae antes de pasar los cambios, se pierden escrituras confirmadas.
        - Cuando vence una entrada muy solicitada, muchas peticiones pueden intentar recalcularla a la vez, un fenómeno que se conoce con el nombre de estampida.
        - text: Una tasa de aciertos alta puede ocultar que la base ya no soporta todo el tráfico, algo que se descubre cuando la caché se vacía.
          flaw:
            text: Con noventa y nueve por ciento de aciertos la base casi no trabaja, lo que muestra que le sobra capacidad y puede achicarse.
            error: misleading
            correction: La base trabaja poco solo mientras la caché está llena. Si se vacía, recibe cien veces más lecturas y puede caerse.
        - La clave de cada entrada debe incluir todo aquello de lo que depende la respuesta, como el idioma o la identidad del usuario.
        - Antes de agregar una caché conviene medir dónde se va el tiempo, y decidir cuánta desactualización puede tolerar cada tipo de dato.
    en:
      name: Caching
      definition: A cache keeps a copy of the most used data somewhere faster than its source, to answer sooner and take load off the source, at the risk of serving stale data.
      section: Caching, especially hits and misses, invalidation, eviction and stampedes
      key_points:
        - It keeps a copy of the most used data somewhere faster, such as memory.
        - It cuts response time and the load on the database.
        - If the data is in the cache it is returned; if not, it is fetched from the source and stored for next time.
        - The copy can go stale, so it has to be invalidated or given a time to live.
      openings:
        - text: Explain in your own words what a cache is and what it's for.
          key: It is a copy of the most used data somewhere fast, such as memory, to answer sooner and avoid going to the database every time.
        - text: How does a cache in front of a database work?
          key: You look in the cache first. If the data is there it is returned quickly; if not, it is read from the database and a copy is kept until it expires or is invalidated.
        - text: What problem does a cache solve, and how?
          key: It avoids repeating slow or expensive queries. It keeps the result in memory and reuses it, which lowers latency and the load on the source.
      follow_ups:
        deeper:
          - text: An item changes in the database. What has to be done about its copy?
            key: Invalidate it, by deleting or updating it on write, or let its time to live run out. Otherwise the old value keeps being served.
          - text: The cache is full and a new item arrives. How does it decide what to do?
            key: An eviction policy removes another entry, for example the least recently used, LRU, or the least frequently used.
        redirect:
          - text: Let's try another angle. A thousand people ask for the same page, which takes two seconds to compute. What would you do?
            key: I would compute it once, keep the result in memory and serve that copy to the rest.
          - text: Let's take a case. A website loads much faster the second time. Why?
            key: The browser kept a local copy of the files in its cache and does not have to ask the server for them again.
        edge_case:
          - text: An entry that's requested ten thousand times a second expires. What happens at that instant?
            key: All the requests miss at once and go to the database, a stampede. You prevent it by letting just one recompute while the rest wait or get the old value.
          - text: Thousands of queries arrive for keys that don't exist. What happens to the database?
            key: They all reach it, since there is never anything to cache. You can cache the empty result for a while or use a Bloom filter.
        tradeoff:
          - text: What do you gain and lose by giving entries a longer time to live?
            key: There are more hits and less load on the database, but the data can stay stale for longer.
          - text: When would a cache make things worse?
            key: When the data is rarely read twice, changes all the time or must be exact. There are few hits, and it only adds delay, complexity and stale values.
        hint:
          - text: Here's a hint. One book on your desk and another in the library. What has that to do with a cache?
            key: What you use most is kept at hand, in a small fast copy, and you go to the slow source only when it is not there.
          - text: A hint. I wrote down a price yesterday so as not to ask again. What do I gain, and what do I risk?
            key: I save time by not repeating the query, but the copy may be stale, so it has to be refreshed or made to expire.
      false_claims:
        - text: If every entry has a time to live, the cache never serves stale data.
          correction: A time to live only limits how long stale data lasts. If the source changes before expiry, the old value is still served.
          hints:
            - How does the cache learn what happens in the database?
            - An entry lasts an hour, and the price changes after a minute. What do customers see?
        - text: Dropping from a ninety-nine to a ninety-eight percent hit rate barely changes the load on the database.
          correction: The read load doubles. The database gets the misses, which go from one to two percent.
          hints:
            - Which requests reach the database?
            - Out of every hundred, how many did before, and how many now?
      tradeoffs:
        - text: In a big sale, the database can take a tenth of the reads. Prices change often and nobody may be charged wrongly. How would you use a cache?
          key: I would serve the catalog from the cache, with a short life and invalidation on a price change, and always read the database at checkout. I accept showing an old price for a few seconds.
          challenges:
            - text: A customer sees one price and gets another at checkout. How would you defend your design?
              key: It is the cost of caching, bounded to seconds. I would warn them before charging or honor the price shown; reading everything from the database would bring it down.
            - text: The cache restarts in the middle of the sale. What happens?
              key: All the traffic falls on the database and overloads it. You have to limit requests, merge duplicates, and warm up or replicate the cache.
      links:
        - concept: replication
          text: How are a cache and a replica alike, and how do they differ?
          key: Both are copies that take read load and can lag. A replica is complete, durable and can replace the leader; a cache is partial and disposable.
        - concept: partitioning
          text: Which ideas from partitioning help when a cache spans several servers?
          key: Keys are spread with consistent hashing, so that adding or losing a node invalidates few entries. There can be hot keys too.
      scenarios:
        - title: Yesterday's price
          difficulty: 1
          setup: A shop has a cache in front of its database. It has a new job that updates prices in bulk.
          symptom: Prices edited by hand show up at once. Those from the bulk job take up to a day.
          root_cause: The bulk job writes straight to the database without invalidating the cache, and the old entries last until they expire.
          hints:
            - Where would you look to see who has the right price?
            - What does a manual edit do besides writing to the database?
          diagnosis: I would compare the value in the database with the one in the cache. I would make every write invalidate its entry, and shorten the time to live as a safety net.
        - title: Somebody else's cart
          difficulty: 2
          setup: Yesterday a change improved the hit rate of a shop's page cache.
          symptom: Some customers open their cart and see a stranger's shopping.
          diff: *key
          root_cause: The cache key no longer includes the user, so the first person's private page is served to everyone.
          hints:
            - What does the content of that page depend on?
            - Two people ask for the same address. What does the second one find?
          diagnosis: It is a data leak through a shared key. I would reproduce it with two accounts, revert the change and flush the cache. Only public pages may share a key.
        - title: Every hour, like clockwork
          difficulty: 3
          setup: A service loads its whole catalog into the cache at startup. Traffic is steady and there are no scheduled jobs.
          symptom: Exactly every sixty minutes, the database is overloaded for a few seconds.
          root_cause: All the entries were loaded together with the same time to live, so they expire at once and cause a stampede.
          hints:
            - What would you expect the hit rate to do at that moment?
            - What do all the entries have in common?
          diagnosis: I would check that the spikes match cache misses and the time to live. I would add random jitter to the expiry and let just one request recompute each key.
      misconceptions:
        - text: Oh, so when I change something in the database, the cache finds out by itself.
          correction: It does not. Someone has to invalidate or update the entry, or wait for it to expire.
        - text: So if the cache is wiped, that data is gone for good.
          correction: They are copies, and the original is still in the database. Things are only slower until it fills up again.
      analogies:
        - text: It's like a mirror of the database. It shows everything that's there, always up to date.
          correction: It is more like a photo of one part. It holds only some data, as it was when copied, and can go stale.
      hard_questions:
        - text: And how can stale data stay there, if I delete the entry on every write?
          key: Through a race. A reader gets the old value from the database, someone else writes and invalidates, and the reader then stores the old one. Versions or a time to live limit that.
      example_requests:
        - text: How would that work on a site I'd know?
          key: A newspaper keeps its front page in memory for a minute. Thousands of readers get that copy, and the database is queried just once a minute.
      summary_errors:
        - text: A cache miss means the user gets an error.
          correction: It only means the data was not there. It is fetched from the source and served, a little more slowly.
        - text: The best things to cache are those that change a lot and are rarely read.
          correction: It is the other way round. Cache what is read a lot and rarely changes.
      statements:
        - A cache keeps a copy of certain data in a place that is faster or closer than its source, so that costly work is not repeated.
        - Caches exist at many levels, from the processor and the browser to content delivery networks and in-memory servers such as Redis.
        - text: They work well when a small share of the data draws most of the queries, and add little if every request wants something different.
          flaw:
            text: Adding a cache improves the response time of any system, regardless of which data is queried or how often the same queries come up.
            error: overgeneralization
            correction: It only helps if queries repeat. With few hits it adds a step and can make latency worse.
        - In the most common pattern, the application looks in the cache first, and when it finds what it needs there, that is called a hit.
        - When it does not, that is a miss, and it then queries the database and stores the result for the requests that follow.
        - text: Since space is limited there has to be an eviction policy, and the best known, LRU, removes the entry that has gone unused the longest.
          flaw:
            text: Since space is limited there has to be an eviction policy, and the best known, LRU, removes the entry that was used the fewest times.
            error: confused_concepts
            correction: That describes LFU. LRU removes the entry unused for longest, however many times it was used.
        - The most delicate problem is invalidation, which means making sure that the copy stops being used once the original data has changed.
        - A simple solution is to give each entry a time to live, which puts a limit on how long a stale value can last.
        - text: Another is to delete the entry on every write, which requires every process that modifies the database to remember to do so.
          flaw:
            text: Another is for the application to delete the entry each time it writes, so that no change to the database can go unnoticed.
            error: hidden_assumption
            correction: This assumes that only that application writes to the database. A change made by another process does not invalidate the entry, which goes stale.
        - text: With write-behind, changes are confirmed in the cache and passed to the database later, so they can be lost if the cache fails.
          flaw:
            text: With write-behind, changes are confirmed in the cache and passed to the database later, which gives the same result with less waiting.
            error: omission
            correction: It leaves out that confirmed writes are lost if the cache fails before passing them on.
        - When a very popular entry expires, many requests may try to recompute it at the same time, an event that is known as a stampede.
        - text: A high hit rate can hide the fact that the database no longer copes with the full traffic, which comes out when the cache is emptied.
          flaw:
            text: With a ninety-nine percent hit rate the database hardly does any work, which shows that it has capacity to spare and can be downsized.
            error: misleading
            correction: The database is idle only while the cache is warm. If it empties, the database gets a hundred times more reads and may fall over.
        - The key of each entry must include everything that the response depends on, such as the language or the identity of the user.
        - Before adding a cache it is wise to measure where the time goes, and to decide how much staleness each kind of data can tolerate.
