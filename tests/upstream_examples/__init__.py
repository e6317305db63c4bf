"""Upstream's example files, each led from an apply to a delete. `make upstream-examples` runs this."""
