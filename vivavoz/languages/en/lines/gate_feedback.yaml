# What the built-in gate examiner writes, with `reasons` for a score of 0, 1 and 2.
# None of it may give an answer away: the student can sit the gate again.
reasons:
  coherence:
    - An explanation of the concept didn't come together. Start with what it is and why it matters.
    - The basic idea is there, but it didn't hold through every answer.
    - Your explanation held together from one question to the next.
  reactivity:
    - The follow-ups asked for something new, and went unanswered.
    - You met the follow-ups in part.
    - You reworked your explanation for what each follow-up asked.
  depth:
    - The follow-ups needed the how and the why.
    - You answered one of the follow-ups with substance.
    - You answered both follow-ups with substance.
  ownership:
    - Little came up that was particular to your project. Name its parts and say what each one does.
    - You showed the outline of your project. Details were missing, such as the problems you ran into.
    - You explained your project by its real parts, with the reasons for your choices.
  debugging:
    - The cause of the failure wasn't reached. It helps to follow one piece of data step by step, aloud.
    - You got near the problem. What happens next, and how to fix it, were not both there.
    - You traced the failure to its cause and offered a remedy.
  tradeoffs:
    - What each choice cost you didn't come up. Name the alternative, and what you lost by ruling it out.
    - You named a cost, but didn't tie it to your project.
    - You said what you gained and gave up, in your own project's terms.
  error_detection:
    - The claim had an error, and it wasn't pinned down. It helps to test a claim on a concrete case.
    - You got to the error, though you didn't fully explain it at the first try.
    - You found the error and explained it unaided.
  tradeoff_defense:
    - It needed a position, held with reasons drawn from the case.
    - You saw what was at stake, but didn't always follow its effects through.
    - You met the challenges with reasons.
  cross_concept:
    - The link between the two concepts didn't come up.
    - You saw a likeness. What's missing is how one concept bears on the other.
    - You explained a specific link between the two concepts.
  metacognition:
    - You named no weak spot. Everyone has some, and naming them counts in your favour.
    - You named a weak area. It needed an example of what you find hard.
    - You said exactly what you still find hard.
  misconception_correction:
    - Your pupil said something mistaken, and it went uncorrected.
    - You noticed your pupil's mistake. A clear correction, with an example, would have made it stick.
    - You corrected your pupil's mistake, and gave an example.
  adaptation:
    - The explanation needed bringing down to your pupil's level, with an example or a comparison.
    - You simplified. The next step is to check that it landed and, if not, to try another way.
    - You simplified, checked that it landed, and tried more than one way in.
  uncertainty:
    - You didn't mark where your knowledge ended. Saying "I don't know" teaches too.
    - You admitted a doubt. What's missing is how you would settle it.
    - You admitted a doubt and said how to settle it.
  summary_errors:
    - Your pupil's summary had errors, and they went uncorrected.
    - You corrected some of the errors in the summary.
    - You corrected the errors in the summary.
notes:
  shallow: On “{asked}”, your answer stopped short.
  wrong: On “{asked}”, what you said doesn't seem to match the material.
  dont_know: “{asked}” went unanswered; it is worth reasoning aloud even when unsure.
  repeated: On “{asked}”, you went back to what you had already said.
  off_topic: On “{asked}”, there was no explanation of what was asked.
part_questions:
  - I see {name} in your project. What does it do, and which other parts does it talk to?
  - What would stop working if {name} were gone?
  - What was the hardest thing to write in {name}?
decision_questions:
  - Your project uses {name}. Why did you choose it, and what did that choice cost you?
  - What alternative to {name} did you consider, and why did you rule it out?
  - If you had to take {name} out tomorrow, how would your design change?
