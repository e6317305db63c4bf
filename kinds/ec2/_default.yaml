# What an account has from the start, and may have lost. A create takes it over, or else has AWS make it again, without
# tags. Only forceDestroy lets a delete destroy it.
is: [setting, part]
tags: { createParam: null, typeParam: null }
create: { keep: { existed: false } }
delete: { shape: shape_forced }
local: [forceDestroy]
fields: { existingDefaultVpc existingDefaultSubnet: { text: "{progress.existed}", otherwise: true } }
