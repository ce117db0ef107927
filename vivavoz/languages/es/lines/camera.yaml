# What to practise after a video interview. `seen` says what was seen, never what it might mean.
gaze_speaking:
  title: Mira a la cámara al responder
  seen: Mientras hablabas, miraste a la cámara el {percent} % del tiempo.
  practise: Pon la ventana de la llamada justo debajo de la cámara. Aparta la vista para pensar, y di la primera y la última frase mirando al lente.
  keep: La próxima vez, prueba contar el resultado de cada historia mirando al lente.
  always:
    title: Deja descansar la mirada
    action: No hace falta sostenerla siempre. Aparta la vista un momento entre una idea y otra, y vuelve al lente para decir la siguiente.
gaze_listening:
  title: Mira a la cámara al escuchar
  seen: Mientras escuchabas, miraste a la cámara el {percent} % del tiempo.
  practise: Oculta tu propia imagen y deja tus apuntes a un lado hasta que termine la pregunta.
  keep: La próxima vez, asiente un poco cuando hayas entendido la pregunta.
touching_face:
  title: Deja las manos lejos de la cara
  seen: Tuviste una mano en la cara el {percent} % del tiempo.
  never: No se te vio con una mano en la cara.
  practise: Elige un lugar en la mesa para tus manos y responde una pregunta con ellas ahí. Una mano cerca de la boca también apaga tu voz.
  keep: Ensaya tu pregunta más difícil con las manos en la mesa, también mientras piensas.
swaying:
  title: Mantén tu lugar en el encuadre
  seen: Te balanceaste de lado a lado el {percent} % del tiempo.
  never: No se te vio balancearte de lado a lado.
  practise: Apoya los dos pies en el piso y usa una silla que no gire. En cámara, un movimiento pequeño se ve grande.
  keep: Ensaya tu respuesta más larga en la silla de la llamada real, con los pies en el piso.
fidgeting:
  title: Deja descansar las manos
  seen: Con las manos a la vista, hiciste movimientos pequeños y repetidos el {percent} % del tiempo.
  never: Con las manos a la vista, no se vieron movimientos repetidos.
  practise: Quita de tu alcance lapiceros y otros objetos. Entre un gesto y otro, apoya una mano sobre la otra.
  keep: Escucha una pregunta entera con una mano sobre la otra, y sepáralas solo para hacer un gesto.
leaning_back:
  title: Mantén tu distancia a la cámara
  seen: Estuviste más atrás que en la prueba de cámara el {percent} % del tiempo.
  never: No se te vio más atrás que en la prueba de cámara.
  practise: Siéntate en la mitad delantera de la silla, con los antebrazos en la mesa, y vuelve a esa posición con cada pregunta.
  keep: Prueba acercarte un poco al llegar a la idea principal, y vuelve luego a tu posición.
shoulders_level:
  title: Mantén los hombros nivelados
  seen: Tuviste los hombros nivelados el {percent} % del tiempo.
  practise: Revisa primero que la cámara esté derecha. Luego, si te resulta cómodo, apóyate en los dos antebrazos y no en un solo codo.
  keep: Ensaya una respuesta con la silla y la cámara de la llamada real, y revisa tus hombros al terminar.
gesturing:
  title: Usa las manos en una o dos ideas
  seen: Al hablar con las manos a la vista, hiciste gestos el {percent} % del tiempo.
  never: Al hablar con las manos a la vista, no se vieron gestos.
  practise: Cuando enumeres pasos o compares dos cosas, muéstralos con las manos a la altura del pecho.
  keep: La próxima vez, guarda tu gesto más claro para la idea principal de cada respuesta.
smiling:
  title: Prueba sonreír al empezar y al terminar
  seen: Sonreíste el {percent} % del tiempo.
  never: No se te vio sonreír.
  practise: Si va contigo, sonríe al empezar tu primera respuesta y al cerrar la última. No hace falta sostener la sonrisa.
  keep: No hay una cantidad correcta. Ensaya el saludo y la despedida con una sonrisa, y déjala ir en el resto.
