enabled: "Whether the console may be used. Default: true."
