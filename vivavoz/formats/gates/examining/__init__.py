"""Reads and rates the answers at a gate."""
