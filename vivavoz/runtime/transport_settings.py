"""WebRTC and the telephone. docs/webrtc.md and docs/telephone.md describe the settings."""

from typing import Self

from pydantic import Field, SecretStr, model_validator

from vivavoz.runtime.variables import Key, Variables, bad_setting

_SERVER = r"[\w.-]+(:[0-9]{1,5})?"


class WebrtcSettings(Variables):
    webrtc: bool = True
    stun_url: str | None = Field(None, pattern=rf"^stun:{_SERVER}$")
    turn_url: str | None = Field(None, pattern=rf"^turns?:{_SERVER}(\?transport=(udp|tcp))?$")
    turn_secret: SecretStr | None = None  # from which short-lived passwords are made
    turn_username: str | None = None
    turn_password: SecretStr | None = None

    @model_validator(mode="after")
    def _turn_has_a_login(self) -> Self:
        if self.turn_url and not (self.turn_secret or (self.turn_username and self.turn_password)):
            raise bad_setting(
                "VIVAVOZ_TURN_URL needs VIVAVOZ_TURN_SECRET, "
                "or VIVAVOZ_TURN_USERNAME and VIVAVOZ_TURN_PASSWORD."
            )
        return self


class TelephoneSettings(Variables):
    twilio_number: str | None = Field(None, pattern=r"^\+[0-9][0-9 ().-]{5,24}$")
    twilio_auth_token: Key | None = None

    @model_validator(mode="after")
    def _both_or_neither(self) -> Self:
        if bool(self.twilio_number) != bool(self.twilio_auth_token):
            raise bad_setting(
                "Set both VIVAVOZ_TWILIO_NUMBER and VIVAVOZ_TWILIO_AUTH_TOKEN, or neither."
            )
        return self
