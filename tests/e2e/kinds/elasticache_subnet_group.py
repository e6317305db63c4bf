from e2e.kinds import Entry, Terraform
from e2e.kinds._ec2 import make_subnet, make_vpc

KIND = "SubnetGroup.elasticache.aws.upbound.io"


def entry(aws):
    cache, ec2 = aws.client("elasticache"), aws.client("ec2")
    vpc = make_vpc(ec2)
    subnets = [make_subnet(ec2, vpc, f"10.0.{n}.0/24") for n in range(3)]

    def groups():
        return {
            group["CacheSubnetGroupName"]: group for group in cache.describe_cache_subnet_groups()["CacheSubnetGroups"]
        }

    def read(name):
        return (group := groups().get(name)) and {
            "description": group["CacheSubnetGroupDescription"],
            "subnetIds": [subnet["SubnetIdentifier"] for subnet in group["Subnets"]],
            "tags": {
                tag["Key"]: tag.get("Value", "")
                for tag in cache.list_tags_for_resource(ResourceName=group["ARN"])["TagList"]
            },
        }

    return Entry(
        terraform=Terraform(type="aws_elasticache_subnet_group", named_by="name"),
        spec={"description": "first", "subnetIds": subnets[:1]},
        read=read,
        count=lambda: len(groups()),
        create="CreateCacheSubnetGroup",
        delete="DeleteCacheSubnetGroup",
        remove=lambda name: cache.delete_cache_subnet_group(CacheSubnetGroupName=name),
        changes=[{"description": "second", "subnetIds": subnets[1:]}],
        drifts=[lambda name: cache.modify_cache_subnet_group(CacheSubnetGroupName=name, SubnetIds=subnets)],
    )
