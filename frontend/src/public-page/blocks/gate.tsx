import type { ReactNode } from 'react';
import type { Gate } from '@domain/blocks/gate';
import type { GroupBlock } from '@domain/blocks/kinds/group';
import type { LinkBlock } from '@domain/blocks/kinds/link';
import { gateWords } from '@domain/blocks/locked';
import { asTyped } from '../as-typed';
import { destination } from '../attributes';
import type { BlockProps, ScriptName, Style } from '../context';
import { OutlineIcon } from '../icons';
import { CARD_CSS, Details, Icon, ICON_CSS, Line, PILL_CSS } from './shared';
import { FORM_CSS, labelled, VisitorForm } from './visitor-form';

const GATE_CSS = `
.lf .lf-gated summary { cursor: pointer; list-style: none; }
.lf .lf-gated summary::-webkit-details-marker { display: none; }
.lf .lf-gated > summary:focus-visible { outline: 3px solid var(--text); outline-offset: 3px; }
.lf .lf-gated > .lf-card { display: grid; gap: 10px; margin-top: 8px; }
.lf .lf-gated .lf-card :is(a, summary).lf-pill, .lf .lf-gated output a {
  display: block; padding: 12px; font-size: 15px; text-align: center; white-space: normal;
}
.lf .lf-gated .lf-form output a { margin-top: 8px; border-radius: var(--radius); background: var(--link-text); color: var(--on-link-text); text-decoration: none; }
.lf .lf-gated .lf-card [open] > summary.lf-pill:not(:focus-visible) { display: none; }
.lf .lf-gated:has([data-done]) > summary :is(.lf-description, .lf-icon) { visibility: hidden; }`;

type Gated = LinkBlock | GroupBlock;

const asksForCode = ({ gate }: Gated) => gate?.type === 'code';

export const GATE_STYLES: Style<Gated>[] = [
  ...[ICON_CSS, CARD_CSS, PILL_CSS].map((css): Style<Gated> => [css, ({ gate }) => gate]),
  [FORM_CSS, asksForCode],
  [GATE_CSS, ({ gate }) => gate],
];

export const gateScripts = (block: Gated): ScriptName[] => (asksForCode(block) ? ['form'] : []);

/** Shows no picture, and needs no script. `children` are a group's links. */
export function GateView({ block, page, gate, children }: BlockProps<Gated> & { gate: Gate; children?: ReactNode }) {
  const { hint, button } = gateWords(gate, page.words);
  return (
    <li>
      <details className="lf-gated" data-keep={`${block.id}-gate`}>
        <summary className="lf-link" data-icon="">
          <Icon>
            <OutlineIcon name={gate.type === 'code' ? 'lock' : 'warning'} />
          </Icon>
          <Line className="lf-title" text={block.title} />
          <Details ours={[hint]} theirs={block.kind === 'link' ? block.description : ''} />
        </summary>
        <div className="lf-card">
          {gate.type === 'warning' && gate.text && <p {...asTyped(gate.text)} />}
          {gate.type === 'code' ? (
            <VisitorForm block={block} page={page} to="unlock" button={button} isCounted={false}>
              <input name="code" autoComplete="off" autoCapitalize="off" required {...labelled(page.words.code)} />
            </VisitorForm>
          ) : block.kind === 'link' ? (
            <a className="lf-pill" {...destination(block)}>
              {button}
            </a>
          ) : (
            <details data-keep={block.id}>
              <summary className="lf-pill">{button}</summary>
              <ul className="lf-links">{children}</ul>
            </details>
          )}
        </div>
      </details>
    </li>
  );
}
