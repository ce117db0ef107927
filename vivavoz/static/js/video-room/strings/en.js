/** @type {typeof import("./es.js").default} */
const strings = {
  "mode.video": "Video",
  "mode.video.hint": "Like a video call",
  "setup.video_consent": "Keep my video recording",
  "setup.video_consent.hint":
    "It is stored encrypted, with your voice, for up to 30 days, and you can watch yourself in the report. Leave it unticked and no image leaves your device: only figures, such as how long you look at the camera.",
  "check.title.video": "Let's check the camera and the sound",
  "check.sound": "Your sound",
  "video.kept":
    "Your video is recorded from when you join, as you agreed. Turning the camera off stops the recording.",
  "video.not_kept": "Your video is not recorded. No image leaves your device.",
  "video.call": "Video call",
  "video.interviewer": "Interviewer (AI)",
  "video.interviewer.picture": "A drawing of the interviewer, in her office",
  "video.you": "You",
  "video.recording": "Recording",
  "video.calibrating": "Look at the camera for a moment",
  "video.camera.on": "Turn camera on",
  "video.camera.off": "Turn camera off",
  "video.camera.is_off": "Your camera is off",
  "video.self.hide": "Hide self-view",
  "video.self.show": "Show self-view",
  "video.kept.off":
    "With no camera, no video is recorded. If it comes on, it will be, as you agreed.",
  "video.recording.late": "Recording, not uploaded",
  "video.second_face.recorded":
    "The recording goes on, and the other person is in it. To stop it, turn the camera off.",
  "video.unmeasured.some": "Partly measuring",
  "video.unmeasured.no_picture": "Not measuring: no camera",
  "video.unmeasured.covered": "Not measuring: lens covered",
  "video.unmeasured.no_face": "Not measuring: no face",
  "video.unmeasured.second_face": "Not measuring: two faces",
  "video.unmeasured.slow": "Not measuring: slow device",
  "video.unmeasured.unavailable": "Not measuring: load failed",
  "video.dismiss": "Got it",
};

export default strings;
