"""Reads concept packs, course notes and question lists."""
