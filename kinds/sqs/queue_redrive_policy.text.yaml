redrivePolicy: JSON with a deadLetterTargetArn and a maxReceiveCount.
