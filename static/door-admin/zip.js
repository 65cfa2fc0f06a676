// A chosen folder is sent as one ZIP: a form would lose its paths, and Django takes 100 files.

const NEEDS_DEFLATE = 20;
const UTF8_NAMES = 0x800;
const DEFLATED = 8;
// One date for all, so that the same folder is the same upload.
const NEW_YEAR_1980 = 0x21;

/** @param {number[]} numbers */
const shorts = (...numbers) => new Uint16Array(numbers);
/** @param {number[]} numbers */
const longs = (...numbers) => new Uint32Array(numbers);

/** A gzip is 10 bytes, the deflated file, its CRC-32 and its size. @param {File} file */
async function deflate(file) {
  const gzip = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  return { bytes: gzip.slice(10, -8), crc: gzip.slice(-8, -4) };
}

/** @param {File[]} files @param {(share: number) => void} showProgress */
export async function zipFolder(files, showProgress) {
  const entries = [];
  const directory = [];
  let offset = 0;
  for (const file of files) {
    const { bytes, crc } = await deflate(file);
    const name = new TextEncoder().encode(file.webkitRelativePath);
    const facts = new Blob([
      shorts(NEEDS_DEFLATE, UTF8_NAMES, DEFLATED, 0, NEW_YEAR_1980),
      crc,
      longs(bytes.size, file.size),
      shorts(name.length, 0),
    ]);
    const entry = new Blob(["PK\x03\x04", facts, name, bytes]);
    const place = [shorts(0, 0, 0), longs(0, offset)];
    directory.push(new Blob(["PK\x01\x02", shorts(NEEDS_DEFLATE), facts, ...place, name]));
    entries.push(entry);
    offset += entry.size;
    showProgress(entries.length / files.length);
  }
  const listing = new Blob(directory);
  const end = [shorts(0, 0, files.length, files.length), longs(listing.size, offset), shorts(0)];
  const [folder] = files[0].webkitRelativePath.split("/");
  return new File([...entries, listing, "PK\x05\x06", ...end], `${folder}.zip`);
}
