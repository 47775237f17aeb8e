# The production shape: events in EventStoreDB, and everything else in MongoDB.
# Neither database asks for a password, so both stay on a network that only the app can reach.
name: linkfold

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - '${LISTEN:-127.0.0.1:3000}:3000'
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: '3000'
      MONGODB_URL: mongodb://mongodb:27017/linkfold?replicaSet=linkfold
      EVENTSTORE_URL: esdb://eventstore:2113?tls=false
    volumes:
      - backups:/backups
    networks: [default, stores]
    depends_on:
      eventstore:
        condition: service_healthy
      mongodb:
        condition: service_healthy

  eventstore:
    image: ${EVENTSTOREDB_IMAGE:-eventstore/eventstore:24.10.0-bookworm-slim}
    restart: unless-stopped
    # Never the app's .env: an EVENTSTORE_* variable that it does not know stops it.
    environment:
      EVENTSTORE_INSECURE: 'true'
      EVENTSTORE_CLUSTER_SIZE: '1'
      EVENTSTORE_NODE_PORT: '2113'
      EVENTSTORE_RUN_PROJECTIONS: None
      EVENTSTORE_TELEMETRY_OPTOUT: 'true'
    volumes:
      - events:/var/lib/eventstore
      - event-logs:/var/log/eventstore
    networks: [stores]
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://localhost:2113/health/live']
      interval: 5s
      retries: 24

  mongodb:
    image: mongo:8.0
    restart: unless-stopped
    command: [mongod, --replSet, linkfold, --bind_ip_all, --quiet]
    volumes:
      - database:/data/db
    networks: [stores]
    healthcheck:
      # Starts the one-member replica set the first time, and passes once it takes writes.
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - >-
          if (!db.hello().setName) rs.initiate({ _id: 'linkfold', members: [{ _id: 0, host: 'mongodb:27017' }] });
          quit(db.hello().isWritablePrimary ? 0 : 1);
      interval: 10s
      timeout: 10s
      retries: 12

networks:
  stores:
    internal: true

volumes:
  backups:
  database:
  events:
  event-logs:
