# An action after which a request may go on.
needed: [customRequestHandling.insertHeader, customRequestHandling.insertHeader.name,
  customRequestHandling.insertHeader.value]
fields: { customRequestHandling.insertHeader: { member: InsertHeaders, unordered: true } }
