// Runs in the browser: plays a simulation's mixes through a Speaker, with no audio device.
import { createLimiter } from '../sound/limiter';
import { Speaker } from '../speaker';

/** Each cue is `[seconds, mix]`, or `[seconds, 'pause']`. Nothing may be heard before `wakeAt`. */
export async function render({ cues, seconds, files, sampleRate, wakeAt = 0 }) {
  const context = new OfflineAudioContext(2, Math.round(seconds * sampleRate), sampleRate);
  const { input, output } = createLimiter(context);
  output.connect(context.destination);
  const failures: string[] = [];
  const open = () => (context.currentTime >= wakeAt ? input : undefined);
  const speaker = new Speaker(files, (message) => failures.push(message), { open });

  // Rendering outruns real time, so it waits for files as if they took none to decode.
  const decodings: Promise<unknown>[] = [];
  const decode = context.decodeAudioData.bind(context);
  context.decodeAudioData = (bytes) => {
    const decoding = decode(bytes);
    decodings.push(decoding);
    return decoding;
  };
  const cued = cues.map(async ([time, mix]) => {
    await context.suspend(time);
    try {
      if (mix === 'pause') speaker.pause();
      else speaker.play(mix);
      await Promise.allSettled(decodings);
    } finally {
      void context.resume();
    }
  });
  const [buffer] = await Promise.all([context.startRendering(), ...cued]);
  return { left: buffer.getChannelData(0), right: buffer.getChannelData(1), failures };
}
