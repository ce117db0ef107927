"""Measures Vivavoz as its users meet it: `python -m benchmarks --help`."""
