/** @type {typeof import("./es.js").default} */
const strings = {
  "phone.incoming": "Incoming call",
  "phone.answer": "Answer",
  "phone.how":
    "It is voice only: speak when it is your turn, and pause as you need. Hang up to see your report.",
  "phone.repeat": "Repeat",
  "phone.done": "I’m done",
  "phone.hang_up": "Hang up",

  "phone.dial.title": "Rather use a telephone?",
  "phone.dial.lede": "Call from any telephone and key in a code. The result appears here.",
  "phone.dial.get": "Show the number and code",
  "phone.dial.again": "Get a new code",
  "phone.dial.number": "Call",
  "phone.dial.code": "Key in this code",
  "phone.dial.life": "It is good for one call, and expires in ten minutes.",
  "phone.dial.keys": "Press # when an answer is over, and * to hear the question again.",
  "phone.dial.live": "Call in progress",
  "phone.dial.dropped": "The call has ended. Your answers are saved, and you can go on.",
  "phone.dial.expired": "The code has expired.",
};

export default strings;
