# The page that says what is in a person's export.
file: LEEME.txt
intro: |
  TUS DATOS DE VIVAVOZ

  Este archivo no está cifrado: guárdalo donde solo tú puedas abrirlo.
  Los informes no vienen aquí. Para guardar uno, ábrelo en Vivavoz e imprímelo como PDF.
tables: |
  TABLAS

  Cada archivo .jsonl es texto, con un dato en JSON por línea. Estos tienen algo, y los demás están vacíos:
table: "{file} (líneas: {rows})"
holds:
  interviews: Cada entrevista o intento, con su configuración.
  entries: Las preguntas, tus respuestas y sus notas, en orden.
  measurements: Las cifras de la cámara, segundo a segundo.
  video_parts: Cuándo empezó cada video, y cuánto dura.
  users: Tu cuenta.
recordings: |
  GRABACIONES

  Los .flac son tu voz. Los .webm y los .mp4 son tu video. Las horas están en UTC.
turn: "{number}. {question}"
video: Video, desde las {time}
other: Otra toma de una respuesta
