"""Sound: voice detection, turn-taking, speech to text, text to speech, fluency."""
