"""The owner's choices for the oral gates. docs/oral-gates.md describes them."""

from pydantic import Field

from vivavoz.runtime.variables import Variables


class GateSettings(Variables):
    gate_retry_wait_hours: float = Field(24, ge=0, le=24 * 365)
    gate_resume_wait_hours: float = Field(24, ge=0, le=24 * 365)
    gate_away_minutes: float = Field(10, gt=0, le=12 * 60)
    gate_zero_caps: bool = True
    gate_trust_builtin: bool = False
