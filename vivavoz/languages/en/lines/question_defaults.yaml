# What a question gets where its bank file leaves it out.
rubric:
  excellent: Answers exactly what was asked, with a concrete example, their own part in it and a measurable result.
  good: Answers what was asked with some detail, but lacks the example, their own part or the result.
  poor: Stays general, or talks about something else.
probe: What other important point would you take into account?
