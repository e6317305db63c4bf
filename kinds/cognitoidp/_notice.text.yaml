subject: Its subject line.
htmlBody: Its body in HTML.
textBody: Its body in plain text.
