fields: { caseInsensitive: { otherwise: true } }
