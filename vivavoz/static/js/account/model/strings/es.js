export default {
  "model.title": "Modelo de lenguaje",
  "model.text":
    "Un modelo más potente puede formular las repreguntas y evaluar las respuestas. Lo que elijas vale para todos los que usan este Vivavoz.",
  "model.open": "Elegir el modelo",

  "model.current": "En uso",
  "model.none": "Ninguno externo. Las respuestas se evalúan en este mismo servidor.",
  "model.at": "Las respuestas se envían como texto a {host}.",
  "model.here": "Su dirección está en la misma computadora que Vivavoz.",
  "model.key.saved": "La clave está guardada, cifrada. No se vuelve a mostrar.",
  "model.fixed":
    "Lo fijan las variables de entorno del servidor, que mandan sobre esta página. Para elegirlo aquí, quítalas y reinicia Vivavoz.",
  "model.off":
    "El servidor arrancó con VIVAVOZ_LLM=off, que manda sobre esta página. Para elegir un modelo aquí, quita esa variable y reinicia Vivavoz.",
  "model.unused": "Lo que se eligió aquí antes sigue guardado, sin usarse.",
  "model.test": "Probar de nuevo",
  "model.testing": "Probando el modelo… Uno local puede tardar un par de minutos.",
  "model.works": "El modelo pasó la prueba.",
  "model.remove": "Quitar",
  "model.remove.title": "¿Quitar el modelo guardado?",
  "model.remove.text": "Se borra de este Vivavoz, con su clave. Para volver, tendrás que pegarla.",
  "model.remove.confirm": "Sí, quitarlo",
  "model.removed": "Quitamos el modelo guardado.",

  "model.choose": "Elige un modelo",
  "model.change": "Cambia de modelo",
  "model.provider": "Proveedor",
  "model.provider.anthropic": "Anthropic (Claude)",
  "model.provider.openai": "OpenAI",
  "model.provider.compatible": "Ollama u otro servidor",
  "model.key": "Clave de API",
  "model.key.hint": "Se guarda cifrada y no se vuelve a mostrar.",
  "model.key.optional": "Clave, si el servidor la pide",
  "model.key.optional.hint": "Pégala cada vez que cambies algo: la guardada no se reutiliza.",
  "model.address": "Dirección",
  "model.address.hint":
    "De un servidor compatible con OpenAI. «localhost» es la computadora donde corre Vivavoz.",
  "model.name": "Nombre del modelo",
  "model.name.hint": "Tal como lo lista el servidor; por ejemplo, qwen3:8b.",
  "model.leaves": "Qué se envía",
  "model.leaves.vendor": "El texto va a {host}, y cada uso se cobra a la cuenta de esa clave.",
  "model.leaves.own":
    "El texto va solo a esa dirección. Si el modelo corre en la misma computadora, nada sale de ella.",
  "model.leaves.what":
    "Incluye las preguntas, las respuestas, el aviso de trabajo, parte del CV, el material de clase y el README y los nombres de archivo de un proyecto. Se quitan los números de documento y los datos de contacto; los nombres quedan. El audio nunca se envía al modelo.",
  "model.insecure": "Sin https, otros en la red podrían leer la clave cuando la envíes.",
  "model.save": "Probar y guardar",
  "model.saved": "Pasó la prueba y quedó guardado. Las entrevistas nuevas ya lo usan.",
  "model.not_saved": "No se guardó nada.",

  "error.llm_fixed": "Las variables del servidor fijan el modelo, y mandan sobre esta página.",
  "error.llm_not_set": "Ya no hay un modelo en uso. Recarga la página.",
  "error.llm_bad_key": "La clave está vacía o tiene un carácter extraño. Cópiala de nuevo.",
  "error.llm_bad_address":
    "Escribe una dirección como http://localhost:11434/v1, sin contraseña ni parámetros.",
  "error.llm_bad_model": "Escribe el nombre del modelo, tal como lo lista su servidor.",
  "error.llm_unreachable":
    "No hubo conexión con el modelo. Revisa la dirección, la red y que su servidor esté encendido.",
  "error.llm_wrong_key":
    "El proveedor rechazó la clave. Revisa que esté completa y activa, y que sea de ese proveedor.",
  "error.llm_not_found":
    "El servidor no conoce ese modelo o esa ruta. Revisa el nombre y la dirección, que suele terminar en /v1.",
  "error.llm_rate_limited": "La cuenta no tiene saldo, o superó su límite de uso.",
  "error.llm_server_error": "El servidor del modelo tuvo un error. Inténtalo en un momento.",
  "error.llm_rejected":
    "El servidor rechazó la solicitud. Revisa el saldo de la cuenta y el nombre del modelo.",
  "error.llm_hung": "El servidor aceptó la conexión, pero el modelo no respondió a tiempo.",
  "error.llm_too_slow":
    "El modelo tarda demasiado en evaluar. Elige uno más rápido, o sube VIVAVOZ_GRADING_DEADLINE_S.",
  "error.llm_broke_off":
    "La respuesta llegó cortada. Revisa que la dirección sea la de un servidor de modelos.",
  "error.llm_refused": "El modelo se negó a evaluar la respuesta de prueba.",
  "error.llm_truncated": "El modelo se extiende tanto que no llega a dar una nota. Elige otro.",
  "error.llm_invalid": "El modelo no responde en el formato que se le pide. Elige otro.",
  "error.llm_small_context":
    "El contexto del modelo es muy pequeño: no leería completas las respuestas largas. Reinicia Ollama con OLLAMA_CONTEXT_LENGTH=16384, o llama.cpp con -c 16384.",
};
