// Times an export beside its two halves and beside a MediaRecorder capture. See docs/export.md.
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { parseArgs } from 'node:util';
import { chunkUrl, withClip } from './clip-page.js';

const { values } = parseArgs({
  options: {
    prompt: { type: 'string', default: 'ocean dragon' },
    size: { type: 'string', default: '640x360' },
  },
});
const [width, height] = values.size.split('x').map(Number);
const seconds = ({ ms }) => `${(ms / 1000).toFixed(1)} s`;

async function framesIn(bytes) {
  if (!bytes.length) return 0;
  const input = new Input({ source: new BufferSource(new Uint8Array(bytes)), formats: ALL_FORMATS });
  return (await (await input.getPrimaryVideoTrack()).computePacketStats()).packetCount;
}

await withClip(values.prompt, async (page) => {
  const measure = (name, options) =>
    page.evaluate(
      async ([name, options]) => (await import('/tools/in-page.js'))[name](options),
      [name, { width, height, ...options }],
    );
  const { frames } = await page.$eval('pf-clip', (clip) => clip.screenplay);
  console.log(`"${values.prompt}", ${frames} frames at ${width}×${height}\n`);
  console.log(
    '| Format | Export | Drawing alone | Encoding alone | Frames | File |\n|---|---|---|---|---|---|',
  );

  const drawing = await measure('drawingAlone');
  for (const { format } of await page.$eval('pf-clip', (clip) => clip.exportFormats())) {
    const encoding = await measure('encodingAlone', { format, encoderUrl: chunkUrl('encode') });
    const whole = await measure('wholeExport', { format });
    const cells = [
      format,
      ...[whole, drawing, encoding].map(seconds),
      frames,
      `${Math.round(whole.bytes / 1000)} KB`,
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }

  const capture = await measure('mediaRecorder');
  const kept = await framesIn(capture.file);
  const size = `${Math.round(capture.file.length / 1000)} KB`;
  console.log(
    `| MediaRecorder | ${seconds(capture)} | | | ${kept} (${Math.max(0, frames - kept)} dropped) | ${size} |`,
  );
});
