"""Sacramentum Gladiatorum, by Michaël De Ryck: a duel with secret cards on a narrow walkway."""

from tablee.games.sacramentum.game import Sacramentum

__all__ = ["Sacramentum"]
