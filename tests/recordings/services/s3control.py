from recordings.sources import Source, summaries
from rig.front import ACCOUNT, REGION


def _dashboards(items: list[dict], _: dict) -> dict:
    return {"StorageLensConfigurationList": [{"Id": item["Id"], "HomeRegion": REGION} for item in items]}


SOURCES = [
    Source(
        "AccessPoint.s3control",
        "s3control",
        "GetAccessPoint",
        "",
        "[Name]",
        {"ListAccessPoints": summaries("AccessPointList", Name="Name")},
        "!Bucket",
    ),
    Source(
        "AccountPublicAccessBlock.s3control",
        "s3control",
        "GetPublicAccessBlock",
        "PublicAccessBlockConfiguration",
        f"['{ACCOUNT}']",
    ),
    Source(
        "StorageLensConfiguration.s3control",
        "s3control",
        "GetStorageLensConfiguration",
        "StorageLensConfiguration",
        "[Id]",
        {"ListStorageLensConfigurations": _dashboards},
    ),
]
