location: The element that is documented. It has at most one part.
location.type: What sort of element it is, such as API, METHOD or MODEL.
location.path: "The path of its resource. Default: /."
location.method: "Its HTTP method. Default: *, which is any."
location.statusCode: "For a response, its status. Default: *, which is any."
location.name: For an authorizer, model, parameter or header, its name.
properties: The documentation, as a JSON object with keys such as description. Its layout is not compared.
documentationPartId: The part's id within the API.
