# Feedback on a critique, when no LLM has written any. `reasons` are for a score of 0, 1 and 2.
reasons:
  detection:
    - This time the errors weren't told apart from what was sound.
    - You found errors, though your list isn't quite the text's.
    - You found every error.
  correction:
    - With each error, say why it is one and what would be right.
    - Your corrections go the right way, and could be more exact.
    - Your corrections are exact.
  completeness_judgment:
    - Look also for what the text leaves out, and what it takes for granted.
    - Of what the text leaves out and what it takes for granted, you saw one.
    - You saw both what the text leaves out and what it takes for granted.
false_alarms: You also seem to have faulted something that was true.
terms_only: These marks show only which terms you mentioned; no model read their meaning.
