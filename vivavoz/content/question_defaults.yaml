# What a question gets where its bank file leaves it out. The Spanish suits both tú and vos.
es:
  rubric:
    excellent: Responde justo lo que se pregunta, con un ejemplo concreto, su propio aporte y un resultado que se puede medir.
    good: Responde lo que se pregunta y da algún detalle, pero falta el ejemplo, el aporte propio o el resultado.
    poor: Se queda en generalidades o habla de otra cosa.
  probe: ¿Qué otro punto importante habría que tener en cuenta?
en:
  rubric:
    excellent: Answers exactly what was asked, with a concrete example, their own part in it and a measurable result.
    good: Answers what was asked with some detail, but lacks the example, their own part or the result.
    poor: Stays general, or talks about something else.
  probe: What other important point would you take into account?
