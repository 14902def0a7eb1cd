const PARTS = ['Checkout', 'Search', 'Invoice export', 'Coupon form', 'Order history', 'Sign-in page', 'Cart badge'];
const FAULTS = [
  'times out on large orders',
  'shows the wrong currency',
  'loses input after a refresh',
  'is cut off on small screens',
  'ignores the time zone',
  'fails for guest users',
  'counts a refund twice',
  'is slow on first load',
];
const PARTS_ZH = ['结算页', '商品搜索', '发票导出', '优惠券', '订单列表', '登录页', '购物车'];
const FAULTS_ZH = [
  '在大额订单下超时',
  '显示的币种不正确',
  '刷新后丢失已填内容',
  '在小屏幕上被截断',
  '没有考虑时区',
  '对游客报错',
  '重复计算退款',
  '首次加载很慢',
];

const nth = (words: string[], n: number) => words[n % words.length];

/** 56 different titles of an ordinary length. */
export const englishTitle = (n: number) => `${nth(PARTS, n)} ${nth(FAULTS, n)}`;
export const chineseTitle = (n: number) => `${nth(PARTS_ZH, n)}${nth(FAULTS_ZH, n)}`;
