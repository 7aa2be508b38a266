/** The page, with the whole address of the picture that a shared link shows. Chat apps take no relative one. */
export function withPreviewAt(html: string, site: URL): string {
  // A parsed address is already encoded, except that its host may hold a quotation mark.
  const address = new URL("share.jpg", site).href.replaceAll('"', "%22");
  return html.replace('content="share.jpg"', () => `content="${address}"`);
}
