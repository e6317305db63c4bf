kind: ManagedPrefixList
about: A named set of address ranges, for routes and security group rules.
like: tagged
is: [noTagFilter]
identity: { by: aws, prefix: pl-, at: prefixListId }
this: { PrefixListId: "{id}" }
create: { call: CreateManagedPrefixList, id: "{reply.prefixList.prefixListId}" }
read: { call: DescribeManagedPrefixLists, filter: prefix-list-id }
# After modify-failed the list goes on serving as it was.
states: { at: state, busy: [create-in-progress, modify-in-progress, restore-in-progress], failed: create-failed,
    deleting: delete-in-progress, gone: delete-complete, reason: stateMessage }
reads:
  entries: { call: GetManagedPrefixListEntries, list: entrySet, dispensable: true,
      gone: &gone [InvalidPrefixListID.NotFound, InvalidPrefixListId.NotFound] }
findByKey: { call: DescribeManagedPrefixLists, filter: prefix-list-name, value: "{key.name}", match: prefixListName }
import: { at: "", except: { aws: item.ownerId = AWS|aws, foreign: "checkedAccount and not item.ownerId = {account}" },
    name: "{item.prefixListId}" }
delete: { call: DeleteManagedPrefixList, gone: *gone }
onDelete: noData
tags: { type: prefix-list }
# AWS takes one change of a list at a time, and a change of its entries only against the present version.
update:
  name: { call: ModifyManagedPrefixList, fields: [name], idempotent: false, version: CurrentVersion,
      raced: &raced [PrefixListVersionMismatch, IncorrectState] }
  size:
    fields: [maxEntries]
    rules:
      # A list grows before its entries change, and shrinks after.
      - { if: "has want.entry and #have.entry > {new}", stop: true }
      - { call: ModifyManagedPrefixList, send: true, idempotent: false, version: CurrentVersion, raced: *raced }
  entries: { plan: plan_entries, fields: [entry] }
calls:
  ModifyManagedPrefixList: { with: { CurrentVersion: "{raw.version}" }, version: CurrentVersion, raced: *raced }
prepare: check_entries
key: [name]
needed: [entry.cidr]
itemKey: [entry.cidr]
immutable: [addressFamily]
notLateInit: [entry]
volatile: [entry]
unordered: [entry]
unset: { clear: [entry] }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:prefix-list/{id}" }
  name: { member: prefixListName }
  addressFamily: { choices: [IPv4, IPv6] }
  entry: { write: write_entries, from: entries }
  entry.cidr: { normal: normal_cidr }
