# Closed questions for `vivavoz sets generate` with no LLM. A new text needs a new id.
- id: transaction
  type: definicion
  closure_rule: 1_frase
  difficulty: bajo
  text:
    es: ¿Qué garantiza una transacción en una base de datos?
    en: What does a database transaction guarantee?
  objective:
    es: Si sabe que se aplica entera o no se aplica.
    en: Whether they know that it is applied whole or not at all.

- id: slow-query
  type: decision
  closure_rule: 2_frases
  difficulty: bajo
  text:
    es: ¿Qué miras primero cuando una consulta SQL se vuelve lenta?
    en: What do you look at first when an SQL query gets slow?
  objective:
    es: Si mide con el plan de ejecución antes de cambiar nada.
    en: Whether they read the execution plan before changing anything.

- id: denormalise
  type: tradeoff
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Qué pierdes al desnormalizar una base de datos?
    en: What do you lose by denormalising a database?
  objective:
    es: Si ve el riesgo de copias que dejan de coincidir.
    en: Whether they see the risk of copies that stop agreeing.

- id: migration
  type: fallo
  closure_rule: 2_frases
  difficulty: alto
  text:
    es: ¿Qué puede salir mal al cambiar el esquema de una tabla grande en producción?
    en: What can go wrong when you change the schema of a large table in production?
  objective:
    es: Si piensa en los bloqueos y en el código antiguo que sigue corriendo.
    en: Whether they think of locks, and of old code that is still running.

- id: api-break
  type: limite
  closure_rule: 1_frase
  difficulty: bajo
  text:
    es: ¿Qué cambio en una API rompe a sus clientes?
    en: What change to an API breaks its clients?
  objective:
    es: Si distingue un cambio compatible de uno que no lo es.
    en: Whether they tell a compatible change from one that is not.

- id: queue
  type: tradeoff
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Qué se complica al poner una cola de mensajes entre dos servicios?
    en: What gets harder when you put a message queue between two services?
  objective:
    es: Si nombra los duplicados, el orden o el retraso.
    en: Whether they name duplicates, ordering or delay.

- id: exactly-once
  type: limite
  closure_rule: binario
  difficulty: alto
  text:
    es: ¿Puede un sistema distribuido garantizar que cada mensaje se entrega exactamente una vez?
    en: Can a distributed system guarantee that each message is delivered exactly once?
  objective:
    es: Si separa la entrega del efecto y recurre a la idempotencia.
    en: Whether they separate delivery from effect, and turn to idempotence.

- id: race
  type: definicion
  closure_rule: 1_frase
  difficulty: medio
  text:
    es: ¿Qué es una condición de carrera entre dos hilos?
    en: What is a race condition between two threads?
  objective:
    es: Si sabe que el resultado depende del orden de acceso a un estado compartido.
    en: Whether they know that the result depends on the order of access to shared state.

- id: rewrite
  type: decision
  closure_rule: binario
  difficulty: alto
  text:
    es: ¿Reescribirías desde cero un sistema antiguo que funciona pero nadie entiende?
    en: Would you rewrite from scratch a legacy system that works but that nobody understands?
  objective:
    es: Si pesa el riesgo de perder reglas no documentadas.
    en: Whether they weigh the risk of losing undocumented rules.

- id: flaky
  type: decision
  closure_rule: 2_frases
  difficulty: bajo
  text:
    es: ¿Qué haces con una prueba automática que falla una de cada diez veces?
    en: What do you do with an automated test that fails one time in ten?
  objective:
    es: Si busca la causa en lugar de repetirla hasta que pase.
    en: Whether they look for the cause, and do not just run it again.

- id: mocks
  type: limite
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Qué defecto no detecta una prueba unitaria que simula sus dependencias?
    en: What bug does a unit test with mocked dependencies fail to catch?
  objective:
    es: Si conoce los fallos de integración.
    en: Whether they know about integration faults.

- id: passwords
  type: decision
  closure_rule: 1_frase
  difficulty: bajo
  text:
    es: ¿Cómo guardas las contraseñas de los usuarios?
    en: How do you store users' passwords?
  objective:
    es: Si usa un hash lento con sal, y no cifrado reversible.
    en: Whether they use a slow, salted hash and not reversible encryption.

- id: leaked-key
  type: fallo
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Qué haces primero si una clave secreta aparece en un repositorio público?
    en: What do you do first if a secret key turns up in a public repository?
  objective:
    es: Si revoca la clave antes de limpiar el historial.
    en: Whether they revoke the key before cleaning the history.

- id: client-checks
  type: limite
  closure_rule: binario
  difficulty: bajo
  text:
    es: ¿Basta con validar un formulario web en el navegador?
    en: Is it enough to validate a web form in the browser?
  objective:
    es: Si sabe que el servidor no puede confiar en el cliente.
    en: Whether they know that the server cannot trust the client.

- id: slow-page
  type: decision
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Qué mides primero cuando una página web tarda en cargar?
    en: What do you measure first when a web page is slow to load?
  objective:
    es: Si separa red, servidor y renderizado antes de optimizar.
    en: Whether they separate network, server and rendering before optimising.

- id: global-state
  type: tradeoff
  closure_rule: 2_frases
  difficulty: alto
  text:
    es: ¿Qué cuesta poner todo el estado de una interfaz en un almacén global?
    en: What does it cost to keep all of a front end's state in one global store?
  objective:
    es: Si ve el acoplamiento y los renderizados de más.
    en: Whether they see the coupling and the needless rendering.

- id: offline
  type: fallo
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Qué debe pasar en una aplicación móvil si se pierde la conexión en pleno pago?
    en: What must happen in a mobile app if the connection drops in mid-payment?
  objective:
    es: Si evita el doble cobro y el estado incierto.
    en: Whether they prevent a double charge and an unknown state.

- id: container
  type: definicion
  closure_rule: 1_frase
  difficulty: bajo
  text:
    es: ¿Qué distingue a un contenedor de una máquina virtual?
    en: What sets a container apart from a virtual machine?
  objective:
    es: Si sabe que el contenedor comparte el núcleo del anfitrión.
    en: Whether they know that a container shares the host's kernel.

- id: alert
  type: decision
  closure_rule: 1_frase
  difficulty: medio
  text:
    es: ¿Qué alerta de monitoreo justifica despertar a alguien de madrugada?
    en: Which monitoring alert justifies waking someone at night?
  objective:
    es: Si alerta por daño al usuario y no por cualquier síntoma.
    en: Whether they alert on harm to users, not on any symptom.

- id: autoscale
  type: limite
  closure_rule: 2_frases
  difficulty: alto
  text:
    es: ¿Qué problema de rendimiento no se arregla con más servidores en la nube?
    en: Which performance problem is not fixed by more servers in the cloud?
  objective:
    es: Si identifica un cuello de botella compartido.
    en: Whether they identify a shared bottleneck.

- id: backup
  type: fallo
  closure_rule: binario
  difficulty: medio
  text:
    es: ¿Confiarías en una copia de seguridad que nunca se ha restaurado?
    en: Would you trust a backup that has never been restored?
  objective:
    es: Si exige probar la recuperación.
    en: Whether they insist on testing recovery.

- id: overfit
  type: definicion
  closure_rule: 1_frase
  difficulty: bajo
  text:
    es: ¿Qué es el sobreajuste de un modelo de aprendizaje automático?
    en: What is overfitting in a machine learning model?
  objective:
    es: Si sabe que acierta en el entrenamiento y falla con datos nuevos.
    en: Whether they know that it does well in training and fails on new data.

- id: accuracy
  type: limite
  closure_rule: binario
  difficulty: medio
  text:
    es: ¿Usarías la exactitud para evaluar un modelo que detecta fraudes muy raros?
    en: Would you use accuracy to judge a model that detects very rare fraud?
  objective:
    es: Si ve el efecto de las clases desbalanceadas.
    en: Whether they see the effect of imbalanced classes.

- id: drift
  type: fallo
  closure_rule: 2_frases
  difficulty: alto
  text:
    es: ¿Qué sospechas primero si un modelo acierta en validación y falla en producción?
    en: What do you suspect first if a model does well in validation and fails in production?
  objective:
    es: Si piensa en fuga de datos o en un cambio de distribución.
    en: Whether they think of leakage or a shift in the data.

- id: pipeline
  type: fallo
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Cómo evitas filas duplicadas cuando un proceso de carga de datos se ejecuta dos veces?
    en: How do you avoid duplicate rows when a data pipeline runs twice?
  objective:
    es: Si diseña cargas idempotentes.
    en: Whether they design idempotent loads.

- id: ab-test
  type: decision
  closure_rule: binario
  difficulty: alto
  text:
    es: ¿Detendrías un experimento de producto apenas su resultado parece significativo?
    en: Would you stop a product experiment as soon as its result looks significant?
  objective:
    es: Si conoce el sesgo de mirar antes de tiempo.
    en: Whether they know the bias of peeking early.

- id: median
  type: tradeoff
  closure_rule: 1_frase
  difficulty: bajo
  text:
    es: Al analizar datos, ¿cuándo prefieres la mediana al promedio?
    en: In data analysis, when do you prefer the median to the mean?
  objective:
    es: Si piensa en los valores extremos.
    en: Whether they think of outliers.

- id: cash
  type: definicion
  closure_rule: 2_frases
  difficulty: bajo
  text:
    es: ¿Cómo puede una empresa con utilidades quedarse sin caja?
    en: How can a profitable company run out of cash?
  objective:
    es: Si distingue lo devengado del flujo de efectivo.
    en: Whether they tell accrued profit from cash flow.

- id: reconcile
  type: fallo
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Qué revisas primero cuando la conciliación bancaria no cuadra en el cierre contable?
    en: What do you check first when the bank reconciliation does not balance at month end?
  objective:
    es: Si busca con método las partidas pendientes o duplicadas.
    en: Whether they search methodically for outstanding or duplicate items.

- id: npv
  type: tradeoff
  closure_rule: 2_frases
  difficulty: alto
  text:
    es: Si el valor actual neto y la tasa interna de retorno favorecen inversiones distintas, ¿a cuál haces caso?
    en: If net present value and internal rate of return favour different investments, which do you follow?
  objective:
    es: Si elige el valor creado y conoce los límites de una tasa.
    en: Whether they choose value created, and know the limits of a rate.

- id: credit-risk
  type: decision
  closure_rule: binario
  difficulty: medio
  text:
    es: ¿Aprobarías un crédito con buena garantía pero sin flujo para pagarlo?
    en: Would you approve a loan with good collateral but no cash flow to repay it?
  objective:
    es: Si pone la capacidad de pago antes que la garantía.
    en: Whether they put ability to pay before collateral.

- id: stock
  type: tradeoff
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Qué arriesgas al reducir el inventario de seguridad de un almacén?
    en: What do you risk by cutting a warehouse's safety stock?
  objective:
    es: Si pesa los quiebres de stock frente al capital inmovilizado.
    en: Whether they weigh stock-outs against capital tied up.

- id: bottleneck
  type: definicion
  closure_rule: 1_frase
  difficulty: bajo
  text:
    es: ¿Cómo reconoces el cuello de botella de una línea de producción?
    en: How do you recognise the bottleneck of a production line?
  objective:
    es: Si busca la etapa que limita el ritmo y acumula trabajo.
    en: Whether they look for the step that sets the pace and gathers a queue.

- id: maintenance
  type: decision
  closure_rule: binario
  difficulty: alto
  text:
    es: ¿Postergarías el mantenimiento de un equipo crítico para cumplir la meta de producción?
    en: Would you put off maintenance on critical equipment to meet the production target?
  objective:
    es: Si compara el costo de una parada imprevista con el de la meta.
    en: Whether they compare the cost of a breakdown with that of the target.

- id: campaign
  type: limite
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Qué no te dice la tasa de clics sobre una campaña de marketing?
    en: What does the click rate fail to tell you about a marketing campaign?
  objective:
    es: Si distingue la atención de las ventas adicionales.
    en: Whether they tell attention from added sales.

- id: root-cause
  type: fallo
  closure_rule: 2_frases
  difficulty: medio
  text:
    es: ¿Cómo sabes que encontraste la causa de una falla y no solo un síntoma?
    en: How do you know that you have found a fault's cause and not just a symptom?
  objective:
    es: Si comprueba la causa en lugar de suponerla.
    en: Whether they test the cause in place of assuming it.

- id: estimate
  type: decision
  closure_rule: 2_frases
  difficulty: bajo
  text:
    es: ¿Cómo estimas el plazo de un trabajo técnico que nunca has hecho?
    en: How do you estimate technical work that you have never done before?
  objective:
    es: Si divide el trabajo y declara su incertidumbre.
    en: Whether they break it down and state their uncertainty.

- id: regret
  type: fallo
  closure_rule: 2_frases
  difficulty: alto
  text:
    es: ¿Qué decisión técnica tuya revertirías hoy?
    en: Which technical decision of yours would you reverse today?
  objective:
    es: Si evalúa sus decisiones por sus consecuencias.
    en: Whether they judge their decisions by what came of them.

- id: buy
  type: tradeoff
  closure_rule: 2_frases
  difficulty: alto
  text:
    es: ¿Cuándo conviene construir una solución propia en lugar de comprarla?
    en: When is it better to build a solution than to buy one?
  objective:
    es: Si cuenta el costo de mantenerla.
    en: Whether they count the cost of maintaining it.
