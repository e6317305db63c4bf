# What subnet groups and parameter groups share.
identity: { by: name }
this: { ResourceName: "{have.arn}" }
# AWS makes the default groups by itself.
import: { except: { aws: item = default|default.* } }
delete: { idempotent: true }
tags: { read: ListTagsForResource, put: AddTagsToResource, drop: RemoveTagsFromResource }
# Upstream's default, which a group that moves over from there has.
fields: { description: { initial: Managed by Terraform, cleared: Managed by Terraform, unset: clear } }
