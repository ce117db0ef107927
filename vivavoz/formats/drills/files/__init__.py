"""Reads question sets, and what they are made from."""
