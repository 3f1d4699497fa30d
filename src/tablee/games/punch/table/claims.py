"""What each preview and reason claims, read from the positions before and after the move."""

from tablee.engine.claims import Claims

CLAIMS: Claims = {}
