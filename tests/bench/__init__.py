"""`make bench`: see __main__.py, and docs/performance.md for the method."""
