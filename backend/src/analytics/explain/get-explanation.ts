import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import type { ExplainQuery, Explanation } from '@domain/api/explanation';
import { type NamedLinks, ordinarySentence, partsOf, sentencesOf } from '@domain/explain/explain';
import { changeOfLink } from '@domain/explain/link-changes';
import type { Split } from '@domain/explain/split-change';
import { word } from '@domain/messages/message';
import { withItems } from '@domain/page/content';
import { pageTargets } from '@domain/page/targets';
import { filtersIn } from '@domain/traffic/filters';
import { trafficChange } from '@projections/traffic/traffic-change';
import { erasOf, type ReportInput } from '@projections/traffic/traffic-report';
import { ReportInputs } from '../report-inputs';
import { coincidences } from './coincidences';

export class GetExplanation extends Query<Explanation> {
  constructor(
    readonly pageId: string,
    readonly query: ExplainQuery,
    readonly language: string,
  ) {
    super();
  }
}

@QueryHandler(GetExplanation)
export class GetExplanationHandler implements IQueryHandler<GetExplanation> {
  constructor(
    private readonly db: Db,
    private readonly inputs: ReportInputs,
  ) {}

  async execute({ pageId, query, language }: GetExplanation): Promise<Explanation> {
    const { of = 'clicks', range, month, from, to, asOf } = query;
    const [input, now] = [await this.inputs.of(pageId, asOf), Date.now()];
    const { period, previous, spans, split, isComparable, isOrdinary } = await trafficChange(input, query, now);
    const end = Math.min(spans[1].to - 1, input.asOf ?? now);
    const changed = await this.changedLinks(input, split, [spans[0].from, spans[1].from, end], language);
    const parts = partsOf(split, changed, of);
    const sentences = isOrdinary ? [ordinarySentence(split.totals, of, isComparable)] : sentencesOf(split, parts, of);
    const times = { since: spans[0].from, from: spans[1].from, to: end };
    const coinciding = isOrdinary ? [] : await coincidences(this.db, await this.inputs.pages(), input, times, language);
    const [countBefore, count] = split.totals;
    return {
      of,
      period,
      previous,
      count,
      countBefore,
      change: count - countBefore,
      isComparable,
      isOrdinary,
      coinciding,
      sentences: sentences.map(({ text, filters }) => ({
        text: word(text, language),
        query: { range, month, from, to, asOf, ...filtersIn(query), ...filtersIn(filters), compare: 'true' },
      })),
      parts: parts.map((part) => ({ ...part, label: word(part.label, language) })),
    };
  }

  private async changedLinks(
    input: ReportInput,
    { links }: Split,
    moments: number[],
    language: string,
  ): Promise<NamedLinks> {
    const { pageId, page } = input;
    // Imported traffic can be older than its page, which then says nothing of what was shown.
    const known = moments.filter((moment) => moment >= Date.parse(page.createdAt));
    if (known.length === 0) return new Map();
    const past = await Promise.all(
      known.map(async (moment) => {
        const then = await this.inputs.pageAt(pageId, moment);
        const targets = pageTargets({ ...withItems(then), shortLinks: then.shortLinks }, moment);
        // A result counts under its block.
        const ids = targets.flatMap(({ id, itemId, isVisible }) => (isVisible ? [id, itemId] : []));
        return { version: then.version, lineup: [...new Set(ids)] };
      }),
    );
    const lineups = past.map(({ lineup }) => lineup);
    const changes = links.flatMap(({ linkId, counts }) => {
      const change = changeOfLink(linkId, counts, lineups);
      return change ? { linkId, change } : [];
    });
    const linkIds = changes.map(({ linkId }) => linkId);
    const eras = await erasOf(await this.inputs.pages(), input, linkIds, language);
    // As visitors last saw it. A client must not learn what it was called while hidden.
    const lastShown = (linkId: string) =>
      (past.findLast(({ lineup }) => lineup.includes(linkId)) ?? past[0])?.version ?? 0;
    const titleOf = (linkId: string) => eras.seenBy({ linkId, pageVersion: lastShown(linkId) })?.title ?? linkId;
    return new Map(changes.map(({ linkId, change }) => [linkId, { change, title: titleOf(linkId) }]));
  }
}
