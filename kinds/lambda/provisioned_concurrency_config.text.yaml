qualifier: One of its aliases or published versions.
provisionedConcurrentExecutions: How many instances. Put it in initProvider if an autoscaler moves it.
skipDestroy: Leaves the instances, and their cost, when the object moves to another version or is deleted.
