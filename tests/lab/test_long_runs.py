"""Ctrl-C keeps what is done, and a saved batch goes on from there."""

import json
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

import tablee
from tests.lab.toys import lottery

PIG = tablee.load("pig", goal=20)
BOTS = ["novice", "random"]


def stop_after(games):
    def progress(done, total):
        if done >= games:
            raise KeyboardInterrupt

    return progress


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_resumed_batch_is_the_batch_that_was_never_stopped(tmp_path):
    def run(folder, **more):
        return tablee.simulate(PIG, BOTS, 100, 1, rotate=True, save=tmp_path / folder, **more)

    stopped = run("parted", progress=stop_after(5))
    assert stopped.stopped == "interrupted" and 5 <= stopped.games < 100
    assert len(contents(tmp_path / "parted")) == len(stopped.rows()) == stopped.games
    resumed, whole = run("parted", study=True), run("whole", study=True)
    assert resumed.resumed == stopped.games
    assert (resumed.rows(), resumed.bots, resumed.game_stats) == (
        whole.rows(),
        whole.bots,
        whole.game_stats,
    )
    assert contents(tmp_path / "parted") == contents(tmp_path / "whole")


def test_a_batch_saved_by_an_earlier_version_resumes(tmp_path):
    """`--save` wrote the stored records before this version. Never write them again."""
    stored = Path(__file__).parents[1] / "stored" / "batch"
    folder = shutil.copytree(stored, tmp_path / "batch")
    game = tablee.load("pig", goal=10)
    result = tablee.simulate(game, BOTS, 5, rotate=True, save=folder, study=True)
    assert (result.seed, result.resumed, result.games, len(result.game_stats)) == (5, 3, 5, 5)
    records = [json.loads(path.read_bytes()) for path in sorted(stored.iterdir())]
    scores = [[row["score_0"], row["score_1"]] for row in result.rows()]
    assert scores[:3] == [record["result"] for record in records]
    assert contents(stored).items() < contents(folder).items()


def test_a_record_that_was_cut_short_is_played_again(tmp_path):
    tablee.simulate(PIG, BOTS, 6, 1, save=tmp_path)
    before = contents(tmp_path)
    (tmp_path / "pig-000004.json").write_bytes(before["pig-000004.json"][:50])
    assert tablee.simulate(PIG, BOTS, 6, 1, save=tmp_path).resumed == 3
    assert contents(tmp_path) == before


def test_with_no_seed_a_batch_resumes_under_its_own(tmp_path):
    first = tablee.simulate(PIG, BOTS, 3, save=tmp_path)
    more = tablee.simulate(PIG, BOTS, 5, save=tmp_path)
    assert (more.seed, more.resumed, more.games) == (first.seed, 3, 5)


def test_failed_and_unfinished_games_resume_as_they_were(tmp_path):
    game = lottery((1.0, 0.0), None, "a bug")
    first, again = (tablee.simulate(game, BOTS, 20, 1, save=tmp_path) for _ in range(2))
    assert again.resumed == 20 and first.failed and first.unfinished
    assert (again.rows(), again.failures) == (first.rows(), first.failures)


@pytest.mark.parametrize(
    ("game", "bots", "seed", "cause"),
    [(PIG, BOTS, 2, "seed"), (PIG, BOTS[::-1], 1, "bots"), ("pig", BOTS, 1, "options")],
)
def test_another_batch_may_not_write_in_the_folder(tmp_path, game, bots, seed, cause):
    tablee.simulate(PIG, BOTS, 2, 1, save=tmp_path)
    before = contents(tmp_path)
    with pytest.raises(ValueError, match=f"holds another batch, which differs in its {cause}"):
        tablee.simulate(game, bots, 4, seed, save=tmp_path)
    assert contents(tmp_path) == before


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is sent as a Unix signal")
@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_reports_what_is_done_and_leaves_no_worker(tmp_path, workers):
    command = [sys.executable, "-m", "tablee", "simulate", "pig", "--games", "100000000"]
    command += ["--seed", "1", "--json", "--workers", str(workers), "--save", str(tmp_path)]
    with psutil.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background would hand down a Ctrl-C that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            while process.poll() is None and not (tmp_path / "pig-000050.json").exists():
                time.sleep(0.05)
            children = process.children(recursive=True)
            for each in (process, *children):
                each.send_signal(signal.SIGINT)
            output, errors = process.communicate(timeout=120)
        finally:
            if process.poll() is None:
                process.kill()
    report = json.loads(output)
    assert (process.returncode, errors, report["stopped"]) == (130, b"", "interrupted")
    assert 50 <= report["games"] == len(contents(tmp_path))
    alive = psutil.wait_procs(children, timeout=3)[1]
    assert [each for each in alive if each.status() != psutil.STATUS_ZOMBIE] == []
