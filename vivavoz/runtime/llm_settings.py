"""Which language models examine, and where they are. docs/llm.md describes the settings."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, HttpUrl, SecretStr, TypeAdapter, ValidationError

from vivavoz.runtime.errors import UserError
from vivavoz.runtime.variables import Key, Variables, bad_setting, vendor_variable

Tier = Literal["fast", "strong"]
Provider = Literal["anthropic", "openai", "compatible"]

_DEFAULT_MODELS = {
    "anthropic": {"fast": "claude-haiku-5-5", "strong": "claude-sonnet-5-6"},
    "openai": {"fast": "gpt-6-luna", "strong": "gpt-6-luna"},
}


@dataclass(frozen=True)
class Endpoint:
    """One model at one address, with the only key that may be sent there."""

    provider: str  # anthropic, openai or compatible
    model: str
    url: HttpUrl
    key: SecretStr | None = field(repr=False)

    def __str__(self) -> str:
        return f"{self.provider}:{self.model}"


@dataclass(frozen=True)
class Choice:
    """What is chosen on the page, in place of variables."""

    provider: Provider
    key: SecretStr | None = field(repr=False)
    url: HttpUrl | None = None  # these two are a compatible server's
    model: str | None = None

    @classmethod
    def typed(cls, provider: Provider, key: str, url: str, model: str) -> Self:
        """No fault repeats what was typed, which may be a key in the wrong field."""
        secret = _typed_key(key) if key or provider != "compatible" else None
        if provider != "compatible":
            if url or model:
                raise UserError("invalid_request", "base_url and model are for `compatible` only.")
            return cls(provider, secret)
        address = _typed_url(url)
        if not (model and model.isprintable()):
            raise UserError("llm_bad_model", "Give the model's name, as its server lists it.")
        return cls(provider, secret, address, model)


def _typed_key(text: str) -> SecretStr:
    with suppress(ValidationError):
        if key := TypeAdapter[SecretStr](Key).validate_python(text):
            return key
    raise UserError("llm_bad_key", "The key is empty, or holds a character that no key has.")


def _typed_url(text: str) -> HttpUrl:
    with suppress(ValidationError):
        url = HttpUrl(text)
        # The address is shown again, so it must have no place for a secret.
        if not (url.username or url.password or url.query or url.fragment):
            # Ollama and llama.cpp print their address without the path.
            return HttpUrl(f"{url}v1") if url.path == "/" else url
    message = "Give an address such as http://localhost:11434/v1, with no password or query."
    raise UserError("llm_bad_address", message)


class LlmSettings(Variables):
    llm: bool = True  # off: no model is called, whatever keys the environment holds

    # A vendor's key goes with that vendor's address, as in its own SDK.
    anthropic_api_key: Key | None = vendor_variable("ANTHROPIC_API_KEY")
    anthropic_base_url: HttpUrl = vendor_variable("ANTHROPIC_BASE_URL", "https://api.anthropic.com")
    openai_api_key: Key | None = vendor_variable("OPENAI_API_KEY")
    openai_base_url: HttpUrl = vendor_variable("OPENAI_BASE_URL", "https://api.openai.com/v1")

    # Any OpenAI-compatible server
    llm_base_url: HttpUrl | None = None
    llm_model: str | None = None
    llm_api_key: Key | None = None

    # "provider[:model], ...", in the order to try them
    llm_fast: str | None = None
    llm_strong: str | None = None

    cost_cap_usd: float = Field(0.25, gt=0)  # for one interview
    prices_file: Path | None = None
    prompts_dir: Path | None = None

    @property
    def decides(self) -> bool:
        """Whether these settle which model is used, or that none is. They then beat a Choice."""
        keys = self.anthropic_api_key or self.openai_api_key
        names = self.llm_base_url or self.llm_model or self.llm_fast or self.llm_strong
        return not self.llm or bool(keys or names)

    def with_choice(self, choice: Choice) -> Self:
        if choice.provider != "compatible":
            return self.model_copy(update={f"{choice.provider}_api_key": choice.key})
        # The key is replaced even by none: one from a variable must not go to a typed address.
        server = {"llm_base_url": choice.url, "llm_model": choice.model, "llm_api_key": choice.key}
        return self.model_copy(update=server)

    def endpoints(self, tier: Tier) -> tuple[Endpoint, ...]:
        """The models of a tier, first choice first. Empty when no LLM is configured."""
        if not self.llm:
            return ()
        if self.llm_model and not self.llm_base_url:
            raise bad_setting(
                "VIVAVOZ_LLM_MODEL needs VIVAVOZ_LLM_BASE_URL. To choose a vendor's model, "
                "set VIVAVOZ_LLM_FAST or VIVAVOZ_LLM_STRONG to provider:model."
            )
        listed = self.llm_fast if tier == "fast" else self.llm_strong
        choices = [choice for choice in (listed or "").split(",") if choice.strip()]
        return tuple(self._endpoint(choice, tier) for choice in choices or self._providers())

    def _providers(self) -> list[str]:
        # Who runs a server of their own must not fall back to a vendor by a stray key.
        if self.llm_base_url:
            return ["compatible"]
        keys = {"anthropic": self.anthropic_api_key, "openai": self.openai_api_key}
        return [provider for provider, key in keys.items() if key]

    def _endpoint(self, choice: str, tier: Tier) -> Endpoint:
        provider, _, model = (part.strip() for part in choice.partition(":"))
        provider, setting = provider.lower(), f"VIVAVOZ_LLM_{tier.upper()}"
        if provider == "compatible":
            if not self.llm_base_url:
                raise bad_setting(f"{setting} names compatible, so set VIVAVOZ_LLM_BASE_URL.")
            if not (name := model or self.llm_model):
                raise bad_setting("VIVAVOZ_LLM_BASE_URL needs VIVAVOZ_LLM_MODEL.")
            return Endpoint(provider, name, self.llm_base_url, self.llm_api_key)
        vendors = {
            "anthropic": (self.anthropic_base_url, self.anthropic_api_key),
            "openai": (self.openai_base_url, self.openai_api_key),
        }
        if provider not in vendors:
            raise bad_setting(f"{setting}: start each choice with anthropic, openai or compatible.")
        url, key = vendors[provider]
        if not key:
            raise bad_setting(f"{setting} names {provider}, so set {provider.upper()}_API_KEY.")
        return Endpoint(provider, model or _DEFAULT_MODELS[provider][tier], url, key)
