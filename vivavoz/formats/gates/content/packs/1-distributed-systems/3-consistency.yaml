subject: {es: Sistemas distribuidos, en: Distributed systems}
concepts:
  - id: consistency
    es:
      name: Consistencia
      definition: Un modelo de consistencia define qué valores puede devolver una lectura cuando los datos tienen varias copias, desde ver siempre la última escritura hasta solo prometer que las copias terminarán coincidiendo.
      section: Consistencia, en especial linealizabilidad, consistencia eventual, garantías de sesión y el teorema CAP
      key_points:
        - Es la garantía sobre qué valor ve una lectura cuando hay varias copias de un dato.
        - Con consistencia fuerte, toda lectura ve la última escritura confirmada, como si hubiera una sola copia.
        - Con consistencia eventual se pueden leer datos viejos por un tiempo, pero las réplicas terminan coincidiendo.
        - Una garantía más fuerte exige coordinación, y cuesta latencia y disponibilidad cuando la red se corta.
      openings:
        - text: Explícame con tus palabras qué es la consistencia en un sistema distribuido.
          text_vos: Explicame con tus palabras qué es la consistencia en un sistema distribuido.
          key: Es la garantía sobre qué ve una lectura cuando hay varias copias. Si es fuerte, todos ven la última escritura; si es eventual, pueden ver datos viejos hasta que las réplicas coincidan.
        - text: ¿En qué se diferencian la consistencia fuerte y la eventual?
          key: En la fuerte toda lectura ve la última escritura, como con una sola copia. En la eventual se pueden leer datos viejos un tiempo, y las réplicas convergen después.
        - text: ¿Por qué un sistema distribuido tiene que elegir un modelo de consistencia?
          key: Porque las copias no se actualizan a la vez. Leer siempre el último valor exige coordinación y cuesta latencia y disponibilidad; si no, se aceptan lecturas viejas.
      follow_ups:
        deeper:
          - text: ¿Qué tiene que hacer el sistema por dentro para que ninguna lectura salga vieja?
            key: Coordinar las réplicas, por ejemplo pasando lecturas y escrituras por un líder vigente, o usando quórums de lectura y de escritura que se solapen.
          - text: ¿Qué promete exactamente la consistencia eventual?
            key: Solo que, si dejan de llegar escrituras, todas las réplicas terminan con el mismo valor. No dice cuándo, ni qué se lee mientras tanto.
        redirect:
          - text: Veámoslo de otra forma. Cambio mi foto, y un amigo la mira al instante desde otro servidor. ¿Qué puede ver?
            key: Puede ver la foto vieja si el cambio aún no llegó a esa réplica. Con consistencia fuerte vería siempre la nueva.
          - text: Vamos a un caso. Dos cajeros muestran a la vez saldos distintos de una cuenta. ¿Cómo pudo pasar?
            key: Leyeron de copias distintas, y una estaba atrasada porque todavía no había recibido la última escritura.
        edge_case:
          - text: La red se parte en dos y llegan escrituras a ambos lados. ¿Qué opciones tiene el sistema?
            key: Rechazar las operaciones de al menos un lado y mantener la consistencia, o seguir disponible en ambos y resolver después los conflictos. Es el teorema CAP.
          - text: Dos réplicas aceptan a la vez valores distintos para un mismo dato. ¿Cómo llegan a coincidir?
            key: Hace falta una regla para el conflicto. Puede ganar la última escritura, perdiendo la otra, o se detecta con vectores de versiones y se fusionan los valores.
        tradeoff:
          - text: ¿Qué precio se paga por la consistencia fuerte?
            key: Más latencia, porque los nodos deben coordinarse, y menos disponibilidad, porque ante un corte de red hay que rechazar operaciones.
          - text: ¿En qué caso sería un error conformarse con consistencia eventual?
            key: Cuando decidir con un dato viejo hace daño, como gastar dos veces un saldo, vender el último asiento a dos personas o repetir un nombre único.
        hint:
          - text: Te doy una pista. Un cambio tarda en llegar a todas las copias. ¿Qué se le puede prometer a quien lee justo entonces?
            key: O que verá el último valor aunque tenga que esperar, que es consistencia fuerte, o solo que las copias coincidirán más tarde, que es eventual.
          - text: Una pista. Un contador de visitas y un saldo bancario. ¿Qué necesita cada uno al leerse?
            key: El contador tolera un valor viejo, así que basta consistencia eventual. El saldo necesita el último valor, con consistencia fuerte.
      false_claims:
        - text: La consistencia eventual garantiza que, pasado un segundo como mucho, todas las réplicas tienen el mismo valor.
          correction: No da ningún plazo. Solo promete que las réplicas convergen en algún momento si cesan las escrituras; con carga o un corte de red puede tardar mucho.
          hints:
            - ¿De qué depende lo que tarda un cambio en llegar?
            - Una réplica pasa una hora desconectada. ¿Qué promesa se rompió?
        - text: Según el teorema CAP, un sistema con consistencia fuerte tiene que rechazar peticiones incluso cuando la red funciona bien.
          correction: CAP solo obliga a elegir durante una partición de red. Sin ella se puede tener consistencia y disponibilidad, pagando latencia.
          hints:
            - ¿En qué situación se aplica ese teorema?
            - Si todos los nodos pueden hablarse, ¿qué les impide coordinarse y responder?
      tradeoffs:
        - text: Una tienda global quiere vender aunque se corte la red entre regiones, y nunca vender algo agotado. ¿Qué consistencia usarías?
          key: Con un inventario compartido no se pueden garantizar ambas durante un corte. Usaría eventual para el catálogo y el carrito y fuerte para descontar el stock, o repartiría las unidades entre regiones de antemano.
          challenges:
            - text: Queda una unidad, la red está cortada y hay un comprador en cada región. ¿Qué pasa?
              key: O solo una región puede venderla y la otra rechaza la compra, o venden ambas y luego hay que cancelar y compensar a un cliente.
            - text: ¿Cómo le explicarías al negocio el costo de tu elección?
              key: Compararía las ventas perdidas y la demora de la consistencia fuerte con los reembolsos por sobreventa de la eventual, según cuánto duran los cortes.
      links:
        - concept: caching
          text: ¿Qué tiene que ver una caché con la consistencia?
          key: La caché es otra copia que puede quedar vieja, como una réplica atrasada. Aunque la base sea fuerte, leer de la caché debilita la garantía, según cómo se invalide.
        - concept: consensus
          text: ¿Qué relación hay entre la consistencia fuerte y el consenso?
          key: El consenso hace que los nodos acuerden un único orden de las operaciones aunque haya fallas, y con ese orden se comportan como una sola copia.
      scenarios:
        - title: El comentario intermitente
          difficulty: 1
          setup: Un foro reparte las lecturas entre tres réplicas, por turnos.
          symptom: Un lector ve un comentario nuevo, recarga y ya no está. Al rato vuelve a aparecer.
          root_cause: Cada lectura va a una réplica con distinto retraso, así que no hay lecturas monótonas.
          hints:
            - ¿Quién responde cada recarga?
            - ¿Qué diferencia puede haber entre esas máquinas en un mismo instante?
          diagnosis: El dato no se borró; la segunda lectura fue a una réplica más atrasada. Lo confirmaría registrando cuál responde, y fijaría a cada usuario a una réplica o exigiría una versión mínima.
        - title: Lecturas más rápidas, y a veces viejas
          difficulty: 2
          setup: Un almacén sin líder guarda tres copias de cada dato. Ayer se ajustó para bajar la latencia.
          symptom: De vez en cuando, una lectura devuelve el valor anterior a una escritura ya confirmada.
          diff: &quorum |
            @@ store.conf @@
             copies = 3
             write_acks = 2
            -read_replies = 2
            +read_replies = 1
          root_cause: Con dos confirmaciones de escritura y una sola respuesta de lectura sobre tres copias, los quórums ya no se solapan siempre.
          hints:
            - ¿Cuántas copias tienen con seguridad el valor nuevo al confirmarse?
            - ¿A cuál de las tres puede tocarle la lectura?
          diagnosis: La lectura puede caer en la única copia que falta actualizar. Lecturas más escrituras deben superar el número de copias, así que volvería a leer de dos o escribiría en las tres.
        - title: La edición que no cuenta
          difficulty: 3
          setup: Dos regiones aceptan escrituras. Ante un conflicto, gana la más reciente.
          symptom: Si alguien edita en la región B segundos después de una edición en A, su cambio se pierde. Al revés nunca pasa.
          root_cause: El reloj de la región A va adelantado, así que sus escrituras anteriores llevan una marca de tiempo mayor y ganan.
          hints:
            - ¿Cómo sabe el sistema cuál es la más reciente?
            - ¿De dónde saca la hora cada región?
          diagnosis: La asimetría apunta a un desfase de relojes. Compararía las marcas de tiempo, sincronizaría los relojes y pasaría a relojes lógicos o vectores de versiones.
      misconceptions:
        - text: Ah, entonces consistencia eventual quiere decir que las copias quizá coincidan y quizá no.
          correction: Sí terminan coincidiendo si cesan las escrituras. Lo que no se garantiza es cuándo.
        - text: O sea que la consistencia fuerte es siempre mejor, y no cuesta nada.
          correction: Cuesta latencia y disponibilidad, porque exige coordinar nodos. Para muchos datos basta la eventual.
      analogies:
        - text: La consistencia eventual es como una fila. Puede demorar, pero todos ven los cambios en el mismo orden.
          correction: No garantiza el orden. Cada réplica puede recibir los cambios en un orden distinto; solo coincide el estado final.
      hard_questions:
        - text: ¿Y qué diferencia hay entre linealizable y serializable?
          key: Linealizable es que cada operación sobre un dato respete el orden del tiempo real. Serializable es que las transacciones equivalgan a algún orden en serie, aunque no sea el real.
      example_requests:
        - text: ¿Dónde podría notar yo eso en la vida real?
          key: Dos personas ven por un rato distinta cantidad de me gusta en una publicación, que es eventual. Al reservar un asiento todos deben ver que está ocupado, que es fuerte.
      summary_errors:
        - text: Con consistencia eventual, cada lectura devuelve la última escritura.
          correction: Eso es la consistencia fuerte. La eventual puede devolver datos viejos.
        - text: Durante un corte de red, un buen sistema mantiene consistencia fuerte y responde en todos sus nodos.
          correction: Durante una partición no se pueden tener ambas. Hay que rechazar operaciones o aceptar datos divergentes.
      statements:
        - Cuando un dato tiene varias copias, los cambios no llegan a todas en el mismo instante, y dos clientes pueden obtener respuestas diferentes.
        - Un modelo de consistencia es el contrato que establece qué resultados puede devolver una lectura y cuáles quedan descartados en esa situación.
        - La linealizabilidad, a menudo llamada consistencia fuerte, hace que el sistema se comporte como si existiera una única copia de cada dato.
        - Bajo ese modelo, una vez que se confirma una escritura, cualquier lectura que empiece después devuelve ese valor o uno más nuevo.
        - text: Esta noción es distinta de la consistencia de las transacciones ACID, que se refiere a respetar las reglas de integridad de los datos.
          flaw:
            text: Esta noción es la misma consistencia de las transacciones ACID, así que una base que cumple ACID la ofrece también en sus réplicas.
            error: confused_concepts
            correction: La C de ACID trata de reglas de integridad, no de qué tan reciente es una lectura. Una base ACID puede tener réplicas atrasadas.
        - text: La linealizabilidad requiere que los nodos se coordinen, y esa coordinación agrega latencia, sobre todo cuando las réplicas están en regiones alejadas entre sí.
          flaw:
            text: Para obtener la linealizabilidad basta con activarla en la configuración de la base, así que conviene usarla con todos los datos de la aplicación.
            error: omission
            correction: Omite su costo. Los nodos deben coordinarse, lo que agrega latencia, sobre todo entre regiones.
        - text: En el otro extremo, la consistencia eventual promete que las copias coincidirán si cesan las escrituras, sin fijar ningún plazo para ello.
          flaw:
            text: En el otro extremo, la consistencia eventual promete que las copias coincidirán dentro de un plazo fijo, que por definición es de pocos segundos.
            error: wrong_fact
            correction: La consistencia eventual no fija ningún plazo para converger.
        - Entre ambos hay garantías intermedias, como leer las propias escrituras, que asegura que cada usuario vea los cambios que él mismo acaba de hacer.
        - La consistencia causal, por su parte, impide que alguien vea una respuesta antes que la pregunta que le dio origen en una conversación.
        - text: El teorema CAP dice que, mientras la red está partida, hay que elegir entre la linealizabilidad y que todos los nodos sigan respondiendo.
          flaw:
            text: El teorema CAP dice que ningún sistema puede ser consistente y estar disponible a la vez, en ningún momento y bajo ninguna circunstancia.
            error: overgeneralization
            correction: La elección solo es forzosa durante una partición de red. El resto del tiempo se pueden tener ambas.
        - Los sistemas que aceptan escrituras en varios nodos necesitan además una regla para resolver los conflictos entre cambios hechos sobre el mismo dato.
        - text: Una regla común es conservar la marca de tiempo mayor, aunque con relojes desfasados puede descartar la escritura que en realidad fue la última.
          flaw:
            text: Una regla común es conservar la marca de tiempo mayor, que cada servidor toma de su reloj, y así sobrevive la escritura realmente más reciente.
            error: hidden_assumption
            correction: Supone que los relojes están perfectamente sincronizados. Con desfase puede ganar una escritura más vieja.
        - Una misma aplicación suele mezclar modelos, con garantías fuertes para los pagos y garantías débiles para los contadores de visitas o las recomendaciones.
        - La pregunta útil al diseñar es qué daño causaría leer un valor viejo, y cuánto se está dispuesto a pagar para evitarlo.
    en:
      name: Consistency
      definition: A consistency model defines which values a read may return when data has several copies, from always seeing the latest write to only promising that the copies will agree in the end.
      section: Consistency, especially linearizability, eventual consistency, session guarantees and the CAP theorem
      key_points:
        - It is the guarantee about which value a read sees when there are several copies of the data.
        - With strong consistency every read sees the latest confirmed write, as if there were a single copy.
        - With eventual consistency reads may be stale for a while, but the replicas end up agreeing.
        - A stronger guarantee takes coordination, and costs latency, and availability when the network splits.
      openings:
        - text: Explain in your own words what consistency means in a distributed system.
          key: It is the guarantee about what a read sees when there are several copies. If it is strong, everyone sees the latest write; if eventual, they may see stale data until the replicas agree.
        - text: How do strong and eventual consistency differ?
          key: With strong consistency every read sees the latest write, as with a single copy. With eventual consistency reads may be stale for a while, and the replicas converge later.
        - text: Why does a distributed system have to choose a consistency model?
          key: Because the copies are not updated at once. Always reading the latest value takes coordination and costs latency and availability; otherwise you accept stale reads.
      follow_ups:
        deeper:
          - text: What does the system have to do inside so that no read comes back stale?
            key: Coordinate the replicas, for example by sending reads and writes through a current leader, or using read and write quorums that overlap.
          - text: What exactly does eventual consistency promise?
            key: Only that, if writes stop, all replicas end up with the same value. It does not say when, or what you read in the meantime.
        redirect:
          - text: Let's try another angle. I change my photo, and a friend looks at once from another server. What might they see?
            key: They may see the old photo if the change has not reached that replica. With strong consistency they would always see the new one.
          - text: Let's take a case. Two cash machines show different balances for one account at the same moment. How could that happen?
            key: They read from different copies, and one was behind because it had not yet received the latest write.
        edge_case:
          - text: The network splits in two and writes arrive on both sides. What options does the system have?
            key: Refuse operations on at least one side and stay consistent, or stay available on both and resolve the conflicts later. That is the CAP theorem.
          - text: Two replicas accept different values for the same item at once. How do they come to agree?
            key: It takes a rule for the conflict. The last write can win, losing the other, or version vectors detect it and the values are merged.
        tradeoff:
          - text: What price do you pay for strong consistency?
            key: More latency, because the nodes must coordinate, and less availability, because operations must be refused when the network splits.
          - text: When would settling for eventual consistency be a mistake?
            key: When acting on stale data does harm, such as spending a balance twice, selling the last seat to two people or duplicating a unique name.
        hint:
          - text: Here's a hint. A change takes time to reach every copy. What can you promise someone who reads just then?
            key: Either that they will see the latest value even if they must wait, which is strong consistency, or only that the copies will agree later, which is eventual.
          - text: A hint. A view counter and a bank balance. What does each one need when it's read?
            key: The counter tolerates a stale value, so eventual consistency will do. The balance needs the latest value, with strong consistency.
      false_claims:
        - text: Eventual consistency guarantees that, after a second at most, all replicas hold the same value.
          correction: It sets no deadline. It only promises that replicas converge at some point if writes stop; under load or a network outage that can take very long.
          hints:
            - What determines how long a change takes to arrive?
            - A replica is cut off for an hour. Which promise was broken?
        - text: By the CAP theorem, a strongly consistent system has to refuse requests even when the network is working fine.
          correction: CAP only forces a choice during a network partition. Without one you can have both consistency and availability, paying in latency.
          hints:
            - In what situation does that theorem apply?
            - If all the nodes can talk, what stops them from coordinating and answering?
      tradeoffs:
        - text: A global shop wants to keep selling when the network between regions fails, and never to sell what's out of stock. What consistency would you use?
          key: With shared stock you cannot guarantee both during a partition. I would use eventual for the catalog and cart and strong for taking stock, or share the units out between regions in advance.
          challenges:
            - text: One unit is left, the network is down, and there's a buyer in each region. What happens?
              key: Either only one region may sell it and the other refuses the purchase, or both sell it and one customer must later be cancelled and compensated.
            - text: How would you explain the cost of your choice to the business?
              key: I would weigh the lost sales and delay of strong consistency against the refunds for overselling under eventual, given how long outages last.
      links:
        - concept: caching
          text: What does a cache have to do with consistency?
          key: A cache is another copy that can go stale, like a lagging replica. Even if the database is strong, reading from the cache weakens the guarantee, depending on how it is invalidated.
        - concept: consensus
          text: How is strong consistency related to consensus?
          key: Consensus makes the nodes agree on a single order of operations despite failures, and with that order they behave like a single copy.
      scenarios:
        - title: The flickering comment
          difficulty: 1
          setup: A forum sends reads to its three replicas in turn.
          symptom: A reader sees a new comment, reloads, and it's gone. A little later it's back.
          root_cause: Each read goes to a replica with a different lag, so reads are not monotonic.
          hints:
            - Who answers each reload?
            - How might those machines differ at a given instant?
          diagnosis: Nothing was deleted; the second read went to a replica that was further behind. I would confirm it by logging which one answers, and pin each user to a replica or require a minimum version.
        - title: Faster reads, sometimes old
          difficulty: 2
          setup: A leaderless store keeps three copies of each item. Yesterday it was tuned for lower latency.
          symptom: Now and then, a read returns the value from before a write that was already confirmed.
          diff: *quorum
          root_cause: With two write acknowledgements and a single read reply out of three copies, the quorums no longer always overlap.
          hints:
            - How many copies are sure to have the new value when it's confirmed?
            - Which of the three might the read land on?
          diagnosis: The read can hit the one copy not yet updated. Reads plus writes must exceed the number of copies, so I would go back to reading from two or write to all three.
        - title: The edit that doesn't count
          difficulty: 3
          setup: Two regions accept writes. In a conflict, the most recent one wins.
          symptom: If someone edits in region B seconds after an edit in A, their change is lost. It never happens the other way round.
          root_cause: Region A's clock runs ahead, so its earlier writes carry a higher timestamp and win.
          hints:
            - How does the system know which one is the most recent?
            - Where does each region get the time from?
          diagnosis: The asymmetry points to clock skew. I would compare the timestamps, synchronize the clocks and move to logical clocks or version vectors.
      misconceptions:
        - text: Oh, so eventual consistency means the copies might end up matching and might not.
          correction: They do end up matching if writes stop. What is not guaranteed is when.
        - text: So strong consistency is always better, and it costs nothing.
          correction: It costs latency and availability, since nodes must coordinate. For a lot of data, eventual is enough.
      analogies:
        - text: Eventual consistency is like a queue. It may be slow, but everyone sees the changes in the same order.
          correction: It guarantees no order. Each replica may receive the changes in a different order; only the final state matches.
      hard_questions:
        - text: And what's the difference between linearizable and serializable?
          key: Linearizable means each operation on an item respects real-time order. Serializable means transactions are equivalent to some serial order, which need not be the real-time one.
      example_requests:
        - text: Where would I notice that in real life?
          key: Two people see different like counts on a post for a while, which is eventual. When a seat is booked everyone must see it as taken, which is strong.
      summary_errors:
        - text: With eventual consistency, every read returns the latest write.
          correction: That is strong consistency. Eventual consistency may return stale data.
        - text: During a network split, a good system stays strongly consistent and answers on all its nodes.
          correction: You cannot have both during a partition. You must refuse operations or accept diverging data.
      statements:
        - When an item has several copies, changes do not reach all of them at the same instant, and two clients may get different answers.
        - A consistency model is the contract that lays down which results a read may return in that situation, and which ones are ruled out.
        - Linearizability, which is often called strong consistency, makes the system behave as though there were only a single copy of each item.
        - Under that model, once a write has been confirmed, any read that starts afterwards returns either that value or a newer one.
        - text: This notion is different from the consistency of ACID transactions, which is about keeping to the integrity rules of the data.
          flaw:
            text: This notion is the same as the consistency of ACID transactions, so a database that is ACID offers it on its replicas too.
            error: confused_concepts
            correction: The C in ACID is about integrity rules, not how recent a read is. An ACID database can have lagging replicas.
        - text: Linearizability requires the nodes to coordinate, and that coordination adds latency, above all when the replicas are in regions that lie far apart.
          flaw:
            text: Getting linearizability is just a matter of turning it on in the database settings, so it is best used for all of the data in an application.
            error: omission
            correction: It leaves out the cost. The nodes must coordinate, which adds latency, above all between regions.
        - text: At the other extreme, eventual consistency promises that the copies will agree if writes stop, without setting any deadline for it.
          flaw:
            text: At the other extreme, eventual consistency promises that the copies will agree within a fixed time, which by definition is a few seconds.
            error: wrong_fact
            correction: Eventual consistency sets no deadline for converging.
        - Between the two lie intermediate guarantees such as reading your own writes, which ensures that each user sees the changes they have just made.
        - Causal consistency, for its part, prevents anyone from seeing a reply in a conversation before the question that gave rise to it.
        - text: The CAP theorem says that, while the network is partitioned, you must choose between linearizability and having every node keep answering.
          flaw:
            text: The CAP theorem says that no system can be both consistent and available, at any time or under any circumstances at all.
            error: overgeneralization
            correction: The choice is only forced during a network partition. The rest of the time you can have both.
        - Systems that accept writes on several nodes also need a rule for resolving the conflicts between changes that were made to the same item.
        - text: A common rule is to keep the highest timestamp, although with skewed clocks it can discard the write that really came last.
          flaw:
            text: A common rule is to keep the highest timestamp, which each server takes from its own clock, so the truly latest write survives.
            error: hidden_assumption
            correction: This assumes perfectly synchronized clocks. With skew, an older write can win.
        - A single application often mixes several models, with strong guarantees for its payments and weak ones for its view counters or its recommendations.
        - The useful question in design is what harm reading an old value would do, and how much you are willing to pay to prevent it.
