"""Processes that do slow work away from the request loop."""
