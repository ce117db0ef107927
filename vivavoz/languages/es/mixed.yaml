# Patterns for text that may be in any language, or in several. Each is joined with its namesakes
# in the other packs, and may be empty. They hold no capturing group unless their use says so.

# In an answer: what must not move a score
sure_filler: 'e+h+m*|e+m+|o sea|digamos|viste|pues|che'
thinking_aloud: 'a ver|d[eé]j[aá]me (?:pensar|ver)'
set_off_filler: 'este|bueno'
giving_a_name: 'me llamo|mi nombre es|soy'
abbreviation: 'sra?|dra?|ing|lic|etc|aprox|ej'
split_prefix: '\ba (?=s[ií]ncr[oó]n)' # "una réplica a síncrona" says the opposite of what was said

# In an interviewer's line
phrase_start: 'para|cuando|porque|mientras|aunque|si|y|pero|con|sin|sobre|durante|antes|después|tras|en'
speaker_label: 'entrevistadora?|pregunta|repregunta'
idle_adverb: 'tú|vos|ya|acaso|actualmente|todavía|aún|realmente|personalmente|exactamente|muy|alguna vez'
request_lead: 'y|ahora|luego'
request_verb: '(?:describ|explic|escrib|disen|estim|calcul|compar|implement|defin|resum|detall)[aei]|propon'
request:
  - '(?:cuent|cont|habl|explic|expliqu|describ|coment|present|muestr|mostr|dec|dig|resum|convenc|vend|llev)[aei](?:me|nos|te|le)(?:l[oa])?'
  - 'd[aei]me|(?:gustaria|quisiera|quiero) (?:saber|escuchar|entender)'
or: 'o'
any: ''
question_tag: 'no|verdad|cierto'

# In a closed question, without case or accents
clause_lead: 'y|ahora|bueno|entonces|por favor|brevemente'
story_opener:
  - '(?:explica|explique|cuenta|conta|cuente|habla|hable|describe|describi|describa|comenta|comente|platica|platique|relata|relate)(?:me|nos)(?:l[oa])?'
  - '(?:(?:me|nos) )?(?:puede|pode|podria)s? (?:usted )?(?:explicar|contar|hablar)(?:me|nos)'
  - '(?:me|nos) (?:puede|pode|podria)s? (?:usted )?(?:explicar|contar|hablar)'
  - '(?:puede|pode|podria)s (?:explicar|describir)|(?:me|nos) (?:explicas?|cuentas|contas)'
  - 'por ?que (?:tu |vos |usted )?(?:cree|piensa|pensa|considera|opina)s?(?: tu| vos| usted)? que'
  - 'desde (?:tu|su) (?:propi[oa] )?(?:punto de vista|perspectiva)|en (?:tu|su) opinion'
question_word: 'por que|que|cual(?:es)?|como|cuando|cuant[oa]s?|donde|quien(?:es)?'
before_question_word: 'a|de|en|con'
when: 'cuando'
leading_tag: 'no|verdad|cierto|no es (?:asi|cierto)|no te parece'
leading_opener: 'no (?:crees?|(?:te|le) parece) que'
yes_or_no: 'si o no'
for_example: 'por ejemplo|p\. ?ej'
refers_back: '(?:pregunta|respuesta) anterior|como (?:dijiste|mencionaste|dijo usted)'
open_request: 'explica|explique|describ[aei](?! a time)|habla|hable' # "describe" is English too
and_why: 'y por que'

# In a job posting: the frame round a requirement, which an answer need not repeat
loose_start: 'y|que|con|también|además|allí|ahí|deseable|indispensable|se valorará'
requirement_frame: 'experien\w+|conocimientos?|manejo|dominio|capacidad|nivel|m[ií]nim[oa]|a[ñn]os?|deseable|indispensable|avanzado|intermedio'

# In a question bank. Those from `is_true` on are whole options, with no case or accents.
answer_label: 'respuesta(?: correcta)?|rpta\.?|clave'
default_category: '(?:valor )?(?:por defecto|predeterminad[oa]) (?:en|para)|preguntas (?:sin (?:archivar|clasificar)|no archivadas|importadas)$'
leans_on_options:
  - 'siguientes|(?:de|entre) (?:est[oa]s|ell[oa]s)|a continuaci[oó]n|lo siguiente|un ejemplo de'
  - 'cu[aá]l (?:tiene|puede|describe|es (?:más|mayor|menor|(?:el|la) más))|(?:cu[aá]l|qué \w+) es (?:una?|\w+(?=\?))'
  - '(?:qu[eé]|cu[aá]l) (?:afirmaci[oó]n|enunciado|opci[oó]n|alternativa|proposici[oó]n)'
  - '^(?:seleccion[aáe]|elige|elija|eleg[ií]|escoge|escoja|marc[aá]|marque|señal[aáe])'
picks: '(?<!por )qué|(?<=¿)que|cu[aá]l(?:es)?|qui[eé]n(?:es)?|seleccion[aáe]|elige|elija|eleg[ií]|marc[aá]|marque|señal[aáe]|indi(?:c[aá]|que)|identifi(?:c[aá]|que)'
negation: 'no|nunca|jam[aá]s|menos|tampoco'
condition: 'si|cuando|aunque|porque|suponiendo'
untruth: 'excepto|salvo|excepci[oó]n de|fals[oa]s?|incorrect[oa]s?|err[oó]ne[oa]s?|equivocad[oa]s?|mitos?|mentiras?|falacia|menos(?=[:.…]*$)'
asks_which_is_false:
  - '(?:es|son) (?:la |las )?(?:fals[oa]|incorrect[oa]|err[oó]ne[oa]|un mito)s?|no (?:es|son) (?:verdader[oa]|correct[oa]|ciert[oa]|verdad)s?'
  - '(?:afirmaci[oó]n|enunciado|proposici[oó]n) (?:fals[oa]|incorrect[oa])|lo (?:falso|incorrecto)|(?:verdader|correct|ciert)[oa]s,? excepto'
asks_which_is_true: '(?:es|son|afirmaci[oó]n|enunciado|proposici[oó]n|lo) (?:verdader|correct|ciert)[oa]s?'
about: 'sobre|acerca del?|(?:con )?respecto (?:al?|del?)|en relación (?:al?|con)'
copula: '(?:no )?(?:es|son)'
choosing_word: 'cual(?:es)?|que|de|l[ao]s?|el|todas|est[ao]s|siguientes?|afirmacion(?:es)?|enunciados?|opcion(?:es)?|proposicion(?:es)?|(?:senal|seleccion)[ae]|(?:indi|mar)(?:ca|que)|eli(?:ge|ja)'
needs_a_picture:
  - '(?:figura|imagen|diagrama|gr[aá]fic[oa]|tabla|mapa|texto|c[oó]digo) (?:anterior|de arriba|de abajo|adjunt[oa]|mostrad[oa])'
  - '(?:est[ea]|siguiente) (?:figura|imagen|diagrama|gr[aá]fic[oa]|mapa)|figura \d+|pregunta anterior'
opens_a_question: 'qué|por qué|cu[aá]l(?:es)?|cómo|cuándo|cuánt[oa]s?|dónde|quién(?:es)?'
task_verb: '(?:nombr|mencion|enumer|seleccion|relacion|señal|hall|calcul|compar)[aáe]|expli(?:cá|que)|indi(?:c[aá]|que)|identifi(?:c[aá]|que)|describí|definí|escribí|elige|elija|resuelv[ae]'
leading_pronoun: 'es|son|est[aá]n?|tienen?|se|sus?|ell[oa]s?|él|est[eoa]s?|es[eoa]s?|amb[oa]s|porque|para|que'
study_advice: '^(?:ver|vea|revis[aáe]r?|repas[aáe]r?|relee|lee|lea|consult[aáe]|vuelv[ae]|int[eé]nt\w+)|(?:tu|su|esta) (?:respuesta|opci[oó]n)|respuesta (?:in)?correcta'
verdict: '(?:(?:no )?es |eso es |(?:tu |su )?respuesta (?:es )?)?(?:muy |parcialmente )?(?:(?:in)?correct[oa]|bien(?: hecho)?|mal|excelente|exacto|verdadero|falso|cierto|s[ií]|no|as[ií] es|error|lo siento|efectivamente)'
true_or_false: 'verdadero o falso|verdadero ?/ ?falso|v ?[/o] ?f'
is_true: 'verdader[oa]|v|cierto|verdad|correct[oa]'
is_false: 'fals[oa]|incorrect[oa]'
is_yes: 'si'
all_options: '(?:tod[oa]s?|amb[oa]s)(?: de)?(?: (?:las|los|lo))?(?: (?:opciones|respuestas|alternativas|afirmaciones))?(?: (?:anterior(?:es)?|ellas|estas|demas))?(?: son (?:correct|verdader|ciert)[oa]s)?|t\. ?a'
no_option: 'ningun[oa](?: de (?:(?:las|los) )?(?:(?:opciones|respuestas|alternativas)(?: anteriores)?|anteriores|ellas|estas|demas)|(?: anterior)|(?= es))(?: es (?:correct|verdader|ciert)[oa])?|n\. ?a'
both: 'solo|ambas|las opciones|las respuestas|son correctas'
only: 'solo'
are_right: 'son (?:correct|verdader|ciert)[oa]s'
option_column: 'opcion|alternativa'

# In a README
readme_name: 'l[eé]eme'
choosing: 'eleg(?:í|imos)|us(?:a|o|é|amos|ar|ando)|utiliza|opt(?:é|amos) por|hecho con'

# In a teacher's notes and question lists
hyphened_prefix: 'teórico|físico' # keeps its hyphen at the end of a line
hyphened_ending: ''
numbered_part: 'unidad|cap[ií]tulo|tema|clase|semana|m[oó]dulo|lecci[oó]n|parte|secci[oó]n'
no_concept_heading:
  - 'indice(_general)?|(tabla_de_)?contenidos?|referencias|bibliografia|lecturas_(recomendadas|obligatorias)|temario'
  - 'tarea|deberes|avisos|recordatorios|horarios?_de_(consultas?|atencion)|fechas_importantes'
  - '(muchas_)?gracias|preguntas|dudas|proxima_(clase|semana)'
opening_heading: 'definicion|introduccion|concepto' # its concept is named by the heading above
continued: 'continuaci[oó]n'
joining_word: 'el|la|los|las|una?|del?|y|o|en|al?|para|por|con|entre|sus?|que|es|son'
two_letter_word: 'él|sí|es|da|va|ve|ya|fe|té|ir' # can end a sentence, and is no abbreviation
article: 'el|la|los|las|una?'
defines: 'es|son|significa|consiste en|se define como'
page_word: 'p[aá]gina|p[aá]g\.?|diapositiva|hoja'
caption: 'figura|tabla|cuadro|gr[aá]fico|fuente|imagen'
small_print: 'todos los derechos reservados|prohibida su (?:reproducci[oó]n|distribuci[oó]n)|^[uú]ltima actualizaci[oó]n|^elaborado por'
# A sentence is about the course if it has a notice, an event and a day, or a sure event and an
# hour, and is not in the past. These are matched without case or accents.
course_event: 'examen(?:es)?|(?:el|primer|segundo|del|los) parcial(?:es)?|^parcial|recuperatorio|practica calificada|trabajos? practicos?|tp ?\d*'
course_event_or_not:
  - 'pruebas?|tareas?|entregas?|entreg(?:ar|uen|a[rn]?se)|el (?:control|final)|evaluacion|practicas?|laboratorio|exposicion(?:es)?|informe|cuestionario'
  - 'clases?(?! (?:obrera|media|alta|social|trabajadora))|traer|traigan|veremos|nos vemos'
course_day:
  - 'lunes|martes|miercoles|jueves|viernes|sabados?|(?<!la )manana|proxima (?:semana|clase)|(?:semana|clase) (?:que viene|proxima|\d+(?!\W*:))|esta semana'
  - '\d\d? de (?:enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|noviembre|diciembre)|el \d\d?/\d\d?'
course_hour: 'aula \w?\d+|salon \w?\d+|hoy|se (?:suspende|posterga)|libro abierto|(?:capitulos?|unidad(?:es)?) \d+'
course_notice:
  - 'horarios? de (?:consultas?|tutorias?)|no (?:hay|habra) clases?(?! social)|(?:entra|va|viene)(?:n|ra|ran)? (?:en|para|a)(?: e)?l (?:examen|parcial)'
  - '^(?:traer|traigan) '
  - '^(?:leer|lean|repasar|repasen|estudiar|resolver|resuelvan|ver|hacer) (?:el |la |los |las )?(?:capitulos?|cap|paginas?|pags?|ejercicios?|unidad)\.? \d+'
  - '% de la (?:nota|calificacion)|(?:aula|campus) virtual|fecha (?:limite )?de entrega(?=:)|asistencia es obligatoria|(?:traer|traigan) (?:la |una |su )?calculadora'
  - '^(?:tarea|docente|profesora?|recordatorio)(?=:)'
in_the_past: 'fue|fueron|era|eran|hubo|tuvo'
asks_for_a_definition: 'qu[eé] (?:es|son)|define|defin[ií]|explic[aá]'
asks_for_more: 'c[oó]mo|por qu[eé]|qu[eé]'
question_column: 'preguntas?|enunciado|consigna'
answer_column: 'solucion|clave|respuestas?( (esperada|correcta|modelo)s?)?'
points_column: '(puntos?|ideas?) claves?'
topic_column: 'temas?|conceptos?'
section_column: 'seccion|capitulo|unidad'

# In a roster
plain_id_column: 'identificador'
sis_id_column: '(id|identificacion|identificador) (del? usuario )?(del? )?sis|(id|identificador) definid[oa] (por|de) (la )?organizacion'
id_number_column: 'numero( de)? (id|identificacion)'
login_column: '(nombre de )?usuario|(id|identificacion) de inicio de sesion( (del? )?sis)?'
role_column: 'rol(es)?'
id_column:
  - '((n|no|nro|num|numero)( de)? )?(cod|codigo( de matricula)?|matricula|legajo|padron|carnet?|libreta|id)( del?| de la)?( (alumn[oa]s?|estudiantes?))?'
  - '(n|no|nro|numero)( de)? (alumn[oa]|estudiante)|(alumno|estudiante) id'
  - 'identifica(cion|dor) del? (alumn[oa]|estudiante)'
document_column: '((n|no|nro|num|numero)( de)? )?(dni|d n i|documento( de identidad)?|cedula|rut)'
email_column: '(direccion( de)? )?(correo( electronico)?|e ?mail)'
school_email_column: '(correo( electronico)?|e? ?mail) (institucional|universitario|del? (alumn[oa]|estudiante))'
full_column: '(apellidos?( y)? nombres?|nombres?( y)? apellidos?|nombres? completos?)( del?| de la)?( (alumn[oa]s?|estudiantes?))?'
given_column: 'primer nombre|nombre de pila'
name_column: 'nombres?( del?| de la)?( (alumn[oa]s?|estudiantes?))?'
person_column: 'alumn[oa]s?|estudiantes?'
middle_column: 'segundo nombre'
family_column: 'apellidos?( del?| de la)?( (alumn[oa]s?|estudiantes?))?|primer apellido|(apellido|ap) paterno'
second_family_column: 'segundo apellido|(apellido|ap) materno'
total_row: 'total(_de)?(_(alumn[oa]s|estudiantes))?'
gradebook_row: 'puntos( posibles)?|puntuacion( maxima)?|fecha( de entrega| limite)?|(promedio|media) (general|de la clase|del grupo)'
class_average: '(promedio|(nota )?media) de la clase'
test_student: '(estudiante|alumno) de prueba|(de )?prueba (estudiante|alumno)( de)?'
staff_role: 'profesora?( sin permiso de edicion)?|docente|instructora?|ayudante'

# In a CV. These are read in verbose mode, where a space is written "[ ]".
number_label: 'n\.?[°ºo] | nro | n[uú]mero'
month: 'ene|feb|mar|abr|may|ju[nl]|ago|se[pt]|oct|nov|dic'
ordinal: 'ro'
of: 'del?'
and: 'y'
is: 'es'
i_am: 'soy|estoy'
years_old: 'años(?:[ ]de[ ]edad)?'
id_label:
  - 'd\.?n\.?i | c\.?e | c\.?u\.?i\.?[lt] | r\.?u\.?c | nie | ptp | cpp'
  - '(?:doc(?:umento|\.)|carn[eé]t?|c[eé]dula)(?:(?:[ ]nacional)?(?:[ ]de)?[ ](?:identidad|extranjer[ií]a))?'
  - 'pasaporte | brevete | licencia[ ]de[ ]conducir'
phone_label:
  - 'tel[eé]fonos?(?:[ ](?:fijo|m[oó]vil|celular|de[ ]contacto))? | tel[eé]?f? | tlfn?o? | fono'
  - 'cel(?:ular)? | m[oó]vil | fijo | wsp | contacto'
link_label: 'correo(?:[ ]electr[oó]nico)? | (?:sitio|p[aá]gina)[ ]web(?:site)? | portafolio | perfil'
birth_label:
  - '(?:lugar[ ]y[ ])?f(?:echa|ec|\.)?[ .]{0,2}(?:y[ ]lugar[ ])?(?:de[ ])?nac(?:imiento)?'
  - '(?:año[ ]de[ ]|lugar[ ]de[ ])?nacimiento | cumpleaños | nac[ií](?:d[oa])?'
age_label: 'edad'
stated_age: '(?:tengo[ ]|de[ ])?\d\d[ -]años[ ]de[ ]edad'
age_in_passing: 'tengo[ ]\d\d[ ]años'
bare_years: 'años' # "12 años" alone is more often a time in a job than an age
marital_label: 'e(?:stado|do|\.)[ .]{1,2}civil'
marital:
  - '(?:solter|casad|divorciad|viud|separad)[oa](?:/a|\(a\))? | conviviente | concubinato'
  - 'uni[oó]n[ ](?:libre|de[ ]hecho|convivencial) | en[ ]pareja'
children_label: 'hij[oa]s'
children: '(?:(?:con|y|sin|no)[ ])?(?:\w{1,6}[ ])?hij[oa]s?'
address_label: '(?<!\bla[ ])(?<!\bde[ ])(?:direcci[oó]n|domicilio)(?:[ ](?:actual|particular))?'
lives_at: '(?:vivo|resido|domicilio)[ ]en[ ](?:la[ ]|el[ ])?'
street:
  - '(?:av(?:da|enida)?|calle|jir[oó]n|p(?:asa|s)?je|prol(?:ongaci[oó]n)?|malec[oó]n|alameda|bv|bulevar)[. ][^\n|•·;]{1,40}?\b(?:\d{1,5}|s/n)\b'
  - 'jr[. ][^\n|•·;,\d(]{1,40}?(?:\d{1,2}[ ]de[ ]\w{4,10}[ ])?\b(?!(?:19|20)\d\d\b)\d{3,4}\b'
  - '(?:urb(?:anizaci[oó]n)?|mza?|aa\.?[ ]?hh)[. ]'
  # Argentines leave out "calle": "Gorriti 4520, 3° B, CABA".
  - '[^\W\d][^\n|•·;,\d]{2,30}[ ](?!(?:19|20)\d\d\b)\d{2,5}(?=[ ,(–-]{1,3}(?:piso\b|de?pto\b|\d{1,2}[°º]|caba\b|capital[ ]federal|[a-z]\d{4}))'
unit: '(?:de[ ])?(?:soles|d[oó]lares|pesos|usd|unidades|toneladas|registros|transac|usuarios|visit)'

# In a sheet of written results
score_column: '(nota|calificacion|puntaje|puntuacion|resultado|puntos)( final| obtenid[oa])?'
scale_word: 'sobre|de|real|max'
kind_column: 'tipo( de (prueba|evaluacion))?|evaluacion|actividad'
micro_test_column: 'micro ?(tests?|prueba)( n| no| nro)?'
test_column: 'examen|prueba( escrita)?|parcial'
project_column: 'proyecto( terminado| final)?'
design_test_column: '((test|prueba|examen) de )?diseno'
done_mark: 'si|hecho|entregado|terminado|aprobado|cumplido|verdadero'
no_mark: 'ausente|aus|nsp|np|falta|pendiente|falso|no (entregado|entrego|rindio|presentado)|sin (nota|calificar|entregar)'
summary_row: 'promedio|media|total'
