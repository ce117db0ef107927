# What to practise after a video interview. `seen` says what was seen, never what it might mean.
gaze_speaking:
  title: Look at the camera as you answer
  seen: While speaking, you looked at the camera {percent}% of the time.
  practise: Move the call's window just under the camera. Look away to think, then say your first and last sentences to the lens.
  keep: Next time, try giving the result of each story straight to the lens.
  always:
    title: Let your eyes rest
    action: There is no need to hold it all the time. Look away for a moment between two points, and come back to the lens for the next.
gaze_listening:
  title: Look at the camera as you listen
  seen: While listening, you looked at the camera {percent}% of the time.
  practise: Hide your own picture and put your notes aside until the question is over.
  keep: Next time, add a small nod when you have understood the question.
touching_face:
  title: Keep your hands off your face
  seen: A hand was on your face {percent}% of the time.
  never: You were not seen with a hand on your face.
  practise: Give your hands a place on the desk, and answer one question with them there. A hand near the mouth also muffles your voice.
  keep: Rehearse your hardest question with your hands on the desk, while you think too.
swaying:
  title: Sit still in the frame
  seen: You swayed from side to side {percent}% of the time.
  never: You were not seen to sway from side to side.
  practise: Put both feet on the floor and use a chair that does not swivel. On camera, a small movement looks large.
  keep: Rehearse your longest answer in the chair for the real call, with both feet on the floor.
fidgeting:
  title: Let your hands rest
  seen: With your hands in view, they made small repeated movements {percent}% of the time.
  never: With your hands in view, no repeated movements were seen.
  practise: Clear away pens and anything else within reach. Between gestures, rest one hand on the other.
  keep: Hear a whole question with one hand on the other, and part them only to make a gesture.
leaning_back:
  title: Keep your distance from the camera steady
  seen: You sat further back than at the camera check {percent}% of the time.
  never: You were not seen further back than at the camera check.
  practise: Sit on the front half of the chair, with your forearms on the desk, and come back to that at each new question.
  keep: Try leaning in a little as you reach your main point, then settle back.
shoulders_level:
  title: Keep your shoulders level
  seen: Your shoulders were level {percent}% of the time.
  practise: Check first that the camera is straight. Then, if it is comfortable, rest on both forearms instead of one elbow.
  keep: Rehearse an answer with the chair and the camera for the real call, and check your shoulders at its end.
gesturing:
  title: Use your hands for a point or two
  seen: While speaking with your hands in view, you gestured {percent}% of the time.
  never: While you spoke with your hands in view, no gestures were seen.
  practise: When you list steps or compare two things, show them with your hands at chest height.
  keep: Next time, save your clearest gesture for the main point of each answer.
smiling:
  title: Try a smile at the start and the end
  seen: You smiled {percent}% of the time.
  never: You were not seen to smile.
  practise: If it suits you, smile as you begin your first answer and as you finish the last. There is no need to hold it.
  keep: There is no right amount. Rehearse your greeting and your goodbye with a smile, and let it go in between.
