# Change the questions, and upload the file under “Drills”.
# A stored set never changes: to edit one, upload it with a new version.
questionset_id: my-set
version: v1.0
target: rrhh # rrhh (human resources) or tecnico
generated_from: my-job-posting
difficulty_profile: medio # bajo, medio or alto
language: en
questions:
  - question_id: motive
    text: Why do you want this job?
    target: rrhh
    type: decision # definicion, decision, tradeoff, limite or fallo
    objective: Whether they give a concrete reason of their own. # shown at the end
    closure_rule: 2_frases # 1_frase (one sentence), 2_frases (two) or binario (yes or no)
    max_time_sec: 45
    difficulty: bajo

  - question_id: moving
    text: Would you work in another city?
    target: rrhh
    type: decision
    objective: Whether they answer plainly.
    closure_rule: binario
    max_time_sec: 30
    difficulty: medio
