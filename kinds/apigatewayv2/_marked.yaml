# Nothing tells two of these apart, and their create takes neither tags nor a token. So it has a mark for a description,
# by which a lost one is found, and the wanted description follows.
create: { with: { description: "trimtab-{uid}" } }
findByKey: { where: "item.description = trimtab-{uid}" }
fields: { description: { afterCreate: true, unset: clear } }
