/** @type {typeof import("./rubric-es.js").default} */
const strings = {
  rubric: "The rubric",
  "rubric.score": "{score} of {top}",

  "rubric.coherence": "Coherence",
  "rubric.coherence.0": "You contradict yourself or miss the concept",
  "rubric.coherence.1": "The explanation wavers",
  "rubric.coherence.2": "It stays consistent as it goes deeper",

  "rubric.reactivity": "Meeting the follow-up",
  "rubric.reactivity.0": "You repeat yourself or pass it over",
  "rubric.reactivity.1": "You address part of it",
  "rubric.reactivity.2": "You recast the explanation from the new angle",

  "rubric.depth": "Depth",
  "rubric.depth.0": "Substance in neither follow-up",
  "rubric.depth.1": "Substance in one follow-up",
  "rubric.depth.2": "Substance in both",

  "rubric.ownership": "Ownership",
  "rubric.ownership.0": "The basic parts go unexplained",
  "rubric.ownership.1": "You know its shape but not its details",
  "rubric.ownership.2": "You explain it and weigh what each choice cost",

  "rubric.debugging": "Debugging",
  "rubric.debugging.0": "You lose the data’s path through the failure",
  "rubric.debugging.1": "You see the fault but not its consequences",
  "rubric.debugging.2": "You trace it, foresee its effects and propose a fix",

  "rubric.tradeoffs": "Trade-offs",
  "rubric.tradeoffs.0": "None, or a textbook reason",
  "rubric.tradeoffs.1": "One, with no tie to your project",
  "rubric.tradeoffs.2": "Concrete ones, from your own domain",

  "rubric.error_detection": "Spotting the error",
  "rubric.error_detection.0": "Not found, even with hints",
  "rubric.error_detection.1": "Found after a hint",
  "rubric.error_detection.2": "Found and explained with no help",

  "rubric.tradeoff_defense": "Defending your position",
  "rubric.tradeoff_defense.0": "Vague, and it gives way when challenged",
  "rubric.tradeoff_defense.1": "You name the costs but not what they lead to",
  "rubric.tradeoff_defense.2": "You hold it, or change it for a reason",

  "rubric.cross_concept": "Linking concepts",
  "rubric.cross_concept.0": "No connection",
  "rubric.cross_concept.1": "A superficial resemblance",
  "rubric.cross_concept.2": "A precise insight",

  "rubric.metacognition": "Knowing your limits",
  "rubric.metacognition.0": "You know it all, or cannot tell",
  "rubric.metacognition.1": "You point to a broad area",
  "rubric.metacognition.2": "Precise weak points, with examples",

  "rubric.misconception_correction": "Correcting the misconception",
  "rubric.misconception_correction.0": "You overlook or endorse it",
  "rubric.misconception_correction.1": "You notice it, but the correction is muddy",
  "rubric.misconception_correction.2": "You correct it with a memorable example",

  "rubric.adaptation": "Adapting",
  "rubric.adaptation.0": "You recite",
  "rubric.adaptation.1": "You simplify without checking",
  "rubric.adaptation.2": "You simplify, check and try another way",

  "rubric.uncertainty": "Handling doubt",
  "rubric.uncertainty.0": "You make something up",
  "rubric.uncertainty.1": "You admit it and leave it there",
  "rubric.uncertainty.2": "You admit it and say how you would find out",

  "rubric.summary_errors": "Errors in the summary",
  "rubric.summary_errors.0": "You let the summary stand",
  "rubric.summary_errors.1": "You catch some of them",
  "rubric.summary_errors.2": "You correct every one that matters",

  "rubric.detection": "Detection",
  "rubric.detection.0": "You find none, or object to what is right",
  "rubric.detection.1": "The subtle ones get past you",
  "rubric.detection.2": "You find every one that matters",

  "rubric.correction": "Correction",
  "rubric.correction.0": "You give no reason",
  "rubric.correction.1": "Your correction is approximate",
  "rubric.correction.2": "It is exact, and rests on the right concept",

  "rubric.completeness_judgment": "Omissions and assumptions",
  "rubric.completeness_judgment.0": "You notice neither",
  "rubric.completeness_judgment.1": "You notice only omissions",
  "rubric.completeness_judgment.2": "You notice both",
};

export default strings;
