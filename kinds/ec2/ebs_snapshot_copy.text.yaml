sourceSnapshotId: The snapshot to copy.
sourceRegion: The region that has it.
completionDurationMinutes: Has the copy done within this time, in steps of 15, at a charge. Only a create looks at it.
