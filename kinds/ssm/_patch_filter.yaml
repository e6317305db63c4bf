needed: [key, values]
enum: [key]
