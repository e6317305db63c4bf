instanceLifecycle: How it is paid for, if not on demand.
spotInstanceRequestId: The Spot request that it answers.
instanceMarketOptions: Buys it other than on demand.
instanceMarketOptions.marketType: The market, such as spot or capacity-block.
instanceMarketOptions.spotOptions: The terms of the Spot request.
instanceMarketOptions.spotOptions.instanceInterruptionBehavior: "What an interruption does: hibernate, stop or
  terminate."
instanceMarketOptions.spotOptions.maxPrice: The most to pay for an hour.
instanceMarketOptions.spotOptions.spotInstanceType: Whether the request is one-time or persistent.
instanceMarketOptions.spotOptions.validUntil: When a persistent request ends, in RFC 3339 form.
