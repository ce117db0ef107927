"""A pitch: one question, scored by the length of its answer. The smallest whole format."""
