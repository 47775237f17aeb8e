import { SAMPLES } from '@domain/samples/samples';
import { ScaledPage } from '../preview/page-preview';
import { samplePage } from '../preview/sample-page';

export default function SamplePhones() {
  return SAMPLES.map((sample) => (
    <div key={sample.username}>
      <ScaledPage {...samplePage(sample)} scale={0.62} height={480} />
    </div>
  ));
}
