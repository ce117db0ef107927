"""A small open language model, in a process of its own. docs/local-model.md describes it."""
