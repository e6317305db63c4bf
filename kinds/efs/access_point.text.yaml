fileSystemId: The file system that it leads into.
posixUser: The identity that every request through it takes on, whatever the client says.
posixUser.uid: The user's id.
posixUser.gid: The id of the user's main group.
posixUser.secondaryGids: The ids of the user's other groups.
rootDirectory: The directory that clients see as the root.
rootDirectory.path: Its path in the file system, by default /.
rootDirectory.creationInfo: Has EFS make the directory at the first mount. Without this, it must exist.
rootDirectory.creationInfo.ownerUid: The user that owns the new directory.
rootDirectory.creationInfo.ownerGid: The group that owns it.
rootDirectory.creationInfo.permissions: Its mode in octal, such as 0750.
