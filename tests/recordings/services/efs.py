from recordings.sources import Source, parents

FILE_SYSTEMS = {"DescribeFileSystems": parents("FileSystems", "FileSystemId", lambda id: {"FileSystemId": id})}


def mount_targets(items: list[dict], params: dict) -> dict:
    return {"MountTargets": [item for item in items if all(item[name] == value for name, value in params.items())]}


SOURCES = [
    Source("FileSystem.efs", "efs", "DescribeFileSystems", "FileSystems[]", "[FileSystemId, FileSystemArn]"),
    Source(
        "MountTarget.efs",
        "efs",
        "DescribeMountTargets",
        "MountTargets[]",
        "[MountTargetId]",
        FILE_SYSTEMS | {"DescribeMountTargets": mount_targets},
    ),
    Source("FileSystemPolicy.efs", "efs", "DescribeFileSystemPolicy", "", "[FileSystemId]", FILE_SYSTEMS),
]
