"""The table service over HTTP, with a SQL journal and worker processes."""
