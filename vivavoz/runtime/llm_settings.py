"""Which language models examine, and where they are. docs/llm.md describes the settings."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import Field, HttpUrl, SecretStr

from vivavoz.runtime.variables import Key, Variables, bad_setting, vendor_variable

Tier = Literal["fast", "strong"]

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
