subnetId: The subnet. An endpoint has one in each availability zone.
