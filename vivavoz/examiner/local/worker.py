"""The model's process: it gets the model, and then works on the most urgent request."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import psutil

from vivavoz.examiner.local.messages import Forget, Reply, Request, Start
from vivavoz.examiner.local.status import Status, Unobtainable
from vivavoz.examiner.local.tokens import Runtime, Tokens
from vivavoz.runtime import hardware
from vivavoz.runtime.pipes import received, send


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's, which then ends this
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a library's printing must not reach the pipe
    messages = received(sys.stdin.buffer)
    start: Start = next(messages)
    if start.gives_way:
        _give_way()
    inbox: SimpleQueue[Request | Forget] = SimpleQueue()
    threading.Thread(target=_listen, args=(messages, inbox), daemon=True).start()
    try:
        _serve(start, inbox, lambda message: send(pipe, message))
    except Unobtainable as error:
        send(pipe, error.status)
    except Exception as error:  # a damaged model surfaces as any error, which may quote an answer
        print(f"The local model failed with {type(error).__name__}.", file=sys.stderr)
    os._exit(1)  # an orderly exit would wait for the thread that reads the pipe


def _give_way() -> None:
    """Before any thread starts, since each inherits this."""
    if sys.platform == "win32":
        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS)
    else:
        os.nice(19)
    if sys.platform == "linux":
        with suppress(OSError):  # some sandboxes refuse
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
            Path("/proc/self/oom_score_adj").write_text("1000")  # out of memory, this goes first


def _listen(messages: Iterator[Any], inbox: SimpleQueue[Request | Forget]) -> None:
    for request in messages:
        inbox.put(request)
    os._exit(0)  # the server is gone


def _serve(
    start: Start, inbox: SimpleQueue[Request | Forget], tell: Callable[[object], None]
) -> None:
    from vivavoz.examiner.local.chat import Chat
    from vivavoz.examiner.local.files import obtain

    folder = obtain(start.source, start.cache_dir, start.device, tell)
    tell(Status("starting"))
    chat, runtime = Chat(folder / "tokenizer.json"), _runtime(folder, start)
    hardware.give_memory_back()  # loading leaves hundreds of megabytes behind
    tell(Status("ready"))
    waiting: dict[int, Request] = {}
    spelt: dict[int, Tokens] = {}
    while True:
        while not (waiting and inbox.empty()):
            request = inbox.get()
            if isinstance(request, Forget):
                runtime.forget()
                continue
            waiting.pop(request.id, None)
            spelt.pop(request.id, None)
            if request.prompt:
                waiting[request.id], spelt[request.id] = request, chat.spell(request.prompt)
        id = min(waiting, key=lambda id: (waiting[id].urgency, id))
        logits = runtime.advance(spelt[id])
        if logits is not None:
            del waiting[id], spelt[id]
            tell(Reply(id, tuple(tuple(each.tolist()) for each in logits)))
            hardware.give_memory_back()  # or the gaps between kept blocks grow past a gigabyte


def _runtime(folder: Path, start: Start) -> Runtime:
    if start.device == "cuda":
        from vivavoz.examiner.local.gpu import GpuRuntime

        return GpuRuntime(folder)
    from vivavoz.examiner.local.cpu import CpuRuntime

    return CpuRuntime(folder, start.threads)


if __name__ == "__main__":
    main()
