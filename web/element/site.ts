import { siteFolder } from '#platform';

/**
 * The address, ending in a slash, of the folder that holds index.html, embed.js and embed.html.
 * There is none in the single file, or where someone else's bundler has moved the code.
 */
export function siteUrl(): string | undefined {
  return siteFolder();
}
