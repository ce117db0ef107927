# What Twilio's own voice says on a telephone call. Until the code is known, it says both.
es:
  voice: es-MX
  ask: Hola. Marca el código de ocho dígitos que ves en la página.
  wrong: Ese código no es válido. Márcalo otra vez.
  give_up: No pudimos conectarte. Pide otro código en la página y vuelve a llamar.
  locked: Hubo demasiados códigos equivocados. Vuelve a llamar en diez minutos.
  over: La llamada terminó. Puedes seguir en la página.
en:
  voice: en-US
  ask: Hello. Key in the eight-digit code shown on the page.
  wrong: That code is not valid. Key it in again.
  give_up: We could not connect you. Get a new code on the page and call again.
  locked: There were too many wrong codes. Call again in ten minutes.
  over: The call has ended. You can go on from the page.
