import { type Messages, notesFrom } from '../model/notes.ts';

export const httpMessages = {
  'http.dns': {
    en: 'The name {host} was not found ({detail}). Check the address and the VPN.',
    zh: '无法解析 {host}（{detail}）。请检查地址和 VPN。',
  },
  'http.connect': {
    en: 'Could not connect to {host} ({detail}). Check the address, the VPN and that the tracker is up.',
    zh: '无法连接 {host}（{detail}）。请检查地址、VPN，以及服务是否在运行。',
  },
  'http.proxy': {
    en: 'The proxy did not connect to {host} ({detail}). Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY.',
    zh: '代理未能连接 {host}（{detail}）。请检查 HTTPS_PROXY、HTTP_PROXY 和 NO_PROXY。',
  },
  'http.tls': {
    en: 'No secure connection to {host} ({detail}). Check the CA and client certificate settings.',
    zh: '无法与 {host} 建立安全连接（{detail}）。请检查 CA 和客户端证书设置。',
  },
  'http.timeout': { en: '{host} did not answer in time ({detail}).', zh: '{host} 响应超时（{detail}）。' },
  'http.timeoutTryCurl': {
    en: '{host} did not answer in time ({detail}). If it answers in a browser, try the setting ZENTAO_HTTP_BACKEND=curl.',
    zh: '{host} 响应超时（{detail}）。如果浏览器能正常访问，可尝试设置 ZENTAO_HTTP_BACKEND=curl。',
  },
  'http.curl': {
    en: 'curl could not be run for {host} ({detail}). Install curl 7.54 or later, or unset ZENTAO_HTTP_BACKEND.',
    zh: '无法运行 curl 访问 {host}（{detail}）。请安装 curl 7.54 或更高版本，或取消设置 ZENTAO_HTTP_BACKEND。',
  },
  'http.reset': { en: 'The connection to {host} broke ({detail}).', zh: '与 {host} 的连接中断（{detail}）。' },
  'http.oversize': {
    en: 'The reply from {host} is over the limit of {detail}. Ask for less.',
    zh: '{host} 的响应超过 {detail} 的上限。',
  },
  'http.strayParameter': { en: '"{value}" is not a valid id, key or name.', zh: '“{value}”不是有效的编号或名称。' },
  'http.throttled': { en: 'The tracker is limiting requests (429).', zh: '服务器正在限流（429）。' },
  'http.serverError': { en: 'The tracker answered with error {status}.', zh: '服务器返回错误 {status}。' },
  'http.signInPage': {
    en: 'A web page or a redirect answered instead of the API (status {status}), as single sign-on does.',
    zh: '应答的是网页或重定向，而不是 API（状态 {status}），通常是单点登录所致。',
  },
} satisfies Messages;

export const note = notesFrom(httpMessages);
