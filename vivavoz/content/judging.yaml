# Feedback on a critique, when no LLM has written any. `vos` is for es-AR.
reasons: # for a score of 0, 1 and 2
  detection:
    - es: Esta vez no quedaron separados los errores de lo que estaba bien.
      en: This time the errors weren't told apart from what was sound.
    - es: Encontraste errores, aunque tu lista no coincide del todo con la del texto.
      en: You found errors, though your list isn't quite the text's.
    - es: Encontraste todos los errores.
      en: You found every error.
  correction:
    - es: Junto a cada error, conviene decir por qué lo es y qué sería lo correcto.
      en: With each error, say why it is one and what would be right.
    - es: Tus correcciones van bien encaminadas, y pueden ser más exactas.
      en: Your corrections go the right way, and could be more exact.
    - es: Tus correcciones son exactas.
      en: Your corrections are exact.
  completeness_judgment:
    - es: Falta mirar lo que el texto calla y lo que da por sentado.
      en: Look also for what the text leaves out, and what it takes for granted.
    - es: De lo que el texto calla y lo que da por sentado, viste una de las dos cosas.
      en: Of what the text leaves out and what it takes for granted, you saw one.
    - es: Viste lo que el texto calla y también lo que da por sentado.
      en: You saw both what the text leaves out and what it takes for granted.
false_alarms:
  es: Parece que también objetaste algo que era cierto.
  en: You also seem to have faulted something that was true.
terms_only:
  es: Estos puntajes solo indican qué términos mencionaste; ningún modelo leyó su sentido.
  en: These marks show only which terms you mentioned; no model read their meaning.
