# The words of an exported gradebook.
sheet: Notas
student_id: código
name: nombre
status: '{title} (estado)'
passed: aprobado
not_passed: no aprobado
statuses:
  upcoming: aún no abre
  absent: ausente
  in_progress: en curso
  grading: en corrección
  unrated: no se pudo calificar
  typed: escrito, sin aceptar
  provisional: provisional
  graded: calificado
