"""A worker process: it reads a pickled call, makes it, and writes the answer, until EOF."""

import faulthandler
import os
import signal
import struct
import sys

from tablee.tables.job_calls import answer_call

SIZE = struct.Struct("!I")
"""Each message follows its length."""


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    # Whatever a job prints must not land among the answers.
    calls, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    while len(header := calls.read(2 * SIZE.size)) == 2 * SIZE.size:
        (seconds,), (size,) = SIZE.iter_unpack(header)
        # This watchdog needs no GIL, so a hung job ends even after its server was killed.
        faulthandler.dump_traceback_later(seconds, exit=True)
        answer = answer_call(calls.read(size))
        faulthandler.cancel_dump_traceback_later()
        try:
            answers.write(SIZE.pack(len(answer)) + answer)
            answers.flush()
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    main()
