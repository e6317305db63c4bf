kind: PatchGroup
about: Gives a baseline to the instances whose tag Patch Group has a value. The external name is GROUP,BASELINE.
# A group has one baseline for each operating system, so the old one goes first.
like: member
identity: { by: key, form: "{patchGroup},{baselineId}" }
this: { PatchGroup: "{key.patchGroup}", BaselineId: "{key.baselineId}" }
create: RegisterPatchBaselineForPatchGroup
read: { call: DescribePatchGroups,
    where: "item.PatchGroup = {key.patchGroup} and item.BaselineIdentity.BaselineId = {key.baselineId}" }
import: { call: DescribePatchGroups, at: "", name: "{item.PatchGroup},{item.BaselineIdentity.BaselineId}" }
delete: DeregisterPatchBaselineForPatchGroup
fields: { baselineId: { from: BaselineIdentity.BaselineId } }
