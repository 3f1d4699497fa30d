"""Tablée: tabletop games to play, replay and measure."""

from tablee.bots.roster import bot
from tablee.engine.bot import Bot
from tablee.engine.catalogue import load
from tablee.engine.errors import IllegalMove
from tablee.engine.event import Event
from tablee.engine.game import Game
from tablee.engine.record import replay
from tablee.engine.state import CHANCE, State
from tablee.lab.simulation import simulate
from tablee.lab.sweeps import sweep

__all__ = [
    "CHANCE",
    "Bot",
    "Event",
    "Game",
    "IllegalMove",
    "State",
    "bot",
    "load",
    "replay",
    "simulate",
    "sweep",
]
