"""The live call, the same behind every transport."""
