# Where vos differs from tú.
dont_know:
  - No hay problema. ¿Por dónde empezarías si te tocara?
  - Está bien. ¿Qué es lo más parecido que conocés?
too_short:
  - ¿Me podés contar un poco más?
  - ¿Podrías darme más detalles?
no_example:
  - ¿Me das un ejemplo concreto?
  - ¿Te acordás de algún caso puntual?
no_own_action:
  - ¿Y qué hiciste vos, en concreto?
  - ¿Cuál fue tu aporte personal?
no_figure:
  - ¿Podés ponerle un número a ese resultado?
  - ¿De cuánto estamos hablando, más o menos?
