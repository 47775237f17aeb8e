import { LinkOutlined } from '@ant-design/icons';
import { Form, Select } from 'antd';
import { useContext, useState } from 'react';
import { SCREENS } from '@domain/api/screens';
import { nameOf } from '@domain/blocks/block';
import { LINK_DISPLAYS, type LinkBlock } from '@domain/blocks/kinds/link';
import { hasTiles } from '@domain/blocks/nesting';
import { SHAPES } from '@domain/blocks/rules';
import { schemeOf } from '@domain/page/address';
import { platformAt, platformOf } from '@domain/page/platforms';
import { PLAYER_NAMES, playerFor } from '@domain/page/players';
import { Destination } from '@frontend/features/links/link-row';
import { usePage } from '@frontend/features/page/use-page';
import { joinFacts } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { displayFor } from '../pasted';
import { ThumbnailField } from '../thumbnail';
import { useEnrichment } from '../use-enrichment';
import type { BlockForm } from './block-form';
import {
  AddressField,
  ChoiceField,
  choiceLabel,
  DescriptionField,
  Editing,
  showPicture,
  TextField,
  ToggleField,
  useValues,
} from './fields';
import { GATE_LABEL, GateField } from './gate-field';

const DISPLAY_HINT = t('Featured is large. There are players for {players}.', { players: PLAYER_NAMES });
const TILE_HINT = t('Tiles that follow each other sit two in a row. A tile on its own is wide.');

export const linkForm: BlockForm<LinkBlock> = {
  noun: t('Link'),
  blurb: t('A button, a tile, a large cover or a player'),
  Icon: LinkOutlined,
  labels: {
    url: t('URL'),
    title: t('Title'),
    description: t('Description'),
    icon: t('Emoji'),
    thumbnailId: [t('Picture'), showPicture],
    showLogo: [t('Logo'), () => t('Shown')],
    display: [t('Show as'), choiceLabel],
    shape: [t('Cover'), choiceLabel],
    price: t('Price'),
    gate: GATE_LABEL,
    groupId: [t('Group'), (id) => <GroupName id={id} />],
  },
  Fields,
  Summary: ({ block: { url, description, price } }) => (
    <>
      <Destination url={url} />
      {(description || price) && <p dir="auto">{joinFacts(description, price)}</p>}
    </>
  ),
};

const withScheme = (typed: string) => (schemeOf(typed.trim()) ? typed.trim() : `https://${typed.trim()}`);

const useGroups = () => usePage().page?.blocks.filter((block) => block.kind === 'group') ?? [];

function GroupName({ id }: { id: string }) {
  return useGroups()
    .filter((group) => group.id === id)
    .map(nameOf);
}

function Fields({ block }: { block?: LinkBlock }) {
  const filling = { title: 'title', description: 'description', thumbnailId: 'thumbnailId' } as const;
  const enrichment = useEnrichment(filling, (form) => form.getFieldValue('url') as string, block?.url);
  const { url = '', display, groupId, price, icon, thumbnailId, gate } = useValues<LinkBlock>();
  const address = withScheme(url);
  const platform = !icon && !thumbnailId && platformAt(address);
  const { isPromoted } = useContext(Editing);
  const groups = useGroups().filter(() => !isPromoted);
  const isTile = groups.some((group) => group.id === groupId && hasTiles(group));
  const isGated = Boolean(gate) || groups.some((group) => group.id === groupId && group.gate);
  const [hadPrice] = useState(Boolean(price));
  const form = Form.useFormInstance();
  /** A new link is shown as a pasted one is, until its creator chooses. */
  function followAddress(typed: string): void {
    if (!block && !form.isFieldTouched('display'))
      form.setFields([{ name: 'display', value: displayFor(withScheme(typed)), touched: false }]);
  }

  return (
    <>
      <AddressField
        name="url"
        autoFocus
        placeholder={t('example.com/listen')}
        hint={<span role="status">{enrichment.status ?? t('A web address, an email address or a phone number')}</span>}
        onChange={({ target }) => followAddress(target.value)}
        {...enrichment.inputProps}
      />
      <TextField name="title" placeholder={t('My new single')} />
      {(groupId || display === 'tile' || display === 'featured' || hadPrice) && (
        <TextField name="price" isOptional placeholder={t('$25')} />
      )}
      <DescriptionField />
      <div className="row" style={{ alignItems: 'start', columnGap: 16 }}>
        <TextField name="icon" style={{ width: 72, textAlign: 'center' }} />
        <Form.Item name="thumbnailId" label={t('Or a picture')}>
          <ThumbnailField label={t('Upload Thumbnail')} />
        </Form.Item>
      </div>
      {platform && (
        <ToggleField name="showLogo" label={t('Show the {platform} logo', { platform: platformOf(platform).label })} />
      )}
      {!isTile && !gate && (
        <ChoiceField
          name="display"
          choices={LINK_DISPLAYS}
          unavailable={playerFor(address) || display === 'player' ? undefined : 'player'}
          hint={display === 'tile' ? TILE_HINT : DISPLAY_HINT}
        />
      )}
      {!isTile && display === 'featured' && thumbnailId && <ChoiceField name="shape" choices={SHAPES} />}
      {groups.length > 0 && (
        <Form.Item
          name="groupId"
          label={t('Group')}
          normalize={(id: string) => id || null}
          getValueProps={(id: string | null) => ({ value: groups.some((group) => group.id === id) ? id : '' })}
        >
          <Select
            options={[
              { value: '', label: t('None') },
              ...groups.map((group) => ({ value: group.id, label: nameOf(group) })),
            ]}
          />
        </Form.Item>
      )}
      <GateField />
      {/* A short link would lead round a gate. */}
      {block && !isPromoted && !IS_ON_DRAFT && !isGated && (
        <Form.Item>
          <LinkButton
            to={`${SCREENS.shortLinks}?${new URLSearchParams({ edit: 'new', url: block.url, title: block.title }).toString()}`}
          >
            {t('Give It a Short Link')}
          </LinkButton>
        </Form.Item>
      )}
    </>
  );
}
