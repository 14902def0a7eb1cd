import type { Messages } from '../../../model/notes.ts';

/** Why Jira could not be reached, or did not answer. */
export const connectionMessages = {
  'jira.refused': { en: 'Jira refused it ({status}): {message}', zh: 'Jira 拒绝了请求（{status}）：{message}' },
  'jira.tokenRejected': {
    en: 'Jira did not accept the token. It may have expired.',
    zh: 'Jira 未接受令牌，可能已过期。',
  },
  'jira.passwordRejected': {
    en: 'Jira did not accept the password of {account}. Correct it, or use a token, and restart the server.',
    zh: 'Jira 未接受 {account} 的密码。请更正密码或改用令牌，然后重启服务。',
  },
  'jira.captcha': {
    en: 'Jira wants a CAPTCHA from {account}. Sign in once in a browser, and restart the server.',
    zh: 'Jira 要求 {account} 输入验证码。请先在浏览器中登录一次，然后重启服务。',
  },
  'jira.said': { en: 'Jira said: {said}', zh: 'Jira 返回：{said}' },
  'jira.notFound': {
    en: 'Not found, or hidden from this account. Jira said: {said}',
    zh: '不存在，或此账号无权查看。Jira 返回：{said}',
  },
  'jira.forbidden': {
    en: 'This account may not do that; a Jira administrator can allow it. Jira said: {said}',
    zh: '此账号没有权限，可请 Jira 管理员授权。Jira 返回：{said}',
  },
  'jira.notOffered': {
    en: 'Jira, or a proxy before it, does not offer that. Its administrator can say why. Jira said: {said}',
    zh: 'Jira 或其前置代理未开放此功能，可向管理员了解原因。Jira 返回：{said}',
  },
  'jira.failed': {
    en: 'Jira failed with status {status}. Try again later, or tell its administrator. Jira said: {said}',
    zh: 'Jira 出错（状态 {status}）。请稍后重试，或联系管理员。Jira 返回：{said}',
  },
  'jira.noUrl': {
    en: 'Jira is not set up: set JIRA_URL, or run `ticketgate init`.',
    zh: '尚未配置 Jira：请设置 JIRA_URL，或运行 `ticketgate init`。',
  },
  'jira.noCredentials': {
    en: 'Jira is not set up: set JIRA_PERSONAL_TOKEN, or JIRA_USERNAME with JIRA_PASSWORD, or run `ticketgate init`.',
    zh: '尚未配置 Jira：请设置 JIRA_PERSONAL_TOKEN，或 JIRA_USERNAME 和 JIRA_PASSWORD，也可运行 `ticketgate init`。',
  },
  'jira.anonymous': {
    en: 'Jira accepts the credentials, but answered this request as anonymous. Some sites do so for downloads made with a token; a Jira administrator can look into it.',
    zh: 'Jira 接受了凭据，却按匿名用户处理此请求。部分站点在用令牌下载时会这样，可请 Jira 管理员排查。',
  },
  'jira.noApi': {
    en: 'There is no Jira API at {url}. Check JIRA_URL; it may need a path such as /jira.',
    zh: '{url} 上没有 Jira API。请检查 JIRA_URL，可能需要加上 /jira 之类的路径。',
  },
  'jira.cloud': {
    en: '{url} is Jira Cloud. ticketgate works with Jira Server and Data Center.',
    zh: '{url} 是 Jira Cloud。ticketgate 仅支持 Jira Server 和 Data Center。',
  },
} satisfies Messages;
