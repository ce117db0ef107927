# The interviewer's fixed lines on a live call. The acknowledgements take turns.
# A drill says `sign_off` after every answer, cut or not, so that all its runs sound the same.
es-PE:
  acks: [Ya., Entiendo.]
  nudge: Tómate tu tiempo. Si quieres, te repito la pregunta.
  unclear: Perdón, no te escuché bien. ¿Me lo repites?
  take_your_time: Claro, con calma.
  closing: Eso es todo. Gracias por tu tiempo.
  cuts:
    time: Se acabó el tiempo.
    closure: Hasta ahí, gracias.
    break_in: Perdón que te interrumpa.
  sign_off: Gracias.
es-AR:
  acks: [Ajá., Entiendo.]
  nudge: Tomate tu tiempo. Si querés, te repito la pregunta.
  unclear: Perdón, no te escuché bien. ¿Me lo repetís?
  take_your_time: Dale, con calma.
  closing: Eso es todo. Gracias por tu tiempo.
  cuts:
    time: Se acabó el tiempo.
    closure: Hasta ahí, gracias.
    break_in: Perdón que te interrumpa.
  sign_off: Gracias.
en:
  acks: [I see., Okay.]
  nudge: Take your time. I can repeat the question if you like.
  unclear: Sorry, I didn't catch that. Could you say it again?
  take_your_time: Of course, take your time.
  closing: That's everything. Thank you for your time.
  cuts:
    time: That's time.
    closure: That will do, thank you.
    break_in: Sorry to interrupt.
  sign_off: Thank you.
