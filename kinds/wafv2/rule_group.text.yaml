capacity: The capacity units that its rules may use, and that it takes of each web ACL.
