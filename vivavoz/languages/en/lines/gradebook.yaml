# The words of an exported gradebook.
sheet: Grades
student_id: student_id
name: name
status: '{title} (status)'
passed: pass
not_passed: not passed
statuses:
  upcoming: not open yet
  absent: absent
  in_progress: in progress
  grading: being graded
  unrated: could not be rated
  typed: typed, not accepted
  provisional: provisional
  graded: graded
