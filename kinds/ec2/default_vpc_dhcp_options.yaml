kind: DefaultVPCDHCPOptions
about: Tags the DHCP options that AWS made for a region. Deleting the object leaves them as they are.
like: dhcp
is: [disposable, coexists]
create:
  id: "{raw.present.0.dhcpOptionsId}"
  reads:
    present: { call: DescribeDhcpOptions, with: { Filter.0.Name: value, Filter.0.Value.0: AmazonProvidedDNS },
        list: dhcpOptionsSet, pick: pick_default_dhcp_options }
beforeCreate:
  - { if: not raw.present, refuse: "AWS shows no default DHCP options in {region}: check ownerId and the region" }
  - if: "#raw.present > 1"
    refuse: "several sets of DHCP options look like the default: set ownerId, or the external name"
import: { add: list_default_dhcp_options }
tags: { createParam: null, typeParam: null }
fields: { ownerId: { immutable: true, unset: aws, volatile: true } }
