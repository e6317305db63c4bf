needed: [resourceRequirement.type, resourceRequirement.value, environmentFile.type, environmentFile.value]
private: [environment.value]
