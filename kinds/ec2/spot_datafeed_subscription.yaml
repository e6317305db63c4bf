kind: SpotDatafeedSubscription
about: Has AWS write the account's Spot usage to a bucket each hour. The external name is spot-datafeed-subscription.
is: [disposable]
identity: { by: key, form: &id spot-datafeed-subscription }
gone: InvalidSpotDatafeed.NotFound
create: CreateSpotDatafeedSubscription
read: DescribeSpotDatafeedSubscription
states: { at: state, failed: Inactive, reason: fault.message }
import: { at: "", name: *id }
delete: { call: DeleteSpotDatafeedSubscription, idempotent: true }
immutable: [bucket, prefix]
notLateInit: [prefix]
unset: { clear: [prefix] }
