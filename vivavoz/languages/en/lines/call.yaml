# The interviewer's fixed lines on a live call. The acknowledgements take turns.
# A drill says `sign_off` after every answer, cut or not, so that all its runs sound the same.
acks:
  - I see.
  - Okay.
nudge: Take your time. I can repeat the question if you like.
unclear: Sorry, I didn't catch that. Could you say it again?
take_your_time: Of course, take your time.
closing: That's everything. Thank you for your time.
cuts:
  time: That's time.
  closure: That will do, thank you.
  break_in: Sorry to interrupt.
sign_off: Thank you.
