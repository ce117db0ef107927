"""The record, its entries, turns, grades and quotes. No I/O and no asyncio."""
