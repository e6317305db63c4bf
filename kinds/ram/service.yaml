transient: [InvalidStateTransitionException]
