subject: {es: Sistemas distribuidos, en: Distributed systems}
concepts:
  - id: replication
    es:
      name: Replicación
      definition: La replicación mantiene copias de los mismos datos en varias máquinas, para seguir funcionando cuando una falla y atender más lecturas, a cambio de tener que mantener las copias al día.
      section: Replicación, en especial líderes y seguidores, el retraso de las réplicas y el cambio de líder
      key_points:
        - Se guardan copias de los mismos datos en varias máquinas o nodos.
        - Si un servidor se cae, otra copia sigue atendiendo, y las lecturas se pueden repartir entre las réplicas.
        - Lo habitual es que un líder reciba las escrituras y envíe los cambios a los seguidores.
        - La replicación síncrona espera a las réplicas y es más lenta; la asíncrona no espera, y las copias pueden quedar atrasadas.
      openings:
        - text: Explícame con tus palabras qué es la replicación y para qué sirve.
          text_vos: Explicame con tus palabras qué es la replicación y para qué sirve.
          key: Es guardar copias de los mismos datos en varias máquinas. Si una se cae, otra sigue atendiendo, y además se reparten las lecturas.
        - text: ¿Cómo funciona una base de datos replicada?
          key: Varios nodos tienen una copia de los mismos datos. Normalmente un líder recibe las escrituras y envía los cambios a los seguidores, que sirven lecturas y pueden reemplazarlo.
        - text: ¿Qué problemas resuelve la replicación, y de qué manera?
          key: Con copias de los datos en varios servidores, el servicio sobrevive a la caída de uno y reparte las lecturas entre las réplicas.
      follow_ups:
        deeper:
          - text: ¿Qué pasa con una escritura desde que llega hasta que está en todas las copias?
            key: El líder la anota en su registro y envía el cambio a los seguidores, que lo aplican en el mismo orden. Confirma al cliente antes o después, según sea asíncrona o síncrona.
          - text: ¿Qué tiene que ocurrir cuando se cae el nodo que recibe las escrituras?
            key: Se detecta la caída por un tiempo de espera y se promueve como nuevo líder a la réplica más actualizada. Los clientes pasan a escribir en ella.
        redirect:
          - text: Veámoslo de otra forma. Se quema el único servidor de una tienda. ¿Qué le habría permitido seguir vendiendo?
            key: Tener otro servidor con una copia al día de los mismos datos, que tome su lugar y siga atendiendo.
          - text: Vamos a un caso. Una base tiene tres réplicas. ¿Qué datos hay en cada una?
            key: Todas tienen una copia completa de los mismos datos, aunque alguna puede ir un poco atrasada.
        edge_case:
          - text: El líder confirma una escritura y se cae un instante después. ¿Qué puede pasar con ese dato?
            key: Si la replicación es asíncrona, quizá no llegó a ningún seguidor y se pierde al promover a otro líder. Si es síncrona, sobrevive en la réplica que lo confirmó.
          - text: Ya hay un líder nuevo, y el anterior vuelve sin saber que lo reemplazaron. ¿Qué riesgo hay?
            key: Quedan dos líderes aceptando escrituras y los datos divergen, un cerebro dividido. Hay que bloquear al viejo, por ejemplo con un número de época.
        tradeoff:
          - text: ¿Qué precio se paga por esperar a las réplicas antes de confirmar?
            key: Cada escritura tarda más, por la latencia de la red, y puede bloquearse si una réplica está lenta o caída. A cambio no se pierde lo confirmado.
          - text: ¿En qué caso agregar réplicas no ayudaría al rendimiento?
            key: Cuando la carga es sobre todo de escrituras, porque todas pasan por el líder y cada copia tiene que aplicarlas. Ahí conviene particionar.
        hint:
          - text: Te doy una pista. Las máquinas fallan tarde o temprano. ¿Qué aporta ahí la replicación?
            key: Hay copias de los mismos datos en otros nodos, así que otro toma el lugar del caído y el servicio sigue disponible.
          - text: Una pista. Los mensajes tardan en viajar por la red. ¿Qué significa eso para quien lee de una réplica?
            key: La copia puede estar atrasada respecto del líder y devolver un dato viejo hasta que le llegue el cambio.
      false_claims:
        - text: Con tres réplicas ya no hacen falta respaldos, porque los datos siempre están a salvo en otra máquina.
          correction: Las réplicas no reemplazan al respaldo. Un borrado por error o una escritura dañina se copia a todas, y solo un respaldo permite volver a un estado anterior.
          hints:
            - ¿De qué formas se pueden perder datos sin que falle ninguna máquina?
            - Alguien borra una tabla por error. ¿Qué hacen las réplicas?
        - text: Con un líder y sus seguidores, duplicar las réplicas duplica las escrituras que el sistema soporta.
          correction: Las réplicas escalan las lecturas, no las escrituras. Toda escritura pasa por el único líder y cada seguidor tiene que aplicarla.
          hints:
            - ¿Qué camino sigue cada escritura?
            - ¿Cuánto trabajo de escritura le quita al líder un seguidor nuevo?
      tradeoffs:
        - text: Un banco tiene sedes en Lima y Madrid. No quiere perder ningún pago, y quiere confirmarlos en veinte milisegundos. ¿Cómo replicarías?
          key: Esperar al otro continente tarda mucho más que eso. Usaría una réplica síncrona en otra zona cercana y una asíncrona lejos, aceptando perder los últimos pagos si cae toda la región, o negociaría la latencia.
          challenges:
            - text: Un terremoto deja fuera a toda la región principal. ¿Qué pasa con los últimos pagos?
              key: Los que no llegaron a la réplica lejana se pierden o hay que conciliarlos. Solo se evita confirmando de forma síncrona en otra región, con más latencia.
            - text: Una réplica deja de responder en hora pico. ¿Qué hace tu diseño?
              key: Si era la única síncrona, las escrituras se bloquean. Conviene tener varias y esperar a un quórum, o pasar a asíncrono aceptando el riesgo de perder datos.
      links:
        - concept: consistency
          text: ¿Qué tiene que ver la replicación con los modelos de consistencia?
          key: Como las copias reciben los cambios en momentos distintos, una lectura puede ver datos viejos. El modelo de consistencia define cuánto de ese retraso puede notar el cliente.
        - concept: write-ahead-log
          text: ¿Qué relación hay entre la replicación y el registro de escritura anticipada?
          key: El registro ya contiene todos los cambios en orden. El líder lo envía a los seguidores, que lo reproducen y llegan al mismo estado.
      scenarios:
        - title: El perfil que no cambia
          difficulty: 1
          setup: Una aplicación usa una base con un líder y dos seguidores. Ayer salió un cambio para aliviar al líder.
          symptom: Hay usuarios que guardan su perfil y ven el anterior. Al recargar, aparece el nuevo.
          diff: &profile |
            @@ profiles.py @@
             def save_profile(user_id, profile):
                 leader.update("profiles", user_id, profile)
                 return redirect("/profile")

             def show_profile(user_id):
            -    return leader.get("profiles", user_id)
            +    return random.choice(followers).get("profiles", user_id)
          root_cause: La lectura va a un seguidor asíncrono que todavía no recibió la escritura.
          hints:
            - ¿A qué máquina va cada una de las dos operaciones?
            - ¿Cuánto tiempo pasa entre guardar y mostrar?
          diagnosis: Es retraso de replicación, porque se corrige solo. Lo confirmaría midiendo el atraso de los seguidores, y leería del líder lo que el propio usuario acaba de escribir.
        - title: Pedidos que desaparecen
          difficulty: 2
          setup: Anoche se cayó el líder de la base de pedidos, y un seguidor tomó su lugar.
          symptom: Cuarenta clientes tienen su correo de confirmación, pero sus pedidos no existen.
          root_cause: La replicación era asíncrona, y el líder confirmó pedidos que nunca llegaron al seguidor promovido.
          hints:
            - ¿Qué buscarías en la hora de esos pedidos?
            - ¿Qué espera el líder antes de responder al cliente?
          diagnosis: Comprobaría que son de justo antes de la caída y los recuperaría del registro del líder viejo. Después exigiría la confirmación síncrona de una réplica y promovería a la más actualizada.
        - title: Dos saldos para una cuenta
          difficulty: 3
          setup: Una base con cambio automático de líder corre en dos centros de datos. El enlace entre ellos se cortó cinco minutos.
          symptom: Una misma cuenta tiene movimientos distintos en cada centro, y la replicación no arranca.
          root_cause: Se promovió un líder nuevo mientras el viejo seguía aceptando escrituras, un cerebro dividido.
          hints:
            - ¿Qué creyó cada lado sobre el otro durante el corte?
            - ¿Quién le avisó al líder original?
          diagnosis: Buscaría en los registros dos líderes a la vez. Frenaría uno y conciliaría los movimientos. Para evitarlo, exigiría mayoría con un tercer sitio y bloquearía al líder viejo antes de promover.
      misconceptions:
        - text: Ah, entonces al replicar, cada servidor se queda con un pedazo distinto de los datos.
          correction: Repartir pedazos distintos es particionar. Al replicar, cada servidor guarda una copia de los mismos datos.
        - text: O sea que apenas escribo algo, ya está en todas las réplicas.
          correction: Los cambios tardan en llegar. Con replicación asíncrona, una réplica puede ir atrasada y devolver el dato viejo.
      analogies:
        - text: Es como fotocopiar mi cuaderno. Lo copio una vez, lo guardo y listo.
          correction: Una fotocopia queda fija, como un respaldo. Una réplica recibe continuamente cada cambio, y lo difícil es mantenerla al día.
      hard_questions:
        - text: ¿Y cómo se sabe si el líder se murió o solo está lento?
          key: No se puede saber con certeza. Se usa un tiempo de espera, y como puede equivocarse, hay que impedir que el líder viejo siga escribiendo.
      example_requests:
        - text: ¿Cómo se vería eso en una aplicación que yo use todos los días?
          key: En una red social, mi publicación se escribe en el servidor líder y se copia a varias réplicas. Mis amigos la leen de ellas, y si una se cae responde otra.
      summary_errors:
        - text: La replicación asíncrona es la más segura, porque nunca pierde escrituras.
          correction: La asíncrona puede perder escrituras confirmadas si el líder cae antes de enviarlas. La síncrona es la que las protege.
        - text: Los seguidores reciben las escrituras de los clientes, y el líder solo sirve para leer.
          correction: Es al revés. El líder recibe las escrituras, y los seguidores las copian y sirven lecturas.
      statements:
        - Replicar es mantener copias de los mismos datos en varias máquinas conectadas por una red, y casi todas las bases de datos actuales lo ofrecen.
        - Se hace para seguir atendiendo cuando una máquina falla, para acercar los datos a los usuarios y para repartir el trabajo de las consultas.
        - Si los datos nunca cambiaran, bastaría con copiarlos una vez; toda la dificultad está en llevar cada cambio a cada una de las copias.
        - En el esquema más común, un nodo llamado líder recibe las escrituras, las anota en un registro y envía ese registro a sus seguidores.
        - text: Cada seguidor aplica los cambios en el mismo orden que el líder, y por eso termina llegando al mismo estado que él.
          flaw:
            text: Cada seguidor aplica los cambios en el orden que más le conviene, ya que el estado final es el mismo en cualquier caso.
            error: wrong_fact
            correction: El orden importa. Dos escrituras sobre el mismo dato aplicadas en distinto orden dejan valores distintos, así que deben seguir el orden del líder.
        - text: Agregar seguidores aumenta la capacidad de lectura, aunque no la de escritura, que sigue limitada por lo que soporte el líder.
          flaw:
            text: Agregar seguidores aumenta la capacidad del sistema ante cualquier tipo de carga, de modo que para crecer siempre alcanza con sumar réplicas.
            error: overgeneralization
            correction: Los seguidores solo escalan las lecturas. Las escrituras siguen pasando por un único líder.
        - Con replicación síncrona, el líder espera la confirmación de al menos un seguidor antes de responder al cliente, lo que agrega latencia.
        - text: Con replicación asíncrona responde de inmediato, pero si falla antes de enviar un cambio, esa escritura ya confirmada puede perderse.
          flaw:
            text: Con replicación asíncrona responde de inmediato, y el único costo a considerar es que los seguidores muestran los cambios un poco más tarde.
            error: omission
            correction: Falta el riesgo principal. Si el líder cae antes de enviar un cambio, se pierden escrituras ya confirmadas.
        - El retraso de un seguidor suele ser menor a un segundo, aunque con mucha carga o con problemas de red puede llegar a varios minutos.
        - Por eso muchas aplicaciones leen del líder aquello que el propio usuario acaba de modificar, y dejan el resto de las consultas a los seguidores.
        - text: Cuando el líder deja de responder se promueve a un seguidor, y se bloquea al anterior por si solo estaba lento o aislado.
          flaw:
            text: Cuando el líder deja de responder durante treinta segundos, ya no está recibiendo escrituras, así que basta con promover a un seguidor.
            error: hidden_assumption
            correction: Supone que un líder que no responde está muerto. Puede estar lento o aislado y seguir aceptando escrituras, y quedarían dos líderes.
        - Existen también esquemas con varios líderes, o sin ninguno, que aceptan escrituras en más de un lugar y deben resolver los conflictos que aparecen.
        - text: La replicación se suele combinar con respaldos periódicos, porque un borrado accidental se propaga a las réplicas como cualquier otro cambio.
          flaw:
            text: Cada réplica es además un respaldo, del que se puede recuperar una tabla que alguien haya borrado por accidente la semana anterior.
            error: confused_concepts
            correction: Confunde réplica con respaldo. El borrado se copia a las réplicas; solo un respaldo conserva el estado anterior.
        - En la práctica, conviene vigilar el retraso de cada seguidor y ensayar el cambio de líder antes de necesitarlo en una emergencia real.
    en:
      name: Replication
      definition: Replication keeps copies of the same data on several machines, so that the system survives a failure and serves more reads, at the price of keeping the copies up to date.
      section: Replication, especially leaders and followers, replication lag and failover
      key_points:
        - Copies of the same data are kept on several machines or nodes.
        - If one server goes down another copy keeps serving, and reads can be spread over the replicas.
        - Usually a leader takes the writes and sends the changes to its followers.
        - Synchronous replication waits for the replicas and is slower; asynchronous replication does not wait, so copies can lag behind.
      openings:
        - text: Explain in your own words what replication is and what it's for.
          key: It means keeping copies of the same data on several machines. If one goes down another keeps serving, and reads can be spread out too.
        - text: How does a replicated database work?
          key: Several nodes hold a copy of the same data. Usually a leader takes the writes and sends the changes to followers, which serve reads and can replace it.
        - text: What problems does replication solve, and how?
          key: With copies of the data on several servers, the service survives losing one and spreads reads over the replicas.
      follow_ups:
        deeper:
          - text: What happens to a write between arriving and being on every copy?
            key: The leader records it in its log and sends the change to the followers, which apply it in the same order. It confirms to the client before or after that, depending on whether it is asynchronous or synchronous.
          - text: What has to happen when the node that takes the writes goes down?
            key: A timeout detects the failure, and the most up-to-date replica is promoted to be the new leader. Clients then write to it.
        redirect:
          - text: Let's try another angle. A shop's only server burns out. What would have let it keep selling?
            key: Having another server with an up-to-date copy of the same data, which takes over and keeps serving.
          - text: Let's take a case. A database has three replicas. What data is on each one?
            key: They all hold a full copy of the same data, though one may lag a little behind.
        edge_case:
          - text: The leader confirms a write and crashes an instant later. What can happen to that data?
            key: With asynchronous replication it may have reached no follower, and is lost when a new leader is promoted. With synchronous replication it survives on the replica that acknowledged it.
          - text: There's a new leader, and the old one comes back unaware it was replaced. What's the risk?
            key: Two leaders accept writes and the data diverges, a split brain. The old one must be fenced off, for example with an epoch number.
        tradeoff:
          - text: What price do you pay for waiting on the replicas before confirming?
            key: Every write is slower, because of network latency, and may block if a replica is slow or down. In return, confirmed writes are not lost.
          - text: When would adding replicas fail to help performance?
            key: When the load is mostly writes, since they all go through the leader and every copy has to apply them. That calls for partitioning.
        hint:
          - text: Here's a hint. Machines fail sooner or later. What does replication do about that?
            key: There are copies of the same data on other nodes, so another takes over from the failed one and the service stays available.
          - text: A hint. Messages take time to cross the network. What does that mean for someone reading from a replica?
            key: The copy may lag behind the leader and return stale data until the change arrives.
      false_claims:
        - text: With three replicas you no longer need backups, since the data is always safe on another machine.
          correction: Replicas do not replace backups. A mistaken delete or a bad write is copied to all of them, and only a backup lets you go back to an earlier state.
          hints:
            - In what ways can data be lost with no machine failing?
            - Someone drops a table by mistake. What do the replicas do?
        - text: With one leader and its followers, doubling the replicas doubles the writes the system can take.
          correction: Replicas scale reads, not writes. Every write goes through the single leader and each follower has to apply it.
          hints:
            - What path does each write take?
            - How much write work does a new follower take off the leader?
      tradeoffs:
        - text: A bank has sites in Lima and Madrid. It wants to lose no payment, and to confirm each in twenty milliseconds. How would you replicate?
          key: Waiting for another continent takes far longer than that. I would use a synchronous replica in a nearby zone and an asynchronous one far away, accepting the loss of the last payments if the whole region fails, or renegotiate the latency.
          challenges:
            - text: An earthquake takes out the whole main region. What happens to the last payments?
              key: Those that had not reached the distant replica are lost or must be reconciled. Only confirming synchronously in another region avoids that, with more latency.
            - text: A replica stops responding at peak time. What does your design do?
              key: If it was the only synchronous one, writes block. It is better to have several and wait for a quorum, or fall back to asynchronous and accept the risk of losing data.
      links:
        - concept: consistency
          text: What does replication have to do with consistency models?
          key: Since copies receive changes at different times, a read may see stale data. The consistency model defines how much of that lag a client can notice.
        - concept: write-ahead-log
          text: How is replication related to the write-ahead log?
          key: The log already holds every change in order. The leader ships it to the followers, which replay it and reach the same state.
      scenarios:
        - title: The profile that won't change
          difficulty: 1
          setup: An app uses a database with one leader and two followers. Yesterday a change went out to take load off the leader.
          symptom: Some users save their profile and see the old one. When they reload, the new one appears.
          diff: *profile
          root_cause: The read goes to an asynchronous follower that has not yet received the write.
          hints:
            - Which machine does each of the two operations go to?
            - How much time passes between saving and showing?
          diagnosis: It is replication lag, since it fixes itself. I would confirm it by measuring the followers' lag, and read from the leader whatever the user has just written.
        - title: Orders that vanish
          difficulty: 2
          setup: Last night the leader of the orders database crashed, and a follower took over.
          symptom: Forty customers have a confirmation email, but their orders don't exist.
          root_cause: Replication was asynchronous, and the leader confirmed orders that never reached the promoted follower.
          hints:
            - What would you look for in the times of those orders?
            - What does the leader wait for before it answers the client?
          diagnosis: I would check that they date from just before the crash and recover them from the old leader's log. Then I would require a synchronous acknowledgement from a replica and promote the most up-to-date one.
        - title: Two balances for one account
          difficulty: 3
          setup: A database with automatic failover runs in two data centers. The link between them was down for five minutes.
          symptom: One account has different transactions in each center, and replication won't restart.
          root_cause: A new leader was promoted while the old one kept accepting writes, a split brain.
          hints:
            - What did each side believe about the other during the outage?
            - Who told the original leader?
          diagnosis: I would look in the logs for two leaders at once, stop one and reconcile the transactions. To prevent it, I would require a majority with a third site and fence off the old leader before promoting.
      misconceptions:
        - text: Oh, so when you replicate, each server keeps a different piece of the data.
          correction: Handing out different pieces is partitioning. With replication, each server keeps a copy of the same data.
        - text: So the moment I write something, it's already on every replica.
          correction: Changes take time to arrive. With asynchronous replication a replica can lag behind and return the old value.
      analogies:
        - text: It's like photocopying my notebook. I copy it once, put it away, and that's it.
          correction: A photocopy stays fixed, like a backup. A replica keeps receiving every change, and the hard part is keeping it up to date.
      hard_questions:
        - text: And how can anyone tell whether the leader is dead or just slow?
          key: You cannot know for certain. You use a timeout, and since it can be wrong, you must stop the old leader from writing.
      example_requests:
        - text: What would that look like in an app I use every day?
          key: On a social network, my post is written to the leader and copied to several replicas. My friends read it from those, and if one goes down another answers.
      summary_errors:
        - text: Asynchronous replication is the safest kind, because it never loses writes.
          correction: Asynchronous replication can lose confirmed writes if the leader fails before sending them. It is the synchronous kind that protects them.
        - text: The followers take the clients' writes, and the leader is only for reading.
          correction: It is the other way round. The leader takes the writes, and the followers copy them and serve reads.
      statements:
        - Replication means keeping copies of the same data on several machines joined by a network, and nearly every modern database offers it in some form.
        - It is done to keep serving when a machine fails, to bring the data closer to its users and to spread out the work of answering queries.
        - If the data never changed, copying it once would be enough; all of the difficulty lies in getting every change to every one of the copies.
        - In the most common scheme, one node, called the leader, takes the writes, records them in a log and sends that log to its followers.
        - text: Each follower applies the changes in the same order as the leader did, which is why it ends up in the same state.
          flaw:
            text: Each follower applies the changes in whatever order suits it best, since the final state comes out the same in any case.
            error: wrong_fact
            correction: Order matters. Two writes to the same item applied in a different order leave different values, so followers must keep the leader's order.
        - text: Adding followers raises the capacity for reads, though not for writes, which stay limited by what the leader can handle.
          flaw:
            text: Adding followers raises the system's capacity under any kind of load, so adding replicas is always enough to keep up with growth.
            error: overgeneralization
            correction: Followers only scale reads. Writes still go through a single leader.
        - With synchronous replication, the leader waits for at least one follower to acknowledge a change before it answers the client, which adds latency.
        - text: With asynchronous replication it answers at once, but if it fails before sending a change, a write that was already confirmed can be lost.
          flaw:
            text: With asynchronous replication it answers at once, and the one cost to consider is that followers show the changes a little later.
            error: omission
            correction: The main risk is missing. If the leader fails before sending a change, confirmed writes are lost.
        - A follower's lag is usually under a second, although heavy load or trouble on the network can stretch it to several minutes.
        - That is why many applications read from the leader whatever the user has just modified, and leave all the other queries to the followers.
        - text: When the leader stops responding a follower is promoted, and the old leader is fenced off in case it was merely slow or isolated.
          flaw:
            text: When the leader has not responded for thirty seconds it is no longer taking writes, so promoting a follower is all it takes.
            error: hidden_assumption
            correction: This assumes that a silent leader is dead. It may be slow or isolated and still accepting writes, which would leave two leaders.
        - There are also schemes with several leaders, or with none, which accept writes in more than one place and must resolve the conflicts that arise.
        - text: Replication is usually combined with regular backups, because an accidental delete spreads to the replicas just like any other change.
          flaw:
            text: Each replica is also a backup, from which you can recover a table that somebody dropped by accident the week before.
            error: confused_concepts
            correction: This confuses a replica with a backup. The delete is copied to the replicas; only a backup keeps the earlier state.
        - In practice, it pays to watch the lag of every follower and to rehearse a failover before it is needed in a real emergency.
