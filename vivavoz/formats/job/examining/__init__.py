"""Reads, grades and reviews job answers. docs/examiner.md says how, and how well."""
