"""What the stand-in LLM says in a gate, or an exercise in judging. It understands nothing."""

import itertools
import re

LEAD_INS = {
    "es": ["Bien", "Sigamos", "Entiendo", "De acuerdo", "Vamos con otra", "Gracias", "Anotado"],
    "en": ["Right", "Let's go on", "I see", "Okay", "Here's another", "Thanks", "Noted"],
}
COMMENTS = {"es": "Diste razones concretas.", "en": "You gave concrete reasons."}
_turns = itertools.count()


def gate_follow_up(call, grasp=None, line=None):
    """It reads an answer by its share of the key's words, and puts a lead-in before the line."""
    task = call.parts[-1]
    answer, key = _words(_tagged("answer", task)[-1]), _words(" ".join(_tagged("key", task)))
    grasp = grasp or ("deep" if len(answer & key) > len(key) / 3 else "shallow")
    branch = re.search(rf'<branch for="[^"]*\b{grasp}\b.*?<line>(.*?)</line>', task, re.DOTALL)
    lead_ins = LEAD_INS[_language(call)]
    lead_in = lead_ins[next(_turns) % len(lead_ins)]
    return {"grasp": grasp, "line": line or f"{lead_in}. {branch[1]}"}


def gate_marks(call, score=2, **changes):
    """`score` is for every line, or a dict of scores by line."""
    task, comment = call.parts[-1], COMMENTS[_language(call)]
    said = max(_tagged("answer", task), key=len).replace("[…]", "").split()
    ratings = [
        {
            "line": line,
            "quotes": [" ".join(said[:6])],
            "score": (score[line] if isinstance(score, dict) else score) if said else 0,
            "reason": comment,
        }
        for line in _tagged("to_rate", task)[0].split(", ")
    ]
    nothing = {"missed_points": [], "forgotten_turns": [], "signals": []}
    return {"explanation": "Sound.", "ratings": ratings, **nothing, "comment": comment} | changes


def gate_project(call):
    path = next(iter(_tagged("files", call.parts[-1])[0].split()), "")
    if _language(call) == "en":
        part, why = "What does the first file do?", "Why did you choose that {}?"
        subjects, cause = ("storage", "protocol", "layout"), "The worker never retries."
        setup, symptom = "A worker restarts during a job.", "The job is never finished."
        hint = "What happens on a restart?"
    else:
        part, why = "¿Qué hace el primer archivo?", "¿Por qué elegiste ese {}?"
        subjects, cause = ("almacenamiento", "protocolo", "diseño"), "El proceso nunca reintenta."
        setup, symptom = "Un proceso se reinicia durante una tarea.", "La tarea nunca termina."
        hint = "¿Qué pasa al reiniciar?"
    failure = {"title": "Restart", "setup": setup, "symptom": symptom, "hints": [hint]}
    return {
        "parts": [{"path": path, "question": part}],
        "decisions": [{"question": why.format(one), "good_answer": ""} for one in subjects],
        "failures": [failure | {"root_cause": cause, "diagnosis": cause}],
    }


def judging_write(call, sentences=36):
    english = _language(call) == "en"
    sound = (
        "This is the sound sentence number {} of the text."
        if english
        else "Esta es la oración cierta número {} de este texto."
    )
    flawed = (
        "This is the flawed sentence number {}."
        if english
        else "Esta es la oración dudosa número {}."
    )
    kinds = _tagged("to_write", call.parts[-1])[0].split(", ")
    errors = [{"sentence": flawed.format(n), "correction": f"Mend {n}."} for n in range(len(kinds))]
    paragraphs = [
        " ".join(map(sound.format, range(sentences))),
        " ".join(e["sentence"] for e in errors),
    ]
    return {"errors": errors, "paragraphs": paragraphs}


def judging_grade(call, **changes):
    task = call.parts[-1]
    wrong, missing, assumed = (_tagged(part, task)[0] for part in ("wrong", "missing", "assumed"))
    found = {"quote": wrong, "catch": "corrected" if wrong else "missed"}
    return {
        "explanation": "Sound.",
        "errors": [found] * len(_tagged("planted", task)),
        "false_alarms": 0,
        "omission_quote": missing,
        "assumption_quote": assumed,
        "comment": COMMENTS[_language(call)],
    } | changes


GATE_REPLIES = {
    "gate_follow_up": gate_follow_up,
    "gate_rate": gate_marks,
    "gate_project": gate_project,
    "judging_write": judging_write,
    "judging_grade": judging_grade,
}


def _language(call):
    return "es" if re.search(r"\(es-(PE|AR)\)", call.parts[0]) else "en"


def _words(text):
    return set(re.findall(r"\w{4,}", text.lower()))


def _tagged(tag, text):
    return re.findall(rf"<{tag}\b[^>]*>(.*?)</{tag}>", text, re.DOTALL)
