loginPath: Where the site takes sign-ins.
creationPath: Where the site takes new accounts.
registrationPagePath: The page with the form for a new account.
enableRegexInPath: Whether the paths are regular expressions.
requestInspection: How a request is encoded, and which of its fields have the user's details.
responseInspection: The one part of a response that tells success from failure. Only for distributions.
