"""Tower Defense, by Léandre Proust: a siege played with thirty copper coins."""

from tablee.games.tower_defense.game import TowerDefense

__all__ = ["TowerDefense"]
