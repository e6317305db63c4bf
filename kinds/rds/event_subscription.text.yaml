snsTopic: The ARN of the topic.
sourceType: The type of resource to hear of, such as db-instance; by default all.
sourceIds: The resources of that type to hear of; by default all.
eventCategories: The sorts of event to hear of, such as failover; by default all.
enabled: Whether events are sent; by default true.
