import { imageMeta } from 'image-meta';

/** The formats that every browser decodes in a worker. */
const FORMATS = ['png', 'jpg', 'gif', 'webp', 'bmp'];

/** An image file's size as it is shown, read from its header. Undefined if it is no such image. */
export function measureImage(bytes: Uint8Array): { width: number; height: number } | undefined {
  try {
    const { width, height, type = '', orientation = 1 } = imageMeta(bytes);
    if (!FORMATS.includes(type) || !(width > 0 && height > 0)) return undefined;
    // A phone stores an upright photograph on its side, with a note that browsers obey.
    const onItsSide = type === 'png' ? isSidewaysPng(bytes) : type === 'jpg' && orientation >= 5;
    return onItsSide ? { width: height, height: width } : { width, height };
  } catch {
    return undefined;
  }
}

/** The library reads EXIF only in a JPEG. Tag 0x112 is the orientation, in either byte order. */
function isSidewaysPng(bytes: Uint8Array): boolean {
  const [head] = new TextDecoder('latin1').decode(bytes.subarray(0, 1 << 16)).split('IDAT');
  // eslint-disable-next-line no-control-regex
  return /eXIf[^]*(\x01\x12\0\x03\0\0\0\x01\0|\x12\x01\x03\0\x01\0\0\0)[\x05-\x08]/.test(head);
}
