kind: MaintenanceWindowTask
about: A command, runbook, function or state machine that runs in a maintenance window.
like: in_window
identity: { at: WindowTaskId }
this: { WindowTaskId: "{id}" }
create: { call: RegisterTaskWithMaintenanceWindow, id: "{reply.WindowTaskId}" }
read: { call: GetMaintenanceWindowTask, list: null }
import: { call: DescribeMaintenanceWindowTasks, at: WindowTaskId }
delete: DeregisterTaskFromMaintenanceWindow
update:
  UpdateMaintenanceWindowTask: { together: true, shape: shape_task,
      with: { Replace: true, AlarmConfiguration: "{raw.AlarmConfiguration?}" },
      fields: [taskArn, &chosen [maxConcurrency, maxErrors, serviceRoleArn],
        &none [name, description, priority, cutoffBehavior, targets, taskInvocationParameters]] }
connection:
  attribute.task_invocation_parameters.0.lambda_parameters.0.payload:
    "{have.taskInvocationParameters.lambdaParameters.payloadSecretRef?}"
  attribute.task_invocation_parameters.0.step_functions_parameters.0.input:
    "{have.taskInvocationParameters.stepFunctionsParameters.inputSecretRef?}"
rights: [iam:PassRole@ssm.amazonaws.com, iam:CreateServiceLinkedRole@ssm.amazonaws.com]
needed: [taskArn]
immutable: [taskType]
whole: [taskInvocationParameters]
notLateInit: [taskInvocationParameters, maxConcurrency, maxErrors]
enum: [taskType, cutoffBehavior]
unset: { aws: *chosen, clear: *none }
fields:
  arn: { text: "arn:{partition}:ssm:{region}:{account}:windowtask/{id}" }
  cutoffBehavior: { omitZero: true }
  # For a task without targets AWS reports placeholders, and refuses them.
  maxConcurrency maxErrors: { ignoredIf: not want.targets and not have.targets or has want.targets and not want.targets
      }
  taskInvocationParameters: { like: invocation }
