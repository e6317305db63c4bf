"""Records what a release leaves behind when it is killed at work, for tests/e2e/test_upgrade.py to open."""
