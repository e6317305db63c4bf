"""The kinds that stand alone: how a user asks for one, and how boto3 makes, lists and deletes one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar

from botocore.exceptions import ClientError

from e2e.kinds._iam import attached, keys_of, trust
from e2e.shorthand import managed
from rig import Front
from rig.front import ACCOUNT, REGION
from rig.front.rds import store
from rig.inventory import inventory, tags_of, untorn

type Tags = dict[str, str]
type Listing = Iterator[tuple[str, "Item"]]


@dataclass
class Item:
    """A resource as boto3 finds it. It is known by its name if the user chooses that, and else by its id."""

    external_name: str
    tags: Tags = field(default_factory=dict)
    fields: dict = field(default_factory=dict)  # as a spec has them
    value: str | None = None


def pairs(tags: Tags) -> list[dict]:
    return [{"Key": key, "Value": value} for key, value in tags.items()]


class Sort:
    """make() returns what the resource is known by, and remove() takes that."""

    kind: ClassVar[str]
    service: ClassVar[str]
    namespaced = False  # the run serves its namespaced kind too
    named = True

    def __init__(self, aws: Front):
        self.aws, self.client = aws, aws.client(self.service)

    def manifest(self, name: str) -> dict:
        return managed(self.kind, name, **self.spec(name))

    def spec(self, name: str) -> dict:
        return {"region": REGION}

    def change(self, n: int) -> dict:
        return {}

    def items(self) -> Listing:
        """Nothing, for a kind of the network's."""
        return iter(())

    def tags(self, id: str) -> Tags:
        if self.named:
            return untorn(self.aws, lambda: dict(self.items()))()[id].tags
        return tags_of(self.client.describe_tags(Filters=[{"Name": "resource-id", "Values": [id]}]))


class Vpcs(Sort):
    kind, service, namespaced, named = "VPC.ec2.aws.upbound.io", "ec2", True, False

    def spec(self, name: str) -> dict:
        return {"region": REGION, "cidrBlock": "10.0.0.0/16"}

    def make(self, name: str, tags: Tags) -> str:
        specifications = [{"ResourceType": "vpc", "Tags": pairs(tags)}]
        return self.client.create_vpc(CidrBlock="10.0.0.0/16", TagSpecifications=specifications)["Vpc"]["VpcId"]

    def remove(self, id: str) -> None:
        self.client.delete_vpc(VpcId=id)


class RouteTables(Sort):
    """Only networks ask for them. A stranger's is in the default VPC."""

    kind, service, named = "RouteTable.ec2.aws.upbound.io", "ec2", False

    def make(self, name: str, tags: Tags) -> str:
        [vpc] = [item["VpcId"] for item in self.client.describe_vpcs()["Vpcs"] if item["IsDefault"]]
        specifications = [{"ResourceType": "route-table", "Tags": pairs(tags)}]
        return self.client.create_route_table(VpcId=vpc, TagSpecifications=specifications)["RouteTable"]["RouteTableId"]

    def remove(self, id: str) -> None:
        self.client.delete_route_table(RouteTableId=id)


class Roles(Sort):
    kind, service, namespaced = "Role.iam.aws.upbound.io", "iam", True

    def spec(self, name: str) -> dict:
        return {"assumeRolePolicy": trust()}

    def change(self, n: int) -> dict:
        return {"description": f"Edit {n}"}

    def make(self, name: str, tags: Tags) -> str:
        self.client.create_role(RoleName=name, AssumeRolePolicyDocument=trust("lambda"), Tags=pairs(tags))
        return name

    def remove(self, name: str) -> None:
        self.client.delete_role(RoleName=name)

    def items(self) -> Listing:
        for role in self.client.list_roles()["Roles"]:
            name = role["RoleName"]
            tags = tags_of(self.client.list_role_tags(RoleName=name))
            yield name, Item(name, tags, {"description": role.get("Description")})
            yield from ((f"{name}/{arn}", Item(f"{name}/{arn}")) for arn in attached(self.client, name))


class Buckets(Sort):
    kind, service = "Bucket.s3.aws.upbound.io", "s3"

    def make(self, name: str, tags: Tags) -> str:
        self.client.create_bucket(Bucket=name)
        self.client.put_bucket_tagging(Bucket=name, Tagging={"TagSet": pairs(tags)})
        return name

    def remove(self, name: str) -> None:
        self.client.delete_bucket(Bucket=name)

    def items(self) -> Listing:
        for name in (bucket["Name"] for bucket in self.client.list_buckets()["Buckets"]):
            try:
                tags = self.client.get_bucket_tagging(Bucket=name)["TagSet"]
            except ClientError as error:
                if error.response["Error"]["Code"] != "NoSuchTagSet":
                    raise
                tags = []
            yield name, Item(name, tags_of({"Tags": tags}))


class Queues(Sort):
    kind, service, namespaced = "Queue.sqs.aws.upbound.io", "sqs", True

    def spec(self, name: str) -> dict:
        return {"region": REGION, "name": name}

    def change(self, n: int) -> dict:
        return {"delaySeconds": n % 900}

    def make(self, name: str, tags: Tags) -> str:
        self.client.create_queue(QueueName=name, tags=tags)
        return name

    def remove(self, name: str) -> None:
        self.client.delete_queue(QueueUrl=self.client.get_queue_url(QueueName=name)["QueueUrl"])

    def items(self) -> Listing:
        for url in self.client.list_queues().get("QueueUrls", []):
            found = self.client.get_queue_attributes(QueueUrl=url, AttributeNames=["All"])["Attributes"]
            tags = self.client.list_queue_tags(QueueUrl=url).get("Tags", {})
            yield url.rpartition("/")[2], Item(url, tags, {"delaySeconds": int(found["DelaySeconds"])})


class LogGroups(Sort):
    kind, service = "Group.cloudwatchlogs.aws.upbound.io", "logs"

    def change(self, n: int) -> dict:
        return {"retentionInDays": (1, 3, 5, 7, 14)[n % 5]}

    def make(self, name: str, tags: Tags) -> str:
        self.client.create_log_group(logGroupName=name, tags=tags)
        return name

    def remove(self, name: str) -> None:
        self.client.delete_log_group(logGroupName=name)

    def items(self) -> Listing:
        for group in self.client.describe_log_groups()["logGroups"]:
            name = group["logGroupName"]
            tags = self.client.list_tags_for_resource(resourceArn=f"arn:aws:logs:{REGION}:{ACCOUNT}:log-group:{name}")
            yield name, Item(name, tags["tags"], {"retentionInDays": group.get("retentionInDays")})


class Tables(Sort):
    kind, service = "Table.dynamodb.aws.upbound.io", "dynamodb"

    def spec(self, name: str) -> dict:
        key = {"hashKey": "id", "attribute": [{"name": "id", "type": "S"}]}
        return {"region": REGION, "billingMode": "PAY_PER_REQUEST", **key}

    def make(self, name: str, tags: Tags) -> str:
        self.client.create_table(
            TableName=name,
            KeySchema=[{"AttributeName": "id", "KeyType": "HASH"}],
            AttributeDefinitions=[{"AttributeName": "id", "AttributeType": "S"}],
            BillingMode="PAY_PER_REQUEST",
            Tags=pairs(tags),
        )
        return name

    def remove(self, name: str) -> None:
        self.client.delete_table(TableName=name)

    def items(self) -> Listing:
        for name in self.client.list_tables()["TableNames"]:
            arn = self.client.describe_table(TableName=name)["Table"]["TableArn"]
            tags = self.client.get_paginator("list_tags_of_resource").paginate(ResourceArn=arn).build_full_result()
            yield name, Item(name, tags_of(tags))


class Databases(Sort):
    kind, service = "Instance.rds.aws.upbound.io", "rds"

    def spec(self, name: str) -> dict:
        size = {"engine": "postgres", "instanceClass": "db.t4g.micro", "allocatedStorage": 20}
        login = {"username": "app", "passwordSecretRef": value_reference(name)}
        return {"region": REGION, "identifier": name, "skipFinalSnapshot": True, **size, **login}

    def make(self, name: str, tags: Tags) -> str:
        size = {"Engine": "postgres", "DBInstanceClass": "db.t4g.micro", "AllocatedStorage": 20}
        login = {"MasterUsername": "app", "MasterUserPassword": "a-strangers-own"}
        self.client.create_db_instance(DBInstanceIdentifier=name, Tags=pairs(tags), **size, **login)
        return name

    def remove(self, name: str) -> None:
        self.client.delete_db_instance(DBInstanceIdentifier=name, SkipFinalSnapshot=True)
        self.client.describe_db_instances(DBInstanceIdentifier=name)  # it stays for one read

    def items(self) -> Listing:
        passwords = {each.name: each.values["MasterUserPassword"] for each in list(store.databases(self.aws))}
        for item in self.client.describe_db_instances()["DBInstances"]:
            name, tags = item["DBInstanceIdentifier"], tags_of({"Tags": item["TagList"]})
            yield name, Item(item["DbiResourceId"], tags, value=passwords.get(name))


class Secrets(Sort):
    kind, service = "Secret.secretsmanager.aws.upbound.io", "secretsmanager"

    def spec(self, name: str) -> dict:
        return {"region": REGION, "name": name, "recoveryWindowInDays": 0}

    def make(self, name: str, tags: Tags) -> str:
        self.client.create_secret(Name=name, SecretString="a-strangers-own", Tags=pairs(tags))
        return name

    def remove(self, name: str) -> None:
        self.client.delete_secret(SecretId=name, ForceDeleteWithoutRecovery=True)

    def items(self) -> Listing:
        for item in self.client.list_secrets()["SecretList"]:
            filled = item.get("SecretVersionsToStages")
            current = self.client.get_secret_value(SecretId=item["ARN"], VersionStage="AWSCURRENT") if filled else {}
            yield item["Name"], Item(item["ARN"], tags_of(item), value=current.get("SecretString"))


SORTS = (Vpcs, RouteTables, Roles, Buckets, Queues, LogGroups, Tables, Databases, Secrets)
ATTACHMENT, VERSION = "RolePolicyAttachment.iam.aws.upbound.io", "SecretVersion.secretsmanager.aws.upbound.io"
ACCESS_KEY = "AccessKey.iam.aws.upbound.io"
NETWORK_FIELDS = ("mapPublicIpOnLaunch", "toPort", "cidrBlock", "destinationCidrBlock")


def value_reference(name: str) -> dict:
    return {"namespace": "default", "name": f"{name}-value", "key": "value"}


def sorts(aws: Front) -> dict[str, Sort]:
    return {sort.kind.partition(".")[0]: sort(aws) for sort in SORTS}


def holdings(aws: Front) -> dict[str, Item]:
    """Every resource of the run's kinds. It takes many calls, so it may fail while trimtab deletes."""
    found = {
        id: Item(id, tags_of(item), {name: item.get(name[0].upper() + name[1:]) for name in NETWORK_FIELDS})
        for items in inventory(aws).values()
        for id, item in items.items()
    }
    for sort in sorts(aws).values():
        found |= dict(sort.items())
    iam = aws.client("iam")
    return found | {id: Item(id) for user in iam.list_users()["Users"] for id in keys_of(iam, user["UserName"])}
