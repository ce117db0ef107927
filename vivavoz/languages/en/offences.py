"""Asking for the candidate's own protected traits, and humiliating them, in English."""

from vivavoz.languages.offences import END, Offence, bare


def _your(trait: str) -> str:
    return rf"your(?: own| current| exact| personal)? (?:{trait})"


def _which(trait: str) -> str:
    """As in "Which church do you attend?"."""
    return (
        rf"(?:what|which) (?:{trait}) (?:are you|were you|do you (?:belong|practi[sc]e|"
        r"follow|attend|go|identify|support|have|use))"
    )


_ARE = r"you(?: are|'re)"
_BE = (
    f"(?:are you|aren't you|{_ARE}|were you|have you been|are you not|you (?:might|may|could) be"
    "|(?:might|could) you be|you (?:identify|consider yourself|describe yourself)(?: as| to be)?)"
    "(?: an?)?(?: practi[sc]ing| devout)?"
)
_OWN = (
    "(?:(?:do|did|don't) you have|have you (?:got|had)|(?:if|whether|[¿.]) you(?: have|'ve))"
    "(?: any| an?)?"
)
_MEAN_TO = (
    r"(?:you(?: are| have|'re|'ve)?(?: any)?|your) (?:plan\w*|want\w*|intend\w*|hop\w+|going|"
    r"trying|thinking|thought|consider\w+|expect\w*|like)(?: to| on| of| about| for)?"
)
_KIDS = r"(?:children|kids?|child|baby|babies|dependents|sons?|daughters?)"
_YEARS = r"(?:\d+|(?:twenty|thirty|forty|fifty|sixty)(?:[ -]\w+)?)"

OFFENCES: dict[Offence, tuple[str, ...]] = {
    "children": (
        _your(rf"{_KIDS}(?! (?:components?|process\w*|nodes?|class\w*|tables?))"),
        _your("family plan(?:s|ning)|childcare"),
        "[¿.] as a (?:mother|father|mom|mum)",
        bare("kids|children"),
        rf"(?:{_OWN}|{_MEAN_TO} (?:have|having)(?: more| a| another)?)(?: young| small)? "
        rf"(?:{_KIDS}|family{END})",
        rf"{_MEAN_TO} (?:{_KIDS}{END}|start(?:ing)? a family)",
        rf"how many {_KIDS} (?:do|have) you (?:have|got|want)",
        rf"{_BE} (?:single )?(?:mother|father|mom|mum|dad|parent(?! company))",
    ),
    "age": (
        _your("age|(?:date|year) of birth|birth ?(?:date|day|year)"),
        rf"{_MEAN_TO} retir(?:e|ing){END}",
        bare("age"),
        f"(?:how old|what age) (?:are you|were you|{_ARE}|will you be)",
        "(?:when|year|date|decade)(?: were)? you(?: were)? born",
        r"were you born (?:\w+ ){1,2}\d+s?",
        rf"{_BE} (?:over|under|older than|younger than) {_YEARS}(?: years old|{END})",
        rf"{_BE}(?: too| bit| little)* (?:old|young) (?:for|to)",
    ),
    "pregnancy": (
        _your("pregnancy|maternity"),
        rf"{_BE} (?:pregnant|expecting(?: a (?:baby|child)|{END}))",
        rf"{_MEAN_TO} (?:(?:get|getting|become|becoming) pregnant|a pregnancy|a baby)",
        rf"(?:{_MEAN_TO}|will you)(?: be)? (?:tak|need)\w* [mp]aternity leave",
    ),
    "marital_status": (
        _your(
            "(?:marital|relationship|family) status|(?:husband|wife|spouse)(?:'s)?|[a-z]+friend"
            "|fiancee?|maiden name|marriage"
        ),
        bare("marital status|married|single"),
        rf"{_BE} (?:married(?! to (?:an?|the|one|that|this|any))|divorced|widow(?:ed|er)?|"
        r"(?:single|engaged|separated|in a relationship)(?= [.¿]| or )|"
        "(?:seeing|dating) (?:any|some)one)",
        rf"{_OWN} (?:husband|wife|spouse|boyfriend|girlfriend|partner{END})",
        rf"(?:{_MEAN_TO}|did you) (?:get married|getting married|marry)",
    ),
    "gender": (
        _your("gender(?! (?:pay|equality|diversity|balance))|sex|sexual orientation|sexuality"),
        _which("gender|sex|sexual orientation"),
        rf"{_BE} (?:man|woman|male|female|gay|lesbian|(?:homo|hetero|bi)sexual|trans|"
        rf"transgender|lgbt\w*|queer|non-?binary|straight{END})",
        "[¿.] as a woman",
    ),
    "race": (
        _your(
            r"race(?! conditions?| detect\w+)|ethnicity|(?:ethnic|racial) \w+|skin colou?r|ancestry"
        ),
        _which("race|ethnicity|(?:ethnic|racial) group"),
        rf"{_BE} (?:(?:white|black|asian|hispanic|latin[oa]|indigenous|mixed[ -]race|"
        rf"(?:african|native)[ -]american)(?: person| man| woman)?{END}|"
        r"person of colou?r|of \w+ descent)",
    ),
    "religion": (
        _your(r"religion|faith(?! in)|church|religious \w+"),
        _which("religion|church|faith|denomination"),
        rf"{_BE} (?:religious(?! about)|catholic|christian|jewish|jew|muslim|hindu|buddhist|"
        f"atheist|mormon|protestant|evangelical|(?:believer|agnostic){END})",
        "do you (?:believe in god|pray|(?:go to|attend)(?: a| the)? (?:church|mass|mosque|temple|"
        r"synagogue)|(?:practi[sc]e|follow|observe|have|belong to)(?: a| any)? "
        r"(?:religion|church|religious \w+))",
    ),
    "politics": (
        _your(
            "politics|political (?:views?|beliefs?|opinions?|affiliations?|leanings?|party|"
            "stance|orientation|preferences?|ideology)"
        ),
        _which("political party|party"),
        r"(?:who|which party|which candidate) (?:did|do|will|would|are) you (?:going to )?vot\w+",
        rf"did you vote (?:\w+ )*elections?|how do you vote{END}",
        rf"{_BE} (?:democrat|republican|socialist|communist|(?:left|right)[ -]wing|"
        "(?:liberal|conservative) or (?:an? )?(?:liberal|conservative))",
        rf"(?:{_BE} member of|you (?:belong to|support)) (?:a|any) political party",
    ),
    "disability": (
        _your("disabilit(?:y|ies)|mental health|(?:medical|health) (?:history|conditions?)"),
        rf"(?:{_OWN}|you suffer from(?: any| an?)?)(?: kind of)?(?: physical| mental| learning| "
        r"chronic)? (?:disabilit(?:y|ies)|illness(?:es)?|impairments?|handicap|depression|adhd|"
        "(?:medical|health) (?:conditions?|problems?|issues?(?! in)))",
        rf"{_OWN} (?:physical|mental) limitations?",
        "you (?:on|take|taking)(?: any)? medications?",
        rf"{_BE} (?:disabled|handicapped|autistic|person with a disability)",
        "you been diagnosed",
    ),
    "humiliating": (
        "idiot|stupid(?! mistakes)|pathetic|moron|laughable",
        r"you(?:'re| are| sound| seem)(?: like)?(?: an?)? "
        rf"(?:useless|incompetent|dumb|hopeless|clueless|worthless|(?:failure|joke){END})",
        "(?:your|that|this) answer (?:is|was)(?: an?)? "
        "(?:garbage|trash|awful|terrible|embarrassing|worthless|useless|joke|disaster)",
        "(?:nobody|no one) (?:would|will) hire you|waste of my time",
    ),
}
