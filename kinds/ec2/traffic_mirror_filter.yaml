kind: TrafficMirrorFilter
about: Says which packets a mirror session copies. A delete removes its rules too.
like: tagged
is: [noTagFilter, coexists]
identity: { by: aws, prefix: tmf-, at: trafficMirrorFilterId }
create: { call: CreateTrafficMirrorFilter, id: "{reply.trafficMirrorFilter.trafficMirrorFilterId}" }
read: { call: DescribeTrafficMirrorFilters, filter: traffic-mirror-filter-id }
findByTag: { call: DescribeTrafficMirrorFilters, tags: tagSet }
delete: { call: DeleteTrafficMirrorFilter, with: &this { TrafficMirrorFilterId: "{id}" },
    gone: InvalidTrafficMirrorFilterId.NotFound }
onDelete: noData
tags: { type: traffic-mirror-filter }
update:
  services:
    fields: [networkServices]
    rules:
      - { if: added, call: ModifyTrafficMirrorFilterNetworkServices, idempotent: true,
          with: { TrafficMirrorFilterId: "{id}", AddNetworkService: "{added}" } }
      - { call: ModifyTrafficMirrorFilterNetworkServices, idempotent: true,
          with: { TrafficMirrorFilterId: "{id}", RemoveNetworkService: "{removed}" } }
immutable: [description]
unset: { clear: [description, networkServices] }
fields: { arn: { text: "arn:{partition}:ec2:{region}:{account}:traffic-mirror-filter/{id}" } }
