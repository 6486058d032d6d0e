import { messages } from '../i18n';

export const t = messages({
  en: {
    skip: 'Skip to the content',
    site: 'Site',
    course: 'Course',
    playground: 'Playground',
    reference: 'Reference',
    progress: 'Progress',
    missing: 'There is no such page',
    missingText:
      'The address may be mistyped, or the lesson may have been taken out of the course.',
    failed: 'This page could not be loaded',
    willRetry: 'Your work is safe. The page will open by itself when the server answers.',
    retry: 'Try again',
    home: 'Go to the course',
  },
  ja: {
    skip: '本文へ移動',
    site: 'サイト内',
    course: 'コース',
    playground: 'プレイグラウンド',
    reference: 'リファレンス',
    progress: '学習記録',
    missing: 'ページが見つかりません',
    missingText: 'アドレスが間違っているか、レッスンがコースから外された可能性があります。',
    failed: 'ページを読み込めませんでした',
    willRetry: '書いたコードは消えていません。つながりしだい、自動でページを開きます。',
    retry: 'もう一度試す',
    home: 'コースへ戻る',
  },
});
