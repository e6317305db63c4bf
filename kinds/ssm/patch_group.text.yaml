patchGroup: The group's name.
baselineId: The baseline's id, or the ARN of one of AWS's own.
