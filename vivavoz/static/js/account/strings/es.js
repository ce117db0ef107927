export default {
  "nav.classes": "Clases",
  "nav.account": "Cuenta",

  "role.learner": "Estudiante",
  "role.teacher": "Docente",
  "role.admin": "Administración",

  "https.missing": "Esta conexión no es segura",
  "https.missing.text":
    "Sin https, el navegador no da acceso al micrófono y otros podrían leer lo que escribas. Puedes responder por escrito; pide a quien administra Vivavoz que active https.",

  "login.title": "Entra a Vivavoz",
  "login.submit": "Entrar",
  "login.help": "¿No tienes cuenta, u olvidaste la contraseña?",
  "login.help.ask": "Pídela a quien administra este Vivavoz.",
  "login.help.admin": "Si eres tú, crea la primera cuenta en el servidor:",
  "login.help.name": "NOMBRE",

  "account.title": "Tu cuenta",
  "account.name": "Usuario",
  "account.password": "Contraseña",
  "account.password.current": "Contraseña actual",
  "account.password.new": "Contraseña nueva",
  "account.password.hint": "Al menos 10 caracteres. Una frase corta sirve.",
  "account.password.changed": "Cambiamos tu contraseña y cerramos tus otras sesiones.",
  "account.change_password": "Cambiar la contraseña",
  "account.log_out": "Cerrar sesión",
  "account.save": "Guardar",
  "account.local": "Solo en esta computadora",
  "account.local.text":
    "Aquí Vivavoz no pide contraseña: quien use esta computadora ve tus entrevistas.",
  "account.share": "Para tener cuentas, crea la tuya. Conservarás todo lo guardado:",
  "account.data": "Tus datos",
  "account.data.text": "Lo que dices se guarda cifrado, y se borra solo pasado este tiempo.",
  "account.export": "Descargar todo",
  "account.erase": "Borrar todo",
  "account.erase.title": "¿Borrar todos tus datos?",
  "account.erase.text":
    "Se borrarán tu cuenta, tus entrevistas, grabaciones, puntajes y niveles. No se puede deshacer.",
  "account.erase.local":
    "Se borrarán todas las entrevistas, grabaciones, puntajes y niveles de este Vivavoz. No se puede deshacer.",
  "account.erase.confirm": "Borrar para siempre",

  "kept.audio": "Grabaciones",
  "kept.words": "Respuestas, CV e informes",
  "kept.scores": "Puntajes",
  "kept.day": "1 día",
  "kept.days": "{days} días",
  "kept.forever": "Sin límite",

  "old.title": "Resultados antiguos",
  "old.text": "Sus respuestas ya se borraron; queda el resultado.",
  "old.pass": "Aprobado",
  "old.retry": "Por repetir",
  "old.fail": "No aprobado",

  "users.title": "Usuarios",
  "users.add": "Agregar usuario",
  "users.find": "Buscar por nombre",
  "users.no_match": "Nadie se llama así.",
  "users.role": "Rol",
  "users.keys_only": "solo con claves de API",
  "users.edit": "Editar",
  "users.erase": "Borrar",
  "users.name.hint": "Sin espacios. Puede ser un correo.",
  "users.password.hint": "Déjala vacía para no cambiarla.",
  "users.erase.title": "¿Borrar a {name}?",
  "users.erase.text":
    "Se borrarán su cuenta, sus claves y todo lo que guardó, también para otras personas. No se puede deshacer.",

  "clip.gone": "Esa grabación ya no se conserva.",

  "error.bad_login": "El usuario o la contraseña no coinciden.",
  "error.wrong_password": "Esa no es tu contraseña.",
  "error.weak_password": "La contraseña necesita al menos 10 caracteres.",
  "error.bad_name":
    "El usuario lleva letras, números o . @ + - _, sin espacios, y no puede ser «local».",
  "error.name_taken": "Ya hay alguien con ese usuario.",
  "error.last_admin": "Es la única cuenta de administración. Crea otra primero.",
  "error.login_required": "Hace falta iniciar sesión. Recarga la página.",
  "error.forbidden": "Tu cuenta no tiene permiso para eso.",
  "error.token_only": "Tu enlace abre solo esta entrevista.",
  "error.rate_limited": "Demasiados intentos seguidos. Espera un par de minutos.",
  "error.too_many_calls": "Tienes demasiadas llamadas abiertas. Cuelga otra primero.",
  "error.unavailable": "El servidor no está disponible ahora. Inténtalo en un momento.",
};
