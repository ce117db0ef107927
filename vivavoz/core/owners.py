"""Who owns a row: an account, or ACCOUNT.HEX for one of the users that its key acts for."""

from vivavoz.runtime.errors import UserError

LOCAL = "local"  # the user who needs no login, and later the first admin
MAX_USER_ID_BYTES = 100  # an owner names a folder


def owner_for(account: str, user_id: str | None) -> str:
    if user_id is None:
        return account
    if not (user_id.isprintable() and 0 < len(user_id.encode()) <= MAX_USER_ID_BYTES):
        raise UserError(
            "invalid_request", f"user_id: give 1 to {MAX_USER_ID_BYTES} bytes of printable text"
        )
    return f"{account}.{user_id.encode().hex()}"


def user_id_of(owner: str) -> str | None:
    return bytes.fromhex(owner.rpartition(".")[2]).decode() if "." in owner else None


def covers(holder: str, owner: str) -> bool:
    return owner == holder or owner.startswith(f"{holder}.")
