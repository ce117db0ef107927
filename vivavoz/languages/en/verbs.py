"""Finds the verbs that say who did what."""

import re

from vivavoz.languages.clauses import Clause
from vivavoz.languages.pack import whole_words

_ADVERBS = r"(?:(?:\w+ly|also|then|first|just|even|myself|still|later|both|all) ){0,2}"
_IRREGULAR = (
    "built|rebuilt|made|wrote|rewrote|ran|led|took|set|put|sat|met|spoke|told|gave|sent|drew"
    "|brought|broke|split|chose|held|kept|taught|went|did|redid|spent|began|sought|read|dug|drove"
    "|bought|sold|paid|laid|let|shut|stood|swept|threw|froze|oversaw|said|cut|flew|hung|rode|rang"
    r"|undertook|withdrew|fed|lent|dealt|stuck|shook|woke|found a way|came up with|got \w+ to"
)
_STATES = (
    "wanted|needed|learned|realized|realised|noticed|joined|received|liked|loved|hated|believed"
    "|hoped|struggled|failed|missed|faced|seemed|ended|managed to|achieved|reduced|increased"
    "|improved|saved|exceeded|finished|delivered|reached|inherited|graduated|discovered|owned|need"
    "|worried|earned|doubled|tripled|succeeded|recovered|lived|arrived|went from|underestimated"
)
_DID = rf"{_ADVERBS}(?!(?:{_STATES})\b)(?:\w{{2,}}ed|{_IRREGULAR})"
_DEED = whole_words(
    rf"i {_DID}|^(?:(?:and|so|then) )+{_DID}|^{_DID}(?= (?:an?|the|it|them) )",
    rf"i (?:saw|found|noticed|realized|got|knew|saved) (?:\w+ ){{1,12}}?and {_DID}",
)
# One "I" serves a whole list: "I called them and tested it".
_LATER_DEED = re.compile(rf"\b(?:i|and|then) {_ADVERBS}\w+ed\b")
TEAM_DEED = whole_words(f"(we|the team|our team) {_DID}")
_PAST = whole_words(
    "was|wasnt|were|werent|had|hadnt|didnt|couldnt|(?<!ive )got|came|lost|fell|grew|left|became",
    "won|quit|found|felt|knew|saw|rose|caught|hit|learnt|agreed",
    r"(?<!\bis )(?<!\bbe )(?<!\bare )(?<!\bam )(?<!\bim )(?<!\bstay )(?<!\bget )(?<!ing )(?<!ive )"
    r"(?<!have )(?<!whos )(?<!\ba )(?<!\ban )(?<!very )(?<!more )(?<!\bfeel )(?<!\bwell )"
    r"\w{2,}[^e\s]ed",
    rf"(?<!to )(?<!\bi )(?!(?:set|put|let|read|cut|split)\b)(?:{_IRREGULAR})",
)


def deeds(clause: Clause, plain: str) -> list[int]:
    if not (first := _DEED.search(plain)):
        return []
    found = [first, *_LATER_DEED.finditer(plain, first.end())]
    return [plain.count(" ", 0, each.start()) for each in found]


def has_past_tense(clause: Clause) -> bool:
    return bool(_PAST.search(clause.plain))
