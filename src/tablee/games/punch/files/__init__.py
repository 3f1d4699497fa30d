"""The files that people make and exchange: characters, plans, missions and house tables."""

from tablee.games.punch.files.character import Asset, Character
from tablee.games.punch.files.mission import Mission
from tablee.games.punch.files.parts import Text, in_language
from tablee.games.punch.files.plan import Plan
from tablee.games.punch.files.tables import Tables

__all__ = ["Asset", "Character", "Mission", "Plan", "Tables", "Text", "in_language"]
