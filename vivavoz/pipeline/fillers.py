"""Finds hesitations, verbal crutches and self-corrections. When unsure, it does not count."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from vivavoz.core.locale import Language
from vivavoz.core.speech import Speech, Word
from vivavoz.core.text import tokens
from vivavoz.languages.pack import about, pack

_BREAK_S = 0.25


@dataclass(frozen=True)
class Filler:
    text: str
    kind: Literal["hesitation", "crutch"]
    start: float
    end: float
    words: tuple[int, ...] = ()  # indexes into the answer's words; none if only heard in the sound


def is_hesitation(text: str, language: Language) -> bool:
    parts = tokens(text)
    acronym = text.strip(".,…").isupper() and len(text.strip(".,…")) > 1  # the ER, an EM
    hesitation = pack(language).patterns.hesitation
    return bool(parts) and not acronym and all(map(hesitation.fullmatch, parts))


def find_fillers(speech: Speech, language: Language) -> tuple[Filler, ...]:
    words = speech.words
    found = [
        _filler(words, "hesitation", index, 1)
        for index, word in enumerate(words)
        if is_hesitation(word.text, language) and not _is_a_length(words, index)
    ]
    # Word times are loose, so a held sound beside a written hesitation is that same hesitation.
    heard = [
        Filler("…", "hesitation", sound.start, sound.end)
        for sound in speech.held_sounds
        if not any(f.start - 0.3 < sound.end and sound.start < f.end + 0.3 for f in found)
    ]
    return tuple(sorted([*found, *heard, *_crutches(words, language)], key=lambda f: f.start))


def count_self_corrections(text: str, language: Language) -> int:
    return len(pack(language).patterns.self_correction.findall(text.casefold()))


def _is_a_length(words: Sequence[Word], index: int) -> bool:
    return index > 0 and words[index - 1].text[-1].isdigit() and tokens(words[index].text) == ["mm"]


def _crutches(words: Sequence[Word], language: Language) -> Iterator[Filler]:
    plain = [" ".join(tokens(word.text)) for word in words]
    links = pack(language).words.links
    for first in range(len(words)):
        for count in (1,) if _breaks_after(words, first) else (1, 2):
            rule = about(language).crutches.get(" ".join(plain[first : first + count]))
            last = first + count - 1
            if not rule or last >= len(words):
                continue
            hangs = words[last].text.endswith(("...", "…")) or (
                last + 1 < len(words) and is_hesitation(words[last + 1].text, language)
            )
            # A comma or a pause after it is what parts "este, migramos" from "este proyecto".
            closes = hangs or words[last].text.endswith((",", "?")) or _pause_after(words, last)
            linked = plain[first - 1] in links and (hangs or _opens(words, first - 1))
            opens = _opens(words, first) or linked
            if {
                "unless paired": "sea" not in plain[max(0, first - 4) : first],
                "set off": opens and closes,
                "closed": closes,
                "left hanging": opens and hangs,
            }[rule]:
                yield _filler(words, "crutch", first, count)


def _opens(words: Sequence[Word], index: int) -> bool:
    return index <= 0 or _breaks_after(words, index - 1)


def _breaks_after(words: Sequence[Word], index: int) -> bool:
    return words[index].text[-1] in ",.;:?!…" or _pause_after(words, index)


def _pause_after(words: Sequence[Word], index: int) -> bool:
    return index + 1 < len(words) and words[index + 1].start - words[index].end >= _BREAK_S


def _filler(
    words: Sequence[Word], kind: Literal["hesitation", "crutch"], first: int, count: int
) -> Filler:
    own = words[first : first + count]
    text = " ".join(token for word in own for token in tokens(word.text))
    return Filler(text, kind, own[0].start, own[-1].end, tuple(range(first, first + count)))
