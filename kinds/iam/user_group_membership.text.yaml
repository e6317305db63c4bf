user: The user's name. An import needs it too.
groups: The names of the groups. The user leaves one that is taken out of this list.
id: A label of the object's own. IAM does not see it.
