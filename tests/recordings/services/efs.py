from recordings.sources import Source, parents

FILE_SYSTEMS = {"DescribeFileSystems": parents("FileSystems", "FileSystemId", lambda id: {"FileSystemId": id})}

SOURCES = [
    Source("FileSystem.efs", "efs", "DescribeFileSystems", "FileSystems[]", "[FileSystemId, FileSystemArn]"),
    Source("MountTarget.efs", "efs", "DescribeMountTargets", "MountTargets[]", "[MountTargetId]", FILE_SYSTEMS),
    Source("FileSystemPolicy.efs", "efs", "DescribeFileSystemPolicy", "", "[FileSystemId]", FILE_SYSTEMS),
]
