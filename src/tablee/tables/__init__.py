"""The table service: every use case of a table, given a journal and a way to run slow jobs.

It imports no web framework, database or process. Start reading at `service.py`.
"""
