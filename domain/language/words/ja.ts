import type { NoticeWords, PageWords } from './en';

export const page: PageWords = {
  madeWith: '作成：',
  verified: '認証済み',
  allLinksOf: (name) => `${name}のリンクをまとめたページです。`,
  website: 'ウェブサイト',
  email: 'メールアドレス',
  phone: '電話',
  playHere: (provider) => `${provider}からここで再生`,
  share: 'このページを共有',
  linkCopied: 'リンクをコピーしました',
  legalNotice: '運営者情報',
  privacy: 'プライバシー',
  whatIsCounted: '計測される内容',
  onSale: 'チケット',
  soldOut: '完売',
  soon: '近日発売',
  free: '入場無料',
  cancelled: '中止',
  addToCalendar: 'カレンダーに追加',
  moreDates: 'その他の日程',
  saveContact: '連絡先を保存',
  optionalName: 'お名前（任意）',
  signUp: '登録',
  consent: (name) => `${name}からのメール配信に同意します。配信はいつでも停止できます。`,
  tryAgain: '送信できませんでした。もう一度お試しください。',
  privatePreview: '非公開プレビュー（フォームは無効）',
};

export const notices: NoticeWords = {
  backTo: (name) => `${name}に戻る`,
  gone: 'このコンテンツは公開されていません。',
  subscribed: 'ご登録ありがとうございます。',
  checkMail: 'あと少しです。未登録の方は、メール内のリンクから登録を完了してください。',
  badEmail: '有効なメールアドレスを入力してください。',
  badName: 'お名前は100文字以内で、URLを含めずに入力してください。',
  tooMany: '登録が混み合っています。時間をおいてお試しください。',
  listFull: '登録数が上限に達しています。',
  formChanged: 'フォームが変更または削除されました。ページを再読み込みしてください。',
  confirmTitle: (name) => `${name}への登録の確認`,
  confirmMail: (page) =>
    `${page} のフォームでこのアドレスが入力されました。7日以内に次のリンクを開いて登録を完了してください。`,
  notYou: 'お心当たりがない場合は何もする必要はありません。配信はいつでも停止できます。',
  confirm: '登録する',
  linkExpired: 'このリンクは無効です。もう一度ご登録ください。',
  unsubscribeTitle: (name) => `${name}からのメールを停止しますか？`,
  unsubscribe: '配信を停止',
  unsubscribed: '登録は解除されています。',
  counts:
    'このページは閲覧とクリックを計測します。記録されるのは、時刻、リンク、ページの表示時間、国、ブラウザのユーザーエージェントと画面サイズ、参照元サイト、URL内のキャンペーンタグです。IPアドレスは保存されません。',
  countsNothing: 'このページは閲覧もクリックも計測せず、ブラウザに何も保存しません。',
  storedId:
    'ブラウザにはランダムなIDと、送信できなかった記録が最長30分間保存されます。IDはページごとに異なるハッシュ値としてのみ記録されます。Do Not TrackやGlobal Privacy Controlが有効な場合、または保存がブロックされている場合は、代わりに次の方法が使われます。',
  dailyId:
    'ブラウザには何も保存されません。訪問者は、IPアドレスとブラウザから作られるコードで区別されます。その鍵は毎日変更され、その後破棄されます。',
  thirdParties: 'プレーヤーを開かない限り、他社から何かを読み込むことはありません。',
  signupData: (name) =>
    `登録すると、メールアドレス、お名前（入力した場合）、同意した文言、時刻、参照元サイトが${name}に提供されます。このサイトでは、未確認のアドレスは7日後、配信停止したアドレスは90日後に削除されます。`,
  whoHosts: 'このページの運営元',
};
