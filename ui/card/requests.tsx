import { fetchOperation } from '../api/client.ts';
import type { Card, OperationDetail } from '../api/types.ts';
import { useLoaded } from '../api/use-loaded.ts';
import { Folded } from '../text/folded.tsx';
import { Sentence, Text } from '../text/text.tsx';
import { formatMoment, t, word, wordError } from '../words/index.ts';

/** The exact requests of an operation, what identifies it, and what has happened to it. */
export function Requests({ card }: { card: Card }) {
  const { data, error } = useLoaded(() => fetchOperation(card.id), [card.digest, card.state]);
  if (!data) return <p class="requests nothing">{error ? wordError(error) : t('page.loading')}</p>;
  const facts = [
    ['detail.risk', data.riskReasons.map(word).join(' ')],
    ['detail.site', data.connection.baseUrl],
    ['detail.tool', data.tool],
    ['detail.id', data.id],
    ['detail.digest', data.digest],
  ] as const;
  return (
    <div class="requests">
      {data.requests.length === 0 && <p class="nothing">{t('detail.none')}</p>}
      {data.requests.map((request) => (
        <Request request={request} />
      ))}
      <dl class="fields">
        {facts.map(([label, value]) => (
          <>
            <dt>{t(label)}</dt>
            <dd>
              <Text>{value}</Text>
            </dd>
          </>
        ))}
        <dt>{t('detail.events')}</dt>
        <dd>
          {data.events.map(({ at, state, reason, arguments: version }, index) => (
            <div>
              <time dateTime={at}>{formatMoment(at)}</time> <strong>{t(`state.${state}`)}</strong>{' '}
              {reason && <Sentence note={reason} />}
              {version && (
                <pre>
                  <strong>{t(index === 0 ? 'detail.agentVersion' : 'detail.editedVersion')}</strong>{' '}
                  <Folded text={JSON.stringify(version, null, 2)} />
                </pre>
              )}
            </div>
          ))}
        </dd>
      </dl>
    </div>
  );
}

function Request({ request }: { request: OperationDetail['requests'][number] }) {
  const json = (value: unknown) => JSON.stringify(value, null, 2);
  const extras = (['form', 'upload', 'references'] as const).flatMap((part) =>
    request[part] ? `${t(`detail.${part}`)}: ${json(request[part])}` : [],
  );
  const parts = [...(request.body === undefined ? [] : [json(request.body)]), ...extras];
  return (
    <pre>
      <strong>
        <Text>{`${request.method} ${request.url}`}</Text>
      </strong>
      {parts.map((part) => (
        <div>
          <Folded text={part} />
        </div>
      ))}
    </pre>
  );
}
