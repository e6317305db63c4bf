redriveAllowPolicy: JSON with a redrivePermission of allowAll, denyAll or byQueue, and for the last the sourceQueueArns.
