# What the built-in examiner says of a drill's answer. No tip asks for more than the rules allow.
definite:
  es: Una respuesta directa y concreta.
  en: A direct, definite answer.
tips:
  no_answer:
    es: Arriesga una respuesta propia, aunque sean dos palabras.
    vos: Arriesgá una respuesta propia, aunque sean dos palabras.
    en: Risk an answer of your own, even if it is two words.
  off_topic:
    es: No parece responder a la pregunta. Empieza por lo que se te pide.
    vos: No parece responder a la pregunta. Empezá por lo que se te pide.
    en: It does not seem to answer the question. Begin with what was asked.
  doubtful:
    es: Con tan pocas palabras, el examinador no pudo ver si viene al caso. Prueba con una frase entera.
    vos: Con tan pocas palabras, el examinador no pudo ver si viene al caso. Probá con una frase entera.
    en: In so few words, the examiner could not tell whether it is relevant. Try a whole sentence.
  vague:
    es: Nombra una cosa concreta y, después de un sí o un no, da una razón.
    vos: Nombrá una cosa concreta y, después de un sí o un no, da una razón.
    en: Name one definite thing and, after a yes or no, give one reason.
caveat:
  es: El puntaje es solo orientativo. El examinador integrado ve si la respuesta viene al caso y es concreta, no si es correcta.
  en: The score is only a guide. The built-in examiner sees whether an answer is relevant and definite, not whether it is right.
