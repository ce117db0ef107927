/** @type {typeof import("./es.js").default} */
const strings = {
  "camera.title": "How you look",
  "camera.privacy":
    "Your picture is analysed here, in your browser. Only figures are sent, unless you choose to keep the recording.",
  "camera.self_view": "Your picture",
  "camera.device": "Camera",
  "camera.open": "Turn camera on",
  "camera.opening": "Allow the camera when your browser asks.",
  "camera.loading":
    "Getting ready to measure. The first time can take a minute; you don’t have to wait.",
  "camera.denied":
    "The camera is blocked. Allow it from the icon beside the page’s address. Meanwhile, the interview goes on by voice.",
  "camera.framed":
    "The camera is blocked inside this page. Allow it, or open Vivavoz in its own tab. Meanwhile, the interview goes on by voice.",
  "camera.insecure":
    "The browser allows the camera only at an https address or on localhost. The interview goes on without it.",
  "camera.missing":
    "We found no camera. Plug one in if you have it. The interview goes on by voice.",
  "camera.busy":
    "The camera is not responding. Another app may be using it: close that app. Meanwhile, the interview goes on by voice.",
  "camera.unplugged":
    "The camera was disconnected. Check the cable or the permission. Meanwhile, the interview goes on by voice.",
  "camera.covered":
    "The camera seems covered, or there is no light. Uncover it or turn on a lamp. Meanwhile, the interview goes on by voice.",
  "camera.no_face":
    "We can’t see your face. Sit in front of the camera, an arm’s length away. Meanwhile, the interview goes on by voice.",
  "camera.second_face":
    "There is another face in the picture, so nothing is measured until only yours is left. The interview goes on by voice.",
  "camera.slow":
    "This device is running slowly, so we stopped measuring the picture to keep the conversation quick. We will try again in a while. The interview goes on by voice.",
  "camera.unavailable":
    "We couldn’t load what it takes to measure the picture. You can still see yourself, and the interview goes on by voice.",
  "camera.dropped":
    "This device can’t keep up with every measure. Not measured for now: {measures}. We will try again in a while.",
  "camera.failed":
    "We couldn’t load what it takes to measure: {measures}. To try again, turn the camera off and on.",
  "camera.checking": "Checking…",
  "camera.unseen": "Can’t be seen yet.",
  "camera.framing": "Framing",
  "camera.framing.good": "You are centred, at a good distance.",
  "camera.framing.far": "You are far away. Come closer, until you are seen from the chest up.",
  "camera.framing.near": "You are very close. Move back until your shoulders show.",
  "camera.framing.aside": "You are off to one side. Move to the middle of the picture.",
  "camera.framing.low": "There is too much room above your head. Tilt the camera down.",
  "camera.framing.high": "Your head is cut off. Tilt the camera up.",
  "camera.eye_level": "Camera height",
  "camera.eye_level.good": "It is level with your eyes.",
  "camera.eye_level.below":
    "It sees you from below. Raise it to your eyes, on a few books for instance.",
  "camera.eye_level.above": "It sees you from above. Lower it to your eyes, or raise your seat.",
  "camera.light": "Light",
  "camera.light.good": "Your face is clear to see.",
  "camera.light.dark": "There is little light. Face a window or a lamp.",
  "camera.light.harsh":
    "The light on you is too strong. Move the lamp away, or point it at the wall.",
  "camera.backlight": "Backlight",
  "camera.backlight.good": "There is no strong light behind you.",
  "camera.backlight.bright":
    "The light behind you darkens the picture. Close the curtain, or turn to face it.",
  "camera.background": "Background",
  "camera.background.good": "It doesn’t distract.",
  "camera.background.busy": "A lot is in view. If you can, sit in front of a plain wall.",
  "camera.background.moving":
    "Something is moving behind you. Set the camera down firmly, and find a spot where nobody walks by.",
  "camera.calibration": "Calibration",
  "camera.calibration.due":
    "Once you are comfortable, look at the camera for three seconds. That tells us when you are looking at it.",
  "camera.calibration.running": "Look at the camera’s lens, and hold still…",
  "camera.calibration.done": "Done. If you move the camera or change seats, calibrate again.",
  "camera.calibrate": "Calibrate my gaze",
  "camera.calibrate.again": "Calibrate again",
  "camera.measures": "Choose what is measured",
  "camera.measures.lost": "Not measured now: {measures}",
  "camera.measures.hint":
    "These figures are for practice: they never change your score, and say nothing of how you feel. What you turn off is neither worked out nor sent, and is left out of the report.",
  "camera.measure.gaze": "Gaze",
  "camera.measure.gaze.hint": "How much of the time you look at the camera.",
  "camera.measure.smile": "Smiling",
  "camera.measure.smile.hint": "How much of the time you smile.",
  "camera.measure.posture": "Posture",
  "camera.measure.posture.hint": "Level shoulders, leaning and swaying.",
  "camera.measure.gestures": "Gestures",
  "camera.measure.gestures.hint": "Wide movements of your hands, when they are in view.",
  "camera.measure.face_touch": "Touching your face",
  "camera.measure.face_touch.hint": "How much of the time a hand is on your face.",
  "camera.measure.fidgeting": "Fidgeting",
  "camera.measure.fidgeting.hint": "Small back-and-forth movements of your hands.",
};

export default strings;
