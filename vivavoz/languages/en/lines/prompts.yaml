# What an LLM is told about writing in this language.
instruction: Write in plain English (en).
follow_up_examples: |-
  Answer: "I helped improve sales quite a bit." Gap: no_figure
  By how much did those sales grow?
  Answer: "We moved billing to the cloud and it went well." Gap: no_own_action
  In that billing move, which part was yours?
  Answer: "I always try to listen to unhappy customers." Gap: no_example
  What happened with the last unhappy customer you handled?
  Answer: "An index makes queries faster." Missing point: indexes slow writes down
  And what does that index cost you?
  Question: "Tell me about a tight deadline you faced." CV: led the monthly close at a retail chain
  You led the monthly close at a retail chain. Tell me about a tight deadline you faced there.
gate_example: |-
  Answer: "An index makes queries faster." Branch for shallow: "How does it manage that?"
  {"grasp": "shallow", "line": "You say queries get faster. How does the index manage that?"}
