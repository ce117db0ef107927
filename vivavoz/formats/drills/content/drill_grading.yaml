# What an examiner is told when a drill is graded. No candidate reads it, so English serves all.
roles:
  rrhh: Timed drill of closed questions from Human Resources
  tecnico: Timed drill of closed technical questions
forms:
  1_frase: one sentence
  2_frases: two sentences
  binario: a yes or no and one sentence
rubric:
  excellent: >-
    Commits to one sound, specific answer in {form}, the most allowed: ask for no story or
    further example. The question tests: {objective}
  good: Takes a position that answers the question, but with a vague or partial reason.
  poor: Hedges, dodges, is wrong, or spends the time on preamble.
