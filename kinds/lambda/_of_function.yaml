# A part of a function, or of one of its versions or aliases.
this: { FunctionName: "{key.functionName}", Qualifier: "{key.qualifier?}" }
gone: ResourceNotFoundException
key: [functionName, qualifier]
immutable: [functionName, qualifier]
notLateInit: [qualifier]
fields:
  functionName: { needed: true, text: "{key.functionName}", normal: normal_name }
  qualifier: { unset: clear, text: "{key.qualifier?}", normal: normal_qualifier }
