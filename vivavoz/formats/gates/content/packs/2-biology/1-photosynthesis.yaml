subject: {es: Biología, en: Biology}
concepts:
  - id: photosynthesis
    es:
      name: Fotosíntesis
      definition: La fotosíntesis es el proceso con el que las plantas, las algas y algunas bacterias usan la energía de la luz para fabricar azúcares a partir de dióxido de carbono y agua, liberando oxígeno.
      section: Fotosíntesis, en especial qué entra y qué sale, sus dos fases y los factores que la limitan
      key_points:
        - Las plantas usan la energía de la luz del sol para fabricar su propio alimento.
        - Toman dióxido de carbono del aire y agua del suelo.
        - Producen glucosa, un azúcar que guarda energía, y liberan oxígeno.
        - Ocurre en los cloroplastos de las hojas, donde la clorofila capta la luz.
      openings:
        - text: Explícame con tus palabras qué es la fotosíntesis.
          text_vos: Explicame con tus palabras qué es la fotosíntesis.
          key: La planta usa la luz del sol para convertir agua y dióxido de carbono en glucosa, su alimento, y libera oxígeno.
        - text: ¿Qué necesita la fotosíntesis y qué produce?
          key: Necesita luz, agua y dióxido de carbono, y produce glucosa y oxígeno.
        - text: ¿Cómo consigue una planta su alimento?
          key: Lo fabrica en las hojas. La clorofila capta la luz, y con esa energía transforma agua y dióxido de carbono en azúcar.
      follow_ups:
        deeper:
          - text: ¿Qué pasa con la energía de la luz después de llegar a la hoja?
            key: La clorofila la absorbe y se transforma en energía química, que queda guardada en la glucosa.
          - text: ¿Qué hace la planta con el azúcar que fabrica?
            key: Lo usa en la respiración para obtener energía, crece formando celulosa y guarda el resto como almidón.
        redirect:
          - text: Veámoslo de otra forma. Una planta bien regada muere en un cuarto oscuro. ¿Por qué?
            key: Sin luz no tiene energía para fabricar glucosa, y se queda sin alimento al agotar sus reservas.
        edge_case:
          - text: Hace mucho calor y la hoja cierra sus poros. ¿Qué pasa con la fotosíntesis?
            key: Disminuye aunque haya luz, porque con los estomas cerrados no entra dióxido de carbono.
        tradeoff:
          - text: ¿Qué gana y qué pierde una planta con hojas muy grandes?
            key: Capta más luz y dióxido de carbono, pero pierde más agua por transpiración y puede recalentarse.
          - text: ¿En qué caso darle más luz a una planta no serviría de nada?
            key: Cuando la limita otro factor, como la falta de dióxido de carbono o de agua, o la temperatura.
        hint:
          - text: Te doy una pista. La hoja es como una cocina. ¿Cuáles son los ingredientes, el fuego y el plato?
            key: Los ingredientes son agua y dióxido de carbono, la energía es la luz del sol y el resultado es glucosa, además de oxígeno.
      false_claims:
        - text: Casi toda la madera de un árbol sale de la tierra que absorben sus raíces.
          correction: La mayor parte de su masa seca viene del dióxido de carbono del aire. El suelo aporta agua y pocos minerales.
          hints:
            - ¿Qué pasa con la tierra de una maceta mientras la planta crece?
            - La madera tiene mucho carbono. ¿Por dónde entra?
        - text: Las plantas hacen fotosíntesis de día y respiran solamente de noche.
          correction: Respiran todo el tiempo. De día no se nota, porque la fotosíntesis produce más oxígeno del que consumen.
          hints:
            - ¿Para qué respira una célula?
            - ¿De dónde saca energía una raíz al mediodía?
      tradeoffs:
        - text: Un invernadero quiere más tomates en invierno. El dinero alcanza para lámparas o para calefacción. ¿Cómo elegirías?
          key: Buscaría el factor limitante, midiendo luz y temperatura o probando en dos sectores. Más luz no sirve si el frío frena las enzimas, ni más calor si falta luz.
          challenges:
            - text: Se hace lo que propusiste, y la cosecha sube un poco y se estanca. ¿Por qué?
              key: Ahora limita otro factor, como el dióxido de carbono, el agua o el que no se mejoró.
      links:
        - concept: natural-selection
          text: ¿Cómo explica la selección natural que los cactus hagan la fotosíntesis en el tallo?
          key: En el desierto, las plantas con hojas más pequeñas perdían menos agua y dejaban más descendencia. Ese rasgo se heredó, y el tallo verde asumió la fotosíntesis.
      scenarios:
        - title: La hoja sin almidón
          difficulty: 1
          setup: Para protegerla del polvo, alguien cubrió una hoja con vaselina transparente por ambas caras.
          symptom: Tras dos días al sol, esa hoja casi no tiene almidón. Las demás sí.
          root_cause: La vaselina tapó los estomas y no entra dióxido de carbono.
          hints: ['¿Qué necesita la hoja, además de luz?', '¿Por dónde entra cada cosa?']
          diagnosis: Tiene luz y agua, pero le falta dióxido de carbono para fabricar azúcar. Lo comprobaría cubriendo solo una cara en otras hojas.
        - title: Pocas burbujas
          difficulty: 2
          setup: Una planta acuática suelta burbujas bajo una lámpara. Cambiaron el filtro rojo por uno verde, igual de intenso.
          symptom: Ahora salen bastantes menos burbujas.
          root_cause: La clorofila absorbe peor la luz verde que la roja, así que hay menos fotosíntesis y menos oxígeno.
          hints: ['¿De qué son las burbujas?', '¿Por qué vemos la planta de ese color?']
          diagnosis: La planta capta menos energía con luz verde. Volvería al filtro rojo, con la misma distancia y temperatura, para comprobarlo.
        - title: Peces al amanecer
          difficulty: 3
          setup: Un estanque está lleno de algas. Por la tarde, el agua tiene oxígeno de sobra.
          symptom: Al amanecer, los peces boquean en la superficie.
          root_cause: De noche no hay fotosíntesis, pero las algas y los demás seres vivos siguen respirando y agotan el oxígeno.
          hints: ['¿Qué cambia entre la tarde y la madrugada?', '¿Qué siguen haciendo las algas a oscuras?']
          diagnosis: Mediría el oxígeno durante la noche para ver cómo lo consume la respiración. Airearía el agua y reduciría las algas.
      misconceptions:
        - text: Ah, entonces la planta saca su comida de la tierra, por las raíces.
          correction: Del suelo toma agua y minerales. El alimento lo fabrica ella misma, con luz, agua y dióxido de carbono.
      analogies:
        - text: Es como un panel solar. La hoja convierte la luz en electricidad y no guarda nada.
          correction: La hoja convierte la luz en energía química y la guarda en azúcares, que fabrica con agua y dióxido de carbono.
      hard_questions:
        - text: ¿Y de cuál de los ingredientes sale el oxígeno que se libera?
          key: Del agua, que se rompe en la fase luminosa, y no del dióxido de carbono.
      example_requests:
        - text: ¿Dónde puedo ver eso en algo que como?
          key: El almidón de una papa o el azúcar de una fruta vienen de la glucosa que las hojas fabricaron con la luz del sol.
      summary_errors:
        - text: En la fotosíntesis, la planta toma oxígeno y suelta dióxido de carbono.
          correction: Es al revés. Toma dióxido de carbono y libera oxígeno.
        - text: La fotosíntesis ocurre en las mitocondrias.
          correction: Ocurre en los cloroplastos. En las mitocondrias ocurre la respiración.
      statements:
        - La fotosíntesis es el proceso con el que las plantas, las algas y algunas bacterias fabrican su propio alimento aprovechando la energía de la luz.
        - De ella dependen casi todas las cadenas alimentarias, porque los animales obtienen su energía comiendo plantas o comiendo a otros animales que las comieron.
        - text: En las plantas ocurre dentro de los cloroplastos, unos orgánulos que abundan en las células de las hojas y de los tallos verdes.
          flaw:
            text: En las plantas ocurre dentro de los cloroplastos, unos orgánulos presentes en todas sus células, desde las hojas hasta la punta de las raíces.
            error: overgeneralization
            correction: Solo las células de las partes verdes tienen cloroplastos. Las raíces subterráneas no hacen fotosíntesis.
        - Allí se encuentra la clorofila, un pigmento que absorbe sobre todo la luz roja y la azul, y que da a las hojas su color.
        - El agua entra por las raíces y sube por el tallo, mientras que el dióxido de carbono entra por unos poros llamados estomas.
        - text: En la primera fase, la energía de la luz se usa para romper moléculas de agua, y de ellas sale el oxígeno que se libera.
          flaw:
            text: En la primera fase, la energía de la luz se usa para romper el dióxido de carbono, y de él sale el oxígeno que se libera.
            error: wrong_fact
            correction: El oxígeno liberado proviene del agua, no del dióxido de carbono.
        - En la segunda fase, llamada ciclo de Calvin, la energía captada sirve para incorporar el carbono del aire en moléculas de azúcar.
        - Con esos azúcares la planta construye la celulosa de sus paredes celulares, y guarda lo que le sobra en forma de almidón.
        - text: Para aprovechar la energía del azúcar, la planta además respira, igual que los animales, tanto de día como durante la noche.
          flaw:
            text: La fotosíntesis es, por lo tanto, la forma de respirar de las plantas, que no necesitan la respiración celular propia de los animales.
            error: confused_concepts
            correction: Son procesos distintos. Las plantas también hacen respiración celular, de día y de noche.
        - text: Más luz acelera el proceso solo hasta cierto punto, a partir del cual lo limita otro factor, como el dióxido de carbono o la temperatura.
          flaw:
            text: Como la luz aporta la energía, a un agricultor le basta con duplicar la iluminación para que sus plantas fabriquen el doble de azúcar.
            error: hidden_assumption
            correction: Supone que la luz es el único factor limitante. El dióxido de carbono, el agua o la temperatura ponen un tope.
        - text: En días secos y calurosos muchas plantas cierran sus estomas para no perder agua, aunque eso las obliga a fabricar menos alimento.
          flaw:
            text: En días secos y calurosos muchas plantas cierran sus estomas para no perder agua, y así aprovechan todo ese sol para fabricar alimento.
            error: omission
            correction: Omite que con los estomas cerrados no entra dióxido de carbono, y la fotosíntesis disminuye.
        - Buena parte de la fotosíntesis del planeta no ocurre en los bosques sino en el mar, gracias a los organismos microscópicos del fitoplancton.
        - A lo largo de miles de millones de años, este proceso llenó la atmósfera del oxígeno que hoy respiramos la mayoría de los seres vivos.
        - Incluso el carbón y el petróleo guardan energía del sol, captada por organismos que vivieron hace muchos millones de años.
    en:
      name: Photosynthesis
      definition: Photosynthesis is the process by which plants, algae and some bacteria use the energy of light to make sugars from carbon dioxide and water, releasing oxygen.
      section: Photosynthesis, especially what goes in and comes out, its two stages and its limiting factors
      key_points:
        - Plants use the energy of sunlight to make their own food.
        - They take carbon dioxide from the air and water from the soil.
        - They produce glucose, a sugar that stores energy, and release oxygen.
        - It happens in the chloroplasts of the leaves, where chlorophyll captures light.
      openings:
        - text: Explain in your own words what photosynthesis is.
          key: A plant uses sunlight to turn water and carbon dioxide into glucose, its food, and releases oxygen.
        - text: What does photosynthesis need, and what does it produce?
          key: It needs light, water and carbon dioxide, and produces glucose and oxygen.
        - text: How does a plant get its food?
          key: It makes it in its leaves. Chlorophyll captures light, and with that energy it turns water and carbon dioxide into sugar.
      follow_ups:
        deeper:
          - text: What happens to the light's energy after it reaches the leaf?
            key: Chlorophyll absorbs it and it is turned into chemical energy, which is stored in glucose.
          - text: What does the plant do with the sugar it makes?
            key: It uses it in respiration to get energy, grows by making cellulose and stores the rest as starch.
        redirect:
          - text: Let's try another angle. A well-watered plant dies in a dark room. Why?
            key: Without light it has no energy to make glucose, and it starves once its reserves run out.
        edge_case:
          - text: It's very hot and the leaf closes its pores. What happens to photosynthesis?
            key: It slows down even with plenty of light, because with the stomata closed no carbon dioxide gets in.
        tradeoff:
          - text: What does a plant gain and lose by having very large leaves?
            key: It captures more light and carbon dioxide, but loses more water by transpiration and can overheat.
          - text: When would giving a plant more light do no good?
            key: When another factor limits it, such as a lack of carbon dioxide or water, or the temperature.
        hint:
          - text: Here's a hint. A leaf is like a kitchen. What are the ingredients, the heat and the dish?
            key: The ingredients are water and carbon dioxide, the energy is sunlight and the result is glucose, along with oxygen.
      false_claims:
        - text: Nearly all of a tree's wood comes from the soil that its roots take in.
          correction: Most of its dry mass comes from carbon dioxide in the air. The soil supplies water and a few minerals.
          hints:
            - What happens to the soil in a pot as the plant grows?
            - Wood holds a lot of carbon. Where does that get in?
        - text: Plants photosynthesize by day and respire only at night.
          correction: They respire all the time. By day it goes unnoticed, because photosynthesis makes more oxygen than they use.
          hints:
            - What does a cell respire for?
            - Where does a root get its energy at noon?
      tradeoffs:
        - text: A greenhouse wants more tomatoes in winter. There's money for either lamps or heating. How would you choose?
          key: I would find the limiting factor, by measuring light and temperature or testing two sections. More light is no use if cold slows the enzymes, nor more heat if light is short.
          challenges:
            - text: They do as you suggested, and the crop rises a little and then levels off. Why?
              key: Another factor is now limiting, such as carbon dioxide, water or the one that was not improved.
      links:
        - concept: natural-selection
          text: How does natural selection explain why cacti photosynthesize in their stems?
          key: In the desert, plants with smaller leaves lost less water and left more offspring. That trait was inherited, and the green stem took over photosynthesis.
      scenarios:
        - title: The leaf with no starch
          difficulty: 1
          setup: To keep the dust off, someone coated both sides of a leaf with clear petroleum jelly.
          symptom: After two days in the sun, that leaf has almost no starch. The others have plenty.
          root_cause: The jelly blocked the stomata, so no carbon dioxide gets in.
          hints: ['What does the leaf need besides light?', 'Where does each of those get in?']
          diagnosis: It has light and water, but lacks the carbon dioxide to make sugar. I would test that by coating just one side of other leaves.
        - title: Few bubbles
          difficulty: 2
          setup: A water plant gives off bubbles under a lamp. The red filter was swapped for a green one, just as intense.
          symptom: Now there are far fewer bubbles.
          root_cause: Chlorophyll absorbs green light less well than red, so there is less photosynthesis and less oxygen.
          hints: ['What are the bubbles made of?', 'Why does the plant look the color it does?']
          diagnosis: The plant captures less energy from green light. I would go back to the red filter, at the same distance and temperature, to check.
        - title: Fish at dawn
          difficulty: 3
          setup: A pond is full of algae. In the afternoon, the water has oxygen to spare.
          symptom: At dawn, the fish are gasping at the surface.
          root_cause: At night there is no photosynthesis, but the algae and other living things keep respiring and use up the oxygen.
          hints: ['What changes between the afternoon and the early morning?', 'What do the algae keep doing in the dark?']
          diagnosis: I would measure the oxygen through the night to see respiration using it up. I would aerate the water and cut back the algae.
      misconceptions:
        - text: Oh, so the plant gets its food from the soil, through its roots.
          correction: From the soil it takes water and minerals. It makes the food itself, from light, water and carbon dioxide.
      analogies:
        - text: It's like a solar panel. The leaf turns light into electricity and stores nothing.
          correction: A leaf turns light into chemical energy and stores it in sugars, which it makes from water and carbon dioxide.
      hard_questions:
        - text: And which of the ingredients does the released oxygen come from?
          key: From the water, which is split in the light-dependent stage, and not from the carbon dioxide.
      example_requests:
        - text: Where can I see that in something I eat?
          key: The starch in a potato or the sugar in a fruit comes from the glucose that the leaves made using sunlight.
      summary_errors:
        - text: In photosynthesis, the plant takes in oxygen and gives off carbon dioxide.
          correction: It is the other way round. It takes in carbon dioxide and releases oxygen.
        - text: Photosynthesis happens in the mitochondria.
          correction: It happens in the chloroplasts. The mitochondria carry out respiration.
      statements:
        - Photosynthesis is the process by which plants, algae and some kinds of bacteria make their own food by drawing on the energy of light.
        - Nearly every food chain depends on it, because animals get their energy by eating plants or by eating other animals that have eaten them.
        - text: In plants it takes place inside the chloroplasts, small structures that are plentiful in the cells of leaves and of green stems.
          flaw:
            text: In plants it takes place inside the chloroplasts, small structures found in all of their cells, from the leaves to the tips of the roots.
            error: overgeneralization
            correction: Only cells in the green parts have chloroplasts. Underground roots do not photosynthesize.
        - These contain chlorophyll, a pigment that absorbs mainly red and blue light, and that gives the leaves of most plants their color.
        - Water comes in through the roots and rises up the stem, while carbon dioxide comes in through tiny pores that are called stomata.
        - text: In the first stage, the energy of light is used to split water molecules, and the oxygen that is released comes from them.
          flaw:
            text: In the first stage, the energy of light is used to split carbon dioxide, and the oxygen that is released comes from it.
            error: wrong_fact
            correction: The released oxygen comes from water, not from carbon dioxide.
        - In the second stage, called the Calvin cycle, the captured energy is used to build carbon from the air into molecules of sugar.
        - From those sugars the plant makes the cellulose of its cell walls, and it stores whatever is left over in the form of starch.
        - text: To make use of the energy in sugar, the plant also respires, just as animals do, both by day and through the night.
          flaw:
            text: Photosynthesis is therefore the way in which plants respire, and they have no need for the cellular respiration that animals carry out.
            error: confused_concepts
            correction: They are different processes. Plants also carry out cellular respiration, day and night.
        - text: More light speeds the process up only to a point, beyond which another factor limits it, such as carbon dioxide or temperature.
          flaw:
            text: Since light supplies the energy, a grower only has to double the lighting for the plants to make twice as much sugar.
            error: hidden_assumption
            correction: This assumes that light is the only limiting factor. Carbon dioxide, water or temperature set a ceiling.
        - text: On hot, dry days many plants close their stomata so as not to lose water, even though that forces them to make less food.
          flaw:
            text: On hot, dry days many plants close their stomata so as not to lose water, and so can use all that sunshine to make food.
            error: omission
            correction: It leaves out that closed stomata let no carbon dioxide in, so photosynthesis slows down.
        - Much of the planet's photosynthesis takes place not in the forests but in the sea, thanks to the microscopic organisms known as phytoplankton.
        - Over billions of years, this process filled the atmosphere with the oxygen that animals and many other living things breathe today.
        - Even coal and oil hold energy from the sun, which was captured by organisms that lived many millions of years ago.
