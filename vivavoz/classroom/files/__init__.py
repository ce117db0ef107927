"""Rosters that come in, and gradebooks that go out."""
