"""Use cases, the live call and background jobs."""
