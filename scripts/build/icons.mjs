// The icon is a ring of eight seats, one of them marked. All of it lies within the safe zone of a maskable icon.
import { PNG } from 'pngjs';

const BACKGROUND = '#0f5f73';
const SEATS = Array.from({ length: 8 }, (_, seat) => ({
  x: 50 + 27 * Math.sin((seat * Math.PI) / 4),
  y: 50 - 27 * Math.cos((seat * Math.PI) / 4),
  ...(seat === 1 ? { radius: 10.5, color: '#ff9c57' } : { radius: 7, color: '#ffffff' }),
}));

export function iconSvg() {
  const seats = SEATS.map(
    ({ x, y, radius, color }) => `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${radius}" fill="${color}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="6 6 88 88"><rect x="6" y="6" width="88" height="88" rx="20" fill="${BACKGROUND}"/>${seats.join('')}</svg>`;
}

/** @param {number} size */
function iconPng(size) {
  const rgba = (/** @type {string} */ color) => Buffer.from(`${color.slice(1)}ff`, 'hex');
  const png = new PNG({ width: size, height: size });
  png.data.fill(rgba(BACKGROUND));
  for (const seat of SEATS) {
    const [x, y, radius] = [seat.x, seat.y, seat.radius].map((length) => (length * size) / 100);
    const color = rgba(seat.color);
    for (let row = Math.floor(y - radius - 1); row <= y + radius; row++) {
      for (let column = Math.floor(x - radius - 1); column <= x + radius; column++) {
        const cover = Math.max(0, Math.min(1, radius + 0.5 - Math.hypot(column + 0.5 - x, row + 0.5 - y)));
        const at = 4 * (row * size + column);
        for (const channel of [0, 1, 2]) png.data[at + channel] += cover * (color[channel] - png.data[at + channel]);
      }
    }
  }
  return PNG.sync.write(png, { filterType: 2 });
}

/** What makes the app installable. @returns {import('./bundle.mjs').Files} */
export function iconsAndManifest() {
  const manifest = {
    name: 'Ring Lab · 圆环实验室',
    short_name: 'Ring Lab',
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: '#ffffff',
    theme_color: BACKGROUND,
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icons/icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  };
  /** @type {import('./bundle.mjs').Files} */
  const files = new Map([
    ['manifest.webmanifest', JSON.stringify(manifest)],
    ['icons/icon.svg', iconSvg()],
  ]);
  for (const size of [180, 192, 512]) files.set(`icons/icon-${size}.png`, iconPng(size));
  return files;
}
