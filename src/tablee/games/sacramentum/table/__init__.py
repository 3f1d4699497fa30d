"""Sacramentum at the table: what is drawn, what is offered, and what is told."""
