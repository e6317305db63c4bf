from recordings.sources import Source

SOURCES = [
    Source(f"{kind}.cloudwatch", "cloudwatch", "DescribeAlarms", f"{kind}s[]", "[AlarmName, AlarmArn]")
    for kind in ("MetricAlarm", "CompositeAlarm")
]
