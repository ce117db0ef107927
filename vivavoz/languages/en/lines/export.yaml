# The page that says what is in a person's export.
file: README.txt
intro: |
  YOUR VIVAVOZ DATA

  This archive is not encrypted: keep it where only you can open it.
  Reports are not in it. To keep one, open it in Vivavoz and print it as a PDF.
tables: |
  TABLES

  Each .jsonl file is text, with one JSON item a line. These have something in them, and the rest are empty:
table: "{file} (lines: {rows})"
holds:
  interviews: Each interview or attempt, with its set-up.
  entries: The questions, your answers and their grades, in order.
  measurements: The camera's figures, second by second.
  video_parts: When each video began, and how long it is.
  users: Your account.
recordings: |
  RECORDINGS

  The .flac files are your voice. The .webm and .mp4 files are your video. Times are in UTC.
turn: "{number}. {question}"
video: Video, from {time}
other: Another take of an answer
