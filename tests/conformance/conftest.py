import pytest

from conformance.account import Account
from rig.front import OTHER_ACCOUNT


@pytest.fixture
def account(aws, monkeypatch):
    """On the front, in another account and region than the examples'. Its keys are the test's own."""
    key = aws.add_key(OTHER_ACCOUNT, own=True)
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", key.id)
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", key.secret)
    monkeypatch.setenv("AWS_ENDPOINT_URL", aws.url)
    return Account(OTHER_ACCOUNT, "eu-west-1", aws.url)
