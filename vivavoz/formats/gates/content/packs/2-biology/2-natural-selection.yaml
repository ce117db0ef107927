subject: {es: Biología, en: Biology}
concepts:
  - id: natural-selection
    es:
      name: Selección natural
      definition: La selección natural es el proceso por el que los rasgos heredables que ayudan a sobrevivir y reproducirse en un ambiente se vuelven más comunes en una población, generación tras generación.
      section: Selección natural, en especial variación, herencia y éxito reproductivo
      key_points:
        - Los individuos de una población son distintos entre sí, por mutaciones y otras variaciones al azar.
        - Los que están mejor adaptados a su ambiente sobreviven más y dejan más descendencia.
        - Los rasgos ventajosos se heredan de padres a hijos por los genes.
        - Con las generaciones esos rasgos se vuelven más comunes, y la población evoluciona.
      openings:
        - text: Explícame con tus palabras qué es la selección natural.
          text_vos: Explicame con tus palabras qué es la selección natural.
          key: Los individuos varían, y los que tienen rasgos ventajosos sobreviven y se reproducen más. Sus hijos los heredan, y con las generaciones se vuelven comunes.
        - text: ¿Cómo llega una especie a estar adaptada a su ambiente?
          key: Hay variaciones heredables, y quienes tienen las más útiles dejan más descendencia, así que la población cambia a lo largo de generaciones.
        - text: ¿Qué tiene que pasar en una población para que haya selección natural?
          key: Que haya variación entre los individuos, que se herede y que haga que unos sobrevivan y se reproduzcan más que otros.
      follow_ups:
        deeper:
          - text: ¿De dónde salen las diferencias entre los individuos?
            key: De mutaciones al azar en el ADN y de la mezcla de genes en la reproducción sexual. No aparecen porque hagan falta.
          - text: ¿Qué significa exactamente ser el más apto?
            key: Dejar más descendencia fértil en ese ambiente. No es necesariamente ser el más fuerte.
        redirect:
          - text: Veámoslo con un caso. Hay ratones claros y oscuros sobre roca negra, y halcones. ¿Qué pasará con los años?
            key: Los halcones cazan más a los claros. Los oscuros sobreviven, tienen más crías que heredan su color y se vuelven mayoría.
        edge_case:
          - text: La cola del pavo real le dificulta escapar. ¿Cómo pudo evolucionar?
            key: Por selección sexual. Atrae a las hembras, y esa ventaja para reproducirse compensa el riesgo de morir.
        tradeoff:
          - text: ¿En qué caso un rasgo ventajoso podría volverse un problema?
            key: Cuando cambia el ambiente. Un pelaje blanco camufla en la nieve, pero delata al animal si deja de nevar.
          - text: ¿Qué riesgo corre una población cuyos individuos son casi idénticos?
            key: Sin variación genética no hay qué seleccionar, y una enfermedad o un cambio del ambiente puede acabar con todos.
        hint:
          - text: Te doy una pista. No todas las crías son iguales, ni todas llegan a adultas. ¿Qué resulta de eso con el tiempo?
            key: Las que tienen rasgos útiles sobreviven y los transmiten a sus hijos, así que esos rasgos se vuelven más comunes.
      false_claims:
        - text: Los antibióticos hacen que las bacterias produzcan justo las mutaciones que necesitan para resistirlos.
          correction: Las mutaciones surgen al azar, no por necesidad. El antibiótico mata a las sensibles, y las que ya eran resistentes se multiplican.
          hints:
            - ¿Cómo se origina una mutación?
            - ¿Qué diferencias había entre las bacterias antes del tratamiento?
        - text: Las jirafas tienen el cuello largo porque sus antepasados lo estiraron y pasaron ese cambio a sus crías.
          correction: Lo adquirido por el uso no se hereda. Las que nacían con el cuello más largo dejaron más crías, que heredaron sus genes.
          hints:
            - ¿Qué recibe una cría de sus padres?
            - Alguien levanta pesas toda su vida. ¿Cómo nacen sus bebés?
      tradeoffs:
        - text: Un agricultor quiere acabar con una plaga este año, y que el insecticida siga sirviendo en diez. ¿Qué le aconsejarías?
          key: Fumigar siempre con lo mismo selecciona a los insectos resistentes. Alternaría productos y dejaría zonas sin tratar, aceptando perder algo de cosecha hoy.
          challenges:
            - text: Su vecino fumiga todo, siempre igual, y este año cosecha más. ¿Qué le responderías?
              key: Que gana a corto plazo, pero solo se reproducen los resistentes, y en pocas generaciones el producto dejará de funcionar.
      links:
        - concept: photosynthesis
          text: ¿Qué tiene que ver la fotosíntesis con que la selección natural haya producido árboles tan altos?
          key: Las plantas compiten por la luz. Las más altas hacían más fotosíntesis y dejaban más semillas, que heredaban esa altura.
      scenarios:
        - title: El champú que dejó de servir
          difficulty: 1
          setup: Una escuela usa el mismo champú contra los piojos desde hace diez años. La fórmula no cambió.
          symptom: Antes mataba a casi todos. Ahora, a casi ninguno.
          root_cause: Sobrevivieron los pocos piojos resistentes, y sus descendientes heredaron la resistencia.
          hints: ['¿Qué pasó con los pocos que no morían?', '¿De quiénes descienden los de hoy?']
          diagnosis: El champú seleccionó a los resistentes. Lo probaría en piojos nunca expuestos y cambiaría de tratamiento.
        - title: Peces cada vez más chicos
          difficulty: 2
          setup: En un lago, hace décadas que solo se permite pescar los peces grandes.
          symptom: Los adultos son ahora más pequeños, incluso criados en tanques con comida de sobra.
          root_cause: La pesca elimina a los grandes, y los que maduran siendo pequeños dejan más descendencia.
          hints: ['¿Qué descarta la prueba de los tanques?', '¿Qué peces llegan a reproducirse más veces?']
          diagnosis: El cambio es heredado y no por falta de comida, porque la pesca selecciona. Compararía con un lago sin pesca y protegería también a los grandes.
        - title: La cosecha que no mejora
          difficulty: 3
          setup: Un vivero tiene plantas obtenidas por esquejes de una sola. Cada año multiplica únicamente las más altas.
          symptom: Después de diez años, la altura promedio es la misma.
          root_cause: Son clones, así que las diferencias de altura se deben al ambiente y no se heredan.
          hints: ['¿Por qué unas crecen más que otras?', '¿En qué se diferencian sus genes?']
          diagnosis: Sin variación heredable, seleccionar no cambia nada. Las cultivaría en condiciones iguales para comprobarlo y usaría semillas de plantas distintas.
      misconceptions:
        - text: Ah, entonces cada animal va evolucionando durante su vida para adaptarse.
          correction: Un individuo no evoluciona. Cambia la población, a lo largo de generaciones, porque unos dejan más descendencia que otros.
      analogies:
        - text: Es como un ingeniero que va mejorando su diseño hasta que queda perfecto.
          correction: No hay plan ni meta. Solo se filtran variaciones surgidas al azar, según lo que funciona en ese ambiente, y el resultado no es perfecto.
      hard_questions:
        - text: ¿Y por qué hay abejas obreras, si ellas no dejan crías?
          key: Ayudan a reproducirse a la reina, con la que comparten genes, y así esos genes se transmiten. Es la selección por parentesco.
      example_requests:
        - text: ¿Qué caso real hay en el que se haya visto pasar?
          key: Cuando el hollín oscureció los árboles en Inglaterra, los pájaros comían más polillas claras, y las oscuras se volvieron mayoría.
      summary_errors:
        - text: Siempre sobrevive el más fuerte y el más grande.
          correction: Se favorece al que deja más descendencia en su ambiente, que puede ser el más pequeño o el mejor camuflado.
        - text: Las mutaciones aparecen cuando el animal las necesita.
          correction: Aparecen al azar, sin relación con la necesidad. El ambiente solo selecciona entre ellas.
      statements:
        - La selección natural es el mecanismo que Charles Darwin y Alfred Wallace propusieron en el siglo diecinueve para explicar cómo cambian las especies.
        - Parte de una observación sencilla, y es que en casi todas las poblaciones nacen más individuos de los que el ambiente puede mantener.
        - Esos individuos no son idénticos, sino que difieren en tamaño, color, resistencia a las enfermedades y muchas otras características que afectan su vida.
        - text: Las variantes nuevas surgen por mutaciones, que ocurren al azar, sin relación con lo que el organismo necesita en ese momento.
          flaw:
            text: Las variantes nuevas surgen por mutaciones, que el organismo produce en respuesta a lo que necesita para sobrevivir en ese momento.
            error: wrong_fact
            correction: Las mutaciones ocurren al azar respecto de la necesidad. El ambiente selecciona después.
        - text: Quienes tienen rasgos que les ayudan a conseguir alimento, evitar a los depredadores o encontrar pareja dejan, en promedio, más descendientes que los demás.
          flaw:
            text: Quienes tienen rasgos que les ayudan a conseguir alimento o evitar a los depredadores viven más años, y eso es lo que cuenta para la selección.
            error: omission
            correction: Omite la reproducción. Vivir más solo cuenta si lleva a dejar más descendientes.
        - text: Si esos rasgos son heredables, se vuelven más frecuentes en la generación siguiente; si se deben solo al ambiente, no se transmiten.
          flaw:
            text: Por eso, si los animales más musculosos de un grupo tienen más crías, la generación siguiente será necesariamente más musculosa que la anterior.
            error: hidden_assumption
            correction: Supone que la diferencia es heredable. Si se debe a la comida o al ejercicio, no pasa a las crías.
        - text: Lo que evoluciona es la población a lo largo de las generaciones, y no cada individuo, que conserva los genes con los que nació.
          flaw:
            text: La evolución se ve también en cada individuo, como cuando una persona se muda a la montaña y produce más glóbulos rojos.
            error: confused_concepts
            correction: Eso es aclimatación, un ajuste del cuerpo que no se hereda. Evolucionan las poblaciones, no los individuos.
        - Un ejemplo clásico es el de las polillas del abedul, cuya forma oscura se extendió en Inglaterra cuando el hollín ennegreció los troncos.
        - Cuando el aire volvió a estar limpio, la forma clara se recuperó, lo que muestra que una ventaja depende siempre del ambiente.
        - Algo parecido ocurre hoy en los hospitales, donde el uso de antibióticos favorece a las bacterias capaces de resistirlos y complica los tratamientos.
        - text: No todos los rasgos son adaptaciones, porque las poblaciones cambian también por puro azar, sobre todo si son pequeñas, lo que se llama deriva genética.
          flaw:
            text: Todos los rasgos de un ser vivo son adaptaciones, y existen porque dieron alguna ventaja concreta a los antepasados que los tuvieron.
            error: overgeneralization
            correction: Hay rasgos neutros, subproductos de otros y rasgos fijados por azar, por deriva genética.
        - El proceso no tiene un plan ni una meta, y solo puede trabajar con las variantes que existen en cada momento en la población.
        - Si dos poblaciones quedan aisladas durante mucho tiempo, pueden acumular tantas diferencias que dejan de cruzarse y se convierten en especies distintas.
        - Los fósiles, la anatomía comparada y el estudio del ADN ofrecen pruebas independientes de esa larga historia compartida por los seres vivos.
    en:
      name: Natural selection
      definition: Natural selection is the process by which heritable traits that help with surviving and reproducing in an environment become more common in a population, generation after generation.
      section: Natural selection, especially variation, inheritance and reproductive success
      key_points:
        - Individuals in a population differ from one another, through mutations and other random variation.
        - Those better suited to their environment survive more and leave more offspring.
        - Helpful traits are inherited from parents to offspring through genes.
        - Over generations those traits become more common, and the population evolves.
      openings:
        - text: Explain in your own words what natural selection is.
          key: Individuals vary, and those with helpful traits survive and reproduce more. Their offspring inherit the traits, which become common over generations.
        - text: How does a species come to be adapted to its environment?
          key: There is heritable variation, and those with the most useful variants leave more offspring, so the population changes over generations.
        - text: What has to be true of a population for natural selection to happen?
          key: Individuals must vary, the variation must be inherited, and it must make some survive and reproduce more than others.
      follow_ups:
        deeper:
          - text: Where do the differences between individuals come from?
            key: From random mutations in DNA and the mixing of genes in sexual reproduction. They do not appear because they are needed.
          - text: What exactly does it mean to be the fittest?
            key: Leaving the most fertile offspring in that environment. It need not mean being the strongest.
        redirect:
          - text: Let's take a case. There are light and dark mice on black rock, and hawks. What will happen over the years?
            key: The hawks catch more light mice. The dark ones survive, have more young that inherit their color, and become the majority.
        edge_case:
          - text: A peacock's tail makes it harder to escape. How could it have evolved?
            key: By sexual selection. It attracts females, and that advantage in reproducing outweighs the risk of dying.
        tradeoff:
          - text: When could a helpful trait turn into a problem?
            key: When the environment changes. White fur is camouflage in snow, but gives the animal away if the snow stops coming.
          - text: What risk does a population run if its members are nearly identical?
            key: With no genetic variation there is nothing to select, and a disease or a change in the environment can wipe them all out.
        hint:
          - text: Here's a hint. Not all young are alike, and not all grow up. What comes of that over time?
            key: Those with useful traits survive and pass them to their offspring, so those traits become more common.
      false_claims:
        - text: Antibiotics make bacteria produce just the mutations they need to resist them.
          correction: Mutations arise at random, not out of need. The antibiotic kills the sensitive bacteria, and those already resistant multiply.
          hints:
            - How does a mutation come about?
            - How did the bacteria differ before the treatment?
        - text: Giraffes have long necks because their ancestors stretched them and passed that change to their young.
          correction: What is acquired through use is not inherited. Those born with longer necks left more young, which inherited their genes.
          hints:
            - What does a calf get from its parents?
            - Someone lifts weights all their life. What are their babies like at birth?
      tradeoffs:
        - text: A farmer wants to wipe out a pest this year, and still have the insecticide work in ten. What would you advise?
          key: Always spraying the same thing selects for resistant insects. I would rotate products and leave some areas untreated, accepting a somewhat smaller crop today.
          challenges:
            - text: The neighbor sprays everything, always the same way, and harvests more this year. What would you say to that?
              key: That it wins in the short term, but only resistant insects breed, and in a few generations the product will stop working.
      links:
        - concept: photosynthesis
          text: What has photosynthesis to do with natural selection producing such tall trees?
          key: Plants compete for light. Taller ones photosynthesized more and left more seeds, which inherited that height.
      scenarios:
        - title: The shampoo that stopped working
          difficulty: 1
          setup: A school has used the same lice shampoo for ten years. The formula hasn't changed.
          symptom: It used to kill nearly all of them. Now it kills hardly any.
          root_cause: The few resistant lice survived, and their descendants inherited the resistance.
          hints: ["What became of the few that didn't die?", "Who are today's lice descended from?"]
          diagnosis: The shampoo selected for resistant lice. I would test it on lice never exposed to it, and change the treatment.
        - title: Ever smaller fish
          difficulty: 2
          setup: For decades, only the big fish in a lake have been allowed to be caught.
          symptom: The adults are now smaller, even when raised in tanks with plenty of food.
          root_cause: Fishing removes the big ones, and those that mature while small leave more offspring.
          hints: ['What does the test in the tanks rule out?', 'Which fish get to breed most often?']
          diagnosis: The change is inherited and not from lack of food, because fishing selects. I would compare with an unfished lake, and protect the big fish too.
        - title: The crop that won't improve
          difficulty: 3
          setup: A nursery's plants all come from cuttings of a single one. Each year it propagates only the tallest.
          symptom: After ten years, the average height is the same.
          root_cause: They are clones, so the differences in height are due to the environment and are not inherited.
          hints: ['Why do some grow taller than others?', 'How do their genes differ?']
          diagnosis: With no heritable variation, selecting changes nothing. I would grow them in equal conditions to check, and use seeds from different plants.
      misconceptions:
        - text: Oh, so each animal evolves during its life in order to adapt.
          correction: An individual does not evolve. The population changes, over generations, because some leave more offspring than others.
      analogies:
        - text: It's like an engineer who keeps improving a design until it's perfect.
          correction: There is no plan or goal. Random variations are just filtered by what works in that environment, and the result is not perfect.
      hard_questions:
        - text: And why are there worker bees, if they leave no young?
          key: They help the queen reproduce, and they share genes with her, so those genes are passed on. That is kin selection.
      example_requests:
        - text: What's a real case where it's been seen to happen?
          key: When soot darkened the trees in England, birds ate more of the light moths, and the dark ones became the majority.
      summary_errors:
        - text: The strongest and biggest is always the one that survives.
          correction: Selection favors whichever leaves more offspring in its environment, which may be the smallest or the best camouflaged.
        - text: Mutations appear when the animal needs them.
          correction: They appear at random, regardless of need. The environment only selects among them.
      statements:
        - Natural selection is the mechanism that Charles Darwin and Alfred Wallace put forward in the nineteenth century to explain how species change over time.
        - It starts from a simple observation, which is that in nearly every population more individuals are born than the environment is able to support.
        - Those individuals are not identical, but differ in size, color, resistance to disease and many other features that have an effect on their lives.
        - text: New variants arise through mutations, which occur at random, with no regard to what the organism happens to need at the time.
          flaw:
            text: New variants arise through mutations, which the organism produces in response to what it needs in order to survive at the time.
            error: wrong_fact
            correction: Mutations occur at random with respect to need. The environment selects afterwards.
        - text: Those with traits that help them to find food, avoid predators or attract a mate leave, on average, more descendants than the others do.
          flaw:
            text: Those with traits that help them to find food or avoid predators live for more years, and that is what counts for selection.
            error: omission
            correction: It leaves out reproduction. Living longer only counts if it leads to leaving more descendants.
        - text: If those traits are heritable, they become more frequent in the next generation; if they are due only to the environment, they are not passed on.
          flaw:
            text: So if the most muscular animals in a group have more young, the next generation is bound to be more muscular than the one before.
            error: hidden_assumption
            correction: This assumes that the difference is heritable. If it comes from food or exercise, it does not pass to the young.
        - text: What evolves is the population, over the generations, and not each individual, which keeps the genes that it was born with.
          flaw:
            text: Evolution can also be seen in each individual, as when a person moves to the mountains and makes more red blood cells.
            error: confused_concepts
            correction: That is acclimatization, an adjustment of the body that is not inherited. Populations evolve, not individuals.
        - A classic example is the peppered moth, whose dark form spread through England when soot from the factories blackened the trunks of trees.
        - When the air became clean again the light form recovered, which shows that an advantage always depends on the environment of the moment.
        - Something similar happens in hospitals today, where the use of antibiotics favors the bacteria that can resist them and makes treatment harder.
        - text: Not every trait is an adaptation, because populations also change by pure chance, above all small ones, which is called genetic drift.
          flaw:
            text: Every trait of a living thing is an adaptation, and exists because it gave some definite advantage to the ancestors that had it.
            error: overgeneralization
            correction: Some traits are neutral, by-products of others, or fixed by chance through genetic drift.
        - The process has no plan and no goal, and it can only work with the variants that exist in the population at any given time.
        - If two populations are isolated for long enough, they may build up so many differences that they stop interbreeding and become separate species.
        - Fossils, comparative anatomy and the study of DNA offer independent lines of evidence for that long history which all living things share.
