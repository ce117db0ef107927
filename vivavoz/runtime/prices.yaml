# US dollars for a million tokens, or for a million characters of speech. December 2026.
# To change or add rows, put them in a file of your own and name it in VIVAVOZ_PRICES_FILE.
# The cache prices are assumed: a tenth of the input price to read, a quarter more to write.
claude-haiku-5-5: {input: 0.10, cache_read: 0.01, cache_write: 0.125, output: 0.50}
claude-sonnet-5-6: {input: 2.00, cache_read: 0.20, cache_write: 2.50, output: 10.00}
gpt-6-luna: {input: 0.10, cache_read: 0.01, cache_write: 0.125, output: 0.50}
eleven_flash_v2_5: {characters: 40.00}
