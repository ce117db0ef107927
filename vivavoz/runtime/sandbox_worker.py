"""A sandbox's process: it calls what it is sent, until the server is gone."""

import os
import signal
import sys
import traceback

from vivavoz.runtime.errors import UserError
from vivavoz.runtime.pipes import received, send


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's
    if sys.platform != "win32":
        os.nice(5)
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a library's printing must not reach the pipe
    for call, args in received(sys.stdin.buffer):
        try:
            send(pipe, (call(*args), None))
        except UserError as error:
            send(pipe, (None, error))
        except Exception:  # which may not survive pickling
            send(pipe, (None, RuntimeError(traceback.format_exc())))


if __name__ == "__main__":
    main()
