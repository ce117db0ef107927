# Follow-ups for each gap that an answer can leave. The wordings take turns.
# They are synthesized ahead, so keep them few and short: one question, under 14 words.
off_topic:  # the question itself follows
  - Let's go back to the question.
  - Here is the question again.
dont_know:
  - That's fine. Where would you start if you had to?
  - No problem. What is the closest thing you know?
too_short:
  - Could you tell me a bit more?
  - Can you give me some more detail?
no_example:
  - Can you give me a specific example?
  - Does one particular case come to mind?
no_own_action:
  - And what did you do yourself?
  - What was your own part in that?
no_result:
  - And what was the result?
  - How did it turn out?
no_figure:
  - Can you put a number on that result?
  - Roughly how much are we talking about?
