"""The Whisper recogniser: its models, and the repairs that their habits call for."""
