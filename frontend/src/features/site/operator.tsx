import { parseAddress } from '@domain/page/address';
import { problemWith } from '@domain/refusal';
import { endpoints } from '@frontend/lib/endpoints';

/** The operator's name and contact from the settings, for use inside a sentence. */
export function Operator() {
  const { operatorName, operatorContact: contact } = endpoints.useSiteInfoQuery().data ?? {};
  const name = operatorName ?? 'the person who runs this site';
  if (!contact) return name;
  const isAddress = !problemWith(() => parseAddress(contact));
  return (
    <>
      {name} ({isAddress ? <a href={parseAddress(contact)}>{contact}</a> : contact})
    </>
  );
}
