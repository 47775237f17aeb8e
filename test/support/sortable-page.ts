import { addTraffic, trafficEvent } from './traffic';
import { times } from './wait';

/** Links A, B and C in that order, of which C has clearly earned the top. */
export async function addSortableLinks(owner) {
  const links = [];
  for (const title of 'ABC') links.push(await owner.addLink({ title }));
  const { id, version: pageVersion } = await owner.publish();
  const event = (fields) => trafficEvent(Date.now(), { pageVersion, ...fields });
  const clicks = [30, 15, 60].flatMap((count, index) =>
    times(count, () => event({ type: 'LinkClicked', linkId: links[index].id })),
  );
  await addTraffic(owner.server, id, [...times(300, () => event({})), ...clicks]);
  await owner.server.caughtUp();
  return links;
}
