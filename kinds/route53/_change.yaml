# Its writes are done once all of Route 53's servers have them. An account cannot ask after a change to another's zone.
operation: { call: GetChange, path: "/2013-04-01{progress.operation+}", gone: NoSuchChange, denied: AccessDenied,
    list: null, states: { at: ChangeInfo.Status, gone: INSYNC } }
create: { keep: { operation: "{reply.ChangeInfo.Id}" } }
delete: { keep: { operation: "{reply.ChangeInfo.Id}" } }
