# Where vos differs from tú.
tips:
  no_answer: Arriesgá una respuesta propia, aunque sean dos palabras.
  unsound: No da lo que la pregunta pide. Empezá por la respuesta, y agregá su razón.
  vague: Nombrá una cosa concreta y, después de un sí o un no, da una razón.
