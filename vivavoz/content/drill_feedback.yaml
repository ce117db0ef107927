# What the built-in examiner says of a drill's answer. No tip asks for more than the rules allow.
definite:
  es: Una respuesta directa y concreta.
  en: A direct, definite answer.
right:
  es: Dice lo que se esperaba.
  en: It says what was expected.
tips:
  no_answer:
    es: Arriesga una respuesta propia, aunque sean dos palabras.
    vos: Arriesgá una respuesta propia, aunque sean dos palabras.
    en: Risk an answer of your own, even if it is two words.
  unsound:
    es: No da lo que la pregunta pide. Empieza por la respuesta, y añade su razón.
    vos: No da lo que la pregunta pide. Empezá por la respuesta, y agregá su razón.
    en: It does not give what the question asks for. Begin with the answer, and add its reason.
  incomplete:
    es: Va bien encaminada, pero le falta una parte de la respuesta.
    en: It goes the right way, but a part of the answer is missing.
  contradiction:
    es: Contradice la respuesta esperada. Conviene repasar este punto.
    en: It is at odds with the expected answer. Go over this point.
  misconduct:
    es: Describe una conducta deshonesta, insegura o abusiva, que en una entrevista suele bastar para un descarte.
    en: It describes dishonest, unsafe or abusive conduct, which in an interview is often enough to rule a candidate out.
  vague:
    es: Nombra una cosa concreta y, después de un sí o un no, da una razón.
    vos: Nombrá una cosa concreta y, después de un sí o un no, da una razón.
    en: Name one definite thing and, after a yes or no, give one reason.
caveats:
  terms_only:
    es: Este puntaje mide solo la estructura y los términos mencionados. Ningún modelo leyó si la respuesta es correcta.
    en: This score measures only structure and terms mentioned. No model read whether the answer is right.
  no_key:
    es: Las preguntas sin clave las juzga un modelo pequeño con lo que sabe, y puede pasar por alto un error.
    en: A question with no key is judged by a small model from what it knows, and an error can get past it.
  read:
    es: Un modelo pequeño comparó la respuesta con la clave. Puede equivocarse.
    en: A small model compared the answer with the key. It can be wrong.
