"""Oral gates."""
