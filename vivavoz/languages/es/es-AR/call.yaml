# Where vos differs from tú.
acks:
  - Ajá.
  - Entiendo.
nudge: Tomate tu tiempo. Si querés, te repito la pregunta.
unclear: Perdón, no te escuché bien. ¿Me lo repetís?
take_your_time: Dale, con calma.
