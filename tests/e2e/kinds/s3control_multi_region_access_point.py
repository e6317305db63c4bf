from e2e.kinds import Entry, Terraform
from e2e.kinds._ec2 import members
from rig.front import ACCOUNT
from rig.front.s3control import HOME

KIND = "MultiRegionAccessPoint.s3control.aws.upbound.io"


def details(name):
    blocks = {"blockPublicAcls": False, "blockPublicPolicy": True}
    return [{"name": name, "publicAccessBlock": [blocks], "region": [{"bucket": "assets"}]}]


def entry(aws):
    aws.client("s3").create_bucket(Bucket="assets")
    control = aws.client("s3control", HOME)

    def points():
        listed = control.list_multi_region_access_points(AccountId=ACCOUNT)["AccessPoints"]
        return {f"{ACCOUNT}:{point['Name']}": point for point in listed}

    def read(name):
        if not (point := points().get(name)):
            return None
        blocks = members(point["PublicAccessBlock"], "blockPublicAcls", "blockPublicPolicy")
        regions = [members(region, "bucket") for region in point["Regions"]]
        return {"details": [{"name": point["Name"], "publicAccessBlock": [blocks], "region": regions}]}

    def remove(name):
        control.delete_multi_region_access_point(AccountId=ACCOUNT, Details={"Name": name.partition(":")[2]})

    return Entry(
        terraform=Terraform(type="aws_s3control_multi_region_access_point"),
        spec={"details": details("front")},
        read=read,
        count=lambda: len(points()),
        create="CreateMultiRegionAccessPoint",
        delete="DeleteMultiRegionAccessPoint",
        remove=remove,
        immutable={"details": details("back")},
    )
