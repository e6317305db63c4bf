windowId: The maintenance window's id.
name: A name for people.
description: A note for people.
