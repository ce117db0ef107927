# For each criterion: its name, what to do about it, and an exercise.
relevance:
  area: Relevance
  action: Answer the question in your first sentence, and give the background afterwards.
  title: Answer first
  minutes: 10
  steps:
    - Pick five questions, and underline what each one really wants to know.
    - Write a single sentence that answers each.
    - Answer aloud starting with that sentence, and drop whatever does not support it.
specificity:
  area: Specificity
  action: Swap general statements for one real case, with its where, when and who.
  title: Build a story bank
  minutes: 20
  steps:
    - 'Note five episodes from work or study: a win, a mistake, a conflict, an emergency and a change.'
    - Add the place, the date, the people, and one detail that only someone who was there would know.
    - Tell one aloud without saying "always", "usually" or "various things".
structure:
  area: Structure
  action: Tell it as situation, task, action and result, and spend longest on the action.
  title: STAR in four lines
  minutes: 15
  steps:
    - 'Write the story in four lines: what was going on, what was needed, what I did, what came of it.'
    - Expand only the third, into two or three steps that begin with "I".
    - Tell it in two minutes without notes, then try the question again here and compare.
impact:
  area: Impact
  action: End each story with what changed, and a figure that shows it.
  title: A number for every win
  minutes: 15
  steps:
    - List three achievements, and for each how things stood before and after.
    - Measure the difference in money, time, customers or errors. An honest estimate will do.
    - Say each result in one sentence, shaped like "we went from … to … in … months".
clarity:
  area: Clarity
  action: Use short sentences with one idea each, and pause where a filler would go.
  title: Explain it to an outsider
  minutes: 10
  steps:
    - Record one minute about a project, for someone who does not know your field.
    - Listen back, and note the acronyms, the fillers and the sentences left unfinished.
    - Record it again, with a silence in place of each filler.
concision:
  area: Concision
  action: Aim for one to two minutes an answer, with the background in two sentences.
  title: Three, two, one
  minutes: 10
  steps:
    - Tell a story in three minutes, against a timer.
    - Tell it in two, then in one, without speaking faster.
    - Keep the one-minute version, and put back only the detail that you miss most.
professionalism:
  area: Professionalism
  action: Speak of managers, colleagues and customers in facts, not judgements, and in a work register.
  title: As if they were in the room
  minutes: 10
  steps:
    - Write down a hard episode the way you would tell it to a friend.
    - Cross out the slang and every adjective about a person, and keep what each one did.
    - Tell it as though the other person were listening.
integrity:
  area: Integrity
  action: Name what was wrong, and tell whom you informed and what you changed.
  title: What should have happened
  minutes: 15
  steps:
    - Write down who could have been harmed, and which rule was there to protect them.
    - Write what you should have done at that moment, and whom you should have told.
    - Tell it again with no excuses, or choose a time when you did the right thing under pressure.
precision:
  area: Technical precision
  action: Define concepts in their exact terms, and say plainly what you do not know.
  title: Define, then check
  minutes: 20
  steps:
    - Pick the five concepts that the job needs most, and define each from memory.
    - Check each against a textbook or the official documentation, and mark what you missed.
    - Say them again the next day, each with an example.
depth:
  area: Technical depth
  action: Give the reason for each choice, the alternative, and what it cost.
  title: Three whys and an alternative
  minutes: 15
  steps:
    - Take a technical decision of your own, and ask "why?" three times over.
    - Name an alternative, and the case in which it would have been better.
    - Sum it up in a minute, ending with what could go wrong.
currency:
  area: Up-to-date knowledge
  action: Mention the tools, rules or practices in use today, and what they are for.
  title: What the market asks for
  minutes: 25
  steps:
    - Read five recent postings for the role, and note the tools and standards that recur.
    - Pick the one that you know least, and read its official introduction.
    - Prepare two sentences on what it solves, and where it would have helped you before.
self_awareness:
  area: Self-awareness
  action: Own your part in what went wrong, and say what you have changed since.
  title: What I would do differently
  minutes: 15
  steps:
    - Write down a real mistake of yours, without sharing out the blame.
    - Note the sign that you missed, and the habit that you changed.
    - Close with a later occasion on which that habit paid off.
adaptability:
  area: Adaptability
  action: Show the moment when the plan changed, and how you chose the new course.
  title: From plan A to plan B
  minutes: 15
  steps:
    - Recall a time when the deadline, the budget or the priorities changed.
    - Note what you had to let go, what you had to learn, and how quickly.
    - Tell it with one sentence for the problem and four for your response.
collaboration:
  area: Collaboration
  action: Separate what you did from what the team did, and give credit where it is due.
  title: I and we
  minutes: 10
  steps:
    - Split one achievement into two columns, "me" and "the others".
    - Add a disagreement that came up, and how it was settled.
    - Tell it with at least two actions of your own and one contribution from someone else.
