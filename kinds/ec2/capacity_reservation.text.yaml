endDate: When it ends, in RFC 3339 form. It needs the endDateType limited.
ephemeralStorage: Whether they have an instance store.
instanceMatchCriteria: Whether any matching instance uses it, or only one that names it.
