// A bug's page dresses up its steps. These go between that form, the stored one, and the one that stores it again.

/** The page links bare addresses. A link that was stored with a `target` has a `rel` too. */
const AUTOMATIC_LINK = /<a href=(["'])(https?:\/\/[\w=?./&%;-]+)\1 target=\1_blank\1>\2<\/a>/gi;
const IMAGE = /<img onload="setImageSize\(this,\d*\)" src="([^"]*)" /g;
const FILE_BY_PATH = /\/file-read-(?<id>\d+)\.(?<type>\w+)$/;
const FILE_BY_QUERY = /\?m=file&f=read&t=(?<type>\w+)&fileID=(?<id>\d+)$/;

/** The text as the database holds it, where an image of the site's own is `{12.png}`. */
export function storedHtmlOf(shown: string): string {
  return shown.replace(AUTOMATIC_LINK, '$2').replace(IMAGE, (_, source: string) => {
    const file = (FILE_BY_PATH.exec(source) ?? FILE_BY_QUERY.exec(source))?.groups;
    return `<img src="${file ? `{${file.id}.${file.type}}` : source}" `;
  });
}

/** Sent as it is stored, an image would break. ZenTao turns its own address for the file back into `{12.png}`. */
export function sendableHtml(stored: string, baseUrl: string, style: 'path' | 'query'): string {
  const root = new URL(`${baseUrl}/`).pathname;
  return stored.replace(/ src="\{(\d+)\.(\w+)\}" /g, (_, id, type) => {
    const page =
      style === 'path' ? `file-read-${id}.${type}` : `index.php?m=file&amp;f=read&amp;t=${type}&amp;fileID=${id}`;
    return ` src="${root}${page}" `;
  });
}
