import { type Block, kindOf, KINDS } from '../blocks/block';
import type { Appearance } from '../blocks/kinds/dates';
import { hasCode } from '../blocks/locked';
import { servicesOf, uniqueIn } from '../blocks/parts';
import type { SocialLink } from '../page/social-link';
import { refusalFrom } from '../refusal';
import {
  type Context,
  mapVersions,
  type Merged,
  mergeFields,
  mergeList,
  type MergeParts,
  type Versions,
} from './merge';

type BothChanged<Item> = Omit<Versions<Item>, 'base'> & { base?: Item };

/** Some fields constrain each other. If the merged ones break their kind's rules, the block conflicts as a whole. */
export function mergeBlock(versions: BothChanged<Block>, context: Context): Merged<Block> | undefined {
  const { base, mine, theirs } = versions;
  if (mine.kind !== theirs.kind) return undefined;
  if (base && (undermines(base, mine, theirs) || undermines(base, theirs, mine))) return undefined;
  const { value, conflicts } = mergeItemFields(versions, context);
  const settle = () => kindOf(value).settle?.(value, { ...value }) ?? value;
  return refusalFrom(settle) ? undefined : { value: settle(), conflicts };
}

/** Whether one side has changed what the other's change was meant for: a price's currency, or an address's code. */
function undermines(base: Block, one: Block, other: Block): boolean {
  if (base.kind === 'product' && one.kind === 'product' && other.kind === 'product')
    return one.currency !== base.currency && one.currency !== other.currency && other.price !== base.price;
  if (base.kind === 'link' && other.kind === 'link')
    return hasCode(base) && !hasCode(one) && hasCode(other) && other.url !== base.url;
  return false;
}

/** Fields that describe another, and so come from the side that wins a conflict about it. */
const FOLLOWERS: Record<string, string[]> = { url: ['type', 'platform', 'username'], pictureId: ['ratio'] };

export function mergeItemFields<Item extends Block | SocialLink>(
  { base = {} as Item, mine, theirs }: BothChanged<Item>,
  context: Context,
): Merged<Item> {
  const versions = { base, mine, theirs };
  const { value, conflicts } = mergeFields(versions, context, partsOfField);
  const fieldOf = ({ path }: Pick<Context, 'path'>) => path[context.path.length]?.key ?? '';
  const followers = new Map(
    conflicts.flatMap((conflict) =>
      (FOLLOWERS[fieldOf(conflict)] ?? [])
        .filter((name) => name in value)
        .map((name) => [name, versions[conflict.kept][name as keyof Item]] as const),
    ),
  );
  return {
    value: { ...value, ...Object.fromEntries(followers) },
    conflicts: conflicts.filter((conflict) => !followers.has(fieldOf(conflict))),
  };
}

/** How to merge a block's field by item, if it is a list. */
export function partsOfField(name: string): MergeParts<unknown> | undefined {
  if (name === 'dates') return checked((value) => KINDS.dates.rules.dates(value, name), mergeDates);
  if (name === 'services') return checked((value) => KINDS.release.rules.services(value, name), mergeServices);
  return undefined;
}

/** Merges lists as their rule would store them. Only `mine` may break the rule, as it does in a half-filled form. */
function checked<Item>(
  parse: (value: unknown) => Item[],
  mergeItems: (versions: Versions<Item[]>, context: Context) => Merged<Item[]>,
): MergeParts<unknown> {
  const passes = (value: unknown) => !refusalFrom(() => parse(value));
  return (versions, context) => {
    if (!passes(versions.base) || !passes(versions.theirs) || !Array.isArray(versions.mine)) return undefined;
    const lists = mapVersions(versions, (value) => (passes(value) ? parse(value) : (value as Item[])));
    const merged = mergeItems(lists, context);
    if (!passes(versions.mine)) return merged;
    return passes(merged.value) ? { ...merged, value: parse(merged.value) } : undefined;
  };
}

/** A new date's id is only its day, which another new date can share. So a new one is known by all that it says. */
function mergeDates(versions: Versions<Appearance[]>, context: Context): Merged<Appearance[]> {
  const baseIds = new Set(versions.base.map(({ id }) => id));
  const theirIds = new Set(versions.theirs.map(({ id }) => id));
  const keyOf = ({ id, day, time, place, venue, url, status }: Appearance) =>
    baseIds.has(id) ? id : JSON.stringify([day, time, place, venue, url, status]);
  const { value, conflicts } = mergeList(versions, context, {
    byKey(dates) {
      const taken = new Set<string>();
      return new Map(dates.map((date) => [uniqueIn(taken, keyOf(date)), date]));
    },
    titleOf: ({ place, day }) => `${place}, ${day}`,
    mergeItem: ({ base, mine, theirs }, ofDate) =>
      base ? mergeFields({ base, mine, theirs }, ofDate) : { value: theirs, conflicts: [] },
    isSorted: true,
  });
  // Theirs may have clicks under that id already, so mine gets another from the rule.
  const hasTheirId = (date: Appearance) =>
    !baseIds.has(date.id) && theirIds.has(date.id) && !versions.theirs.includes(date);
  return { value: value.map((date) => (hasTheirId(date) ? { ...date, id: '' } : date)), conflicts };
}

/** A service is known by its name, so that two corrections of one address conflict. */
function mergeServices(versions: Versions<string[]>, context: Context): Merged<string[]> {
  const named = (services: string[]) => servicesOf({ id: '', services });
  return mergeList(versions, context, {
    byKey: (services) => new Map(named(services).map(({ id, url }) => [id.slice(1), url])),
    titleOf: (url) => named([url])[0]?.title ?? url,
  });
}
