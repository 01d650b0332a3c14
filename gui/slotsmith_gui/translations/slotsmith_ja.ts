<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AcceptDialog</name>
    <message>
        <source>Accept suggestions</source>
        <translation>提案を採用</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>None of the selected utterances has a suggestion to accept.</source>
        <translation>選択した発話には、採用できる提案がありません。</translation>
    </message>
    <message>
        <source>Utterances with suggestions: {count:,}.</source>
        <translation>提案のある発話：{count:,} 件。</translation>
    </message>
    <message>
        <source>No existing label changes. Rows accepted in bulk train models, but never test them.</source>
        <translation>既存のラベルは変わりません。一括で採用した行は学習にだけ使い、テストには使いません。</translation>
    </message>
    <message>
        <source>Only the first {most:,} of {all:,} were read. Accept again for the next.</source>
        <translation>{all:,} 件のうち最初の {most:,} 件だけを読み込みました。続きはもう一度採用してください。</translation>
    </message>
    <message>
        <source>Left out, because a model must not label its own test: {count:,}.</source>
        <translation>モデルが自身のテストにラベルを付けないよう、{count:,} 件を除外しました。</translation>
    </message>
    <message>
        <source>The model is less than {share:.0%} sure of {count:,} of them.</source>
        <translation>うち {count:,} 件は確信度が {share:.0%} 未満です。</translation>
    </message>
    <message>
        <source>Accept {count:,}</source>
        <translation>{count:,} 件を採用</translation>
    </message>
    <message>
        <source>Accept suggestions ({count:,})</source>
        <translation>提案を採用（{count:,} 件）</translation>
    </message>
</context>
<context>
    <name>Activity</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止中…</translation>
    </message>
</context>
<context>
    <name>AgreementDialog</name>
    <message>
        <source>Agreement</source>
        <translation>ラベルの一致度</translation>
    </message>
    <message>
        <source>Show the utterances</source>
        <translation>発話を表示</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>People</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Labelled by both</source>
        <translation>2 人がラベル付けした発話</translation>
    </message>
    <message>
        <source>Intent kappa</source>
        <translation>インテントのカッパ係数</translation>
    </message>
    <message>
        <source>Slot span F1</source>
        <translation>スロット範囲の F1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>The other mostly gave</source>
        <translation>もう一方の主なラベル</translation>
    </message>
    <message>
        <source>Only one gave it</source>
        <translation>1 人だけ</translation>
    </message>
    <message>
        <source>Both gave it</source>
        <translation>2 人とも</translation>
    </message>
    <message>
        <source>Most disagreed on</source>
        <translation>不一致の多いラベル</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Hand out a batch with an overlap, or labelled rows with their labels left out, and merge it. A correction does not count, as whoever makes it has seen the other&apos;s labels.</source>
        <translation>重複ありのバッチか、ラベル済みの行からラベルを外したバッチを配布し、統合してください。修正は相手のラベルを見たうえで行うため、数えません。</translation>
    </message>
    <message>
        <source>No utterance has been labelled by two people</source>
        <translation>2 人がラベル付けした発話はありません</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} と {1}</translation>
    </message>
    <message>
        <source>The same on {share} of {count:,}. Kappa is 0 by chance, and 1 at best.</source>
        <translation>{count:,} 件中 {share} が一致。カッパ係数は偶然なら 0、最高で 1 です。</translation>
    </message>
    <message>
        <source>So few make the figures rough.</source>
        <translation>件数が少ないため、数値は目安です。</translation>
    </message>
    <message>
        <source>Exact spans, on {count:,}.</source>
        <translation>範囲の完全一致で、{count:,} 件が対象。</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>インテント</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>インテントなし</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Other edges</source>
        <translation>範囲が異なる</translation>
    </message>
</context>
<context>
    <name>AnswerView</name>
    <message>
        <source>Slots</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>{chance} likely to be right</source>
        <translation>正しい確率 {chance}</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>インテントなし</translation>
    </message>
    <message>
        <source>Out of scope, or too unsure to say. The nearest:</source>
        <translation>対象外か、確信が足りません。近い候補：</translation>
    </message>
    <message>
        <source>No slots</source>
        <translation>スロットなし</translation>
    </message>
    <message>
        <source>No answer in the text</source>
        <translation>テキストに答えがありません</translation>
    </message>
</context>
<context>
    <name>BackupList</name>
    <message>
        <source>Restore a backup</source>
        <translation>バックアップから復元</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>作成日時</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>発話</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>ラベル済み</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>They are made by themselves, about every ten minutes while you edit.</source>
        <translation>編集中は、約 10 分ごとに自動で作成されます。</translation>
    </message>
    <message>
        <source>No backups yet</source>
        <translation>バックアップはまだありません</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>今すぐバックアップ</translation>
    </message>
    <message>
        <source>The project as it is now becomes a backup too, so you can come back to it. Trained models stay as they are.</source>
        <translation>現在のプロジェクトもバックアップされるので、後で戻せます。学習済みのモデルはそのまま残ります。</translation>
    </message>
    <message>
        <source>While editing</source>
        <translation>編集中</translation>
    </message>
    <message>
        <source>Asked for</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>更新の前</translation>
    </message>
    <message>
        <source>Before an import</source>
        <translation>インポートの前</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>復元の前</translation>
    </message>
</context>
<context>
    <name>BatchesDialog</name>
    <message>
        <source>Batches</source>
        <translation>バッチ</translation>
    </message>
    <message>
        <source>Hand out a batch…</source>
        <translation>バッチを配布…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Handed out</source>
        <translation>配布日時</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>発話</translation>
    </message>
    <message>
        <source>Came back</source>
        <translation>回収済み</translation>
    </message>
    <message>
        <source>Still out</source>
        <translation>未回収</translation>
    </message>
    <message>
        <source>Give a colleague some utterances as a file, and import it when it comes back.</source>
        <translation>発話の一部をファイルにして担当者に渡し、戻ってきたらインポートします。</translation>
    </message>
    <message>
        <source>No batch has been handed out</source>
        <translation>配布したバッチはありません</translation>
    </message>
    <message>
        <source>Queue what is still out again. The batch can still be merged if it comes back.</source>
        <translation>未回収の発話をキューに戻します。バッチが後で戻ってきても統合できます。</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>取り下げる</translation>
    </message>
    <message>
        <source>Show its utterances</source>
        <translation>発話を表示</translation>
    </message>
</context>
<context>
    <name>Candidates</name>
    <message>
        <source>Hugging Face id or folder</source>
        <translation>Hugging Face ID / パス</translation>
    </message>
    <message>
        <source>Pretrained</source>
        <translation>事前学習済み</translation>
    </message>
    <message>
        <source>Fine-tuned</source>
        <translation>微調整</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>凍結</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>その他のモデル</translation>
    </message>
    <message>
        <source>From scratch</source>
        <translation>ゼロから学習</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>学習量</translation>
    </message>
</context>
<context>
    <name>ChecksTab</name>
    <message>
        <source>Findings</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Filter by check</source>
        <translation>チェックで絞り込む</translation>
    </message>
    <message>
        <source>All checks</source>
        <translation>すべてのチェック</translation>
    </message>
    <message>
        <source>List its rows</source>
        <translation>該当する行を表示</translation>
    </message>
    <message>
        <source>Open in Label</source>
        <translation>「ラベル付け」で開く</translation>
    </message>
    <message>
        <source>Findings: {found:,} in {checked:,} labelled utterances, most certain first</source>
        <translation>ラベル済み {checked:,} 件に指摘 {found:,} 件（確かな順）</translation>
    </message>
    <message>
        <source>Findings: {found:,} in a random {checked:,} of {among:,} labelled utterances</source>
        <translation>指摘：{found:,} 件（ラベル済みの発話 {among:,} 件から無作為に選んだ {checked:,} 件中）</translation>
    </message>
    <message>
        <source> · suspect labels among a random {sampled:,}</source>
        <translation> · 疑わしいラベルは無作為の {sampled:,} 件から</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Checking the labels…</source>
        <translation>ラベルをチェック中…</translation>
    </message>
    <message>
        <source>The checks did not finish</source>
        <translation>チェックは完了しませんでした</translation>
    </message>
    <message>
        <source>Nothing looks wrong</source>
        <translation>問題は見つかりません</translation>
    </message>
    <message>
        <source>The checks run again as you label.</source>
        <translation>ラベルを付けるたびに再チェックします。</translation>
    </message>
    <message>
        <source>Nothing to check yet</source>
        <translation>チェックするものがまだありません</translation>
    </message>
    <message>
        <source>Label some utterances first.</source>
        <translation>まず発話にラベルを付けてください。</translation>
    </message>
</context>
<context>
    <name>ChipsView</name>
    <message>
        <source>Utterance</source>
        <translation>発話</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Stopped. Finished runs are kept.</source>
        <translation>停止しました。完了した実行は残ります。</translation>
    </message>
    <message>
        <source>Tick the encoders to train and test on the same split.</source>
        <translation>同じ分割で学習・テストするエンコーダーを選んでください。</translation>
    </message>
    <message>
        <source>Takes {0} on a CPU.</source>
        <translation>CPU で{0}かかります。</translation>
    </message>
    <message>
        <source>Downloads {0} first.</source>
        <translation>先に {0} をダウンロードします。</translation>
    </message>
    <message>
        <source>Device, seed and composed intents are as under One model.</source>
        <translation>デバイス、シード、インテントの合成は「単一モデル」の設定に従います。</translation>
    </message>
    <message>
        <source>Each trained on {0:,} utterances and was tested on {1:,}</source>
        <translation>いずれも {0:,} 件で学習し、{1:,} 件でテスト</translation>
    </message>
    <message>
        <source>{0} of {1} · {2}: </source>
        <translation>{0}/{1} · {2}：</translation>
    </message>
    <message>
        <source>The comparison has finished: {0} of {1} trained</source>
        <translation>比較が完了しました：{1} 件中 {0} 件を学習</translation>
    </message>
</context>
<context>
    <name>ComparisonBars</name>
    <message>
        <source>Scores and costs of each encoder</source>
        <translation>エンコーダーごとのスコアとコスト</translation>
    </message>
    <message>
        <source>Training time</source>
        <translation>学習時間</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>応答時間</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
</context>
<context>
    <name>ConfidenceTab</name>
    <message>
        <source>Answer only when sure enough for a precision of</source>
        <translation>確信があるときだけ回答する。目標の適合率</translation>
    </message>
    <message>
        <source>Precision to reach</source>
        <translation>目標の適合率</translation>
    </message>
    <message>
        <source>Save with the model</source>
        <translation>モデルに保存</translation>
    </message>
    <message>
        <source>Precision against coverage</source>
        <translation>適合率とカバー率</translation>
    </message>
    <message>
        <source>Coverage: utterances that get an answer (%)</source>
        <translation>カバー率：回答した発話（%）</translation>
    </message>
    <message>
        <source>Precision: answers that are right (%)</source>
        <translation>適合率：正しい回答（%）</translation>
    </message>
    <message>
        <source>Below a threshold of confidence the model gives no intents, so your bot can ask again. Click the curve, or type the precision that you need.</source>
        <translation>確信度がしきい値を下回るとモデルはインテントを返さないので、ボットは聞き返せます。曲線をクリックするか、必要な適合率を入力してください。</translation>
    </message>
    <message>
        <source>When the model should not answer</source>
        <translation>モデルが回答を控える条件</translation>
    </message>
    <message>
        <source>In the test, the model as saved answers {coverage} with a precision of {precision}.</source>
        <translation>テストでは、保存済みのモデルは {coverage} に回答し、適合率は {precision} でした。</translation>
    </message>
    <message>
        <source>Expect an answer to {coverage} of utterances, {precision} of them right. The threshold is a confidence of {threshold}.</source>
        <translation>発話の {coverage} に回答し、うち {precision} が正しい見込みです。確信度のしきい値は {threshold} です。</translation>
    </message>
    <message>
        <source>The validation utterances do not show that this precision can be reached. The threshold would be a confidence of {threshold}.</source>
        <translation>検証用の発話からは、この適合率に届くとは言えません。確信度のしきい値は {threshold} になります。</translation>
    </message>
    <message>
        <source>Testing again…</source>
        <translation>再テスト中…</translation>
    </message>
    <message>
        <source>The threshold is saved with the model</source>
        <translation>しきい値をモデルに保存しました</translation>
    </message>
</context>
<context>
    <name>ConflictPanel</name>
    <message>
        <source>This text was labelled in different ways. Pick one, or correct it below and save.</source>
        <translation>このテキストには異なるラベルが付いています。どれかを選ぶか、下で修正して保存してください。</translation>
    </message>
</context>
<context>
    <name>Curves</name>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>学習の損失</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Validation, % right</source>
        <translation>検証の正解率（%）</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Intents</source>
        <translation>インテント</translation>
    </message>
    <message>
        <source>Slot labels</source>
        <translation>スロットラベル</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>発話</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>発見</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>DiscoverTab</name>
    <message>
        <source>Fewer groups</source>
        <translation>グループを減らす</translation>
    </message>
    <message>
        <source>More groups</source>
        <translation>グループを増やす</translation>
    </message>
    <message>
        <source>Group again</source>
        <translation>再グループ化</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Key phrases</source>
        <translation>キーフレーズ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Finding groups…</source>
        <translation>グループを探しています…</translation>
    </message>
    <message>
        <source>These groups go by the words alone. With the encoder ready, they get better.</source>
        <translation>このグループは語句だけに基づいています。エンコーダーの準備ができると精度が上がります。</translation>
    </message>
    <message>
        <source>Groups: {groups:,} · unlabelled utterances: {rows:,}</source>
        <translation>グループ：{groups:,} · ラベルなしの発話：{rows:,}</translation>
    </message>
    <message>
        <source>Groups: {groups:,} · a random {rows:,} of {all:,} unlabelled utterances</source>
        <translation>グループ：{groups:,} · ラベルなし {all:,} 件から無作為に {rows:,} 件</translation>
    </message>
    <message>
        <source>No groups to show</source>
        <translation>表示するグループがありません</translation>
    </message>
    <message>
        <source>“Group again” looks for new ones.</source>
        <translation>「再グループ化」で新しいグループを探せます。</translation>
    </message>
    <message>
        <source>Import a log of unlabelled utterances, and those that are alike appear here.</source>
        <translation>ラベルなしの発話ログをインポートすると、似た発話がここに並びます。</translation>
    </message>
    <message>
        <source>Too few unlabelled utterances to group</source>
        <translation>グループ化するにはラベルなしの発話が足りません</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>インテントなし</translation>
    </message>
    <message>
        <source>Label a group of {count:,} as “{name}”</source>
        <translation>グループの {count:,} 件に「{name}」を付ける</translation>
    </message>
</context>
<context>
    <name>EncoderList</name>
    <message>
        <source>Encoders</source>
        <translation>エンコーダー</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Use this folder…</source>
        <translation>フォルダーを指定…</translation>
    </message>
    <message>
        <source>Take the selected encoder from a copy of its files</source>
        <translation>選択したエンコーダーを、手元のファイルから読み込みます</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Mirror address</source>
        <translation>ミラーのアドレス</translation>
    </message>
    <message>
        <source>None: download from Hugging Face</source>
        <translation>空欄なら Hugging Face からダウンロード</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>エンコーダー</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>取得済み</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>Training and suggestions start from these. Trained models work without them.</source>
        <translation>学習と提案の土台になります。学習済みのモデルは、これらがなくても動きます。</translation>
    </message>
    <message>
        <source>For networks that cannot reach Hugging Face. The command line uses it too.</source>
        <translation>Hugging Face に接続できないネットワーク向けです。コマンドラインでも使われます。</translation>
    </message>
    <message>
        <source>Not on this machine</source>
        <translation>このマシンにありません</translation>
    </message>
    <message>
        <source>Comes with the app</source>
        <translation>アプリに同梱</translation>
    </message>
    <message>
        <source>{size} in all</source>
        <translation>合計 {size}</translation>
    </message>
    <message>
        <source>The address is saved.</source>
        <translation>アドレスを保存しました。</translation>
    </message>
    <message>
        <source>A folder with the files of {source}</source>
        <translation>{source} のファイルがあるフォルダー</translation>
    </message>
    <message>
        <source>Work that may need it is under way. Wait for its end.</source>
        <translation>これを使うかもしれない処理が進行中です。終了までお待ちください。</translation>
    </message>
    <message>
        <source>This frees {size}. A folder of your own is left as it is. Other programs that use Hugging Face share the download, and would fetch it again.</source>
        <translation>{size} が空きます。ご自身で指定したフォルダーはそのまま残ります。Hugging Face を使う他のプログラムもこのダウンロードを共有しているため、再取得が必要になります。</translation>
    </message>
    <message>
        <source>Remove {title}?</source>
        <translation>{title} を削除しますか？</translation>
    </message>
</context>
<context>
    <name>EncoderPicker</name>
    <message>
        <source>Encoder</source>
        <translation>エンコーダー</translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation>その他のモデル…</translation>
    </message>
    <message>
        <source>Encoders</source>
        <translation>エンコーダー</translation>
    </message>
    <message>
        <source>Hugging Face id or folder</source>
        <translation>Hugging Face ID / パス</translation>
    </message>
    <message>
        <source>Choose an encoder&apos;s folder</source>
        <translation>エンコーダーのフォルダーを選択</translation>
    </message>
    <message>
        <source>Language: {0} · {1}</source>
        <translation>言語：{0} · {1}</translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>Something unexpected went wrong</source>
        <translation>予期しないエラーが発生しました</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Details of the error</source>
        <translation>エラーの詳細</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>詳細をコピー</translation>
    </message>
    <message>
        <source>Edits that you saved are safe. The details may quote your data, so read them before you pass them on. The log file never does.</source>
        <translation>保存済みの編集は無事です。詳細にはデータが含まれることがあるため、他の人に渡す前に確認してください。ログファイルには含まれません。</translation>
    </message>
    <message>
        <source>Show the log file</source>
        <translation>ログファイルを表示</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
</context>
<context>
    <name>ErrorsTab</name>
    <message>
        <source>Which errors to list</source>
        <translation>表示する誤り</translation>
    </message>
    <message>
        <source>Wrong utterances</source>
        <translation>誤った発話</translation>
    </message>
    <message>
        <source>Correct the label</source>
        <translation>ラベルを修正</translation>
    </message>
    <message>
        <source>The model is right</source>
        <translation>モデルが正しい</translation>
    </message>
    <message>
        <source>Replace the label with the prediction</source>
        <translation>ラベルを予測で置き換えます</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Wrong intents</source>
        <translation>インテントの誤り</translation>
    </message>
    <message>
        <source>Slots: {fault}</source>
        <translation>スロット：{fault}</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>All errors</source>
        <translation>すべての誤り</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Not in project</source>
        <translation>プロジェクト外</translation>
    </message>
    <message>
        <source>Now agrees</source>
        <translation>現在は一致</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更あり</translation>
    </message>
    <message>
        <source>{share:.0%} sure</source>
        <translation>確信度 {share:.0%}</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>There are no errors to list.</source>
        <translation>表示する誤りはありません。</translation>
    </message>
    <message>
        <source>Likeliest: {intents}</source>
        <translation>有力な候補：{intents}</translation>
    </message>
</context>
<context>
    <name>EverywhereDialog</name>
    <message>
        <source>Tag this value everywhere</source>
        <translation>この値を一括タグ付け</translation>
    </message>
    <message>
        <source>The words to tag</source>
        <translation>タグを付ける語句</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Also where slots are not labelled yet ({count:,}): these will count as having no others</source>
        <translation>スロットが未入力の行（{count:,} 件）も含める：他のスロットはないものとします</translation>
    </message>
    <message>
        <source>Tag in {count:,}</source>
        <translation>{count:,} 件にタグ付け</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>It is untagged nowhere.</source>
        <translation>タグのない箇所はありません。</translation>
    </message>
    <message>
        <source>It stands only in rows whose slots are not labelled yet. Tick the box.</source>
        <translation>スロットが未入力の行にだけあります。上のボックスをオンにしてください。</translation>
    </message>
    <message>
        <source>Pick a slot label.</source>
        <translation>スロットラベルを選んでください。</translation>
    </message>
    <message>
        <source>Rows that answer another question start unticked: the words may mean otherwise.</source>
        <translation>別の質問に答える行は、語句の意味が違うかもしれないため、チェックを外してあります。</translation>
    </message>
    <message>
        <source>Untick any that are wrong. Rows changed in bulk leave the test set.</source>
        <translation>誤っている行はチェックを外してください。一括で変更した行はテストセットから外れます。</translation>
    </message>
    <message>
        <source>Tag “{value}” everywhere</source>
        <translation>「{value}」を一括タグ付け</translation>
    </message>
</context>
<context>
    <name>ExperimentsTab</name>
    <message>
        <source>Draw the learning curve</source>
        <translation>学習曲線を描く</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学習曲線</translation>
    </message>
    <message>
        <source>Training utterances</source>
        <translation>学習用の発話数</translation>
    </message>
    <message>
        <source>Score (%)</source>
        <translation>スコア（%）</translation>
    </message>
    <message>
        <source> folds</source>
        <translation> 分割</translation>
    </message>
    <message>
        <source>Number of folds</source>
        <translation>分割数</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>交差検証する</translation>
    </message>
    <message>
        <source>Trains quick models on growing shares of your training utterances, and scores them on others. Read the slope: a full run scores higher.</source>
        <translation>学習用の発話を少しずつ増やして簡易モデルを学習し、別の発話で採点します。傾きに注目してください。本番の学習ではもっと高くなります。</translation>
    </message>
    <message>
        <source>Will more labelling help?</source>
        <translation>ラベルを増やすと良くなる？</translation>
    </message>
    <message>
        <source>Cross-validation tests every labelled utterance once, so a small project gets narrower intervals and all of its errors. It trains once for each fold, and keeps no model.</source>
        <translation>交差検証ではラベル済みの発話をすべて一度ずつテストするので、小さなプロジェクトでも区間が狭まり、誤りを漏れなく確認できます。分割ごとに学習し、モデルは残しません。</translation>
    </message>
    <message>
        <source>Too few test utterances?</source>
        <translation>テスト用の発話が少ない？</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始しています…</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Everything ({count})</source>
        <translation>すべて（{count}）</translation>
    </message>
    <message>
        <source>The current filter</source>
        <translation>現在の絞り込み</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Include the extra columns that were imported</source>
        <translation>インポートした追加の列も含める</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>停止しました。何も書き込んでいません。</translation>
    </message>
    <message>
        <source>Slotsmith&apos;s own format. It keeps every field of an utterance.</source>
        <translation>Slotsmith 独自の形式です。発話のすべての項目を保持します。</translation>
    </message>
    <message>
        <source>A table with the slots as markup, which any spreadsheet opens.</source>
        <translation>スロットをマークアップで表した表です。どの表計算ソフトでも開けます。</translation>
    </message>
    <message>
        <source>A table with the slots as markup. Edit it and import it again.</source>
        <translation>スロットをマークアップで表した表です。編集して再インポートできます。</translation>
    </message>
    <message>
        <source>NLU training data for Rasa 3, with synonyms, lookups and regexes.</source>
        <translation>Rasa 3 の NLU 学習データです。同義語、ルックアップ、正規表現を含みます。</translation>
    </message>
    <message>
        <source>A conversation project, with list and regex entities.</source>
        <translation>リストと正規表現のエンティティを含む会話プロジェクトです。</translation>
    </message>
    <message>
        <source>For an intent detection and slot filling project.</source>
        <translation>インテント検出とスロットフィリングのプロジェクト用です。</translation>
    </message>
    <message>
        <source>Tasks with choices named intent and labels named slots.</source>
        <translation>intent という選択肢と slots というラベルを持つタスクです。</translation>
    </message>
    <message>
        <source>A token and its BIO tag on each line.</source>
        <translation>1 行に 1 つのトークンと BIO タグを書きます。</translation>
    </message>
    <message>
        <source>A folder of tokens, BIO tags and intents, as research code expects.</source>
        <translation>研究用コード向けの、トークン、BIO タグ、インテントのフォルダーです。</translation>
    </message>
    <message>
        <source>One utterance a line, without labels.</source>
        <translation>1 行に 1 つの発話を書きます。ラベルは含みません。</translation>
    </message>
    <message>
        <source>The current filter ({count})</source>
        <translation>現在の絞り込み（{count}）</translation>
    </message>
    <message>
        <source>That is the name of a project. Choose another name.</source>
        <translation>それはプロジェクトの名前です。別の名前にしてください。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Utterances written to {path}: {count}</source>
        <translation>{count} 件の発話を {path} に書き出しました</translation>
    </message>
    <message>
        <source>Unresolved conflicts, written with their first labels only: {count}</source>
        <translation>最初のラベルだけを書き出した未解決の競合：{count}</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Filter by intent</source>
        <translation>インテントで絞り込む</translation>
    </message>
    <message>
        <source>Any intent</source>
        <translation>インテント</translation>
    </message>
    <message>
        <source>Filter by slot</source>
        <translation>スロットで絞り込む</translation>
    </message>
    <message>
        <source>Any slot</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>Filter by state</source>
        <translation>状態で絞り込む</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Filter by split</source>
        <translation>分割で絞り込む</translation>
    </message>
    <message>
        <source>Any split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Filter by confidence</source>
        <translation>確信度で絞り込む</translation>
    </message>
    <message>
        <source>Any confidence</source>
        <translation>確信度</translation>
    </message>
    <message>
        <source>Sure: {share:.0%} or more</source>
        <translation>高：{share:.0%} 以上</translation>
    </message>
    <message>
        <source>Likely: from {share:.0%}</source>
        <translation>中：{share:.0%} 以上</translation>
    </message>
    <message>
        <source>Unsure: under {share:.0%}</source>
        <translation>低：{share:.0%} 未満</translation>
    </message>
    <message>
        <source>Model disagrees</source>
        <translation>モデルと不一致</translation>
    </message>
    <message>
        <source>Handed out</source>
        <translation>配布日時</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>絞り込みを解除</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>インテントなし</translation>
    </message>
</context>
<context>
    <name>HandOutDialog</name>
    <message>
        <source>Hand out a batch</source>
        <translation>バッチを配布</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>配布</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Their name, which their labels will carry</source>
        <translation>名前（その人のラベルに記録されます）</translation>
    </message>
    <message>
        <source>The next in the queue</source>
        <translation>キューの先頭から</translation>
    </message>
    <message>
        <source>The current filter</source>
        <translation>現在の絞り込み</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>A project, for someone who has Slotsmith</source>
        <translation>プロジェクト（Slotsmith がある人向け）</translation>
    </message>
    <message>
        <source>An Excel workbook, with the label list</source>
        <translation>Excel ブック（ラベル一覧付き）</translation>
    </message>
    <message>
        <source>A CSV table</source>
        <translation>CSV の表</translation>
    </message>
    <message>
        <source>Overlap: include rows that are out, and keep these in my queue</source>
        <translation>重複あり：配布中の行も含め、自分のキューにも残す</translation>
    </message>
    <message>
        <source>Agreement is measured on rows that two people label.</source>
        <translation>一致度は、2 人がラベル付けした行で測ります。</translation>
    </message>
    <message>
        <source>Leave the labels out, for a second opinion</source>
        <translation>ラベルを外して渡し、独立に判断してもらう</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>発話</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>The current filter ({count})</source>
        <translation>現在の絞り込み（{count}）</translation>
    </message>
    <message>
        <source>Utterances in {name}: {count:,}. Send that file, and import it when it comes back.</source>
        <translation>{name} に {count:,} 件の発話を入れました。このファイルを送り、戻ってきたらインポートしてください。</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>{count} files</source>
        <translation>{count} 個のファイル</translation>
    </message>
    <message>
        <source>Import {name}</source>
        <translation>{name} をインポート</translation>
    </message>
    <message>
        <source>My assistant</source>
        <translation>マイアシスタント</translation>
    </message>
    <message>
        <source>Import as the test set</source>
        <translation>テストセットにする</translation>
    </message>
    <message>
        <source>Models are then scored on these rows, and never learn them.</source>
        <translation>これらの行はモデルの採点に使い、学習には使いません。</translation>
    </message>
    <message>
        <source>Labelled by</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Labelled by (optional)</source>
        <translation>担当者（任意）</translation>
    </message>
    <message>
        <source>With a name, agreement can be measured on these labels.</source>
        <translation>名前を入れると、これらのラベルの一致度を測れます。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Stopped. Nothing was imported.</source>
        <translation>停止しました。何もインポートしていません。</translation>
    </message>
    <message>
        <source>New project: {path}</source>
        <translation>新しいプロジェクト：{path}</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Also remove the utterances and labels that they removed ({count})</source>
        <translation>相手が削除した発話とラベルも削除する（{count}）</translation>
    </message>
    <message>
        <source>Rows that cannot be read will be left out: {count}.</source>
        <translation>読み取れない {count} 行は除外されます。</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>インポート中…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Import the rest</source>
        <translation>残りをインポート</translation>
    </message>
    <message>
        <source>Imported. New: {new}. Given labels: {filled}. Already there: {present}. Conflicts: {conflicting}.</source>
        <translation>インポートしました。新規：{new}、ラベルを補完：{filled}、既存：{present}、競合：{conflicting}。</translation>
    </message>
    <message>
        <source>Corrected: {count}.</source>
        <translation>修正：{count}。</translation>
    </message>
</context>
<context>
    <name>IntentsDialog</name>
    <message>
        <source>Set intents</source>
        <translation>インテントを設定</translation>
    </message>
    <message>
        <source>Apply to {count:,}</source>
        <translation>{count:,} 件に適用</translation>
    </message>
    <message>
        <source>Chosen intents</source>
        <translation>選択したインテント</translation>
    </message>
    <message>
        <source>Replace theirs</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Add to theirs</source>
        <translation>追加する</translation>
    </message>
    <message>
        <source>Remove from theirs</source>
        <translation>取り除く</translation>
    </message>
</context>
<context>
    <name>LabelList</name>
    <message>
        <source>New intent</source>
        <translation>新しいインテント</translation>
    </message>
    <message>
        <source>New slot label</source>
        <translation>新しいスロットラベル</translation>
    </message>
    <message>
        <source>Show rows</source>
        <translation>行を表示</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>統合…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>「{name}」を削除しますか？</translation>
    </message>
    <message>
        <source>It is taken off its examples ({count:,}). They stay, and Undo puts it back.</source>
        <translation>{count:,} 件の例からこのラベルを外します。例は残り、「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>すみれ色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青緑</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>オリーブ</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>ローズ</translation>
    </message>
</context>
<context>
    <name>LabelPage</name>
    <message>
        <source>New utterance</source>
        <translation>新しい発話</translation>
    </message>
    <message>
        <source>Type a new utterance</source>
        <translation>新しい発話を入力</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>似た発話を探す</translation>
    </message>
    <message>
        <source>Edit the text (F2)</source>
        <translation>テキストを編集（F2）</translation>
    </message>
    <message>
        <source>Delete this utterance</source>
        <translation>この発話を削除</translation>
    </message>
    <message>
        <source>Add or edit the question that this text answers (Shift+F2)</source>
        <translation>このテキストが答える質問を追加・編集（Shift+F2）</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>保存して次へ</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Go to unsaved changes</source>
        <translation>未保存の変更へ移動</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル付け</translation>
    </message>
    <message>
        <source>Pick an intent first, or “No intent”. To leave it for later, skip it.</source>
        <translation>先にインテントか「インテントなし」を選んでください。後回しにするにはスキップします。</translation>
    </message>
    <message>
        <source>Deleted the utterance. Undo brings it back.</source>
        <translation>発話を削除しました。「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>That utterance was in the project already. Here it is.</source>
        <translation>その発話はすでにプロジェクトにあります。こちらです。</translation>
    </message>
    <message>
        <source>The utterance that you were editing was deleted elsewhere.</source>
        <translation>編集中の発話は、別の場所で削除されました。</translation>
    </message>
    <message>
        <source>Add it again</source>
        <translation>追加し直す</translation>
    </message>
    <message>
        <source>This utterance was changed elsewhere while you were editing it. Saving replaces that change.</source>
        <translation>この発話は、編集中に別の場所で変更されました。保存すると、その変更を上書きします。</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>相手の版を使う</translation>
    </message>
    <message>
        <source>{done:,} of {total:,} labelled</source>
        <translation>{done:,} / {total:,} 件</translation>
    </message>
    <message>
        <source>Unsaved elsewhere: {count}</source>
        <translation>他に未保存 {count} 件</translation>
    </message>
</context>
<context>
    <name>LabelPicker</name>
    <message>
        <source>Find or create an intent</source>
        <translation>インテントを検索・作成</translation>
    </message>
    <message>
        <source>Find or create a slot label</source>
        <translation>スロットラベルを検索・作成</translation>
    </message>
    <message>
        <source>Find a label</source>
        <translation>ラベルを検索</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>インテント</translation>
    </message>
    <message>
        <source>Slot labels</source>
        <translation>スロットラベル</translation>
    </message>
    <message>
        <source>Select some words, then type a name for what they are.</source>
        <translation>語句を選択してから、その種類の名前を入力してください。</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>インテントなし</translation>
    </message>
    <message>
        <source>Out of scope</source>
        <translation>対象外</translation>
    </message>
    <message>
        <source>Create “{name}”</source>
        <translation>「{name}」を作成</translation>
    </message>
</context>
<context>
    <name>LabelsTab</name>
    <message>
        <source>Precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>再現率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>In test</source>
        <translation>テスト数</translation>
    </message>
    <message>
        <source>In training</source>
        <translation>学習数</translation>
    </message>
    <message>
        <source>Scores of intents</source>
        <translation>インテント別のスコア</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>インテント</translation>
    </message>
    <message>
        <source>Scores of slots</source>
        <translation>スロット別のスコア</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>Weakest first. Double-click a label, or press Enter, for its errors.</source>
        <translation>弱い順です。ラベルをダブルクリックするか Enter を押すと、誤りを表示します。</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>言語 (Language)</translation>
    </message>
    <message>
        <source>System language</source>
        <translation>システムの言語</translation>
    </message>
    <message>
        <source>The language changes when Slotsmith next starts.</source>
        <translation>言語は Slotsmith の次回起動時に変わります。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Slotsmith is in your applications menu now.</source>
        <translation>Slotsmith をアプリケーションメニューに追加しました。</translation>
    </message>
    <message>
        <source>My assistant</source>
        <translation>マイアシスタント</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>プロジェクトを開く</translation>
    </message>
    <message>
        <source>Slotsmith projects</source>
        <translation>Slotsmith プロジェクト</translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation>{name} を開いています…</translation>
    </message>
    <message>
        <source>A project from an earlier Slotsmith is backed up and upgraded first.</source>
        <translation>以前の Slotsmith のプロジェクトは、先にバックアップしてから更新します。</translation>
    </message>
    <message>
        <source>Remove from recent</source>
        <translation>履歴から削除</translation>
    </message>
    <message>
        <source>Every edit is stored at once in {path}</source>
        <translation>編集はすぐに {path} に保存されます</translation>
    </message>
    <message>
        <source>The project file can be reached again, and edits are stored.</source>
        <translation>プロジェクトのファイルに再びアクセスできるようになりました。編集は保存されます。</translation>
    </message>
    <message>
        <source>Another program has edited this project, so undo starts afresh from here.</source>
        <translation>別のプログラムがこのプロジェクトを編集したため、これより前の操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Undone: {title}</source>
        <translation>元に戻しました：{title}</translation>
    </message>
    <message>
        <source>Redone: {title}</source>
        <translation>やり直しました：{title}</translation>
    </message>
    <message>
        <source>Closing stops it. Your labels and finished runs are kept.</source>
        <translation>閉じると処理は停止します。ラベルと完了した実行は残ります。</translation>
    </message>
    <message>
        <source>Work is still under way.</source>
        <translation>処理がまだ進行中です。</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>停止して閉じる</translation>
    </message>
    <message>
        <source>They have not been added to the project.</source>
        <translation>プロジェクトにはまだ追加されていません。</translation>
    </message>
    <message>
        <source>Discard the corrections in Try it?</source>
        <translation>「試す」での修正を破棄しますか？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Utterances that you changed and did not save: {count}.</source>
        <translation>変更して保存していない発話が {count} 件あります。</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>変更を保存しますか？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>If it was deleted or replaced, closing loses what is open here.</source>
        <translation>削除されたか置き換えられた場合、閉じると、ここで開いている内容は失われます。</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>このまま閉じる</translation>
    </message>
    <message>
        <source>The project file is not where it was.</source>
        <translation>プロジェクトのファイルが元の場所にありません。</translation>
    </message>
    <message>
        <source>They come back if you restore or open {names} before you quit.</source>
        <translation>終了する前に {names} を復元するか開けば、変更は戻ります。</translation>
    </message>
    <message>
        <source>Discard your unsaved changes?</source>
        <translation>未保存の変更を破棄しますか？</translation>
    </message>
</context>
<context>
    <name>MatrixTab</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混同行列</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Confused intents</source>
        <translation>混同されたインテント</translation>
    </message>
    <message>
        <source>Utterances in this cell</source>
        <translation>このセルの発話</translation>
    </message>
    <message>
        <source>Fix these</source>
        <translation>修正する</translation>
    </message>
    <message>
        <source>Rows are labels; columns are predictions.</source>
        <translation>行がラベル、列が予測です。</translation>
    </message>
    <message>
        <source>All {count:,} intents</source>
        <translation>全 {count:,} インテント</translation>
    </message>
    <message>
        <source>Click a cell to list its utterances</source>
        <translation>セルをクリックすると発話を表示します</translation>
    </message>
</context>
<context>
    <name>MemberList</name>
    <message>
        <source>Utterances of the group</source>
        <translation>グループの発話</translation>
    </message>
    <message>
        <source>Most typical first. Untick strays (Space).</source>
        <translation>典型的な順。Space で除外。</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>インテントなし</translation>
    </message>
    <message>
        <source>Label {count:,}</source>
        <translation>{count:,} 件にラベル付け</translation>
    </message>
    <message>
        <source>Label {count:,} as “{name}”</source>
        <translation>{count:,} 件に「{name}」を付ける</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Open recent</source>
        <translation>最近使ったプロジェクト</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>まだありません</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Merge “{name}” into…</source>
        <translation>「{name}」の統合先…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>Its examples ({count:,}) pass to the label that you pick.</source>
        <translation>{count:,} 件の例が、選んだラベルに移ります。</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>詳細…</translation>
    </message>
</context>
<context>
    <name>ModelDialog</name>
    <message>
        <source>Model: {name}</source>
        <translation>モデル：{name}</translation>
    </message>
    <message>
        <source>There is no model yet.</source>
        <translation>モデルがまだありません。</translation>
    </message>
    <message>
        <source>Train one</source>
        <translation>学習する</translation>
    </message>
</context>
<context>
    <name>Monitor</name>
    <message>
        <source>Train from scratch, with no download</source>
        <translation>ダウンロードせずゼロから学習</translation>
    </message>
    <message>
        <source>Data changed since</source>
        <translation>その後データに変更あり</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>レポートを開く</translation>
    </message>
    <message>
        <source>Train on everything</source>
        <translation>全データで学習</translation>
    </message>
    <message>
        <source>Train again with these settings and the test rows too, for the model to ship</source>
        <translation>書き出すモデル用に、同じ設定でテスト行も含めて再学習します</translation>
    </message>
    <message>
        <source>Go to Label</source>
        <translation>「ラベル付け」へ</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新しい実行</translation>
    </message>
    <message>
        <source>Trained on {0:,} utterances in {1} ({2}).</source>
        <translation>{0:,} 件の発話を {1}で学習しました（{2}）。</translation>
    </message>
    <message>
        <source>Tested on {0:,} others.</source>
        <translation>別の {0:,} 件でテストしました。</translation>
    </message>
    <message>
        <source>There is too little to test on. Label more utterances.</source>
        <translation>テストに使えるデータが足りません。ラベル付きの発話を増やしてください。</translation>
    </message>
    <message>
        <source>None was left to test on, so these are the scores of “{0}”.</source>
        <translation>テスト用の発話が残っていないため、「{0}」のスコアを表示しています。</translation>
    </message>
    <message>
        <source>None was left to test on.</source>
        <translation>テスト用の発話は残っていません。</translation>
    </message>
    <message>
        <source>Nothing to learn from yet</source>
        <translation>学習できるデータがまだありません</translation>
    </message>
    <message>
        <source>Label a few utterances first.</source>
        <translation>まず、いくつかの発話にラベルを付けてください。</translation>
    </message>
    <message>
        <source>Press Train and test. The defaults suit most projects, and you can label meanwhile.</source>
        <translation>「学習してテスト」を押してください。たいていは既定の設定で十分です。学習中もラベル付けを続けられます。</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>モデルがまだありません</translation>
    </message>
</context>
<context>
    <name>NearestPanel</name>
    <message>
        <source>Nearest training utterances</source>
        <translation>最も近い学習用の発話</translation>
    </message>
    <message>
        <source>Open on the Label page</source>
        <translation>「ラベル付け」で開く</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>{share:.0%} alike</source>
        <translation>類似度 {share:.0%}</translation>
    </message>
</context>
<context>
    <name>OrderBox</name>
    <message>
        <source>Order of the queue</source>
        <translation>キューの順序</translation>
    </message>
</context>
<context>
    <name>OverviewTab</name>
    <message>
        <source>The whole set of intents is right</source>
        <translation>インテントの組がすべて正しい</translation>
    </message>
    <message>
        <source>Exact span, label and role</source>
        <translation>範囲・ラベル・ロールが一致</translation>
    </message>
    <message>
        <source>Intents and slots are all right</source>
        <translation>インテントもスロットも正しい</translation>
    </message>
    <message>
        <source>An accepted answer&apos;s words</source>
        <translation>正解のいずれかと語句が一致</translation>
    </message>
    <message>
        <source>Words shared with it</source>
        <translation>正解と共通する語</translation>
    </message>
    <message>
        <source>Starts in the right place</source>
        <translation>開始位置が正しい</translation>
    </message>
    <message>
        <source>95% interval: {interval}</source>
        <translation>95% 区間：{interval}</translation>
    </message>
    <message>
        <source>Nothing to measure it on</source>
        <translation>測定できるデータがありません</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>次にすること</translation>
    </message>
    <message>
        <source>The errors share no pattern. Look through them one by one.</source>
        <translation>誤りに共通の傾向はありません。1 件ずつ確認してください。</translation>
    </message>
    <message>
        <source>Every test utterance is right. Try harder ones.</source>
        <translation>テスト用の発話はすべて正解です。もっと難しいものを試しましょう。</translation>
    </message>
    <message>
        <source>Show {count:,}</source>
        <translation>{count:,} 件を表示</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>不正解</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Not held out</source>
        <translation>学習に使用</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Pinned utterances: {right:,} of {count:,} right</source>
        <translation>ピン留めした発話：{count:,} 件中 {right:,} 件が正解</translation>
    </message>
    <message>
        <source>More scores</source>
        <translation>その他のスコア</translation>
    </message>
</context>
<context>
    <name>PastRuns</name>
    <message>
        <source>Past runs</source>
        <translation>実行履歴</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Every model that you train is kept here, so you can always go back to one.</source>
        <translation>学習したモデルはすべてここに残るので、いつでも戻せます。</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>実行履歴はまだありません</translation>
    </message>
    <message>
        <source>Models take {0} beside the project file.</source>
        <translation>モデルはプロジェクトファイルの隣で {0} を使用しています。</translation>
    </message>
    <message>
        <source>Delete “{0}”?</source>
        <translation>「{0}」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete {0} runs?</source>
        <translation>{0} 件の実行を削除しますか？</translation>
    </message>
    <message>
        <source>This frees {0} and cannot be undone. Your labels are not affected.</source>
        <translation>{0} が空きます。元には戻せません。ラベルには影響しません。</translation>
    </message>
    <message>
        <source>The newest remaining model, if there is one, becomes current.</source>
        <translation>残ったモデルがあれば、最新のものが使用中になります。</translation>
    </message>
</context>
<context>
    <name>PredictFileDialog</name>
    <message>
        <source>Predict a file</source>
        <translation>ファイルを予測</translation>
    </message>
    <message>
        <source>Predict and save…</source>
        <translation>予測して保存…</translation>
    </message>
    <message>
        <source>No file chosen</source>
        <translation>ファイルが未選択です</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存形式</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>One prediction for each utterance, in the file&apos;s order, with its other columns. The project does not change, and importing the result gives no labels.</source>
        <translation>ファイルの順に、発話ごとの予測を他の列とともに書き出します。プロジェクトは変わらず、結果をインポートしてもラベルにはなりません。</translation>
    </message>
    <message>
        <source>That would replace a project, or the file being read. Choose another name.</source>
        <translation>プロジェクトか読み込み中のファイルを上書きしてしまいます。別の名前にしてください。</translation>
    </message>
    <message>
        <source>{done:,} of {total:,}. Time left: {left}</source>
        <translation>{done:,} / {total:,}。残り時間：{left}</translation>
    </message>
    <message>
        <source>Predictions written to {path}: {count:,}</source>
        <translation>{count:,} 件の予測を {path} に書き出しました</translation>
    </message>
    <message>
        <source>Unreadable rows left out: {count:,}</source>
        <translation>除外した読み取れない行：{count:,}</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>すべてのシート</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>どれでもない</translation>
    </message>
    <message>
        <source>Rows that cannot be read: {0:,}. The first is {1}</source>
        <translation>読み取れない行が {0:,} 行あります。最初の箇所：{1}</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>除外する</translation>
    </message>
</context>
<context>
    <name>PrepareDialog</name>
    <message>
        <source>Prepare for another machine</source>
        <translation>別のマシンでの学習を準備</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>準備する</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Train on everything, and test on nothing</source>
        <translation>全データで学習し、テストはしない</translation>
    </message>
    <message>
        <source>One folder with your labelled utterances, their split and the settings of the Train page. The other machine needs Slotsmith, but no display.</source>
        <translation>ラベル済みの発話とその分割、「学習」ページの設定を 1 つのフォルダーにまとめます。別のマシンには Slotsmith が必要ですが、画面は不要です。</translation>
    </message>
    <message>
        <source>Encoder: {name}</source>
        <translation>エンコーダー：{name}</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>1. Copy the folder to the other machine, and run this beside it:</source>
        <translation>1. フォルダーを別のマシンにコピーし、その置き場所で次を実行します：</translation>
    </message>
    <message>
        <source>2. Copy the folder back and import it, or drop it on the main window.</source>
        <translation>2. フォルダーを持ち帰り、インポートするかメインウィンドウにドロップします。</translation>
    </message>
    <message>
        <source>You can go on labelling meanwhile.</source>
        <translation>その間もラベル付けを続けられます。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>{folder} has {train:,} utterances to train on and {test:,} to test on.</source>
        <translation>{folder} には、学習用 {train:,} 件、テスト用 {test:,} 件の発話があります。</translation>
    </message>
    <message>
        <source>Left out for a conflict: {count:,}.</source>
        <translation>競合のため除外：{count:,} 件。</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Given labels</source>
        <translation>ラベルを補完</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Already present</source>
        <translation>既存</translation>
    </message>
    <message>
        <source>Conflicting</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>読み取り不可</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>発話</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>インテント</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>先頭の行</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Problems ({count})</source>
        <translation>問題（{count}）</translation>
    </message>
    <message>
        <source>Repeats, kept once: {count}.</source>
        <translation>重複（1 件だけ保持）：{count}。</translation>
    </message>
    <message>
        <source>Left out by the filter: {count}.</source>
        <translation>絞り込みで除外：{count}。</translation>
    </message>
    <message>
        <source>Masked: {count}.</source>
        <translation>マスク済み：{count}。</translation>
    </message>
    <message>
        <source>Word lists: {count}.</source>
        <translation>単語リスト：{count}。</translation>
    </message>
    <message>
        <source>Both versions of a conflict are kept, for you to choose.</source>
        <translation>競合は両方の版を残すので、後で選べます。</translation>
    </message>
</context>
<context>
    <name>ProjectView</name>
    <message>
        <source>Storing the edit</source>
        <translation>編集を保存中</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル付け</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Utterances: {count:,}</source>
        <translation>発話：{count:,}</translation>
    </message>
    <message>
        <source>Hide Try it</source>
        <translation>「試す」を隠す</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>Unsaved change</source>
        <translation>未保存の変更</translation>
    </message>
</context>
<context>
    <name>QuestionLine</name>
    <message>
        <source>Question: {question}</source>
        <translation>質問：{question}</translation>
    </message>
</context>
<context>
    <name>QueueEnd</name>
    <message>
        <source>Import a file…</source>
        <translation>ファイルをインポート…</translation>
    </message>
    <message>
        <source>Go through the skipped ones</source>
        <translation>スキップした発話に戻る</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>「学習」へ</translation>
    </message>
    <message>
        <source>Drop a file on this window, paste some lines, or type an utterance above.</source>
        <translation>このウィンドウにファイルをドロップするか、テキストを貼り付けるか、上に発話を入力してください。</translation>
    </message>
    <message>
        <source>No utterances yet</source>
        <translation>発話がまだありません</translation>
    </message>
    <message>
        <source>Finding the next utterance…</source>
        <translation>次の発話を探しています…</translation>
    </message>
    <message>
        <source>End of the queue</source>
        <translation>キューの最後です</translation>
    </message>
    <message>
        <source>Skipped: {count:,}.</source>
        <translation>スキップ：{count:,} 件。</translation>
    </message>
    <message>
        <source>Train a model on what you have, or type another utterance above.</source>
        <translation>今あるデータでモデルを学習するか、上に別の発話を入力してください。</translation>
    </message>
    <message>
        <source>Nothing left in this queue</source>
        <translation>このキューは空です</translation>
    </message>
</context>
<context>
    <name>ReadChoices</name>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>インテント</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Keep only rows by</source>
        <translation>行を絞り込む列</translation>
    </message>
    <message>
        <source>Value to keep</source>
        <translation>残す値</translation>
    </message>
    <message>
        <source>The table has a header</source>
        <translation>見出し行がある</translation>
    </message>
    <message>
        <source>Mask phone, card and e-mail</source>
        <translation>電話・カード・メールをマスク</translation>
    </message>
    <message>
        <source>Digits of long numbers become 0, and letters of addresses x. Names are not masked.</source>
        <translation>長い番号の数字は 0 に、アドレスの文字は x になります。氏名はマスクされません。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>{format} (recognised)</source>
        <translation>{format}（自動判別）</translation>
    </message>
    <message>
        <source>Recognise it</source>
        <translation>自動判別</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>すべてのシート</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>列なし</translation>
    </message>
    <message>
        <source>Column {number}: {example}</source>
        <translation>{number} 列目：{example}</translation>
    </message>
    <message>
        <source>One column per intent</source>
        <translation>インテントごとに1列</translation>
    </message>
    <message>
        <source>Keep every row</source>
        <translation>すべての行を残す</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>どれでもない</translation>
    </message>
</context>
<context>
    <name>ReadinessMeter</name>
    <message>
        <source>Progress toward enough to train</source>
        <translation>学習に必要な量までの進捗</translation>
    </message>
    <message>
        <source>Enough to train</source>
        <translation>学習できます</translation>
    </message>
    <message>
        <source>Toward a first model</source>
        <translation>最初のモデルまで</translation>
    </message>
    <message>
        <source>More examples would help: {names}</source>
        <translation>例を増やすと効果的：{names}</translation>
    </message>
    <message>
        <source>Aim for {count} examples of each intent.</source>
        <translation>各インテントに {count} 件の例が目安です。</translation>
    </message>
    <message>
        <source>Every label has examples to learn from.</source>
        <translation>すべてのラベルに学習用の例があります。</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>バックアップから復元…</translation>
    </message>
    <message>
        <source>This project is read-only, so edits cannot be stored. To edit it, save a copy.</source>
        <translation>このプロジェクトは読み取り専用のため、編集を保存できません。編集するには、コピーを保存してください。</translation>
    </message>
    <message>
        <source>{name} copy</source>
        <translation>{name} のコピー</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>Saving a copy…</source>
        <translation>コピーを保存中…</translation>
    </message>
    <message>
        <source>Save it elsewhere…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>You are working in the copy now: {path}</source>
        <translation>現在はコピーで作業しています：{path}</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>バックアップから復元中…</translation>
    </message>
    <message>
        <source>Choose again…</source>
        <translation>選び直す…</translation>
    </message>
    <message>
        <source>Restored the backup of {time}.</source>
        <translation>{time} のバックアップから復元しました。</translation>
    </message>
</context>
<context>
    <name>ResolveDialog</name>
    <message>
        <source>Resolve conflicts</source>
        <translation>競合を解決</translation>
    </message>
    <message>
        <source>No conflicts</source>
        <translation>競合はありません</translation>
    </message>
    <message>
        <source>Every labelled utterance can be used again.</source>
        <translation>ラベル済みの発話がすべて使えるようになりました。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>All the rest</source>
        <translation>残りすべて</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>自分の版を残す</translation>
    </message>
    <message>
        <source>Take theirs, where there is one</source>
        <translation>相手の版が 1 つだけなら、それを使う</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>保存して次へ</translation>
    </message>
    <message>
        <source>Left: {count:,}</source>
        <translation>残り {count:,} 件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>RestartMenu</name>
    <message>
        <source>Restart now</source>
        <translation>今すぐ再起動</translation>
    </message>
</context>
<context>
    <name>RowCaption</name>
    <message>
        <source>Not saved yet</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>said {count:,} times</source>
        <translation>{count:,} 回出現</translation>
    </message>
    <message>
        <source>pinned test</source>
        <translation>ピン留めしたテスト</translation>
    </message>
    <message>
        <source>set aside for testing</source>
        <translation>テスト用に確保</translation>
    </message>
    <message>
        <source>labelled in bulk</source>
        <translation>一括でラベル付け</translation>
    </message>
    <message>
        <source>labelled by {name}</source>
        <translation>{name} がラベル付け</translation>
    </message>
    <message>
        <source>out in a batch</source>
        <translation>バッチで配布中</translation>
    </message>
</context>
<context>
    <name>RowsModel</name>
    <message>
        <source>Utterance</source>
        <translation>発話</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>インテント</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>確信度</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Labelled by {author}</source>
        <translation>{author} がラベル付け</translation>
    </message>
    <message>
        <source>Handed out</source>
        <translation>配布日時</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>インテントなし</translation>
    </message>
    <message>
        <source>Fewer slots</source>
        <translation>スロットが少ない</translation>
    </message>
</context>
<context>
    <name>RunModel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>エンコーダー</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>インテント</translation>
    </message>
    <message>
        <source>Slot F1</source>
        <translation>スロット F1</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Training</source>
        <comment>the time that it took</comment>
        <translation>学習時間</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>応答時間</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>ディスク</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習中</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>model missing</source>
        <translation>モデルなし</translation>
    </message>
    <message>
        <source>all rows</source>
        <translation>全データ</translation>
    </message>
    <message>
        <source>data changed since</source>
        <translation>その後データに変更あり</translation>
    </message>
</context>
<context>
    <name>RunTable</name>
    <message>
        <source>Make current</source>
        <translation>このモデルを使う</translation>
    </message>
    <message>
        <source>Use this run&apos;s model for Try it, Test and the command line</source>
        <translation>この実行のモデルを「試す」「テスト」とコマンドラインで使います</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Automatic takes a GPU if there is one</source>
        <translation>「自動」は GPU があれば使います</translation>
    </message>
    <message>
        <source>Freeze the encoder</source>
        <translation>エンコーダーを凍結</translation>
    </message>
    <message>
        <source>Train only the heads: faster, and usually less accurate</source>
        <translation>ヘッドだけを学習します。速くなりますが、たいてい精度は下がります</translation>
    </message>
    <message>
        <source>Composed intents</source>
        <translation>インテントの合成</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Joins utterances to teach several intents at once. Automatic does so where it helps.</source>
        <translation>発話をつないで、複数のインテントを同時に学ばせます。「自動」は効果がある場合だけ行います。</translation>
    </message>
    <message>
        <source>Conjunctions</source>
        <translation>接続語</translation>
    </message>
    <message>
        <source>Built in: {0}, …</source>
        <translation>組み込み：{0}, …</translation>
    </message>
    <message>
        <source>Your own words to join with, separated by commas</source>
        <translation>つなぐのに使う独自の語（カンマ区切り）</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The same data, settings and seed give the same model</source>
        <translation>データ、設定、シードが同じなら同じモデルになります</translation>
    </message>
    <message>
        <source>default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>テストに使うデータ</translation>
    </message>
    <message>
        <source>Imported test set, or else a fifth</source>
        <translation>テストセット、なければ 2 割</translation>
    </message>
    <message>
        <source>Imported test set and a fifth</source>
        <translation>テストセットと 2 割</translation>
    </message>
    <message>
        <source>Imported test set only</source>
        <translation>インポートしたテストセットのみ</translation>
    </message>
    <message>
        <source>Marked and pinned rows are always tested too.</source>
        <translation>テストに指定した行とピン留めした行も常にテストします。</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>詳細設定</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>エンコーダー</translation>
    </message>
    <message>
        <source>Type a Hugging Face id such as owner/name, or choose a folder.</source>
        <translation>owner/name の形の Hugging Face ID を入力するか、フォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The seed must be a whole number, not “{0}”.</source>
        <translation>シードは整数にしてください。「{0}」は使えません。</translation>
    </message>
    <message>
        <source>Every layer, and at least twice the steps. For large projects.</source>
        <translation>すべての層を使い、ステップ数も 2 倍以上にします。大規模なプロジェクト向けです。</translation>
    </message>
    <message>
        <source>Suits most projects. Quick gives a first answer sooner.</source>
        <translation>たいていのプロジェクトに適しています。「クイック」なら結果が早く出ます。</translation>
    </message>
    <message>
        <source>The encoder stays frozen, and the heads are solved in one pass.</source>
        <translation>エンコーダーは凍結したまま、ヘッドを一度で求めます。</translation>
    </message>
    <message>
        <source>Fewer training steps.</source>
        <translation>学習ステップを減らします。</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Conflicts: {count:,}. They stay out of training and testing until they are resolved.</source>
        <translation>競合が {count:,} 件あります。解決するまで、学習にもテストにも使われません。</translation>
    </message>
    <message>
        <source>Resolve them</source>
        <translation>解決する</translation>
    </message>
    <message>
        <source>That is a trained model. Open a project to add it to.</source>
        <translation>これは学習済みのモデルです。追加先のプロジェクトを開いてください。</translation>
    </message>
    <message>
        <source>Adding the run</source>
        <translation>実行を追加中</translation>
    </message>
    <message>
        <source>Added “{name}”. It is from another project, so it is not the current model.</source>
        <translation>「{name}」を追加しました。別のプロジェクトのものなので、使用中のモデルにはしていません。</translation>
    </message>
    <message>
        <source>Added “{name}” as the current model.</source>
        <translation>「{name}」を追加し、使用中のモデルにしました。</translation>
    </message>
    <message>
        <source>That is “{name}” already.</source>
        <translation>「{name}」として追加済みです。</translation>
    </message>
</context>
<context>
    <name>ShipDialog</name>
    <message>
        <source>Ship the model</source>
        <translation>モデルを書き出す</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>One folder with the model, the code that runs it, a model card and an example. It needs only Python and five packages.</source>
        <translation>モデル、実行用のコード、モデルカード、使用例を 1 つのフォルダーにまとめます。必要なのは Python と 5 つのパッケージだけです。</translation>
    </message>
    <message>
        <source>None of your utterances go into it. The names of your labels do, and so do the word lists and synonyms that the model was trained with.</source>
        <translation>発話は一切含まれません。ラベルの名前と、学習に使った単語リストと同義語は含まれます。</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Shipped to {path} ({size}). Its README.md says how to run it.</source>
        <translation>{path} に書き出しました（{size}）。実行方法は README.md にあります。</translation>
    </message>
</context>
<context>
    <name>ShortcutSheet</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>SideBySide</name>
    <message>
        <source>Theirs</source>
        <translation>相手の版</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>相手の版を使う</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>自分の版</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>自分の版を残す</translation>
    </message>
</context>
<context>
    <name>SingleRun</name>
    <message>
        <source>Train and test</source>
        <translation>学習してテスト</translation>
    </message>
    <message>
        <source>Train on the labelled utterances, and test on those held out</source>
        <translation>ラベル済みの発話で学習し、取り分けた発話でテストします</translation>
    </message>
    <message>
        <source>This is the CPU flavour. The CUDA one would train faster, on your NVIDIA GPU.</source>
        <translation>これは CPU 版です。CUDA 版なら、お使いの NVIDIA GPU でより速く学習できます。</translation>
    </message>
    <message>
        <source>Prepare for another machine…</source>
        <translation>別のマシンでの学習を準備…</translation>
    </message>
    <message>
        <source>Takes {0} on a CPU</source>
        <translation>CPU で{0}</translation>
    </message>
    <message>
        <source>Takes {0} on a CPU, after the download</source>
        <translation>ダウンロード後、CPU で{0}</translation>
    </message>
    <message>
        <source>{0} has finished</source>
        <translation>{0} が完了しました</translation>
    </message>
    <message>
        <source>: frame accuracy {0}</source>
        <translation>：フレーム正解率 {0}</translation>
    </message>
    <message>
        <source>Stopped. No model was saved or replaced.</source>
        <translation>停止しました。モデルの保存や置き換えはしていません。</translation>
    </message>
    <message>
        <source>Training failed. The Train page says why.</source>
        <translation>学習に失敗しました。理由は「学習」ページにあります。</translation>
    </message>
</context>
<context>
    <name>SuggestionStatus</name>
    <message>
        <source>Suggestions</source>
        <translation>提案</translation>
    </message>
    <message>
        <source>Suggest with a pretrained encoder (downloaded once)</source>
        <translation>事前学習済みエンコーダーで提案（初回のみダウンロード）</translation>
    </message>
    <message>
        <source>Suggest from the words alone (no download)</source>
        <translation>語句だけから提案（ダウンロード不要）</translation>
    </message>
    <message>
        <source>No suggestions</source>
        <translation>提案しない</translation>
    </message>
    <message>
        <source>Suggestions are off</source>
        <translation>提案はオフです</translation>
    </message>
    <message>
        <source>Suggestions start after three labels</source>
        <translation>3 件ラベルを付けると提案が始まります</translation>
    </message>
    <message>
        <source>Suggestion: {share} sure</source>
        <translation>提案：確信度 {share}</translation>
    </message>
    <message>
        <source>No encoder could be had, so from the words alone</source>
        <translation>エンコーダーを取得できないため、語句だけを使用</translation>
    </message>
    <message>
        <source>with your trained model</source>
        <translation>学習済みモデルを併用</translation>
    </message>
    <message>
        <source>ranking a random {count:,}</source>
        <translation>無作為の {count:,} 件を順位付け</translation>
    </message>
    <message>
        <source>As you label these, other utterances take their place.</source>
        <translation>ラベルを付けるにつれて、他の発話と入れ替わります。</translation>
    </message>
    <message>
        <source>learning from {count:,} labels</source>
        <translation>{count:,} 件のラベルから学習</translation>
    </message>
    <message>
        <source>They are the latest labels, and a random sample of the others.</source>
        <translation>最新のラベルと、残りから無作為に選んだものです。</translation>
    </message>
</context>
<context>
    <name>TestPage</name>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>混同</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>確信度</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>More data</source>
        <translation>データの追加</translation>
    </message>
    <message>
        <source>Run to show</source>
        <translation>表示する実行</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>HTML で保存…</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>「学習」へ</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>{name} (current)</source>
        <translation>{name}（使用中）</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交差検証</translation>
    </message>
    <message>
        <source>No model has been tested yet</source>
        <translation>テスト済みのモデルがまだありません</translation>
    </message>
    <message>
        <source>Label some utterances, then press Train and test. Scores and errors appear here.</source>
        <translation>発話にラベルを付けて「学習してテスト」を押すと、スコアと誤りがここに表示されます。</translation>
    </message>
    <message>
        <source>Reading the results…</source>
        <translation>結果を読み込み中…</translation>
    </message>
    <message>
        <source>Cross-validation is in the list of runs on the Test page</source>
        <translation>交差検証の結果は「テスト」ページの実行一覧にあります</translation>
    </message>
    <message>
        <source>The results cannot be shown</source>
        <translation>結果を表示できません</translation>
    </message>
    <message>
        <source>{encoder}, tested on {count:,} utterances</source>
        <translation>{encoder}、{count:,} 件の発話でテスト</translation>
    </message>
    <message>
        <source>“{run}” trained on everything, so it has no scores of its own. Press Train and test with the same settings, or cross-validate under More data.</source>
        <translation>「{run}」は全データで学習したため、固有のスコアがありません。同じ設定で「学習してテスト」を押すか、「データの追加」で交差検証してください。</translation>
    </message>
    <message>
        <source>“{run}” trained on everything, so it has no scores of its own. These are from “{other}”, which had the same settings and held utterances out.</source>
        <translation>「{run}」は全データで学習したため、固有のスコアがありません。表示しているのは、同じ設定でテスト用の発話を取り分けた「{other}」のスコアです。</translation>
    </message>
    <message>
        <source>The data has changed since. These scores are for the labels as they were.</source>
        <translation>その後データが変わりました。このスコアは当時のラベルに対するものです。</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>再学習</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>レポートを保存</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Web ページ (*.html)</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>{path} を保存しました</translation>
    </message>
</context>
<context>
    <name>TextSizeMenu</name>
    <message>
        <source>Text size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>The text size changes when Slotsmith next starts.</source>
        <translation>文字サイズは Slotsmith の次回起動時に変わります。</translation>
    </message>
</context>
<context>
    <name>TrainPage</name>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>One model</source>
        <translation>単一モデル</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>実行履歴</translation>
    </message>
    <message>
        <source>{0:,} utterances to train on · {1:,} to test on</source>
        <translation>学習用 {0:,} 件 · テスト用 {1:,} 件</translation>
    </message>
</context>
<context>
    <name>TrainingProgress</name>
    <message>
        <source>Training progress</source>
        <translation>学習の進捗</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Downloading the encoder</source>
        <translation>エンコーダーをダウンロード中</translation>
    </message>
    <message>
        <source>Loading the encoder</source>
        <translation>エンコーダーを読み込み中</translation>
    </message>
    <message>
        <source>Reading the utterances</source>
        <translation>発話を読み込み中</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習中</translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation>モデルを保存中</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>テスト中</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message>
        <source>{0} left</source>
        <translation>残り{0}</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>フォルダーをインポート</translation>
    </message>
    <message>
        <source>The clipboard holds no text or file.</source>
        <translation>クリップボードにテキストもファイルもありません。</translation>
    </message>
</context>
<context>
    <name>TryPanel</name>
    <message>
        <source>Utterance to try</source>
        <translation>試す発話</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>何か入力…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>The question that it answers</source>
        <translation>この発話が答える質問</translation>
    </message>
    <message>
        <source>Give the question that the utterance answers</source>
        <translation>発話が答える質問を入力</translation>
    </message>
    <message>
        <source>This model learnt from no questions, so it ignores this one.</source>
        <translation>このモデルは質問なしで学習したため、この質問を無視します。</translation>
    </message>
    <message>
        <source>Add to project</source>
        <translation>データに追加</translation>
    </message>
    <message>
        <source>Every later run reports whether it gets this one right</source>
        <translation>以後の実行で、この発話に正解したかを毎回報告します</translation>
    </message>
    <message>
        <source>Pin as test</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>「学習」へ</translation>
    </message>
    <message>
        <source>Label some utterances and train. Then type here to see what the model makes of it.</source>
        <translation>発話にラベルを付けて学習したら、ここに入力してモデルの解釈を確かめられます。</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>モデルがまだありません</translation>
    </message>
    <message>
        <source>Things to try</source>
        <translation>入力例</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>Pinned. Every later run reports on it.</source>
        <translation>ピン留めしました。以後の実行で毎回報告します。</translation>
    </message>
    <message>
        <source>Added to the project.</source>
        <translation>プロジェクトに追加しました。</translation>
    </message>
    <message>
        <source>The project has this utterance with other labels. They are shown here to check.</source>
        <translation>この発話は別のラベルでプロジェクトにあります。ここに表示したので確認してください。</translation>
    </message>
    <message>
        <source>Discard corrections</source>
        <translation>修正を破棄</translation>
    </message>
    <message>
        <source>Correct the labels</source>
        <translation>ラベルを修正</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>モデルを読み込み中…</translation>
    </message>
    <message>
        <source>Intents and slots appear as you type.</source>
        <translation>入力に合わせてインテントとスロットを表示します。</translation>
    </message>
</context>
<context>
    <name>UtteranceEditor</name>
    <message>
        <source>Text of the utterance</source>
        <translation>発話のテキスト</translation>
    </message>
    <message>
        <source>Intents of this utterance</source>
        <translation>この発話のインテント</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Normal value</source>
        <translation>正規化した値</translation>
    </message>
    <message>
        <source>Remove the slot (Delete)</source>
        <translation>スロットを削除（Delete）</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>インテント</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>The question that this text answers</source>
        <translation>このテキストが答える質問</translation>
    </message>
    <message>
        <source>Select the words first, then pick their label.</source>
        <translation>先に語句を選択してから、ラベルを選んでください。</translation>
    </message>
    <message>
        <source>Enter keeps the new question, Esc the old. Empty is none</source>
        <translation>Enter で確定、Esc で取り消し。空欄なら質問なし</translation>
    </message>
    <message>
        <source>Enter keeps the new text, Esc the old</source>
        <translation>Enter で確定、Esc で元に戻します</translation>
    </message>
    <message>
        <source>Press a label&apos;s key, or Space to find or create one</source>
        <translation>ラベルのキーを押すか、Space で検索・作成</translation>
    </message>
    <message>
        <source>Dashed labels are suggestions until you save</source>
        <translation>破線のラベルは、保存するまでは提案です</translation>
    </message>
    <message>
        <source>Select words to tag a slot</source>
        <translation>語句を選択してスロットをタグ付け</translation>
    </message>
</context>
<context>
    <name>UtterancesTab</name>
    <message>
        <source>Utterances</source>
        <translation>発話</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>ファイルをインポート…</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>絞り込みを解除</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>採用…</translation>
    </message>
    <message>
        <source>Accept suggestions</source>
        <translation>提案を採用</translation>
    </message>
    <message>
        <source>Set intents…</source>
        <translation>インテント設定…</translation>
    </message>
    <message>
        <source>Mark as test</source>
        <translation>テストに指定</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Open in Label</source>
        <translation>「ラベル付け」で開く</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>似た発話を探す</translation>
    </message>
    <message>
        <source>Accept suggestions…</source>
        <translation>提案を採用…</translation>
    </message>
    <message>
        <source>Unmark as test</source>
        <translation>テスト指定を解除</translation>
    </message>
    <message>
        <source>Pin as test</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Clear labels</source>
        <translation>ラベルを消去</translation>
    </message>
    <message>
        <source>Tag “{value}” everywhere…</source>
        <translation>「{value}」を一括タグ付け…</translation>
    </message>
    <message>
        <source>Tag a value everywhere…</source>
        <translation>値を一括タグ付け…</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>並べ替え</translation>
    </message>
    <message>
        <source>Label the listed rows</source>
        <translation>表示中の行にラベルを付ける</translation>
    </message>
    <message>
        <source>Export the listed rows…</source>
        <translation>表示中の行をエクスポート…</translation>
    </message>
    <message>
        <source>File order</source>
        <translation>ファイル順</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
    <message>
        <source>Most like “{text}”</source>
        <translation>「{text}」に似ている順</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>No utterance matches</source>
        <translation>一致する発話がありません</translation>
    </message>
    <message>
        <source>Try other words, or fewer filters.</source>
        <translation>別の語句を試すか、絞り込みを減らしてください。</translation>
    </message>
    <message>
        <source>No utterances yet</source>
        <translation>発話がまだありません</translation>
    </message>
    <message>
        <source>Drop a file on this window, or paste lines.</source>
        <translation>このウィンドウにファイルをドロップするか、テキストを貼り付けてください。</translation>
    </message>
    <message>
        <source>{total:,} in all</source>
        <translation>全 {total:,} 件</translation>
    </message>
    <message>
        <source>{listed:,} of {total:,}</source>
        <translation>{total:,} 件中 {listed:,} 件</translation>
    </message>
    <message>
        <source> · {selected:,} selected</source>
        <translation> · {selected:,} 件を選択</translation>
    </message>
</context>
<context>
    <name>VersusTab</name>
    <message>
        <source>Run to compare with</source>
        <translation>比較する実行</translation>
    </message>
    <message>
        <source>On the same utterances</source>
        <translation>同じ発話での結果</translation>
    </message>
    <message>
        <source>That run</source>
        <translation>比較先</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>この実行</translation>
    </message>
    <message>
        <source>Scores of both runs</source>
        <translation>両方の実行のスコア</translation>
    </message>
    <message>
        <source>Utterances that changed</source>
        <translation>結果が変わった発話</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較先</translation>
    </message>
    <message>
        <source>There is no other run yet</source>
        <translation>他の実行がまだありません</translation>
    </message>
    <message>
        <source>Train again, and this tab shows what got fixed, what broke, and whether that is noise.</source>
        <translation>もう一度学習すると、直った発話、悪化した発話、その差が誤差かどうかをここに表示します。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>Broke ({count:,})</source>
        <translation>悪化（{count:,}）</translation>
    </message>
    <message>
        <source>Fixed ({count:,})</source>
        <translation>改善（{count:,}）</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>不正解</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Start from a file</source>
        <translation>ファイルから始める</translation>
    </message>
    <message>
        <source>A log, a spreadsheet or another tool&apos;s export</source>
        <translation>ログ、表計算ファイル、他のツールの出力</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Begin empty, and type or paste utterances</source>
        <translation>空の状態から発話を入力</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>プロジェクトを開く</translation>
    </message>
    <message>
        <source>Go on with a .slotsmith file</source>
        <translation>.slotsmith ファイルの続きから</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近のプロジェクト</translation>
    </message>
    <message>
        <source>Label utterances, train an intent and slot model, and try it. All on this computer.</source>
        <translation>発話にラベルを付け、インテントとスロットのモデルを学習して試せます。すべてこのコンピューターの中で。</translation>
    </message>
    <message>
        <source>Or drop a data file anywhere on this window, or paste lines of text.</source>
        <translation>このウィンドウにデータファイルをドロップしたり、テキストを貼り付けたりもできます。</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>サンプルを試す</translation>
    </message>
</context>
<context>
    <name>WordListDialog</name>
    <message>
        <source>Word lists and synonyms</source>
        <translation>単語リストと同義語</translation>
    </message>
    <message>
        <source>Slot labels</source>
        <translation>スロットラベル</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>同義語</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>値を追加</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Training swaps these values into your utterances, and a prediction gives the value for any of its synonyms. Separate synonyms with commas.</source>
        <translation>学習時にはこれらの値を発話に差し込み、予測ではどの同義語にも対応する値を返します。同義語はカンマで区切ります。</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Add a regex</source>
        <translation>正規表現を追加</translation>
    </message>
    <message>
        <source>Regexes</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>These are kept for export to Rasa and Azure CLU. Slotsmith does not run them.</source>
        <translation>Rasa と Azure CLU へのエクスポート用に保持します。Slotsmith では実行しません。</translation>
    </message>
    <message>
        <source>Every change is stored at once, and can be undone.</source>
        <translation>変更はすぐに保存され、元に戻せます。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Every label</source>
        <translation>すべてのラベル</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>This edit was not stored.</source>
        <translation>この編集は保存されませんでした。</translation>
    </message>
    <message>
        <source>Labels from elsewhere disagree, and are kept as a conflict.</source>
        <translation>別の場所で付けたラベルと食い違うため、競合として残しました。</translation>
    </message>
    <message>
        <source>Another edit is still being stored. Try again after it.</source>
        <translation>別の編集を保存中です。終わってからもう一度お試しください。</translation>
    </message>
    <message>
        <source>Nothing needed changing</source>
        <translation>変更は必要ありませんでした</translation>
    </message>
</context>
<context>
    <name>WritingDialog</name>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>停止しました。何も書き込んでいません。</translation>
    </message>
    <message>
        <source>Make the folder in</source>
        <translation>フォルダーを作る場所</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>フォルダーを表示</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>_Cells</name>
    <message>
        <source>Labelled {label}, predicted {prediction}: {count:,}</source>
        <translation>ラベル {label}、予測 {prediction}：{count:,}</translation>
    </message>
</context>
<context>
    <name>_EntryTable</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>リストを貼り付け</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>_Findings</name>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>発話</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>質問</translation>
    </message>
</context>
<context>
    <name>_Labels</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例の数</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Too few to learn from well</source>
        <translation>十分に学習するには少なすぎます</translation>
    </message>
    <message>
        <source>A key is one letter, digit or sign, other than 0 and /.</source>
        <translation>キーは英字、数字、記号のいずれか 1 文字です。0 と / は使えません。</translation>
    </message>
</context>
<context>
    <name>_Problems</name>
    <message>
        <source>Unreadable</source>
        <translation>読み取り不可</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
</context>
<context>
    <name>_Trainings</name>
    <message>
        <source>Training {number} of {rounds}</source>
        <translation>学習中 {number}/{rounds}</translation>
    </message>
    <message>
        <source>Downloading the encoder</source>
        <translation>エンコーダーをダウンロード中</translation>
    </message>
    <message>
        <source>, {time} left</source>
        <translation>、残り{time}</translation>
    </message>
</context>
<context>
    <name>_VersionCard</name>
    <message>
        <source>Intents</source>
        <translation>インテント</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>質問なし</translation>
    </message>
    <message>
        <source>Only here: {labels}</source>
        <translation>この版のみ：{labels}</translation>
    </message>
</context>
<context>
    <name>actions</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新規プロジェクト…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>フォルダーをインポート…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Encoders…</source>
        <translation>エンコーダー…</translation>
    </message>
    <message>
        <source>Add to the applications menu</source>
        <translation>アプリケーションメニューに追加</translation>
    </message>
    <message>
        <source>Predict a file…</source>
        <translation>ファイルを予測…</translation>
    </message>
    <message>
        <source>Ship the model…</source>
        <translation>モデルを書き出す…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>バックアップから復元…</translation>
    </message>
    <message>
        <source>Close project</source>
        <translation>プロジェクトを閉じる</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>New utterance</source>
        <translation>新しい発話</translation>
    </message>
    <message>
        <source>Paste utterances…</source>
        <translation>発話を貼り付け…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Tag this value everywhere…</source>
        <translation>この値を一括タグ付け…</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>似た発話を探す</translation>
    </message>
    <message>
        <source>Word lists…</source>
        <translation>単語リスト…</translation>
    </message>
    <message>
        <source>&amp;Utterance</source>
        <translation>発話(&amp;U)</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>保存して次へ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>テキストを編集</translation>
    </message>
    <message>
        <source>Edit the question</source>
        <translation>質問を編集</translation>
    </message>
    <message>
        <source>Try this utterance</source>
        <translation>この発話を試す</translation>
    </message>
    <message>
        <source>Delete this utterance</source>
        <translation>この発話を削除</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>共有(&amp;S)</translation>
    </message>
    <message>
        <source>Hand out a batch…</source>
        <translation>バッチを配布…</translation>
    </message>
    <message>
        <source>Batches…</source>
        <translation>バッチ…</translation>
    </message>
    <message>
        <source>Merge a colleague&apos;s work…</source>
        <translation>担当者の作業を統合…</translation>
    </message>
    <message>
        <source>Resolve conflicts…</source>
        <translation>競合を解決…</translation>
    </message>
    <message>
        <source>Agreement…</source>
        <translation>ラベルの一致度…</translation>
    </message>
    <message>
        <source>Prepare for another machine…</source>
        <translation>別のマシンでの学習を準備…</translation>
    </message>
    <message>
        <source>Import a run…</source>
        <translation>実行をインポート…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル付け</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>Show or hide Try it</source>
        <translation>「試す」の表示を切り替え</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>システムのテーマ</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>ライトテーマ</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>ダークテーマ</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>Show the log file</source>
        <translation>ログファイルを表示</translation>
    </message>
    <message>
        <source>In the text</source>
        <translation>テキスト内</translation>
    </message>
    <message>
        <source>Select the next word or slot</source>
        <translation>次の語かスロットを選択</translation>
    </message>
    <message>
        <source>Extend, or move a slot&apos;s end</source>
        <translation>選択を広げる／終点を動かす</translation>
    </message>
    <message>
        <source>Move a slot&apos;s start</source>
        <translation>スロットの始点を動かす</translation>
    </message>
    <message>
        <source>Extend by one character</source>
        <translation>1 文字ずつ広げる</translation>
    </message>
    <message>
        <source>Add or remove an intent</source>
        <translation>インテントを付ける／外す</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>インテントなし</translation>
    </message>
    <message>
        <source>Tag the selection</source>
        <translation>選択範囲にタグ付け</translation>
    </message>
    <message>
        <source>Find or create a label</source>
        <translation>ラベルを検索・作成</translation>
    </message>
    <message>
        <source>Remove the slot</source>
        <translation>スロットを削除</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>In a conflict</source>
        <translation>競合の解決中</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>自分の版を残す</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>相手の版を使う</translation>
    </message>
    <message>
        <source>In the table</source>
        <translation>表内</translation>
    </message>
    <message>
        <source>Open in Label</source>
        <translation>「ラベル付け」で開く</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Delete the selected rows</source>
        <translation>選択した行を削除</translation>
    </message>
</context>
<context>
    <name>assist</name>
    <message>
        <source>a random {read:,} of {all:,} were judged</source>
        <translation>{all:,} 件から無作為に {read:,} 件を判定</translation>
    </message>
    <message>
        <source>Downloading the encoder</source>
        <translation>エンコーダーをダウンロード中</translation>
    </message>
    <message>
        <source>Reading the utterances</source>
        <translation>発話を読み込み中</translation>
    </message>
    <message>
        <source>Loading the encoder</source>
        <translation>エンコーダーを読み込み中</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>処理中</translation>
    </message>
</context>
<context>
    <name>checks</name>
    <message>
        <source>Conflict</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Cut word</source>
        <translation>語の途中</translation>
    </message>
    <message>
        <source>Similar names</source>
        <translation>似た名前</translation>
    </message>
    <message>
        <source>Few examples</source>
        <translation>例が少ない</translation>
    </message>
    <message>
        <source>Untagged value</source>
        <translation>タグ漏れ</translation>
    </message>
    <message>
        <source>Near-duplicate</source>
        <translation>ほぼ重複</translation>
    </message>
    <message>
        <source>Suspect label</source>
        <translation>疑わしいラベル</translation>
    </message>
</context>
<context>
    <name>messages</name>
    <message>
        <source> Add examples that tell them apart, or merge them if they mean the same.</source>
        <translation>区別できる例を追加するか、同じ意味なら統合してください。</translation>
    </message>
    <message>
        <source> If it is in an encoding that JSON does not allow, save it again as UTF-8.</source>
        <translation>JSON で使えない文字コードの場合は、UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source> Indent with spaces, not tabs.</source>
        <translation>インデントにはタブではなく空白を使ってください。</translation>
    </message>
    <message>
        <source>&apos;examples: &gt;&apos; runs the examples together. Write &apos;examples: |&apos;.</source>
        <translation>&apos;examples: &gt;&apos; では例がつながってしまいます。&apos;examples: |&apos; と書いてください。</translation>
    </message>
    <message>
        <source>(no intent)</source>
        <translation>（なし）</translation>
    </message>
    <message>
        <source>, {0:d} in training</source>
        <translation>、学習用 {0} 件</translation>
    </message>
    <message>
        <source>... and {0:d} more.</source>
        <translation>…ほか {0} 行。</translation>
    </message>
    <message>
        <source>1 example</source>
        <translation>1 件</translation>
    </message>
    <message>
        <source>1 pinned utterance</source>
        <translation>ピン留めした 1 件の発話</translation>
    </message>
    <message>
        <source>1 row cannot be read:</source>
        <translation>1 行を読み取れません：</translation>
    </message>
    <message>
        <source>1 test utterance</source>
        <translation>1 件のテスト発話</translation>
    </message>
    <message>
        <source>1 utterance</source>
        <translation>1 件の発話</translation>
    </message>
    <message>
        <source>50+ languages</source>
        <translation>50 以上の言語</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区間</translation>
    </message>
    <message>
        <source>A double quote opens here and never closes. Is the file cut short?</source>
        <translation>ここで始まる二重引用符が閉じていません。ファイルが途中で切れていませんか？</translation>
    </message>
    <message>
        <source>A field is empty, or holds another kind of value than this format has there.</source>
        <translation>項目が空か、この形式とは違う種類の値が入っています。</translation>
    </message>
    <message>
        <source>A frozen encoder finds few answers in passages. Fine-tune one at standard effort.</source>
        <translation>凍結したエンコーダーは、文章から答えをほとんど見つけられません。「標準」の学習量で微調整してください。</translation>
    </message>
    <message>
        <source>A large file needs room in {0}: {1}</source>
        <translation>大きなファイルには {0} の空きが必要です：{1!m}</translation>
    </message>
    <message>
        <source>A learning curve needs more passages: nearly all these questions are on one.</source>
        <translation>学習曲線にはもっと多くの文章が必要です。質問のほぼすべてが 1 つの文章についてのものです。</translation>
    </message>
    <message>
        <source>A learning curve needs {0} different training utterances, and there are {1}. With so few, more labelling will certainly help.</source>
        <translation>学習曲線には異なる学習用の発話が {0} 件必要ですが、{1} 件しかありません。この量なら、ラベルを増やせば確実に良くなります。</translation>
    </message>
    <message>
        <source>A paragraph needs &apos;context&apos; and &apos;qas&apos;.</source>
        <translation>段落には &apos;context&apos; と &apos;qas&apos; が必要です。</translation>
    </message>
    <message>
        <source>A pattern of {0!r}</source>
        <translation>{0} のパターン</translation>
    </message>
    <message>
        <source>A record must be an object such as {{&quot;text&quot;: &quot;hello&quot;}}, not {0}.</source>
        <translation>レコードは {0} ではなく、{{&quot;text&quot;: &quot;hello&quot;}} のようなオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>A sheet holds {0:d} rows at most. Export CSV or JSON Lines instead.</source>
        <translation>1 つのシートに入るのは {0} 行までです。CSV か JSON Lines でエクスポートしてください。</translation>
    </message>
    <message>
        <source>A slot that runs over several turns was dropped.</source>
        <translation>複数のターンにまたがるスロットを除外しました。</translation>
    </message>
    <message>
        <source>A slot&apos;s label</source>
        <translation>スロットのラベル</translation>
    </message>
    <message>
        <source>A slot&apos;s offsets cover {0!r}, though the file says {1!r}.</source>
        <translation>スロットの位置は {0} を指していますが、ファイルには {1} とあります。</translation>
    </message>
    <message>
        <source>A task must be an object.</source>
        <translation>タスクはオブジェクトでなければなりません。</translation>
    </message>
    <message>
        <source>A text is too long for a cell of a workbook. Hand these out as a project or as CSV.</source>
        <translation>ブックのセルには長すぎるテキストがあります。プロジェクトか CSV で配布してください。</translation>
    </message>
    <message>
        <source>A word in the list</source>
        <translation>リストの単語</translation>
    </message>
    <message>
        <source>A word list&apos;s entry</source>
        <translation>単語リストの項目</translation>
    </message>
    <message>
        <source>Add utterance</source>
        <translation>発話を追加</translation>
    </message>
    <message>
        <source>Alexa or Lex</source>
        <translation>Alexa / Lex</translation>
    </message>
    <message>
        <source>An intent&apos;s name</source>
        <translation>インテントの名前</translation>
    </message>
    <message>
        <source>Another program discarded this import while it ran. Import it again.</source>
        <translation>実行中に、別のプログラムがこのインポートを破棄しました。もう一度インポートしてください。</translation>
    </message>
    <message>
        <source>Another program has edited this project since “{0}”. Undo and redo could erase its work, so they start afresh from here.</source>
        <translation>「{0}」の後に、別のプログラムがこのプロジェクトを編集しました。その内容を消さないよう、元に戻す・やり直しの履歴はここから始め直します。</translation>
    </message>
    <message>
        <source>Another program has just labelled an utterance that this would delete. Look at it again first.</source>
        <translation>削除しようとした発話に、別のプログラムがラベルを付けたところです。先にもう一度確認してください。</translation>
    </message>
    <message>
        <source>Another program has just reworded that utterance. Look at it again first.</source>
        <translation>別のプログラムがその発話を書き換えたところです。先にもう一度確認してください。</translation>
    </message>
    <message>
        <source>Another program is keeping {0} busy. Try again when it has finished.</source>
        <translation>別のプログラムが {0} を使用中です。終わってからもう一度お試しください。</translation>
    </message>
    <message>
        <source>Another utterance already has that text and question. Delete this one, or word it differently.</source>
        <translation>同じテキストと質問の発話がすでにあります。この発話を削除するか、言い回しを変えてください。</translation>
    </message>
    <message>
        <source>Another utterance already has that text. Delete this one, or word it differently.</source>
        <translation>同じテキストの発話がすでにあります。この発話を削除するか、表現を変えてください。</translation>
    </message>
    <message>
        <source>Answers whose alternatives no longer apply</source>
        <translation>別解が当てはまらなくなった答え</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Attention heads. They must divide the width</source>
        <translation>アテンションヘッドの数。width を割り切れる値にします</translation>
    </message>
    <message>
        <source>BERT base</source>
        <translation>BERT base</translation>
    </message>
    <message>
        <source>BERT base Chinese</source>
        <translation>BERT base 中国語</translation>
    </message>
    <message>
        <source>BERT from scratch</source>
        <translation>BERT（ゼロから学習）</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>較正誤差</translation>
    </message>
    <message>
        <source>Cells such as {0!r} were read as several intents.</source>
        <translation>{0} のようなセルは、複数のインテントとして読み取りました。</translation>
    </message>
    <message>
        <source>Change {0} “{1}”</source>
        <translation>{0!m}「{1}」を変更</translation>
    </message>
    <message>
        <source>Check the slots after the emoji: doccano does not say whether it counted that as one or two.</source>
        <translation>絵文字より後のスロットを確認してください。doccano が 1 文字と 2 文字のどちらで数えたかは不明です。</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中国語</translation>
    </message>
    <message>
        <source>Composed intents are off: in a trial on validation rows they did not help.</source>
        <translation>インテントの合成はオフです。検証用の行で試したところ、効果がありませんでした。</translation>
    </message>
    <message>
        <source>Composed intents are on: they fixed {0:d} of the multi-intent validation rows in a trial.</source>
        <translation>インテントの合成はオンです。試したところ、複数インテントの検証行の {0} が改善しました。</translation>
    </message>
    <message>
        <source>Confused intents</source>
        <translation>混同されたインテント</translation>
    </message>
    <message>
        <source>Convolution and attention</source>
        <translation>畳み込みとアテンション</translation>
    </message>
    <message>
        <source>Could not download the encoder {0}: {1} Try again, or train with {2}, which needs no download.</source>
        <translation>エンコーダー {0} をダウンロードできませんでした：{1!m}再試行するか、ダウンロード不要の {2} で学習してください。</translation>
    </message>
    <message>
        <source>Counts each intent of an utterance on its own</source>
        <translation>発話のインテントを 1 つずつ数えます</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>カバー率</translation>
    </message>
    <message>
        <source>Create {0} “{1}”</source>
        <translation>{0!m}「{1}」を作成</translation>
    </message>
    <message>
        <source>Cross-validation needs at least 2 folds, not {0}.</source>
        <translation>交差検証の分割数は {0} ではなく、2 以上にしてください。</translation>
    </message>
    <message>
        <source>Delete {0} “{1}”</source>
        <translation>{0!m}「{1}」を削除</translation>
    </message>
    <message>
        <source>DistilBERT SQuAD</source>
        <translation>DistilBERT SQuAD</translation>
    </message>
    <message>
        <source>Edit question</source>
        <translation>質問を編集</translation>
    </message>
    <message>
        <source>Edit text</source>
        <translation>テキストを編集</translation>
    </message>
    <message>
        <source>Edit word list</source>
        <translation>単語リストを編集</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Exact match</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel ブック</translation>
    </message>
    <message>
        <source>Fill a batch</source>
        <translation>バッチに発話を追加</translation>
    </message>
    <message>
        <source>Frame accuracy</source>
        <translation>フレーム正解率</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set, which forbids downloads.</source>
        <translation>HF_HUB_OFFLINE が設定されているため、ダウンロードできません。</translation>
    </message>
    <message>
        <source>Hand out {0}</source>
        <translation>{0} を配布</translation>
    </message>
    <message>
        <source>How often an answer has the right intents</source>
        <translation>回答のインテントが正しい割合</translation>
    </message>
    <message>
        <source>How often the likeliest intent is a labelled one</source>
        <translation>最有力のインテントがラベルに含まれる割合</translation>
    </message>
    <message>
        <source>Import Pasted text</source>
        <translation>貼り付けたテキストをインポート</translation>
    </message>
    <message>
        <source>Import word lists</source>
        <translation>単語リストをインポート</translation>
    </message>
    <message>
        <source>Import {0:d} files</source>
        <translation>{0} 個のファイルをインポート</translation>
    </message>
    <message>
        <source>Import {0}</source>
        <translation>{0} をインポート</translation>
    </message>
    <message>
        <source>Imported test rows not tested on, as they were relabelled in bulk: {0:d}. Mark them as test on the Data page to use them again.</source>
        <translation>一括でラベルを付け直したため、インポートしたテスト行のうち {0} 件はテストしていません。再び使うには「データ」ページでテストに指定してください。</translation>
    </message>
    <message>
        <source>In test</source>
        <translation>テスト数</translation>
    </message>
    <message>
        <source>In training</source>
        <translation>学習数</translation>
    </message>
    <message>
        <source>In-scope accuracy</source>
        <translation>対象内の正解率</translation>
    </message>
    <message>
        <source>Intent accuracy</source>
        <translation>インテント正解率</translation>
    </message>
    <message>
        <source>Intent accuracy on utterances that have an intent</source>
        <translation>インテントのある発話での正解率</translation>
    </message>
    <message>
        <source>Intent micro F1</source>
        <translation>インテントのマイクロ F1</translation>
    </message>
    <message>
        <source>Intents must be a list of names, not the single string {0!r}.</source>
        <translation>インテントは 1 つの文字列 {0} ではなく、名前のリストにしてください。</translation>
    </message>
    <message>
        <source>Intents must be a list of names, not {0}.</source>
        <translation>インテントは {0} ではなく、名前のリストにしてください。</translation>
    </message>
    <message>
        <source>Intents, weakest first</source>
        <translation>インテント（弱い順）</translation>
    </message>
    <message>
        <source>It cannot be read as {0}. {1}</source>
        <translation>{0!m} として読み取れません。{1!m}</translation>
    </message>
    <message>
        <source>It cannot be read: {0}.</source>
        <translation>読み取れません：{0}。</translation>
    </message>
    <message>
        <source>It has {0:d} bytes, and the limit is {1:d} for a format that is read whole. Split it, or save it as JSON Lines or CSV, which can have any size.</source>
        <translation>{0} バイトありますが、一括で読み込む形式の上限は {1} バイトです。分割するか、サイズに制限のない JSON Lines か CSV で保存してください。</translation>
    </message>
    <message>
        <source>It has {0:d} lines, but {1} beside it has {2:d}.</source>
        <translation>{0} 行ありますが、隣の {1} は {2} 行です。</translation>
    </message>
    <message>
        <source>It has {0:d} utterances, but {1} has {2:d} intents.</source>
        <translation>発話は {0} 件ですが、{1} のインテントは {2} 件です。</translation>
    </message>
    <message>
        <source>It holds no utterances.{0}</source>
        <translation>発話がありません。{0!m}</translation>
    </message>
    <message>
        <source>It is a binary file, not text. Save it as CSV, xlsx or JSON Lines.</source>
        <translation>テキストではなくバイナリファイルです。CSV、xlsx、JSON Lines のいずれかで保存してください。</translation>
    </message>
    <message>
        <source>It is a project or another database, not a data file. Export from it first.</source>
        <translation>データファイルではなく、プロジェクトか別のデータベースです。先にそこからエクスポートしてください。</translation>
    </message>
    <message>
        <source>It is an Azure project of the kind {0!r}. Only &apos;Conversation&apos; holds utterances.</source>
        <translation>種類が {0} の Azure プロジェクトです。発話を含むのは &apos;Conversation&apos; だけです。</translation>
    </message>
    <message>
        <source>It is an old Office file, or has a password. Save it as xlsx or CSV without one.</source>
        <translation>古い Office ファイルか、パスワード付きです。パスワードなしの xlsx か CSV で保存してください。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>中身が空です。</translation>
    </message>
    <message>
        <source>It is not JSON Lines: each line must be an object such as {{&quot;text&quot;: &quot;hello&quot;}}.</source>
        <translation>JSON Lines ではありません。各行は {{&quot;text&quot;: &quot;hello&quot;}} のようなオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>It is not a data file.</source>
        <translation>データファイルではありません。</translation>
    </message>
    <message>
        <source>It is not an Excel workbook. Save it as xlsx or CSV, or unpack it if it is a zip.</source>
        <translation>Excel ブックではありません。xlsx か CSV で保存してください。zip なら展開してください。</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>通常のファイルではありません。</translation>
    </message>
    <message>
        <source>It is too early to tell: {0} More labels will also make this answer sharper.</source>
        <translation>まだ判断できません。{0!m}ラベルを増やせば、この判断も確かになります。</translation>
    </message>
    <message>
        <source>Its contents are in no format that Slotsmith knows, or hold no utterances.</source>
        <translation>Slotsmith が対応していない形式か、発話が含まれていません。</translation>
    </message>
    <message>
        <source>Its tasks hold no text.</source>
        <translation>タスクにテキストがありません。</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Label utterance</source>
        <translation>発話にラベル付け</translation>
    </message>
    <message>
        <source>Label “{0}”</source>
        <translation>「{0}」にラベル付け</translation>
    </message>
    <message>
        <source>Labelled {0}, but it reads like {1}.</source>
        <translation>ラベルは{0!m}ですが、{1!m}のように読めます。</translation>
    </message>
    <message>
        <source>Left out for an unresolved conflict: {0:d} rows.</source>
        <translation>未解決の競合のため除外：{0} 行。</translation>
    </message>
    <message>
        <source>Left out. It is a Slotsmith model, not data.</source>
        <translation>除外しました。これは Slotsmith のモデルで、データではありません。</translation>
    </message>
    <message>
        <source>Left out. {0}</source>
        <translation>除外しました。{0!m}</translation>
    </message>
    <message>
        <source>Line {0:d}</source>
        <translation>{0} 行目</translation>
    </message>
    <message>
        <source>Line {0} must be a mapping, such as &apos;intent: greet&apos;.</source>
        <translation>{0} 行目は &apos;intent: greet&apos; のようなマッピングにしてください。</translation>
    </message>
    <message>
        <source>Merge “{0}” into “{1}”</source>
        <translation>「{0}」を「{1}」に統合</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>見逃し</translation>
    </message>
    <message>
        <source>Missed: {0}</source>
        <translation>見逃し：{0}</translation>
    </message>
    <message>
        <source>More labelling should help: {0} Expect a somewhat smaller gain from doubling again.</source>
        <translation>ラベルを増やすと良くなりそうです。{0!m}さらに倍にしたときの伸びは、やや小さくなる見込みです。</translation>
    </message>
    <message>
        <source>More of the same will help little: {0} Fix labels or try another encoder instead.</source>
        <translation>同じようなデータを増やしても効果はわずかです。{0!m}ラベルを直すか、別のエンコーダーを試してください。</translation>
    </message>
    <message>
        <source>More scores</source>
        <translation>その他のスコア</translation>
    </message>
    <message>
        <source>Multilingual MiniLM</source>
        <translation>多言語 MiniLM</translation>
    </message>
    <message>
        <source>No row could be read. {0}</source>
        <translation>読み取れる行がありません。{0!m}</translation>
    </message>
    <message>
        <source>No utterance is left to hand out: none matches, or they are all out already.</source>
        <translation>配布できる発話がありません。一致するものがないか、すべて配布中です。</translation>
    </message>
    <message>
        <source>Normalised slot values left out</source>
        <translation>省略したスロットの正規化値</translation>
    </message>
    <message>
        <source>Number of gradient steps</source>
        <translation>勾配更新のステップ数</translation>
    </message>
    <message>
        <source>Number of layers. A pretrained encoder keeps its first ones</source>
        <translation>層の数。事前学習済みエンコーダーは先頭の層を残します</translation>
    </message>
    <message>
        <source>Of {0} that neither run trained on, this one fixed {1:d} and broke {2:d}.</source>
        <translation>どちらも学習に使っていない {0!m}のうち、この実行で {1} 件が改善し、{2} 件が悪化しました。</translation>
    </message>
    <message>
        <source>On {0} the model was at least {1:d} sure of other intents. Check whether the label is the one that is wrong.</source>
        <translation>{0!m}で、モデルは {1} 以上の確信度で別のインテントを予測しました。ラベルのほうが誤っていないか確認してください。</translation>
    </message>
    <message>
        <source>One more. Only {0:d} are described.</source>
        <translation>ほかにも問題があります。詳細を示すのは {0} 件までです。</translation>
    </message>
    <message>
        <source>Only intents or only slots are labelled on {0}. Frame accuracy judges those on the labelled part alone.</source>
        <translation>{0!m}は、インテントかスロットの一方にしかラベルがありません。フレーム正解率はラベルのある部分だけで判定します。</translation>
    </message>
    <message>
        <source>Out-of-scope recall</source>
        <translation>対象外の再現率</translation>
    </message>
    <message>
        <source>Pass a list of texts, or call predict() for one.</source>
        <translation>テキストのリストを渡してください。1 件なら predict() を使います。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>貼り付けたテキスト</translation>
    </message>
    <message>
        <source>Pasted text: {0}</source>
        <translation>貼り付けたテキスト：{0!m}</translation>
    </message>
    <message>
        <source>Patterns are templates rather than utterances. {0:d} were left out.</source>
        <translation>パターンは発話ではなくテンプレートです。{0} 件を除外しました。</translation>
    </message>
    <message>
        <source>Peak learning rate of the encoder, or of the heads if it is frozen</source>
        <translation>エンコーダー（凍結時はヘッド）の最大学習率</translation>
    </message>
    <message>
        <source>Picked distilbert-squad, because the rows are questions about English passages.</source>
        <translation>英語の文章についての質問なので、distilbert-squad を選びました。</translation>
    </message>
    <message>
        <source>Picked e5, because the text is English, and kept its first 6 layers for speed on a CPU.</source>
        <translation>テキストが英語なので e5 を選び、CPU での速度のため先頭の 6 層だけを使います。</translation>
    </message>
    <message>
        <source>Picked e5, because the text is English.</source>
        <translation>テキストが英語なので e5 を選びました。</translation>
    </message>
    <message>
        <source>Picked multilingual, because the text is {0}.</source>
        <translation>テキストが{0!m}なので、多言語エンコーダーを選びました。</translation>
    </message>
    <message>
        <source>Pin utterance</source>
        <translation>発話をピン留め</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>プレーンテキスト</translation>
    </message>
    <message>
        <source>Precision at 1</source>
        <translation>上位 1 件の適合率</translation>
    </message>
    <message>
        <source>Precision at 3</source>
        <translation>上位 3 件の適合率</translation>
    </message>
    <message>
        <source>Precision at 5</source>
        <translation>上位 5 件の適合率</translation>
    </message>
    <message>
        <source>Precision of answers</source>
        <translation>回答の適合率</translation>
    </message>
    <message>
        <source>Prepared from another project: none of its rows is here, and its scores are for that one&apos;s.</source>
        <translation>別のプロジェクトで準備されたものです。その行はここになく、スコアは元のプロジェクトの行に対するものです。</translation>
    </message>
    <message>
        <source>Question {0}</source>
        <translation>質問 {0}</translation>
    </message>
    <message>
        <source>Questions left out</source>
        <translation>省略した質問</translation>
    </message>
    <message>
        <source>Questions of which only the last {0} tokens are read: {1:d}.</source>
        <translation>末尾の {0} トークンだけを読む質問：{1} 件。</translation>
    </message>
    <message>
        <source>Rasa training data needs a list of intents under the key &apos;nlu&apos;.</source>
        <translation>Rasa の学習データには、キー &apos;nlu&apos; の下にインテントのリストが必要です。</translation>
    </message>
    <message>
        <source>Reading or writing failed: {0}</source>
        <translation>読み書きに失敗しました：{0!m}</translation>
    </message>
    <message>
        <source>Rename “{0}” to “{1}”</source>
        <translation>「{0}」を「{1}」に名前変更</translation>
    </message>
    <message>
        <source>Resolve conflict</source>
        <translation>競合を解決</translation>
    </message>
    <message>
        <source>Rows left out of training because a test row has their text: {0:d}.</source>
        <translation>テスト行と同じテキストのため学習から除いた行：{0}。</translation>
    </message>
    <message>
        <source>SQuAD holds questions and their answers, and none of these utterances has a question.</source>
        <translation>SQuAD は質問と答えの形式ですが、これらの発話には質問がありません。</translation>
    </message>
    <message>
        <source>Sheet {0!r} has no header that names a text or an intent, and was left out.</source>
        <translation>シート {0} にはテキストやインテントの見出しがないため、除外しました。</translation>
    </message>
    <message>
        <source>Sheet {0!r} is past the limit: {1:d} columns, {2:d} cells.</source>
        <translation>シート {0} が上限（{1} 列、{2} セル）を超えています。</translation>
    </message>
    <message>
        <source>Size of each token&apos;s vector</source>
        <translation>各トークンのベクトルの次元数</translation>
    </message>
    <message>
        <source>Sizes of the three convolutions</source>
        <translation>3 つの畳み込みのサイズ</translation>
    </message>
    <message>
        <source>Slot F1</source>
        <translation>スロット F1</translation>
    </message>
    <message>
        <source>Slot errors</source>
        <translation>スロットの誤り</translation>
    </message>
    <message>
        <source>Slot roles left out</source>
        <translation>省略したスロットのロール</translation>
    </message>
    <message>
        <source>Slot {0!r} at [{1}, {2}) covers no text.</source>
        <translation>[{1}, {2}) のスロット {0} にはテキストがありません。</translation>
    </message>
    <message>
        <source>Slot {0!r} at [{1}, {2}) runs past the end of the text, which has {3} characters.</source>
        <translation>[{1}, {2}) のスロット {0} が、テキスト（{3} 文字）の末尾を越えています。</translation>
    </message>
    <message>
        <source>Slot {0!r} covers only spaces, and was dropped.</source>
        <translation>スロット {0} は空白だけなので、除外しました。</translation>
    </message>
    <message>
        <source>Slot {0!r} covers {1!r} but has the value {2!r}.</source>
        <translation>スロット {0} の範囲は {1} ですが、値は {2} です。</translation>
    </message>
    <message>
        <source>Slot {0!r} needs whole numbers as offsets, not {1!r} and {2!r}.</source>
        <translation>スロット {0} の位置は {1} と {2} ではなく、整数にしてください。</translation>
    </message>
    <message>
        <source>Slot {0!r} overlaps slot {1!r}, which was kept in its place.</source>
        <translation>スロット {0} はスロット {1} と重なるため、後者を残しました。</translation>
    </message>
    <message>
        <source>Slot {0!r} was dropped: its value {1!r} is not in the text.</source>
        <translation>スロット {0} を除外しました。値 {1} がテキストにありません。</translation>
    </message>
    <message>
        <source>Slots that start or end inside a word cannot be learnt: {0:d}, such as {1}.</source>
        <translation>語の途中で始まる、または終わるスロットは学習できません：{0} 件（例：{1!m}）。</translation>
    </message>
    <message>
        <source>Slots {0!r} at [{1}, {2}) and {3!r} at [{4}, {5}) overlap.</source>
        <translation>[{1}, {2}) のスロット {0} と [{4}, {5}) のスロット {3} が重なっています。</translation>
    </message>
    <message>
        <source>Slots, weakest first</source>
        <translation>スロット（弱い順）</translation>
    </message>
    <message>
        <source>Spaces around slot {0!r} were trimmed.</source>
        <translation>スロット {0} の前後の空白を取り除きました。</translation>
    </message>
    <message>
        <source>Spurious</source>
        <translation>過検出</translation>
    </message>
    <message>
        <source>Spurious: {0}</source>
        <translation>過検出：{0}</translation>
    </message>
    <message>
        <source>Texts changed for Rasa, whose markup cannot hold their brackets or line breaks</source>
        <translation>Rasa のマークアップで括弧や改行を表せないため変更したテキスト</translation>
    </message>
    <message>
        <source>That utterance is no longer in the project.</source>
        <translation>その発話はもうプロジェクトにありません。</translation>
    </message>
    <message>
        <source>The JSON is broken ({0})</source>
        <translation>JSON が壊れています（{0}）</translation>
    </message>
    <message>
        <source>The JSON is cut short</source>
        <translation>JSON が途中で切れています</translation>
    </message>
    <message>
        <source>The JSON is nested too deeply: the limit is {0:d} levels. Or it holds a number that is too long.</source>
        <translation>JSON の入れ子が深すぎる（上限は {0} 階層）か、長すぎる数値があります。</translation>
    </message>
    <message>
        <source>The YAML cannot be read: {0}.</source>
        <translation>YAML を読み取れません：{0}。</translation>
    </message>
    <message>
        <source>The YAML is broken or cut short at line {0}: {1}.{2}</source>
        <translation>YAML が {0} 行目で壊れているか、切れています：{1}。{2!m}</translation>
    </message>
    <message>
        <source>The cell {0!r} under {1!r} is not a mark such as 1, 0, x or yes.</source>
        <translation>列 {1} のセル {0} は、1、0、x、yes などの印ではありません。</translation>
    </message>
    <message>
        <source>The description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>The device {0} is not available to this build of torch. Choose auto or cpu.</source>
        <translation>この torch ではデバイス {0} を使えません。「自動」か CPU を選んでください。</translation>
    </message>
    <message>
        <source>The disk failed to read or write {0}. Check that it is connected and has free space.</source>
        <translation>{0} の読み書きに失敗しました。ディスクの接続と空き容量を確認してください。</translation>
    </message>
    <message>
        <source>The double quotes in this row do not enclose a cell, and were kept as text.</source>
        <translation>この行の二重引用符はセルを囲んでいないため、テキストとして残しました。</translation>
    </message>
    <message>
        <source>The encoder in {0} has no tokenizer files.</source>
        <translation>{0} のエンコーダーにはトークナイザーのファイルがありません。</translation>
    </message>
    <message>
        <source>The entry {0!r} refers to other entities, and was left out.</source>
        <translation>項目 {0} は他のエンティティを参照しているため、除外しました。</translation>
    </message>
    <message>
        <source>The first row of {0} may be a header. Which column holds the text? Give its name if that row is a header, or its number if not.</source>
        <translation>{0} の先頭行は見出しかもしれません。テキストはどの列ですか？見出しなら列名を、違うなら列番号を指定してください。</translation>
    </message>
    <message>
        <source>The folder {0} is not a Hugging Face encoder: it has no config.json.</source>
        <translation>フォルダー {0} は Hugging Face のエンコーダーではありません。config.json がありません。</translation>
    </message>
    <message>
        <source>The intent is a whole dialogue&apos;s, so its turns come in without one.</source>
        <translation>インテントは対話全体のものなので、各ターンはインテントを付けずに取り込みます。</translation>
    </message>
    <message>
        <source>The intents that most need examples: {0}.</source>
        <translation>特に例が必要なインテント：{0!m}。</translation>
    </message>
    <message>
        <source>The key {0!r} is repeated at line {1}. Is a &apos;- &apos; missing above it?</source>
        <translation>キー {0} が {1} 行目で重複しています。その上に &apos;- &apos; が抜けていませんか？</translation>
    </message>
    <message>
        <source>The lookup table {0!r} is in another file, and was left out.</source>
        <translation>ルックアップテーブル {0} は別のファイルにあるため、除外しました。</translation>
    </message>
    <message>
        <source>The markup {0} does not hold valid JSON.</source>
        <translation>マークアップ {0} の JSON が正しくありません。</translation>
    </message>
    <message>
        <source>The mean gap between the confidence of answers and their accuracy</source>
        <translation>回答の確信度と正解率の差の平均</translation>
    </message>
    <message>
        <source>The model at {0} comes from a newer Slotsmith. Upgrade to use it.</source>
        <translation>{0} のモデルは新しい Slotsmith で作られています。使うには更新してください。</translation>
    </message>
    <message>
        <source>The model at {0} is damaged ({1}). Train it again.</source>
        <translation>{0} のモデルが壊れています（{1}）。再学習してください。</translation>
    </message>
    <message>
        <source>The model fails {0} of {1}. Label more utterances like them.</source>
        <translation>{1!m}のうち {0} 件でモデルが誤りました。似た発話のラベルを増やしてください。</translation>
    </message>
    <message>
        <source>The model of “{0}” is missing from {1}. Your labels are safe. Put that folder back beside the project file, or train again.</source>
        <translation>「{0}」のモデルが {1} にありません。ラベルは無事です。そのフォルダーをプロジェクトファイルの隣に戻すか、再学習してください。</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The name {0!r} does not say which format to write. Give --format: {1}.</source>
        <translation>名前 {0} からは形式が分かりません。--format を指定してください：{1}。</translation>
    </message>
    <message>
        <source>The offsets fit only if an emoji counts as two characters, and were read so.</source>
        <translation>絵文字を 2 文字と数えたときだけ位置が合うため、そのように読み取りました。</translation>
    </message>
    <message>
        <source>The precision must be between 0 and 1, such as 0.95, not {0}.</source>
        <translation>適合率は {0} ではなく、0.95 のように 0 から 1 の間にしてください。</translation>
    </message>
    <message>
        <source>The project has no run {0}.</source>
        <translation>プロジェクトに実行 {0} はありません。</translation>
    </message>
    <message>
        <source>The project has no {0} “{1}”.</source>
        <translation>プロジェクトに{0!m}「{1}」はありません。</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>The role of slot {0!r}</source>
        <translation>スロット {0} のロール</translation>
    </message>
    <message>
        <source>The run&apos;s name</source>
        <translation>実行の名前</translation>
    </message>
    <message>
        <source>The same text is labelled {0}.</source>
        <translation>同じテキストに{0!m}のラベルが付いています。</translation>
    </message>
    <message>
        <source>The same text is tagged with different slots.</source>
        <translation>同じテキストに異なるスロットが付いています。</translation>
    </message>
    <message>
        <source>The seed must be between 0 and {0}, not {1}.</source>
        <translation>シードは {1} ではなく、0 から {0} の間にしてください。</translation>
    </message>
    <message>
        <source>The share of the 3 likeliest intents that are labelled</source>
        <translation>上位 3 件のインテントのうちラベルに含まれる割合</translation>
    </message>
    <message>
        <source>The share of the 5 likeliest intents that are labelled</source>
        <translation>上位 5 件のインテントのうちラベルに含まれる割合</translation>
    </message>
    <message>
        <source>The share of utterances that got an answer</source>
        <translation>回答した発話の割合</translation>
    </message>
    <message>
        <source>These columns were each read as an intent: {0}.</source>
        <translation>次の列をそれぞれインテントとして読み込みました: {0}。</translation>
    </message>
    <message>
        <source>This row ends in a clause, not an intent, so it is not labelled.</source>
        <translation>この行の末尾はインテントではなく文の一部なので、ラベルを付けていません。</translation>
    </message>
    <message>
        <source>This row has more commas than the header. The spare ones were kept in its text.</source>
        <translation>この行は見出しよりカンマが多いため、余分なカンマはテキストに残しました。</translation>
    </message>
    <message>
        <source>This row&apos;s comma has another width than the header&apos;s, and was taken for a separator.</source>
        <translation>この行のカンマは見出しと全角・半角が異なりますが、区切りとして扱いました。</translation>
    </message>
    <message>
        <source>Token F1</source>
        <translation>トークン F1</translation>
    </message>
    <message>
        <source>Trained elsewhere, and scored here on this project&apos;s test rows that it had not seen: {0:d}.</source>
        <translation>別の場所で学習し、このプロジェクトのテスト行のうち未学習の {0} 行で評価しました。</translation>
    </message>
    <message>
        <source>Trained elsewhere. Any scores are those that it came with, not from this project&apos;s rows.</source>
        <translation>別の場所で学習しました。スコアがある場合は付属していたもので、このプロジェクトの行によるものではありません。</translation>
    </message>
    <message>
        <source>Training ran out of memory. Close other programs, or choose a smaller encoder, or the CPU if a GPU was used.</source>
        <translation>学習中にメモリが不足しました。ほかのプログラムを閉じるか、小さいエンコーダーを選んでください。GPU を使った場合は CPU も選べます。</translation>
    </message>
    <message>
        <source>Utterances left out because {0}: {1:d}</source>
        <translation>{0!m}ため除外した発話：{1}</translation>
    </message>
    <message>
        <source>covers only “{0}” of “{1}”</source>
        <translation>「{1}」のうち「{0}」しか含まない</translation>
    </message>
    <message>
        <source>is not in the passage</source>
        <translation>文章中にありません</translation>
    </message>
    <message>
        <source>it cannot be saved in {0}: {1}</source>
        <translation>{0} に保存できません：{1!m}</translation>
    </message>
    <message>
        <source>it is damaged or cut short.</source>
        <translation>壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>it is damaged or cut short.{0}</source>
        <translation>壊れているか、途中で切れています。{0!m}</translation>
    </message>
    <message>
        <source>it is read-only, or you lack permission. Change that, or choose another place.</source>
        <translation>読み取り専用か、権限がありません。設定を変えるか、別の場所を選んでください。</translation>
    </message>
    <message>
        <source>{0} cannot be created: {1}</source>
        <translation>{0} を作成できません：{1!m}</translation>
    </message>
    <message>
        <source>{0} cannot be read. It is damaged or cut short: {1}.</source>
        <translation>{0} を読み取れません。壊れているか、途中で切れています：{1}。</translation>
    </message>
    <message>
        <source>{0} cannot be restored: {1}</source>
        <translation>{0} を復元できません：{1!m}</translation>
    </message>
    <message>
        <source>{0} folds need at least {1} different labelled texts, and there are {2}.</source>
        <translation>{0} 分割には異なるラベル済みのテキストが {1} 件以上必要ですが、{2} 件しかありません。</translation>
    </message>
    <message>
        <source>{0} gives more than {1:d} bytes, the limit for a pipe.</source>
        <translation>{0} の出力が、パイプの上限の {1} バイトを超えています。</translation>
    </message>
    <message>
        <source>{0} has a YAML alias, and the limit is none. Write it out in full.</source>
        <translation>{0!m}に YAML のエイリアスがありますが、使えません。省略せずに書いてください。</translation>
    </message>
    <message>
        <source>{0} has an empty answer. An unanswerable question has an empty list.</source>
        <translation>{0!m} の答えが空です。答えのない質問には空のリストを使います。</translation>
    </message>
    <message>
        <source>{0} has columns of yes-or-no marks, such as {1!r}. Is each of them an intent (* for yes, - for no)?</source>
        <translation>{0} には、{1} など「はい/いいえ」の印の列があります。それぞれがインテントですか（* ははい、- はいいえ）？</translation>
    </message>
    <message>
        <source>{0} has no {1}, so it cannot be added as a run.</source>
        <translation>{0} には {1} がないため、実行として追加できません。</translation>
    </message>
    <message>
        <source>{0} has not been trained yet. Run `slotsmith train` on it, and import it then.</source>
        <translation>{0} はまだ学習されていません。`slotsmith train` を実行してからインポートしてください。</translation>
    </message>
    <message>
        <source>{0} has the answer {1}</source>
        <translation>{0!m} の答えは {1} です</translation>
    </message>
    <message>
        <source>{0} has {1:d} characters, and the limit is {2:d}.</source>
        <translation>{0!m}は {1} 文字ありますが、上限は {2} 文字です。</translation>
    </message>
    <message>
        <source>{0} holds more than {1:d} files, which is the limit. Give a part of it.</source>
        <translation>{0} のファイル数が上限の {1} 個を超えています。一部だけを指定してください。</translation>
    </message>
    <message>
        <source>{0} is a Slotsmith model, not data. Give the utterances that you want to read.</source>
        <translation>{0} は Slotsmith のモデルで、データではありません。読み込む発話を指定してください。</translation>
    </message>
    <message>
        <source>{0} is a folder. Give the project&apos;s file.</source>
        <translation>{0} はフォルダーです。プロジェクトのファイルを指定してください。</translation>
    </message>
    <message>
        <source>{0} is a project. `slotsmith ship` writes its model as a folder; load that.</source>
        <translation>{0} はプロジェクトです。`slotsmith ship` でモデルをフォルダーに書き出し、それを読み込んでください。</translation>
    </message>
    <message>
        <source>{0} is being written.</source>
        <translation>{0} は書き込み中です。</translation>
    </message>
    <message>
        <source>{0} is damaged or cut short. Copy the folder again.</source>
        <translation>{0} は壊れているか、途中で切れています。フォルダーをコピーし直してください。</translation>
    </message>
    <message>
        <source>{0} is damaged, and was not merged. {1}</source>
        <translation>{0} は壊れているため、統合しませんでした。{1!m}</translation>
    </message>
    <message>
        <source>{0} is damaged, or is not a backup. Choose another.</source>
        <translation>{0} は壊れているか、バックアップではありません。別のものを選んでください。</translation>
    </message>
    <message>
        <source>{0} is damaged. Restore a backup of it from the File menu, or with slotsmith restore.</source>
        <translation>{0} は壊れています。「ファイル」メニューか slotsmith restore で、バックアップから復元してください。</translation>
    </message>
    <message>
        <source>{0} is from a newer Slotsmith. Update Slotsmith on this machine.</source>
        <translation>{0} は新しい Slotsmith で作られたものです。このマシンの Slotsmith を更新してください。</translation>
    </message>
    <message>
        <source>{0} is inside the encoder&apos;s folder, which is to be copied. Choose another.</source>
        <translation>{0} は、コピーするエンコーダーのフォルダーの中にあります。別の場所を選んでください。</translation>
    </message>
    <message>
        <source>{0} is not a Slotsmith project. To use a data file, import it into a project. If it was a project, restore a backup of it.</source>
        <translation>{0} は Slotsmith のプロジェクトではありません。データファイルはプロジェクトにインポートしてください。プロジェクトだった場合は、バックアップから復元してください。</translation>
    </message>
    <message>
        <source>{0} is not part of the model there, and would be lost. Choose another folder.</source>
        <translation>{0} はそのモデルの一部ではないため、失われてしまいます。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>{0} is tagged “{1}”, but it reads like “{2}”.</source>
        <translation>{0}のタグは「{1}」ですが、「{2}」のように読めます。</translation>
    </message>
    <message>
        <source>{0} lost characters when it was saved: “{1}” became “{2}”. Have it saved as a workbook or as CSV UTF-8, or correct such rows, and import it again.</source>
        <translation>{0} は保存時に文字が失われ、「{1}」が「{2}」になっています。ブックか CSV UTF-8 で保存し直してもらうか、該当する行を直して、もう一度インポートしてください。</translation>
    </message>
    <message>
        <source>{0} must be a string, not {1}.</source>
        <translation>{0!m}は {1} ではなく、文字列にしてください。</translation>
    </message>
    <message>
        <source>{0} must end in {1} or {2}.</source>
        <translation>{0} の末尾は {1} か {2} にしてください。</translation>
    </message>
    <message>
        <source>{0} needs a string under both &apos;context&apos; and &apos;question&apos;.</source>
        <translation>{0!m} には、&apos;context&apos; と &apos;question&apos; の両方に文字列が必要です。</translation>
    </message>
    <message>
        <source>{0} unpacks to more than {1:d} bytes, which is the limit. Unpack or split it.</source>
        <translation>{0} は展開すると上限の {1} バイトを超えます。展開するか、分割してください。</translation>
    </message>
    <message>
        <source>{0} was moved or deleted while it was open, so nothing more is stored. Put it back, or save a copy of what is open.</source>
        <translation>{0} は開いている間に移動か削除されたため、これ以上保存できません。元の場所に戻すか、開いている内容のコピーを保存してください。</translation>
    </message>
    <message>
        <source>{0} was replaced by another file while it was open, so nothing more is stored. Open it again, or save a copy of what is open.</source>
        <translation>{0} は開いている間に別のファイルに置き換えられたため、これ以上保存できません。開き直すか、開いている内容のコピーを保存してください。</translation>
    </message>
    <message>
        <source>{0}. It was moved to {1}, the one place where it occurs.</source>
        <translation>{0!m}。唯一の出現位置である {1} に移しました。</translation>
    </message>
    <message>
        <source>{0}. The answer {1}.</source>
        <translation>{0!m}。この答えは{1!m}。</translation>
    </message>
    <message>
        <source>“{0}” is untagged here, but tagged {1} elsewhere, as “{2}”.</source>
        <translation>「{0}」はここではタグがありませんが、他では {1!m}、「{2}」とタグ付けされています。</translation>
    </message>
    <message>
        <source>The slots that most need examples: {0}.</source>
        <translation>特に例が必要なスロット：{0!m}。</translation>
    </message>
    <message>
        <source>The split must be &apos;train&apos; or &apos;test&apos;, not {0!r}.</source>
        <translation>分割は {0} ではなく、&apos;train&apos; か &apos;test&apos; にしてください。</translation>
    </message>
    <message>
        <source>The test set is small: with {0} utterances, {1}.</source>
        <translation>テストセットが小さめです。発話が {0} 件では、{1!m}。</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>The text differs from its markup. The marked words were found in it.</source>
        <translation>テキストとマークアップが異なります。マークされた語句はテキスト内で見つかりました。</translation>
    </message>
    <message>
        <source>The token {0!r} has no tag.</source>
        <translation>トークン {0} にタグがありません。</translation>
    </message>
    <message>
        <source>The tokens do not make up the text in the comment, so the tokens were used.</source>
        <translation>トークンがコメントのテキストと一致しないため、トークンを使いました。</translation>
    </message>
    <message>
        <source>The value of slot {0!r}</source>
        <translation>スロット {0} の値</translation>
    </message>
    <message>
        <source>The value {0!r} of slot {1!r} occurs more than once. The first was taken.</source>
        <translation>スロット {1} の値 {0} が複数あります。最初のものを使いました。</translation>
    </message>
    <message>
        <source>The word list&apos;s label</source>
        <translation>単語リストのラベル</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short ({0}).</source>
        <translation>ブックが壊れているか、途中で切れています（{0}）。</translation>
    </message>
    <message>
        <source>The {0} {1!r} has no examples.</source>
        <translation>{0!m} {1} には例がありません。</translation>
    </message>
    <message>
        <source>The {0} “{1}” already exists. Choose another name, or merge the two.</source>
        <translation>{0!m}「{1}」はすでにあります。別の名前にするか、統合してください。</translation>
    </message>
    <message>
        <source>There are more than {0:d} different labels, which is the limit. Is a column of texts or ids being read as labels?</source>
        <translation>ラベルの種類が上限の {0} 個を超えています。テキストや ID の列をラベルとして読んでいませんか？</translation>
    </message>
    <message>
        <source>There are {0} tokens but {1} tags.</source>
        <translation>トークンは {0} 個ですが、タグは {1} 個です。</translation>
    </message>
    <message>
        <source>There is no backup at {0}.</source>
        <translation>{0} にバックアップがありません。</translation>
    </message>
    <message>
        <source>There is no format {0!r}. The formats are: {1}.</source>
        <translation>形式 {0} はありません。使える形式：{1}。</translation>
    </message>
    <message>
        <source>There is no labelled test utterance that neither run trained on, so they cannot be compared.</source>
        <translation>どちらの実行も学習に使っていないラベル済みのテスト発話がないため、比較できません。</translation>
    </message>
    <message>
        <source>There is no launcher to remove at {0}.</source>
        <translation>{0} に削除するランチャーはありません。</translation>
    </message>
    <message>
        <source>There is no model at {0}: the folder does not exist.</source>
        <translation>{0} にモデルはありません。フォルダーが存在しません。</translation>
    </message>
    <message>
        <source>There is no project file at {0}.</source>
        <translation>{0} にプロジェクトファイルがありません。</translation>
    </message>
    <message>
        <source>There is no text.</source>
        <translation>テキストがありません。</translation>
    </message>
    <message>
        <source>There is no {0} {1!r}.</source>
        <translation>{0!m} {1} はありません。</translation>
    </message>
    <message>
        <source>There is no {0} {1!r}. There are: {2}.</source>
        <translation>{0!m} {1} はありません。あるのは {2} です。</translation>
    </message>
    <message>
        <source>There is nothing to learn: no training utterance has an intent or a slot.</source>
        <translation>学習する内容がありません。インテントやスロットのある学習用の発話がありません。</translation>
    </message>
    <message>
        <source>There is nothing to train on. Label a few utterances, or import labelled ones.</source>
        <translation>学習するデータがありません。発話にラベルを付けるか、ラベル付きの発話をインポートしてください。</translation>
    </message>
    <message>
        <source>There is too little to test on: no labelled utterance was held out, so there are no scores. Label more utterances and train again.</source>
        <translation>テストに使えるデータが足りません。取り分けたラベル済みの発話がないため、スコアはありません。ラベルを増やして再学習してください。</translation>
    </message>
    <message>
        <source>There is too little to test on: with {0}, {1}. Label more before you trust these scores.</source>
        <translation>テストに使えるデータが足りません。{0!m}では、{1!m}。スコアを信頼する前にラベルを増やしてください。</translation>
    </message>
    <message>
        <source>These labels are a model&apos;s prediction, so the text comes in unlabelled.</source>
        <translation>このラベルはモデルの予測なので、テキストはラベルなしで取り込みます。</translation>
    </message>
    <message>
        <source>These scores are from {0}-fold cross-validation: each utterance was tested by a model trained without it. Frame accuracy by fold: {1}.</source>
        <translation>このスコアは {0} 分割の交差検証によるものです。各発話は、それを学習していないモデルでテストしました。分割ごとのフレーム正解率：{1}。</translation>
    </message>
    <message>
        <source>This encoder cannot be saved as ONNX ({0}). Choose a BERT-like one.</source>
        <translation>このエンコーダーは ONNX で保存できません（{0}）。BERT 系のものを選んでください。</translation>
    </message>
    <message>
        <source>This encoder does not know {0:d} of the words in the text. {1}</source>
        <translation>このエンコーダーは、テキストの単語の {0} を知りません。{1!m}</translation>
    </message>
    <message>
        <source>This installation lacks {0}.py. Install Slotsmith again.</source>
        <translation>{0}.py がありません。Slotsmith を再インストールしてください。</translation>
    </message>
    <message>
        <source>This item names no intent, synonym, regex or lookup.</source>
        <translation>この項目には intent、synonym、regex、lookup のどれもありません。</translation>
    </message>
    <message>
        <source>This line is not valid JSON, or is cut short ({0}, column {1}).</source>
        <translation>この行は正しい JSON ではないか、途中で切れています（{0}、{1} 文字目）。</translation>
    </message>
    <message>
        <source>This row has no text, and was left out.</source>
        <translation>この行にはテキストがないため、除外しました。</translation>
    </message>
    <message>
        <source>This row has {0} cells, but the table has {1} columns. A text with the separator in it needs double quotes around it.</source>
        <translation>この行のセルは {0} 個ですが、表は {1} 列です。区切り文字を含むテキストは二重引用符で囲んでください。</translation>
    </message>
    <message>
        <source>This row is above the table, and was taken for a title.</source>
        <translation>この行は表の上にあるため、タイトルと見なしました。</translation>
    </message>
    <message>
        <source>This row repeats the header, and was left out.</source>
        <translation>この行は見出しの繰り返しなので、除外しました。</translation>
    </message>
    <message>
        <source>This task has only a model&apos;s prediction, so the text comes in unlabelled.</source>
        <translation>このタスクにはモデルの予測しかないため、テキストはラベルなしで取り込みます。</translation>
    </message>
    <message>
        <source>Tokens in one block</source>
        <translation>1 ブロックのトークン数</translation>
    </message>
    <message>
        <source>Train or test marks left out</source>
        <translation>省略した学習・テストの区分</translation>
    </message>
    <message>
        <source>Training diverged: the loss is not a number. Lower learning_rate and try again.</source>
        <translation>学習が発散し、損失が数値でなくなりました。learning_rate を下げてもう一度お試しください。</translation>
    </message>
    <message>
        <source>Training never saw these {0}, so every test example of them counts as an error: {1}.</source>
        <translation>次の{0!m}は学習データにないため、テストの例はすべて誤りになります：{1!m}。</translation>
    </message>
    <message>
        <source>Try auto, multilingual or an encoder made for this language.</source>
        <translation>「自動」、多言語、またはこの言語向けのエンコーダーを試してください。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Unknown device {0!r}. Choose one of {1}.</source>
        <translation>不明なデバイス {0} です。{1} から選んでください。</translation>
    </message>
    <message>
        <source>Unknown effort {0!r}. Choose one of {1}.</source>
        <translation>不明な学習量 {0} です。{1} から選んでください。</translation>
    </message>
    <message>
        <source>Unknown encoder {0!r}. Choose auto, {1}, a Hugging Face id such as owner/name, or a folder that exists.</source>
        <translation>不明なエンコーダー {0} です。auto、{1}、owner/name の形の Hugging Face ID、または存在するフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Unknown setting {0!r}. The settings are {1}.</source>
        <translation>不明な設定 {0} です。使える設定：{1}。</translation>
    </message>
    <message>
        <source>Clear labels of 1 utterance</source>
        <translation>1 件の発話のラベルを消去</translation>
    </message>
    <message>
        <source>Clear labels of {0:d} utterances</source>
        <translation>{0} 件の発話のラベルを消去</translation>
    </message>
    <message>
        <source>Delete 1 utterance</source>
        <translation>1 件の発話を削除</translation>
    </message>
    <message>
        <source>Delete {0:d} utterances</source>
        <translation>{0} 件の発話を削除</translation>
    </message>
    <message>
        <source>Its rows are marked as test, because a training file stands beside it.</source>
        <translation>隣に学習用のファイルがあるため、この行はテストに指定しました。</translation>
    </message>
    <message>
        <source>Keep mine in every conflict</source>
        <translation>すべての競合で自分の版を残す</translation>
    </message>
    <message>
        <source>Label 1 utterance</source>
        <translation>1 件の発話にラベル付け</translation>
    </message>
    <message>
        <source>Label {0:d} utterances</source>
        <translation>{0} 件の発話にラベル付け</translation>
    </message>
    <message>
        <source>Line {0} has {1:d} columns, and the limit is {2:d}.</source>
        <translation>{0} 行目は {1} 列ありますが、上限は {2} 列です。</translation>
    </message>
    <message>
        <source>Line {0} is not valid {1}: {2}</source>
        <translation>{0} 行目が正しい {1} ではありません。{2!m}</translation>
    </message>
    <message>
        <source>Mark 1 utterance as test</source>
        <translation>1 件の発話をテストに指定</translation>
    </message>
    <message>
        <source>Mark {0:d} utterances as test</source>
        <translation>{0} 件の発話をテストに指定</translation>
    </message>
    <message>
        <source>Memory ran out reading it. Split it, or save it as JSON Lines or CSV.</source>
        <translation>読み込み中にメモリが不足しました。分割するか、JSON Lines か CSV で保存してください。</translation>
    </message>
    <message>
        <source>Pin 1 utterance</source>
        <translation>1 件の発話をピン留め</translation>
    </message>
    <message>
        <source>Pin {0:d} utterances</source>
        <translation>{0} 件の発話をピン留め</translation>
    </message>
    <message>
        <source>Set intents of 1 utterance</source>
        <translation>1 件の発話のインテントを設定</translation>
    </message>
    <message>
        <source>Set intents of {0:d} utterances</source>
        <translation>{0} 件の発話のインテントを設定</translation>
    </message>
    <message>
        <source>Slots left out because a question has one answer</source>
        <translation>質問の答えは 1 つのため除外したスロット</translation>
    </message>
    <message>
        <source>Slots must be a list of objects with start, end and label, not {0}.</source>
        <translation>スロットは {0} ではなく、start、end、label を持つオブジェクトのリストにしてください。</translation>
    </message>
    <message>
        <source>Slots whose label became {0}</source>
        <translation>ラベルが {0} になったスロット</translation>
    </message>
    <message>
        <source>Start accuracy</source>
        <translation>開始位置の正解率</translation>
    </message>
    <message>
        <source>Take back a batch</source>
        <translation>バッチを取り下げ</translation>
    </message>
    <message>
        <source>Take theirs in every conflict</source>
        <translation>すべての競合で相手の版を使う</translation>
    </message>
    <message>
        <source>The author&apos;s name</source>
        <translation>担当者の名前</translation>
    </message>
    <message>
        <source>The colleague&apos;s name</source>
        <translation>配布先の担当者の名前</translation>
    </message>
    <message>
        <source>The column {0!r} cannot be both the text and its question.</source>
        <translation>列 {0} をテキストと質問の両方には使えません。</translation>
    </message>
    <message>
        <source>The column {0!r} was read as the question that each text answers, and a model will need it to predict. If that is not what it is, choose no question column.</source>
        <translation>列 {0} を、各テキストが答える質問として読みました。モデルの予測にも質問が必要になります。違う場合は、質問を「列なし」にしてください。</translation>
    </message>
    <message>
        <source>The computer ran out of memory. Close other programs, or use less data, and try again.</source>
        <translation>コンピューターのメモリが不足しました。ほかのプログラムを閉じるかデータを減らして、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was stored in {0}. Free some space there and in the temporary folder, and try again.</source>
        <translation>ディスクがいっぱいで、{0} に保存できませんでした。その場所と一時フォルダーに空きを作って、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The disk is nearly full, so no backup of {0} was made. Free some space.</source>
        <translation>ディスクの空きが少ないため、{0} をバックアップしませんでした。空きを作ってください。</translation>
    </message>
    <message>
        <source>The encoder in {0} cannot be loaded: {1}. Remove it with `slotsmith encoders` or copy it again, then train again.</source>
        <translation>{0} のエンコーダーを読み込めません：{1}。`slotsmith encoders` で削除するかコピーし直してから、再学習してください。</translation>
    </message>
    <message>
        <source>The encoder {0} gives output that is not a number. Its files are damaged: download or copy it again, or choose another.</source>
        <translation>エンコーダー {0} の出力が数値になりません。ファイルが壊れています。ダウンロードかコピーをやり直すか、別のものを選んでください。</translation>
    </message>
    <message>
        <source>The model cannot be saved in {0}: {1}</source>
        <translation>モデルを {0} に保存できません：{1!m}</translation>
    </message>
    <message>
        <source>The project has no batch {0}.</source>
        <translation>プロジェクトにバッチ {0} はありません。</translation>
    </message>
    <message>
        <source>The record at line {0} has more than {1:d} characters, which is the limit.</source>
        <translation>{0} 行目のレコードが上限の {1} 文字を超えています。</translation>
    </message>
    <message>
        <source>The report could not be written to {0}: {1}</source>
        <translation>レポートを {0} に書き込めませんでした：{1!m}</translation>
    </message>
    <message>
        <source>The row&apos;s extra data</source>
        <translation>行の追加データ</translation>
    </message>
    <message>
        <source>The slot “{0}” {1}, so training leaves it out.</source>
        <translation>スロット「{0}」は{1!m}ため、学習では使われません。</translation>
    </message>
    <message>
        <source>The slots cell {0} is not markup such as [Oslo](city), nor BIO tags.</source>
        <translation>スロットのセル {0} は、[Oslo](city) のようなマークアップでも BIO タグでもありません。</translation>
    </message>
    <message>
        <source>The text is {0}, not a string.</source>
        <translation>テキストが文字列ではなく {0} です。</translation>
    </message>
    <message>
        <source>The {0} “{1}” has only {2}. Label at least {3}, or merge it.</source>
        <translation>{0!m}「{1}」の例は {2!m}だけです。{3} 件以上にするか、統合してください。</translation>
    </message>
    <message>
        <source>The {0}s “{1}” and “{2}” differ only in {3}. Merge them?</source>
        <translation>{0!m}「{1}」と「{2}」は{3!m}だけが違います。統合しますか？</translation>
    </message>
    <message>
        <source>This test row is nearly the same as the training row “{0}” → “{1}”.</source>
        <translation>このテスト行は、学習用の行「{0}」→「{1}」とほぼ同じです。</translation>
    </message>
    <message>
        <source>This test row is nearly the same as the training row “{0}”.</source>
        <translation>このテスト行は、学習用の行「{0}」とほぼ同じです。</translation>
    </message>
    <message>
        <source>Unmark 1 utterance as test</source>
        <translation>1 件の発話のテスト指定を解除</translation>
    </message>
    <message>
        <source>Unmark {0:d} utterances as test</source>
        <translation>{0} 件の発話のテスト指定を解除</translation>
    </message>
    <message>
        <source>Unpin 1 utterance</source>
        <translation>1 件の発話のピン留めを解除</translation>
    </message>
    <message>
        <source>Unpin {0:d} utterances</source>
        <translation>{0} 件の発話のピン留めを解除</translation>
    </message>
    <message>
        <source>Utterances checked to have no slots, which read back as not labelled</source>
        <translation>スロットなしと確認済みでも、読み直すと未入力になる発話</translation>
    </message>
    <message>
        <source>Utterances in one step</source>
        <translation>1 ステップの発話数</translation>
    </message>
    <message>
        <source>Utterances of the intent {0}, which there means no intent</source>
        <translation>インテントが {0} の発話（この形式ではインテントなしの意味）</translation>
    </message>
    <message>
        <source>Utterances whose line breaks became spaces</source>
        <translation>改行を空白に変えた発話</translation>
    </message>
    <message>
        <source>Utterances whose several intents were joined by +</source>
        <translation>複数のインテントを + でつないだ発話</translation>
    </message>
    <message>
        <source>Utterances whose slots are not labelled yet, written as having none</source>
        <translation>スロットが未入力で、スロットなしとして書き出した発話</translation>
    </message>
    <message>
        <source>Utterances with no intent, written under {0}</source>
        <translation>インテントがなく、{0} として書き出した発話</translation>
    </message>
    <message>
        <source>Utterances written without their extra data</source>
        <translation>追加データなしで書き出した発話</translation>
    </message>
    <message>
        <source>Utterances written without their intents</source>
        <translation>インテントなしで書き出した発話</translation>
    </message>
    <message>
        <source>Utterances written without their labels</source>
        <translation>ラベルなしで書き出した発話</translation>
    </message>
    <message>
        <source>Which column of {0} holds the {1}?</source>
        <translation>{0} のどの列が{1!m}ですか？</translation>
    </message>
    <message>
        <source>Which field of {0} holds the {1}?</source>
        <translation>{0} のどのフィールドが{1!m}ですか？</translation>
    </message>
    <message>
        <source>Which key of {0} holds the {1}?</source>
        <translation>{0} のどのキーが{1!m}ですか？</translation>
    </message>
    <message>
        <source>Without its markup, {0!r} is not the same as the text {1!r}.</source>
        <translation>マークアップを除いた {0} が、テキスト {1} と一致しません。</translation>
    </message>
    <message>
        <source>Word list entries left out because they have no label</source>
        <translation>ラベルがないため除外した単語リストの項目</translation>
    </message>
    <message>
        <source>Word lists left out</source>
        <translation>省略した単語リスト</translation>
    </message>
    <message>
        <source>Word lists left out because they have no label</source>
        <translation>ラベルがないため除外した単語リスト</translation>
    </message>
    <message>
        <source>Wrong edge</source>
        <translation>範囲の誤り</translation>
    </message>
    <message>
        <source>Wrong edge: {0}</source>
        <translation>範囲の誤り：{0}</translation>
    </message>
    <message>
        <source>Wrong label</source>
        <translation>ラベルの誤り</translation>
    </message>
    <message>
        <source>Wrong label: {0}</source>
        <translation>ラベルの誤り：{0}</translation>
    </message>
    <message>
        <source>YAML does not take this for text. Write &apos;examples: |&apos;.</source>
        <translation>YAML はこれをテキストと見なしません。&apos;examples: |&apos; と書いてください。</translation>
    </message>
    <message>
        <source>You are working inside {0}. Name a new folder, or work from outside it.</source>
        <translation>{0} の中で作業しています。新しいフォルダーを指定するか、その外から実行してください。</translation>
    </message>
    <message>
        <source>a number above 0 and at most 1, such as 0.0002</source>
        <translation>0 より大きく 1 以下の数（例：0.0002）</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1:d}</source>
        <translation>{0} から {1} までの整数</translation>
    </message>
    <message>
        <source>any format</source>
        <translation>既知の形式</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>covers only white space</source>
        <translation>空白しか含まない</translation>
    </message>
    <message>
        <source>depth is {0}, but this encoder has {1} layers.</source>
        <translation>depth は {0} ですが、このエンコーダーは {1} 層です。</translation>
    </message>
    <message>
        <source>depth is {0}, but {1} has only {2} layers.</source>
        <translation>depth は {0} ですが、{1} は {2} 層しかありません。</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>going from {0:d} to {1:d} training utterances changed frame accuracy by {2:d} points, give or take {3:d}.</source>
        <translation>学習用の発話を {0} 件から {1} 件に増やすと、フレーム正解率は {2} ポイント（誤差 ±{3}）変わりました。</translation>
    </message>
    <message>
        <source>heads ({0}) must divide width ({1}).</source>
        <translation>heads（{0}）は width（{1}）を割り切れる値にしてください。</translation>
    </message>
    <message>
        <source>intent</source>
        <translation>インテント</translation>
    </message>
    <message>
        <source>intents</source>
        <translation>インテント</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>its owner gives it only to those who have signed in and asked for access.</source>
        <translation>サインインしてアクセスを申請した人にだけ公開されています。</translation>
    </message>
    <message>
        <source>key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>letter case or punctuation</source>
        <translation>大文字・小文字や記号</translation>
    </message>
    <message>
        <source>lookup</source>
        <translation>ルックアップ</translation>
    </message>
    <message>
        <source>no intent</source>
        <translation>インテントなし</translation>
    </message>
    <message>
        <source>no intent and {0}</source>
        <translation>インテントなしと{0!m}</translation>
    </message>
    <message>
        <source>not all English</source>
        <translation>英語以外を含むもの</translation>
    </message>
    <message>
        <source>occurs {0} times in the passage</source>
        <translation>文章中に {0} 回現れます</translation>
    </message>
    <message>
        <source>once</source>
        <translation>1 回</translation>
    </message>
    <message>
        <source>regex</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>running</source>
        <translation>学習中</translation>
    </message>
    <message>
        <source>seq.in, seq.out and label</source>
        <translation>seq.in、seq.out、label</translation>
    </message>
    <message>
        <source>sheet with data named</source>
        <translation>データのあるシート</translation>
    </message>
    <message>
        <source>slot</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>slot label</source>
        <translation>スロットラベル</translation>
    </message>
    <message>
        <source>slots</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>spelling</source>
        <translation>つづり</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>synonym</source>
        <translation>同義語</translation>
    </message>
    <message>
        <source>text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>the disk is full. Free some space and try again.</source>
        <translation>ディスクがいっぱいです。空きを作ってもう一度お試しください。</translation>
    </message>
    <message>
        <source>the file is larger than this disk allows. Choose another place.</source>
        <translation>このディスクで扱えるファイルサイズを超えています。別の場所を選んでください。</translation>
    </message>
    <message>
        <source>the true frame accuracy could be anywhere from {0:d} to {1:d}</source>
        <translation>本当のフレーム正解率は {0} から {1} のどこでもありえます</translation>
    </message>
    <message>
        <source>there is no working connection to {0} ({1}).</source>
        <translation>{0} に接続できません（{1}）。</translation>
    </message>
    <message>
        <source>they are too long for a cell</source>
        <translation>セルには長すぎる</translation>
    </message>
    <message>
        <source>they have no intent yet</source>
        <translation>インテントがまだない</translation>
    </message>
    <message>
        <source>they have no question</source>
        <translation>質問がない</translation>
    </message>
    <message>
        <source>three different odd numbers up to 31, such as 3,5,7</source>
        <translation>31 以下の異なる 3 つの奇数（例：3,5,7）</translation>
    </message>
    <message>
        <source>word lists</source>
        <translation>単語リスト</translation>
    </message>
    <message>
        <source>{0!r} has placeholders with no words behind them. They stay as text.</source>
        <translation>{0} には対応する語句のないプレースホルダーがあります。テキストのまま残します。</translation>
    </message>
    <message>
        <source>{0!r} in {1!r}</source>
        <translation>{1} の {0}</translation>
    </message>
    <message>
        <source>{0!r} is a template rather than an utterance, and was left out.</source>
        <translation>{0} は発話ではなくテンプレートなので、除外しました。</translation>
    </message>
    <message>
        <source>{0!r} is not a mirror&apos;s address. Give one such as https://mirror.example.</source>
        <translation>{0} はミラーのアドレスではありません。https://mirror.example のように指定してください。</translation>
    </message>
    <message>
        <source>{0!r} is not a named pretrained encoder. Any other is chosen by its folder.</source>
        <translation>{0} は一覧にある事前学習済みエンコーダーではありません。その他はフォルダーで指定します。</translation>
    </message>
    <message>
        <source>{0!r} is not a tag such as O, B-city or I-city.</source>
        <translation>{0} は O、B-city、I-city のようなタグではありません。</translation>
    </message>
    <message>
        <source>{0!r} is not an example, which starts with &apos;- &apos;, and was left out.</source>
        <translation>{0} は例（&apos;- &apos; で始まる行）ではないため、除外しました。</translation>
    </message>
    <message>
        <source>{0!r} is not an example, which starts with &apos;- &apos;. Rasa skips it too.</source>
        <translation>{0} は例（&apos;- &apos; で始まる行）ではありません。Rasa も読み飛ばします。</translation>
    </message>
    <message>
        <source>{0!r} is not one of {1}.</source>
        <translation>{0} は {1} のどれでもありません。</translation>
    </message>
    <message>
        <source>{0:d} examples</source>
        <translation>{0} 件</translation>
    </message>
    <message>
        <source>{0:d} files</source>
        <translation>{0} 個のファイル</translation>
    </message>
    <message>
        <source>{0:d} of {1:d} slot errors have the right label and a wrong edge. Check that your labels agree on where a slot starts and ends.</source>
        <translation>スロットの誤り {1} 件のうち {0} 件は、ラベルは正しく範囲が違います。スロットの始点と終点の付け方がそろっているか確認してください。</translation>
    </message>
    <message>
        <source>{0:d} out-of-scope utterances got an answer. Label more utterances as “no intent”, or ask for a higher precision.</source>
        <translation>対象外の発話 {0} 件に回答しました。「インテントなし」の発話を増やすか、目標の適合率を上げてください。</translation>
    </message>
    <message>
        <source>{0:d} pinned utterances</source>
        <translation>ピン留めした {0} 件の発話</translation>
    </message>
    <message>
        <source>{0:d} rows cannot be read:</source>
        <translation>{0} 行を読み取れません：</translation>
    </message>
    <message>
        <source>{0:d} test utterances</source>
        <translation>{0} 件のテスト発話</translation>
    </message>
    <message>
        <source>{0:d} times</source>
        <translation>{0} 回</translation>
    </message>
    <message>
        <source>{0:d} utterances</source>
        <translation>{0} 件の発話</translation>
    </message>
    <message>
        <source>{0:d} utterances that have an intent got no answer. Add examples like them, or lower the precision if you set one.</source>
        <translation>インテントのある発話 {0} 件に回答しませんでした。似た例を追加するか、適合率を設定していれば下げてください。</translation>
    </message>
    <message>
        <source>{0} Choose with {1}: {2}.</source>
        <translation>{0!m}{1} で選んでください：{2}。</translation>
    </message>
    <message>
        <source>{0} It is better by more than noise ({1}).</source>
        <translation>{0!m}誤差を超えて良くなっています（{1}）。</translation>
    </message>
    <message>
        <source>{0} It is worse by more than noise ({1}).</source>
        <translation>{0!m}誤差を超えて悪くなっています（{1}）。</translation>
    </message>
    <message>
        <source>{0} The difference could be noise ({1}).</source>
        <translation>{0!m}この差は誤差かもしれません（{1}）。</translation>
    </message>
    <message>
        <source>{0} already exists. Choose a new or empty folder.</source>
        <translation>{0} はすでに存在します。新しいフォルダーか空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>{0} already exists. Choose another name.</source>
        <translation>{0} はすでにあります。別の名前にしてください。</translation>
    </message>
    <message>
        <source>{0} and {1:d} more</source>
        <translation>{0} ほか {1} 件</translation>
    </message>
    <message>
        <source>{0} answered with HTTP status {1}.</source>
        <translation>{0} が HTTP ステータス {1} を返しました。</translation>
    </message>
    <message>
        <source>{0} arrived damaged, and has been deleted.</source>
        <translation>{0} は壊れた状態で届いたため、削除しました。</translation>
    </message>
    <message>
        <source>{0} at an offset that counts an emoji as two characters, which was read so.</source>
        <translation>{0!m}。オフセットが絵文字を 2 文字と数えているため、そのとおりに読みました。</translation>
    </message>
    <message>
        <source>{0} at line {1}, column {2}.</source>
        <translation>{0!m}（{1} 行目、{2} 文字目）。</translation>
    </message>
    <message>
        <source>{0} can be read but not written. Choose one of: {1}.</source>
        <translation>{0!m} は読み込み専用です。次から選んでください：{1}。</translation>
    </message>
    <message>
        <source>{0} cannot be opened. Check that it is there and that you may read and write it.</source>
        <translation>{0} を開けません。存在すること、読み書きの権限があることを確認してください。</translation>
    </message>
    <message>
        <source>{0} cannot be opened: permission is denied, or a program has it open.</source>
        <translation>{0} を開けません。権限がないか、他のプログラムが開いています。</translation>
    </message>
    <message>
        <source>{0} cannot be read ({1}). Correct or delete it.</source>
        <translation>{0} を読み取れません（{1}）。修正するか削除してください。</translation>
    </message>
    <message>
        <source>{0} cannot be removed: {1}.</source>
        <translation>{0} を削除できません：{1}。</translation>
    </message>
    <message>
        <source>{0} cannot be saved: {1}.</source>
        <translation>{0} を保存できません：{1}。</translation>
    </message>
    <message>
        <source>{0} cannot be written: {1}</source>
        <translation>{0} に書き込めません：{1}</translation>
    </message>
    <message>
        <source>{0} cannot be written: {1}.</source>
        <translation>{0} に書き込めません：{1}。</translation>
    </message>
    <message>
        <source>{0} does not apply: quick effort takes no gradient steps with {1}.</source>
        <translation>{0} は使えません。「クイック」では {1} の勾配更新を行いません。</translation>
    </message>
    <message>
        <source>{0} does not describe a BERT-like encoder.</source>
        <translation>{0} は BERT 系エンコーダーの設定ではありません。</translation>
    </message>
    <message>
        <source>{0} does not exist.</source>
        <translation>{0} は存在しません。</translation>
    </message>
    <message>
        <source>{0} exists and is not a model, so it is left alone. Choose another folder.</source>
        <translation>{0} はすでにあり、モデルではないため変更しません。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>{0} exists and is not an HTML file, so the report will not replace it.</source>
        <translation>{0} はすでにあり、HTML ファイルではないため上書きしません。</translation>
    </message>
    <message>
        <source>{0} has been closed.</source>
        <translation>{0} は閉じられています。</translation>
    </message>
    <message>
        <source>{0} has no config.json with a {1}.</source>
        <translation>{0} には config.json と重み（{1}）がそろっていません。</translation>
    </message>
    <message>
        <source>{0} has no current model. Train one first.</source>
        <translation>{0} には使用中のモデルがありません。先に学習してください。</translation>
    </message>
    <message>
        <source>{0} has no public model of that name.</source>
        <translation>{0} にその名前の公開モデルはありません。</translation>
    </message>
    <message>
        <source>{0} has several sheets. Which one holds the utterances ({1} for all)?</source>
        <translation>{0} には複数のシートがあります。発話はどのシートですか（{1} はすべて）？</translation>
    </message>
    <message>
        <source>{0} has the answer {1} at {2:d}, where the passage has ended</source>
        <translation>{0!m} の答え {1} の位置 {2} は、文章の末尾を越えています</translation>
    </message>
    <message>
        <source>{0} has the answer {1} at {2:d}, where the passage has {3}</source>
        <translation>{0!m} の答え {1} の位置は {2} ですが、文章のその位置は {3} です</translation>
    </message>
    <message>
        <source>{0} has the answer {1} without a usable answer_start</source>
        <translation>{0!m} の答え {1} には、有効な answer_start がありません</translation>
    </message>
    <message>
        <source>{0} holds a NUL character at position {1}.</source>
        <translation>{0!m}の位置 {1} に NUL 文字があります。</translation>
    </message>
    <message>
        <source>{0} holds an encoder-decoder model. Choose a BERT-like encoder.</source>
        <translation>{0} はエンコーダー・デコーダーモデルです。BERT 系のエンコーダーを選んでください。</translation>
    </message>
    <message>
        <source>{0} holds half of a surrogate pair at position {1}.</source>
        <translation>{0!m}の位置 {1} に不完全なサロゲートペアがあります。</translation>
    </message>
    <message>
        <source>{0} holds other files, which would be lost. Give a new or empty folder.</source>
        <translation>{0} には他のファイルがあり、失われてしまいます。新しいフォルダーか空のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>{0} is a file, and this format is a folder. Give another name.</source>
        <translation>{0} はファイルですが、この形式はフォルダーです。別の名前にしてください。</translation>
    </message>
    <message>
        <source>{0} is a file, so it is left alone. Choose a new or empty folder.</source>
        <translation>{0} はファイルなので変更しません。新しいフォルダーか空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>{0} is a folder. Give the name of a file.</source>
        <translation>{0} はフォルダーです。ファイル名を指定してください。</translation>
    </message>
    <message>
        <source>{0} is damaged and cannot be upgraded. It has not been changed.</source>
        <translation>{0} は壊れているため更新できません。ファイルは変更していません。</translation>
    </message>
    <message>
        <source>{0} is damaged, or is not Slotsmith&apos;s. Train again.</source>
        <translation>{0} は壊れているか、Slotsmith のものではありません。再学習してください。</translation>
    </message>
    <message>
        <source>{0} is empty.</source>
        <translation>{0!m}が空です。</translation>
    </message>
    <message>
        <source>{0} is from a newer Slotsmith (format {1}; this one reads up to {2}). Update Slotsmith to open it.</source>
        <translation>{0} は新しい Slotsmith のものです（形式 {1}、この版は {2} まで対応）。開くには Slotsmith を更新してください。</translation>
    </message>
    <message>
        <source>{0} is missing or damaged. Train the model again.</source>
        <translation>{0} がないか、壊れています。モデルを再学習してください。</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>{0} がありません。</translation>
    </message>
    <message>
        <source>{0} is nested too deeply: the limit is {1:d} levels.</source>
        <translation>{0!m}の入れ子が深すぎます。上限は {1} 階層です。</translation>
    </message>
    <message>
        <source>{0} is not a copy of {1}: it has {2} layers of width {3}, not {4} of {5}.</source>
        <translation>{0} は {1} のコピーではありません。{4} 層・幅 {5} ではなく、{2} 層・幅 {3} です。</translation>
    </message>
    <message>
        <source>{0} is not a copy of {1}: it needs config.json, tokenizer files and the weights.</source>
        <translation>{0} は {1} のコピーではありません。config.json、トークナイザーのファイル、重みが必要です。</translation>
    </message>
    <message>
        <source>{0} is not a model folder: it has no {1}.</source>
        <translation>{0} はモデルのフォルダーではありません。{1} がありません。</translation>
    </message>
    <message>
        <source>{0} is not a setting of {1}. It applies to {2}.</source>
        <translation>{0} は {1} の設定ではありません。対象は {2} です。</translation>
    </message>
    <message>
        <source>{0} is not a shipped model, so it is left alone. Choose a new or empty folder.</source>
        <translation>{0} は書き出したモデルではないため変更しません。新しいフォルダーか空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>{0} is not pretrained, so it cannot suggest. Use {1} or {2}.</source>
        <translation>{0} は事前学習されていないため提案できません。{1} か {2} を使ってください。</translation>
    </message>
    <message>
        <source>{0} is the model&apos;s own folder, or inside it. Choose another folder.</source>
        <translation>{0} はモデル自身のフォルダーか、その中にあります。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>{0} must be {1}, not {2!r}.</source>
        <translation>{0} は {2} ではなく、{1!m}にしてください。</translation>
    </message>
    <message>
        <source>{0} or its folder is read-only, so nothing was stored. Work on a copy.</source>
        <translation>{0} かそのフォルダーが読み取り専用のため、保存できませんでした。コピーで作業してください。</translation>
    </message>
    <message>
        <source>{0} starts from random weights, so it cannot be frozen.</source>
        <translation>{0} はランダムな重みから始まるため、凍結できません。</translation>
    </message>
    <message>
        <source>{0} was added or changed after shipping, and would be lost. Move it away, or choose another folder.</source>
        <translation>{0} は書き出し後に追加または変更されており、失われてしまいます。移動するか、別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>{0}, line {1:d}: {2}</source>
        <translation>{0} の {1} 行目：{2!m}</translation>
    </message>
    <message>
        <source>{0}: It holds no utterances.{1}</source>
        <translation>{0}：発話がありません。{1!m}</translation>
    </message>
    <message>
        <source>{0}: No row has {1!r} in {2!r}.</source>
        <translation>{0}：{2} が {1} の行はありません。</translation>
    </message>
    <message>
        <source>{0}: {1:d}</source>
        <translation>{0!m}：{1}</translation>
    </message>
    <message>
        <source>{0}: {1}</source>
        <translation>{0}: {1!m}</translation>
    </message>
    <message>
        <source>“No intent” utterances that got no answer</source>
        <translation>回答しなかった「インテントなし」の発話</translation>
    </message>
    <message>
        <source>“{0}” ({1:d} of {2:d} found{3}), {4}</source>
        <translation>「{0}」（{2} 件中 {1} 件を検出{3!m}）、{4!m}</translation>
    </message>
    <message>
        <source>“{0}” ({1} of {2} found{3})</source>
        <translation>「{0}」（{2} 件中 {1} 件を検出{3!m}）</translation>
    </message>
    <message>
        <source>“{0}” and {1}</source>
        <translation>“{0}”と{1!m}</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” were confused {2:d} times.{3}</source>
        <translation>「{0}」と「{1}」が {2} 回混同されました。{3!m}</translation>
    </message>
    <message>
        <source>“{0}” has no model: its status is {1}.</source>
        <translation>「{0}」にはモデルがありません。状態は{1!m}です。</translation>
    </message>
    <message>
        <source>“{0}” is still training. Stop it first.</source>
        <translation>「{0}」はまだ学習中です。先に停止してください。</translation>
    </message>
</context>
<context>
    <name>pills</name>
    <message>
        <source>No intent</source>
        <translation>インテントなし</translation>
    </message>
</context>
<context>
    <name>queue</name>
    <message>
        <source>Teaches most first</source>
        <translation>学習効果の高い順</translation>
    </message>
    <message>
        <source>Most confident first</source>
        <translation>確信度の高い順</translation>
    </message>
    <message>
        <source>File order</source>
        <translation>ファイル順</translation>
    </message>
    <message>
        <source>Most frequent first</source>
        <translation>頻度の高い順</translation>
    </message>
    <message>
        <source>Current filter</source>
        <translation>現在の絞り込み</translation>
    </message>
</context>
<context>
    <name>samples</name>
    <message>
        <source>English. Flights, hotels, tables, taxis and weather. Model-labelled, with some left for you.</source>
        <translation>英語。航空券、ホテル、レストラン、タクシー、天気。モデルがラベル付けし、一部は未着手です。</translation>
    </message>
    <message>
        <source>Chinese. Weather, trains, alarms, music, appliances and takeaways. Model-labelled, with some left for you.</source>
        <translation>中国語。天気、列車、アラーム、音楽、家電、出前。モデルがラベル付けし、一部は未着手です。</translation>
    </message>
</context>
<context>
    <name>titles</name>
    <message>
        <source>Unlabelled</source>
        <translation>ラベルなし</translation>
    </message>
    <message>
        <source>Partly labelled</source>
        <translation>一部のみ</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>ラベル済み</translation>
    </message>
    <message>
        <source>Unlabelled or partly</source>
        <translation>ラベルなし・一部のみ</translation>
    </message>
    <message>
        <source>Labelled or partly</source>
        <translation>ラベル済み・一部のみ</translation>
    </message>
    <message>
        <source>In conflict</source>
        <translation>競合あり</translation>
    </message>
</context>
<context>
    <name>train</name>
    <message>
        <source>Quick</source>
        <translation>クイック</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>念入り</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>学習量</translation>
    </message>
    <message>
        <source>no download</source>
        <translation>ダウンロード不要</translation>
    </message>
    <message>
        <source>on this machine</source>
        <translation>取得済み</translation>
    </message>
    <message>
        <source>will be downloaded</source>
        <translation>ダウンロードが必要</translation>
    </message>
    <message>
        <source>{0} download</source>
        <translation>{0} をダウンロード</translation>
    </message>
    <message>
        <source>{0:.1f} s</source>
        <translation>{0:.1f} 秒</translation>
    </message>
    <message>
        <source>{0} s</source>
        <translation>{0} 秒</translation>
    </message>
    <message>
        <source>{0} min {1} s</source>
        <translation>{0} 分 {1} 秒</translation>
    </message>
    <message>
        <source>{0} h {1} min</source>
        <translation>{0} 時間 {1} 分</translation>
    </message>
    <message>
        <source>about {0} s</source>
        <translation>約 {0} 秒</translation>
    </message>
    <message>
        <source>about {0} min</source>
        <translation>約 {0} 分</translation>
    </message>
    <message>
        <source>about {0:.1f} h</source>
        <translation>約 {0:.1f} 時間</translation>
    </message>
    <message>
        <source>{0:.1f} ms</source>
        <translation>{0:.1f} ms</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>{0}, frozen</source>
        <translation>{0}（凍結）</translation>
    </message>
</context>
<context>
    <name>workers</name>
    <message>
        <source>Something unexpected went wrong ({kind}): {error}</source>
        <translation>予期しないエラーが発生しました（{kind}）：{error}</translation>
    </message>
</context>
</TS>
