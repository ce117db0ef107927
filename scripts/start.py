"""From a fresh clone: makes the environment, gets the models, and serves.

Flags are those of `vivavoz serve`.
"""

import sys

import environment

if __name__ == "__main__":
    environment.ensure()
    environment.become("-m", "vivavoz", "serve", *sys.argv[1:])
