# Where vos differs from tú.
reasons:
  coherence:
    - No llegó a armarse una explicación del concepto. Empezá por decir qué es y por qué importa.
    - Hay una idea de base, pero no se sostuvo en todas las respuestas.
    - Tu explicación se sostuvo de una pregunta a la otra.
  ownership:
    - Apareció poco que fuera propio de tu proyecto. Nombrá sus partes y contá qué hace cada una.
    - Mostraste el esquema de tu proyecto. Faltaron detalles, como los problemas que encontraste.
    - Explicaste tu proyecto con sus partes concretas y con las razones de tus decisiones.
