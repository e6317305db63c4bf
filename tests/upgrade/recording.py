"""A recording: a release's journal file, the cluster's objects, and the writes that bring AWS to where it was."""

import contextlib
import gzip
import json
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from unittest import mock

from botocore import xform_name
from moto.moto_api._internal import mock_random

from rig import Front, Trimtab, backup
from rig.front import engine
from rig.front.call import Call, Reply
from rig.front.rds import store
from rig.product import NETWORK_KINDS

FOLDER = Path(__file__).parent / "recordings"
KINDS = ",".join(
    [
        NETWORK_KINDS,
        "VPC.ec2.aws.m.upbound.io",
        *(f"{kind}.iam.aws.upbound.io" for kind in ("Role", "RolePolicyAttachment")),
        *(f"{kind}.secretsmanager.aws.upbound.io" for kind in ("Secret", "SecretVersion")),
        "Bucket.s3.aws.upbound.io",
        "Instance.rds.aws.upbound.io",
    ]
)
BINDING_TIME = re.compile(rb'("(?:at|deadline)\\?":)(\d{13})')  # in the journal, or quoted in an annotation
TENANT = {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "tenant"}}


@contextlib.contextmanager
def repeatable_ids(aws: Front) -> Iterator[None]:
    """Within it, the ids that AWS gives out follow from the call's action and parameters."""
    aws.client("ec2").describe_vpcs()  # a region's first call makes its default network, which draws ids too
    execute = engine.execute

    def seeded(call: Call) -> Reply:
        mock_random.seed(json.dumps([call.action, call.params], sort_keys=True, default=str))
        return execute(call)

    def database_id(prefix: str) -> str:
        return f"{prefix}-{mock_random.get_random_string(26, include_digits=False).upper()}"

    try:
        with mock.patch.object(engine, "execute", seeded), mock.patch.object(store, "new_id", database_id):
            yield
    finally:
        mock_random.seed()


def _is_the_rigs(obj: dict) -> bool:
    """These hold the address and the key of one front."""
    return obj["kind"].endswith("ProviderConfig") or obj["metadata"]["name"] == "aws-credentials"


def _journal_file(trimtab: Trimtab) -> Path:
    return trimtab.state_dir / "journal" / "data.mdb"


@dataclass
class Recording:
    journal: bytes
    objects: list[dict]
    history: list[dict]  # as the release's own `trimtab journal history` printed it
    writes: list[dict]  # the service, action and params of each that AWS executed
    bound: dict[str, str]  # the external name of each managed object's resource, by the object's UID
    owed: list[dict]  # the action and params of each delete that was decided and did not reach AWS

    @classmethod
    def take(cls, trimtab: Trimtab, bound: dict[str, str], owed: list[Call]) -> Self:
        """The group must be stopped, and must have run with repeatable_ids()."""
        objects = [obj for obj in backup.stored(trimtab.cluster) if not _is_the_rigs(obj)]
        for obj in objects:
            del obj["metadata"]["resourceVersion"]
        writes = trimtab.aws.writes(own=True, executed=True)
        return cls(
            journal=_journal_file(trimtab).read_bytes(),
            objects=objects,
            history=trimtab.history(),
            writes=[{"service": call.service, "action": call.action, "params": call.params} for call in writes],
            bound=bound,
            owed=[{"action": call.action, "params": call.params} for call in owed],
        )

    def write(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "data.mdb.gz").write_bytes(gzip.compress(self.journal, mtime=0))
        rest = {name: value for name, value in vars(self).items() if name != "journal"}
        (folder / "rest.json.gz").write_bytes(gzip.compress(json.dumps(rest).encode(), mtime=0))

    @classmethod
    def read(cls, folder: Path) -> Self:
        journal, rest = (gzip.decompress((folder / name).read_bytes()) for name in ("data.mdb.gz", "rest.json.gz"))
        # If this machine's clock is earlier than the recorder's was, the bindings' times go back by the difference.
        lead = max(0, max(int(ms) for _, ms in BINDING_TIME.findall(journal)) - int(time.time() * 1000))
        journal, rest = (BINDING_TIME.sub(lambda m: b"%s%d" % (m[1], int(m[2]) - lead), x) for x in (journal, rest))
        return cls(journal, **json.loads(rest))

    def put_back(self, trimtab: Trimtab, *, journal: bool) -> None:
        """Makes AWS, the cluster and, if asked, the state folder of a group that has not started as they were."""
        with repeatable_ids(trimtab.aws):
            for write in self.writes:
                getattr(trimtab.aws.client(write["service"]), xform_name(write["action"]))(**write["params"])
        trimtab.install_crds()
        trimtab.configure()
        trimtab.cluster.kube.apply(TENANT)
        for obj in self.objects:
            trimtab.cluster.plant(obj)
        if journal:
            _journal_file(trimtab).parent.mkdir(parents=True)
            _journal_file(trimtab).write_bytes(self.journal)
