sourceAmiId: The image to copy.
sourceAmiRegion: The region that has it.
destinationOutpostArn: The Outpost to copy it to.
encrypted: Encrypts the copy's snapshots, even if the source's are not.
kmsKeyId: The key for that.
ebsBlockDevice: The volumes that an instance gets. They are the source's, so a spec has nothing to say of them.
ephemeralBlockDevice: The same for instance store volumes.
