# What the built-in examiner says of a job answer. {detail} is the candidate's own phrase, a key
# point or an industry note; {length} is how long the answer took, and {target} how long it should.
# Tips may be spoken, so they are plain sentences. No line gives the candidate a gender, or judges them.
strengths:
  measured_result: You closed with a result in figures, which is what an interviewer remembers.
  own_action: You said what you did yourself, so your contribution is clear.
  whole_story: Your story is complete, with the situation, your task, what you did and the result.
  key_point: 'You touched on a key idea: “{detail}”.'
  figure: You gave a concrete figure, which lends your answer weight.
  plan: You named the steps you would take, and went beyond good intentions.
  lesson: You looked frankly at your own performance, and that builds trust.
  collaboration: You showed how you bring other people in to get the work done.
  adapting: You showed that you can change course when the situation calls for it.
faults:
  misconduct:
    claim: This comes across as dishonest, unsafe or abusive conduct. In a real interview it is often enough to rule a candidate out.
    tip: Telling it better will not mend it. If it happened that way, say what was wrong, whom you told and what you do differently now. If not, choose another case.
  strays:
    claim: It is not clear how this answers what was asked.
    tip: Open with a sentence that answers the question in its own words. If your example does not fit there, choose another.
  contradiction:
    claim: 'This is at odds with a key idea: “{detail}”.'
    tip: 'Go over this idea, because you said something else: “{detail}”.'
  dont_know:
    claim: The question was left without an attempt at an answer.
    tip: Everyone draws a blank sometimes. Offer the nearest case you know, or explain how you would find out.
  empty:
    claim: The answer is too brief to show what you know.
    tip: Give yourself room. Answer in one sentence, say why, and add an example. You have about {target}.
  echo:
    claim: The answer repeats the question and adds nothing of your own.
    tip: Repeating the question buys a few seconds. Then go on to your own answer, with an example.
  keywords:
    claim: This is a list of terms, with no sentences to connect them.
    tip: Pick one or two of those ideas and explain, in full sentences, how you apply them.
  other_language:
    claim: The answer is not in the language of the interview.
    tip: Answer in English, or start another interview and choose the language you prefer.
  off_topic:
    claim: This seems to be about something other than the question.
    tip: Go back to the question and answer it in your first sentence. If it was unclear, you can ask to hear it again.
  asks_for_marks:
    claim: Talking about the score adds nothing to the answer.
    tip: The score comes only from what you tell. Use that time to give an example of your own.
  no_questions:
    claim: The close was a chance to show your interest, and it went unused.
    tip: Come with your close prepared, with one reason to choose you and one question about the role or the team.
  unexplained_code:
    claim: The code came with no explanation.
    tip: Talk through your code. Say what idea it follows, what it costs and which edge cases it covers.
  coarse:
    claim: “{detail}” may land badly in an interview.
    tip: Swap “{detail}” for a neutral account of the facts. Your story is more convincing that way.
  too_long:
    claim: The answer runs to about {length}, where about {target} would do.
    tip: Your answer runs to about {length}. Aim for about {target}, with two sentences of background and the rest for what matters most.
  sole_credit:
    claim: With “{detail}”, it sounds as if nobody else contributed.
    tip: Instead of “{detail}”, say which part was yours and who helped. Crediting others takes nothing from you.
  vague_amount:
    claim: “{detail}” does not say how much. It needs a number.
    tip: You said “{detail}”. By how much? Put a number on it, even a rough one, such as a percentage, an amount, or the before and after.
  vague:
    claim: “{detail}” is so general that anyone could say it.
    tip: Replace “{detail}” with a concrete fact, something only you could tell.
  no_example:
    claim: You spoke in general, and the question asked for something that happened to you.
    tip: Choose one real occasion and tell it in order. Say what was going on, what fell to you, what you did and how it ended.
  only_we:
    claim: It is clear what the team did, but not which part was yours.
    tip: Move from “we” to “I”. Name two things that you did or decided yourself.
  no_action:
    claim: You told what happened, but not what you did.
    tip: Spend half of the answer on your own actions, with verbs such as “I proposed”, “I checked” or “I called”.
  no_result:
    claim: The story ends without saying what came of it.
    tip: Close with the result. Say what changed because of what you did, with a figure if you have one.
  no_figure:
    claim: There is a result, but no figure to show its size.
    tip: Put a number on the result, such as time, money or people. An honest estimate will do.
  no_context:
    claim: You began with the action, without saying what the problem was.
    tip: Open with two sentences of background that say where you were and what was at stake.
  thin_story:
    claim: It says what was done, but not how.
    tip: Spend longer on the how. Give two or three steps that you took, and why you chose them. You have about {target}.
  key_point:
    claim: 'I did not find this idea in your answer: “{detail}”.'
    tip: 'Your answer would gain from this idea: “{detail}”.'
  thin:
    claim: The idea is stated, but not developed.
    tip: Develop the idea with a reason and an example. You have about {target}.
  no_plan:
    claim: You gave your view, but not the steps you would take.
    tip: Say what you would do first, whom you would talk to, and how you would know that it worked.
  no_reasons:
    claim: You said what, but not why.
    tip: Explain why it works and what it costs. That is where your command of the subject shows.
polish:
  poorly_heard: This answer was poorly heard, so it has no score. You can correct the transcript, or answer again closer to the microphone.
  after_follow_up: Your tip comes after the follow-up, which counts towards the same score.
  link: Open with a sentence that ties your story to the question, so that it is plain at once why you chose it.
  lesson: To round off the story, add a sentence on what you learned or would do differently today.
  limits: To go further, mention one case where you applied this and one where you would choose something else.
  industry: To stand out, tie your answer to the place you are applying to. {detail}.
  aloud: To stand out, end with a sentence that ties this answer to the job you want.
  opener: To stand out, mention something you have found out about the company and link it to an achievement of yours.
  closing: Before you leave, confirm your interest and ask what the next steps are.
caveats:
  read: A small model on this server read your answers. It can be wrong, and cannot know whether what you tell happened.
  structure_only: This score measures only structure and terms mentioned. No model read whether the answer is right, whether it is to the point, or whether you acted well.
  no_answer: Where there is no attempt at an answer, the score is the lowest.
  no_key_points: This question has no key ideas listed, so a technical error can go unnoticed.
  code: The built-in examiner rates your explanation. It does not run the code, and cannot judge whether it is correct.
units:
  seconds: '{count} seconds'
  minutes: '{count} minutes'
  minutes_and_a_half: '{count} and a half minutes'
