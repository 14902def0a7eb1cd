import envPaths from 'env-paths';
import type { GatewayOptions } from '../lib/index.ts';
import { LOG_LEVELS } from './logger.ts';

export interface Settings {
  gateway: GatewayOptions;
  logLevel: (typeof LOG_LEVELS)[number];
  reviewPort?: number;
  browser?: string;
}

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const text = (name: string) => env[name] || undefined;
  const list = (name: string) =>
    text(name)
      ?.split(',')
      .map((item) => item.trim());
  const number = (name: string) => (text(name) ? Number(text(name)) : undefined);
  const zentao = {
    baseUrl: text('ZENTAO_BASE_URL'),
    account: text('ZENTAO_ACCOUNT'),
    password: text('ZENTAO_PASSWORD'),
    token: text('ZENTAO_TOKEN'),
    products: list('ZENTAO_PRODUCTS')?.map(Number),
    httpBackend: text('ZENTAO_HTTP_BACKEND') === 'curl' ? ('curl' as const) : undefined,
  };
  const jira = {
    baseUrl: text('JIRA_URL'),
    token: text('JIRA_PERSONAL_TOKEN'),
    username: text('JIRA_USERNAME'),
    password: text('JIRA_PASSWORD'),
    projects: list('JIRA_PROJECTS'),
  };
  return {
    gateway: {
      dataDir: text('TICKETGATE_DATA_DIR') ?? envPaths('ticketgate', { suffix: '' }).data,
      zentao: zentao.baseUrl ? zentao : undefined,
      jira: jira.baseUrl ? jira : undefined,
      requestTimeoutMs: number('REQUEST_TIMEOUT_MS'),
      retryCount: number('RETRY_COUNT'),
    },
    logLevel: LOG_LEVELS.find((level) => level === text('LOG_LEVEL')) ?? 'info',
    reviewPort: number('TICKETGATE_REVIEW_PORT'),
    browser: text('BROWSER'),
  };
}
