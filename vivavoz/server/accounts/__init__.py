"""Users, logins and keys, and their data's erasure and expiry."""
