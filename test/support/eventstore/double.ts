// A stand-in for EventStoreDB that speaks its gRPC protocol to the real client. It shows that the adapter
// follows the documented behaviour; only the container suite shows that the real server does.
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { GossipService } from '@eventstore/db-client/generated/gossip_grpc_pb';
import { ClusterInfo, EndPoint, MemberInfo } from '@eventstore/db-client/generated/gossip_pb';
import { Empty, StreamIdentifier, UUID } from '@eventstore/db-client/generated/shared_pb';
import { StreamsService } from '@eventstore/db-client/generated/streams_grpc_pb';
import { AppendResp, ReadResp, TombstoneResp } from '@eventstore/db-client/generated/streams_pb';
import { Metadata, Server, ServerCredentials, status } from '@grpc/grpc-js';
import { Scavenger } from './scavenger';
import { Store } from './store';

const HOST = '127.0.0.1';
const BACKWARDS = 1;
const nameIn = (message) => Buffer.from(message.getStreamIdentifier().getStreamName_asU8()).toString();
const identifier = (stream) => new StreamIdentifier().setStreamName(Buffer.from(stream));

function failure(code, trailers = {}) {
  const metadata = new Metadata();
  for (const [name, value] of Object.entries(trailers)) metadata.set(name, String(value));
  return { code, metadata, details: `Failed with ${status[code]}` };
}
const deleted = (stream) => failure(status.FAILED_PRECONDITION, { exception: 'stream-deleted', 'stream-name': stream });

function toResponse({ id, stream, revision, position, type, created, data, metadata }) {
  const event = new ReadResp.ReadEvent.RecordedEvent()
    .setId(new UUID().setString(id))
    .setStreamIdentifier(identifier(stream))
    .setStreamRevision(String(revision))
    .setCommitPosition(String(position))
    .setPreparePosition(String(position))
    .setData(data)
    .setCustomMetadata(metadata);
  event.getMetadataMap().set('type', type).set('content-type', 'application/json').set('created', `${created}0000`);
  return new ReadResp().setEvent(new ReadResp.ReadEvent().setEvent(event).setCommitPosition(String(position)));
}

export class EventStoreDouble {
  store = new Store();
  scavenger = new Scavenger(this);
  /** Every node, the leader first. They share this array. */
  cluster: EventStoreDouble[] = [this];
  /** Keeps a follower from hearing of new events. */
  isBehind = false;
  url: string;
  port: number;
  maxAppendBytes = 1_048_576;
  /** What to do with the next appends, one each: commit and then `loseReply` or `staySilent`. */
  faults = [];
  stallsReads = false;
  allowsScavenge = true;
  readSizes = [];
  calls = { append: 0, read: 0 };
  subscriptions = new Set<{ end(): void; emit(name, error): void }>();
  private grpc = new Server({ 'grpc.max_receive_message_length': -1 });
  private sockets = new Set<Socket>();
  private listeners = [];

  constructor(private secure?: { key: Buffer; cert: Buffer; user: string }) {}

  get leader() {
    return this.cluster[0];
  }

  async start() {
    // BatchAppend is left out on purpose: the adapter must never use it.
    this.grpc.addService(StreamsService, {
      append: (call, reply) => this.append(call, reply),
      read: (call) => this.read(call),
      tombstone: (call, reply) => this.tombstone(call, reply),
    });
    this.grpc.addService(GossipService, { read: (_call, reply) => reply(null, this.gossip()) });
    this.store.setMaxListeners(0).on('written', () => this.leader === this && this.replicate());
    const { secure } = this;
    const credentials = secure
      ? ServerCredentials.createSsl(null, [{ private_key: secure.key, cert_chain: secure.cert }])
      : ServerCredentials.createInsecure();
    const grpcPort = await new Promise<number>((resolve) =>
      this.grpc.bindAsync(`${HOST}:0`, credentials, (_, port) => resolve(port)),
    );
    this.port = secure ? grpcPort : await this.shareWithHttp(grpcPort);
    this.url = secure ? `esdb://localhost:${this.port}` : `esdb://${HOST}:${this.port}?tls=false`;
    return this;
  }

  join(leader: EventStoreDouble) {
    (this.cluster = leader.cluster).push(this);
    leader.replicate();
  }

  takeLead() {
    this.store.replicate(this.leader.store);
    this.cluster.unshift(...this.cluster.splice(this.cluster.indexOf(this), 1));
  }

  close() {
    this.dropConnections();
    for (const listener of this.listeners) listener.close();
    this.grpc.forceShutdown();
  }

  dropConnections() {
    for (const socket of this.sockets) socket.destroy();
  }

  /** The real server answers gRPC and its HTTP admin routes on one port. */
  private async shareWithHttp(grpcPort) {
    const admin = createHttpServer(({ method, url }, response) => {
      const [code, body] = this.administer(`${method} ${url}`);
      response.writeHead(code, { connection: 'close' }).end(typeof body === 'string' ? body : JSON.stringify(body));
    });
    const front = createServer({ noDelay: true }, (client) => {
      this.sockets.add(client);
      client.on('error', () => undefined).on('close', () => this.sockets.delete(client));
      client.once('data', (start) => {
        const port = start.toString('latin1').startsWith('PRI') ? grpcPort : (admin.address() as AddressInfo).port;
        const target = connect({ port, host: HOST, noDelay: true }).on('error', () => client.destroy());
        target.write(start);
        client
          .on('close', () => target.destroy())
          .pipe(target)
          .pipe(client);
      });
    });
    this.listeners = [admin, front];
    await Promise.all(this.listeners.map((listener) => once(listener.listen(0, HOST), 'listening')));
    return (front.address() as AddressInfo).port;
  }

  private administer(route): [number, unknown] {
    if (route === 'GET /gossip')
      return [200, { members: this.cluster.map(({ port }) => ({ httpEndPointIp: HOST, httpEndPointPort: port })) }];
    if (route === 'GET /admin/scavenge/last') return [200, this.scavenger.last];
    if (route !== 'POST /admin/scavenge') return [404, ''];
    if (!this.allowsScavenge) return [401, 'User not authorized'];
    return this.scavenger.isRunning ? [400, 'Scavenge is already running'] : [200, this.scavenger.start()];
  }

  private gossip() {
    const members = this.cluster.map((node) =>
      new MemberInfo()
        .setInstanceId(new UUID().setString(String(node.port)))
        .setIsAlive(true)
        .setState(node === this.leader ? MemberInfo.VNodeState.LEADER : MemberInfo.VNodeState.FOLLOWER)
        .setHttpEndPoint(new EndPoint().setAddress(HOST).setPort(node.port)),
    );
    return new ClusterInfo().setMembersList(members);
  }

  private replicate() {
    for (const node of this.cluster.slice(1)) if (!node.isBehind) node.store.replicate(this.store);
  }

  /** Unless a call asks for the leader, a follower reads from its own disk and passes writes on. */
  private refusal({ metadata }) {
    const expected = this.secure && `Basic ${Buffer.from(this.secure.user).toString('base64')}`;
    if (expected && metadata.get('authorization')[0] !== expected)
      return failure(status.PERMISSION_DENIED, { exception: 'access-denied' });
    if (this.leader !== this && metadata.get('requires-leader')[0] === 'true') {
      const leader = { 'leader-endpoint-host': HOST, 'leader-endpoint-port': this.leader.port };
      return failure(status.NOT_FOUND, { exception: 'not-leader', ...leader });
    }
  }

  private tombstone(call, reply) {
    if (this.refusal(call)) return reply(this.refusal(call));
    const stream = nameIn(call.request.getOptions());
    reply(this.leader.store.tombstone(stream) ? deleted(stream) : null, new TombstoneResp().setNoPosition(new Empty()));
  }

  private append(call, reply) {
    const messages = [];
    call.on('data', (message) => messages.push(message));
    call.on('end', () => {
      if (call.cancelled || messages.length < 2) return;
      this.calls.append++;
      if (this.refusal(call)) return reply(this.refusal(call));
      const fault = this.faults.shift();

      const options = messages[0].getOptions();
      const stream = nameIn(options);
      const events = messages.slice(1).map((message) => {
        const event = message.getProposedMessage();
        const [data, metadata] = [event.getData_asU8(), event.getCustomMetadata_asU8()];
        return { id: event.getId().getString(), type: event.getMetadataMap().get('type'), data, metadata };
      });
      if (
        events.reduce((sum, { data, metadata, type }) => sum + data.length + metadata.length + 2 * type.length, 0) >
        this.maxAppendBytes
      ) {
        return reply(
          failure(status.INVALID_ARGUMENT, {
            exception: 'maximum-append-size-exceeded',
            'maximum-append-size': this.maxAppendBytes,
          }),
        );
      }

      const result = this.leader.store.append(
        stream,
        events,
        options.hasAny() ? 'any' : options.hasNoStream() ? -1 : Number(options.getRevision()),
      );
      if (fault === 'staySilent') return;
      if (fault === 'loseReply') return reply(failure(status.UNAVAILABLE));
      if (result === 'deleted') return reply(deleted(stream));
      if (result === 'conflict')
        return reply(null, new AppendResp().setWrongExpectedVersion(new AppendResp.WrongExpectedVersion()));
      const position = new AppendResp.Position()
        .setCommitPosition(String(result.position))
        .setPreparePosition(String(result.position));
      reply(
        null,
        new AppendResp().setSuccess(
          new AppendResp.Success().setCurrentRevision(String(result.revision)).setPosition(position),
        ),
      );
    });
  }

  private read(call) {
    if (this.refusal(call)) return call.emit('error', this.refusal(call));
    const options = call.request.getOptions();
    if (options.hasSubscription()) return this.subscribe(call, options);
    this.calls.read++;

    const stream = options.hasStream() && nameIn(options.getStream());
    if (this.store.tombstoned.has(stream)) return call.emit('error', deleted(stream));
    if (stream && !this.store.streams.has(stream)) {
      call.write(
        new ReadResp().setStreamNotFound(new ReadResp.StreamNotFound().setStreamIdentifier(identifier(stream))),
      );
      return call.end();
    }

    const events = stream ? this.store.streams.get(stream) : this.store.all;
    const from = stream ? options.getStream() : options.getAll();
    const isBackwards = options.getReadDirection() === BACKWARDS;
    const named = () =>
      stream
        ? Number(from.getRevision())
        : this.store.indexAt(BigInt(from.getPosition().getCommitPosition())) - Number(isBackwards);
    const start = from.hasStart() ? 0 : from.hasEnd() ? events.length - 1 : named();
    const count = Number(options.getCount());
    const first = stream ? this.store.firstKept(stream) : 0;
    const found = isBackwards
      ? events.slice(Math.max(first, start + 1 - count), start + 1).reverse()
      : events.slice(Math.max(first, start), Math.max(first, start) + count);
    this.readSizes.push(found.length);
    for (const event of this.stallsReads ? found.slice(0, 1) : found) call.write(toResponse(event));
    if (!this.stallsReads) call.end();
  }

  private subscribe(call, options) {
    const [prefix] = options.getFilter().getStreamIdentifier().getPrefixList();
    let position = options.getAll().hasPosition() ? BigInt(options.getAll().getPosition().getCommitPosition()) : -1n;
    const send = () => {
      if (call.writableEnded) return;
      for (const event of this.store.all.slice(this.store.indexAt(position + 1n))) {
        position = event.position;
        // A stream filter lets tombstones through.
        if (event.stream.startsWith(prefix) || event.type === '$streamDeleted') call.write(toResponse(event));
      }
      call.write(
        new ReadResp().setCheckpoint(
          new ReadResp.Checkpoint().setCommitPosition(String(position < 0n ? 0 : position)).setPreparePosition('0'),
        ),
      );
    };
    const stop = () => this.subscriptions.delete(call) && this.store.off('written', send);
    this.subscriptions.add(call.on('cancelled', stop).on('finish', stop).on('error', stop));
    call.write(
      new ReadResp().setConfirmation(new ReadResp.SubscriptionConfirmation().setSubscriptionId('subscription')),
    );
    send();
    call.write(new ReadResp().setCaughtUp(new ReadResp.CaughtUp()));
    this.store.on('written', send);
  }
}
