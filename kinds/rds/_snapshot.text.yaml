sharedAccounts: The ids of the accounts that may copy and restore it. "all" makes it public.
