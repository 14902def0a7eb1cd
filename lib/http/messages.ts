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
  'http.timeoutChooseCurl': {
    en: '{host} did not answer in time ({detail}). If it answers in a browser, try the setting {setting}=curl.',
    zh: '{host} 响应超时（{detail}）。如果浏览器能正常访问，可尝试设置 {setting}=curl。',
  },
  // Release 0.1 stored this one, with no setting's name.
  'http.timeoutTryCurl': {
    en: '{host} did not answer in time ({detail}). If it answers in a browser, try the curl backend.',
    zh: '{host} 响应超时（{detail}）。如果浏览器能正常访问，可尝试改用 curl 发送请求。',
  },
  'http.curl': {
    en: 'curl could not be run for {host} ({detail}). Install curl 7.54 or later, or use the built-in client.',
    zh: '无法运行 curl 访问 {host}（{detail}）。请安装 curl 7.54 或更高版本，或改用内置客户端。',
  },
  'http.curlChooseBuiltin': {
    en: 'curl could not be run for {host} ({detail}). Install curl 7.54 or later, or unset {setting}.',
    zh: '无法运行 curl 访问 {host}（{detail}）。请安装 curl 7.54 或更高版本，或取消设置 {setting}。',
  },
  'http.reset': { en: 'The connection to {host} broke ({detail}).', zh: '与 {host} 的连接中断（{detail}）。' },
  'http.oversize': {
    en: 'The reply from {host} is over the limit of {detail}.',
    zh: '{host} 的响应超过 {detail} 的上限。',
  },
  'http.strayParameter': { en: '"{value}" is not a valid id, key or name.', zh: '“{value}”不是有效的编号或名称。' },
  'http.throttled': { en: 'The tracker is limiting requests (429).', zh: '服务器正在限流（429）。' },
  'http.serverError': { en: 'The tracker answered with error {status}.', zh: '服务器返回错误 {status}。' },
  'http.signInPage': {
    en: 'A web page or a redirect answered instead of the API (status {status}), as single sign-on does.',
    zh: '应答的是网页或重定向，而不是 API（状态 {status}），通常是单点登录所致。',
  },
  'http.redirectsAway': {
    en: "{site} redirects to {target}, and credentials never follow. If that is the tracker's address, put it in the settings; if it is single sign-on, the API needs a way around it.",
    zh: '{site} 重定向到了 {target}，而凭据不会随重定向发送。如果那才是正确的地址，请修改设置；如果是单点登录，需要让 API 绕过它。',
  },
  'http.unsendableHeader': {
    en: 'The {header} header would hold a line break or a non-ASCII character. Check the token and the headers in the settings.',
    zh: '请求头 {header} 中含有换行或非 ASCII 字符。请检查设置中的令牌和请求头。',
  },
  'http.notAnAddress': {
    en: '{setting} must be an address that starts with http:// or https://.',
    zh: '{setting} 必须是以 http:// 或 https:// 开头的地址。',
  },
  'http.loginInAddress': {
    en: '{setting} must not hold a user name or password; they have their own settings.',
    zh: '{setting} 中不能含有用户名或密码，它们有各自的设置项。',
  },
} satisfies Messages;

export const note = notesFrom(httpMessages);
