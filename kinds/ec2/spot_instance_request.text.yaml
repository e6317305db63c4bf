spotPrice: "The most to pay for an hour. Default: the On-Demand price."
spotType: "Whether an instance that is interrupted is followed by another. Default: persistent."
instanceInterruptionBehavior: What an interruption does.
launchGroup: A name for requests whose instances start and end together.
validFrom: When the request begins, in RFC 3339 form.
validUntil: When it ends.
waitForFulfillment: A new request is not Ready until it has an instance.
spotRequestState: The request's state, such as open or active.
spotBidStatus: Why it is in that state, such as fulfilled.
spotInstanceId: The instance that answers it.
securityGroups: Security groups of the default VPC, by name.
forceDestroy: Has no effect, since AWS does not protect a Spot instance.
instanceType: Its size, such as t3.micro.
ebsOptimized: Whether EBS has bandwidth of its own.
userData: Text that the instance reads when it boots, of up to 16384 bytes. It is never taken for base64.
userDataReplaceOnChange: Has no effect, since a change of user data always needs a new request.
privateDnsNameOptions.hostnameType: What its host name is made from.
