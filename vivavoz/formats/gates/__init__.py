"""Oral gates: checks of a student's grasp of one concept."""
