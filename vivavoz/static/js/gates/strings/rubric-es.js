export default {
  rubric: "Criterio por criterio",
  "rubric.score": "{score} de {top}",

  "rubric.coherence": "Coherencia",
  "rubric.coherence.0": "Te contradices o no hablas del concepto",
  "rubric.coherence.1": "La explicación vacila",
  "rubric.coherence.2": "Se sostiene al profundizar",

  "rubric.reactivity": "Respuesta a la repregunta",
  "rubric.reactivity.0": "Repites lo dicho o la pasas por alto",
  "rubric.reactivity.1": "La atiendes en parte",
  "rubric.reactivity.2": "Rehaces la explicación desde el nuevo ángulo",

  "rubric.depth": "Profundidad",
  "rubric.depth.0": "Ninguna repregunta con sustancia",
  "rubric.depth.1": "Una repregunta con sustancia",
  "rubric.depth.2": "Las dos con sustancia",

  "rubric.ownership": "Dominio del proyecto",
  "rubric.ownership.0": "No explicas sus partes básicas",
  "rubric.ownership.1": "Conoces el esquema, no los detalles",
  "rubric.ownership.2": "Lo explicas y justificas con sus costos",

  "rubric.debugging": "Depuración",
  "rubric.debugging.0": "No sigues los datos a través de la falla",
  "rubric.debugging.1": "Ves el problema, no sus consecuencias",
  "rubric.debugging.2": "Lo rastreas, lo anticipas y propones un arreglo",

  "rubric.tradeoffs": "Costos y beneficios",
  "rubric.tradeoffs.0": "Ninguno, o una razón de manual",
  "rubric.tradeoffs.1": "Uno, sin atarlo a tu proyecto",
  "rubric.tradeoffs.2": "Concretos y propios de tu dominio",

  "rubric.error_detection": "Detección del error",
  "rubric.error_detection.0": "No lo ves ni con pistas",
  "rubric.error_detection.1": "Lo encuentras con una pista",
  "rubric.error_detection.2": "Lo encuentras y lo explicas sin ayuda",

  "rubric.tradeoff_defense": "Defensa de tu postura",
  "rubric.tradeoff_defense.0": "Genérica; cede ante la objeción",
  "rubric.tradeoff_defense.1": "Nombras los costos, no sus efectos",
  "rubric.tradeoff_defense.2": "La sostienes, o la cambias con una razón",

  "rubric.cross_concept": "Conexión entre conceptos",
  "rubric.cross_concept.0": "Sin conexión",
  "rubric.cross_concept.1": "Un parecido superficial",
  "rubric.cross_concept.2": "Una idea precisa",

  "rubric.metacognition": "Conocer tus límites",
  "rubric.metacognition.0": "Dices saberlo todo, o no puedes decirlo",
  "rubric.metacognition.1": "Señalas un área vaga",
  "rubric.metacognition.2": "Puntos débiles exactos, con ejemplos",

  "rubric.misconception_correction": "Corregir la idea equivocada",
  "rubric.misconception_correction.0": "La pasas por alto o la confirmas",
  "rubric.misconception_correction.1": "La notas, pero la corrección es confusa",
  "rubric.misconception_correction.2": "La corriges con un ejemplo memorable",

  "rubric.adaptation": "Adaptación",
  "rubric.adaptation.0": "Recitas",
  "rubric.adaptation.1": "Simplificas, pero no compruebas",
  "rubric.adaptation.2": "Simplificas, compruebas y cambias de enfoque",

  "rubric.uncertainty": "Manejo de la duda",
  "rubric.uncertainty.0": "Inventas",
  "rubric.uncertainty.1": "Admites que no sabes y ahí lo dejas",
  "rubric.uncertainty.2": "Lo admites y dices cómo averiguarlo",

  "rubric.summary_errors": "Errores del resumen",
  "rubric.summary_errors.0": "Aceptas el resumen",
  "rubric.summary_errors.1": "Detectas algunos errores",
  "rubric.summary_errors.2": "Corriges todos los que importan",

  "rubric.detection": "Detección",
  "rubric.detection.0": "No hallas ninguno, u objetas lo correcto",
  "rubric.detection.1": "Se te escapan los sutiles",
  "rubric.detection.2": "Hallas todos los que importan",

  "rubric.correction": "Corrección",
  "rubric.correction.0": "No das razones",
  "rubric.correction.1": "Corriges de forma aproximada",
  "rubric.correction.2": "Corriges con exactitud y el concepto adecuado",

  "rubric.completeness_judgment": "Omisiones y supuestos",
  "rubric.completeness_judgment.0": "No ves omisiones ni supuestos",
  "rubric.completeness_judgment.1": "Ves solo las omisiones",
  "rubric.completeness_judgment.2": "Ves omisiones y supuestos",
};
