// Has every server of a test file keep its events in the EventStoreDB double.
process.env.TEST_EVENT_LOG = 'eventstore';
