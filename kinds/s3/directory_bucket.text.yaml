location: The bucket's one zone.
location.name: The zone's id, such as usw2-az1, which the bucket's name must have too.
location.type: The sort of zone. By default it follows from the id.
dataRedundancy: Where the data is kept. By default it follows from the zone.
type: Always Directory.
forceDestroy: Delete every object in the bucket when it is deleted.
arn: The bucket's ARN.
