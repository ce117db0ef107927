export default {
  "camera.title": "Cómo te ves",
  "camera.privacy":
    "Tu imagen se analiza aquí, en tu navegador. Solo se envían cifras, salvo que elijas guardar la grabación.",
  "camera.self_view": "Tu imagen",
  "camera.device": "Cámara",
  "camera.open": "Encender cámara",
  "camera.opening": "Permite el uso de la cámara cuando el navegador te lo pida.",
  "camera.loading":
    "Preparando la medición. La primera vez puede tardar un minuto; no hace falta que esperes.",
  "camera.denied":
    "La cámara está bloqueada. Permítela desde el ícono junto a la dirección de la página. Mientras tanto, la entrevista sigue por voz.",
  "camera.framed":
    "La cámara está bloqueada dentro de esta página. Permítela, o abre Vivavoz en una pestaña propia. Mientras tanto, la entrevista sigue por voz.",
  "camera.insecure":
    "El navegador solo permite la cámara en una dirección https o en localhost. La entrevista sigue sin ella.",
  "camera.missing":
    "No encontramos ninguna cámara. Conecta una si la tienes. La entrevista sigue por voz.",
  "camera.busy":
    "La cámara no responde. Quizá la usa otra aplicación: ciérrala. Mientras tanto, la entrevista sigue por voz.",
  "camera.unplugged":
    "La cámara se desconectó. Revisa el cable o el permiso. Mientras tanto, la entrevista sigue por voz.",
  "camera.covered":
    "La cámara parece tapada, o no hay luz. Destápala o enciende una lámpara. Mientras tanto, la entrevista sigue por voz.",
  "camera.no_face":
    "No vemos tu cara. Ponte frente a la cámara, a un brazo de distancia. Mientras tanto, la entrevista sigue por voz.",
  "camera.second_face":
    "Hay otra cara en la imagen, así que no medimos nada hasta que quede solo la tuya. La entrevista sigue por voz.",
  "camera.slow":
    "Este equipo va lento, así que dejamos de medir la imagen para no retrasar la conversación. Volveremos a intentarlo en un rato. La entrevista sigue por voz.",
  "camera.unavailable":
    "No pudimos cargar lo necesario para medir la imagen. Puedes verte igual, y la entrevista sigue por voz.",
  "camera.dropped":
    "Este equipo no alcanza a medirlo todo. Por ahora queda sin medir: {measures}. Volveremos a intentarlo en un rato.",
  "camera.failed":
    "No pudimos cargar lo necesario para medir: {measures}. Para reintentarlo, apaga y enciende la cámara.",
  "camera.checking": "Revisando…",
  "camera.unseen": "Todavía no se alcanza a ver.",
  "camera.framing": "Encuadre",
  "camera.framing.good": "Estás al centro y a buena distancia.",
  "camera.framing.far": "Estás lejos. Acércate hasta que se te vea del pecho hacia arriba.",
  "camera.framing.near": "Estás muy cerca. Aléjate hasta que se vean tus hombros.",
  "camera.framing.aside": "Estás a un lado. Muévete al centro de la imagen.",
  "camera.framing.low": "Sobra espacio sobre tu cabeza. Inclina la cámara hacia abajo.",
  "camera.framing.high": "Tu cabeza queda cortada. Inclina la cámara hacia arriba.",
  "camera.eye_level": "Altura de la cámara",
  "camera.eye_level.good": "Está a la altura de tus ojos.",
  "camera.eye_level.below":
    "Te toma desde abajo. Súbela a la altura de tus ojos, por ejemplo con unos libros.",
  "camera.eye_level.above":
    "Te toma desde arriba. Bájala a la altura de tus ojos, o sube tu asiento.",
  "camera.light": "Luz",
  "camera.light.good": "Tu cara se ve con claridad.",
  "camera.light.dark": "Hay poca luz. Ponte frente a una ventana o a una lámpara.",
  "camera.light.harsh": "La luz te da demasiado fuerte. Aleja la lámpara o apúntala a la pared.",
  "camera.backlight": "Contraluz",
  "camera.backlight.good": "No hay una luz fuerte detrás de ti.",
  "camera.backlight.bright":
    "La luz de atrás oscurece la imagen. Cierra la cortina, o gira para tenerla de frente.",
  "camera.background": "Fondo",
  "camera.background.good": "No distrae.",
  "camera.background.busy": "Se ven muchas cosas. Si puedes, ponte delante de una pared lisa.",
  "camera.background.moving":
    "Algo se mueve detrás de ti. Apoya bien la cámara, y busca un lugar por donde no pase nadie.",
  "camera.calibration": "Calibración",
  "camera.calibration.due":
    "Cuando estés a gusto, mira a la cámara tres segundos. Así sabremos cuándo la miras.",
  "camera.calibration.running": "Mira al lente de la cámara, sin moverte…",
  "camera.calibration.done": "Listo. Si mueves la cámara o cambias de sitio, calibra de nuevo.",
  "camera.calibrate": "Calibrar la mirada",
  "camera.calibrate.again": "Calibrar de nuevo",
  "camera.measures": "Elegir qué se mide",
  "camera.measures.lost": "Ahora sin medir: {measures}",
  "camera.measures.hint":
    "Son datos para practicar: nunca cambian tu puntaje, ni dicen nada de lo que sientes. Lo que apagues no se calcula ni se envía, y queda fuera del informe.",
  "camera.measure.gaze": "Mirada",
  "camera.measure.gaze.hint": "Cuánto tiempo miras a la cámara.",
  "camera.measure.smile": "Sonrisa",
  "camera.measure.smile.hint": "Cuánto tiempo sonríes.",
  "camera.measure.posture": "Postura",
  "camera.measure.posture.hint": "Hombros nivelados, inclinación y balanceo.",
  "camera.measure.gestures": "Gestos",
  "camera.measure.gestures.hint": "Movimientos amplios de las manos, si se ven.",
  "camera.measure.face_touch": "Manos en la cara",
  "camera.measure.face_touch.hint": "Cuánto tiempo tienes una mano en la cara.",
  "camera.measure.fidgeting": "Movimientos repetidos",
  "camera.measure.fidgeting.hint": "Movimientos pequeños de las manos, de ida y vuelta.",
};
