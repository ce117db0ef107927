"""A live call, whatever carries it."""
