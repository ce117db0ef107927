"""How long what servers share lives. Importing this loads no Redis client."""

LIVE_S = 2 * 60 * 60  # for what is held without consent
LEASE_S = 5  # how long a killed process keeps what it had taken
RENEW_S = 1.0
