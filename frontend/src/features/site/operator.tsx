import { parseAddress } from '@domain/page/address';
import { tryParse } from '@domain/refusal';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';

/** The operator's name and contact from the settings, for use inside a sentence. */
export function Operator() {
  const { operatorName, operatorContact: contact } = endpoints.useSiteInfoQuery().data ?? {};
  const name = operatorName ?? t('the person who runs this site');
  if (!contact) return name;
  const url = tryParse(() => parseAddress(contact));
  return (
    <>
      {name} (<bdi>{url ? <a href={url}>{contact}</a> : contact}</bdi>)
    </>
  );
}
