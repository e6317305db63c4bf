name: A name for people.
description: A note for people.
operatingSystem: What it is for. The default is WINDOWS.
globalFilter: Only patches that match all of these are considered.
approvalRule: Rules that approve patches.
approvalRule.patchFilter: The patches that match all of these.
approvalRule.approveAfterDays: How many days after their release. The default is 0.
approvalRule.approveUntilDate: In its place, those released by this day, as YYYY-MM-DD.
approvalRule.complianceLevel: How much it matters when one is missing.
approvalRule.enableNonSecurity: On Linux, includes patches that are not for security.
approvedPatches: Patches that are approved by name.
approvedPatchesComplianceLevel: How much it matters when one of those is missing.
approvedPatchesEnableNonSecurity: On Linux, those may include patches that are not for security.
rejectedPatches: Patches that are rejected by name.
rejectedPatchesAction: Whether one of those may come as another's dependency.
availableSecurityUpdatesComplianceStatus: On Windows, how a security patch counts that is available and not approved.
source: On Linux, the repositories that patches come from.
source.name: A name for people.
source.products: The versions of the operating system that it serves.
source.configuration: Its entry for the package manager.
json: The baseline as AWS describes it, in JSON.
arn: The baseline's ARN.
