# What interviewers in each industry listen for. Aliases are what people type in the set-up form,
# matched as whole words, whatever their case and accents.
industries:
  - name: banking
    aliases: [
      banca, banco, bancos, bancario, bancaria, finanzas, financiero, financiera, financieras,
      financieros, microfinanzas, caja municipal, cajas municipales, caja rural,
      cooperativa de ahorro, seguros, aseguradora, afp, fintech, tecnología financiera,
      bank, banks, finance, financial, microfinance, insurance, credit union,
    ]
    es:
      - En el Perú, la SBS supervisa a bancos, cajas, aseguradoras y AFP. Se valora saber qué normas tocan al puesto y cumplirlas aun con presión por las metas.
      - Toda decisión se mira desde el riesgo de crédito, de mercado, de liquidez u operacional. Una buena respuesta dice qué podía salir mal y qué control se aplicó.
      - Conocer al cliente, prevenir el lavado de activos y guardar el secreto bancario es tarea de todos, no solo del área de cumplimiento.
      - Convencen las cifras de colocaciones, mora, provisiones, captaciones, eficiencia y uso de canales digitales.
    en:
      - In Peru, the SBS supervises banks, savings banks, insurers and pension funds. Interviewers value knowing which rules bear on the job, and keeping them under sales pressure.
      - Every decision is weighed for credit, market, liquidity or operational risk. A good answer says what could have gone wrong and which control was applied.
      - Knowing the customer, preventing money laundering and keeping client data confidential is everyone's job, not only the compliance team's.
      - Figures that convince are loans placed, arrears, provisions, deposits, the efficiency ratio and use of digital channels.

  - name: retail
    aliases: [
      comercio, minorista, venta al por menor, tienda, tiendas, supermercado, supermercados,
      centro comercial, centros comerciales, farmacias, boticas, comercio electrónico,
      ecommerce, e-commerce, retailer, stores, department store, supermarket, supermarkets, grocery,
    ]
    es:
      - El cliente pasa de la tienda a la web, la app y WhatsApp. Se valora pensar en omnicanalidad, con el mismo stock, precio y servicio en todos los canales.
      - La experiencia del cliente se demuestra con casos, como un reclamo bien resuelto o una cola que se acortó. En el Perú cuentan el Libro de Reclamaciones e Indecopi.
      - Las campañas de Navidad, Día de la Madre, Fiestas Patrias y los días cyber ponen a prueba la planificación y el trabajo bajo presión.
      - Convencen las cifras de conversión, ticket promedio, margen, rotación de inventario, quiebres de stock, merma y NPS.
    en:
      - Customers move between the store, the website, the app and chat. Interviewers value omnichannel thinking, with the same stock, price and service everywhere.
      - Customer experience is shown through cases, such as a complaint put right or a queue made shorter. In Peru, the complaints book and Indecopi matter.
      - Peaks such as Christmas, Mother's Day and online sales events test planning and work under pressure.
      - Figures that convince are conversion, average basket, margin, stock turn, stock-outs, shrinkage and NPS.

  - name: tech
    aliases: [
      tecnología, tecnologías, tecnológico, tecnológica, ti, tic, informática, sistemas, software,
      startup, startups, saas, internet, telecomunicaciones, ciberseguridad, videojuegos,
      inteligencia artificial, technology, it, telecom, telecommunications, cybersecurity, cloud,
    ]
    es:
      - Se trabaja de forma ágil, con entregas cortas. Pesa más contar cómo se priorizó y qué cambió tras una retrospectiva que nombrar Scrum o Kanban.
      - El inglés técnico abre puertas, para leer documentación y para trabajar con equipos remotos. Conviene dar un ejemplo de su uso real.
      - Una buena respuesta explica qué alternativas había, por qué se eligió una y cómo se probó y se vigiló en producción.
      - Convencen las cifras de disponibilidad, latencia, frecuencia de despliegue, incidentes, costo y retención de usuarios.
    en:
      - Work is agile, in short releases. Telling how work was prioritised and what changed after a retrospective counts for more than naming Scrum or Kanban.
      - Technical English opens doors, for reading documentation and for working with remote teams. An example of its real use helps.
      - A good answer gives the options, why one was chosen, and how it was tested and watched in production.
      - Figures that convince are uptime, latency, deployment frequency, incidents, cost and user retention.

  - name: mining
    aliases: [
      minería, minero, minera, mineras, mineros, mina, minas, metalurgia, metalúrgica, extractiva,
      extractivo, mine, mines, metals, metallurgy, extractives,
    ]
    es:
      - La seguridad va antes que la producción. Se espera saber identificar peligros y evaluar riesgos (IPERC), reportar incidentes y parar un trabajo inseguro.
      - El cuidado del ambiente se concreta en el agua, los relaves, el polvo y el cierre de mina. En el Perú fiscalizan el OEFA, Osinergmin y la Sunafil.
      - La relación con las comunidades sostiene la operación. Se valora escuchar, prometer solo lo que se puede cumplir y dar seguimiento a los acuerdos.
      - El trabajo suele ser por turnos, en altura y con contratistas. Convencen las cifras de accidentabilidad, costo por tonelada, recuperación y disponibilidad de equipos.
    en:
      - Safety comes before output. Candidates are expected to spot hazards, assess risks, report incidents and stop unsafe work.
      - Care for the environment comes down to water, tailings, dust and mine closure. In Peru, OEFA, Osinergmin and Sunafil carry out inspections.
      - Relations with nearby communities keep a mine running. Interviewers value listening, promising only what can be kept, and following agreements through.
      - Work is often on rosters, at altitude and with contractors. Figures that convince are injury rates, cost per tonne, recovery and equipment availability.

  - name: consumer_goods
    aliases: [
      consumo masivo, bienes de consumo, productos de consumo, gran consumo, alimentos, bebidas,
      alimentaria, cuidado personal, cosméticos, fmcg, cpg, consumer products,
      consumer packaged goods, food, beverages, personal care, cosmetics,
    ]
    es:
      - El trade marketing se gana en el punto de venta, con surtido, exhibición, precio y promociones cuyo retorno se mide.
      - En el Perú, las bodegas y los mercados pesan mucho junto al canal moderno. Se valora conocer la calle, las rutas y el trato con distribuidores, también en provincias.
      - Una buena respuesta distingue lo que se vende al canal (sell-in) de lo que compra el consumidor (sell-out), y coordina ventas, marketing y abastecimiento.
      - Convencen las cifras de participación de mercado, cobertura, distribución numérica y ponderada, nivel de servicio y margen.
    en:
      - Trade marketing is won at the point of sale, through range, display, price and promotions whose return is measured.
      - In Peru, corner shops and markets weigh heavily beside the chains. Interviewers value time in the field, route planning and work with distributors, outside Lima too.
      - A good answer tells sell-in from sell-out, and brings sales, marketing and supply together.
      - Figures that convince are market share, coverage, numeric and weighted distribution, fill rate and margin.
