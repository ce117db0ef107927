# How long someone has done a thing. Patterns, with no case or accents.
numbers: ['a|one', two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty]  # from one up
years: 'years?'
months: 'months?'
a_date: '(years?|months?) ago'
