name: Spanish
aliases: [spanish, espanol] # as a spreadsheet may name it, without case or accents
# The first is the default. `says_vos` picks the `_vos` fields of banks and concept packs.
# `out_of_place` gives another dialect away. Accents matter there: "sabes" is tú, "sabés" is vos.
locales:
  es-PE:
    out_of_place:
      - &spain_or_formal 'usted|vosotr[oa]s|vuestr[oa]s?|\w+[áé]is|guay|mola|curro|(?:cuénte|díga|háble|explíque)me'
      - &interjections '(?:^|(?<=[¿¡])|(?<=[,.?!] ))(?:vale|tí[oa])(?=[,.?!]|$)'
      - 'vos|sos|(?:ten|pod|quer|sab|hac|cre|deb|entend|conoc|resolv|eleg|dec|sent|prefer|med)[éí]s'
      - '(?:pens|record|acord|manej|trabaj|us|busc|esper|consider|prioriz|explic|evalu)ás'
      - '(?:conta|deci|habla|explica|describi|mostra)me|contá|imaginá|pensá|explicá|suponé'
  es-AR:
    says_vos: true
    out_of_place:
      - *spain_or_formal
      - *interjections
      - 'tú|ti|contigo|eres|tienes|puedes|quieres|sabes|haces|crees|debes|entiendes|conoces|dices'
      - 'resuelves|eliges|sientes|prefieres|mides|piensas|recuerdas|manejas|trabajas'
      - '(?:cuénta|di|hábla|explíca|descríbe|muéstra)me'
letters: áéíóúüñ # beyond ASCII
marks: ¿¡«»
voice: ef_dora
espeak_accent: es-419
hesitant_opening: Eh, em... # Whisper writes down hesitations only after a prompt that has some
same_sound: [["qu|c(?![eih])", k], ["[cz]", s], [v, b], [ll, y], [h, ""]] # in this order
contractions: {de el: del, a el: al}
# How a phrase must stand among its neighbours to be a crutch, and not meant literally.
crutches:
  o sea: unless paired # "sea bueno o sea malo"
  osea: unless paired
  como que: closed
  este: set off
  bueno: set off
  tipo: set off
  digamos: set off
  viste: set off
