optInStatus: Whether the account may use the zones. Only AWS Support can take an opt-in back.
