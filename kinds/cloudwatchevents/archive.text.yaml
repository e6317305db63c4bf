eventSourceArn: The bus whose events are kept.
description: What the archive is for.
eventPattern: Only events that match this JSON are kept. It is compared by meaning.
retentionDays: How long they are kept, or 0 for ever.
kmsKeyIdentifier: The key that encrypts them, in place of one that AWS owns.
