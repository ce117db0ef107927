# What a gate says where a concept's pack has no line of its own, and the verdict's fixed sentences.
# These must fit any subject. Each step has two lines or more, so that a resumed gate has a fresh one.
# No question can be answered with yes or no, and none gives anything away.
prompts:
  warm_up:
    - First, a minute to warm up, which is not graded. What have you been studying lately?
    - Let's warm up for a minute, with no grade. How has your week been?
  explain:
    - Today's topic is {concept}. How would you explain it to a colleague?
    - Let's talk about {concept}. What is it about, in your own words?
  deeper:
    - Why is that so, and in what concrete case can it be seen?
    - What are the reasons behind that?
  redirect:
    - Let's look from another side. Why does the topic of {concept} matter?
    - Let's take a simple case. What happens in it, from start to finish?
  edge_case:
    - One step further. What would be a hard or unusual case, and how is it explained?
    - Now a hard case. What would be different without the factor that matters most, and why?
  refocus:
    - I can only go by what you explain. What do you understand by {concept}?
    - Let's come back to the topic. What is the main idea of {concept}?
  tradeoff:
    - One last thing. What are its limits, or its less obvious consequences?
    - To finish. What follows from all this in a concrete case, and why?
  counter_example:
    - Now with something new. What case looks like {concept} but is not, and why?
    - Try a case of your own. Where would what you said not apply, and why?
  second_chance:
    - 'Here is a hint: think of what would change without it. How would you explain it now?'
    - 'Here is a hint: start from one example that you have seen. What happens in it, and why?'
  tour:
    - Walk me through your project. What are its main parts, and how do they work together?
    - Follow one real use of your project. Which parts does it go through, and what does each do?
  part:
    - Pick the part that gave you most trouble. Where is it, and what does it do?
    - Suppose I must change its main behaviour. Which file do I open, and what will I find?
  decision:
    - Think of your weightiest decision. Why that option and not another?
    - Suppose it had to bear ten times the load. What would you redesign first, and at what cost?
    - Think of something that you tried and dropped. What went wrong with it?
    - Now its link to {concept}. Where did you apply it, and what did that cost you?
  consequence:
    - Follow the failure through. What happens next, and who notices?
    - Suppose nobody steps in. What state does everything end up in?
  remedy:
    - Now the remedy. What would you change so that it does not happen again?
    - Time to mend it. What would you do, and how would you check that it worked?
  hint:
    - 'Here is a hint: take one concrete case and follow it step by step. What do you find?'
    - 'Here is a hint: look at what is being taken for granted. What would have to be true?'
  press:
    - I need more than that. What exactly happens, in one concrete case?
    - That is still quite general. What are the details, and the reason for them?
  doubt:
    - Something there doesn't add up for me. How would you check what you just said?
    - I'm not sure that I follow. What makes you think so?
  again:
    - That is not quite what I asked. How would you answer it another way?
    - Let's stay with my question. What can you tell me that you have not said yet?
  dilemma:
    - Think of a case of {concept} that allows two reasonable answers. Which would you defend, and what can be said against it?
    - Two people who know {concept} well disagree over a hard case. What might that case be, and whose side would you take?
  challenge:
    - A colleague argues just the opposite. How do you answer?
    - Suppose your main assumption fails. What changes in your answer, and why?
  link:
    - Let's widen the view. Which other concept is tied to {concept}, and how does one affect the other?
    - Think of the rest of the course. Which idea helps you most to understand {concept}, and why?
  link_probe:
    - Make that link concrete. In what case does one change the other?
    - Go past the likeness. What does one teach you about the other?
  reflection:
    - Last, about you. Where is your own grasp of {concept} weakest, and how can you tell?
    - To finish. Which part of {concept} would you find hardest to defend, and why?
  role:
    - Let's swap roles. I am new here, I know nothing of {concept}, and I will interrupt you. What should I know before we start?
    - From now on I am your pupil. I have never studied {concept}, and I will ask as we go. What are you going to teach me?
  lesson:
    - All right, I'm with you. How would you explain it to me, from the beginning?
    - I'm ready. What is the main idea, and what is behind it?
  hard_question:
    - I have a hard one. What about this is still not well understood, even by experts?
    - Something puzzles me. How was this found out, and how do we know that it is right?
  example:
    - It is still a bit abstract to me. What would a concrete example be?
    - I learn better from cases. How would that look in a real situation?
  debrief:
    - I'm leaving the role now. Where did you feel unsure while teaching, and how would you find out?
    - I am no longer your pupil. Which of my questions did you doubt on, and how would you settle it?
mistakes:
  false_claim:
    - text: When it comes to {concept}, the outcome is always the same, whatever the conditions.
      correction: 'That is false: the outcome depends on conditions, and {concept} has limits.'
    - text: 'The definition of {concept} is all there is to it: how it works makes no difference in practice.'
      correction: 'That is false: how {concept} works decides what happens in each case.'
  misconception:
    - text: So {concept} is something that just happens, with nothing that causes it or limits it.
      correction: 'That is wrong: {concept} has causes and limits.'
    - text: So once I have seen one case of {concept}, all the others are exactly the same.
      correction: 'That is wrong: cases of {concept} differ with their conditions.'
  analogy:
    - text: 'So {concept} is like a light switch: all or nothing, at once, with no steps in between.'
      correction: 'The likeness fails: it leaves out the parts and steps of {concept}.'
    - text: 'So {concept} is like an island: it depends on nothing else, and affects nothing else.'
      correction: 'The likeness fails: {concept} depends on other things and has effects on them.'
  summary:
    - text: What you taught me holds in every case, with no exception.
      correction: 'That is wrong: {concept} has conditions and exceptions.'
    - text: Its parts have nothing to do with each other.
      correction: 'That is wrong: the parts of {concept} depend on each other.'
    - text: It has no consequences worth knowing.
      correction: 'That is wrong: {concept} has consequences that matter.'
    - text: Any one of its parts could be left out, and nothing would change.
      correction: 'That is wrong: each part of {concept} has its role.'
failures:
  - title: A failure halfway
    setup: Your project is in the middle of its most important operation.
    symptom: Something that it depends on stops answering.
    root_cause: The operation was left half done when its dependency failed.
    diagnosis: Trace what was and was not completed, predict the state that is left, and propose how to detect it and recover.
  - title: A wrong result, now and then
    setup: Your project has worked well for weeks.
    symptom: Now it gives a wrong result from time to time, with no error.
    root_cause: An input or an order of events that was not foreseen.
    diagnosis: Reproduce it, set rival hypotheses, follow the data through each part, and propose a check that would catch it.
frames:
  false_claim: A colleague told me this. {text} What do you make of it, and why?
  misconception: '{text} How well have I got it?'
  analogy: '{text} How far does that comparison hold?'
  summary: Let me sum up. {text} What would you correct?
  failure: '{text} What do you think is going on, and how would you check?'
results:
  pass: You passed.
  retry: Not yet.
  fail: You did not pass this time.
remarks:
  try_again: You can try again.
  reread_only: Reread “{section}”.
  unheard: One of the questions got no answer that could be heard, so this is not a pass yet.
  unrated: Too little could be rated to give a result. This is not a fail.
  terms_only: These marks show only which terms you mentioned. No model read your answers for meaning, so a teacher has to give the result. This is not a fail.
  contradiction: 'You said “{quote}”, which is at odds with the material. The idea to review: “{idea}”.'
  review: 'What to work on: {skills}.'
  reread: Reread “{section}”, and mark it as read before your next attempt.
  partial: This verdict covers only part of the assessment.
  provisional: This result is provisional.
  signals: Your scores reach the mark, but the answers gave only weak signs that the ideas are your own yet. Practise explaining them aloud, in your own words.
  weak_area: Spotting false claims about {concept} is marked as an area to strengthen.
skills:
  coherence: an explanation that holds together from start to finish
  reactivity: answering the new angle of each follow-up
  depth: the how and the why, beyond the definition
  ownership: the parts of your project and why they are there
  debugging: following a failure step by step to its remedy
  tradeoffs: what each of your decisions costs
  error_detection: testing a claim before you accept it
  tradeoff_defense: defending a choice by its effects
  cross_concept: how this concept bears on others
  metacognition: naming exactly where you are unsure
  misconception_correction: correcting a misunderstanding with an example
  adaptation: simplifying, and checking that you were understood
  uncertainty: saying what you don't know, and how to find out
  summary_errors: catching the errors in a summary
