import { messages } from '../i18n';

export const t = messages({
  en: {
    title: 'Your progress',
    intro:
      'There is no account. The server keeps your work, and a cookie in this browser is the key to it.',
    lessons: 'Lessons',
    nothing: 'Nothing here yet. Lessons appear as soon as you work on them.',
    attempts: 'Checks run: {count}',
    codeTitle: 'Take it with you',
    codeText:
      'A recovery code opens your progress in another browser, or in this one after its cookies are cleared. A new code replaces the old one.',
    makeCode: 'Make a recovery code',
    codeMade: 'Write this down now: it is shown only once. Anyone who has it can open your work.',
    recoverTitle: 'Have a code?',
    recoverText: 'What you have done in this browser is kept and added to it.',
    codeLabel: 'Recovery code',
    recover: 'Restore',
    recovered: 'Your progress is restored.',
    dataTitle: 'Your data',
    dataText: 'Download or delete everything stored about you: drafts, submissions and scores.',
    export: 'Export everything',
    delete: 'Delete everything',
    deleteTitle: 'Delete all your work?',
    deleteText:
      'Every draft, submission and pass will be gone, and your recovery code will stop working. This cannot be undone.',
    deleted: 'Everything has been deleted.',
  },
  ja: {
    title: '学習記録',
    intro:
      'アカウントはありません。記録はサーバーに保存され、このブラウザーの Cookie がその鍵になります。',
    lessons: 'レッスン',
    nothing: 'まだ記録はありません。取り組んだレッスンがここに並びます。',
    attempts: 'チェック {count} 回',
    codeTitle: '記録を引き継ぐ',
    codeText:
      '引き継ぎコードがあれば、別のブラウザーでも、Cookie を消したあとでも続きから学べます。新しく発行すると、前のコードは使えなくなります。',
    makeCode: '引き継ぎコードを発行',
    codeMade: 'このコードは一度しか表示されません。今すぐ控えて、ほかの人には見せないでください。',
    recoverTitle: 'コードをお持ちの場合',
    recoverText: 'このブラウザーでの記録は消えずに、引き継いだ記録と 1 つにまとまります。',
    codeLabel: '引き継ぎコード',
    recover: '引き継ぐ',
    recovered: '記録を引き継ぎました。',
    dataTitle: 'データの管理',
    dataText:
      '下書き、提出したコード、得点など、保存されているすべてのデータをダウンロードまたは削除できます。',
    export: 'すべてエクスポート',
    delete: 'すべて削除',
    deleteTitle: 'すべての記録を削除しますか？',
    deleteText:
      '下書き、提出履歴、合格の記録がすべて消え、引き継ぎコードも使えなくなります。この操作は取り消せません。',
    deleted: 'すべて削除しました。',
  },
});
