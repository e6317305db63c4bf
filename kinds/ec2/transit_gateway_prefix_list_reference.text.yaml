prefixListId: The prefix list.
prefixListOwnerId: The account that owns the prefix list.
