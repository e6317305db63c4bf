needed: [eventAction, notify]
