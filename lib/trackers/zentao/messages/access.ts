import type { Messages } from '../../../model/notes.ts';

/** Why the site cannot be reached or used. */
export const access = {
  'zentao.unconfigured': {
    en: 'ZenTao is not set up. Set {settings}, or run `ticketgate init`.',
    zh: '禅道尚未配置。请设置 {settings}，或运行 `ticketgate init`。',
  },
  'zentao.credentials': {
    en: 'ZENTAO_ACCOUNT and ZENTAO_PASSWORD (or ZENTAO_TOKEN)',
    zh: 'ZENTAO_ACCOUNT 和 ZENTAO_PASSWORD（或 ZENTAO_TOKEN）',
  },
  'zentao.bound': { en: 'This server is bound to {baseUrl}.', zh: '此服务已绑定到 {baseUrl}。' },
  'zentao.needsPassword': {
    en: 'Signing in to another site or account needs its password or token.',
    zh: '登录其他站点或账号需要相应的密码或令牌。',
  },
  'zentao.badToken': {
    en: 'The ZenTao token holds characters that no token has. Copy it again.',
    zh: '禅道令牌含有无效字符，请重新复制。',
  },
  'zentao.formBarred': {
    en: 'This ZenTao takes plain comments only through its web pages, and something such as single sign-on keeps the token from them. Its administrator can let it through.',
    zh: '此禅道只能通过网页添加备注，但令牌被单点登录等机制拦截。请联系管理员放行。',
  },
  'zentao.passwordRejected': {
    en:
      'ZenTao rejected the sign-in as {account} ({message}). It is not tried again, since six failures lock the ' +
      'account. Correct ZENTAO_PASSWORD and restart.',
    zh: '禅道拒绝了 {account} 的登录（{message}）。连续失败六次会锁定账号，因此不再重试。请更正 ZENTAO_PASSWORD 后重启。',
  },
  'zentao.tokenRejected': {
    en: 'ZenTao rejected the token. ZENTAO_TOKEN needs renewing, or an account and password in its place.',
    zh: '禅道拒绝了令牌。请更新 ZENTAO_TOKEN，或改用账号和密码。',
  },
  'zentao.tokenIgnored': {
    en: "ZenTao rejected a token it had just issued. Its administrator should check PHP's sessions and any proxy.",
    zh: '禅道拒绝了刚签发的令牌。请管理员检查 PHP 会话和代理设置。',
  },
  'zentao.tokenExpired': { en: 'The ZenTao sign-in had expired.', zh: '禅道登录已过期。' },
  'zentao.noSignIn': { en: 'Could not sign in to ZenTao. {message}', zh: '无法登录禅道。{message}' },
  'zentao.noApi': {
    en: 'No ZenTao API answers at {baseUrl}. Check ZENTAO_BASE_URL; it often ends in /zentao.',
    zh: '{baseUrl} 上没有禅道 API。请检查 ZENTAO_BASE_URL，它通常以 /zentao 结尾。',
  },
  'zentao.noPrivilege': {
    en: '{account} lacks the ZenTao privilege {privilege}. An administrator can grant it.',
    zh: '{account} 没有禅道权限 {privilege}，请联系管理员分配。',
  },
  'zentao.notFound': {
    en: 'ZenTao did not find {what}, or this account may not see it.',
    zh: '禅道中找不到该对象（{what}），或此账号无权查看。',
  },
  'zentao.denied': {
    en: 'ZenTao refused access to {what} ({message}). An administrator can grant it.',
    zh: '禅道拒绝访问（{what}）：{message}。请联系管理员授权。',
  },
  'zentao.unavailable': {
    en: 'ZenTao answered with error {status} for {what}. Try again later, or ask its administrator.',
    zh: '禅道返回错误 {status}（{what}）。请稍后重试，或联系管理员。',
  },
  'zentao.notJson': {
    en:
      'A web page, a redirect or nothing answered instead of the API for {what} (status {status}). ' +
      'Check ZENTAO_BASE_URL, and that single sign-on lets api.php through.',
    zh: '应答的是网页、重定向或空内容，而不是 API（{what}，状态 {status}）。请检查 ZENTAO_BASE_URL，并确认单点登录放行了 api.php。',
  },
  'zentao.unexpected': {
    en: "ZenTao's reply for {what} lacks the data. Check the address and the account's privileges.",
    zh: '禅道的应答中缺少所需数据（{what}）。请检查地址和账号权限。',
  },
} satisfies Messages;
