# Feedback on a critique, when no LLM has written any. `reasons` are for a score of 0, 1 and 2.
reasons:
  detection:
    - Esta vez no quedaron separados los errores de lo que estaba bien.
    - Encontraste errores, aunque tu lista no coincide del todo con la del texto.
    - Encontraste todos los errores.
  correction:
    - Junto a cada error, conviene decir por qué lo es y qué sería lo correcto.
    - Tus correcciones van bien encaminadas, y pueden ser más exactas.
    - Tus correcciones son exactas.
  completeness_judgment:
    - Falta mirar lo que el texto calla y lo que da por sentado.
    - De lo que el texto calla y lo que da por sentado, viste una de las dos cosas.
    - Viste lo que el texto calla y también lo que da por sentado.
false_alarms: Parece que también objetaste algo que era cierto.
terms_only: Estos puntajes solo indican qué términos mencionaste; ningún modelo leyó su sentido.
