"""Drills: fixed sets of questions, against the clock."""
