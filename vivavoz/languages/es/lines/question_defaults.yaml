# What a question gets where its bank file leaves it out.
rubric:
  excellent: Responde justo lo que se pregunta, con un ejemplo concreto, su propio aporte y un resultado que se puede medir.
  good: Responde lo que se pregunta y da algún detalle, pero falta el ejemplo, el aporte propio o el resultado.
  poor: Se queda en generalidades o habla de otra cosa.
probe: ¿Qué otro punto importante habría que tener en cuenta?
