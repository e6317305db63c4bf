enabled: "Whether new volumes are encrypted unasked. Default: true."
