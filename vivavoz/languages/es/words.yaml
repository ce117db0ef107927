# `Words` in languages/pack.py says what each list is for.
grammar: >-
  a al algo alguien algun alguna algunas alguno algunos ante antes aqui asi aunque cada como con
  contra cual cuales cuando cuanto cuantos desde despues donde durante el ella ellas ellos en
  entonces entre era eran eres es esa esas ese eso esos esta estaba estaban estamos estan estar
  estas este esto estos estoy fue fueron fui ha haber habia habian han has hasta hay he hemos hubo
  la las le les lo los luego mas me menos mi mientras mis misma mismo muy ni no nos nosotras
  nosotros nuestra nuestras nuestro nuestros otra otras otro otros para pero por porque puede
  pueden puedo que quien se sea segun ser seria si sido sin sino sobre solo somos son sos soy su
  sus tambien tan tanto te tener tenes tengo tenia tiene tienen tienes toda todas todo todos tras
  tu tus tuve tuviste un una unas uno unos usted ustedes vos ya yo
empty: >-
  ahi ahora ahorita bastante bien buena bueno claro cosa cosas creo dale de decir del depende e
  excelente favor general genial gracias hola igual listo mal mucha muchas mucho muchos nada
  normal nunca o obvio ok okay perfecto poco pregunta realmente regular respuesta siempre
  sinceramente supongo tal tranqui tranquilo u veces verdad vez y
generic: >-
  accion actitud actividad acuerdo adecuado adelante anterior aporte apoyar aprender area aspecto
  asunto avanzar ayudar bueno buscar calidad cambio capacidad caso cliente companeros complicado
  compromiso comunicacion confianza considero contento conversar correcto demas demostrar desafio
  dia diferente dificil distinto duro eficiente empatia empresa equipo esfuerzo estrategia exito
  experiencia falta final forma funcionar fundamental gente gestion haber hablar hacer hicimos
  impacto importante inconveniente innovacion involucrado jefe liderazgo lograr logro lugar
  manejar manera mejor meta momento motivacion necesario objetivo ocasion oportunidad parte
  persona poder posible positivo proactivo problema proceso profesional proyecto resolver
  responsable resultado reto sacar salir sinergia situacion solucion tarea tema tiempo tocar
  trabajo tratar varios ver
endings: >-
  aste iste amos ando aria ado ar er ir as es os an en a e i o s
# Accents matter: "él", "sí", "qué" and "tú" can end a sentence.
dangling: >-
  y e o u ni pero sino aunque porque que cuando donde como mientras si entonces a al ante con
  contra de del desde durante en entre hacia hasta mediante para por según sin sobre tras el la
  los las lo un unos unas mi mis tu tus su sus nuestros nuestras cada cuyo cuya muy tan me te se
  le les nos he hemos había habíamos sea
links: >-
  y e pero entonces porque
commonest: >-
  que como cual cuando de del el la los las en un una por para con tu tus te y es fue se lo mas
  eso ese esa
boilerplate: >-
  instalar instalación licencia código archivo carpeta módulo aplicación sistema datos usuario
  función simple fácil práctica estructura
