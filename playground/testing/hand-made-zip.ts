import { crc32, deflateRawSync } from 'node:zlib';

export interface HandMadeEntry {
  name: string | Buffer;
  data?: string | Uint8Array;
  /** These override what is true of the data. */
  size?: number;
  crc?: number;
  packed?: Buffer;
  flags?: number;
  method?: number;
  unixMode?: number;
  extra?: Buffer;
  zip64?: boolean;
}

/** Little-endian numbers, each as `[bytes, value]`. */
export function fields(...values: [number, number][]) {
  return Buffer.concat(
    values.map(([length, value]) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return bytes.subarray(0, length);
    }),
  );
}

/** A zip made with none of our code. As in the Finder's, sizes follow the data and no name is marked as UTF-8. */
export function handMadeZip(entries: HandMadeEntry[]) {
  const [body, directory] = [[], []];
  let offset = 0;
  for (const entry of entries) {
    const [name, data] = [Buffer.from(entry.name), Buffer.from(entry.data ?? '')];
    const { packed = deflateRawSync(data), size = data.length, crc = crc32(data) } = entry;
    const { flags = 8, method = 8, unixMode = 0o100644, zip64 } = entry;
    const wide = fields([2, 1], [2, 24], [8, size], [8, packed.length], [8, offset]);
    const extra = zip64 ? wide : (entry.extra ?? Buffer.alloc(0));
    const narrow = (value: number): [number, number] => [4, zip64 ? 0xffffffff : value];
    const how = fields([2, 20], [2, flags], [2, method], [4, 0x210000]);
    const local = Buffer.concat([
      ...[fields([4, 0x04034b50]), how, fields([8, 0], [4, 0], [2, name.length], [2, 0]), name],
      ...[packed, fields([4, 0x08074b50], [4, crc], [4, packed.length], [4, size])],
    ]);
    directory.push(
      ...[fields([4, 0x02014b50], [2, 0x314]), how],
      fields([4, crc], narrow(packed.length), narrow(size), [2, name.length], [2, extra.length]),
      ...[fields([8, 0], [2, unixMode], narrow(offset)), name, extra],
    );
    body.push(local);
    offset += local.length;
  }
  const listing = Buffer.concat(directory);
  const count: [number, number] = [2, entries.length];
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    count,
    count,
    [4, listing.length],
    [4, offset],
    [2, 0],
  );
  return Buffer.concat([...body, listing, end]);
}
