# Where vos differs from tú.
instruction: 'Write in Argentine Spanish (es-AR) and say "vos" (contame, tenés): never "tú" or "usted".'
follow_up_examples: |-
  Answer: "Ayudé a mejorar bastante las ventas." Gap: no_figure
  ¿Cuánto subieron esas ventas?
  Answer: "Pasamos la facturación a la nube y salió bien." Gap: no_own_action
  En ese cambio de la facturación, ¿qué parte hiciste vos?
  Answer: "Siempre trato de escuchar al cliente molesto." Gap: no_example
  ¿Qué pasó con el último cliente molesto que atendiste?
  Answer: "Un índice acelera las consultas." Missing point: los índices hacen más lenta la escritura
  ¿Y qué costo tiene ese índice?
  Question: "Cuéntame de un plazo muy ajustado." CV: lideró el cierre mensual en una cadena de tiendas
  Lideraste el cierre mensual en una cadena de tiendas. Contame de un plazo muy ajustado que tuviste ahí.
