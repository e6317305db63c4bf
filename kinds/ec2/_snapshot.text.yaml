description: A note on the snapshot.
storageTier: Where it is kept. Moving it takes hours or days.
permanentRestore: Makes a move back to standard last.
temporaryRestoreDays: Without permanentRestore, the days after which AWS archives it again. It is then restored anew.
volumeId: The volume that it was taken of.
volumeSize: The size of that volume in GiB.
encrypted: Whether it is encrypted. False leaves that to its source and the account.
kmsKeyId: The key that encrypts it.
dataEncryptionKeyId: An id that it shares with whatever has the same data key.
outpostArn: The Outpost that keeps it.
ownerAlias: The owner's alias, such as amazon.
