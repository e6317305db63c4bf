needed: [body.key, header.key, queryString.key]
itemKey: [body.key, header.key, queryString.key]
fields:
  body: { member: BodyParameters }
  header: { member: HeaderParameters }
  queryString: { member: QueryStringParameters }
