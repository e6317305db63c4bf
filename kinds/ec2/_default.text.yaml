forceDestroy: Whether deleting the object deletes the resource too.
existingDefaultVpc: Whether it was there already.
existingDefaultSubnet: Whether it was there already.
