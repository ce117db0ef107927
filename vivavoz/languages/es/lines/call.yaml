# The interviewer's fixed lines on a live call. The acknowledgements take turns.
# A drill says `sign_off` after every answer, cut or not, so that all its runs sound the same.
acks:
  - Ya.
  - Entiendo.
nudge: Tómate tu tiempo. Si quieres, te repito la pregunta.
unclear: Perdón, no te escuché bien. ¿Me lo repites?
take_your_time: Claro, con calma.
closing: Eso es todo. Gracias por tu tiempo.
cuts:
  time: Se acabó el tiempo.
  closure: Hasta ahí, gracias.
  break_in: Perdón que te interrumpa.
sign_off: Gracias.
