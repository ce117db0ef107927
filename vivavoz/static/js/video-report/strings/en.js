/** @type {typeof import("./es.js").default} */
const strings = {
  seen: "On camera",
  "seen.lede": "What the camera saw, for your practice. It does not count in your score.",
  "seen.nothing": "No measurement came from the camera in this interview.",
  "seen.nothing.off": "There are no figures, because you turned every measure off.",
  "seen.nothing.slow":
    "There are no figures: the device was running slowly, and we stopped measuring to keep the conversation quick.",
  "seen.nothing.brief": "Too little time was measured to give figures.",
  "seen.why.off": "you turned it off",
  "seen.why.slow": "the device was running slowly",
  "seen.why.brief": "there were only a few seconds",
  "seen.why.unseen": "the camera did not catch it",
  "seen.others": "Posture, smile and hands",
  "seen.mark.filler": "Filler “{word}”",
  "recording.late": "Your video is not getting through. We keep trying: don’t close this tab.",
  "recording.uploading":
    "Your video is still uploading. Don’t close this tab, or the rest of it will be lost.",

  "seen.percent": "{number}%",
  "seen.basis": "measured for {time}",
  "seen.not_measured": "Not measured",
  "seen.note":
    "Each figure is a share of the time in which it could be measured. They are estimates, and do not say how you felt or what you are like.",
  "seen.note.slow": "At times the device was running slowly, and not everything was measured then.",
  "seen.gaze_speaking": "Looking at the camera while speaking",
  "seen.gaze_listening": "Looking at the camera while listening",
  "seen.shoulders_level": "Shoulders level",
  "seen.leaning_forward": "Leaning forward",
  "seen.leaning_back": "Leaning back",
  "seen.swaying": "Swaying from side to side",
  "seen.smiling": "Smiling",
  "seen.gesturing": "Gestures while speaking, with hands in view",
  "seen.touching_face": "Hand on the face",
  "seen.fidgeting": "Fidgeting, with hands in view",
  "seen.practise": "To practise",
  "seen.keep": "To practise · going well",
  "seen.practise.too_short": "Too little time was measured to suggest what to practise.",
  "seen.trend": "{figure}, by interview\u00a0(%)",
  "seen.trend.none": "The report of your next video interview shows how these figures change.",
  "seen.lane.gaze": "Gaze",
  "seen.mark.looking": "Looking at the camera",
  "seen.mark.looking_away": "Looking away",
  "seen.mark.no_gaze": "Gaze not measured",
  "seen.mark.gesturing": "Gestures",
  "seen.mark.touching_face": "Hand on face",
  "seen.mark.fidgeting": "Fidgeting",
  "seen.caption": "looking at the camera: {share}",
  "seen.caption.no_gaze": "gaze: not measured",
  "seen.moments": "Moments in this answer ({count})",
  "player.watch": "Watch",
  "player.watch_quote": "Watch:",
  "player.quote": "Your words, on video",
  "player.answer": "Your answer to question {number}",
  "player.close": "Close",
  "player.loading": "Loading the video…",
  "player.failed":
    "This browser could not play the video. Try the one that you used for the interview.",
  "recording.kept":
    "Your video is kept, encrypted, until {date}. Press a quote or a mark to watch it.",
  "recording.unasked": "There is no video to watch, because you did not agree to record it.",
  "recording.gone": "No video is kept: it was not recorded, was deleted or has expired.",
  "recording.erase": "Delete the video",
  "recording.erase.title": "Delete this interview's video?",
  "recording.erase.text":
    "It cannot be brought back. Your answers, the figures and the score stay.",
  "recording.erased": "The video was deleted.",
  "recording.problem.unsupported": "This browser cannot record the video. The interview goes on.",
  "recording.problem.too_long":
    "There is no room for more video. What was recorded is kept, and the interview goes on.",
  "recording.problem.behind":
    "Your connection is too slow to upload the video, so the recording has stopped. The interview goes on.",
  "recording.problem.refused":
    "The server did not accept the video, so the recording has stopped. The interview goes on.",
};

export default strings;
