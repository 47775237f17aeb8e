// The drawing's own process. The server sends it one job, and gets the JPEG back.
import { drawShareImage, type ShareImageJob } from './draw';

process.on('message', (job: ShareImageJob) => {
  void drawShareImage(job).then((jpeg) => process.send?.({ result: jpeg }, () => process.disconnect()));
});
