subject: {es: Sistemas distribuidos, en: Distributed systems}
concepts:
  - id: partitioning
    es:
      name: Particionamiento
      definition: El particionamiento, o sharding, divide los datos en partes y las reparte entre varias máquinas según una clave, para guardar más datos y atender más escrituras de las que soporta una sola.
      section: Particionamiento, en especial rangos y hash, puntos calientes y rebalanceo
      key_points:
        - Los datos se dividen en partes, y cada máquina guarda solo algunas.
        - Sirve para escalar cuando los datos o las escrituras no caben en un solo servidor.
        - Una clave decide a qué partición va cada registro, por rangos o con una función hash.
        - Una mala clave reparte la carga de forma desigual y crea particiones calientes.
      openings:
        - text: Explícame con tus palabras qué es particionar los datos y para qué sirve.
          text_vos: Explicame con tus palabras qué es particionar los datos y para qué sirve.
          key: Es dividir los datos en partes y repartirlas entre varias máquinas según una clave, para escalar cuando un solo servidor no alcanza.
        - text: ¿Cómo funciona una base de datos particionada?
          key: Cada nodo guarda una parte distinta de los datos. Una clave, por rangos o por hash, decide a qué partición va cada registro y cada consulta.
        - text: ¿Qué problema resuelve el particionamiento, y de qué manera?
          key: Los datos o las escrituras no caben en un servidor, así que se dividen por una clave y cada máquina se encarga de una parte.
      follow_ups:
        deeper:
          - text: Llega un registro nuevo. ¿Cómo se decide en qué máquina va?
            key: Se toma su clave de partición y se calcula un hash, o se mira en qué rango cae. Un mapa indica qué nodo tiene esa partición.
          - text: ¿Qué hace que una clave de partición sea buena?
            key: Tiene muchos valores distintos, reparte la carga de forma pareja y aparece en las consultas frecuentes, para que vayan a una sola partición.
        redirect:
          - text: Veámoslo de otra forma. Una tabla ya no entra en el disco más grande que existe. ¿Qué harías?
            key: La dividiría en partes por alguna clave y guardaría cada parte en un servidor distinto.
          - text: Vamos a un caso. Hay un millón de usuarios en cuatro particiones. ¿Qué guarda cada una?
            key: Una parte distinta, cerca de un cuarto de los usuarios. Cada usuario está en una sola partición.
        edge_case:
          - text: Se usa un hash del usuario, y una sola cuenta recibe la mitad del tráfico. ¿Qué pasa?
            key: Esa clave siempre cae en la misma partición, que se satura; el hash no lo evita. Hay que dividir la clave con un sufijo, o usar caché para sus lecturas.
          - text: ¿Qué pasa con una consulta que no incluye la clave de partición?
            key: Hay que preguntar a todas las particiones y combinar los resultados, esperando a la más lenta, salvo que haya un índice secundario global.
        tradeoff:
          - text: ¿Qué se gana y qué se pierde al usar hash en vez de rangos?
            key: El hash reparte la carga de forma más pareja, pero pierde el orden de las claves, y las consultas por rango tocan todas las particiones.
          - text: ¿En qué caso sería mala idea particionar?
            key: Cuando todo cabe en un servidor o hay muchas transacciones y joins entre particiones, porque agrega complejidad y los hace más caros.
        hint:
          - text: Te doy una pista. Una enciclopedia viene en tomos. ¿En qué se parece a una base particionada?
            key: Cada tomo tiene una parte distinta del contenido, como cada máquina, y la letra inicial es la clave que dice dónde buscar.
          - text: Una pista. Una máquina tiene disco y procesador limitados. ¿Cómo ayuda ahí particionar?
            key: Al dividir los datos entre varios servidores, cada uno guarda una parte y atiende solo una fracción de la carga.
      false_claims:
        - text: Con una buena función hash la carga siempre queda pareja, así que no puede haber particiones calientes.
          correction: El hash reparte las claves, no el tráfico. Si una clave es muy popular, todas sus peticiones van a la misma partición y la saturan.
          hints:
            - ¿Qué es exactamente lo que reparte el hash?
            - ¿Adónde van un millón de peticiones sobre el mismo usuario?
        - text: Particionar protege los datos, porque si una máquina se pierde, las otras tienen lo que ella guardaba.
          correction: Cada partición tiene datos distintos, así que se pierde esa parte. Para protegerla hay que replicar cada partición.
          hints:
            - ¿Qué guarda cada máquina?
            - ¿En cuántos lugares está un registro si solo se particiona?
      tradeoffs:
        - text: Miles de sensores escriben sin parar, y los analistas consultan por intervalos de tiempo. ¿Qué clave de partición elegirías?
          key: Por tiempo, las consultas son fáciles pero todas las escrituras caen en la última partición. Particionaría por sensor y ordenaría por tiempo dentro, aceptando que una consulta global toque todas las particiones.
          challenges:
            - text: Ahora piden la última hora de todos los sensores, cada segundo. ¿Cómo lo soporta tu diseño?
              key: Por sensor, hay que consultar todas las particiones; por tiempo, se satura una sola. Mantendría un resumen precalculado de los datos recientes.
            - text: Un sensor empieza a escribir mil veces más que los otros. ¿Qué cambiarías?
              key: Su partición se calienta. Dividiría su clave con un sufijo para repartirla, a costa de juntar varias partes al leer.
      links:
        - concept: replication
          text: ¿Cómo se combinan el particionamiento y la replicación?
          key: Particionar divide los datos para escalar, y replicar copia cada partición en varios nodos para tolerar fallas. Un nodo puede ser líder de unas particiones y seguidor de otras.
        - concept: consensus
          text: ¿Para qué podría necesitar consenso un sistema particionado?
          key: Para que todos acuerden qué nodo es dueño de cada partición. Sin ese acuerdo, dos nodos podrían aceptar escrituras de la misma durante un rebalanceo.
      scenarios:
        - title: Un nodo al rojo vivo
          difficulty: 1
          setup: Una tabla de eventos está repartida en ocho nodos, por rangos de fecha.
          symptom: Un nodo está al cien por ciento y los demás casi ociosos. Cada tanto, el saturado es otro.
          root_cause: La clave es la fecha, así que todas las escrituras nuevas caen en la partición del período actual.
          hints:
            - ¿Qué tienen en común los eventos que llegan ahora?
            - ¿En qué rango cae cada uno de ellos?
          diagnosis: Es una partición caliente. Lo confirmaría con las escrituras por partición, y antepondría a la fecha algo que reparta, como un hash del origen.
        - title: El quinto nodo
          difficulty: 2
          setup: Un almacén de claves y valores pasó anoche de cuatro nodos a cinco.
          symptom: Cerca del ochenta por ciento de las claves antiguas no aparece. Las nuevas funcionan bien.
          diff: &nodes |
            @@ router.py @@
            -NODES = ["db0", "db1", "db2", "db3"]
            +NODES = ["db0", "db1", "db2", "db3", "db4"]

             def node_for(key):
                 return NODES[crc32(key) % len(NODES)]
          root_cause: El nodo se elige con el hash módulo la cantidad de nodos. Al cambiarla, casi todas las claves apuntan a otro nodo, y nadie movió los datos.
          hints:
            - ¿Dónde están físicamente las claves antiguas?
            - Una clave tiene hash seis. ¿A qué nodo iba antes y a cuál va ahora?
          diagnosis: Los datos siguen ahí, pero se buscan en otro nodo. Migraría las claves, cuidando las escritas desde el cambio, y usaría hash consistente o un número fijo de particiones para mover pocas.
        - title: Más nodos, más lento
          difficulty: 3
          setup: Los pedidos están particionados por número de pedido. El clúster creció de cuatro nodos a cuarenta.
          symptom: Abrir un pedido sigue siendo rápido, pero listar los de un cliente tarda más que antes.
          root_cause: La consulta por cliente no usa la clave de partición, así que va a todos los nodos y espera al más lento.
          hints:
            - ¿Cuántos nodos intervienen en cada una de las dos consultas?
            - Cada nodo se demora una de cada cien veces. ¿Qué pasa al esperar a cuarenta?
          diagnosis: Con una traza vería que la consulta se dispersa a todas las particiones y domina la latencia de la más lenta. Particionaría por cliente o crearía un índice global por cliente.
      misconceptions:
        - text: Ah, entonces cada partición tiene una copia de toda la base.
          correction: Eso sería replicar. Cada partición guarda solo una parte distinta de los datos.
        - text: O sea que da igual qué clave elija, total se reparte solo.
          correction: La clave decide el reparto. Una mala, como el país o la fecha, concentra la carga en una partición.
      analogies:
        - text: Es como las cajas del supermercado. Cada consulta va a la que esté más libre.
          correction: Cualquier caja atiende a cualquiera, pero cada partición tiene datos distintos. La consulta debe ir a la que tiene su clave, aunque esté ocupada.
      hard_questions:
        - text: ¿Y cómo se hace una transferencia entre dos cuentas que están en particiones distintas?
          key: Hace falta coordinarlas, con una transacción distribuida como la confirmación en dos fases, o con una saga que compense si un paso falla.
      example_requests:
        - text: ¿Cómo sería eso con los datos de una aplicación de verdad?
          key: Una aplicación de mensajes reparte los chats entre servidores con un hash del identificador del chat, y cada servidor guarda solo los suyos.
      summary_errors:
        - text: Particionar por hash es lo mejor para las consultas por rango.
          correction: El hash desordena las claves y dispersa un rango por todas las particiones. Para esas consultas conviene particionar por rangos.
        - text: Al particionar, los joins y las transacciones se vuelven más simples.
          correction: Se vuelven más difíciles y caros cuando cruzan particiones, porque hay que coordinar varias máquinas.
      statements:
        - Particionar es dividir un conjunto de datos en partes más pequeñas y repartirlas entre varias máquinas, una técnica que también se conoce como sharding.
        - Se recurre a ella cuando el volumen de datos o el ritmo de las escrituras supera lo que un solo servidor puede manejar.
        - text: Cada registro pertenece a una sola partición, de modo que para sobrevivir a la pérdida de una máquina hace falta además replicar.
          flaw:
            text: Como cada partición guarda una copia de todos los registros, el sistema sobrevive sin más a la pérdida de cualquiera de sus máquinas.
            error: confused_concepts
            correction: Confunde particionar con replicar. Cada partición guarda registros distintos y no protege a las demás.
        - El destino de cada registro lo decide la clave de partición, que conviene elegir mirando cuáles son las consultas más frecuentes de la aplicación.
        - Una opción es asignar a cada partición un rango continuo de claves, igual que los tomos de una enciclopedia se reparten el alfabeto.
        - Su riesgo aparece con claves crecientes, como la fecha, porque todas las escrituras nuevas terminan cayendo en la última de las particiones.
        - text: La otra opción es aplicar una función hash a la clave, lo que reparte mejor los registros pero encarece las consultas por rango.
          flaw:
            text: La otra opción es aplicar una función hash a la clave, lo que reparte mejor los registros y mantiene juntas las claves vecinas.
            error: wrong_fact
            correction: El hash dispersa las claves vecinas, y por eso una consulta por rango debe ir a todas las particiones.
        - text: Tener la misma cantidad de claves en cada nodo no asegura una carga pareja, ya que unas pocas pueden concentrar casi todo el tráfico.
          flaw:
            text: Una vez que todos los nodos tienen la misma cantidad de claves, cada uno recibe, por lo tanto, la misma cantidad de peticiones.
            error: hidden_assumption
            correction: Supone que todas las claves son igual de populares. Una clave caliente satura su nodo aunque el reparto de claves sea parejo.
        - Para encontrar un dato, el cliente o una capa de enrutamiento consulta un mapa que indica qué nodo tiene a su cargo cada partición.
        - text: Las consultas que incluyen la clave van a un solo nodo, mientras que las demás suelen tener que preguntar a todos y combinar las respuestas.
          flaw:
            text: Cualquier consulta se vuelve más rápida a medida que se agregan particiones, porque cada nodo tiene menos datos que revisar para responderla.
            error: overgeneralization
            correction: Las consultas sin la clave van a todas las particiones y esperan a la más lenta, así que pueden empeorar.
        - Cuando se suman máquinas hay que rebalancear, es decir, trasladar una parte de los datos a los nodos nuevos sin dejar de atender.
        - text: Elegir el nodo con el hash módulo la cantidad de nodos es sencillo, pero obliga a mover casi todas las claves al agregar uno.
          flaw:
            text: Elegir el nodo con el hash módulo la cantidad de nodos es sencillo, y para crecer solo hay que actualizar ese número.
            error: omission
            correction: Omite que al cambiar el número casi todas las claves cambian de nodo y hay que mover sus datos.
        - Las transacciones que abarcan varias particiones exigen coordinar a varias máquinas, y por eso se procura guardar juntos los datos que se modifican juntos.
        - Cambiar de clave más adelante es una migración costosa, así que vale la pena estudiar el tráfico real antes de tomar la decisión.
    en:
      name: Partitioning
      definition: Partitioning, or sharding, splits the data into parts and spreads them over several machines by a key, to hold more data and take more writes than one machine can.
      section: Partitioning, especially ranges and hashing, hot spots and rebalancing
      key_points:
        - The data is split into parts, and each machine holds only some of them.
        - It lets a system scale when the data or the writes do not fit on one server.
        - A key decides which partition each record goes to, by range or with a hash function.
        - A poor key spreads the load unevenly and creates hot partitions.
      openings:
        - text: Explain in your own words what partitioning data is and what it's for.
          key: It means splitting the data into parts and spreading them over several machines by a key, to scale when one server is not enough.
        - text: How does a partitioned database work?
          key: Each node holds a different part of the data. A key, by range or by hash, decides which partition each record and each query goes to.
        - text: What problem does partitioning solve, and how?
          key: The data or the writes do not fit on one server, so they are split by a key and each machine looks after one part.
      follow_ups:
        deeper:
          - text: A new record arrives. How is its machine chosen?
            key: You take its partition key and compute a hash, or see which range it falls in. A map says which node has that partition.
          - text: What makes a partition key a good one?
            key: It has many distinct values, spreads the load evenly and appears in the common queries, so that they go to a single partition.
        redirect:
          - text: Let's try another angle. A table no longer fits on the biggest disk there is. What would you do?
            key: I would split it into parts by some key and keep each part on a different server.
          - text: Let's take a case. There are a million users in four partitions. What does each one hold?
            key: A different part, about a quarter of the users. Each user is in just one partition.
        edge_case:
          - text: You hash by user, and a single account gets half the traffic. What happens?
            key: That key always lands on the same partition, which is overloaded; hashing does not prevent it. You split the key with a suffix, or cache its reads.
          - text: What happens to a query that doesn't include the partition key?
            key: It has to ask every partition and merge the results, waiting for the slowest, unless there is a global secondary index.
        tradeoff:
          - text: What do you gain and lose by using a hash instead of ranges?
            key: A hash spreads the load more evenly, but loses the order of the keys, so range queries touch every partition.
          - text: When would partitioning be a bad idea?
            key: When everything fits on one server or many transactions and joins cross partitions, since it adds complexity and makes them more expensive.
        hint:
          - text: Here's a hint. An encyclopedia comes in volumes. How is that like a partitioned database?
            key: Each volume holds a different part of the content, like each machine, and the first letter is the key that says where to look.
          - text: A hint. One machine has only so much disk and processor. How does partitioning help there?
            key: With the data split over several servers, each holds one part and handles only a fraction of the load.
      false_claims:
        - text: With a good hash function the load is always even, so there can't be hot partitions.
          correction: A hash spreads keys, not traffic. If one key is very popular, all its requests go to the same partition and overload it.
          hints:
            - What exactly does the hash spread out?
            - Where do a million requests for the same user go?
        - text: Partitioning protects the data, because if one machine is lost, the others have what it held.
          correction: Each partition holds different data, so that part is lost. To protect it you have to replicate each partition.
          hints:
            - What does each machine hold?
            - In how many places is a record, if all you do is partition?
      tradeoffs:
        - text: Thousands of sensors write nonstop, and analysts query by time interval. Which partition key would you choose?
          key: By time, queries are easy but all writes land on the latest partition. I would partition by sensor and sort by time within it, accepting that a global query touches every partition.
          challenges:
            - text: Now they want the last hour from every sensor, once a second. How does your design cope?
              key: By sensor, it has to query every partition; by time, a single one is overloaded. I would keep a precomputed summary of the recent data.
            - text: One sensor starts writing a thousand times more than the rest. What would you change?
              key: Its partition runs hot. I would split its key with a suffix to spread it, at the cost of merging several parts on read.
      links:
        - concept: replication
          text: How do partitioning and replication fit together?
          key: Partitioning splits the data to scale, and replication copies each partition to several nodes to tolerate failures. A node can be leader of some partitions and follower of others.
        - concept: consensus
          text: What might a partitioned system need consensus for?
          key: So that everyone agrees which node owns each partition. Without that, two nodes could accept writes for the same one during a rebalance.
      scenarios:
        - title: One node running red hot
          difficulty: 1
          setup: An events table is spread over eight nodes, by date range.
          symptom: One node is at a hundred percent and the rest are nearly idle. Every so often, the busy one changes.
          root_cause: The key is the date, so all new writes land on the partition for the current period.
          hints:
            - What do the events arriving right now have in common?
            - Which range does each of them fall in?
          diagnosis: It is a hot partition. I would confirm it from the writes per partition, and put something that spreads, such as a hash of the source, ahead of the date.
        - title: The fifth node
          difficulty: 2
          setup: Last night a key-value store went from four nodes to five.
          symptom: About eighty percent of the old keys can't be found. New ones work fine.
          diff: *nodes
          root_cause: The node is chosen by hash modulo the number of nodes. Changing that number points most keys at another node, and nobody moved the data.
          hints:
            - Where are the old keys, physically?
            - A key hashes to six. Which node did it go to before, and which now?
          diagnosis: The data is still there, but is looked up on the wrong node. I would migrate the keys, minding those written since the change, and use consistent hashing or a fixed number of partitions so that few move.
        - title: More nodes, more waiting
          difficulty: 3
          setup: Orders are partitioned by order number. The cluster grew from four nodes to forty.
          symptom: Opening an order is still quick, but listing a customer's orders takes longer than before.
          root_cause: The query by customer does not use the partition key, so it goes to every node and waits for the slowest.
          hints:
            - How many nodes take part in each of the two queries?
            - Each node is slow one time in a hundred. What happens when you wait for forty?
          diagnosis: A trace would show the query fanning out to every partition, with the slowest one setting the latency. I would partition by customer or build a global index by customer.
      misconceptions:
        - text: Oh, so each partition has a copy of the whole database.
          correction: That would be replication. Each partition holds only its own, different part of the data.
        - text: So it doesn't matter which key I pick, since it all spreads out by itself.
          correction: The key decides the spread. A poor one, such as the country or the date, piles the load on one partition.
      analogies:
        - text: It's like supermarket checkouts. Each query goes to whichever one is least busy.
          correction: Any checkout can serve anyone, but each partition holds different data. A query must go to the one with its key, even if that one is busy.
      hard_questions:
        - text: And how do you transfer money between two accounts in different partitions?
          key: They have to be coordinated, with a distributed transaction such as two-phase commit, or with a saga that compensates if a step fails.
      example_requests:
        - text: How would that work with the data of a real app?
          key: A messaging app spreads its chats over servers by a hash of the chat id, and each server holds only its own.
      summary_errors:
        - text: Hash partitioning is the best choice for range queries.
          correction: A hash scrambles the keys and scatters a range over every partition. Range partitioning suits those queries.
        - text: Once you partition, joins and transactions get simpler.
          correction: They get harder and more expensive when they cross partitions, since several machines must be coordinated.
      statements:
        - Partitioning means splitting a data set into smaller parts and spreading those parts over several machines, a technique that is also known as sharding.
        - Teams turn to it when the volume of data or the rate of writes grows beyond what a single server is able to handle.
        - text: Each record belongs to just one partition, so surviving the loss of a machine calls for replication on top of it.
          flaw:
            text: Since each partition holds a copy of all the records, the system survives the loss of any of its machines with no further work.
            error: confused_concepts
            correction: This confuses partitioning with replication. Each partition holds different records and does not protect the others.
        - Where each record goes is decided by the partition key, which is best chosen by looking at the queries that the application runs most often.
        - One option is to give each partition a continuous range of keys, much as the volumes of an encyclopedia share out the alphabet.
        - Its risk shows with keys that keep growing, such as the date, because all of the new writes end up landing on the last partition.
        - text: The other option is to apply a hash function to the key, which spreads the records better but makes range queries expensive.
          flaw:
            text: The other option is to apply a hash function to the key, which spreads the records better and keeps neighboring keys together.
            error: wrong_fact
            correction: A hash scatters neighboring keys, which is why a range query has to go to every partition.
        - text: Having the same number of keys on each node does not ensure an even load, since a few of them may draw nearly all the traffic.
          flaw:
            text: Once all of the nodes hold the same number of keys, each of them will therefore receive the same number of requests.
            error: hidden_assumption
            correction: This assumes that all keys are equally popular. A hot key overloads its node however evenly the keys are spread.
        - To find an item, the client or a routing layer consults a map that says which node is in charge of each partition.
        - text: Queries that include the key go to a single node, while the others usually have to ask every node and merge the answers.
          flaw:
            text: Every query gets faster as more partitions are added, because each node has less data to look through in order to answer it.
            error: overgeneralization
            correction: Queries without the key go to every partition and wait for the slowest, so they can get worse.
        - When machines are added the cluster has to be rebalanced, which means moving some of the data to the new nodes while still serving requests.
        - text: Picking the node by hash modulo the number of nodes is simple, but forces most of the keys to move whenever a node is added.
          flaw:
            text: Picking the node by hash modulo the number of nodes is simple, and to grow you only have to update that number.
            error: omission
            correction: It leaves out that changing the number sends most keys to another node, and their data has to be moved.
        - Transactions that span several partitions need several machines to coordinate, so designers try to store together the data that is changed together.
        - Changing the key later on is a costly migration, so it is well worth studying the real traffic before making the decision.
