is: [coexists]
identity: { by: aws, pattern: "[a-z0-9]{6,10}" }
gone: NotFoundException
delete: { idempotent: true }
