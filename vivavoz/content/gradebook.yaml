# The words of an exported gradebook.
en:
  sheet: Grades
  student_id: student_id
  name: name
  status: "{title} (status)"
  passed: pass
  not_passed: not passed
  statuses:
    absent: absent
    in_progress: in progress
    grading: being graded
    unrated: could not be rated
    typed: typed, not accepted
    provisional: provisional
    graded: graded
es:
  sheet: Notas
  student_id: código
  name: nombre
  status: "{title} (estado)"
  passed: aprobado
  not_passed: no aprobado
  statuses:
    absent: ausente
    in_progress: en curso
    grading: en corrección
    unrated: no se pudo calificar
    typed: escrito, sin aceptar
    provisional: provisional
    graded: calificado
