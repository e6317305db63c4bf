iamByMethod: true
iamNames:
  CreateRestApi: [POST, PUT]
  PutRestApi: [PUT, UpdateRestApiPolicy]
transient:
  - ConflictException
