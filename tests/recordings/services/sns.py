from recordings.sources import Source, summaries

SOURCES = [
    Source(
        "Topic.sns TopicPolicy.sns",
        "sns",
        "GetTopicAttributes",
        "Attributes",
        "[TopicArn]",
        {"ListTopics": summaries("Topics", TopicArn="TopicArn")},
        "SubscriptionArn",
    ),
]
