resourceId: The id of the resource that has the method.
httpMethod: The HTTP method that clients use, or ANY.
