import type { NewEvent, RecordedEvent } from './event-log';

interface Payload {
  type: string;
}

type SchemaVersions<Event extends Payload> = Record<Event['type'], number>;

export function toNewEvent<Event extends Payload>(
  event: Event,
  versions: SchemaVersions<Event>,
  envelope: Pick<NewEvent, 'id' | 'time' | 'origin' | 'actor'>,
): NewEvent {
  const { type, ...data } = event;
  return { ...envelope, type, schemaVersion: versions[type as Event['type']], data };
}

/** Turns a stored event into a typed one, and refuses any schema version but the current. */
export function payloadReader<Event extends Payload>(versions: SchemaVersions<Event>) {
  return ({ type, schemaVersion, data, stream, version }: RecordedEvent): Event => {
    if (versions[type as Event['type']] !== schemaVersion) {
      throw new Error(
        `Event ${version} of ${stream} (${type}, schema ${schemaVersion}) is unknown to this version of Linkfold`,
      );
    }
    return { type, ...data } as Event;
  };
}
