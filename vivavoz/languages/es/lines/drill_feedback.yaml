# What the built-in examiner says of a drill's answer. No tip asks for more than the rules allow.
definite: Una respuesta directa y concreta.
right: Dice lo que se esperaba.
tips:
  no_answer: Arriesga una respuesta propia, aunque sean dos palabras.
  unsound: No da lo que la pregunta pide. Empieza por la respuesta, y añade su razón.
  incomplete: Va bien encaminada, pero le falta una parte de la respuesta.
  contradiction: Contradice la respuesta esperada. Conviene repasar este punto.
  misconduct: Describe una conducta deshonesta, insegura o abusiva, que en una entrevista suele bastar para un descarte.
  vague: Nombra una cosa concreta y, después de un sí o un no, da una razón.
caveats:
  terms_only: Este puntaje mide solo la estructura y los términos mencionados. Ningún modelo leyó si la respuesta es correcta.
  no_key: Las preguntas sin clave las juzga un modelo pequeño con lo que sabe, y puede pasar por alto un error.
  read: Un modelo pequeño comparó la respuesta con la clave. Puede equivocarse.
