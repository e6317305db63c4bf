import pytest

from oracle.provider import running_provider


@pytest.fixture(scope="session")
def provider(session_front, tmp_path_factory):
    with running_provider(session_front, tmp_path_factory.mktemp("provider")) as environment:
        yield environment
