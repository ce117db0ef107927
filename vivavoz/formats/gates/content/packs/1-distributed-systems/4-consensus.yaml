subject: {es: Sistemas distribuidos, en: Distributed systems}
concepts:
  - id: consensus
    es:
      name: Consenso
      definition: El consenso permite que varios nodos se pongan de acuerdo en un mismo valor, o en un mismo orden de operaciones, aunque algunos fallen o los mensajes se demoren.
      section: Consenso, en especial mayorías, elección de líder y replicación del registro en Raft
      key_points:
        - Varios nodos se ponen de acuerdo en un mismo valor u orden de operaciones, aunque algunos fallen.
        - Una decisión vale cuando la acepta una mayoría de los nodos, el quórum.
        - Algoritmos como Raft o Paxos eligen un líder que propone los cambios y los replica.
        - Sin mayoría el sistema deja de avanzar, en vez de tomar decisiones contradictorias.
      openings:
        - text: Explícame con tus palabras qué es el consenso en un sistema distribuido.
          text_vos: Explicame con tus palabras qué es el consenso en un sistema distribuido.
          key: Es lograr que varios nodos acuerden un mismo valor aunque algunos fallen. La decisión vale cuando la acepta una mayoría, como en Raft o Paxos.
        - text: ¿Cómo funciona, a grandes rasgos, un algoritmo de consenso?
          key: Los nodos eligen un líder por votación. El líder propone cada cambio, y queda decidido cuando lo acepta una mayoría, aunque algunos nodos fallen.
        - text: ¿Qué problema resuelve el consenso, y de qué manera?
          key: Evita que los nodos decidan cosas distintas, como tener dos líderes, cuando hay fallas. Exige que una mayoría vote cada decisión.
      follow_ups:
        deeper:
          - text: ¿Por qué hace falta más de la mitad de los votos?
            key: Porque dos mayorías siempre comparten al menos un nodo, así que no pueden aprobarse dos decisiones contradictorias ni dos líderes en el mismo período.
          - text: ¿Qué hacen los demás nodos cuando dejan de recibir noticias del líder?
            key: Al vencer un tiempo de espera, uno se postula en un período nuevo y pide votos. Si consigue la mayoría, pasa a ser el líder.
        redirect:
          - text: Veámoslo de otra forma. Cinco servidores necesitan un único jefe, y uno no contesta. ¿Cómo lo eligen?
            key: Votan, cada uno una sola vez, y gana quien reúne la mayoría, tres de cinco. No hace falta que respondan todos.
          - text: Vamos a un caso. Dos servidores venden a la vez el último asiento. ¿Qué les faltó hacer?
            key: Ponerse de acuerdo antes de confirmar, para que todos los nodos acepten una sola decisión sobre quién se lo queda.
        edge_case:
          - text: Son cinco nodos, y un corte deja al líder con un solo seguidor. ¿Qué pasa en cada lado?
            key: El líder viejo no tiene mayoría y no puede confirmar nada. Los otros tres eligen un líder nuevo y siguen; al volver la red, el viejo cede y descarta lo no confirmado.
          - text: Un nodo con el registro atrasado se postula como líder. ¿Qué evita que se pierda lo ya confirmado?
            key: Lo confirmado está en una mayoría, y en Raft nadie vota por un candidato con el registro menos actualizado que el suyo, así que no puede ganar si le falta algo confirmado.
        tradeoff:
          - text: ¿Qué se gana y qué se pierde al pasar de tres nodos a siete?
            key: Se toleran tres fallas en vez de una, pero cada escritura necesita más mensajes y más confirmaciones, así que cuesta más y suele ser más lenta.
          - text: ¿En qué caso evitarías usar consenso?
            key: Cuando importa más la latencia o seguir disponible sin mayoría, y los datos toleran diferencias temporales, como métricas o un carrito de compras.
        hint:
          - text: Te doy una pista. Una asamblea decide aunque falten algunos. ¿Cómo se aplica eso a los servidores?
            key: Los nodos votan, y basta que una mayoría, el quórum, acepte el valor para que quede decidido aunque otros estén caídos.
          - text: Una pista. Dos grupos quedan incomunicados. ¿Qué regla impide que cada uno decida por su lado?
            key: Exigir más de la mitad de los nodos. A lo sumo un grupo tiene mayoría, y el otro debe esperar.
      false_claims:
        - text: Un clúster de consenso con cuatro nodos tolera más caídas que uno con tres.
          correction: Ambos toleran una sola caída. La mayoría de tres es dos, y la de cuatro es tres. Para tolerar dos hacen falta cinco nodos.
          hints:
            - ¿Cuántos votos hacen falta en cada caso?
            - Se caen dos de los cuatro. ¿Qué pueden decidir los que quedan?
        - text: En Raft, una escritura se confirma recién cuando todos los nodos la guardaron.
          correction: Basta con una mayoría. Si hicieran falta todos, un solo nodo caído detendría el sistema.
          hints:
            - ¿Para qué situaciones se diseñó Raft?
            - Con esa regla, ¿qué pasaría al apagarse un solo nodo?
      tradeoffs:
        - text: Hay que ubicar cinco nodos de consenso. Piden escrituras muy rápidas y sobrevivir a la caída de cualquier región. ¿Dónde los pondrías?
          key: Para sobrevivir, ninguna región puede tener la mayoría, así que usaría tres regiones, con dos, dos y uno. Cada escritura paga un viaje entre regiones, por lo que las elegiría cercanas.
          challenges:
            - text: Solo hay presupuesto para dos regiones. ¿Qué garantía queda?
              key: Una de las dos tendrá la mayoría, y si cae esa el sistema se detiene. Hace falta un tercer sitio, aunque sea un testigo pequeño.
            - text: Los usuarios se quejan de lecturas lentas. ¿Qué cederías para acelerarlas?
              key: Leería de un seguidor cercano aceptando datos algo viejos, o usaría un arrendamiento del líder, que depende de los relojes.
      links:
        - concept: replication
          text: ¿Qué le aporta el consenso a la replicación con un líder?
          key: Hace seguro el cambio de líder. Una mayoría elige uno solo por período y conserva lo confirmado, lo que evita el cerebro dividido y la pérdida de escrituras.
        - concept: write-ahead-log
          text: ¿Qué papel cumple el registro de escritura anticipada en un algoritmo de consenso?
          key: Cada nodo guarda en disco sus entradas y su voto antes de responder, para no olvidar lo prometido al reiniciarse. Lo que se acuerda es el orden de ese registro.
      scenarios:
        - title: Mantenimiento a medias
          difficulty: 1
          setup: Un clúster de Raft tiene cuatro nodos. Apagaron dos para darles mantenimiento.
          symptom: Los otros dos están sanos y se comunican, pero toda escritura falla.
          root_cause: La mayoría de cuatro es tres, y con dos nodos no hay quórum.
          hints:
            - ¿Qué necesita una escritura para confirmarse?
            - ¿Cuántos nodos cree el clúster que tiene?
          diagnosis: Se perdió el quórum, y el clúster se detiene a propósito. Encendería un nodo, haría el mantenimiento de a uno y usaría cinco para tolerar dos caídas.
        - title: Un líder tras otro
          difficulty: 2
          setup: Un clúster de Raft se ajustó para recuperarse más rápido de las caídas.
          symptom: Ningún nodo se cae, pero el líder cambia sin parar y las escrituras se cortan.
          diff: &timeouts |
            @@ raft.conf @@
             heartbeat_interval_ms = 100
            -election_timeout_ms = 1000..2000
            +election_timeout_ms = 80..160
             snapshot_every = 10000
          root_cause: El tiempo de espera de elección es tan corto como el intervalo de latidos, así que los seguidores dan por muerto a un líder sano.
          hints:
            - ¿Qué hace que un seguidor inicie una elección?
            - ¿Cómo se comparan los dos tiempos de la configuración?
          diagnosis: Son elecciones innecesarias; lo vería en el número de período, que sube sin parar. Pondría la espera de elección varias veces por encima del latido y de la latencia de red.
        - title: Dos dueños de un candado
          difficulty: 3
          setup: Un servicio de consenso entrega un candado que vence a los diez segundos. Solo su dueño debe escribir cierto archivo.
          symptom: El archivo apareció escrito por dos procesos a la vez. El servicio nunca tuvo dos dueños vigentes.
          root_cause: El primer proceso se pausó, su candado venció, y al despertar siguió escribiendo como si aún fuera el dueño.
          hints:
            - ¿Qué puede pasar entre obtener el candado y escribir?
            - ¿Cómo se entera un proceso congelado de que pasó el tiempo?
          diagnosis: El consenso funcionó. Buscaría una pausa larga, como una recolección de basura, y daría con cada candado un número creciente para que el almacenamiento rechace los antiguos.
      misconceptions:
        - text: Ah, entonces consenso es que todos los nodos, sin faltar uno, tienen que votar que sí.
          correction: Basta una mayoría. Por eso el sistema sigue funcionando con algunos nodos caídos.
        - text: O sea que con más nodos las escrituras son más rápidas, porque se reparten el trabajo.
          correction: Cada escritura se copia a todos y espera a una mayoría. Más nodos dan tolerancia a fallas, no velocidad.
      analogies:
        - text: Es como elegir pizza entre amigos. Gana la más votada, aunque tenga dos votos de cinco.
          correction: No alcanza con ser la más votada. Hace falta más de la mitad de todos los nodos; si nadie la logra, se vota de nuevo.
      hard_questions:
        - text: ¿Y qué pasa si un nodo miente a propósito?
          key: Raft y Paxos no lo toleran, porque suponen que los nodos solo se caen. Es una falla bizantina, y requiere otros algoritmos, con más de dos tercios de nodos honestos.
      example_requests:
        - text: ¿Cómo sería un caso concreto, con números?
          key: Con cinco servidores, el líder envía un cambio y lo confirma cuando tres lo tienen. Pueden caerse dos y el sistema sigue, como etcd en Kubernetes.
      summary_errors:
        - text: Con cinco nodos, pueden caerse tres y el sistema sigue decidiendo.
          correction: Con cinco se toleran dos caídas, porque deben quedar tres para tener mayoría.
        - text: Si la red se parte, cada lado elige su líder y sigue confirmando escrituras.
          correction: Solo el lado que tiene la mayoría puede elegir líder y confirmar. El otro se detiene.
      statements:
        - El consenso es el problema de lograr que varios nodos acuerden un mismo valor aunque algunos se caigan y los mensajes se demoren o se pierdan.
        - Aparece cada vez que hay que elegir un líder, entregar un candado o decidir en qué orden se aplican las operaciones sobre datos replicados.
        - Los algoritmos más conocidos son Paxos y Raft, y este último se diseñó con el objetivo explícito de ser más fácil de entender.
        - Ambos se apoyan en mayorías, porque dos mayorías cualesquiera de un mismo grupo tienen siempre por lo menos un nodo en común.
        - text: Así, un clúster de tres nodos tolera una caída, uno de cuatro también tolera una sola, y uno de cinco tolera dos.
          flaw:
            text: Así, un clúster de tres nodos tolera una caída, uno de cuatro ya tolera dos, y uno de cinco también tolera dos.
            error: wrong_fact
            correction: Con cuatro nodos la mayoría es tres, así que solo se tolera una caída.
        - En Raft el tiempo se divide en períodos numerados, y en cada uno de ellos un nodo puede votar por un solo candidato.
        - El líder envía latidos con regularidad, y el seguidor que deja de recibirlos durante un tiempo se postula y pide el voto a los demás.
        - Ese tiempo de espera se elige al azar en cada nodo, para que sea poco probable que varios se postulen juntos y dividan los votos.
        - Una vez elegido, el líder agrega cada operación nueva a su registro y la da por confirmada cuando la ha guardado una mayoría.
        - text: Esto lo distingue de la confirmación en dos fases, que necesita el sí de todos los participantes y puede bloquearse si cae el coordinador.
          flaw:
            text: Este mecanismo se conoce también como confirmación en dos fases, el protocolo de las transacciones distribuidas, que tolera las mismas fallas que Raft.
            error: confused_concepts
            correction: La confirmación en dos fases es otro protocolo. Exige el sí de todos y puede bloquearse si cae el coordinador.
        - text: Si la red se parte, solo puede avanzar el lado que conserve la mayoría, y si ninguno la tiene el sistema se detiene.
          flaw:
            text: Gracias a este diseño, el sistema sigue aceptando escrituras ante cualquier corte de la red, sin importar cómo queden repartidos los nodos.
            error: overgeneralization
            correction: Solo avanza el lado con mayoría. Si ningún grupo la tiene, no se aceptan escrituras.
        - text: Repartir los nodos entre zonas independientes es importante, porque una sola falla eléctrica podría apagar a la vez a todos los que estén juntos.
          flaw:
            text: Como es rarísimo que tres máquinas fallen a la vez, cinco nodos en un mismo armario prácticamente nunca se quedan sin mayoría.
            error: hidden_assumption
            correction: Supone que las fallas son independientes. En un mismo armario comparten energía y red, y pueden caer todos juntos.
        - text: Cada decisión cuesta al menos un viaje de ida y vuelta por la red, y por eso los clústeres suelen tener tres o cinco nodos.
          flaw:
            text: Un clúster más grande tolera más caídas, y por eso conviene que participen en la votación todas las máquinas que haya disponibles.
            error: omission
            correction: Omite el costo. Con más nodos, cada decisión necesita más mensajes y suele tardar más; por eso se usan tres o cinco.
        - En la práctica, pocas aplicaciones lo implementan por su cuenta, y la mayoría lo delega en servicios ya probados, como etcd o ZooKeeper.
    en:
      name: Consensus
      definition: Consensus lets several nodes agree on one value, or on one order of operations, even though some of them fail or messages are delayed.
      section: Consensus, especially majorities, leader election and log replication in Raft
      key_points:
        - Several nodes agree on the same value or order of operations, even if some of them fail.
        - A decision holds once a majority of the nodes, the quorum, accepts it.
        - Algorithms such as Raft or Paxos elect a leader that proposes changes and replicates them.
        - Without a majority the system stops making progress, rather than make conflicting decisions.
      openings:
        - text: Explain in your own words what consensus is in a distributed system.
          key: It is getting several nodes to agree on one value even if some fail. The decision holds once a majority accepts it, as in Raft or Paxos.
        - text: In broad terms, how does a consensus algorithm work?
          key: The nodes elect a leader by vote. The leader proposes each change, and it is decided once a majority accepts it, even if some nodes fail.
        - text: What problem does consensus solve, and how?
          key: It stops nodes from deciding different things, such as having two leaders, when there are failures. It requires a majority to vote for each decision.
      follow_ups:
        deeper:
          - text: Why does it take more than half of the votes?
            key: Because any two majorities share at least one node, so two conflicting decisions, or two leaders in the same term, cannot both be approved.
          - text: What do the other nodes do when they stop hearing from the leader?
            key: After a timeout, one becomes a candidate in a new term and asks for votes. If it gets a majority, it becomes the leader.
        redirect:
          - text: Let's try another angle. Five servers need a single boss, and one isn't answering. How do they pick?
            key: They vote, once each, and whoever gets a majority, three of five, wins. They do not all need to answer.
          - text: Let's take a case. Two servers sell the last seat at the same moment. What did they fail to do?
            key: Agree before confirming, so that all the nodes accept a single decision about who gets it.
        edge_case:
          - text: There are five nodes, and a split leaves the leader with just one follower. What happens on each side?
            key: The old leader has no majority and can commit nothing. The other three elect a new leader and go on; when the network heals, the old one steps down and drops what was uncommitted.
          - text: A node whose log is behind runs for leader. What keeps committed entries from being lost?
            key: What is committed is on a majority, and in Raft nobody votes for a candidate whose log is less up to date than their own, so it cannot win if it lacks a committed entry.
        tradeoff:
          - text: What do you gain and lose by going from three nodes to seven?
            key: You tolerate three failures instead of one, but each write needs more messages and acknowledgements, so it costs more and tends to be slower.
          - text: When would you avoid using consensus?
            key: When latency or staying available without a majority matters more, and the data tolerates temporary differences, such as metrics or a shopping cart.
        hint:
          - text: Here's a hint. A committee can decide with some members absent. How does that apply to servers?
            key: The nodes vote, and a majority, the quorum, accepting the value is enough to decide it even though others are down.
          - text: A hint. Two groups are cut off from each other. What rule stops each from deciding on its own?
            key: Requiring more than half of the nodes. At most one group has a majority, and the other must wait.
      false_claims:
        - text: A consensus cluster of four nodes tolerates more failures than one of three.
          correction: Both tolerate just one failure. A majority of three is two, and of four is three. Tolerating two takes five nodes.
          hints:
            - How many votes are needed in each case?
            - Two of the four go down. What can the rest decide?
        - text: In Raft, a write is committed only once every node has stored it.
          correction: A majority is enough. If all were needed, a single failed node would halt the system.
          hints:
            - What situations was Raft designed for?
            - Under that rule, what would happen when just one node shut down?
      tradeoffs:
        - text: You have five consensus nodes to place. They want very fast writes, and to survive losing any region. Where would you put them?
          key: To survive, no region may hold a majority, so I would use three regions, with two, two and one. Every write pays a round trip between regions, so I would pick nearby ones.
          challenges:
            - text: The budget only covers two regions. What guarantee is left?
              key: One of the two will hold the majority, and if that one fails the system halts. It takes a third site, even just a small witness.
            - text: Users complain of slow reads. What would you be willing to give up?
              key: I would read from a nearby follower and accept slightly stale data, or use a leader lease, which relies on clocks.
      links:
        - concept: replication
          text: What does consensus add to replication with a leader?
          key: It makes failover safe. A majority elects just one leader per term and keeps what was committed, which prevents split brain and lost writes.
        - concept: write-ahead-log
          text: What part does a write-ahead log play in a consensus algorithm?
          key: Each node stores its entries and its vote on disk before answering, so that it does not forget its promises on restart. What is agreed is the order of that log.
      scenarios:
        - title: Half-way maintenance
          difficulty: 1
          setup: A Raft cluster has four nodes. Two were shut down for maintenance.
          symptom: The other two are healthy and can talk to each other, but every write fails.
          root_cause: A majority of four is three, and with two nodes there is no quorum.
          hints:
            - What does a write need in order to be committed?
            - How many nodes does the cluster think it has?
          diagnosis: The quorum is lost, and the cluster halts on purpose. I would start one node, do maintenance one at a time, and use five to tolerate two failures.
        - title: One leader after another
          difficulty: 2
          setup: A Raft cluster was tuned to recover faster from crashes.
          symptom: No node goes down, but the leader keeps changing and writes stall.
          diff: *timeouts
          root_cause: The election timeout is as short as the heartbeat interval, so followers take a healthy leader for dead.
          hints:
            - What makes a follower start an election?
            - How do the two times in the configuration compare?
          diagnosis: These are needless elections; I would see the term number climbing nonstop. I would set the election timeout several times above the heartbeat and the network latency.
        - title: Two holders of one lock
          difficulty: 3
          setup: A consensus service grants a lock that expires after ten seconds. Only its holder should write a certain file.
          symptom: The file turned out to be written by two processes at once. The service never had two valid holders.
          root_cause: The first process paused, its lock expired, and on waking it went on writing as if it were still the holder.
          hints:
            - What can happen between getting the lock and writing?
            - How does a frozen process find out that time has passed?
          diagnosis: Consensus worked. I would look for a long pause, such as garbage collection, and issue an increasing fencing token with each lock so that the storage rejects older ones.
      misconceptions:
        - text: Oh, so consensus means every single node has to vote yes.
          correction: A majority is enough. That is why the system keeps working with some nodes down.
        - text: So with more nodes writes get faster, because they share out the work.
          correction: Every write is copied to all of them and waits for a majority. More nodes give fault tolerance, not speed.
      analogies:
        - text: It's like friends picking a pizza. The most popular one wins, even with two votes out of five.
          correction: Having the most votes is not enough. It takes more than half of all the nodes; if nobody gets that, they vote again.
      hard_questions:
        - text: And what happens if a node lies on purpose?
          key: Raft and Paxos do not tolerate that, since they assume nodes only crash. It is a Byzantine fault, and takes other algorithms, with more than two thirds of the nodes honest.
      example_requests:
        - text: What would a concrete case look like, with numbers?
          key: With five servers, the leader sends a change and commits it once three have it. Two can fail and the system goes on, like etcd in Kubernetes.
      summary_errors:
        - text: With five nodes, three can go down and the system keeps deciding.
          correction: Five nodes tolerate two failures, since three must remain for a majority.
        - text: If the network splits, each side elects its own leader and keeps committing writes.
          correction: Only the side with a majority can elect a leader and commit. The other one stops.
      statements:
        - Consensus is the problem of getting several nodes to agree on one value even though some of them crash and messages are delayed or lost.
        - It comes up whenever a system has to elect a leader, grant a lock or decide in which order operations are applied to replicated data.
        - The best known algorithms are Paxos and Raft, and the latter was designed with the explicit goal of being easier to understand.
        - Both of them rely on majorities, because any two majorities of the same group always have at least one node in common.
        - text: So a cluster of three nodes tolerates one failure, a cluster of four also tolerates just one, and a cluster of five tolerates two.
          flaw:
            text: So a cluster of three nodes tolerates one failure, a cluster of four tolerates two, and a cluster of five also tolerates two.
            error: wrong_fact
            correction: With four nodes the majority is three, so only one failure is tolerated.
        - In Raft, time is divided into numbered terms, and in each of those terms a node may vote for only one candidate.
        - The leader sends regular heartbeats, and a follower that goes without them for a while becomes a candidate and asks the others for their votes.
        - That waiting time is chosen at random on each node, to make it unlikely that several of them stand at once and split the vote.
        - Once elected, the leader appends each new operation to its log and treats it as committed when a majority has stored it.
        - text: This sets it apart from two-phase commit, which needs a yes from every participant and can block if the coordinator fails.
          flaw:
            text: This mechanism is also known as two-phase commit, the protocol behind distributed transactions, which tolerates the same failures as Raft does.
            error: confused_concepts
            correction: Two-phase commit is a different protocol. It needs a yes from everyone and can block if the coordinator fails.
        - text: If the network splits, only a side that still has a majority can make progress, and if none has one the system halts.
          flaw:
            text: Thanks to this design, the system keeps accepting writes through any network failure, no matter how the nodes end up divided.
            error: overgeneralization
            correction: Only a side with a majority makes progress. If no group has one, no writes are accepted.
        - text: Spreading the nodes over independent zones matters, because a single power failure could take down all those that sit together at once.
          flaw:
            text: Since three machines very rarely fail at the same time, five nodes in one rack will practically never be left without a majority.
            error: hidden_assumption
            correction: This assumes that failures are independent. In one rack they share power and network, and can all go down together.
        - text: Every decision costs at least one round trip over the network, and that is one reason why clusters usually have three or five nodes.
          flaw:
            text: A larger cluster tolerates more failures, and that is why it is best to have every machine that is available take part in the voting.
            error: omission
            correction: It leaves out the cost. With more nodes each decision needs more messages and tends to take longer, which is why three or five are usual.
        - In practice few applications implement it on their own, and most hand the job to well-tested services such as etcd or ZooKeeper.
