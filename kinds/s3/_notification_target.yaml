# A function, a queue or a topic that hears of a bucket's events.
unset: { aws: [id] }
fields:
  events: { member: Event }
  filterPrefix: { from: Filter.S3Key.FilterRule, where: "item.Name = [Pp]refix", read: read_value }
  filterSuffix: { from: Filter.S3Key.FilterRule, where: "item.Name = [Ss]uffix", read: read_value }
