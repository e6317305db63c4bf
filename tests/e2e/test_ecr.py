"""What repositories do beyond the common life cycle."""

import json

import pytest

from e2e.examples import lives_cleanly
from e2e.shorthand import REPLACE, annotate, complaint, managed, ready
from rig.front import REGION
from rig.managed import edit

KIND = "Repository.ecr.aws.upbound.io"
pytestmark = pytest.mark.kinds(KIND)


def test_the_example(unstarted_trimtab):
    lives_cleanly(unstarted_trimtab, "repository")


def test_only_force_delete_destroys_images(kube, aws, trimtab):
    ecr = aws.client("ecr")
    encryption = [{"encryptionType": "KMS", "kmsKey": "alias/images"}]
    repository = ready(kube, managed(KIND, "api", region=REGION, encryptionConfiguration=encryption))
    manifest = {"schemaVersion": 2, "mediaType": "application/vnd.docker.distribution.manifest.v2+json", "layers": []}
    ecr.put_image(repositoryName="api", imageManifest=json.dumps(manifest), imageTag="v1")

    kube.patch(repository, edit(encryptionConfiguration=[{"encryptionType": "AES256"}]) | annotate({REPLACE: "api"}))
    complaint(kube, repository, "forceDelete")
    kube.delete(repository)
    kube.wait_condition(repository, "Ready", "False", reason="Deleting")
    complaint(kube, repository, "forceDelete")
    assert len(ecr.list_images(repositoryName="api")["imageIds"]) == 1

    kube.patch(repository, edit(forceDelete=True))
    kube.wait_gone(repository)
    assert ecr.describe_repositories()["repositories"] == []
