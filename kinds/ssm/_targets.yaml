needed: [key, values]
