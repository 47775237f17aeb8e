import { Injectable } from '@nestjs/common';
import { PageReader } from '@backend/pages/page-reader';
import { Settings } from '@backend/platform/settings';
import { aspectOf, goalIdsOf, testableAspects } from '@domain/ab-tests/ab-test';
import type { EditEffect } from '@domain/api/explanation';
import { type BlockEdit, blockEditsIn } from '@domain/explain/block-edits';
import { EventLog } from '@domain/log/event-log';
import { pageStream } from '@domain/log/streams';
import { evolveStored } from '@domain/page/page';
import type { Page } from '@domain/page/state';
import { targetsIn } from '@domain/page/targets';
import { visitorIdOf } from '@domain/page/visitor-id';
import { yielding } from '@projections/support/yielding';
import { ReportInputs } from '../report-inputs';

/** As many as one page of History has. */
const VERSIONS = 50;
/** This many more are read on each side, to find the edits that end a comparison. */
const MARGIN = 100;

@Injectable()
export class EditEffects {
  constructor(
    private readonly log: EventLog,
    private readonly inputs: ReportInputs,
    private readonly reader: PageReader,
    private readonly settings: Settings,
  ) {}

  /** For the edits of single blocks among the versions before `before`, newest first. */
  async list(pageId: string, before = Infinity): Promise<EditEffect[]> {
    const [{ page, traffic }, now] = [await this.inputs.of(pageId), Date.now()];
    const last = Math.min(before - 1, page.version);
    const edits = (await this.editsAround(pageId, last))
      .filter(({ version }) => version > last - VERSIONS && version <= last)
      .flatMap((edit) => {
        const blocks = edit.earlier.blocks.items;
        const block = blocks.find(({ id }) => id === edit.blockId);
        const goalIds = block ? goalIdsOf(blocks, block) : [];
        const canBeClicked = blocks.some((each) => goalIds.includes(each.id) && targetsIn(each).length > 0);
        return canBeClicked ? { ...edit, goalIds } : [];
      })
      .reverse();
    if (edits.length === 0) return [];

    const spans = edits.map(({ goalIds, before, after }) => ({ goalIds, before, after }));
    const effects = await traffic.ask({ kind: 'edits', edits: spans, timeZone: page.timeZone });
    return edits.map((edit, index): EditEffect => {
      const { version, blockId, after } = edit;
      const effect = effects[index] ?? { verdict: after.to > now ? 'tooEarly' : 'tooFew' };
      return { version, blockId, ...effect, test: effect.verdict === 'unclear' ? this.testOf(edit, page) : undefined };
    });
  }

  private async editsAround(pageId: string, last: number): Promise<BlockEdit[]> {
    const first = await this.reader.at(pageId, Math.max(1, last - VERSIONS - MARGIN));
    const steps: { page: Page; time: number }[] = [];
    for await (const event of yielding(this.log.read(pageStream(pageId), { from: first.version + 1 }))) {
      if (event.version > last + MARGIN) break;
      steps.push({ page: evolveStored(steps.at(-1)?.page ?? first, event), time: Date.parse(event.time) });
    }
    return blockEditsIn(first, steps);
  }

  /** The block as it is, against what it was before the edit. */
  private testOf({ blockId, earlier }: BlockEdit, page: Page): EditEffect['test'] {
    const [was, is] = [earlier, page].map(({ blocks }) => blocks.items.find(({ id }) => id === blockId));
    if (!was || !is?.isActive || page.test || visitorIdOf(page, this.settings) !== 'stored') return undefined;
    for (const aspect of testableAspects(page.blocks.items, is)) {
      const b = aspectOf(earlier.blocks.items, was, aspect);
      if (b && b !== aspectOf(page.blocks.items, is, aspect)) return { aspect, b };
    }
    return undefined;
  }
}
