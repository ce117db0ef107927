"""What paid models charge: the shipped table, with the user's own rows on top."""

from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from vivavoz.runtime.errors import UserError

_Usd = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Price(BaseModel):
    """US dollars for a million tokens, or for a million characters of speech."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    input: _Usd = 0.0
    cache_read: _Usd | None = None  # None: the same as input
    cache_write: _Usd | None = None
    output: _Usd = 0.0
    characters: _Usd = 0.0


@dataclass(frozen=True)
class Prices:
    by_model: dict[str, Price]

    def cost_usd(
        self,
        model: str,
        *,
        input_tokens: int = 0,
        cached_tokens: int = 0,
        cache_write_tokens: int = 0,
        output_tokens: int = 0,
        characters: int = 0,
    ) -> float | None:
        """None for a model with no price. `input_tokens` includes both kinds of cached ones."""
        price = self.by_model.get(model)
        if price is None:
            return None
        items = (
            (input_tokens - cached_tokens - cache_write_tokens, price.input),
            (cached_tokens, price.cache_read),
            (cache_write_tokens, price.cache_write),
            (output_tokens, price.output),
            (characters, price.characters),
        )
        return sum(count * (price.input if usd is None else usd) for count, usd in items) / 1e6


def load_prices(own: Path | None = None) -> Prices:
    shipped = _read(files("vivavoz.runtime") / "prices.yaml")
    return Prices(shipped | (_read(own) if own else {}))


def _read(file: Traversable) -> dict[str, Price]:
    try:
        rows = yaml.safe_load(file.read_bytes()) or {}
        return TypeAdapter(dict[str, Price]).validate_python(rows)
    except ValidationError as error:
        fault = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
    except (OSError, yaml.YAMLError) as error:
        fault = str(error)
    raise UserError("bad_prices", f"Could not read the prices in {file}. {fault}")
