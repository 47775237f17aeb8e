import { Alert, Select } from 'antd';
import { useId } from 'react';
import { languageName } from '@domain/language/languages';
import { LANGUAGES } from '@domain/messages/languages.generated';
import { type Header, type PageFields } from '@domain/page/page-fields';
import { capitalized } from '@domain/text';
import { t } from '@frontend/lib/language';
import { Toggle } from '@frontend/lib/ui/toggle';
import { useSubmit } from '@frontend/lib/use-submit';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import { ChoosePicture } from '../pictures/choose-picture';
import { uploadUrl } from '../pictures/images';
import { ProfilePicture } from '../pictures/profile-picture';
import { UPLOAD_FAILED, useUpload } from '../pictures/use-upload';
import { CHOICE_LABELS } from './choice-labels';
import { Choice, Group } from './controls';
import styles from './design.module.css';
import { UPDATE_FAILED } from './use-color-draft';

/** A region changes how dates are written. */
const OFFERED_LANGUAGES = [...LANGUAGES, 'en-GB', 'de-CH', 'es-MX', 'fr-CA', 'pt-PT'];

const HEADER_HINTS: Record<Header, string> = {
  round: t('Your profile picture above your name.'),
  banner: t('A wide picture behind your profile picture.'),
  photo: t('A full-width photo with your name on it. It shows once you upload one.'),
};

const UPLOAD_LABELS = { banner: t('Upload Banner'), photo: t('Upload Photo') };

/** The part of the look that stays when the theme changes. */
export function LayoutTab({ page }: PageProps) {
  const { save, perform } = useEdit();
  const upload = useUpload();
  const set = (changes: Partial<PageFields>) =>
    void perform({ type: 'UpdatePage', changes }, { failure: UPDATE_FAILED });
  const choice = useSubmit(async (file: File) => {
    await save({ type: 'UpdatePage', changes: { headerPictureId: await upload(file, { use: 'header' }) } });
  }, UPLOAD_FAILED);
  const languages = [...new Set([...OFFERED_LANGUAGES, page.language])].sort();
  const languageId = useId();

  return (
    <div className={styles.groups}>
      <Group title={t('Header')}>
        <div>
          <Choice
            label={t('Header layout')}
            choices={CHOICE_LABELS.header}
            value={page.header}
            onChange={(header) => set({ header })}
          />
          <small className="muted">{HEADER_HINTS[page.header]}</small>
        </div>
        {page.header === 'round' ? (
          <ProfilePicture page={page} />
        ) : (
          <div className="row">
            {page.headerPictureId && (
              <img className={styles.thumbnail} src={uploadUrl(page.headerPictureId)} alt={t('Header picture')} />
            )}
            <ChoosePicture
              label={page.headerPictureId ? t('Change') : UPLOAD_LABELS[page.header]}
              choice={choice}
              onRemove={page.headerPictureId ? () => set({ headerPictureId: null }) : undefined}
            />
            {choice.error && <Alert type="error" showIcon title={choice.error} />}
          </div>
        )}
      </Group>
      <Group title={t('Page')}>
        <Toggle
          label={t('Two columns')}
          description={t('On a wide screen, the header stands beside your links.')}
          isOn={page.hasTwoColumns}
          onChange={(hasTwoColumns) => set({ hasTwoColumns })}
        />
        <Toggle
          label={t('Share button')}
          description={t('Lets visitors pass your page on.')}
          isOn={page.showShare}
          onChange={(showShare) => set({ showShare })}
        />
        <div className={styles.field}>
          <label htmlFor={languageId}>{t('Language')}</label>
          <Select
            id={languageId}
            listHeight={400}
            value={page.language}
            options={languages.map((value) => ({ value, label: capitalized(languageName(value)) }))}
            onChange={(language) => set({ language })}
          />
          <small className="muted">{t('For dates, buttons and mail. Your own text is not translated.')}</small>
        </div>
      </Group>
    </div>
  );
}
