needed: [subject, htmlBody, textBody]
