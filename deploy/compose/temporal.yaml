# At the default rate a step spends most of its time waiting to be dispatched.
history.transferProcessorMaxPollRPS:
  - value: 1000
# With more partitions a task can sit where no poller is.
matching.numTaskqueueReadPartitions:
  - value: 1
matching.numTaskqueueWritePartitions:
  - value: 1
