subject: {es: Sistemas distribuidos, en: Distributed systems}
concepts:
  - id: write-ahead-log
    es:
      name: Registro de escritura anticipada
      definition: Un registro de escritura anticipada, o WAL, anota cada cambio en un archivo secuencial y duradero antes de escribirlo en los archivos de datos, para poder recuperar lo confirmado después de una caída.
      section: Registro de escritura anticipada, en especial durabilidad, recuperación y puntos de control
      key_points:
        - Cada cambio se anota en un registro, o log, en disco antes de modificar los archivos de datos.
        - Después de una caída, se reproduce el registro para recuperar los cambios confirmados.
        - Solo se agrega al final del registro, y esa escritura secuencial es más rápida que escribir páginas dispersas.
        - Los puntos de control pasan los cambios a los archivos de datos y permiten descartar el registro viejo.
      openings:
        - text: Explícame con tus palabras qué es un registro de escritura anticipada y para qué sirve.
          text_vos: Explicame con tus palabras qué es un registro de escritura anticipada y para qué sirve.
          key: Es un log en disco donde se anota cada cambio antes de aplicarlo a los archivos de datos. Si hay una caída, se reproduce y no se pierde lo confirmado.
        - text: ¿Cómo usa una base de datos su registro de escritura anticipada?
          key: Agrega cada cambio al final del log y lo fuerza a disco antes de confirmar. Los datos se escriben después, y tras una caída se recuperan reproduciendo el log.
        - text: ¿Qué problema resuelve el registro de escritura anticipada, y de qué manera?
          key: Una caída puede perder cambios o dejarlos a medias. Como se anotan primero en un log duradero, al reiniciar se pueden rehacer.
      follow_ups:
        deeper:
          - text: ¿Qué hace la base al arrancar después de un corte de luz?
            key: Lee el registro desde el último punto de control, rehace los cambios confirmados y descarta o deshace las transacciones incompletas.
          - text: ¿En qué momento exacto se le puede decir al cliente que su cambio quedó guardado?
            key: Cuando su anotación de confirmación se forzó a disco con fsync. No hace falta esperar a que se escriban las páginas de datos.
        redirect:
          - text: Veámoslo de otra forma. Se corta la luz en mitad de una transferencia. ¿Cómo sabe después la base qué estaba haciendo?
            key: Porque anotó los cambios en un registro en disco antes de aplicarlos. Al reiniciar lo lee, y completa o descarta la operación.
          - text: Vamos a un caso. Un cambio está solo en memoria y el servidor se apaga. ¿Qué lo habría salvado?
            key: Haberlo escrito antes en un log en disco, para reproducirlo al volver a arrancar.
        edge_case:
          - text: La luz se corta justo mientras se escribe una entrada del propio registro. ¿Qué pasa al recuperar?
            key: La suma de verificación detecta la entrada incompleta y se descarta. No se pierde nada prometido, porque esa transacción todavía no se había confirmado.
          - text: La base vuelve a caerse en plena recuperación. ¿Qué evita que un cambio se aplique dos veces?
            key: Reproducir es idempotente. Cada página guarda el número de secuencia del último cambio aplicado, y las entradas que ya tiene se saltan.
        tradeoff:
          - text: ¿Qué se gana y qué se pierde con puntos de control más frecuentes?
            key: La recuperación es más rápida y el registro más corto, pero hay más escrituras a disco durante el funcionamiento normal.
          - text: ¿En qué caso aceptarías confirmar sin esperar al disco?
            key: Cuando importa más la velocidad y se tolera perder las últimas escrituras en una caída, como con métricas. Nunca con pagos.
        hint:
          - text: Te doy una pista. El nombre dice anticipada. ¿Qué se escribe antes de qué, y para qué?
            key: El cambio se escribe en el log antes que en los archivos de datos, para poder recuperarlo si el sistema se cae.
          - text: Una pista. La memoria se borra al apagar, y el disco no. ¿Cómo aprovecha eso una base de datos?
            key: Anota cada cambio en un registro en disco antes de confirmarlo, y al reiniciar lo reproduce para reconstruir lo que estaba en memoria.
      false_claims:
        - text: En cuanto el programa termina de escribir en el archivo del registro, el cambio ya sobrevive a un corte de luz.
          correction: La escritura puede seguir en la memoria del sistema operativo. Solo es duradera después de forzarla a disco con fsync.
          hints:
            - ¿Qué capas hay entre el programa y el disco?
            - ¿Qué hace el sistema operativo para que escribir parezca tan rápido?
        - text: Para confirmar una transacción, la base tiene que escribir en disco el registro y también todas las páginas modificadas.
          correction: Basta con el registro. Las páginas se escriben después, porque tras una caída se pueden reconstruir a partir de él.
          hints:
            - ¿Qué información contiene el registro?
            - Si las páginas se pierden de la memoria, ¿qué hace la recuperación?
      tradeoffs:
        - text: Un servicio de pagos necesita diez mil escrituras por segundo sin perder ninguna. Cada sincronización del disco tarda cinco milisegundos. ¿Qué harías?
          key: De a una serían solo doscientas por segundo. Agruparía muchas transacciones en cada fsync y confirmaría después, con algo más de latencia pero sin perder durabilidad.
          challenges:
            - text: Un colega propone sincronizar una vez por segundo y responder de inmediato. ¿Qué le dirías?
              key: Que un corte de luz perdería hasta un segundo de pagos ya confirmados, unos diez mil, y eso incumple el requisito.
            - text: Ahora el disco se rompe por completo. ¿Qué protección queda?
              key: El registro local se pierde con el disco. Hay que replicarlo de forma síncrona a otra máquina, pagando latencia de red.
      links:
        - concept: replication
          text: ¿Cómo puede servirle este registro a la replicación?
          key: El líder envía su log a los seguidores, que lo reproducen en orden, igual que en una recuperación, y quedan con el mismo estado.
        - concept: caching
          text: ¿Qué relación hay entre este registro y la caché de páginas de una base?
          key: El log permite dejar las páginas modificadas en memoria y escribirlas más tarde sin riesgo, porque si se pierden se reconstruyen desde él.
      scenarios:
        - title: Un arranque de cuarenta minutos
          difficulty: 1
          setup: Una base con muchas escrituras se ajustó hace un mes para usar menos el disco.
          symptom: Hoy se cayó, y tardó cuarenta minutos en arrancar, sin perder nada. Antes tardaba uno.
          root_cause: Los puntos de control se espaciaron demasiado, y hubo que reproducir muchísimo registro.
          hints:
            - ¿Qué hace la base durante ese arranque?
            - ¿Desde qué lugar empieza a leer?
          diagnosis: Miraría cuándo fue el último punto de control y cuánto registro se reprodujo. Los haría más frecuentes, según el tiempo de recuperación que se tolere.
        - title: Cincuenta veces más rápido
          difficulty: 2
          setup: Un cambio aceleró muchísimo las escrituras de un almacén. Pasa las pruebas en las que se mata el proceso.
          symptom: Tras un corte de luz faltan los últimos segundos de escrituras confirmadas.
          diff: &sync |
            @@ log.py @@
             def commit(self, entry):
                 self.file.write(encode(entry))
                 self.file.flush()
            -    os.fsync(self.file.fileno())
                 return "committed"
          root_cause: Sin fsync, las entradas quedan en la memoria del sistema operativo, que sobrevive al proceso pero no a un corte de luz.
          hints:
            - ¿En qué se diferencia matar el proceso de apagar la máquina?
            - ¿Dónde están los bytes cuando se responde al cliente?
          diagnosis: Se confirma antes de que el registro sea duradero. Restauraría el fsync, agruparía varias confirmaciones en cada uno para ganar velocidad y probaría con cortes de energía.
        - title: El disco que se llena solo
          difficulty: 3
          setup: Una base tenía dos réplicas. Hace una semana apagaron una para siempre.
          symptom: Los datos no crecen y los puntos de control terminan bien, pero el disco del líder se está llenando.
          root_cause: El líder conserva todo el registro que la réplica apagada aún no confirmó, porque sigue dada de alta.
          hints:
            - ¿Qué archivos mirarías primero?
            - Además de la recuperación, ¿quién más necesita el registro viejo?
          diagnosis: Comprobaría que crece el registro y quién lo retiene. Daría de baja la ranura de replicación de esa réplica, sin borrar archivos a mano, y pondría un límite de retención.
      misconceptions:
        - text: Ah, entonces primero se guardan los datos, y después se anota en el registro lo que se hizo.
          correction: Es al revés. Primero va el registro; si no, una caída dejaría datos a medias sin forma de repararlos.
        - text: O sea que es el archivo de mensajes de error que leen los programadores.
          correction: No es un log de diagnóstico. Contiene los cambios de los datos, y lo lee la propia base para recuperarse.
      analogies:
        - text: Es como el borrador de una carta. Si lo tiro antes de pasarla en limpio, no pasa nada.
          correction: Hasta el punto de control, el registro puede ser la única copia duradera de cambios confirmados. Si se tira y hay una caída, se pierden.
      hard_questions:
        - text: ¿Y cómo puede ser más rápido, si todo se escribe dos veces?
          key: El cliente solo espera una escritura secuencial en el log. Las páginas dispersas se escriben después, en segundo plano, juntando muchos cambios.
      example_requests:
        - text: ¿Cómo sería, paso a paso, con una compra?
          key: Se anota en el log que baja el stock y se crea el pedido, se fuerza a disco y se confirma. Si se corta la luz, al arrancar se lee el log y se rehace la compra.
      summary_errors:
        - text: Al recuperarse, la base da por buenas también las transacciones que quedaron sin confirmar.
          correction: Solo conserva las confirmadas. Las incompletas se descartan o se deshacen.
        - text: El registro nunca se puede recortar, porque siempre se reproduce desde el primer día.
          correction: La recuperación empieza en el último punto de control, y el registro que ya nadie necesita se puede descartar.
      statements:
        - Una base de datos puede caerse en cualquier momento, incluso a mitad de una operación que debía modificar varias páginas distintas del disco.
        - El registro de escritura anticipada, conocido como WAL por sus siglas en inglés, es la técnica más extendida para sobrevivir a esa situación.
        - text: Su regla central es que la descripción de un cambio debe llegar al disco antes que la página de datos que ese cambio modifica.
          flaw:
            text: Su regla central es que cada página de datos modificada debe llegar al disco antes que la descripción del cambio en el registro.
            error: wrong_fact
            correction: Es al revés. La entrada del registro debe ser duradera antes de escribir la página.
        - Cada entrada lleva un número de secuencia, que fija su orden, y una suma de verificación, que permite reconocer si quedó escrita a medias.
        - Como las entradas solo se agregan al final del archivo, la escritura es secuencial y resulta más barata que actualizar muchas páginas dispersas.
        - text: Una transacción se confirma cuando sus entradas se han forzado al disco con fsync, ya que hasta entonces pueden estar solo en memoria.
          flaw:
            text: Una transacción se confirma en cuanto retorna la llamada que escribe sus entradas en el archivo, y desde entonces resiste un corte de luz.
            error: hidden_assumption
            correction: Supone que escribir en un archivo llega al disco de inmediato. Sin fsync, los datos pueden seguir en la memoria del sistema operativo.
        - Para aumentar el rendimiento, muchos motores juntan las entradas de varias transacciones simultáneas y las guardan todas en una misma operación de disco.
        - Al arrancar después de una caída, el motor recorre el registro, rehace el trabajo confirmado y deja sin efecto las transacciones que quedaron incompletas.
        - Ese proceso está diseñado para poder repetirse sin daño, porque nada impide que la máquina vuelva a caerse mientras se está recuperando.
        - text: Cada cierto tiempo se hace un punto de control, que escribe las páginas pendientes y marca desde dónde tendrá que empezar la próxima recuperación.
          flaw:
            text: Cada cierto tiempo se hace un punto de control, que es el momento en que las transacciones pendientes quedan confirmadas y pasan a ser duraderas.
            error: confused_concepts
            correction: Confunde punto de control con confirmación. Una transacción es duradera al forzar su registro a disco; el punto de control solo escribe páginas y acorta la recuperación.
        - text: Espaciar los puntos de control reduce el trabajo del disco, pero alarga la recuperación y obliga a conservar una parte mayor del registro.
          flaw:
            text: Espaciar los puntos de control reduce el trabajo del disco sin poner en riesgo lo confirmado, así que conviene espaciarlos todo lo posible.
            error: omission
            correction: Omite el costo. Con puntos de control espaciados, la recuperación tarda más y el registro ocupa más.
        - text: El registro protege contra caídas y cortes de luz, pero no contra la pérdida del disco, que exige réplicas o respaldos en otro lugar.
          flaw:
            text: Con un registro bien implementado, ninguna falla de la máquina, sea del tipo que sea, puede hacer que se pierda una transacción confirmada.
            error: overgeneralization
            correction: Si se destruye el disco, el registro se pierde con él. Hacen falta réplicas o respaldos.
        - El mismo flujo de cambios tiene otros usos, como alimentar a las réplicas o llevar un respaldo hasta un instante preciso del pasado.
        - Por eso la idea aparece, con distintos nombres, en bases relacionales, en almacenes de claves y valores y en muchos sistemas de archivos.
    en:
      name: Write-ahead log
      definition: A write-ahead log, or WAL, records each change in a sequential, durable file before it is written to the data files, so that committed work can be recovered after a crash.
      section: Write-ahead logs, especially durability, recovery and checkpoints
      key_points:
        - Each change is recorded in a log on disk before the data files are modified.
        - After a crash, the log is replayed to recover the committed changes.
        - The log is append-only, and that sequential write is faster than writing scattered pages.
        - Checkpoints flush changes to the data files and allow the old log to be discarded.
      openings:
        - text: Explain in your own words what a write-ahead log is and what it's for.
          key: It is a log on disk where each change is recorded before being applied to the data files. After a crash it is replayed, so nothing committed is lost.
        - text: How does a database use its write-ahead log?
          key: It appends each change to the log and forces it to disk before committing. The data is written later, and after a crash it is recovered by replaying the log.
        - text: What problem does a write-ahead log solve, and how?
          key: A crash can lose changes or leave them half done. Since they are first recorded in a durable log, they can be redone on restart.
      follow_ups:
        deeper:
          - text: What does the database do when it starts up after a power cut?
            key: It reads the log from the last checkpoint, redoes the committed changes and discards or undoes the incomplete transactions.
          - text: At exactly what moment can you tell the client that their change is saved?
            key: When its commit record has been forced to disk with fsync. There is no need to wait for the data pages to be written.
        redirect:
          - text: Let's try another angle. The power fails in the middle of a transfer. How does the database know later what it was doing?
            key: Because it recorded the changes in a log on disk before applying them. On restart it reads the log, and completes or discards the operation.
          - text: Let's take a case. A change is only in memory and the server shuts off. What would have saved it?
            key: Writing it first to a log on disk, to replay it on the next start.
        edge_case:
          - text: The power fails just as an entry of the log itself is being written. What happens on recovery?
            key: The checksum detects the incomplete entry and it is discarded. Nothing promised is lost, since that transaction had not yet been confirmed.
          - text: The database crashes again in the middle of recovery. What stops a change from being applied twice?
            key: Replay is idempotent. Each page keeps the sequence number of the last change applied, and entries that it already has are skipped.
        tradeoff:
          - text: What do you gain and lose with more frequent checkpoints?
            key: Recovery is faster and the log is shorter, but there are more disk writes during normal operation.
          - text: When would you accept committing without waiting for the disk?
            key: When speed matters more and losing the last writes in a crash is tolerable, as with metrics. Never with payments.
        hint:
          - text: Here's a hint. The name says ahead. What is written ahead of what, and why?
            key: The change is written to the log before the data files, so that it can be recovered if the system crashes.
          - text: A hint. Memory is wiped at power off, and the disk isn't. How does a database make use of that?
            key: It records each change in a log on disk before committing, and on restart replays it to rebuild what was in memory.
      false_claims:
        - text: As soon as the program finishes writing to the log file, the change will survive a power cut.
          correction: The write may still be in the operating system's memory. It is only durable once it is forced to disk with fsync.
          hints:
            - What layers lie between the program and the disk?
            - What does the operating system do to make writing seem so fast?
        - text: To commit a transaction, the database has to write both the log and all the modified pages to disk.
          correction: The log is enough. The pages are written later, since they can be rebuilt from it after a crash.
          hints:
            - What information does the log hold?
            - If the pages in memory are lost, what does recovery do?
      tradeoffs:
        - text: A payment service needs ten thousand writes a second, with none lost. Each disk sync takes five milliseconds. What would you do?
          key: One at a time would give only two hundred a second. I would group many transactions into each fsync and confirm afterwards, with a little more latency but no loss of durability.
          challenges:
            - text: A colleague suggests syncing once a second and answering right away. What would you tell them?
              key: That a power cut would lose up to a second of confirmed payments, about ten thousand, which breaks the requirement.
            - text: Now the disk fails completely. What protection is left?
              key: The local log is lost with the disk. It has to be replicated synchronously to another machine, paying network latency.
      links:
        - concept: replication
          text: How can this log be of use to replication?
          key: The leader ships its log to the followers, which replay it in order, just as in recovery, and end up in the same state.
        - concept: caching
          text: How is this log related to a database's page cache?
          key: The log makes it safe to leave modified pages in memory and write them later, since if they are lost they can be rebuilt from it.
      scenarios:
        - title: A forty-minute start
          difficulty: 1
          setup: A month ago, a write-heavy database was tuned to use the disk less.
          symptom: Today it crashed, and took forty minutes to start, losing nothing. It used to take one.
          root_cause: Checkpoints were spaced too far apart, so a huge amount of log had to be replayed.
          hints:
            - What is the database doing during that start?
            - Where does it begin reading?
          diagnosis: I would check when the last checkpoint was and how much log was replayed. I would make them more frequent, to fit the recovery time that can be tolerated.
        - title: Fifty times faster
          difficulty: 2
          setup: A change made a store's writes far faster. It passes the tests that kill the process.
          symptom: After a power cut, the last few seconds of confirmed writes are missing.
          diff: *sync
          root_cause: Without fsync the entries stay in the operating system's memory, which outlives the process but not a power cut.
          hints:
            - How does killing the process differ from turning off the machine?
            - Where are the bytes when the client gets its answer?
          diagnosis: It confirms before the log is durable. I would restore the fsync, group several commits into each one to regain speed, and test with real power loss.
        - title: The disk that fills by itself
          difficulty: 3
          setup: A database had two replicas. A week ago, one was switched off for good.
          symptom: The data isn't growing and checkpoints finish fine, but the leader's disk is filling up.
          root_cause: The leader keeps all the log that the dead replica has not acknowledged, because it is still registered.
          hints:
            - Which files would you look at first?
            - Besides recovery, who else needs the old log?
          diagnosis: I would check that it is the log that grows, and what holds it back. I would drop that replica's replication slot, without deleting files by hand, and set a retention limit.
      misconceptions:
        - text: Oh, so first the data is saved, and then what was done is noted in the log.
          correction: It is the other way round. The log comes first; otherwise a crash would leave half-written data with no way to repair it.
        - text: So it's the file of error messages that programmers read.
          correction: It is not a diagnostic log. It holds the changes to the data, and the database itself reads it to recover.
      analogies:
        - text: It's like the draft of a letter. If I throw it out before making the clean copy, no harm done.
          correction: Until the checkpoint, the log may be the only durable copy of committed changes. Throw it out, and a crash loses them.
      hard_questions:
        - text: And how can it be faster, if everything is written twice?
          key: The client waits only for one sequential write to the log. The scattered pages are written later, in the background, batching many changes.
      example_requests:
        - text: How would it go, step by step, for a purchase?
          key: The log records that stock goes down and the order is created, it is forced to disk, and the purchase is confirmed. If the power fails, the log is read on startup and the purchase is redone.
      summary_errors:
        - text: On recovery, the database also keeps the transactions that were never committed.
          correction: It keeps only the committed ones. Incomplete ones are discarded or undone.
        - text: The log can never be trimmed, because it's always replayed from day one.
          correction: Recovery starts at the last checkpoint, and log that nobody needs any more can be discarded.
      statements:
        - A database can crash at any moment, even in the middle of an operation that was meant to modify several different pages on the disk.
        - The write-ahead log, which is usually shortened to WAL, is the most widely used technique for coming through that situation with the data intact.
        - text: Its central rule is that the description of a change must reach the disk before the data page that the change modifies.
          flaw:
            text: Its central rule is that each modified data page must reach the disk before the description of the change in the log.
            error: wrong_fact
            correction: It is the other way round. The log entry must be durable before the page is written.
        - Each entry carries a sequence number, which fixes its order, and a checksum, which makes it possible to tell if it was only half written.
        - Since entries are only ever added at the end of the file, the writing is sequential and is cheaper than updating many scattered pages.
        - text: A transaction commits when its entries have been forced to disk with fsync, since until then they may exist only in memory.
          flaw:
            text: A transaction commits as soon as the call that writes its entries to the file returns, and from then on it survives a power cut.
            error: hidden_assumption
            correction: This assumes that writing to a file reaches the disk at once. Without fsync, the data may still be in the operating system's memory.
        - To raise their throughput, many engines gather the entries of several concurrent transactions and store them all in a single disk operation.
        - On starting up after a crash, the engine goes through the log, redoes the committed work and cancels the transactions that were left incomplete.
        - That process is designed so that it can be repeated without harm, because nothing stops the machine from crashing again while it is recovering.
        - text: From time to time there is a checkpoint, which writes out the pending pages and marks where the next recovery will have to begin.
          flaw:
            text: From time to time there is a checkpoint, which is the moment at which the pending transactions are committed and become durable.
            error: confused_concepts
            correction: This confuses a checkpoint with a commit. A transaction is durable once its log is forced to disk; a checkpoint only writes pages and shortens recovery.
        - text: Spacing checkpoints out reduces the disk's work, but makes recovery longer and means that more of the log has to be kept.
          flaw:
            text: Spacing checkpoints out reduces the disk's work without putting committed data at risk, so they are best spaced as widely as possible.
            error: omission
            correction: It leaves out the cost. With rare checkpoints, recovery takes longer and the log takes more space.
        - text: The log protects against crashes and power cuts, but not against losing the disk, which calls for replicas or backups somewhere else.
          flaw:
            text: With a properly implemented log, no failure of the machine, of whatever kind, can cause a committed transaction to be lost.
            error: overgeneralization
            correction: If the disk is destroyed, the log goes with it. That takes replicas or backups.
        - The same stream of changes has other uses, such as feeding the replicas or rolling a backup forward to a precise moment in the past.
        - That is why the idea turns up, under various names, in relational databases, in key-value stores and in many file systems.
