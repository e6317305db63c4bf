restApiId: The id of the REST API that it is a part of.
