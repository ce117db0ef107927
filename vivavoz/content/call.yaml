# The interviewer's fixed lines on a live call. The acknowledgements take turns.
es-PE:
  acks: [Ya., Entiendo.]
  nudge: Tómate tu tiempo. Si quieres, te repito la pregunta.
  unclear: Perdón, no te escuché bien. ¿Me lo repites?
  take_your_time: Claro, con calma.
  closing: Eso es todo. Gracias por tu tiempo.
es-AR:
  acks: [Ajá., Entiendo.]
  nudge: Tomate tu tiempo. Si querés, te repito la pregunta.
  unclear: Perdón, no te escuché bien. ¿Me lo repetís?
  take_your_time: Dale, con calma.
  closing: Eso es todo. Gracias por tu tiempo.
en:
  acks: [I see., Okay.]
  nudge: Take your time. I can repeat the question if you like.
  unclear: Sorry, I didn't catch that. Could you say it again?
  take_your_time: Of course, take your time.
  closing: That's everything. Thank you for your time.
