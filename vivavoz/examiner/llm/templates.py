"""The prompt templates: the shipped ones, and a user's own in their place."""

from pathlib import Path

import jinja2

from vivavoz.languages.pack import lines
from vivavoz.runtime.errors import UserError


class Templates:
    def __init__(self, own_dir: Path | None = None) -> None:
        shipped = jinja2.PackageLoader("vivavoz", "prompts")
        own = jinja2.FileSystemLoader([own_dir] if own_dir else [], encoding="utf-8-sig")
        self._templates = jinja2.Environment(
            loader=jinja2.ChoiceLoader([own, shipped]),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        self._templates.globals["in_locale"] = lambda locale: lines(
            locale, "prompts", dict[str, str]
        )
        if own_dir:
            _check_names(own_dir, shipped.list_templates())
        for name in shipped.list_templates():
            self._compile(name)

    def render(self, name: str, /, **values: object) -> str:
        """Users' text must have been through `context.safe`."""
        try:
            return self._templates.get_template(f"{name}.j2").render(values).strip()
        except jinja2.TemplateError as error:
            raise _bad(f"The prompt {name}.j2, or one that it includes: {error}") from None

    def _compile(self, name: str) -> None:
        try:
            self._templates.get_template(name)
        except jinja2.TemplateSyntaxError as error:
            raise _bad(f"{error.filename}, line {error.lineno}: {error.message}") from None
        except (OSError, UnicodeError) as error:
            raise _bad(f"Could not read the prompt {name} as UTF-8 text: {error}") from None


def _check_names(folder: Path, known: list[str]) -> None:
    if not folder.is_dir():
        raise _bad(f"VIVAVOZ_PROMPTS_DIR: {folder} is not a folder.")
    if strays := sorted({file.name for file in folder.glob("[!.]*.j2")} - set(known)):
        raise _bad(f"{folder / strays[0]} replaces no prompt. The names are {', '.join(known)}.")


def _bad(message: str) -> UserError:
    return UserError("bad_prompt", message)
