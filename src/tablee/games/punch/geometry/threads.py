"""Keeps long compiled loops from stalling the other threads. This file must not be compiled."""


def let_others_run() -> None:
    """Compiled code never gives up the GIL, but Python does so on entering one of its functions."""
