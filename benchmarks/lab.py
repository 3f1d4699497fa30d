"""The lab on long runs: what a second worker gains, and whether memory stays flat.

    python -m benchmarks.lab

It times by the clock, so it needs two idle cores.
"""

import json
import subprocess
import sys
from statistics import median

import psutil

ROUNDS = 7
BATCH = ("simulate", "pig", "--seed", "1", "--json")


def run(games, workers):
    """The batch's own `seconds`, and the most resident memory of its processes, in MB."""
    flags = ("--games", str(games), "--workers", str(workers))
    peak = 0
    with psutil.Popen(
        [sys.executable, "-m", "tablee", *BATCH, *flags], stdout=subprocess.PIPE
    ) as job:
        while True:
            try:
                return json.loads(job.communicate(timeout=0.1)[0])["seconds"], peak / 1e6
            except subprocess.TimeoutExpired:
                peak = max(peak, resident(job))


def resident(job):
    try:
        return sum(each.memory_info().rss for each in (job, *job.children(recursive=True)))
    except psutil.NoSuchProcess:
        return 0


def main():
    gains = [run(10**6, 1)[0] / run(10**6, 2)[0] for _ in range(ROUNDS)]
    spread = f"from {min(gains):.2f} to {max(gains):.2f}"
    print(f"Two workers are {median(gains):.2f} times as fast as one ({spread}; target 1.6).")
    for workers in (1, 2):
        small, large = (run(games, workers)[1] for games in (10**5, 10**6))
        print(f"With {workers}: {small:.0f} MB for 100,000 games, {large:.0f} MB for a million.")


if __name__ == "__main__":
    main()
