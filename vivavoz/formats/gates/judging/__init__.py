"""The written exercise of judging AI output."""
