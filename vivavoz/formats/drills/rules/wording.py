"""What a closed question may not say. Patterns are matched on text without case or accents."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from vivavoz.core.text import fold

Rule = Literal[
    "story_opener", "sub_question", "aside", "example", "suggested_answer", "not_standalone",
    "open_request", "joined_question", "not_yes_or_no",
]  # fmt: skip


@dataclass(frozen=True)
class Flaw:
    rule: Rule
    words: str  # as the question has them
    is_certain: bool


_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|«[^»]*»')
_CLAUSE_START = (
    r"(?:^\W*|[¿¡.?!,;:—–]\s*)"
    r"(?:(?:y|ahora|bueno|entonces|por favor|brevemente|and|now|so|please|briefly)\W+)*"
)
_STORY = (
    r"(?:explica|explique|cuenta|conta|cuente|habla|hable|describe|describi|describa"
    r"|comenta|comente|platica|platique|relata|relate)(?:me|nos)(?:l[oa])?",
    r"(?:(?:me|nos) )?(?:puede|pode|podria)s? (?:usted )?(?:explicar|contar|hablar)(?:me|nos)"
    r"|(?:me|nos) (?:puede|pode|podria)s? (?:usted )?(?:explicar|contar|hablar)"
    r"|(?:puede|pode|podria)s (?:explicar|describir)|(?:me|nos) (?:explicas?|cuentas|contas)",
    r"por ?que (?:tu |vos |usted )?(?:cree|piensa|pensa|considera|opina)s?(?: tu| vos| usted)? que",
    r"desde (?:tu|su) (?:propi[oa] )?(?:punto de vista|perspectiva)|en (?:tu|su) opinion",
    r"(?:(?:can|could|would) you (?:please )?)?"
    r"(?:tell (?:me|us)|explain(?! plan| analy)|(?:walk|talk|take) (?:me|us) through"
    r"|talk (?:to (?:me|us) )?about|describe (?:to (?:me|us)|a time|a situation))",
    r"why do you (?:think|believe|feel|suppose)",
    r"from your (?:own )?(?:point of view|perspective|viewpoint|standpoint)"
    r"|in your (?:opinion|view)",
)
_ASKS_WHAT = (
    r"(?:por que|que|cual(?:es)?|como|cuando|cuant[oa]s?|donde|quien(?:es)?"
    r"|what|which|why|how|when|where|who)"
)
_CERTAIN: dict[Rule, str] = {
    "story_opener": rf"{_CLAUSE_START}({'|'.join(_STORY)})\b",
    "suggested_answer": (
        r"[,¿]\s*(no|verdad|cierto|no es (?:asi|cierto)|no te parece|right|correct"
        r"|(?:is|do|would|was)n't (?:it|you))\s*\?"
        rf"|{_CLAUSE_START}(no (?:crees?|(?:te|le) parece) que"
        r"|(?:do|would)n't you (?:think|agree|say))\b"
    ),
    "sub_question": r"\?(?!\W*(?:si o no|yes or no)\W*$)\s*(\W?\w[^?]*\?)",
    "aside": r"(?<!\w)(\([^()]*\)|\[[^\[\]]*\])",
    "example": r"\b(por ejemplo|p\. ?ej|for example|for instance|such as|e\.g)\b",
    "not_standalone": (
        r"\b((?:pregunta|respuesta) anterior|como (?:dijiste|mencionaste|dijo usted)"
        r"|(?:previous|earlier) (?:question|answer)|as you (?:said|mentioned))\b"
    ),
}
_DOUBTFUL: dict[Rule, str] = {
    "open_request": r"^\W*(explica|explique|describ[aei]|habla|hable|discuss)\b(?! a time)",
    "joined_question": r"\b((?:y|and) (?:por que|why))\s*\?",
}
_IF_BINARY: dict[Rule, str] = {
    "not_yes_or_no": rf"(?:^(?!when|cuando)|¿)(?:(?:a|de|en|con) )?({_ASKS_WHAT})\b"
}


def flaws(text: str, is_binary: bool) -> Iterator[Flaw]:
    """What someone is quoted as saying is not the interviewer's own wording."""
    own = text if _QUOTED.fullmatch(text) else _QUOTED.sub(lambda q: "x" * len(q[0]), text)
    plain = "".join(fold(char)[:1] or " " for char in own)  # each character keeps its place
    for rule, pattern in (_CERTAIN | _DOUBTFUL | (_IF_BINARY if is_binary else {})).items():
        if found := re.search(pattern, plain):
            yield Flaw(rule, text[slice(*found.span(found.lastindex or 0))], rule in _CERTAIN)
