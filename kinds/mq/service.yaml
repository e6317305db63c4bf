transient:
  - BadRequestException: REBOOT_IN_PROGRESS
  - BadRequestException: CREATION_IN_PROGRESS
