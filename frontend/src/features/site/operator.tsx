import { parseAddress } from '@domain/page/address';
import { problemWith } from '@domain/refusal';
import { siteApi } from './site-api';

/** The operator's name and contact from the settings, for use inside a sentence. */
export function Operator() {
  const { operatorName, operatorContact: contact } = siteApi.useSiteQuery().data ?? {};
  const name = operatorName ?? 'the person who runs this site';
  if (!contact) return name;
  const isAddress = !problemWith(() => parseAddress(contact));
  return (
    <>
      {name} ({isAddress ? <a href={parseAddress(contact)}>{contact}</a> : contact})
    </>
  );
}
