import { useEffect, useMemo, useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.ts';
import type { FrozenFile } from '../api/types.ts';
import { useLoaded } from '../api/use-loaded.ts';
import { Icon } from '../shell/icon.tsx';
import { Folded } from '../text/folded.tsx';
import { reveal } from '../text/invisible.ts';
import { Text } from '../text/text.tsx';
import { t, wordError } from '../words/index.ts';

const RASTER = /^image\/(png|jpeg|gif|webp|bmp|avif)$/;
const PREVIEW_UNASKED_BYTES = 5 * 2 ** 20;

export function Attachment({ id, file, isErased }: { id: string; file: FrozenFile; isErased: boolean }) {
  const { name, size, sourcePath, mediaType } = file;
  const [isWanted, setWanted] = useState(size <= PREVIEW_UNASKED_BYTES);
  const hasPreview = !isErased && (RASTER.test(mediaType) || mediaType === 'text/plain');
  return (
    <figure class="file">
      <figcaption>
        <Icon name="clip" />
        <strong>
          <Text>{name}</Text>
        </strong>
        <span>{formatSize(size)}</span>
        <span class="path">{sourcePath ? <Text>{sourcePath}</Text> : t('file.fromTracker')}</span>
      </figcaption>
      {!hasPreview && <p class="nothing">{t(isErased ? 'file.erased' : 'file.noPreview', { hash: file.sha256 })}</p>}
      {hasPreview && isWanted && <Preview key={file.sha256} id={id} file={file} />}
      {hasPreview && !isWanted && (
        <button type="button" class="fold" aria-keyshortcuts="u" onClick={() => setWanted(true)}>
          {t('file.preview')}
        </button>
      )}
    </figure>
  );
}

function Preview({ id, file: { sha256, mediaType, name } }: { id: string; file: FrozenFile }) {
  const { data, error } = useLoaded(async () => {
    const params = { path: { id, sha256 } };
    const bytes = await dataOf(api.GET('/api/operations/{id}/files/{sha256}', { params, parseAs: 'blob' }));
    return RASTER.test(mediaType) ? new Blob([bytes], { type: mediaType }) : bytes.text();
  }, []);
  if (data instanceof Blob) return <Picture bytes={data} name={name} />;
  if (data === undefined) return <p class="nothing">{error ? wordError(error) : t('page.loading')}</p>;
  return (
    <pre>
      <Folded text={data} />
    </pre>
  );
}

function Picture({ bytes, name }: { bytes: Blob; name: string }) {
  const url = useMemo(() => URL.createObjectURL(bytes), [bytes]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  const [isBroken, setBroken] = useState(false);
  const [isLarge, setLarge] = useState(false);
  if (isBroken) return <p class="nothing">{t('file.broken')}</p>;
  return (
    <button type="button" class="picture" aria-expanded={isLarge} onClick={() => setLarge(!isLarge)}>
      <img src={url} alt={reveal(name)} onError={() => setBroken(true)} />
    </button>
  );
}

function formatSize(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
}
