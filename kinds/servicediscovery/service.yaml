transient: [DuplicateRequest]
with: { ListNamespaces: { MaxResults: 100 } }
