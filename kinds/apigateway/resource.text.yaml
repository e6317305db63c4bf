parentId: The id of the resource above it. A reference gives the API's root.
pathPart: The last part of the path, such as pets, {id} or {proxy+}.
path: The whole path.
