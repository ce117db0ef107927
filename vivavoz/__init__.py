"""Vivavoz. Its stable surface is the command line, the routes and the socket, not these modules."""

import os

# Each is read when its library loads, so they are set before any other import.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
# The scheduler shares out the cores; a library's own spinning pool would fight it.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
