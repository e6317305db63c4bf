identity: { by: key }
this: { DomainName: "{key.domainName}" }
gone: ResourceNotFoundException
read: { call: DescribeDomains, batch: DomainNames, most: 5, value: "{key.domainName}", match: DomainName,
    pick: with_state }
states: { at: State, busy: [Creating, Modifying], failed: Isolated, deleting: Deleting, unready: Creating }
rights: [DescribeDomain]
key: [domainName]
keyFields: { needed: true, immutable: true }
