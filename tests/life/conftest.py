import pytest

pytest.register_assert_rewrite("life.events", "life.life", "life.simulation", "life.subject", "life.deployment")
