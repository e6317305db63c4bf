filter.accessPoint: Requests through the access point with this ARN.
