# How long someone has done a thing. Patterns, with no case or accents.
numbers: ['un|uno|una', dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece,
  catorce, quince, dieciseis, diecisiete, dieciocho, diecinueve, veinte]  # from one up
years: 'anos?'
months: 'mes|meses'
a_date: '(?<!desde )hace (\w+ )?(\w+ )?\w+ (anos?|mes|meses)'
