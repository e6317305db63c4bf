"""OpenTofu with terraform-provider-aws, the engine inside upstream, pointed at the front."""

import json
import re
import subprocess
from pathlib import Path

from rig import Key, Trimtab
from rig.front.control import REGION
from rig.process import ROOT

HOME = ROOT / ".tools" / "oracle"
SOURCE = "registry.terraform.io/hashicorp/aws"
SERVICES = """
    acm amp apigateway apigatewayv2 appautoscaling autoscaling cloudfront cloudwatch cognitoidp docdb dynamodb ec2
    ecr ecs efs eks elasticache elbv2 events firehose iam kafka kinesis kms lambda logs mq opensearch pipes ram rds
    resourcegroupstaggingapi route53 route53resolver s3 s3control scheduler secretsmanager servicediscovery sfn sns
    sqs ssm sts wafv2
"""


def snake(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


def plugin() -> Path:
    [found] = HOME.glob("plugins/**/terraform-provider-aws*")
    return found


def configure(folder: Path) -> dict:
    """Returns the environment's additions. An override spares `tofu init` and the checksum of a very large program."""
    (folder / "tofurc").write_text(
        f'provider_installation {{\n dev_overrides {{ "{SOURCE}" = "{plugin().parent}" }}\n}}'
    )
    return {"TF_CLI_CONFIG_FILE": str(folder / "tofurc"), "CHECKPOINT_DISABLE": "1"}


def provider_schemas(folder: Path) -> dict:
    """By the type of resource. The provider is not configured, and so calls nothing."""
    (folder / "main.tf.json").write_text(json.dumps({"terraform": {"required_providers": {"aws": {"source": SOURCE}}}}))
    argv = [HOME / "bin/tofu", "providers", "schema", "-json"]
    printed = subprocess.check_output(argv, cwd=folder, env=configure(folder), timeout=180)
    return json.loads(printed)["provider_schemas"][SOURCE]["resource_schemas"]


class Tofu:
    """Its proxies, the front and the group's dead end, keep every call on loopback."""

    def __init__(
        self, trimtab: Trimtab, folder: Path, resources: dict, key: Key | None = None, env: dict | None = None
    ):
        """`resources` is by type and name. With a `key`, the front records the calls. `env` is running_provider()'s."""
        aws = trimtab.aws
        self.folder = folder
        self._env = trimtab.env | configure(folder) | (env or {})
        # S3 Control's host name has the account before it, which no loopback address can have.
        self._env["http_proxy"] = aws.url
        key = key or aws.add_key(id="AKIAOPENTOFU00000000", secret="throwaway", own=True)
        provider = {
            "region": REGION,
            "access_key": key.id,
            "secret_key": key.secret,
            "skip_metadata_api_check": "true",
            "s3_use_path_style": True,
            "max_retries": 4,
            "endpoints": [dict.fromkeys(SERVICES.split(), aws.url)],
            "ignore_tags": [{"keys": ["trimtab-uid"]}],
        }
        self._config = {
            "terraform": {"required_providers": {"aws": {"source": SOURCE}}},
            "provider": {"aws": provider},
            "resource": resources,
        }

    def create(self) -> dict:
        """Returns the resource's state."""
        self._run("apply", "-auto-approve")
        [resource] = json.loads((self.folder / "terraform.tfstate").read_text())["resources"]
        return resource["instances"][0]["attributes"]

    def planned(self) -> dict:
        """The values that a create would give the resource, so far as they are known beforehand."""
        self._run("plan", "-out=plan")
        return json.loads(self._run("show", "-json", "plan"))["resource_changes"][0]["change"]["after"]

    def changes_after_import(self, id: str) -> dict:
        """What a plan would change, as {argument: (before, after)}."""
        [(type, [name])] = self._config["resource"].items()
        self._config["import"] = [{"to": f"{type}.{name}", "id": id}]
        if "1 to import, 0 to add, 0 to change, 0 to destroy" in self._run("plan", "-out=plan"):
            return {}
        change = json.loads(self._run("show", "-json", "plan"))["resource_changes"][0]["change"]
        print("These force a replacement:", change.get("replace_paths"))
        before, after = change["before"], change["after"]
        return {name: (before.get(name), value) for name, value in after.items() if value != before.get(name)}

    def invocation(self, command: str, *arguments: str) -> dict:
        """Arguments for subprocess."""
        (self.folder / "main.tf.json").write_text(json.dumps(self._config))
        argv = [HOME / "bin/tofu", command, "-no-color", *arguments]
        return {"args": argv, "cwd": self.folder, "env": self._env, "stdin": subprocess.DEVNULL}

    def _run(self, *arguments: str) -> str:
        done = subprocess.run(**self.invocation(*arguments), capture_output=True, text=True, timeout=180)
        assert done.returncode == 0, done.stderr
        return done.stdout
