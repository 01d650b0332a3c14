<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AcceptDialog</name>
    <message>
        <source>Accept suggestions</source>
        <translation>采纳建议</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>采纳</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>None of the selected utterances has a suggestion to accept.</source>
        <translation>所选语句都没有可采纳的建议。</translation>
    </message>
    <message>
        <source>Utterances with suggestions: {count:,}.</source>
        <translation>有建议的语句：{count:,} 条。</translation>
    </message>
    <message>
        <source>No existing label changes. Rows accepted in bulk train models, but never test them.</source>
        <translation>已有标注不会改变。批量采纳的行只用于训练，不用于测试。</translation>
    </message>
    <message>
        <source>Only the first {most:,} of {all:,} were read. Accept again for the next.</source>
        <translation>只读取了 {all:,} 条中的前 {most:,} 条。再次采纳可处理后续部分。</translation>
    </message>
    <message>
        <source>Left out, because a model must not label its own test: {count:,}.</source>
        <translation>模型不能标注自己的测试集，已排除 {count:,} 条。</translation>
    </message>
    <message>
        <source>The model is less than {share:.0%} sure of {count:,} of them.</source>
        <translation>其中 {count:,} 条的置信度低于 {share:.0%}。</translation>
    </message>
    <message>
        <source>Accept {count:,}</source>
        <translation>采纳 {count:,} 条</translation>
    </message>
    <message>
        <source>Accept suggestions ({count:,})</source>
        <translation>采纳建议（{count:,} 条）</translation>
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
        <translation>进度</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
</context>
<context>
    <name>AgreementDialog</name>
    <message>
        <source>Agreement</source>
        <translation>标注一致性</translation>
    </message>
    <message>
        <source>Show the utterances</source>
        <translation>查看语句</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>People</source>
        <translation>标注者</translation>
    </message>
    <message>
        <source>Labelled by both</source>
        <translation>两人都标注的语句</translation>
    </message>
    <message>
        <source>Intent kappa</source>
        <translation>意图 Kappa</translation>
    </message>
    <message>
        <source>Slot span F1</source>
        <translation>槽位片段 F1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>The other mostly gave</source>
        <translation>另一人多标为</translation>
    </message>
    <message>
        <source>Only one gave it</source>
        <translation>仅一人标注</translation>
    </message>
    <message>
        <source>Both gave it</source>
        <translation>两人都标注</translation>
    </message>
    <message>
        <source>Most disagreed on</source>
        <translation>分歧最多的标签</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Hand out a batch with an overlap, or labelled rows with their labels left out, and merge it. A correction does not count, as whoever makes it has seen the other&apos;s labels.</source>
        <translation>请分发一个有重叠的批次，或分发去掉标注的已标注行，再合并回来。修正不计入，因为修正者已看过对方的标注。</translation>
    </message>
    <message>
        <source>No utterance has been labelled by two people</source>
        <translation>还没有两人都标注过的语句</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} 与 {1}</translation>
    </message>
    <message>
        <source>The same on {share} of {count:,}. Kappa is 0 by chance, and 1 at best.</source>
        <translation>{count:,} 条中有 {share} 一致。Kappa 为 0 相当于随机，最高为 1。</translation>
    </message>
    <message>
        <source>So few make the figures rough.</source>
        <translation>数量太少，结果仅供参考。</translation>
    </message>
    <message>
        <source>Exact spans, on {count:,}.</source>
        <translation>片段须完全一致，共 {count:,} 条。</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>无意图</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>Other edges</source>
        <translation>边界不同</translation>
    </message>
</context>
<context>
    <name>AnswerView</name>
    <message>
        <source>Slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>{chance} likely to be right</source>
        <translation>正确的可能性为 {chance}</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>无意图</translation>
    </message>
    <message>
        <source>Out of scope, or too unsure to say. The nearest:</source>
        <translation>超出范围，或把握不足。最接近的是：</translation>
    </message>
    <message>
        <source>No slots</source>
        <translation>无槽位</translation>
    </message>
    <message>
        <source>No answer in the text</source>
        <translation>文本中没有答案</translation>
    </message>
</context>
<context>
    <name>BackupList</name>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>备份时间</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>备份时机</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>They are made by themselves, about every ten minutes while you edit.</source>
        <translation>编辑期间，大约每十分钟自动备份一次。</translation>
    </message>
    <message>
        <source>No backups yet</source>
        <translation>还没有备份</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>立即备份</translation>
    </message>
    <message>
        <source>The project as it is now becomes a backup too, so you can come back to it. Trained models stay as they are.</source>
        <translation>项目的当前状态也会存为备份，方便您再恢复回来。训练好的模型保持不变。</translation>
    </message>
    <message>
        <source>While editing</source>
        <translation>编辑期间</translation>
    </message>
    <message>
        <source>Asked for</source>
        <translation>手动备份</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>升级前</translation>
    </message>
    <message>
        <source>Before an import</source>
        <translation>导入前</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>恢复前</translation>
    </message>
</context>
<context>
    <name>BatchesDialog</name>
    <message>
        <source>Batches</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Hand out a batch…</source>
        <translation>分发批次…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Handed out</source>
        <translation>分发时间</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>同事</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Came back</source>
        <translation>已返回</translation>
    </message>
    <message>
        <source>Still out</source>
        <translation>未返回</translation>
    </message>
    <message>
        <source>Give a colleague some utterances as a file, and import it when it comes back.</source>
        <translation>把一些语句存成文件交给同事，返回后再导入。</translation>
    </message>
    <message>
        <source>No batch has been handed out</source>
        <translation>还没有分发过批次</translation>
    </message>
    <message>
        <source>Queue what is still out again. The batch can still be merged if it comes back.</source>
        <translation>将未返回的语句重新放入队列。批次之后返回时仍可合并。</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Show its utterances</source>
        <translation>查看其语句</translation>
    </message>
</context>
<context>
    <name>Candidates</name>
    <message>
        <source>Hugging Face id or folder</source>
        <translation>Hugging Face ID 或路径</translation>
    </message>
    <message>
        <source>Pretrained</source>
        <translation>预训练</translation>
    </message>
    <message>
        <source>Fine-tuned</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>冻结</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>其他模型</translation>
    </message>
    <message>
        <source>From scratch</source>
        <translation>从零训练</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>训练强度</translation>
    </message>
</context>
<context>
    <name>ChecksTab</name>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Filter by check</source>
        <translation>按检查项筛选</translation>
    </message>
    <message>
        <source>All checks</source>
        <translation>全部检查项</translation>
    </message>
    <message>
        <source>List its rows</source>
        <translation>列出相关行</translation>
    </message>
    <message>
        <source>Open in Label</source>
        <translation>在“标注”中打开</translation>
    </message>
    <message>
        <source>Findings: {found:,} in {checked:,} labelled utterances, most certain first</source>
        <translation>在 {checked:,} 条已标注语句中发现 {found:,} 个问题，最确定的在前</translation>
    </message>
    <message>
        <source>Findings: {found:,} in a random {checked:,} of {among:,} labelled utterances</source>
        <translation>在 {among:,} 条已标注语句中随机抽查 {checked:,} 条，发现 {found:,} 个问题</translation>
    </message>
    <message>
        <source> · suspect labels among a random {sampled:,}</source>
        <translation> · 可疑标签取自随机 {sampled:,} 条</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Checking the labels…</source>
        <translation>正在检查标注…</translation>
    </message>
    <message>
        <source>The checks did not finish</source>
        <translation>检查未完成</translation>
    </message>
    <message>
        <source>Nothing looks wrong</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>The checks run again as you label.</source>
        <translation>标注过程中会重新检查。</translation>
    </message>
    <message>
        <source>Nothing to check yet</source>
        <translation>暂无可检查的内容</translation>
    </message>
    <message>
        <source>Label some utterances first.</source>
        <translation>请先标注一些语句。</translation>
    </message>
</context>
<context>
    <name>ChipsView</name>
    <message>
        <source>Utterance</source>
        <translation>语句</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Stopped. Finished runs are kept.</source>
        <translation>已停止。已完成的训练会保留。</translation>
    </message>
    <message>
        <source>Tick the encoders to train and test on the same split.</source>
        <translation>勾选编码器，在同一划分上训练并测试。</translation>
    </message>
    <message>
        <source>Takes {0} on a CPU.</source>
        <translation>在 CPU 上需要{0}。</translation>
    </message>
    <message>
        <source>Downloads {0} first.</source>
        <translation>需先下载 {0}。</translation>
    </message>
    <message>
        <source>Device, seed and composed intents are as under One model.</source>
        <translation>设备、随机种子和组合意图沿用“单个模型”中的设置。</translation>
    </message>
    <message>
        <source>Each trained on {0:,} utterances and was tested on {1:,}</source>
        <translation>均用 {0:,} 条语句训练，{1:,} 条测试</translation>
    </message>
    <message>
        <source>{0} of {1} · {2}: </source>
        <translation>{0}/{1} · {2}：</translation>
    </message>
    <message>
        <source>The comparison has finished: {0} of {1} trained</source>
        <translation>对比完成：{1} 个中训练了 {0} 个</translation>
    </message>
</context>
<context>
    <name>ComparisonBars</name>
    <message>
        <source>Scores and costs of each encoder</source>
        <translation>各编码器的得分与开销</translation>
    </message>
    <message>
        <source>Training time</source>
        <translation>训练时间</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
</context>
<context>
    <name>ConfidenceTab</name>
    <message>
        <source>Answer only when sure enough for a precision of</source>
        <translation>仅在有把握时回答，目标精确率</translation>
    </message>
    <message>
        <source>Precision to reach</source>
        <translation>目标精确率</translation>
    </message>
    <message>
        <source>Save with the model</source>
        <translation>随模型保存</translation>
    </message>
    <message>
        <source>Precision against coverage</source>
        <translation>精确率与覆盖率</translation>
    </message>
    <message>
        <source>Coverage: utterances that get an answer (%)</source>
        <translation>覆盖率：得到回答的语句（%）</translation>
    </message>
    <message>
        <source>Precision: answers that are right (%)</source>
        <translation>精确率：正确的回答（%）</translation>
    </message>
    <message>
        <source>Below a threshold of confidence the model gives no intents, so your bot can ask again. Click the curve, or type the precision that you need.</source>
        <translation>置信度低于阈值时，模型不给出意图，机器人便可以再次询问。点击曲线，或输入所需的精确率。</translation>
    </message>
    <message>
        <source>When the model should not answer</source>
        <translation>模型何时不应回答</translation>
    </message>
    <message>
        <source>In the test, the model as saved answers {coverage} with a precision of {precision}.</source>
        <translation>测试中，当前保存的模型回答了 {coverage}，精确率为 {precision}。</translation>
    </message>
    <message>
        <source>Expect an answer to {coverage} of utterances, {precision} of them right. The threshold is a confidence of {threshold}.</source>
        <translation>预计 {coverage} 的语句会得到回答，其中 {precision} 正确。置信度阈值为 {threshold}。</translation>
    </message>
    <message>
        <source>The validation utterances do not show that this precision can be reached. The threshold would be a confidence of {threshold}.</source>
        <translation>验证语句未能表明可以达到此精确率。置信度阈值将为 {threshold}。</translation>
    </message>
    <message>
        <source>Testing again…</source>
        <translation>正在重新测试…</translation>
    </message>
    <message>
        <source>The threshold is saved with the model</source>
        <translation>阈值已随模型保存</translation>
    </message>
</context>
<context>
    <name>ConflictPanel</name>
    <message>
        <source>This text was labelled in different ways. Pick one, or correct it below and save.</source>
        <translation>这段文本有不同的标注。请选择一种，或在下方修改后保存。</translation>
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
        <translation>步数</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Validation, % right</source>
        <translation>验证准确率（%）</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Intents</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Slot labels</source>
        <translation>槽位标签</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>DiscoverTab</name>
    <message>
        <source>Fewer groups</source>
        <translation>减少分组</translation>
    </message>
    <message>
        <source>More groups</source>
        <translation>增加分组</translation>
    </message>
    <message>
        <source>Group again</source>
        <translation>重新分组</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Key phrases</source>
        <translation>关键短语</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Finding groups…</source>
        <translation>正在分组…</translation>
    </message>
    <message>
        <source>These groups go by the words alone. With the encoder ready, they get better.</source>
        <translation>这些分组仅依据字词。编码器就绪后效果会更好。</translation>
    </message>
    <message>
        <source>Groups: {groups:,} · unlabelled utterances: {rows:,}</source>
        <translation>分组：{groups:,} · 未标注语句：{rows:,}</translation>
    </message>
    <message>
        <source>Groups: {groups:,} · a random {rows:,} of {all:,} unlabelled utterances</source>
        <translation>分组：{groups:,} · 从 {all:,} 条未标注语句中随机取 {rows:,} 条</translation>
    </message>
    <message>
        <source>No groups to show</source>
        <translation>没有可显示的分组</translation>
    </message>
    <message>
        <source>“Group again” looks for new ones.</source>
        <translation>点击“重新分组”寻找新的分组。</translation>
    </message>
    <message>
        <source>Import a log of unlabelled utterances, and those that are alike appear here.</source>
        <translation>导入未标注的语句日志，相似的语句会显示在这里。</translation>
    </message>
    <message>
        <source>Too few unlabelled utterances to group</source>
        <translation>未标注语句太少，无法分组</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>无意图</translation>
    </message>
    <message>
        <source>Label a group of {count:,} as “{name}”</source>
        <translation>将一组 {count:,} 条标注为“{name}”</translation>
    </message>
</context>
<context>
    <name>EncoderList</name>
    <message>
        <source>Encoders</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Use this folder…</source>
        <translation>使用此文件夹…</translation>
    </message>
    <message>
        <source>Take the selected encoder from a copy of its files</source>
        <translation>从已有的文件副本加载所选编码器</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Mirror address</source>
        <translation>镜像地址</translation>
    </message>
    <message>
        <source>None: download from Hugging Face</source>
        <translation>留空则从 Hugging Face 下载</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>已下载</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Training and suggestions start from these. Trained models work without them.</source>
        <translation>训练和建议以这些编码器为起点。训练好的模型不再需要它们。</translation>
    </message>
    <message>
        <source>For networks that cannot reach Hugging Face. The command line uses it too.</source>
        <translation>适用于无法访问 Hugging Face 的网络。命令行也使用此地址。</translation>
    </message>
    <message>
        <source>Not on this machine</source>
        <translation>不在本机</translation>
    </message>
    <message>
        <source>Comes with the app</source>
        <translation>应用自带</translation>
    </message>
    <message>
        <source>{size} in all</source>
        <translation>共 {size}</translation>
    </message>
    <message>
        <source>The address is saved.</source>
        <translation>地址已保存。</translation>
    </message>
    <message>
        <source>A folder with the files of {source}</source>
        <translation>包含 {source} 文件的文件夹</translation>
    </message>
    <message>
        <source>Work that may need it is under way. Wait for its end.</source>
        <translation>有任务可能正在使用它，请等待任务结束。</translation>
    </message>
    <message>
        <source>This frees {size}. A folder of your own is left as it is. Other programs that use Hugging Face share the download, and would fetch it again.</source>
        <translation>将释放 {size}。您自己的文件夹不受影响。其他使用 Hugging Face 的程序共用这份下载，届时会重新下载。</translation>
    </message>
    <message>
        <source>Remove {title}?</source>
        <translation>移除 {title}？</translation>
    </message>
</context>
<context>
    <name>EncoderPicker</name>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation>其他模型…</translation>
    </message>
    <message>
        <source>Encoders</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Hugging Face id or folder</source>
        <translation>Hugging Face ID 或路径</translation>
    </message>
    <message>
        <source>Choose an encoder&apos;s folder</source>
        <translation>选择编码器所在的文件夹</translation>
    </message>
    <message>
        <source>Language: {0} · {1}</source>
        <translation>语言：{0} · {1}</translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>Something unexpected went wrong</source>
        <translation>发生了意外错误</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Details of the error</source>
        <translation>错误详情</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详情</translation>
    </message>
    <message>
        <source>Edits that you saved are safe. The details may quote your data, so read them before you pass them on. The log file never does.</source>
        <translation>已保存的修改不受影响。详情中可能含有您的数据，转发前请先查看。日志文件不会包含您的数据。</translation>
    </message>
    <message>
        <source>Show the log file</source>
        <translation>显示日志文件</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>ErrorsTab</name>
    <message>
        <source>Which errors to list</source>
        <translation>要列出的错误</translation>
    </message>
    <message>
        <source>Wrong utterances</source>
        <translation>出错的语句</translation>
    </message>
    <message>
        <source>Correct the label</source>
        <translation>修正标注</translation>
    </message>
    <message>
        <source>The model is right</source>
        <translation>模型是对的</translation>
    </message>
    <message>
        <source>Replace the label with the prediction</source>
        <translation>用预测结果替换标注</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Wrong intents</source>
        <translation>意图错误</translation>
    </message>
    <message>
        <source>Slots: {fault}</source>
        <translation>槽位：{fault}</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>All errors</source>
        <translation>全部错误</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Not in project</source>
        <translation>不在项目中</translation>
    </message>
    <message>
        <source>Now agrees</source>
        <translation>现已一致</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>{share:.0%} sure</source>
        <translation>置信度 {share:.0%}</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>There are no errors to list.</source>
        <translation>没有可列出的错误。</translation>
    </message>
    <message>
        <source>Likeliest: {intents}</source>
        <translation>最可能：{intents}</translation>
    </message>
</context>
<context>
    <name>EverywhereDialog</name>
    <message>
        <source>Tag this value everywhere</source>
        <translation>批量标记此值</translation>
    </message>
    <message>
        <source>The words to tag</source>
        <translation>要标记的词语</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Also where slots are not labelled yet ({count:,}): these will count as having no others</source>
        <translation>包括槽位尚未标注的行（{count:,} 条）：将视为没有其他槽位</translation>
    </message>
    <message>
        <source>Tag in {count:,}</source>
        <translation>标记 {count:,} 条</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>It is untagged nowhere.</source>
        <translation>没有漏标的地方。</translation>
    </message>
    <message>
        <source>It stands only in rows whose slots are not labelled yet. Tick the box.</source>
        <translation>它只出现在槽位尚未标注的行中。请勾选上面的选项。</translation>
    </message>
    <message>
        <source>Pick a slot label.</source>
        <translation>请选择槽位标签。</translation>
    </message>
    <message>
        <source>Rows that answer another question start unticked: the words may mean otherwise.</source>
        <translation>回答其他提问的行默认不勾选：这些词可能另有含义。</translation>
    </message>
    <message>
        <source>Untick any that are wrong. Rows changed in bulk leave the test set.</source>
        <translation>请取消勾选不对的行。批量修改的行会退出测试集。</translation>
    </message>
    <message>
        <source>Tag “{value}” everywhere</source>
        <translation>批量标记“{value}”</translation>
    </message>
</context>
<context>
    <name>ExperimentsTab</name>
    <message>
        <source>Draw the learning curve</source>
        <translation>绘制学习曲线</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>Training utterances</source>
        <translation>训练语句数</translation>
    </message>
    <message>
        <source>Score (%)</source>
        <translation>得分（%）</translation>
    </message>
    <message>
        <source> folds</source>
        <translation> 折</translation>
    </message>
    <message>
        <source>Number of folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Trains quick models on growing shares of your training utterances, and scores them on others. Read the slope: a full run scores higher.</source>
        <translation>用逐步增多的训练语句训练快速模型，并用其余语句评分。请看斜率：完整训练的得分会更高。</translation>
    </message>
    <message>
        <source>Will more labelling help?</source>
        <translation>继续标注有用吗？</translation>
    </message>
    <message>
        <source>Cross-validation tests every labelled utterance once, so a small project gets narrower intervals and all of its errors. It trains once for each fold, and keeps no model.</source>
        <translation>交叉验证会把每条已标注语句测试一次，因此小项目也能得到更窄的区间并看到全部错误。每折训练一次，不保留模型。</translation>
    </message>
    <message>
        <source>Too few test utterances?</source>
        <translation>测试语句太少？</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Everything ({count})</source>
        <translation>全部（{count}）</translation>
    </message>
    <message>
        <source>The current filter</source>
        <translation>当前筛选结果</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Include the extra columns that were imported</source>
        <translation>包含导入时的附加列</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>已停止，未写入任何内容。</translation>
    </message>
    <message>
        <source>Slotsmith&apos;s own format. It keeps every field of an utterance.</source>
        <translation>Slotsmith 自有格式，保留语句的全部字段。</translation>
    </message>
    <message>
        <source>A table with the slots as markup, which any spreadsheet opens.</source>
        <translation>槽位以标记形式写入的表格，任何电子表格软件都能打开。</translation>
    </message>
    <message>
        <source>A table with the slots as markup. Edit it and import it again.</source>
        <translation>槽位以标记形式写入的表格，可编辑后再导入。</translation>
    </message>
    <message>
        <source>NLU training data for Rasa 3, with synonyms, lookups and regexes.</source>
        <translation>Rasa 3 的 NLU 训练数据，含同义词、查找表和正则表达式。</translation>
    </message>
    <message>
        <source>A conversation project, with list and regex entities.</source>
        <translation>对话项目，含列表实体和正则实体。</translation>
    </message>
    <message>
        <source>For an intent detection and slot filling project.</source>
        <translation>用于意图识别与槽位填充项目。</translation>
    </message>
    <message>
        <source>Tasks with choices named intent and labels named slots.</source>
        <translation>任务中的选项名为 intent，标签名为 slots。</translation>
    </message>
    <message>
        <source>A token and its BIO tag on each line.</source>
        <translation>每行一个词元及其 BIO 标记。</translation>
    </message>
    <message>
        <source>A folder of tokens, BIO tags and intents, as research code expects.</source>
        <translation>包含词元、BIO 标记和意图的文件夹，适用于研究代码。</translation>
    </message>
    <message>
        <source>One utterance a line, without labels.</source>
        <translation>每行一条语句，不含标注。</translation>
    </message>
    <message>
        <source>The current filter ({count})</source>
        <translation>当前筛选结果（{count}）</translation>
    </message>
    <message>
        <source>That is the name of a project. Choose another name.</source>
        <translation>这是项目文件的名称，请换一个。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Utterances written to {path}: {count}</source>
        <translation>已将 {count} 条语句写入 {path}</translation>
    </message>
    <message>
        <source>Unresolved conflicts, written with their first labels only: {count}</source>
        <translation>未解决的冲突，仅写入了最初的标注：{count}</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Filter by intent</source>
        <translation>按意图筛选</translation>
    </message>
    <message>
        <source>Any intent</source>
        <translation>全部意图</translation>
    </message>
    <message>
        <source>Filter by slot</source>
        <translation>按槽位筛选</translation>
    </message>
    <message>
        <source>Any slot</source>
        <translation>全部槽位</translation>
    </message>
    <message>
        <source>Filter by state</source>
        <translation>按状态筛选</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>全部状态</translation>
    </message>
    <message>
        <source>Filter by split</source>
        <translation>按划分筛选</translation>
    </message>
    <message>
        <source>Any split</source>
        <translation>全部划分</translation>
    </message>
    <message>
        <source>Filter by confidence</source>
        <translation>按置信度筛选</translation>
    </message>
    <message>
        <source>Any confidence</source>
        <translation>全部置信度</translation>
    </message>
    <message>
        <source>Sure: {share:.0%} or more</source>
        <translation>高：{share:.0%} 及以上</translation>
    </message>
    <message>
        <source>Likely: from {share:.0%}</source>
        <translation>中：{share:.0%} 起</translation>
    </message>
    <message>
        <source>Unsure: under {share:.0%}</source>
        <translation>低：低于 {share:.0%}</translation>
    </message>
    <message>
        <source>Model disagrees</source>
        <translation>与模型不一致</translation>
    </message>
    <message>
        <source>Handed out</source>
        <translation>分发时间</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>无意图</translation>
    </message>
</context>
<context>
    <name>HandOutDialog</name>
    <message>
        <source>Hand out a batch</source>
        <translation>分发批次</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>分发</translation>
    </message>
    <message>
        <source>Colleague</source>
        <translation>同事</translation>
    </message>
    <message>
        <source>Their name, which their labels will carry</source>
        <translation>对方的姓名，将记在其标注上</translation>
    </message>
    <message>
        <source>The next in the queue</source>
        <translation>队列中接下来的</translation>
    </message>
    <message>
        <source>The current filter</source>
        <translation>当前筛选结果</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>A project, for someone who has Slotsmith</source>
        <translation>项目文件，适合装有 Slotsmith 的人</translation>
    </message>
    <message>
        <source>An Excel workbook, with the label list</source>
        <translation>Excel 工作簿，附标签列表</translation>
    </message>
    <message>
        <source>A CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Overlap: include rows that are out, and keep these in my queue</source>
        <translation>重叠：包含已分发的行，并把这些行留在我的队列中</translation>
    </message>
    <message>
        <source>Agreement is measured on rows that two people label.</source>
        <translation>一致性根据两人都标注的行来计算。</translation>
    </message>
    <message>
        <source>Leave the labels out, for a second opinion</source>
        <translation>不带已有标注，请对方独立判断</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Utterances</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>The current filter ({count})</source>
        <translation>当前筛选结果（{count}）</translation>
    </message>
    <message>
        <source>Utterances in {name}: {count:,}. Send that file, and import it when it comes back.</source>
        <translation>{name} 中有 {count:,} 条语句。请发送该文件，返回后再导入。</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>{count} files</source>
        <translation>{count} 个文件</translation>
    </message>
    <message>
        <source>Import {name}</source>
        <translation>导入 {name}</translation>
    </message>
    <message>
        <source>My assistant</source>
        <translation>我的助手</translation>
    </message>
    <message>
        <source>Import as the test set</source>
        <translation>作为测试集导入</translation>
    </message>
    <message>
        <source>Models are then scored on these rows, and never learn them.</source>
        <translation>这些行将用于给模型评分，不参与训练。</translation>
    </message>
    <message>
        <source>Labelled by</source>
        <translation>标注者</translation>
    </message>
    <message>
        <source>Labelled by (optional)</source>
        <translation>标注者（可选）</translation>
    </message>
    <message>
        <source>With a name, agreement can be measured on these labels.</source>
        <translation>填写姓名后，即可计算这些标注的一致性。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Stopped. Nothing was imported.</source>
        <translation>已停止，未导入任何内容。</translation>
    </message>
    <message>
        <source>New project: {path}</source>
        <translation>新项目：{path}</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Also remove the utterances and labels that they removed ({count})</source>
        <translation>同时移除对方已移除的语句和标注（{count}）</translation>
    </message>
    <message>
        <source>Rows that cannot be read will be left out: {count}.</source>
        <translation>将跳过 {count} 个无法读取的行。</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Import the rest</source>
        <translation>导入其余行</translation>
    </message>
    <message>
        <source>Imported. New: {new}. Given labels: {filled}. Already there: {present}. Conflicts: {conflicting}.</source>
        <translation>导入完成。新增：{new}。补充标注：{filled}。已存在：{present}。冲突：{conflicting}。</translation>
    </message>
    <message>
        <source>Corrected: {count}.</source>
        <translation>已修正：{count}。</translation>
    </message>
</context>
<context>
    <name>IntentsDialog</name>
    <message>
        <source>Set intents</source>
        <translation>设置意图</translation>
    </message>
    <message>
        <source>Apply to {count:,}</source>
        <translation>应用到 {count:,} 条</translation>
    </message>
    <message>
        <source>Chosen intents</source>
        <translation>已选意图</translation>
    </message>
    <message>
        <source>Replace theirs</source>
        <translation>替换原有意图</translation>
    </message>
    <message>
        <source>Add to theirs</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Remove from theirs</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>LabelList</name>
    <message>
        <source>New intent</source>
        <translation>新建意图</translation>
    </message>
    <message>
        <source>New slot label</source>
        <translation>新建槽位标签</translation>
    </message>
    <message>
        <source>Show rows</source>
        <translation>显示行</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>合并…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation>删除“{name}”？</translation>
    </message>
    <message>
        <source>It is taken off its examples ({count:,}). They stay, and Undo puts it back.</source>
        <translation>将从 {count:,} 个示例上移除该标签。示例会保留，撤销即可恢复。</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天蓝</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>蓝紫</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>橄榄绿</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>玫红</translation>
    </message>
</context>
<context>
    <name>LabelPage</name>
    <message>
        <source>New utterance</source>
        <translation>新建语句</translation>
    </message>
    <message>
        <source>Type a new utterance</source>
        <translation>输入新语句</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>查找相似语句</translation>
    </message>
    <message>
        <source>Edit the text (F2)</source>
        <translation>编辑文本（F2）</translation>
    </message>
    <message>
        <source>Delete this utterance</source>
        <translation>删除此语句</translation>
    </message>
    <message>
        <source>Add or edit the question that this text answers (Shift+F2)</source>
        <translation>添加或编辑此文本所回答的提问（Shift+F2）</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一条</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>保存并继续</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Go to unsaved changes</source>
        <translation>前往未保存的修改</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Pick an intent first, or “No intent”. To leave it for later, skip it.</source>
        <translation>请先选择意图或“无意图”。如想稍后处理，请跳过。</translation>
    </message>
    <message>
        <source>Deleted the utterance. Undo brings it back.</source>
        <translation>语句已删除，撤销即可恢复。</translation>
    </message>
    <message>
        <source>That utterance was in the project already. Here it is.</source>
        <translation>项目中已有该语句，已为您打开。</translation>
    </message>
    <message>
        <source>The utterance that you were editing was deleted elsewhere.</source>
        <translation>您正在编辑的语句已在别处被删除。</translation>
    </message>
    <message>
        <source>Add it again</source>
        <translation>重新添加</translation>
    </message>
    <message>
        <source>This utterance was changed elsewhere while you were editing it. Saving replaces that change.</source>
        <translation>在您编辑期间，此语句已在别处被修改。保存将覆盖该修改。</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>{done:,} of {total:,} labelled</source>
        <translation>已标注 {done:,} / {total:,}</translation>
    </message>
    <message>
        <source>Unsaved elsewhere: {count}</source>
        <translation>另有 {count} 条未保存</translation>
    </message>
</context>
<context>
    <name>LabelPicker</name>
    <message>
        <source>Find or create an intent</source>
        <translation>查找或新建意图</translation>
    </message>
    <message>
        <source>Find or create a slot label</source>
        <translation>查找或新建槽位标签</translation>
    </message>
    <message>
        <source>Find a label</source>
        <translation>查找标签</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Slot labels</source>
        <translation>槽位标签</translation>
    </message>
    <message>
        <source>Select some words, then type a name for what they are.</source>
        <translation>先选中一些词语，再输入它们的类别名称。</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>无意图</translation>
    </message>
    <message>
        <source>Out of scope</source>
        <translation>超出范围</translation>
    </message>
    <message>
        <source>Create “{name}”</source>
        <translation>新建“{name}”</translation>
    </message>
</context>
<context>
    <name>LabelsTab</name>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>In test</source>
        <translation>测试数</translation>
    </message>
    <message>
        <source>In training</source>
        <translation>训练数</translation>
    </message>
    <message>
        <source>Scores of intents</source>
        <translation>各意图得分</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Scores of slots</source>
        <translation>各槽位得分</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Weakest first. Double-click a label, or press Enter, for its errors.</source>
        <translation>最弱的在前。双击标签或按 Enter 查看其错误。</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>语言 (Language)</translation>
    </message>
    <message>
        <source>System language</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when Slotsmith next starts.</source>
        <translation>语言将在下次启动 Slotsmith 时生效。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Slotsmith is in your applications menu now.</source>
        <translation>Slotsmith 已添加到应用程序菜单。</translation>
    </message>
    <message>
        <source>My assistant</source>
        <translation>我的助手</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Slotsmith projects</source>
        <translation>Slotsmith 项目</translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation>正在打开 {name}…</translation>
    </message>
    <message>
        <source>A project from an earlier Slotsmith is backed up and upgraded first.</source>
        <translation>旧版 Slotsmith 的项目会先备份，再升级。</translation>
    </message>
    <message>
        <source>Remove from recent</source>
        <translation>从最近项目中移除</translation>
    </message>
    <message>
        <source>Every edit is stored at once in {path}</source>
        <translation>每次修改都会立即保存到 {path}</translation>
    </message>
    <message>
        <source>The project file can be reached again, and edits are stored.</source>
        <translation>项目文件已恢复访问，修改会正常保存。</translation>
    </message>
    <message>
        <source>Another program has edited this project, so undo starts afresh from here.</source>
        <translation>其他程序修改了此项目，撤销记录从这里重新开始。</translation>
    </message>
    <message>
        <source>Undone: {title}</source>
        <translation>已撤销：{title}</translation>
    </message>
    <message>
        <source>Redone: {title}</source>
        <translation>已重做：{title}</translation>
    </message>
    <message>
        <source>Closing stops it. Your labels and finished runs are kept.</source>
        <translation>关闭会停止任务。标注和已完成的训练会保留。</translation>
    </message>
    <message>
        <source>Work is still under way.</source>
        <translation>仍有任务在进行。</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>停止并关闭</translation>
    </message>
    <message>
        <source>They have not been added to the project.</source>
        <translation>它们尚未添加到项目。</translation>
    </message>
    <message>
        <source>Discard the corrections in Try it?</source>
        <translation>放弃“试用”中的修正？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Utterances that you changed and did not save: {count}.</source>
        <translation>有 {count} 条语句已修改但未保存。</translation>
    </message>
    <message>
        <source>Save your changes?</source>
        <translation>保存修改？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>If it was deleted or replaced, closing loses what is open here.</source>
        <translation>如果文件已被删除或替换，关闭后将丢失此处打开的内容。</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>仍然关闭</translation>
    </message>
    <message>
        <source>The project file is not where it was.</source>
        <translation>项目文件已不在原位置。</translation>
    </message>
    <message>
        <source>They come back if you restore or open {names} before you quit.</source>
        <translation>若在退出前恢复或打开 {names}，这些修改会找回。</translation>
    </message>
    <message>
        <source>Discard your unsaved changes?</source>
        <translation>放弃未保存的修改？</translation>
    </message>
</context>
<context>
    <name>MatrixTab</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Confused intents</source>
        <translation>易混淆的意图</translation>
    </message>
    <message>
        <source>Utterances in this cell</source>
        <translation>此单元格中的语句</translation>
    </message>
    <message>
        <source>Fix these</source>
        <translation>去修正</translation>
    </message>
    <message>
        <source>Rows are labels; columns are predictions.</source>
        <translation>行是标注，列是预测。</translation>
    </message>
    <message>
        <source>All {count:,} intents</source>
        <translation>全部 {count:,} 个意图</translation>
    </message>
    <message>
        <source>Click a cell to list its utterances</source>
        <translation>点击单元格查看其中的语句</translation>
    </message>
</context>
<context>
    <name>MemberList</name>
    <message>
        <source>Utterances of the group</source>
        <translation>此分组的语句</translation>
    </message>
    <message>
        <source>Most typical first. Untick strays (Space).</source>
        <translation>最典型的在前。按空格取消勾选无关项。</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>无意图</translation>
    </message>
    <message>
        <source>Label {count:,}</source>
        <translation>标注 {count:,} 条</translation>
    </message>
    <message>
        <source>Label {count:,} as “{name}”</source>
        <translation>将 {count:,} 条标注为“{name}”</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Merge “{name}” into…</source>
        <translation>将“{name}”合并到…</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Its examples ({count:,}) pass to the label that you pick.</source>
        <translation>它的 {count:,} 个示例将归入您选择的标签。</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>详情…</translation>
    </message>
</context>
<context>
    <name>ModelDialog</name>
    <message>
        <source>Model: {name}</source>
        <translation>模型：{name}</translation>
    </message>
    <message>
        <source>There is no model yet.</source>
        <translation>还没有模型。</translation>
    </message>
    <message>
        <source>Train one</source>
        <translation>去训练</translation>
    </message>
</context>
<context>
    <name>Monitor</name>
    <message>
        <source>Train from scratch, with no download</source>
        <translation>从零训练，无需下载</translation>
    </message>
    <message>
        <source>Data changed since</source>
        <translation>数据已变化</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>打开报告</translation>
    </message>
    <message>
        <source>Train on everything</source>
        <translation>用全部数据训练</translation>
    </message>
    <message>
        <source>Train again with these settings and the test rows too, for the model to ship</source>
        <translation>用相同设置、连同测试行重新训练，得到用于发布的模型</translation>
    </message>
    <message>
        <source>Go to Label</source>
        <translation>前往“标注”</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新的训练</translation>
    </message>
    <message>
        <source>Trained on {0:,} utterances in {1} ({2}).</source>
        <translation>用 {0:,} 条语句训练，耗时 {1}（{2}）。</translation>
    </message>
    <message>
        <source>Tested on {0:,} others.</source>
        <translation>用另外 {0:,} 条测试。</translation>
    </message>
    <message>
        <source>There is too little to test on. Label more utterances.</source>
        <translation>可供测试的数据太少，请多标注一些语句。</translation>
    </message>
    <message>
        <source>None was left to test on, so these are the scores of “{0}”.</source>
        <translation>没有留出测试数据，因此显示的是“{0}”的得分。</translation>
    </message>
    <message>
        <source>None was left to test on.</source>
        <translation>没有留出测试数据。</translation>
    </message>
    <message>
        <source>Nothing to learn from yet</source>
        <translation>还没有可学习的数据</translation>
    </message>
    <message>
        <source>Label a few utterances first.</source>
        <translation>请先标注几条语句。</translation>
    </message>
    <message>
        <source>Press Train and test. The defaults suit most projects, and you can label meanwhile.</source>
        <translation>点击“训练并测试”。默认设置适合大多数项目，训练期间可以继续标注。</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>还没有模型</translation>
    </message>
</context>
<context>
    <name>NearestPanel</name>
    <message>
        <source>Nearest training utterances</source>
        <translation>最接近的训练语句</translation>
    </message>
    <message>
        <source>Open on the Label page</source>
        <translation>在“标注”页打开</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>{share:.0%} alike</source>
        <translation>相似度 {share:.0%}</translation>
    </message>
</context>
<context>
    <name>OrderBox</name>
    <message>
        <source>Order of the queue</source>
        <translation>队列顺序</translation>
    </message>
</context>
<context>
    <name>OverviewTab</name>
    <message>
        <source>The whole set of intents is right</source>
        <translation>整组意图全部正确</translation>
    </message>
    <message>
        <source>Exact span, label and role</source>
        <translation>范围、标签和角色完全一致</translation>
    </message>
    <message>
        <source>Intents and slots are all right</source>
        <translation>意图和槽位全部正确</translation>
    </message>
    <message>
        <source>An accepted answer&apos;s words</source>
        <translation>与某个认可答案的用词相同</translation>
    </message>
    <message>
        <source>Words shared with it</source>
        <translation>与答案重合的词</translation>
    </message>
    <message>
        <source>Starts in the right place</source>
        <translation>起点位置正确</translation>
    </message>
    <message>
        <source>95% interval: {interval}</source>
        <translation>95% 区间：{interval}</translation>
    </message>
    <message>
        <source>Nothing to measure it on</source>
        <translation>没有可评测的数据</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>The errors share no pattern. Look through them one by one.</source>
        <translation>这些错误没有共同规律，请逐条查看。</translation>
    </message>
    <message>
        <source>Every test utterance is right. Try harder ones.</source>
        <translation>所有测试语句都正确。试试更难的吧。</translation>
    </message>
    <message>
        <source>Show {count:,}</source>
        <translation>查看 {count:,} 条</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Not held out</source>
        <translation>未留出</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Pinned utterances: {right:,} of {count:,} right</source>
        <translation>固定的语句：{count:,} 条中 {right:,} 条正确</translation>
    </message>
    <message>
        <source>More scores</source>
        <translation>更多指标</translation>
    </message>
</context>
<context>
    <name>PastRuns</name>
    <message>
        <source>Past runs</source>
        <translation>训练记录</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Every model that you train is kept here, so you can always go back to one.</source>
        <translation>训练过的每个模型都保存在这里，随时可以换回。</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>还没有训练记录</translation>
    </message>
    <message>
        <source>Models take {0} beside the project file.</source>
        <translation>模型存放在项目文件旁，占用 {0}。</translation>
    </message>
    <message>
        <source>Delete “{0}”?</source>
        <translation>删除“{0}”？</translation>
    </message>
    <message>
        <source>Delete {0} runs?</source>
        <translation>删除 {0} 条训练记录？</translation>
    </message>
    <message>
        <source>This frees {0} and cannot be undone. Your labels are not affected.</source>
        <translation>将释放 {0}，且无法撤销。标注不受影响。</translation>
    </message>
    <message>
        <source>The newest remaining model, if there is one, becomes current.</source>
        <translation>剩余模型中最新的一个（如有）将成为当前模型。</translation>
    </message>
</context>
<context>
    <name>PredictFileDialog</name>
    <message>
        <source>Predict a file</source>
        <translation>预测文件</translation>
    </message>
    <message>
        <source>Predict and save…</source>
        <translation>预测并保存…</translation>
    </message>
    <message>
        <source>No file chosen</source>
        <translation>未选择文件</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>One prediction for each utterance, in the file&apos;s order, with its other columns. The project does not change, and importing the result gives no labels.</source>
        <translation>按文件顺序为每条语句给出一个预测，并保留其他列。项目不会改变，导入该结果也不会产生标注。</translation>
    </message>
    <message>
        <source>That would replace a project, or the file being read. Choose another name.</source>
        <translation>这会覆盖项目或正在读取的文件，请换一个名称。</translation>
    </message>
    <message>
        <source>{done:,} of {total:,}. Time left: {left}</source>
        <translation>{done:,} / {total:,}。剩余时间：{left}</translation>
    </message>
    <message>
        <source>Predictions written to {path}: {count:,}</source>
        <translation>已将 {count:,} 条预测写入 {path}</translation>
    </message>
    <message>
        <source>Unreadable rows left out: {count:,}</source>
        <translation>已跳过无法读取的行：{count:,}</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>全部工作表</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>Rows that cannot be read: {0:,}. The first is {1}</source>
        <translation>有 {0:,} 行无法读取。第一处：{1}</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>跳过这些行</translation>
    </message>
</context>
<context>
    <name>PrepareDialog</name>
    <message>
        <source>Prepare for another machine</source>
        <translation>准备在其他机器上训练</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Train on everything, and test on nothing</source>
        <translation>用全部数据训练，不做测试</translation>
    </message>
    <message>
        <source>One folder with your labelled utterances, their split and the settings of the Train page. The other machine needs Slotsmith, but no display.</source>
        <translation>生成一个文件夹，内含已标注的语句、其划分和“训练”页的设置。另一台机器需装有 Slotsmith，但不需要显示器。</translation>
    </message>
    <message>
        <source>Encoder: {name}</source>
        <translation>编码器：{name}</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>1. Copy the folder to the other machine, and run this beside it:</source>
        <translation>1. 将文件夹复制到另一台机器，并在其所在目录运行：</translation>
    </message>
    <message>
        <source>2. Copy the folder back and import it, or drop it on the main window.</source>
        <translation>2. 将文件夹复制回来并导入，或拖到主窗口。</translation>
    </message>
    <message>
        <source>You can go on labelling meanwhile.</source>
        <translation>在此期间可以继续标注。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>{folder} has {train:,} utterances to train on and {test:,} to test on.</source>
        <translation>{folder} 中有 {train:,} 条训练语句和 {test:,} 条测试语句。</translation>
    </message>
    <message>
        <source>Left out for a conflict: {count:,}.</source>
        <translation>因冲突而排除：{count:,}。</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Given labels</source>
        <translation>补充标注</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>已修正</translation>
    </message>
    <message>
        <source>Already present</source>
        <translation>已存在</translation>
    </message>
    <message>
        <source>Conflicting</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Problems ({count})</source>
        <translation>问题（{count}）</translation>
    </message>
    <message>
        <source>Repeats, kept once: {count}.</source>
        <translation>重复，仅保留一条：{count}。</translation>
    </message>
    <message>
        <source>Left out by the filter: {count}.</source>
        <translation>被筛选排除：{count}。</translation>
    </message>
    <message>
        <source>Masked: {count}.</source>
        <translation>已脱敏：{count}。</translation>
    </message>
    <message>
        <source>Word lists: {count}.</source>
        <translation>词表：{count}。</translation>
    </message>
    <message>
        <source>Both versions of a conflict are kept, for you to choose.</source>
        <translation>冲突的两个版本都会保留，由您选择。</translation>
    </message>
</context>
<context>
    <name>ProjectView</name>
    <message>
        <source>Storing the edit</source>
        <translation>正在保存修改</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Utterances: {count:,}</source>
        <translation>语句：{count:,}</translation>
    </message>
    <message>
        <source>Hide Try it</source>
        <translation>隐藏“试用”</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Unsaved change</source>
        <translation>未保存的修改</translation>
    </message>
</context>
<context>
    <name>QuestionLine</name>
    <message>
        <source>Question: {question}</source>
        <translation>提问：{question}</translation>
    </message>
</context>
<context>
    <name>QueueEnd</name>
    <message>
        <source>Import a file…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Go through the skipped ones</source>
        <translation>处理跳过的语句</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>前往“训练”</translation>
    </message>
    <message>
        <source>Drop a file on this window, paste some lines, or type an utterance above.</source>
        <translation>将文件拖到此窗口、粘贴几行文本，或在上方输入语句。</translation>
    </message>
    <message>
        <source>No utterances yet</source>
        <translation>还没有语句</translation>
    </message>
    <message>
        <source>Finding the next utterance…</source>
        <translation>正在查找下一条语句…</translation>
    </message>
    <message>
        <source>End of the queue</source>
        <translation>已到队列末尾</translation>
    </message>
    <message>
        <source>Skipped: {count:,}.</source>
        <translation>已跳过 {count:,} 条。</translation>
    </message>
    <message>
        <source>Train a model on what you have, or type another utterance above.</source>
        <translation>用现有数据训练模型，或在上方继续输入语句。</translation>
    </message>
    <message>
        <source>Nothing left in this queue</source>
        <translation>此队列已处理完</translation>
    </message>
</context>
<context>
    <name>ReadChoices</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Keep only rows by</source>
        <translation>按此列筛选行</translation>
    </message>
    <message>
        <source>Value to keep</source>
        <translation>要保留的值</translation>
    </message>
    <message>
        <source>The table has a header</source>
        <translation>表格含表头</translation>
    </message>
    <message>
        <source>Mask phone, card and e-mail</source>
        <translation>电话、卡号和邮箱脱敏</translation>
    </message>
    <message>
        <source>Digits of long numbers become 0, and letters of addresses x. Names are not masked.</source>
        <translation>长号码的数字变为 0，邮箱地址的字母变为 x。姓名不会脱敏。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>{format} (recognised)</source>
        <translation>{format}（已识别）</translation>
    </message>
    <message>
        <source>Recognise it</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>全部工作表</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Column {number}: {example}</source>
        <translation>第 {number} 列：{example}</translation>
    </message>
    <message>
        <source>One column per intent</source>
        <translation>每个意图一列</translation>
    </message>
    <message>
        <source>Keep every row</source>
        <translation>保留所有行</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>都不是</translation>
    </message>
</context>
<context>
    <name>ReadinessMeter</name>
    <message>
        <source>Progress toward enough to train</source>
        <translation>距离可以训练的进度</translation>
    </message>
    <message>
        <source>Enough to train</source>
        <translation>已可以训练</translation>
    </message>
    <message>
        <source>Toward a first model</source>
        <translation>迈向第一个模型</translation>
    </message>
    <message>
        <source>More examples would help: {names}</source>
        <translation>建议补充示例：{names}</translation>
    </message>
    <message>
        <source>Aim for {count} examples of each intent.</source>
        <translation>每个意图争取 {count} 个示例。</translation>
    </message>
    <message>
        <source>Every label has examples to learn from.</source>
        <translation>每个标签都有可学习的示例。</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>This project is read-only, so edits cannot be stored. To edit it, save a copy.</source>
        <translation>此项目为只读，修改无法保存。如需编辑，请保存副本。</translation>
    </message>
    <message>
        <source>{name} copy</source>
        <translation>{name} 副本</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>Saving a copy…</source>
        <translation>正在保存副本…</translation>
    </message>
    <message>
        <source>Save it elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>You are working in the copy now: {path}</source>
        <translation>您现在使用的是副本：{path}</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>正在恢复备份…</translation>
    </message>
    <message>
        <source>Choose again…</source>
        <translation>重新选择…</translation>
    </message>
    <message>
        <source>Restored the backup of {time}.</source>
        <translation>已恢复 {time} 的备份。</translation>
    </message>
</context>
<context>
    <name>ResolveDialog</name>
    <message>
        <source>Resolve conflicts</source>
        <translation>解决冲突</translation>
    </message>
    <message>
        <source>No conflicts</source>
        <translation>没有冲突</translation>
    </message>
    <message>
        <source>Every labelled utterance can be used again.</source>
        <translation>所有已标注的语句又都可以使用了。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一条</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>All the rest</source>
        <translation>其余全部</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take theirs, where there is one</source>
        <translation>对方只有一个版本时采用对方的</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>保存并继续</translation>
    </message>
    <message>
        <source>Left: {count:,}</source>
        <translation>剩余：{count:,}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>RestartMenu</name>
    <message>
        <source>Restart now</source>
        <translation>立即重启</translation>
    </message>
</context>
<context>
    <name>RowCaption</name>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>said {count:,} times</source>
        <translation>出现 {count:,} 次</translation>
    </message>
    <message>
        <source>pinned test</source>
        <translation>固定测试</translation>
    </message>
    <message>
        <source>set aside for testing</source>
        <translation>留作测试</translation>
    </message>
    <message>
        <source>labelled in bulk</source>
        <translation>批量标注</translation>
    </message>
    <message>
        <source>labelled by {name}</source>
        <translation>由 {name} 标注</translation>
    </message>
    <message>
        <source>out in a batch</source>
        <translation>已随批次分发</translation>
    </message>
</context>
<context>
    <name>RowsModel</name>
    <message>
        <source>Utterance</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Labelled by {author}</source>
        <translation>由 {author} 标注</translation>
    </message>
    <message>
        <source>Handed out</source>
        <translation>分发时间</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>无意图</translation>
    </message>
    <message>
        <source>Fewer slots</source>
        <translation>槽位更少</translation>
    </message>
</context>
<context>
    <name>RunModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Slot F1</source>
        <translation>槽位 F1</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>整句</translation>
    </message>
    <message>
        <source>Training</source>
        <comment>the time that it took</comment>
        <translation>训练时间</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>磁盘占用</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>d MMM, HH:mm</source>
        <translation>M月d日 HH:mm</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练中</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>model missing</source>
        <translation>模型缺失</translation>
    </message>
    <message>
        <source>all rows</source>
        <translation>全部数据</translation>
    </message>
    <message>
        <source>data changed since</source>
        <translation>数据已变化</translation>
    </message>
</context>
<context>
    <name>RunTable</name>
    <message>
        <source>Make current</source>
        <translation>设为当前模型</translation>
    </message>
    <message>
        <source>Use this run&apos;s model for Try it, Test and the command line</source>
        <translation>在“试用”、“测试”和命令行中使用这次训练的模型</translation>
    </message>
</context>
<context>
    <name>SettingsForm</name>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic takes a GPU if there is one</source>
        <translation>“自动”会在有 GPU 时使用 GPU</translation>
    </message>
    <message>
        <source>Freeze the encoder</source>
        <translation>冻结编码器</translation>
    </message>
    <message>
        <source>Train only the heads: faster, and usually less accurate</source>
        <translation>只训练输出层：更快，但通常准确率较低</translation>
    </message>
    <message>
        <source>Composed intents</source>
        <translation>组合意图</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Joins utterances to teach several intents at once. Automatic does so where it helps.</source>
        <translation>拼接语句，让模型学会一句多意图。“自动”只在有帮助时启用。</translation>
    </message>
    <message>
        <source>Conjunctions</source>
        <translation>连接词</translation>
    </message>
    <message>
        <source>Built in: {0}, …</source>
        <translation>内置：{0}, …</translation>
    </message>
    <message>
        <source>Your own words to join with, separated by commas</source>
        <translation>自定义的连接词，用逗号分隔</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same data, settings and seed give the same model</source>
        <translation>数据、设置和种子相同，得到的模型也相同</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>测试数据</translation>
    </message>
    <message>
        <source>Imported test set, or else a fifth</source>
        <translation>导入的测试集，否则取五分之一</translation>
    </message>
    <message>
        <source>Imported test set and a fifth</source>
        <translation>导入的测试集加五分之一</translation>
    </message>
    <message>
        <source>Imported test set only</source>
        <translation>仅导入的测试集</translation>
    </message>
    <message>
        <source>Marked and pinned rows are always tested too.</source>
        <translation>标为测试和固定的行始终参与测试。</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Type a Hugging Face id such as owner/name, or choose a folder.</source>
        <translation>请输入 Hugging Face ID（如 owner/name），或选择文件夹。</translation>
    </message>
    <message>
        <source>The seed must be a whole number, not “{0}”.</source>
        <translation>随机种子必须是整数，不能是“{0}”。</translation>
    </message>
    <message>
        <source>Every layer, and at least twice the steps. For large projects.</source>
        <translation>使用全部层，步数至少加倍。适合大型项目。</translation>
    </message>
    <message>
        <source>Suits most projects. Quick gives a first answer sooner.</source>
        <translation>适合大多数项目。“快速”能更早给出初步结果。</translation>
    </message>
    <message>
        <source>The encoder stays frozen, and the heads are solved in one pass.</source>
        <translation>编码器保持冻结，输出层一次求解完成。</translation>
    </message>
    <message>
        <source>Fewer training steps.</source>
        <translation>训练步数更少。</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>Conflicts: {count:,}. They stay out of training and testing until they are resolved.</source>
        <translation>有 {count:,} 个冲突。解决之前，它们不参与训练和测试。</translation>
    </message>
    <message>
        <source>Resolve them</source>
        <translation>去解决</translation>
    </message>
    <message>
        <source>That is a trained model. Open a project to add it to.</source>
        <translation>这是训练好的模型。请先打开要加入它的项目。</translation>
    </message>
    <message>
        <source>Adding the run</source>
        <translation>正在添加训练记录</translation>
    </message>
    <message>
        <source>Added “{name}”. It is from another project, so it is not the current model.</source>
        <translation>已添加“{name}”。它来自其他项目，因此未设为当前模型。</translation>
    </message>
    <message>
        <source>Added “{name}” as the current model.</source>
        <translation>已添加“{name}”并设为当前模型。</translation>
    </message>
    <message>
        <source>That is “{name}” already.</source>
        <translation>已添加过，即“{name}”。</translation>
    </message>
</context>
<context>
    <name>ShipDialog</name>
    <message>
        <source>Ship the model</source>
        <translation>发布模型</translation>
    </message>
    <message>
        <source>Ship</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>One folder with the model, the code that runs it, a model card and an example. It needs only Python and five packages.</source>
        <translation>一个文件夹，包含模型、运行代码、模型卡和示例。只需 Python 和五个软件包。</translation>
    </message>
    <message>
        <source>None of your utterances go into it. The names of your labels do, and so do the word lists and synonyms that the model was trained with.</source>
        <translation>其中不含您的任何语句，但包含标签名称，以及训练时使用的词表和同义词。</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Shipped to {path} ({size}). Its README.md says how to run it.</source>
        <translation>已发布到 {path}（{size}）。运行方法见其中的 README.md。</translation>
    </message>
</context>
<context>
    <name>ShortcutSheet</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>SideBySide</name>
    <message>
        <source>Theirs</source>
        <translation>对方的</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>我的</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
</context>
<context>
    <name>SingleRun</name>
    <message>
        <source>Train and test</source>
        <translation>训练并测试</translation>
    </message>
    <message>
        <source>Train on the labelled utterances, and test on those held out</source>
        <translation>用已标注的语句训练，并用留出的语句测试</translation>
    </message>
    <message>
        <source>This is the CPU flavour. The CUDA one would train faster, on your NVIDIA GPU.</source>
        <translation>这是 CPU 版。CUDA 版可以用您的 NVIDIA GPU 更快地训练。</translation>
    </message>
    <message>
        <source>Prepare for another machine…</source>
        <translation>准备在其他机器上训练…</translation>
    </message>
    <message>
        <source>Takes {0} on a CPU</source>
        <translation>在 CPU 上需要{0}</translation>
    </message>
    <message>
        <source>Takes {0} on a CPU, after the download</source>
        <translation>下载后，在 CPU 上需要{0}</translation>
    </message>
    <message>
        <source>{0} has finished</source>
        <translation>{0} 已完成</translation>
    </message>
    <message>
        <source>: frame accuracy {0}</source>
        <translation>：整句准确率 {0}</translation>
    </message>
    <message>
        <source>Stopped. No model was saved or replaced.</source>
        <translation>已停止，未保存或替换任何模型。</translation>
    </message>
    <message>
        <source>Training failed. The Train page says why.</source>
        <translation>训练失败，原因见“训练”页。</translation>
    </message>
</context>
<context>
    <name>SuggestionStatus</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Suggest with a pretrained encoder (downloaded once)</source>
        <translation>用预训练编码器给出建议（只需下载一次）</translation>
    </message>
    <message>
        <source>Suggest from the words alone (no download)</source>
        <translation>仅依据字词给出建议（无需下载）</translation>
    </message>
    <message>
        <source>No suggestions</source>
        <translation>不给建议</translation>
    </message>
    <message>
        <source>Suggestions are off</source>
        <translation>建议已关闭</translation>
    </message>
    <message>
        <source>Suggestions start after three labels</source>
        <translation>标注三条后开始给出建议</translation>
    </message>
    <message>
        <source>Suggestion: {share} sure</source>
        <translation>建议：置信度 {share}</translation>
    </message>
    <message>
        <source>No encoder could be had, so from the words alone</source>
        <translation>无法获取编码器，仅依据字词</translation>
    </message>
    <message>
        <source>with your trained model</source>
        <translation>结合您训练的模型</translation>
    </message>
    <message>
        <source>ranking a random {count:,}</source>
        <translation>对随机 {count:,} 条排序</translation>
    </message>
    <message>
        <source>As you label these, other utterances take their place.</source>
        <translation>标注完这些后，其他语句会补上。</translation>
    </message>
    <message>
        <source>learning from {count:,} labels</source>
        <translation>从 {count:,} 条标注中学习</translation>
    </message>
    <message>
        <source>They are the latest labels, and a random sample of the others.</source>
        <translation>包括最新的标注，以及其余标注的随机样本。</translation>
    </message>
</context>
<context>
    <name>TestPage</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>混淆</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>More data</source>
        <translation>更多数据</translation>
    </message>
    <message>
        <source>Run to show</source>
        <translation>要显示的训练</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>另存为 HTML…</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>前往“训练”</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>{name} (current)</source>
        <translation>{name}（当前）</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>No model has been tested yet</source>
        <translation>还没有测试过的模型</translation>
    </message>
    <message>
        <source>Label some utterances, then press Train and test. Scores and errors appear here.</source>
        <translation>标注一些语句，然后点击“训练并测试”。得分和错误会显示在这里。</translation>
    </message>
    <message>
        <source>Reading the results…</source>
        <translation>正在读取结果…</translation>
    </message>
    <message>
        <source>Cross-validation is in the list of runs on the Test page</source>
        <translation>交叉验证的结果已加入“测试”页的列表</translation>
    </message>
    <message>
        <source>The results cannot be shown</source>
        <translation>无法显示结果</translation>
    </message>
    <message>
        <source>{encoder}, tested on {count:,} utterances</source>
        <translation>{encoder}，用 {count:,} 条语句测试</translation>
    </message>
    <message>
        <source>“{run}” trained on everything, so it has no scores of its own. Press Train and test with the same settings, or cross-validate under More data.</source>
        <translation>“{run}”用全部数据训练，因此没有自己的得分。请用相同设置点击“训练并测试”，或在“更多数据”中做交叉验证。</translation>
    </message>
    <message>
        <source>“{run}” trained on everything, so it has no scores of its own. These are from “{other}”, which had the same settings and held utterances out.</source>
        <translation>“{run}”用全部数据训练，因此没有自己的得分。以下得分来自设置相同、且留出了测试语句的“{other}”。</translation>
    </message>
    <message>
        <source>The data has changed since. These scores are for the labels as they were.</source>
        <translation>数据此后已有变化。这些得分对应当时的标注。</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>已保存 {path}</translation>
    </message>
</context>
<context>
    <name>TextSizeMenu</name>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>The text size changes when Slotsmith next starts.</source>
        <translation>文字大小将在下次启动 Slotsmith 时生效。</translation>
    </message>
</context>
<context>
    <name>TrainPage</name>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>One model</source>
        <translation>单个模型</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Past runs</source>
        <translation>训练记录</translation>
    </message>
    <message>
        <source>{0:,} utterances to train on · {1:,} to test on</source>
        <translation>训练 {0:,} 条 · 测试 {1:,} 条</translation>
    </message>
</context>
<context>
    <name>TrainingProgress</name>
    <message>
        <source>Training progress</source>
        <translation>训练进度</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>正在准备</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>正在停止</translation>
    </message>
    <message>
        <source>Downloading the encoder</source>
        <translation>正在下载编码器</translation>
    </message>
    <message>
        <source>Loading the encoder</source>
        <translation>正在加载编码器</translation>
    </message>
    <message>
        <source>Reading the utterances</source>
        <translation>正在读取语句</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练中</translation>
    </message>
    <message>
        <source>Saving the model</source>
        <translation>正在保存模型</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>测试中</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message>
        <source>{0} left</source>
        <translation>剩余{0}</translation>
    </message>
</context>
<context>
    <name>Transfers</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import a folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>The clipboard holds no text or file.</source>
        <translation>剪贴板中没有文本或文件。</translation>
    </message>
</context>
<context>
    <name>TryPanel</name>
    <message>
        <source>Utterance to try</source>
        <translation>要试用的语句</translation>
    </message>
    <message>
        <source>Say something…</source>
        <translation>说点什么…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>The question that it answers</source>
        <translation>它所回答的提问</translation>
    </message>
    <message>
        <source>Give the question that the utterance answers</source>
        <translation>填写此语句所回答的提问</translation>
    </message>
    <message>
        <source>This model learnt from no questions, so it ignores this one.</source>
        <translation>此模型训练时没有用到提问，因此会忽略此提问。</translation>
    </message>
    <message>
        <source>Add to project</source>
        <translation>添加到项目</translation>
    </message>
    <message>
        <source>Every later run reports whether it gets this one right</source>
        <translation>以后每次训练都会报告这一条是否正确</translation>
    </message>
    <message>
        <source>Pin as test</source>
        <translation>固定为测试</translation>
    </message>
    <message>
        <source>Go to Train</source>
        <translation>前往“训练”</translation>
    </message>
    <message>
        <source>Label some utterances and train. Then type here to see what the model makes of it.</source>
        <translation>标注一些语句并训练，然后在这里输入，看看模型如何理解。</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>还没有模型</translation>
    </message>
    <message>
        <source>Things to try</source>
        <translation>试试这些</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Pinned. Every later run reports on it.</source>
        <translation>已固定。以后每次训练都会报告它的结果。</translation>
    </message>
    <message>
        <source>Added to the project.</source>
        <translation>已添加到项目。</translation>
    </message>
    <message>
        <source>The project has this utterance with other labels. They are shown here to check.</source>
        <translation>项目中已有该语句，但标注不同。已在此显示，请核对。</translation>
    </message>
    <message>
        <source>Discard corrections</source>
        <translation>放弃修正</translation>
    </message>
    <message>
        <source>Correct the labels</source>
        <translation>修正标注</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>Intents and slots appear as you type.</source>
        <translation>输入时即显示意图和槽位。</translation>
    </message>
</context>
<context>
    <name>UtteranceEditor</name>
    <message>
        <source>Text of the utterance</source>
        <translation>语句文本</translation>
    </message>
    <message>
        <source>Intents of this utterance</source>
        <translation>此语句的意图</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Normal value</source>
        <translation>标准值</translation>
    </message>
    <message>
        <source>Remove the slot (Delete)</source>
        <translation>移除槽位（Delete）</translation>
    </message>
    <message>
        <source>Intents</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>The question that this text answers</source>
        <translation>此文本所回答的提问</translation>
    </message>
    <message>
        <source>Select the words first, then pick their label.</source>
        <translation>请先选中词语，再选择标签。</translation>
    </message>
    <message>
        <source>Enter keeps the new question, Esc the old. Empty is none</source>
        <translation>Enter 保存新提问，Esc 保留原提问。留空表示没有</translation>
    </message>
    <message>
        <source>Enter keeps the new text, Esc the old</source>
        <translation>Enter 保留新文本，Esc 恢复原文</translation>
    </message>
    <message>
        <source>Press a label&apos;s key, or Space to find or create one</source>
        <translation>按标签的快捷键，或按空格查找、新建</translation>
    </message>
    <message>
        <source>Dashed labels are suggestions until you save</source>
        <translation>虚线标签在保存前只是建议</translation>
    </message>
    <message>
        <source>Select words to tag a slot</source>
        <translation>选中词语以标记槽位</translation>
    </message>
</context>
<context>
    <name>UtterancesTab</name>
    <message>
        <source>Utterances</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>导入文件…</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Accept…</source>
        <translation>采纳…</translation>
    </message>
    <message>
        <source>Accept suggestions</source>
        <translation>采纳建议</translation>
    </message>
    <message>
        <source>Set intents…</source>
        <translation>设置意图…</translation>
    </message>
    <message>
        <source>Mark as test</source>
        <translation>标为测试</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Open in Label</source>
        <translation>在“标注”中打开</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>查找相似语句</translation>
    </message>
    <message>
        <source>Accept suggestions…</source>
        <translation>采纳建议…</translation>
    </message>
    <message>
        <source>Unmark as test</source>
        <translation>取消标为测试</translation>
    </message>
    <message>
        <source>Pin as test</source>
        <translation>固定为测试</translation>
    </message>
    <message>
        <source>Clear labels</source>
        <translation>清除标注</translation>
    </message>
    <message>
        <source>Tag “{value}” everywhere…</source>
        <translation>批量标记“{value}”…</translation>
    </message>
    <message>
        <source>Tag a value everywhere…</source>
        <translation>批量标记某个值…</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>排序方式</translation>
    </message>
    <message>
        <source>Label the listed rows</source>
        <translation>标注列出的行</translation>
    </message>
    <message>
        <source>Export the listed rows…</source>
        <translation>导出列出的行…</translation>
    </message>
    <message>
        <source>File order</source>
        <translation>文件顺序</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Most like “{text}”</source>
        <translation>与“{text}”最相似</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>No utterance matches</source>
        <translation>没有匹配的语句</translation>
    </message>
    <message>
        <source>Try other words, or fewer filters.</source>
        <translation>请换个词，或减少筛选条件。</translation>
    </message>
    <message>
        <source>No utterances yet</source>
        <translation>还没有语句</translation>
    </message>
    <message>
        <source>Drop a file on this window, or paste lines.</source>
        <translation>将文件拖到此窗口，或粘贴文本。</translation>
    </message>
    <message>
        <source>{total:,} in all</source>
        <translation>共 {total:,} 条</translation>
    </message>
    <message>
        <source>{listed:,} of {total:,}</source>
        <translation>{listed:,} / {total:,} 条</translation>
    </message>
    <message>
        <source> · {selected:,} selected</source>
        <translation> · 已选 {selected:,} 条</translation>
    </message>
</context>
<context>
    <name>VersusTab</name>
    <message>
        <source>Run to compare with</source>
        <translation>要对比的训练</translation>
    </message>
    <message>
        <source>On the same utterances</source>
        <translation>在相同语句上</translation>
    </message>
    <message>
        <source>That run</source>
        <translation>对比项</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次</translation>
    </message>
    <message>
        <source>Scores of both runs</source>
        <translation>两次训练的得分</translation>
    </message>
    <message>
        <source>Utterances that changed</source>
        <translation>结果有变化的语句</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>There is no other run yet</source>
        <translation>还没有其他训练记录</translation>
    </message>
    <message>
        <source>Train again, and this tab shows what got fixed, what broke, and whether that is noise.</source>
        <translation>再训练一次，这里就会显示哪些变对了、哪些变错了，以及差异是否只是随机波动。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在对比…</translation>
    </message>
    <message>
        <source>Broke ({count:,})</source>
        <translation>变错（{count:,}）</translation>
    </message>
    <message>
        <source>Fixed ({count:,})</source>
        <translation>变对（{count:,}）</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Start from a file</source>
        <translation>从文件开始</translation>
    </message>
    <message>
        <source>A log, a spreadsheet or another tool&apos;s export</source>
        <translation>日志、电子表格或其他工具导出的数据</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Begin empty, and type or paste utterances</source>
        <translation>从空项目开始，输入或粘贴语句</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Go on with a .slotsmith file</source>
        <translation>继续处理 .slotsmith 文件</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Label utterances, train an intent and slot model, and try it. All on this computer.</source>
        <translation>标注语句，训练意图与槽位模型，随即试用。一切都在本机完成。</translation>
    </message>
    <message>
        <source>Or drop a data file anywhere on this window, or paste lines of text.</source>
        <translation>也可以将数据文件拖到此窗口的任意位置，或粘贴文本。</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>试用示例</translation>
    </message>
</context>
<context>
    <name>WordListDialog</name>
    <message>
        <source>Word lists and synonyms</source>
        <translation>词表与同义词</translation>
    </message>
    <message>
        <source>Slot labels</source>
        <translation>槽位标签</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>同义词</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>添加值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Training swaps these values into your utterances, and a prediction gives the value for any of its synonyms. Separate synonyms with commas.</source>
        <translation>训练时会把这些值替换进您的语句；预测时，任何同义词都会给出对应的值。同义词之间用逗号分隔。</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Add a regex</source>
        <translation>添加正则表达式</translation>
    </message>
    <message>
        <source>Regexes</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>These are kept for export to Rasa and Azure CLU. Slotsmith does not run them.</source>
        <translation>仅为导出到 Rasa 和 Azure CLU 而保留，Slotsmith 不会执行它们。</translation>
    </message>
    <message>
        <source>Every change is stored at once, and can be undone.</source>
        <translation>每次修改都会立即保存，并且可以撤销。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Every label</source>
        <translation>所有标签</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>This edit was not stored.</source>
        <translation>此修改未能保存。</translation>
    </message>
    <message>
        <source>Labels from elsewhere disagree, and are kept as a conflict.</source>
        <translation>来自别处的标注与此不一致，已作为冲突保留。</translation>
    </message>
    <message>
        <source>Another edit is still being stored. Try again after it.</source>
        <translation>另一项修改仍在保存，请稍后再试。</translation>
    </message>
    <message>
        <source>Nothing needed changing</source>
        <translation>没有需要修改的内容</translation>
    </message>
</context>
<context>
    <name>WritingDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>已停止，未写入任何内容。</translation>
    </message>
    <message>
        <source>Make the folder in</source>
        <translation>文件夹的创建位置</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>_Cells</name>
    <message>
        <source>Labelled {label}, predicted {prediction}: {count:,}</source>
        <translation>标注为 {label}，预测为 {prediction}：{count:,}</translation>
    </message>
</context>
<context>
    <name>_EntryTable</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>粘贴列表</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>_Findings</name>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Utterance</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>提问</translation>
    </message>
</context>
<context>
    <name>_Labels</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例数</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Too few to learn from well</source>
        <translation>示例太少，难以学好</translation>
    </message>
    <message>
        <source>A key is one letter, digit or sign, other than 0 and /.</source>
        <translation>按键须为一个字母、数字或符号，0 和 / 除外。</translation>
    </message>
</context>
<context>
    <name>_Problems</name>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>_Trainings</name>
    <message>
        <source>Training {number} of {rounds}</source>
        <translation>正在训练第 {number} 个，共 {rounds} 个</translation>
    </message>
    <message>
        <source>Downloading the encoder</source>
        <translation>正在下载编码器</translation>
    </message>
    <message>
        <source>, {time} left</source>
        <translation>，剩余{time}</translation>
    </message>
</context>
<context>
    <name>_VersionCard</name>
    <message>
        <source>Intents</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>No question</source>
        <translation>无提问</translation>
    </message>
    <message>
        <source>Only here: {labels}</source>
        <translation>仅此版本有：{labels}</translation>
    </message>
</context>
<context>
    <name>actions</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Encoders…</source>
        <translation>编码器…</translation>
    </message>
    <message>
        <source>Add to the applications menu</source>
        <translation>添加到应用程序菜单</translation>
    </message>
    <message>
        <source>Predict a file…</source>
        <translation>预测文件…</translation>
    </message>
    <message>
        <source>Ship the model…</source>
        <translation>发布模型…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>Close project</source>
        <translation>关闭项目</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>New utterance</source>
        <translation>新建语句</translation>
    </message>
    <message>
        <source>Paste utterances…</source>
        <translation>粘贴语句…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Tag this value everywhere…</source>
        <translation>批量标记此值…</translation>
    </message>
    <message>
        <source>Find similar</source>
        <translation>查找相似语句</translation>
    </message>
    <message>
        <source>Word lists…</source>
        <translation>词表…</translation>
    </message>
    <message>
        <source>&amp;Utterance</source>
        <translation>语句(&amp;U)</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>保存并继续</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一条</translation>
    </message>
    <message>
        <source>Edit the text</source>
        <translation>编辑文本</translation>
    </message>
    <message>
        <source>Edit the question</source>
        <translation>编辑提问</translation>
    </message>
    <message>
        <source>Try this utterance</source>
        <translation>试用此语句</translation>
    </message>
    <message>
        <source>Delete this utterance</source>
        <translation>删除此语句</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>协作(&amp;S)</translation>
    </message>
    <message>
        <source>Hand out a batch…</source>
        <translation>分发批次…</translation>
    </message>
    <message>
        <source>Batches…</source>
        <translation>批次…</translation>
    </message>
    <message>
        <source>Merge a colleague&apos;s work…</source>
        <translation>合并同事的标注…</translation>
    </message>
    <message>
        <source>Resolve conflicts…</source>
        <translation>解决冲突…</translation>
    </message>
    <message>
        <source>Agreement…</source>
        <translation>标注一致性…</translation>
    </message>
    <message>
        <source>Prepare for another machine…</source>
        <translation>准备在其他机器上训练…</translation>
    </message>
    <message>
        <source>Import a run…</source>
        <translation>导入训练记录…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试用</translation>
    </message>
    <message>
        <source>Show or hide Try it</source>
        <translation>显示或隐藏“试用”</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>跟随系统主题</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Show the log file</source>
        <translation>显示日志文件</translation>
    </message>
    <message>
        <source>In the text</source>
        <translation>在文本中</translation>
    </message>
    <message>
        <source>Select the next word or slot</source>
        <translation>选择下一个词或槽位</translation>
    </message>
    <message>
        <source>Extend, or move a slot&apos;s end</source>
        <translation>扩展选区，或移动槽位终点</translation>
    </message>
    <message>
        <source>Move a slot&apos;s start</source>
        <translation>移动槽位起点</translation>
    </message>
    <message>
        <source>Extend by one character</source>
        <translation>扩展一个字符</translation>
    </message>
    <message>
        <source>Add or remove an intent</source>
        <translation>添加或移除意图</translation>
    </message>
    <message>
        <source>No intent</source>
        <translation>无意图</translation>
    </message>
    <message>
        <source>Tag the selection</source>
        <translation>标记选中内容</translation>
    </message>
    <message>
        <source>Find or create a label</source>
        <translation>查找或新建标签</translation>
    </message>
    <message>
        <source>Remove the slot</source>
        <translation>移除槽位</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>In a conflict</source>
        <translation>处理冲突时</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>采用对方的</translation>
    </message>
    <message>
        <source>In the table</source>
        <translation>在表格中</translation>
    </message>
    <message>
        <source>Open in Label</source>
        <translation>在“标注”中打开</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Delete the selected rows</source>
        <translation>删除所选行</translation>
    </message>
</context>
<context>
    <name>assist</name>
    <message>
        <source>a random {read:,} of {all:,} were judged</source>
        <translation>从 {all:,} 条中随机评估了 {read:,} 条</translation>
    </message>
    <message>
        <source>Downloading the encoder</source>
        <translation>正在下载编码器</translation>
    </message>
    <message>
        <source>Reading the utterances</source>
        <translation>正在读取语句</translation>
    </message>
    <message>
        <source>Loading the encoder</source>
        <translation>正在加载编码器</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>正在处理</translation>
    </message>
</context>
<context>
    <name>checks</name>
    <message>
        <source>Conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Cut word</source>
        <translation>词被截断</translation>
    </message>
    <message>
        <source>Similar names</source>
        <translation>名称相似</translation>
    </message>
    <message>
        <source>Few examples</source>
        <translation>示例过少</translation>
    </message>
    <message>
        <source>Untagged value</source>
        <translation>漏标的值</translation>
    </message>
    <message>
        <source>Near-duplicate</source>
        <translation>近似重复</translation>
    </message>
    <message>
        <source>Suspect label</source>
        <translation>可疑标签</translation>
    </message>
</context>
<context>
    <name>messages</name>
    <message>
        <source> Add examples that tell them apart, or merge them if they mean the same.</source>
        <translation>请补充能区分二者的示例；若含义相同，可将其合并。</translation>
    </message>
    <message>
        <source> If it is in an encoding that JSON does not allow, save it again as UTF-8.</source>
        <translation>如果它使用了 JSON 不允许的编码，请重新保存为 UTF-8。</translation>
    </message>
    <message>
        <source> Indent with spaces, not tabs.</source>
        <translation>请用空格缩进，不要用制表符。</translation>
    </message>
    <message>
        <source>&apos;examples: &gt;&apos; runs the examples together. Write &apos;examples: |&apos;.</source>
        <translation>&apos;examples: &gt;&apos; 会把示例连成一行。请写成 &apos;examples: |&apos;。</translation>
    </message>
    <message>
        <source>(no intent)</source>
        <translation>（无意图）</translation>
    </message>
    <message>
        <source>, {0:d} in training</source>
        <translation>，训练集中有 {0} 个</translation>
    </message>
    <message>
        <source>... and {0:d} more.</source>
        <translation>……另有 {0} 行。</translation>
    </message>
    <message>
        <source>1 example</source>
        <translation>1 个示例</translation>
    </message>
    <message>
        <source>1 pinned utterance</source>
        <translation>1 条固定语句</translation>
    </message>
    <message>
        <source>1 row cannot be read:</source>
        <translation>有 1 行无法读取：</translation>
    </message>
    <message>
        <source>1 test utterance</source>
        <translation>1 条测试语句</translation>
    </message>
    <message>
        <source>1 utterance</source>
        <translation>1 条语句</translation>
    </message>
    <message>
        <source>50+ languages</source>
        <translation>50 多种语言</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>A double quote opens here and never closes. Is the file cut short?</source>
        <translation>此处的双引号没有闭合。文件是否不完整？</translation>
    </message>
    <message>
        <source>A field is empty, or holds another kind of value than this format has there.</source>
        <translation>某个字段为空，或其值的类型与此格式不符。</translation>
    </message>
    <message>
        <source>A frozen encoder finds few answers in passages. Fine-tune one at standard effort.</source>
        <translation>冻结的编码器很难在段落中找到答案。请用“标准”强度微调。</translation>
    </message>
    <message>
        <source>A large file needs room in {0}: {1}</source>
        <translation>处理大文件需要 {0} 中有可用空间：{1!m}</translation>
    </message>
    <message>
        <source>A learning curve needs more passages: nearly all these questions are on one.</source>
        <translation>学习曲线需要更多段落：这些提问几乎都针对同一段。</translation>
    </message>
    <message>
        <source>A learning curve needs {0} different training utterances, and there are {1}. With so few, more labelling will certainly help.</source>
        <translation>学习曲线需要 {0} 条不同的训练语句，目前只有 {1} 条。数据这么少，继续标注肯定有帮助。</translation>
    </message>
    <message>
        <source>A paragraph needs &apos;context&apos; and &apos;qas&apos;.</source>
        <translation>段落需要包含 &apos;context&apos; 和 &apos;qas&apos;。</translation>
    </message>
    <message>
        <source>A pattern of {0!r}</source>
        <translation>{0} 的正则表达式</translation>
    </message>
    <message>
        <source>A record must be an object such as {{&quot;text&quot;: &quot;hello&quot;}}, not {0}.</source>
        <translation>记录必须是 {{&quot;text&quot;: &quot;hello&quot;}} 这样的对象，不能是 {0}。</translation>
    </message>
    <message>
        <source>A sheet holds {0:d} rows at most. Export CSV or JSON Lines instead.</source>
        <translation>一个工作表最多容纳 {0} 行。请改为导出 CSV 或 JSON Lines。</translation>
    </message>
    <message>
        <source>A slot that runs over several turns was dropped.</source>
        <translation>跨越多轮对话的槽位已丢弃。</translation>
    </message>
    <message>
        <source>A slot&apos;s label</source>
        <translation>槽位的标签</translation>
    </message>
    <message>
        <source>A slot&apos;s offsets cover {0!r}, though the file says {1!r}.</source>
        <translation>槽位的偏移量对应 {0}，但文件中写的是 {1}。</translation>
    </message>
    <message>
        <source>A task must be an object.</source>
        <translation>任务必须是对象。</translation>
    </message>
    <message>
        <source>A text is too long for a cell of a workbook. Hand these out as a project or as CSV.</source>
        <translation>有文本超出工作簿单元格的长度。请改用项目文件或 CSV 分发。</translation>
    </message>
    <message>
        <source>A word in the list</source>
        <translation>词表中的词</translation>
    </message>
    <message>
        <source>A word list&apos;s entry</source>
        <translation>词表的条目</translation>
    </message>
    <message>
        <source>Add utterance</source>
        <translation>添加语句</translation>
    </message>
    <message>
        <source>Alexa or Lex</source>
        <translation>Alexa 或 Lex</translation>
    </message>
    <message>
        <source>An intent&apos;s name</source>
        <translation>意图的名称</translation>
    </message>
    <message>
        <source>Another program discarded this import while it ran. Import it again.</source>
        <translation>导入过程中，另一个程序丢弃了这次导入。请重新导入。</translation>
    </message>
    <message>
        <source>Another program has edited this project since “{0}”. Undo and redo could erase its work, so they start afresh from here.</source>
        <translation>在“{0}”之后，另一个程序修改过此项目。撤销和重做可能抹掉它的修改，因此从此处重新开始记录。</translation>
    </message>
    <message>
        <source>Another program has just labelled an utterance that this would delete. Look at it again first.</source>
        <translation>此操作将删除的一条语句刚被其他程序标注。请先重新查看。</translation>
    </message>
    <message>
        <source>Another program has just reworded that utterance. Look at it again first.</source>
        <translation>其他程序刚修改了该语句的文本。请先重新查看。</translation>
    </message>
    <message>
        <source>Another program is keeping {0} busy. Try again when it has finished.</source>
        <translation>另一个程序正在占用 {0}。请等它结束后再试。</translation>
    </message>
    <message>
        <source>Another utterance already has that text and question. Delete this one, or word it differently.</source>
        <translation>已有另一条语句的文本和提问与此相同。请删除此条，或换一种说法。</translation>
    </message>
    <message>
        <source>Another utterance already has that text. Delete this one, or word it differently.</source>
        <translation>已有文本相同的语句。请删除这一条，或换种说法。</translation>
    </message>
    <message>
        <source>Answers whose alternatives no longer apply</source>
        <translation>备选答案已不再适用的答案</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Attention heads. They must divide the width</source>
        <translation>注意力头数，必须能整除 width</translation>
    </message>
    <message>
        <source>BERT base</source>
        <translation>BERT base</translation>
    </message>
    <message>
        <source>BERT base Chinese</source>
        <translation>BERT base 中文</translation>
    </message>
    <message>
        <source>BERT from scratch</source>
        <translation>BERT（从零训练）</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>校准误差</translation>
    </message>
    <message>
        <source>Cells such as {0!r} were read as several intents.</source>
        <translation>{0} 这样的单元格已按多个意图读取。</translation>
    </message>
    <message>
        <source>Change {0} “{1}”</source>
        <translation>修改{0!m}“{1}”</translation>
    </message>
    <message>
        <source>Check the slots after the emoji: doccano does not say whether it counted that as one or two.</source>
        <translation>请检查表情符号之后的槽位：doccano 未说明它算一个还是两个字符。</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>Composed intents are off: in a trial on validation rows they did not help.</source>
        <translation>组合意图已关闭：在验证行上试验后未见帮助。</translation>
    </message>
    <message>
        <source>Composed intents are on: they fixed {0:d} of the multi-intent validation rows in a trial.</source>
        <translation>组合意图已开启：试验中纠正了 {0} 的多意图验证行。</translation>
    </message>
    <message>
        <source>Confused intents</source>
        <translation>易混淆的意图</translation>
    </message>
    <message>
        <source>Convolution and attention</source>
        <translation>卷积与注意力</translation>
    </message>
    <message>
        <source>Could not download the encoder {0}: {1} Try again, or train with {2}, which needs no download.</source>
        <translation>无法下载编码器 {0}：{1!m}请重试，或改用无需下载的 {2} 训练。</translation>
    </message>
    <message>
        <source>Counts each intent of an utterance on its own</source>
        <translation>语句的每个意图单独计数</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Create {0} “{1}”</source>
        <translation>新建{0!m}“{1}”</translation>
    </message>
    <message>
        <source>Cross-validation needs at least 2 folds, not {0}.</source>
        <translation>交叉验证至少需要 2 折，不能是 {0}。</translation>
    </message>
    <message>
        <source>Delete {0} “{1}”</source>
        <translation>删除{0!m}“{1}”</translation>
    </message>
    <message>
        <source>DistilBERT SQuAD</source>
        <translation>DistilBERT SQuAD</translation>
    </message>
    <message>
        <source>Edit question</source>
        <translation>编辑提问</translation>
    </message>
    <message>
        <source>Edit text</source>
        <translation>编辑文本</translation>
    </message>
    <message>
        <source>Edit word list</source>
        <translation>编辑词表</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英语</translation>
    </message>
    <message>
        <source>Exact match</source>
        <translation>完全匹配</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>Fill a batch</source>
        <translation>填充批次</translation>
    </message>
    <message>
        <source>Frame accuracy</source>
        <translation>整句准确率</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set, which forbids downloads.</source>
        <translation>已设置 HF_HUB_OFFLINE，禁止下载。</translation>
    </message>
    <message>
        <source>Hand out {0}</source>
        <translation>分发 {0}</translation>
    </message>
    <message>
        <source>How often an answer has the right intents</source>
        <translation>回答中意图正确的比例</translation>
    </message>
    <message>
        <source>How often the likeliest intent is a labelled one</source>
        <translation>最可能的意图属于标注意图的比例</translation>
    </message>
    <message>
        <source>Import Pasted text</source>
        <translation>导入粘贴的文本</translation>
    </message>
    <message>
        <source>Import word lists</source>
        <translation>导入词表</translation>
    </message>
    <message>
        <source>Import {0:d} files</source>
        <translation>导入 {0} 个文件</translation>
    </message>
    <message>
        <source>Import {0}</source>
        <translation>导入 {0}</translation>
    </message>
    <message>
        <source>Imported test rows not tested on, as they were relabelled in bulk: {0:d}. Mark them as test on the Data page to use them again.</source>
        <translation>有 {0} 条导入的测试行因被批量重新标注而未参与测试。在“数据”页将其标为测试即可恢复使用。</translation>
    </message>
    <message>
        <source>In test</source>
        <translation>测试数</translation>
    </message>
    <message>
        <source>In training</source>
        <translation>训练数</translation>
    </message>
    <message>
        <source>In-scope accuracy</source>
        <translation>范围内准确率</translation>
    </message>
    <message>
        <source>Intent accuracy</source>
        <translation>意图准确率</translation>
    </message>
    <message>
        <source>Intent accuracy on utterances that have an intent</source>
        <translation>有意图的语句上的意图准确率</translation>
    </message>
    <message>
        <source>Intent micro F1</source>
        <translation>意图微平均 F1</translation>
    </message>
    <message>
        <source>Intents must be a list of names, not the single string {0!r}.</source>
        <translation>意图必须是名称列表，不能是单个字符串 {0}。</translation>
    </message>
    <message>
        <source>Intents must be a list of names, not {0}.</source>
        <translation>意图必须是名称列表，不能是 {0}。</translation>
    </message>
    <message>
        <source>Intents, weakest first</source>
        <translation>意图，最弱的在前</translation>
    </message>
    <message>
        <source>It cannot be read as {0}. {1}</source>
        <translation>无法按 {0!m} 格式读取。{1!m}</translation>
    </message>
    <message>
        <source>It cannot be read: {0}.</source>
        <translation>无法读取：{0}。</translation>
    </message>
    <message>
        <source>It has {0:d} bytes, and the limit is {1:d} for a format that is read whole. Split it, or save it as JSON Lines or CSV, which can have any size.</source>
        <translation>文件有 {0} 字节，而需要整体读取的格式上限为 {1} 字节。请拆分，或另存为不限大小的 JSON Lines 或 CSV。</translation>
    </message>
    <message>
        <source>It has {0:d} lines, but {1} beside it has {2:d}.</source>
        <translation>它有 {0} 行，但旁边的 {1} 有 {2} 行。</translation>
    </message>
    <message>
        <source>It has {0:d} utterances, but {1} has {2:d} intents.</source>
        <translation>它有 {0} 条语句，但 {1} 有 {2} 个意图。</translation>
    </message>
    <message>
        <source>It holds no utterances.{0}</source>
        <translation>其中没有语句。{0!m}</translation>
    </message>
    <message>
        <source>It is a binary file, not text. Save it as CSV, xlsx or JSON Lines.</source>
        <translation>这是二进制文件，不是文本。请另存为 CSV、xlsx 或 JSON Lines。</translation>
    </message>
    <message>
        <source>It is a project or another database, not a data file. Export from it first.</source>
        <translation>这是项目或其他数据库，不是数据文件。请先从中导出数据。</translation>
    </message>
    <message>
        <source>It is an Azure project of the kind {0!r}. Only &apos;Conversation&apos; holds utterances.</source>
        <translation>这是 {0} 类型的 Azure 项目。只有 &apos;Conversation&apos; 类型包含语句。</translation>
    </message>
    <message>
        <source>It is an old Office file, or has a password. Save it as xlsx or CSV without one.</source>
        <translation>这是旧版 Office 文件，或设有密码。请另存为无密码的 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
    <message>
        <source>It is not JSON Lines: each line must be an object such as {{&quot;text&quot;: &quot;hello&quot;}}.</source>
        <translation>这不是 JSON Lines：每行必须是 {{&quot;text&quot;: &quot;hello&quot;}} 这样的对象。</translation>
    </message>
    <message>
        <source>It is not a data file.</source>
        <translation>这不是数据文件。</translation>
    </message>
    <message>
        <source>It is not an Excel workbook. Save it as xlsx or CSV, or unpack it if it is a zip.</source>
        <translation>这不是 Excel 工作簿。请另存为 xlsx 或 CSV；如果是 zip，请先解压。</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>It is too early to tell: {0} More labels will also make this answer sharper.</source>
        <translation>现在下结论还太早：{0!m}标注更多，这个结论也会更明确。</translation>
    </message>
    <message>
        <source>Its contents are in no format that Slotsmith knows, or hold no utterances.</source>
        <translation>其内容不是 Slotsmith 支持的格式，或不含语句。</translation>
    </message>
    <message>
        <source>Its tasks hold no text.</source>
        <translation>其中的任务不含文本。</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Label utterance</source>
        <translation>标注语句</translation>
    </message>
    <message>
        <source>Label “{0}”</source>
        <translation>标注“{0}”</translation>
    </message>
    <message>
        <source>Labelled {0}, but it reads like {1}.</source>
        <translation>标注为{0!m}，但看起来像{1!m}。</translation>
    </message>
    <message>
        <source>Left out for an unresolved conflict: {0:d} rows.</source>
        <translation>因冲突未解决而排除：{0} 行。</translation>
    </message>
    <message>
        <source>Left out. It is a Slotsmith model, not data.</source>
        <translation>已略过。这是 Slotsmith 模型，不是数据。</translation>
    </message>
    <message>
        <source>Left out. {0}</source>
        <translation>已跳过。{0!m}</translation>
    </message>
    <message>
        <source>Line {0:d}</source>
        <translation>第 {0} 行</translation>
    </message>
    <message>
        <source>Line {0} must be a mapping, such as &apos;intent: greet&apos;.</source>
        <translation>第 {0} 行必须是映射，如 &apos;intent: greet&apos;。</translation>
    </message>
    <message>
        <source>Merge “{0}” into “{1}”</source>
        <translation>将“{0}”合并到“{1}”</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏检</translation>
    </message>
    <message>
        <source>Missed: {0}</source>
        <translation>漏检：{0}</translation>
    </message>
    <message>
        <source>More labelling should help: {0} Expect a somewhat smaller gain from doubling again.</source>
        <translation>继续标注应该有帮助：{0!m}再翻一倍，提升预计会略小一些。</translation>
    </message>
    <message>
        <source>More of the same will help little: {0} Fix labels or try another encoder instead.</source>
        <translation>再增加同类数据帮助不大：{0!m}不如修正标注或换一个编码器。</translation>
    </message>
    <message>
        <source>More scores</source>
        <translation>更多指标</translation>
    </message>
    <message>
        <source>Multilingual MiniLM</source>
        <translation>多语言 MiniLM</translation>
    </message>
    <message>
        <source>No row could be read. {0}</source>
        <translation>没有可读取的行。{0!m}</translation>
    </message>
    <message>
        <source>No utterance is left to hand out: none matches, or they are all out already.</source>
        <translation>没有可分发的语句：没有匹配的语句，或已全部分发。</translation>
    </message>
    <message>
        <source>Normalised slot values left out</source>
        <translation>未写入的槽位标准值</translation>
    </message>
    <message>
        <source>Number of gradient steps</source>
        <translation>梯度更新步数</translation>
    </message>
    <message>
        <source>Number of layers. A pretrained encoder keeps its first ones</source>
        <translation>层数。预训练编码器保留最前面的几层</translation>
    </message>
    <message>
        <source>Of {0} that neither run trained on, this one fixed {1:d} and broke {2:d}.</source>
        <translation>在两次训练都未用过的 {0!m}中，本次变对 {1} 条，变错 {2} 条。</translation>
    </message>
    <message>
        <source>On {0} the model was at least {1:d} sure of other intents. Check whether the label is the one that is wrong.</source>
        <translation>在 {0!m}上，模型以至少 {1} 的置信度给出了其他意图。请检查是不是标注错了。</translation>
    </message>
    <message>
        <source>One more. Only {0:d} are described.</source>
        <translation>另有一个问题。仅详细列出前 {0} 个。</translation>
    </message>
    <message>
        <source>Only intents or only slots are labelled on {0}. Frame accuracy judges those on the labelled part alone.</source>
        <translation>有 {0!m}只标注了意图或只标注了槽位。整句准确率只按已标注的部分评判。</translation>
    </message>
    <message>
        <source>Out-of-scope recall</source>
        <translation>范围外召回率</translation>
    </message>
    <message>
        <source>Pass a list of texts, or call predict() for one.</source>
        <translation>请传入文本列表；单条文本请调用 predict()。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Pasted text: {0}</source>
        <translation>粘贴的文本：{0!m}</translation>
    </message>
    <message>
        <source>Patterns are templates rather than utterances. {0:d} were left out.</source>
        <translation>模式是模板而不是语句，已跳过 {0} 个。</translation>
    </message>
    <message>
        <source>Peak learning rate of the encoder, or of the heads if it is frozen</source>
        <translation>编码器的峰值学习率；冻结时为输出层的学习率</translation>
    </message>
    <message>
        <source>Picked distilbert-squad, because the rows are questions about English passages.</source>
        <translation>这些行是针对英语段落的提问，因此选用 distilbert-squad。</translation>
    </message>
    <message>
        <source>Picked e5, because the text is English, and kept its first 6 layers for speed on a CPU.</source>
        <translation>文本是英语，因此选用 e5，并只保留前 6 层以加快 CPU 训练。</translation>
    </message>
    <message>
        <source>Picked e5, because the text is English.</source>
        <translation>文本是英语，因此选用 e5。</translation>
    </message>
    <message>
        <source>Picked multilingual, because the text is {0}.</source>
        <translation>文本为{0!m}，因此选用多语言编码器。</translation>
    </message>
    <message>
        <source>Pin utterance</source>
        <translation>固定语句</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Precision at 1</source>
        <translation>前 1 精确率</translation>
    </message>
    <message>
        <source>Precision at 3</source>
        <translation>前 3 精确率</translation>
    </message>
    <message>
        <source>Precision at 5</source>
        <translation>前 5 精确率</translation>
    </message>
    <message>
        <source>Precision of answers</source>
        <translation>回答的精确率</translation>
    </message>
    <message>
        <source>Prepared from another project: none of its rows is here, and its scores are for that one&apos;s.</source>
        <translation>由其他项目准备：它的行都不在本项目中，得分针对的是那个项目的行。</translation>
    </message>
    <message>
        <source>Question {0}</source>
        <translation>提问 {0}</translation>
    </message>
    <message>
        <source>Questions left out</source>
        <translation>未写入的提问</translation>
    </message>
    <message>
        <source>Questions of which only the last {0} tokens are read: {1:d}.</source>
        <translation>只读取最后 {0} 个词元的提问：{1}。</translation>
    </message>
    <message>
        <source>Rasa training data needs a list of intents under the key &apos;nlu&apos;.</source>
        <translation>Rasa 训练数据需要在 &apos;nlu&apos; 键下列出意图。</translation>
    </message>
    <message>
        <source>Reading or writing failed: {0}</source>
        <translation>读写失败：{0!m}</translation>
    </message>
    <message>
        <source>Rename “{0}” to “{1}”</source>
        <translation>将“{0}”重命名为“{1}”</translation>
    </message>
    <message>
        <source>Resolve conflict</source>
        <translation>解决冲突</translation>
    </message>
    <message>
        <source>Rows left out of training because a test row has their text: {0:d}.</source>
        <translation>因文本与测试行相同而未参与训练的行：{0}。</translation>
    </message>
    <message>
        <source>SQuAD holds questions and their answers, and none of these utterances has a question.</source>
        <translation>SQuAD 保存的是提问及其答案，而这些语句都没有提问。</translation>
    </message>
    <message>
        <source>Sheet {0!r} has no header that names a text or an intent, and was left out.</source>
        <translation>工作表 {0} 没有表示文本或意图的表头，已跳过。</translation>
    </message>
    <message>
        <source>Sheet {0!r} is past the limit: {1:d} columns, {2:d} cells.</source>
        <translation>工作表 {0} 超出上限：{1} 列、{2} 个单元格。</translation>
    </message>
    <message>
        <source>Size of each token&apos;s vector</source>
        <translation>每个词元的向量维度</translation>
    </message>
    <message>
        <source>Sizes of the three convolutions</source>
        <translation>三个卷积核的大小</translation>
    </message>
    <message>
        <source>Slot F1</source>
        <translation>槽位 F1</translation>
    </message>
    <message>
        <source>Slot errors</source>
        <translation>槽位错误</translation>
    </message>
    <message>
        <source>Slot roles left out</source>
        <translation>未写入的槽位角色</translation>
    </message>
    <message>
        <source>Slot {0!r} at [{1}, {2}) covers no text.</source>
        <translation>位于 [{1}, {2}) 的槽位 {0} 未覆盖任何文本。</translation>
    </message>
    <message>
        <source>Slot {0!r} at [{1}, {2}) runs past the end of the text, which has {3} characters.</source>
        <translation>位于 [{1}, {2}) 的槽位 {0} 超出了文本末尾（共 {3} 个字符）。</translation>
    </message>
    <message>
        <source>Slot {0!r} covers only spaces, and was dropped.</source>
        <translation>槽位 {0} 只包含空格，已丢弃。</translation>
    </message>
    <message>
        <source>Slot {0!r} covers {1!r} but has the value {2!r}.</source>
        <translation>槽位 {0} 覆盖的是 {1}，但它的值是 {2}。</translation>
    </message>
    <message>
        <source>Slot {0!r} needs whole numbers as offsets, not {1!r} and {2!r}.</source>
        <translation>槽位 {0} 的偏移量必须是整数，不能是 {1} 和 {2}。</translation>
    </message>
    <message>
        <source>Slot {0!r} overlaps slot {1!r}, which was kept in its place.</source>
        <translation>槽位 {0} 与槽位 {1} 重叠，保留了后者。</translation>
    </message>
    <message>
        <source>Slot {0!r} was dropped: its value {1!r} is not in the text.</source>
        <translation>槽位 {0} 已丢弃：文本中没有它的值 {1}。</translation>
    </message>
    <message>
        <source>Slots that start or end inside a word cannot be learnt: {0:d}, such as {1}.</source>
        <translation>起点或终点位于词内部的槽位无法学习：共 {0} 个，例如 {1!m}。</translation>
    </message>
    <message>
        <source>Slots {0!r} at [{1}, {2}) and {3!r} at [{4}, {5}) overlap.</source>
        <translation>位于 [{1}, {2}) 的槽位 {0} 与位于 [{4}, {5}) 的槽位 {3} 重叠。</translation>
    </message>
    <message>
        <source>Slots, weakest first</source>
        <translation>槽位，最弱的在前</translation>
    </message>
    <message>
        <source>Spaces around slot {0!r} were trimmed.</source>
        <translation>已去除槽位 {0} 两端的空格。</translation>
    </message>
    <message>
        <source>Spurious</source>
        <translation>误检</translation>
    </message>
    <message>
        <source>Spurious: {0}</source>
        <translation>误检：{0}</translation>
    </message>
    <message>
        <source>Texts changed for Rasa, whose markup cannot hold their brackets or line breaks</source>
        <translation>因 Rasa 标记无法容纳括号或换行而改动的文本</translation>
    </message>
    <message>
        <source>That utterance is no longer in the project.</source>
        <translation>该语句已不在项目中。</translation>
    </message>
    <message>
        <source>The JSON is broken ({0})</source>
        <translation>JSON 有误（{0}）</translation>
    </message>
    <message>
        <source>The JSON is cut short</source>
        <translation>JSON 不完整</translation>
    </message>
    <message>
        <source>The JSON is nested too deeply: the limit is {0:d} levels. Or it holds a number that is too long.</source>
        <translation>JSON 嵌套过深（上限为 {0} 层），或含有过长的数字。</translation>
    </message>
    <message>
        <source>The YAML cannot be read: {0}.</source>
        <translation>无法读取 YAML：{0}。</translation>
    </message>
    <message>
        <source>The YAML is broken or cut short at line {0}: {1}.{2}</source>
        <translation>YAML 在第 {0} 行有误或不完整：{1}。{2!m}</translation>
    </message>
    <message>
        <source>The cell {0!r} under {1!r} is not a mark such as 1, 0, x or yes.</source>
        <translation>{1} 列中的单元格 {0} 不是 1、0、x、yes 之类的标记。</translation>
    </message>
    <message>
        <source>The description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>The device {0} is not available to this build of torch. Choose auto or cpu.</source>
        <translation>此版本的 torch 无法使用设备 {0}。请选择“自动”或 CPU。</translation>
    </message>
    <message>
        <source>The disk failed to read or write {0}. Check that it is connected and has free space.</source>
        <translation>磁盘读写 {0} 失败。请检查磁盘是否已连接且有剩余空间。</translation>
    </message>
    <message>
        <source>The double quotes in this row do not enclose a cell, and were kept as text.</source>
        <translation>此行的双引号没有包住整个单元格，已按文本保留。</translation>
    </message>
    <message>
        <source>The encoder in {0} has no tokenizer files.</source>
        <translation>{0} 中的编码器缺少分词器文件。</translation>
    </message>
    <message>
        <source>The entry {0!r} refers to other entities, and was left out.</source>
        <translation>条目 {0} 引用了其他实体，已跳过。</translation>
    </message>
    <message>
        <source>The first row of {0} may be a header. Which column holds the text? Give its name if that row is a header, or its number if not.</source>
        <translation>{0} 的第一行可能是表头。哪一列是文本？如果是表头，请选择列名，否则请选择列号。</translation>
    </message>
    <message>
        <source>The folder {0} is not a Hugging Face encoder: it has no config.json.</source>
        <translation>文件夹 {0} 不是 Hugging Face 编码器：缺少 config.json。</translation>
    </message>
    <message>
        <source>The intent is a whole dialogue&apos;s, so its turns come in without one.</source>
        <translation>该意图属于整段对话，因此各轮导入时不带意图。</translation>
    </message>
    <message>
        <source>The intents that most need examples: {0}.</source>
        <translation>最需要补充示例的意图：{0!m}。</translation>
    </message>
    <message>
        <source>The key {0!r} is repeated at line {1}. Is a &apos;- &apos; missing above it?</source>
        <translation>键 {0} 在第 {1} 行重复。上方是否漏了 &apos;- &apos;？</translation>
    </message>
    <message>
        <source>The lookup table {0!r} is in another file, and was left out.</source>
        <translation>查找表 {0} 在另一个文件中，已跳过。</translation>
    </message>
    <message>
        <source>The markup {0} does not hold valid JSON.</source>
        <translation>标记 {0} 中的 JSON 无效。</translation>
    </message>
    <message>
        <source>The mean gap between the confidence of answers and their accuracy</source>
        <translation>回答的置信度与准确率之间的平均差距</translation>
    </message>
    <message>
        <source>The model at {0} comes from a newer Slotsmith. Upgrade to use it.</source>
        <translation>{0} 处的模型来自更新版本的 Slotsmith。请升级后使用。</translation>
    </message>
    <message>
        <source>The model at {0} is damaged ({1}). Train it again.</source>
        <translation>{0} 处的模型已损坏（{1}）。请重新训练。</translation>
    </message>
    <message>
        <source>The model fails {0} of {1}. Label more utterances like them.</source>
        <translation>在 {1!m}中，模型答错了 {0} 条。请多标注类似的语句。</translation>
    </message>
    <message>
        <source>The model of “{0}” is missing from {1}. Your labels are safe. Put that folder back beside the project file, or train again.</source>
        <translation>{1} 中缺少“{0}”的模型。标注不受影响。请把该文件夹放回项目文件旁，或重新训练。</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The name {0!r} does not say which format to write. Give --format: {1}.</source>
        <translation>无法从名称 {0} 判断要写入的格式。请指定 --format：{1}。</translation>
    </message>
    <message>
        <source>The offsets fit only if an emoji counts as two characters, and were read so.</source>
        <translation>只有把表情符号算作两个字符，偏移量才吻合，已按此读取。</translation>
    </message>
    <message>
        <source>The precision must be between 0 and 1, such as 0.95, not {0}.</source>
        <translation>精确率必须介于 0 和 1 之间（如 0.95），不能是 {0}。</translation>
    </message>
    <message>
        <source>The project has no run {0}.</source>
        <translation>项目中没有训练记录 {0}。</translation>
    </message>
    <message>
        <source>The project has no {0} “{1}”.</source>
        <translation>项目中没有{0!m}“{1}”。</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>The role of slot {0!r}</source>
        <translation>槽位 {0} 的角色</translation>
    </message>
    <message>
        <source>The run&apos;s name</source>
        <translation>训练记录的名称</translation>
    </message>
    <message>
        <source>The same text is labelled {0}.</source>
        <translation>同一文本被标注为{0!m}。</translation>
    </message>
    <message>
        <source>The same text is tagged with different slots.</source>
        <translation>同一文本标记了不同的槽位。</translation>
    </message>
    <message>
        <source>The seed must be between 0 and {0}, not {1}.</source>
        <translation>随机种子必须介于 0 和 {0} 之间，不能是 {1}。</translation>
    </message>
    <message>
        <source>The share of the 3 likeliest intents that are labelled</source>
        <translation>最可能的 3 个意图中属于标注意图的比例</translation>
    </message>
    <message>
        <source>The share of the 5 likeliest intents that are labelled</source>
        <translation>最可能的 5 个意图中属于标注意图的比例</translation>
    </message>
    <message>
        <source>The share of utterances that got an answer</source>
        <translation>得到回答的语句比例</translation>
    </message>
    <message>
        <source>These columns were each read as an intent: {0}.</source>
        <translation>以下各列已分别读作一个意图：{0}。</translation>
    </message>
    <message>
        <source>This row ends in a clause, not an intent, so it is not labelled.</source>
        <translation>此行末尾是分句而不是意图，因此未标注。</translation>
    </message>
    <message>
        <source>This row has more commas than the header. The spare ones were kept in its text.</source>
        <translation>此行的逗号比表头多。多出的逗号已保留在文本中。</translation>
    </message>
    <message>
        <source>This row&apos;s comma has another width than the header&apos;s, and was taken for a separator.</source>
        <translation>此行的逗号与表头的全半角不同，已视为分隔符。</translation>
    </message>
    <message>
        <source>Token F1</source>
        <translation>词元 F1</translation>
    </message>
    <message>
        <source>Trained elsewhere, and scored here on this project&apos;s test rows that it had not seen: {0:d}.</source>
        <translation>在别处训练，并在此用本项目中它未见过的 {0} 个测试行评分。</translation>
    </message>
    <message>
        <source>Trained elsewhere. Any scores are those that it came with, not from this project&apos;s rows.</source>
        <translation>在别处训练。得分（如有）是它自带的，并非来自本项目的行。</translation>
    </message>
    <message>
        <source>Training ran out of memory. Close other programs, or choose a smaller encoder, or the CPU if a GPU was used.</source>
        <translation>训练时内存不足。请关闭其他程序，或选择更小的编码器；若用的是 GPU，可改用 CPU。</translation>
    </message>
    <message>
        <source>Utterances left out because {0}: {1:d}</source>
        <translation>因{0!m}而未写入的语句：{1}</translation>
    </message>
    <message>
        <source>covers only “{0}” of “{1}”</source>
        <translation>只覆盖了“{1}”中的“{0}”</translation>
    </message>
    <message>
        <source>is not in the passage</source>
        <translation>不在段落中</translation>
    </message>
    <message>
        <source>it cannot be saved in {0}: {1}</source>
        <translation>无法保存到 {0}：{1!m}</translation>
    </message>
    <message>
        <source>it is damaged or cut short.</source>
        <translation>文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>it is damaged or cut short.{0}</source>
        <translation>文件已损坏或不完整。{0!m}</translation>
    </message>
    <message>
        <source>it is read-only, or you lack permission. Change that, or choose another place.</source>
        <translation>该位置为只读，或您没有权限。请更改权限，或另选位置。</translation>
    </message>
    <message>
        <source>{0} cannot be created: {1}</source>
        <translation>无法创建 {0}：{1!m}</translation>
    </message>
    <message>
        <source>{0} cannot be read. It is damaged or cut short: {1}.</source>
        <translation>无法读取 {0}。它已损坏或不完整：{1}。</translation>
    </message>
    <message>
        <source>{0} cannot be restored: {1}</source>
        <translation>无法恢复 {0}：{1!m}</translation>
    </message>
    <message>
        <source>{0} folds need at least {1} different labelled texts, and there are {2}.</source>
        <translation>{0} 折至少需要 {1} 条不同的已标注文本，目前只有 {2} 条。</translation>
    </message>
    <message>
        <source>{0} gives more than {1:d} bytes, the limit for a pipe.</source>
        <translation>{0} 的输出超过 {1} 字节，这是管道的上限。</translation>
    </message>
    <message>
        <source>{0} has a YAML alias, and the limit is none. Write it out in full.</source>
        <translation>{0!m}含有 YAML 别名，不支持别名。请完整写出。</translation>
    </message>
    <message>
        <source>{0} has an empty answer. An unanswerable question has an empty list.</source>
        <translation>{0!m} 的答案为空。无法回答的提问应使用空列表。</translation>
    </message>
    <message>
        <source>{0} has columns of yes-or-no marks, such as {1!r}. Is each of them an intent (* for yes, - for no)?</source>
        <translation>{0} 中有填写“是/否”标记的列，例如 {1}。这些列是否各代表一个意图（* 表示是，- 表示否）？</translation>
    </message>
    <message>
        <source>{0} has no {1}, so it cannot be added as a run.</source>
        <translation>{0} 中没有 {1}，无法添加为训练记录。</translation>
    </message>
    <message>
        <source>{0} has not been trained yet. Run `slotsmith train` on it, and import it then.</source>
        <translation>{0} 尚未训练。请先对它运行 `slotsmith train`，再导入。</translation>
    </message>
    <message>
        <source>{0} has the answer {1}</source>
        <translation>{0!m} 的答案为 {1}</translation>
    </message>
    <message>
        <source>{0} has {1:d} characters, and the limit is {2:d}.</source>
        <translation>{0!m}有 {1} 个字符，上限为 {2} 个。</translation>
    </message>
    <message>
        <source>{0} holds more than {1:d} files, which is the limit. Give a part of it.</source>
        <translation>{0} 中的文件超过 {1} 个的上限。请只提供其中一部分。</translation>
    </message>
    <message>
        <source>{0} is a Slotsmith model, not data. Give the utterances that you want to read.</source>
        <translation>{0} 是 Slotsmith 模型，不是数据。请提供要读取的语句。</translation>
    </message>
    <message>
        <source>{0} is a folder. Give the project&apos;s file.</source>
        <translation>{0} 是文件夹。请指定项目文件。</translation>
    </message>
    <message>
        <source>{0} is a project. `slotsmith ship` writes its model as a folder; load that.</source>
        <translation>{0} 是项目。请用 `slotsmith ship` 把它的模型写成文件夹，再加载该文件夹。</translation>
    </message>
    <message>
        <source>{0} is being written.</source>
        <translation>{0} 正在写入。</translation>
    </message>
    <message>
        <source>{0} is damaged or cut short. Copy the folder again.</source>
        <translation>{0} 已损坏或不完整。请重新复制该文件夹。</translation>
    </message>
    <message>
        <source>{0} is damaged, and was not merged. {1}</source>
        <translation>{0} 已损坏，未合并。{1!m}</translation>
    </message>
    <message>
        <source>{0} is damaged, or is not a backup. Choose another.</source>
        <translation>{0} 已损坏，或不是备份。请另选一个。</translation>
    </message>
    <message>
        <source>{0} is damaged. Restore a backup of it from the File menu, or with slotsmith restore.</source>
        <translation>{0} 已损坏。请从“文件”菜单或用 slotsmith restore 恢复它的备份。</translation>
    </message>
    <message>
        <source>{0} is from a newer Slotsmith. Update Slotsmith on this machine.</source>
        <translation>{0} 来自更新版本的 Slotsmith。请更新本机的 Slotsmith。</translation>
    </message>
    <message>
        <source>{0} is inside the encoder&apos;s folder, which is to be copied. Choose another.</source>
        <translation>{0} 位于待复制的编码器文件夹内。请另选位置。</translation>
    </message>
    <message>
        <source>{0} is not a Slotsmith project. To use a data file, import it into a project. If it was a project, restore a backup of it.</source>
        <translation>{0} 不是 Slotsmith 项目。如需使用数据文件，请将其导入项目。如果它原本是项目，请恢复它的备份。</translation>
    </message>
    <message>
        <source>{0} is not part of the model there, and would be lost. Choose another folder.</source>
        <translation>{0} 不属于那里的模型，会因此丢失。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>{0} is tagged “{1}”, but it reads like “{2}”.</source>
        <translation>{0}被标记为“{1}”，但看起来像“{2}”。</translation>
    </message>
    <message>
        <source>{0} lost characters when it was saved: “{1}” became “{2}”. Have it saved as a workbook or as CSV UTF-8, or correct such rows, and import it again.</source>
        <translation>{0} 在保存时丢失了字符：“{1}”变成了“{2}”。请另存为工作簿或 CSV UTF-8，或修正这些行，然后重新导入。</translation>
    </message>
    <message>
        <source>{0} must be a string, not {1}.</source>
        <translation>{0!m}必须是字符串，不能是 {1}。</translation>
    </message>
    <message>
        <source>{0} must end in {1} or {2}.</source>
        <translation>{0} 必须以 {1} 或 {2} 结尾。</translation>
    </message>
    <message>
        <source>{0} needs a string under both &apos;context&apos; and &apos;question&apos;.</source>
        <translation>{0!m} 的 &apos;context&apos; 和 &apos;question&apos; 都必须是字符串。</translation>
    </message>
    <message>
        <source>{0} unpacks to more than {1:d} bytes, which is the limit. Unpack or split it.</source>
        <translation>{0} 解压后超过 {1} 字节的上限。请先解压或拆分。</translation>
    </message>
    <message>
        <source>{0} was moved or deleted while it was open, so nothing more is stored. Put it back, or save a copy of what is open.</source>
        <translation>{0} 在打开期间被移动或删除，之后的修改无法保存。请将其放回原处，或为已打开的内容保存副本。</translation>
    </message>
    <message>
        <source>{0} was replaced by another file while it was open, so nothing more is stored. Open it again, or save a copy of what is open.</source>
        <translation>{0} 在打开期间被另一个文件替换，之后的修改无法保存。请重新打开，或为已打开的内容保存副本。</translation>
    </message>
    <message>
        <source>{0}. It was moved to {1}, the one place where it occurs.</source>
        <translation>{0!m}。已移到它唯一出现的位置 {1}。</translation>
    </message>
    <message>
        <source>{0}. The answer {1}.</source>
        <translation>{0!m}。该答案{1!m}。</translation>
    </message>
    <message>
        <source>“{0}” is untagged here, but tagged {1} elsewhere, as “{2}”.</source>
        <translation>“{0}”在此处未标记，但在别处有 {1!m}被标记为“{2}”。</translation>
    </message>
    <message>
        <source>The slots that most need examples: {0}.</source>
        <translation>最需要补充示例的槽位：{0!m}。</translation>
    </message>
    <message>
        <source>The split must be &apos;train&apos; or &apos;test&apos;, not {0!r}.</source>
        <translation>划分必须是 &apos;train&apos; 或 &apos;test&apos;，不能是 {0}。</translation>
    </message>
    <message>
        <source>The test set is small: with {0} utterances, {1}.</source>
        <translation>测试集较小：只有 {0} 条语句，{1!m}。</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The text differs from its markup. The marked words were found in it.</source>
        <translation>文本与其标记不一致，已在文本中找到被标记的词语。</translation>
    </message>
    <message>
        <source>The token {0!r} has no tag.</source>
        <translation>词元 {0} 没有标记。</translation>
    </message>
    <message>
        <source>The tokens do not make up the text in the comment, so the tokens were used.</source>
        <translation>词元拼不成注释中的文本，已采用词元。</translation>
    </message>
    <message>
        <source>The value of slot {0!r}</source>
        <translation>槽位 {0} 的值</translation>
    </message>
    <message>
        <source>The value {0!r} of slot {1!r} occurs more than once. The first was taken.</source>
        <translation>槽位 {1} 的值 {0} 出现了多次，已取第一处。</translation>
    </message>
    <message>
        <source>The word list&apos;s label</source>
        <translation>词表的标签</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short ({0}).</source>
        <translation>工作簿已损坏或不完整（{0}）。</translation>
    </message>
    <message>
        <source>The {0} {1!r} has no examples.</source>
        <translation>{0!m} {1} 没有示例。</translation>
    </message>
    <message>
        <source>The {0} “{1}” already exists. Choose another name, or merge the two.</source>
        <translation>{0!m}“{1}”已存在。请换一个名称，或将二者合并。</translation>
    </message>
    <message>
        <source>There are more than {0:d} different labels, which is the limit. Is a column of texts or ids being read as labels?</source>
        <translation>不同标签的数量超过 {0} 个的上限。是否把文本列或 ID 列当成了标签？</translation>
    </message>
    <message>
        <source>There are {0} tokens but {1} tags.</source>
        <translation>有 {0} 个词元，却有 {1} 个标记。</translation>
    </message>
    <message>
        <source>There is no backup at {0}.</source>
        <translation>{0} 处没有备份。</translation>
    </message>
    <message>
        <source>There is no format {0!r}. The formats are: {1}.</source>
        <translation>没有格式 {0}。可用格式：{1}。</translation>
    </message>
    <message>
        <source>There is no labelled test utterance that neither run trained on, so they cannot be compared.</source>
        <translation>没有两次训练都未用过的已标注测试语句，无法对比。</translation>
    </message>
    <message>
        <source>There is no launcher to remove at {0}.</source>
        <translation>{0} 处没有可移除的启动器。</translation>
    </message>
    <message>
        <source>There is no model at {0}: the folder does not exist.</source>
        <translation>{0} 处没有模型：文件夹不存在。</translation>
    </message>
    <message>
        <source>There is no project file at {0}.</source>
        <translation>{0} 处没有项目文件。</translation>
    </message>
    <message>
        <source>There is no text.</source>
        <translation>没有文本。</translation>
    </message>
    <message>
        <source>There is no {0} {1!r}.</source>
        <translation>找不到{0!m} {1}。</translation>
    </message>
    <message>
        <source>There is no {0} {1!r}. There are: {2}.</source>
        <translation>找不到{0!m} {1}。现有：{2}。</translation>
    </message>
    <message>
        <source>There is nothing to learn: no training utterance has an intent or a slot.</source>
        <translation>没有可学习的内容：训练语句都没有意图或槽位。</translation>
    </message>
    <message>
        <source>There is nothing to train on. Label a few utterances, or import labelled ones.</source>
        <translation>没有可训练的数据。请标注几条语句，或导入已标注的语句。</translation>
    </message>
    <message>
        <source>There is too little to test on: no labelled utterance was held out, so there are no scores. Label more utterances and train again.</source>
        <translation>可供测试的数据太少：没有留出已标注的语句，因此没有得分。请多标注一些语句后重新训练。</translation>
    </message>
    <message>
        <source>There is too little to test on: with {0}, {1}. Label more before you trust these scores.</source>
        <translation>可供测试的数据太少：只有 {0!m}，{1!m}。请多标注一些，再参考这些得分。</translation>
    </message>
    <message>
        <source>These labels are a model&apos;s prediction, so the text comes in unlabelled.</source>
        <translation>这些标签是模型的预测，因此文本按未标注导入。</translation>
    </message>
    <message>
        <source>These scores are from {0}-fold cross-validation: each utterance was tested by a model trained without it. Frame accuracy by fold: {1}.</source>
        <translation>这些得分来自 {0} 折交叉验证：每条语句都由未用它训练的模型测试。各折的整句准确率：{1}。</translation>
    </message>
    <message>
        <source>This encoder cannot be saved as ONNX ({0}). Choose a BERT-like one.</source>
        <translation>此编码器无法保存为 ONNX（{0}）。请选择 BERT 类编码器。</translation>
    </message>
    <message>
        <source>This encoder does not know {0:d} of the words in the text. {1}</source>
        <translation>此编码器不认识文本中 {0} 的词。{1!m}</translation>
    </message>
    <message>
        <source>This installation lacks {0}.py. Install Slotsmith again.</source>
        <translation>当前安装缺少 {0}.py。请重新安装 Slotsmith。</translation>
    </message>
    <message>
        <source>This item names no intent, synonym, regex or lookup.</source>
        <translation>此项未指明 intent、synonym、regex 或 lookup。</translation>
    </message>
    <message>
        <source>This line is not valid JSON, or is cut short ({0}, column {1}).</source>
        <translation>此行不是有效的 JSON，或不完整（{0}，第 {1} 列）。</translation>
    </message>
    <message>
        <source>This row has no text, and was left out.</source>
        <translation>此行没有文本，已跳过。</translation>
    </message>
    <message>
        <source>This row has {0} cells, but the table has {1} columns. A text with the separator in it needs double quotes around it.</source>
        <translation>此行有 {0} 个单元格，但表格有 {1} 列。含分隔符的文本需要用双引号括起来。</translation>
    </message>
    <message>
        <source>This row is above the table, and was taken for a title.</source>
        <translation>此行位于表格上方，已视为标题。</translation>
    </message>
    <message>
        <source>This row repeats the header, and was left out.</source>
        <translation>此行与表头重复，已跳过。</translation>
    </message>
    <message>
        <source>This task has only a model&apos;s prediction, so the text comes in unlabelled.</source>
        <translation>此任务只有模型的预测，因此文本按未标注导入。</translation>
    </message>
    <message>
        <source>Tokens in one block</source>
        <translation>每个块的词元数</translation>
    </message>
    <message>
        <source>Train or test marks left out</source>
        <translation>未写入的训练或测试划分</translation>
    </message>
    <message>
        <source>Training diverged: the loss is not a number. Lower learning_rate and try again.</source>
        <translation>训练发散：损失不是数字。请调低 learning_rate 后重试。</translation>
    </message>
    <message>
        <source>Training never saw these {0}, so every test example of them counts as an error: {1}.</source>
        <translation>训练中从未出现这些{0!m}，因此它们的测试示例都计为错误：{1!m}。</translation>
    </message>
    <message>
        <source>Try auto, multilingual or an encoder made for this language.</source>
        <translation>请尝试“自动”、多语言编码器或针对该语言的编码器。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Unknown device {0!r}. Choose one of {1}.</source>
        <translation>未知的设备 {0}。请从 {1} 中选择。</translation>
    </message>
    <message>
        <source>Unknown effort {0!r}. Choose one of {1}.</source>
        <translation>未知的训练强度 {0}。请从 {1} 中选择。</translation>
    </message>
    <message>
        <source>Unknown encoder {0!r}. Choose auto, {1}, a Hugging Face id such as owner/name, or a folder that exists.</source>
        <translation>未知的编码器 {0}。请选择 auto、{1}、owner/name 形式的 Hugging Face ID，或已存在的文件夹。</translation>
    </message>
    <message>
        <source>Unknown setting {0!r}. The settings are {1}.</source>
        <translation>未知的设置 {0}。可用设置：{1}。</translation>
    </message>
    <message>
        <source>Clear labels of 1 utterance</source>
        <translation>清除 1 条语句的标注</translation>
    </message>
    <message>
        <source>Clear labels of {0:d} utterances</source>
        <translation>清除 {0} 条语句的标注</translation>
    </message>
    <message>
        <source>Delete 1 utterance</source>
        <translation>删除 1 条语句</translation>
    </message>
    <message>
        <source>Delete {0:d} utterances</source>
        <translation>删除 {0} 条语句</translation>
    </message>
    <message>
        <source>Its rows are marked as test, because a training file stands beside it.</source>
        <translation>旁边有训练文件，因此它的行已标为测试。</translation>
    </message>
    <message>
        <source>Keep mine in every conflict</source>
        <translation>所有冲突均保留我的</translation>
    </message>
    <message>
        <source>Label 1 utterance</source>
        <translation>标注 1 条语句</translation>
    </message>
    <message>
        <source>Label {0:d} utterances</source>
        <translation>标注 {0} 条语句</translation>
    </message>
    <message>
        <source>Line {0} has {1:d} columns, and the limit is {2:d}.</source>
        <translation>第 {0} 行有 {1} 列，上限为 {2} 列。</translation>
    </message>
    <message>
        <source>Line {0} is not valid {1}: {2}</source>
        <translation>第 {0} 行不是有效的 {1}：{2!m}</translation>
    </message>
    <message>
        <source>Mark 1 utterance as test</source>
        <translation>将 1 条语句标为测试</translation>
    </message>
    <message>
        <source>Mark {0:d} utterances as test</source>
        <translation>将 {0} 条语句标为测试</translation>
    </message>
    <message>
        <source>Memory ran out reading it. Split it, or save it as JSON Lines or CSV.</source>
        <translation>读取时内存不足。请拆分，或另存为 JSON Lines 或 CSV。</translation>
    </message>
    <message>
        <source>Pin 1 utterance</source>
        <translation>固定 1 条语句</translation>
    </message>
    <message>
        <source>Pin {0:d} utterances</source>
        <translation>固定 {0} 条语句</translation>
    </message>
    <message>
        <source>Set intents of 1 utterance</source>
        <translation>设置 1 条语句的意图</translation>
    </message>
    <message>
        <source>Set intents of {0:d} utterances</source>
        <translation>设置 {0} 条语句的意图</translation>
    </message>
    <message>
        <source>Slots left out because a question has one answer</source>
        <translation>因每个提问只有一个答案而未写入的槽位</translation>
    </message>
    <message>
        <source>Slots must be a list of objects with start, end and label, not {0}.</source>
        <translation>槽位必须是含 start、end 和 label 的对象列表，不能是 {0}。</translation>
    </message>
    <message>
        <source>Slots whose label became {0}</source>
        <translation>标签改为 {0} 的槽位</translation>
    </message>
    <message>
        <source>Start accuracy</source>
        <translation>起点准确率</translation>
    </message>
    <message>
        <source>Take back a batch</source>
        <translation>撤回批次</translation>
    </message>
    <message>
        <source>Take theirs in every conflict</source>
        <translation>所有冲突均采用对方的</translation>
    </message>
    <message>
        <source>The author&apos;s name</source>
        <translation>标注者的姓名</translation>
    </message>
    <message>
        <source>The colleague&apos;s name</source>
        <translation>同事的姓名</translation>
    </message>
    <message>
        <source>The column {0!r} cannot be both the text and its question.</source>
        <translation>列 {0} 不能既是文本又是提问。</translation>
    </message>
    <message>
        <source>The column {0!r} was read as the question that each text answers, and a model will need it to predict. If that is not what it is, choose no question column.</source>
        <translation>列 {0} 已作为每条文本所回答的提问读入，模型预测时也需要它。如果并非如此，请将提问列设为“无”。</translation>
    </message>
    <message>
        <source>The computer ran out of memory. Close other programs, or use less data, and try again.</source>
        <translation>计算机内存不足。请关闭其他程序或减少数据量，然后重试。</translation>
    </message>
    <message>
        <source>The disk is full, so nothing was stored in {0}. Free some space there and in the temporary folder, and try again.</source>
        <translation>磁盘已满，未能保存到 {0}。请释放该位置和临时文件夹的一些空间后重试。</translation>
    </message>
    <message>
        <source>The disk is nearly full, so no backup of {0} was made. Free some space.</source>
        <translation>磁盘快满了，未能备份 {0}。请释放一些空间。</translation>
    </message>
    <message>
        <source>The encoder in {0} cannot be loaded: {1}. Remove it with `slotsmith encoders` or copy it again, then train again.</source>
        <translation>无法加载 {0} 中的编码器：{1}。请用 `slotsmith encoders` 将其移除，或重新复制，然后再训练。</translation>
    </message>
    <message>
        <source>The encoder {0} gives output that is not a number. Its files are damaged: download or copy it again, or choose another.</source>
        <translation>编码器 {0} 的输出不是数字。其文件已损坏：请重新下载或复制，或换一个编码器。</translation>
    </message>
    <message>
        <source>The model cannot be saved in {0}: {1}</source>
        <translation>无法将模型保存到 {0}：{1!m}</translation>
    </message>
    <message>
        <source>The project has no batch {0}.</source>
        <translation>项目中没有批次 {0}。</translation>
    </message>
    <message>
        <source>The record at line {0} has more than {1:d} characters, which is the limit.</source>
        <translation>第 {0} 行的记录超过 {1} 个字符的上限。</translation>
    </message>
    <message>
        <source>The report could not be written to {0}: {1}</source>
        <translation>无法将报告写入 {0}：{1!m}</translation>
    </message>
    <message>
        <source>The row&apos;s extra data</source>
        <translation>此行的附加数据</translation>
    </message>
    <message>
        <source>The slot “{0}” {1}, so training leaves it out.</source>
        <translation>槽位“{0}”{1!m}，因此训练时会跳过它。</translation>
    </message>
    <message>
        <source>The slots cell {0} is not markup such as [Oslo](city), nor BIO tags.</source>
        <translation>槽位单元格 {0} 既不是 [Oslo](city) 这样的标记，也不是 BIO 标记。</translation>
    </message>
    <message>
        <source>The text is {0}, not a string.</source>
        <translation>文本是 {0}，不是字符串。</translation>
    </message>
    <message>
        <source>The {0} “{1}” has only {2}. Label at least {3}, or merge it.</source>
        <translation>{0!m}“{1}”只有 {2!m}。请至少标注 {3} 个，或将其合并。</translation>
    </message>
    <message>
        <source>The {0}s “{1}” and “{2}” differ only in {3}. Merge them?</source>
        <translation>{0!m}“{1}”和“{2}”只有{3!m}不同。要合并吗？</translation>
    </message>
    <message>
        <source>This test row is nearly the same as the training row “{0}” → “{1}”.</source>
        <translation>此测试行与训练行“{0}”→“{1}”几乎相同。</translation>
    </message>
    <message>
        <source>This test row is nearly the same as the training row “{0}”.</source>
        <translation>此测试行与训练行“{0}”几乎相同。</translation>
    </message>
    <message>
        <source>Unmark 1 utterance as test</source>
        <translation>取消将 1 条语句标为测试</translation>
    </message>
    <message>
        <source>Unmark {0:d} utterances as test</source>
        <translation>取消将 {0} 条语句标为测试</translation>
    </message>
    <message>
        <source>Unpin 1 utterance</source>
        <translation>取消固定 1 条语句</translation>
    </message>
    <message>
        <source>Unpin {0:d} utterances</source>
        <translation>取消固定 {0} 条语句</translation>
    </message>
    <message>
        <source>Utterances checked to have no slots, which read back as not labelled</source>
        <translation>已确认无槽位、但再导入时会变为未标注的语句</translation>
    </message>
    <message>
        <source>Utterances in one step</source>
        <translation>每步的语句数</translation>
    </message>
    <message>
        <source>Utterances of the intent {0}, which there means no intent</source>
        <translation>意图为 {0} 的语句（在该格式中表示无意图）</translation>
    </message>
    <message>
        <source>Utterances whose line breaks became spaces</source>
        <translation>换行变为空格的语句</translation>
    </message>
    <message>
        <source>Utterances whose several intents were joined by +</source>
        <translation>多个意图以 + 连接的语句</translation>
    </message>
    <message>
        <source>Utterances whose slots are not labelled yet, written as having none</source>
        <translation>槽位尚未标注、按无槽位写入的语句</translation>
    </message>
    <message>
        <source>Utterances with no intent, written under {0}</source>
        <translation>没有意图、写在 {0} 下的语句</translation>
    </message>
    <message>
        <source>Utterances written without their extra data</source>
        <translation>未写入附加数据的语句</translation>
    </message>
    <message>
        <source>Utterances written without their intents</source>
        <translation>写入时未带意图的语句</translation>
    </message>
    <message>
        <source>Utterances written without their labels</source>
        <translation>未写入标注的语句</translation>
    </message>
    <message>
        <source>Which column of {0} holds the {1}?</source>
        <translation>{0} 的哪一列是{1!m}？</translation>
    </message>
    <message>
        <source>Which field of {0} holds the {1}?</source>
        <translation>{0} 的哪个字段是{1!m}？</translation>
    </message>
    <message>
        <source>Which key of {0} holds the {1}?</source>
        <translation>{0} 的哪个键是{1!m}？</translation>
    </message>
    <message>
        <source>Without its markup, {0!r} is not the same as the text {1!r}.</source>
        <translation>去掉标记后，{0} 与文本 {1} 不一致。</translation>
    </message>
    <message>
        <source>Word list entries left out because they have no label</source>
        <translation>因没有标签而未写入的词表条目</translation>
    </message>
    <message>
        <source>Word lists left out</source>
        <translation>未写入的词表</translation>
    </message>
    <message>
        <source>Word lists left out because they have no label</source>
        <translation>因没有标签而未写入的词表</translation>
    </message>
    <message>
        <source>Wrong edge</source>
        <translation>边界错误</translation>
    </message>
    <message>
        <source>Wrong edge: {0}</source>
        <translation>边界错误：{0}</translation>
    </message>
    <message>
        <source>Wrong label</source>
        <translation>标签错误</translation>
    </message>
    <message>
        <source>Wrong label: {0}</source>
        <translation>标签错误：{0}</translation>
    </message>
    <message>
        <source>YAML does not take this for text. Write &apos;examples: |&apos;.</source>
        <translation>YAML 不会把它当作文本。请写成 &apos;examples: |&apos;。</translation>
    </message>
    <message>
        <source>You are working inside {0}. Name a new folder, or work from outside it.</source>
        <translation>当前工作目录位于 {0} 内。请指定新文件夹，或在它之外操作。</translation>
    </message>
    <message>
        <source>a number above 0 and at most 1, such as 0.0002</source>
        <translation>大于 0 且不超过 1 的数，如 0.0002</translation>
    </message>
    <message>
        <source>a whole number from {0} to {1:d}</source>
        <translation>{0} 到 {1} 之间的整数</translation>
    </message>
    <message>
        <source>any format</source>
        <translation>任何已知</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>covers only white space</source>
        <translation>只包含空白</translation>
    </message>
    <message>
        <source>depth is {0}, but this encoder has {1} layers.</source>
        <translation>depth 为 {0}，但此编码器只有 {1} 层。</translation>
    </message>
    <message>
        <source>depth is {0}, but {1} has only {2} layers.</source>
        <translation>depth 为 {0}，但 {1} 只有 {2} 层。</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>going from {0:d} to {1:d} training utterances changed frame accuracy by {2:d} points, give or take {3:d}.</source>
        <translation>训练语句从 {0} 条增加到 {1} 条，整句准确率变化了 {2} 个百分点，误差约 {3}。</translation>
    </message>
    <message>
        <source>heads ({0}) must divide width ({1}).</source>
        <translation>heads（{0}）必须能整除 width（{1}）。</translation>
    </message>
    <message>
        <source>intent</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>intents</source>
        <translation>意图</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>its owner gives it only to those who have signed in and asked for access.</source>
        <translation>其所有者只提供给已登录并申请访问的用户。</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>letter case or punctuation</source>
        <translation>大小写或标点</translation>
    </message>
    <message>
        <source>lookup</source>
        <translation>查找表</translation>
    </message>
    <message>
        <source>no intent</source>
        <translation>无意图</translation>
    </message>
    <message>
        <source>no intent and {0}</source>
        <translation>无意图和{0!m}</translation>
    </message>
    <message>
        <source>not all English</source>
        <translation>非纯英语</translation>
    </message>
    <message>
        <source>occurs {0} times in the passage</source>
        <translation>在段落中出现 {0} 次</translation>
    </message>
    <message>
        <source>once</source>
        <translation>1 次</translation>
    </message>
    <message>
        <source>regex</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>running</source>
        <translation>训练中</translation>
    </message>
    <message>
        <source>seq.in, seq.out and label</source>
        <translation>seq.in、seq.out 和 label</translation>
    </message>
    <message>
        <source>sheet with data named</source>
        <translation>含数据的工作表</translation>
    </message>
    <message>
        <source>slot</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>slot label</source>
        <translation>槽位标签</translation>
    </message>
    <message>
        <source>slots</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>spelling</source>
        <translation>拼写</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>synonym</source>
        <translation>同义词</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>the disk is full. Free some space and try again.</source>
        <translation>磁盘已满。请释放一些空间后重试。</translation>
    </message>
    <message>
        <source>the file is larger than this disk allows. Choose another place.</source>
        <translation>文件超出此磁盘允许的大小。请另选位置。</translation>
    </message>
    <message>
        <source>the true frame accuracy could be anywhere from {0:d} to {1:d}</source>
        <translation>真实的整句准确率可能在 {0} 到 {1} 之间</translation>
    </message>
    <message>
        <source>there is no working connection to {0} ({1}).</source>
        <translation>无法连接到 {0}（{1}）。</translation>
    </message>
    <message>
        <source>they are too long for a cell</source>
        <translation>超出单元格长度</translation>
    </message>
    <message>
        <source>they have no intent yet</source>
        <translation>尚无意图</translation>
    </message>
    <message>
        <source>they have no question</source>
        <translation>没有提问</translation>
    </message>
    <message>
        <source>three different odd numbers up to 31, such as 3,5,7</source>
        <translation>三个不超过 31 的不同奇数，如 3,5,7</translation>
    </message>
    <message>
        <source>word lists</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>{0!r} has placeholders with no words behind them. They stay as text.</source>
        <translation>{0} 含有没有对应词语的占位符，已按文本保留。</translation>
    </message>
    <message>
        <source>{0!r} in {1!r}</source>
        <translation>{1} 中的 {0}</translation>
    </message>
    <message>
        <source>{0!r} is a template rather than an utterance, and was left out.</source>
        <translation>{0} 是模板而不是语句，已跳过。</translation>
    </message>
    <message>
        <source>{0!r} is not a mirror&apos;s address. Give one such as https://mirror.example.</source>
        <translation>{0} 不是镜像地址。请输入形如 https://mirror.example 的地址。</translation>
    </message>
    <message>
        <source>{0!r} is not a named pretrained encoder. Any other is chosen by its folder.</source>
        <translation>{0} 不是内置名称的预训练编码器。其他编码器请通过文件夹选择。</translation>
    </message>
    <message>
        <source>{0!r} is not a tag such as O, B-city or I-city.</source>
        <translation>{0} 不是 O、B-city 或 I-city 这样的标记。</translation>
    </message>
    <message>
        <source>{0!r} is not an example, which starts with &apos;- &apos;, and was left out.</source>
        <translation>{0} 不是示例（示例以 &apos;- &apos; 开头），已跳过。</translation>
    </message>
    <message>
        <source>{0!r} is not an example, which starts with &apos;- &apos;. Rasa skips it too.</source>
        <translation>{0} 不是示例（示例以 &apos;- &apos; 开头）。Rasa 也会跳过它。</translation>
    </message>
    <message>
        <source>{0!r} is not one of {1}.</source>
        <translation>{0} 不在 {1} 之中。</translation>
    </message>
    <message>
        <source>{0:d} examples</source>
        <translation>{0} 个示例</translation>
    </message>
    <message>
        <source>{0:d} files</source>
        <translation>{0} 个文件</translation>
    </message>
    <message>
        <source>{0:d} of {1:d} slot errors have the right label and a wrong edge. Check that your labels agree on where a slot starts and ends.</source>
        <translation>{1} 个槽位错误中，有 {0} 个标签正确但边界有误。请检查各条标注对槽位起止位置的处理是否一致。</translation>
    </message>
    <message>
        <source>{0:d} out-of-scope utterances got an answer. Label more utterances as “no intent”, or ask for a higher precision.</source>
        <translation>{0} 条超出范围的语句得到了回答。请多标注一些“无意图”语句，或提高目标精确率。</translation>
    </message>
    <message>
        <source>{0:d} pinned utterances</source>
        <translation>{0} 条固定语句</translation>
    </message>
    <message>
        <source>{0:d} rows cannot be read:</source>
        <translation>有 {0} 行无法读取：</translation>
    </message>
    <message>
        <source>{0:d} test utterances</source>
        <translation>{0} 条测试语句</translation>
    </message>
    <message>
        <source>{0:d} times</source>
        <translation>{0} 次</translation>
    </message>
    <message>
        <source>{0:d} utterances</source>
        <translation>{0} 条语句</translation>
    </message>
    <message>
        <source>{0:d} utterances that have an intent got no answer. Add examples like them, or lower the precision if you set one.</source>
        <translation>{0} 条有意图的语句没有得到回答。请补充类似示例；如设置过目标精确率，可将其调低。</translation>
    </message>
    <message>
        <source>{0} Choose with {1}: {2}.</source>
        <translation>{0!m}请用 {1} 选择：{2}。</translation>
    </message>
    <message>
        <source>{0} It is better by more than noise ({1}).</source>
        <translation>{0!m}提升超出了随机波动（{1}）。</translation>
    </message>
    <message>
        <source>{0} It is worse by more than noise ({1}).</source>
        <translation>{0!m}下降超出了随机波动（{1}）。</translation>
    </message>
    <message>
        <source>{0} The difference could be noise ({1}).</source>
        <translation>{0!m}差异可能只是随机波动（{1}）。</translation>
    </message>
    <message>
        <source>{0} already exists. Choose a new or empty folder.</source>
        <translation>{0} 已存在。请选择新的或空的文件夹。</translation>
    </message>
    <message>
        <source>{0} already exists. Choose another name.</source>
        <translation>{0} 已存在。请换一个名称。</translation>
    </message>
    <message>
        <source>{0} and {1:d} more</source>
        <translation>{0}，另有 {1} 个</translation>
    </message>
    <message>
        <source>{0} answered with HTTP status {1}.</source>
        <translation>{0} 返回了 HTTP 状态 {1}。</translation>
    </message>
    <message>
        <source>{0} arrived damaged, and has been deleted.</source>
        <translation>{0} 下载后发现已损坏，已删除。</translation>
    </message>
    <message>
        <source>{0} at an offset that counts an emoji as two characters, which was read so.</source>
        <translation>{0!m}，其偏移量把表情符号计为两个字符，已按此读取。</translation>
    </message>
    <message>
        <source>{0} at line {1}, column {2}.</source>
        <translation>{0!m}，位于第 {1} 行第 {2} 列。</translation>
    </message>
    <message>
        <source>{0} can be read but not written. Choose one of: {1}.</source>
        <translation>{0!m} 只能读取，不能写入。请从以下格式中选择：{1}。</translation>
    </message>
    <message>
        <source>{0} cannot be opened. Check that it is there and that you may read and write it.</source>
        <translation>无法打开 {0}。请确认它存在，且您有读写权限。</translation>
    </message>
    <message>
        <source>{0} cannot be opened: permission is denied, or a program has it open.</source>
        <translation>无法打开 {0}：没有权限，或正被其他程序占用。</translation>
    </message>
    <message>
        <source>{0} cannot be read ({1}). Correct or delete it.</source>
        <translation>无法读取 {0}（{1}）。请修正或删除它。</translation>
    </message>
    <message>
        <source>{0} cannot be removed: {1}.</source>
        <translation>无法移除 {0}：{1}。</translation>
    </message>
    <message>
        <source>{0} cannot be saved: {1}.</source>
        <translation>无法保存 {0}：{1}。</translation>
    </message>
    <message>
        <source>{0} cannot be written: {1}</source>
        <translation>无法写入 {0}：{1}</translation>
    </message>
    <message>
        <source>{0} cannot be written: {1}.</source>
        <translation>无法写入 {0}：{1}。</translation>
    </message>
    <message>
        <source>{0} does not apply: quick effort takes no gradient steps with {1}.</source>
        <translation>{0} 不适用：“快速”强度下，{1} 不做梯度更新。</translation>
    </message>
    <message>
        <source>{0} does not describe a BERT-like encoder.</source>
        <translation>{0} 描述的不是 BERT 类编码器。</translation>
    </message>
    <message>
        <source>{0} does not exist.</source>
        <translation>{0} 不存在。</translation>
    </message>
    <message>
        <source>{0} exists and is not a model, so it is left alone. Choose another folder.</source>
        <translation>{0} 已存在且不是模型，因此未作改动。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>{0} exists and is not an HTML file, so the report will not replace it.</source>
        <translation>{0} 已存在且不是 HTML 文件，报告不会覆盖它。</translation>
    </message>
    <message>
        <source>{0} has been closed.</source>
        <translation>{0} 已关闭。</translation>
    </message>
    <message>
        <source>{0} has no config.json with a {1}.</source>
        <translation>{0} 没有 config.json 及权重文件（{1}）。</translation>
    </message>
    <message>
        <source>{0} has no current model. Train one first.</source>
        <translation>{0} 没有当前模型。请先训练。</translation>
    </message>
    <message>
        <source>{0} has no public model of that name.</source>
        <translation>{0} 上没有该名称的公开模型。</translation>
    </message>
    <message>
        <source>{0} has several sheets. Which one holds the utterances ({1} for all)?</source>
        <translation>{0} 有多个工作表。语句在哪一个中（{1} 表示全部）？</translation>
    </message>
    <message>
        <source>{0} has the answer {1} at {2:d}, where the passage has ended</source>
        <translation>{0!m} 的答案 {1} 标在位置 {2}，已超出段落末尾</translation>
    </message>
    <message>
        <source>{0} has the answer {1} at {2:d}, where the passage has {3}</source>
        <translation>{0!m} 的答案 {1} 标在位置 {2}，但段落在该处是 {3}</translation>
    </message>
    <message>
        <source>{0} has the answer {1} without a usable answer_start</source>
        <translation>{0!m} 的答案 {1} 没有可用的 answer_start</translation>
    </message>
    <message>
        <source>{0} holds a NUL character at position {1}.</source>
        <translation>{0!m}在位置 {1} 含有 NUL 字符。</translation>
    </message>
    <message>
        <source>{0} holds an encoder-decoder model. Choose a BERT-like encoder.</source>
        <translation>{0} 是编码器-解码器模型。请选择 BERT 类编码器。</translation>
    </message>
    <message>
        <source>{0} holds half of a surrogate pair at position {1}.</source>
        <translation>{0!m}在位置 {1} 含有不完整的代理对。</translation>
    </message>
    <message>
        <source>{0} holds other files, which would be lost. Give a new or empty folder.</source>
        <translation>{0} 中有其他文件，写入会使其丢失。请指定新的或空的文件夹。</translation>
    </message>
    <message>
        <source>{0} is a file, and this format is a folder. Give another name.</source>
        <translation>{0} 是文件，而此格式是文件夹。请换一个名称。</translation>
    </message>
    <message>
        <source>{0} is a file, so it is left alone. Choose a new or empty folder.</source>
        <translation>{0} 是文件，因此未作改动。请选择新的或空的文件夹。</translation>
    </message>
    <message>
        <source>{0} is a folder. Give the name of a file.</source>
        <translation>{0} 是文件夹。请指定文件名。</translation>
    </message>
    <message>
        <source>{0} is damaged and cannot be upgraded. It has not been changed.</source>
        <translation>{0} 已损坏，无法升级。文件未被改动。</translation>
    </message>
    <message>
        <source>{0} is damaged, or is not Slotsmith&apos;s. Train again.</source>
        <translation>{0} 已损坏，或不是 Slotsmith 的文件。请重新训练。</translation>
    </message>
    <message>
        <source>{0} is empty.</source>
        <translation>{0!m}为空。</translation>
    </message>
    <message>
        <source>{0} is from a newer Slotsmith (format {1}; this one reads up to {2}). Update Slotsmith to open it.</source>
        <translation>{0} 来自更新版本的 Slotsmith（格式 {1}；当前版本最高支持 {2}）。请更新 Slotsmith 后再打开。</translation>
    </message>
    <message>
        <source>{0} is missing or damaged. Train the model again.</source>
        <translation>{0} 缺失或已损坏。请重新训练模型。</translation>
    </message>
    <message>
        <source>{0} is missing.</source>
        <translation>缺少 {0}。</translation>
    </message>
    <message>
        <source>{0} is nested too deeply: the limit is {1:d} levels.</source>
        <translation>{0!m}嵌套过深：上限为 {1} 层。</translation>
    </message>
    <message>
        <source>{0} is not a copy of {1}: it has {2} layers of width {3}, not {4} of {5}.</source>
        <translation>{0} 不是 {1} 的副本：它有 {2} 层、宽度 {3}，而不是 {4} 层、宽度 {5}。</translation>
    </message>
    <message>
        <source>{0} is not a copy of {1}: it needs config.json, tokenizer files and the weights.</source>
        <translation>{0} 不是 {1} 的副本：需要 config.json、分词器文件和权重。</translation>
    </message>
    <message>
        <source>{0} is not a model folder: it has no {1}.</source>
        <translation>{0} 不是模型文件夹：缺少 {1}。</translation>
    </message>
    <message>
        <source>{0} is not a setting of {1}. It applies to {2}.</source>
        <translation>{0} 不是 {1} 的设置，它适用于 {2}。</translation>
    </message>
    <message>
        <source>{0} is not a shipped model, so it is left alone. Choose a new or empty folder.</source>
        <translation>{0} 不是已发布的模型，因此未作改动。请选择新的或空的文件夹。</translation>
    </message>
    <message>
        <source>{0} is not pretrained, so it cannot suggest. Use {1} or {2}.</source>
        <translation>{0} 未经预训练，无法给出建议。请使用 {1} 或 {2}。</translation>
    </message>
    <message>
        <source>{0} is the model&apos;s own folder, or inside it. Choose another folder.</source>
        <translation>{0} 是模型自身的文件夹或位于其中。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>{0} must be {1}, not {2!r}.</source>
        <translation>{0} 必须是{1!m}，不能是 {2}。</translation>
    </message>
    <message>
        <source>{0} or its folder is read-only, so nothing was stored. Work on a copy.</source>
        <translation>{0} 或其所在文件夹为只读，未能保存。请在副本上操作。</translation>
    </message>
    <message>
        <source>{0} starts from random weights, so it cannot be frozen.</source>
        <translation>{0} 从随机权重开始训练，因此不能冻结。</translation>
    </message>
    <message>
        <source>{0} was added or changed after shipping, and would be lost. Move it away, or choose another folder.</source>
        <translation>{0} 是发布后添加或修改的，继续会使其丢失。请将其移走，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>{0}, line {1:d}: {2}</source>
        <translation>{0} 第 {1} 行：{2!m}</translation>
    </message>
    <message>
        <source>{0}: It holds no utterances.{1}</source>
        <translation>{0}：其中没有语句。{1!m}</translation>
    </message>
    <message>
        <source>{0}: No row has {1!r} in {2!r}.</source>
        <translation>{0}：没有任何一行的 {2} 是 {1}。</translation>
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
        <translation>未得到回答的“无意图”语句</translation>
    </message>
    <message>
        <source>“{0}” ({1:d} of {2:d} found{3}), {4}</source>
        <translation>“{0}”（{2} 个中找到 {1} 个{3!m}）、{4!m}</translation>
    </message>
    <message>
        <source>“{0}” ({1} of {2} found{3})</source>
        <translation>“{0}”（{2} 个中找到 {1} 个{3!m}）</translation>
    </message>
    <message>
        <source>“{0}” and {1}</source>
        <translation>“{0}”和{1!m}</translation>
    </message>
    <message>
        <source>“{0}” and “{1}” were confused {2:d} times.{3}</source>
        <translation>“{0}”和“{1}”被混淆了 {2} 次。{3!m}</translation>
    </message>
    <message>
        <source>“{0}” has no model: its status is {1}.</source>
        <translation>“{0}”没有模型：其状态为{1!m}。</translation>
    </message>
    <message>
        <source>“{0}” is still training. Stop it first.</source>
        <translation>“{0}”仍在训练。请先停止。</translation>
    </message>
</context>
<context>
    <name>pills</name>
    <message>
        <source>No intent</source>
        <translation>无意图</translation>
    </message>
</context>
<context>
    <name>queue</name>
    <message>
        <source>Teaches most first</source>
        <translation>最有价值的优先</translation>
    </message>
    <message>
        <source>Most confident first</source>
        <translation>置信度高的优先</translation>
    </message>
    <message>
        <source>File order</source>
        <translation>文件顺序</translation>
    </message>
    <message>
        <source>Most frequent first</source>
        <translation>出现最多的优先</translation>
    </message>
    <message>
        <source>Current filter</source>
        <translation>当前筛选结果</translation>
    </message>
</context>
<context>
    <name>samples</name>
    <message>
        <source>English. Flights, hotels, tables, taxis and weather. Model-labelled, with some left for you.</source>
        <translation>英语。机票、酒店、订餐位、打车和天气。由模型标注，留了一些给您。</translation>
    </message>
    <message>
        <source>Chinese. Weather, trains, alarms, music, appliances and takeaways. Model-labelled, with some left for you.</source>
        <translation>中文。天气、火车票、闹钟、音乐、家电和外卖。由模型标注，留了一些给您。</translation>
    </message>
</context>
<context>
    <name>titles</name>
    <message>
        <source>Unlabelled</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>Partly labelled</source>
        <translation>部分标注</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>Unlabelled or partly</source>
        <translation>未标注或部分标注</translation>
    </message>
    <message>
        <source>Labelled or partly</source>
        <translation>已标注或部分标注</translation>
    </message>
    <message>
        <source>In conflict</source>
        <translation>有冲突</translation>
    </message>
</context>
<context>
    <name>train</name>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>充分</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>训练强度</translation>
    </message>
    <message>
        <source>no download</source>
        <translation>无需下载</translation>
    </message>
    <message>
        <source>on this machine</source>
        <translation>已在本机</translation>
    </message>
    <message>
        <source>will be downloaded</source>
        <translation>需要下载</translation>
    </message>
    <message>
        <source>{0} download</source>
        <translation>需下载 {0}</translation>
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
        <translation>{0} 小时 {1} 分</translation>
    </message>
    <message>
        <source>about {0} s</source>
        <translation>约 {0} 秒</translation>
    </message>
    <message>
        <source>about {0} min</source>
        <translation>约 {0} 分钟</translation>
    </message>
    <message>
        <source>about {0:.1f} h</source>
        <translation>约 {0:.1f} 小时</translation>
    </message>
    <message>
        <source>{0:.1f} ms</source>
        <translation>{0:.1f} 毫秒</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>{0}, frozen</source>
        <translation>{0}（冻结）</translation>
    </message>
</context>
<context>
    <name>workers</name>
    <message>
        <source>Something unexpected went wrong ({kind}): {error}</source>
        <translation>发生了意外错误（{kind}）：{error}</translation>
    </message>
</context>
</TS>
