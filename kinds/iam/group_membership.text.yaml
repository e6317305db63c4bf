name: A name for this set of members. IAM does not see it, and only the first counts.
group: The group's name. An import needs it too.
users: The names of its members.
