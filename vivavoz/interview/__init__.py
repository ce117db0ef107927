"""The rules and the shared types. No I/O and no asyncio."""
