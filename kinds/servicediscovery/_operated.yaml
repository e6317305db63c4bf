# Most of Cloud Map's writes only start an operation.
this: { Id: "{id}", ResourceARN: "{raw.Arn}" }
operation: { call: GetOperation, with: { OperationId: "{progress.operation}" }, gone: OperationNotFound,
    states: { at: Status, failed: FAIL, gone: SUCCESS, reason: ErrorMessage } }
tags: { read: { call: ListTagsForResource, gone: ResourceNotFoundException }, put: TagResource, drop: UntagResource }
unset: { clear: [description] }
