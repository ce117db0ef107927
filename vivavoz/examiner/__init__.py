"""Reads answers, grades them and words follow-ups."""
