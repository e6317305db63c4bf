# What managed instances are picked by.
needed: [vcpuCount, vcpuCount.min, memoryMib, memoryMib.min]
enum: [bareMetal, burstablePerformance, localStorage]
