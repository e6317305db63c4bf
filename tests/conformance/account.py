"""The account and region that the user has named, reached with the credentials of the usual AWS chain."""

import functools
import os

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError


class Refusal(Exception):
    """The run cannot begin or go on. The text is for the user."""


class Account:
    def __init__(self, id: str, region: str, endpoint: str | None = None):
        self.id, self.region, self.endpoint = id, region, endpoint
        self.caller = ""
        """The ARN that the credentials belong to."""
        self.private: set[str] = {id}
        """Every key that was used, and every name of the caller."""
        self._checked = None
        if endpoint:
            os.environ["AWS_ENDPOINT_URL"] = endpoint  # for the calls that the chain itself makes
        try:
            self._session = boto3.Session(region_name=region)
            if not endpoint:
                self._refuse_other_endpoints()
        except BotoCoreError as error:
            raise Refusal(f"the AWS configuration cannot be used: {error}") from None

    def _refuse_other_endpoints(self) -> None:
        """STS would be asked at that endpoint, and the resources made at AWS."""
        profile = self._session._session.get_scoped_config()
        settings = [name for name in os.environ if name.startswith("AWS_ENDPOINT_URL") and os.environ[name]]
        settings += [f"the profile's {name}" for name in ("endpoint_url", "services") if name in profile]
        if settings:
            raise Refusal(f"{settings[0]} is set: give that endpoint with --endpoint, or remove it to reach AWS")

    def _client(self, service: str, keys):
        return self._session.client(
            service,
            endpoint_url=self.endpoint,
            aws_access_key_id=keys.access_key,
            aws_secret_access_key=keys.secret_key,
            aws_session_token=keys.token,
            config=Config(connect_timeout=10, retries={"total_max_attempts": 3}),
        )

    def keys(self):
        """The present keys. Before any are first used, STS must say that they lead to the account."""
        try:
            if not (credentials := self._session.get_credentials()):
                raise Refusal("no AWS credentials were found: set AWS_PROFILE, or the variables with the keys")
            keys = credentials.get_frozen_credentials()
            if keys != self._checked:
                self.private.update(filter(None, [keys.access_key, keys.secret_key, keys.token]))
                self._check(self._client("sts", keys).get_caller_identity())
                self._checked = keys
        except (BotoCoreError, ClientError) as error:
            raise Refusal(f"the credentials cannot be checked with STS: {error}") from None
        return keys

    def _check(self, identity: dict) -> None:
        if identity["Account"] != self.id:
            raise Refusal(f"the credentials lead to the account {identity['Account']}, and not to {self.id}")
        self.caller = identity["Arn"]
        if not self.caller.startswith("arn:aws:"):
            raise Refusal(f"the examples are for the partition aws, and not for {self.caller.split(':')[1]}")
        self.private.update(self.caller.split("/")[1:], identity["UserId"].split(":"))

    @functools.cached_property
    def zones(self) -> list[str]:
        """The names of the region's ordinary availability zones."""
        try:
            found = self._client("ec2", self.keys()).describe_availability_zones()["AvailabilityZones"]
        except (BotoCoreError, ClientError) as error:
            raise Refusal(f"the zones of {self.region} cannot be listed: {error}") from None
        usable = [zone for zone in found if (zone["ZoneType"], zone["State"]) == ("availability-zone", "available")]
        return sorted(zone["ZoneName"] for zone in usable)
