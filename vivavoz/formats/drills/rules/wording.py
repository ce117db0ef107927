"""What a closed question may not say. Patterns are matched on text without case or accents."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from vivavoz.core.text import fold
from vivavoz.languages.pack import in_any_language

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
_any = in_any_language
_CLAUSE_START = rf"(?:^\W*|[¿¡.?!,;:—–]\s*)(?:{_any('clause_lead')}\W+)*"
_CERTAIN: dict[Rule, str] = {
    "story_opener": rf"{_CLAUSE_START}({_any('story_opener')})\b",
    "suggested_answer": (
        rf"[,¿]\s*({_any('leading_tag')})\s*\?|{_CLAUSE_START}({_any('leading_opener')})\b"
    ),
    "sub_question": rf"\?(?!\W*{_any('yes_or_no')}\W*$)\s*(\W?\w[^?]*\?)",
    "aside": r"(?<!\w)(\([^()]*\)|\[[^\[\]]*\])",
    "example": rf"\b({_any('for_example')})\b",
    "not_standalone": rf"\b({_any('refers_back')})\b",
}
_DOUBTFUL: dict[Rule, str] = {
    "open_request": rf"^\W*({_any('open_request')})\b",
    "joined_question": rf"\b({_any('and_why')})\s*\?",
}
_IF_BINARY: dict[Rule, str] = {
    "not_yes_or_no": (
        rf"(?:^(?!{_any('when')})|¿)(?:{_any('before_question_word')} )?({_any('question_word')})\b"
    )
}


def flaws(text: str, is_binary: bool) -> Iterator[Flaw]:
    """What someone is quoted as saying is not the interviewer's own wording."""
    own = text if _QUOTED.fullmatch(text) else _QUOTED.sub(lambda q: "x" * len(q[0]), text)
    plain = "".join(fold(char)[:1] or " " for char in own)  # each character keeps its place
    for rule, pattern in (_CERTAIN | _DOUBTFUL | (_IF_BINARY if is_binary else {})).items():
        if found := re.search(pattern, plain):
            yield Flaw(rule, text[slice(*found.span(found.lastindex or 0))], rule in _CERTAIN)
