export default {
  "phone.incoming": "Llamada entrante",
  "phone.answer": "Contestar",
  "phone.how":
    "Es solo de voz: habla cuando sea tu turno y haz las pausas que necesites. Al colgar verás tu informe.",
  "phone.repeat": "Repetir",
  "phone.done": "Terminé",
  "phone.hang_up": "Colgar",

  "phone.dial.title": "¿Prefieres usar un teléfono?",
  "phone.dial.lede": "Llama desde cualquier teléfono y marca un código. El resultado sale aquí.",
  "phone.dial.get": "Ver el número y el código",
  "phone.dial.again": "Pedir otro código",
  "phone.dial.number": "Llama al",
  "phone.dial.code": "Marca este código",
  "phone.dial.life": "Sirve para una llamada y vence en diez minutos.",
  "phone.dial.keys": "Pulsa # al terminar una respuesta y * para oír de nuevo la pregunta.",
  "phone.dial.live": "Llamada en curso",
  "phone.dial.dropped": "La llamada terminó. Tus respuestas están guardadas y puedes continuar.",
  "phone.dial.expired": "El código venció.",
};
