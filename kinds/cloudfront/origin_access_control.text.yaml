name: Its name, which no other of the account has.
description: What it is for.
signingProtocol: The kind of signature.
signingBehavior: When requests are signed. With no-override, only those that come without an Authorization header.
originAccessControlOriginType: The service that the origin is in.
