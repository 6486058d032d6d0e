import { messages } from '../i18n';

export const t = messages({
  en: {
    title: 'Join a class',
    intro: 'You need a class only if your teacher has one. Every lesson also works without it.',
    joinTitle: 'First time, with a class code',
    joinText: 'Your teacher will see your name and what you submit. Your progress comes with you.',
    classCode: 'Class code',
    yourName: 'Your name',
    join: 'Join',
    signInTitle: 'With your sign-in code',
    signInText: 'It is on your sign-in card, or was shown to you when you joined.',
    signInCode: 'Sign-in code',
    keep: 'The work already done in this browser is mine: bring it along',
    signIn: 'Sign in',
    forTeachers: 'For teachers',
    welcome: 'You have joined {class}',
    writeDown:
      'Write this sign-in code down now. It opens your work on any computer, and is shown only once.',
    toCourse: 'Go to the course',
    signedInAs: 'Signed in as {name}',
    sharedComputer: 'On a shared computer, sign out when you leave.',
    signOut: 'Sign out',
    signOutText:
      'Your work stays on the server, and this browser forgets it. To come back you need your sign-in code; your teacher can give you a new one.',
    unsavedTitle: 'Some typing has not been saved',
    unsavedText:
      'It has not reached the server, and signing out deletes it. To keep it, cancel and open that lesson again.',
    account: '{name}: class and sign-out',
    signedOut: 'You are no longer signed in to your class, so your teacher cannot see this result.',
    yourClass: 'Your class: {class}',
    assigned: 'For your class',
    due: 'Due {time}',
  },
  ja: {
    title: 'クラスに参加',
    intro:
      '先生から案内があったときだけ参加してください。参加しなくても、すべてのレッスンを使えます。',
    joinTitle: 'はじめての人（クラスコード）',
    joinText: '名前と提出した内容が先生に表示されます。これまでの学習記録は引き継がれます。',
    classCode: 'クラスコード',
    yourName: 'あなたの名前',
    join: '参加する',
    signInTitle: 'ログインコードがある人',
    signInText: 'ログインカードに書かれているコード、または参加したときに表示されたコードです。',
    signInCode: 'ログインコード',
    keep: 'このブラウザの学習記録は自分のものなので引き継ぐ',
    signIn: 'ログイン',
    forTeachers: '先生用ページ',
    welcome: '「{class}」に参加しました',
    writeDown:
      'このログインコードを今すぐ控えてください。どのパソコンからでも続きを開けます。表示されるのは今回だけです。',
    toCourse: 'コースへ進む',
    signedInAs: '{name} さんとしてログイン中',
    sharedComputer: '共用のパソコンでは、席を離れるときにログアウトしてください。',
    signOut: 'ログアウト',
    signOutText:
      '学習記録はサーバーに残り、このブラウザからは消えます。次に使うときはログインコードが必要です。なくしたら先生に再発行してもらえます。',
    unsavedTitle: '保存されていないコードがあります',
    unsavedText:
      'サーバーに届いていないため、ログアウトすると消えます。残すには、キャンセルしてそのレッスンをもう一度開いてください。',
    account: '{name}：クラスとログアウト',
    signedOut: 'クラスからログアウトしているため、この結果は先生に届いていません。',
    yourClass: '参加中のクラス：{class}',
    assigned: 'クラスの課題',
    due: '期限 {time}',
  },
});
