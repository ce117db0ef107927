name: English
aliases: [english, ingles]
locales:
  en: {}
letters: ""
marks: ""
voice: en_US-ljspeech-medium
espeak_accent: en-us
hesitant_opening: Uh, so, um, I, uh, think, um, yes.
same_sound: [[ph, f], ["c(?![eihy])|ck|q", k], ["[cz]", s], ["e[ae]|y", i]]
crutches:
  so: left hanging
  like: set off
  you know: set off
  i mean: set off
