globalClusterIdentifier: Its name, in lower case.
sourceDbClusterIdentifier: The ARN of an existing cluster that becomes its first member, and gives it the next four.
engine: Always docdb.
engineVersion: The version of a new one. After that it follows the clusters'.
databaseName: The name of its database.
storageEncrypted: Whether its clusters are encrypted.
deletionProtection: Makes AWS refuse a delete. Deleting the object never turns it off.
