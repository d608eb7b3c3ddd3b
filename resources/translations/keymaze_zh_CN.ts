<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Keymaze</name>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>&amp;Another</source>
        <translation>换一个(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>答案(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>地图(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Cases</source>
        <translation>用例(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dark background</source>
        <translation>深色背景(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Jewels:</source>
        <translation>宝石(&amp;J)：</translation>
    </message>
    <message>
        <source>&amp;Judge:</source>
        <translation>题目(&amp;J)：</translation>
    </message>
    <message>
        <source>&amp;Keys:</source>
        <translation>钥匙(&amp;K)：</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>图例(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Memory limit:</source>
        <translation>内存限制(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Only case {case}</source>
        <translation>只导出用例 {case}(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Open in the editor</source>
        <translation>在编辑器中打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Program:</source>
        <translation>程序(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>行数(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run again</source>
        <translation>再次运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>种子(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Time limit:</source>
        <translation>时间限制(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>(blank line)</source>
        <translation>（空行）</translation>
    </message>
    <message>
        <source>1 step</source>
        <translation>1 步</translation>
    </message>
    <message>
        <source>&lt;- this puzzle</source>
        <translation>&lt;- 本题</translation>
    </message>
    <message>
        <source>A board has 1 to {most} rows and columns.</source>
        <translation>地图的行数和列数应在 1 到 {most} 之间。</translation>
    </message>
    <message>
        <source>A board of {rows} x {columns} has room for at most {most} keys that are all needed.</source>
        <translation>{rows} x {columns} 的地图最多容得下 {most} 把全都必需的钥匙。</translation>
    </message>
    <message>
        <source>A board of {rows} x {columns} has too few cells for these items.</source>
        <translation>{rows} x {columns} 的地图格子太少，放不下这些物品。</translation>
    </message>
    <message>
        <source>A compiled program, or a command such as: python solution.py</source>
        <translation>编译好的程序，或一条命令，例如：python solution.py</translation>
    </message>
    <message>
        <source>A corridor that is walked both ways has = or &quot; in place of an arrow.</source>
        <translation>来回都走过的通道用 = 或 &quot; 代替箭头。</translation>
    </message>
    <message>
        <source>A file of {format} holds one case.</source>
        <translation>{format} 的文件只有一个用例。</translation>
    </message>
    <message>
        <source>A large maze</source>
        <translation>大迷宫</translation>
    </message>
    <message>
        <source>A mix</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>A search reached its memory limit, so the export shows it as unfinished.</source>
        <translation>有搜索达到了内存上限，导出结果中记为未完成。</translation>
    </message>
    <message>
        <source>A* over cells</source>
        <translation>格子上的 A*</translation>
    </message>
    <message>
        <source>A* over landmarks</source>
        <translation>关键点上的 A*</translation>
    </message>
    <message>
        <source>About Keymaze</source>
        <translation>关于 Keymaze</translation>
    </message>
    <message>
        <source>Add Case</source>
        <translation>添加用例</translation>
    </message>
    <message>
        <source>Add a Border of Walls</source>
        <translation>加一圈围墙</translation>
    </message>
    <message>
        <source>All {cases} cases were answered rightly.</source>
        <translation>全部 {cases} 个用例都回答正确。</translation>
    </message>
    <message>
        <source>All {cases} cases were answered rightly. A run took up to {seconds:.2f} s and {megabytes} MB.</source>
        <translation>全部 {cases} 个用例都回答正确。单次运行最多用了 {seconds:.2f} 秒、{megabytes} MB。</translation>
    </message>
    <message>
        <source>Alt+arrows</source>
        <translation>Alt+方向键</translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation>Alt+单击</translation>
    </message>
    <message>
        <source>An editor and exact solver for grid mazes with keys, doors and jewels.</source>
        <translation>带钥匙、门和宝石的网格迷宫的编辑器与精确求解器。</translation>
    </message>
    <message>
        <source>Animation (GIF)</source>
        <translation>动画 (GIF)</translation>
    </message>
    <message>
        <source>Another program has changed it since it was opened, and those changes would be lost.</source>
        <translation>文件打开之后被其他程序修改过，那些修改将会丢失。</translation>
    </message>
    <message>
        <source>Another program has changed {name}.</source>
        <translation>其他程序修改了 {name}。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answers (JSON)</source>
        <translation>答案 (JSON)</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Arrows, Home, End, Page Up, Page Down</source>
        <translation>方向键、Home、End、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>返回地图</translation>
    </message>
    <message>
        <source>Best route: {steps}, score {score} of {total}.</source>
        <translation>最优路线：{steps}，得分 {score}（总分 {total}）。</translation>
    </message>
    <message>
        <source>Best route: {steps}.</source>
        <translation>最优路线：{steps}。</translation>
    </message>
    <message>
        <source>Best route: {summary}</source>
        <translation>最优路线：{summary}</translation>
    </message>
    <message>
        <source>Best score against the step limit</source>
        <translation>最高得分随步数限制的变化</translation>
    </message>
    <message>
        <source>Best score against the step limit ({count} of {total} scores):</source>
        <translation>最高得分随步数限制的变化（共 {total} 种得分，列出 {count} 种）：</translation>
    </message>
    <message>
        <source>Best score against the step limit:</source>
        <translation>最高得分随步数限制的变化：</translation>
    </message>
    <message>
        <source>Blocks the way</source>
        <translation>挡住去路</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Breadth-first search over (cell, keys)</source>
        <translation>在（格子，钥匙）上广度优先搜索</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>C&amp;olumns:</source>
        <translation>列数(&amp;O)：</translation>
    </message>
    <message>
        <source>Can be reached</source>
        <translation>可以到达</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Caption with the &amp;answer</source>
        <translation>以答案为标题(&amp;A)</translation>
    </message>
    <message>
        <source>Cas&amp;es:</source>
        <translation>用例数(&amp;E)：</translation>
    </message>
    <message>
        <source>Case {case}</source>
        <translation>用例 {case}</translation>
    </message>
    <message>
        <source>Case {number}</source>
        <translation>用例 {number}</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Cases that catch common mistakes</source>
        <translation>能查出常见错误的用例</translation>
    </message>
    <message>
        <source>Choose your program</source>
        <translation>选择你的程序</translation>
    </message>
    <message>
        <source>Click to change the value</source>
        <translation>点击修改价值</translation>
    </message>
    <message>
        <source>Close Window</source>
        <translation>关闭窗口</translation>
    </message>
    <message>
        <source>Close the timeline (Esc)</source>
        <translation>关闭时间轴 (Esc)</translation>
    </message>
    <message>
        <source>Collect all keys</source>
        <translation>集齐钥匙</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy &amp;input</source>
        <translation>复制输入(&amp;I)</translation>
    </message>
    <message>
        <source>Copy Moves</source>
        <translation>复制走法</translation>
    </message>
    <message>
        <source>Copy as Image</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Copy moves</source>
        <translation>复制走法</translation>
    </message>
    <message>
        <source>Copy the route as U, D, L and R</source>
        <translation>把路线复制为 U、D、L、R</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>运行错误</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>裁剪到选区</translation>
    </message>
    <message>
        <source>Ctrl+wheel, or pinch</source>
        <translation>Ctrl+滚轮，或双指捏合</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete Case</source>
        <translation>删除用例</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Door (a jewel in an HDU 1044 file)</source>
        <translation>门（在 HDU 1044 文件中是宝石）</translation>
    </message>
    <message>
        <source>Door {door} blocks the way, and every way to key {key} passes a locked door.</source>
        <translation>门 {door} 挡住了去路，而通往钥匙 {key} 的每条路都要经过打不开的门。</translation>
    </message>
    <message>
        <source>Door {door} blocks the way, and key {key} is behind door {others}.</source>
        <translation>门 {door} 挡住了去路，而钥匙 {key} 在门 {others} 后面。</translation>
    </message>
    <message>
        <source>Door {door} blocks the way, and key {key} is behind doors {others}.</source>
        <translation>门 {door} 挡住了去路，而钥匙 {key} 在门 {others} 后面。</translation>
    </message>
    <message>
        <source>Door {door} blocks the way, and key {key} is behind its own door.</source>
        <translation>门 {door} 挡住了去路，而钥匙 {key} 就锁在这扇门后面。</translation>
    </message>
    <message>
        <source>Door {door} blocks the way, and key {key} is walled in.</source>
        <translation>门 {door} 挡住了去路，而钥匙 {key} 被墙围住了。</translation>
    </message>
    <message>
        <source>Door {door} blocks the way, and there is no key {key} on the board.</source>
        <translation>门 {door} 挡住了去路，而地图上没有钥匙 {key}。</translation>
    </message>
    <message>
        <source>Door {letter}</source>
        <translation>门 {letter}</translation>
    </message>
    <message>
        <source>Door, opened by the key with its letter</source>
        <translation>门，用相同字母的钥匙打开</translation>
    </message>
    <message>
        <source>Doors, keys and jewels</source>
        <translation>门、钥匙和宝石</translation>
    </message>
    <message>
        <source>Draft: {fault}</source>
        <translation>草稿：{fault}</translation>
    </message>
    <message>
        <source>Drag the grip at an edge</source>
        <translation>拖动边上的手柄</translation>
    </message>
    <message>
        <source>Draw on from the cursor</source>
        <translation>从光标处接着画</translation>
    </message>
    <message>
        <source>Drawing (PDF)</source>
        <translation>矢量图 (PDF)</translation>
    </message>
    <message>
        <source>Drawing (SVG)</source>
        <translation>矢量图 (SVG)</translation>
    </message>
    <message>
        <source>Drawing the picture…</source>
        <translation>正在绘制图片…</translation>
    </message>
    <message>
        <source>Duplicate Case</source>
        <translation>复制用例</translation>
    </message>
    <message>
        <source>Each of these cases is answered rightly alone. Something is left over from one case to the next: an array, a queue, or input not yet read.</source>
        <translation>这些用例单独运行都能答对。有东西从上一个用例残留了下来：数组、队列，或者没读完的输入。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Every move is legal, but the goal is not met at the end.</source>
        <translation>每一步都合法，但走完后没有达成目标。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望输出</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting {name}…</source>
        <translation>正在导出 {name}…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Failing input</source>
        <translation>出错的输入</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Filled rectangle</source>
        <translation>实心矩形</translation>
    </message>
    <message>
        <source>Find the smallest maze that breaks your program</source>
        <translation>找出让你的程序出错的最小迷宫</translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation>适合窗口</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>左右翻转</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>上下翻转</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Floor, wall, start, exit, jewel</source>
        <translation>空地、墙、起点、出口、宝石</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>For a blog, slides or a chat.</source>
        <translation>适合博客、幻灯片或聊天。</translation>
    </message>
    <message>
        <source>For one run. Automatic is generous, and grows with the input.</source>
        <translation>针对单次运行。“自动”比较宽松，并随输入增大而放宽。</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Give the command that runs your program.</source>
        <translation>请给出运行你的程序的命令。</translation>
    </message>
    <message>
        <source>Go &amp;past the judge&apos;s bounds</source>
        <translation>允许超出原题范围(&amp;P)</translation>
    </message>
    <message>
        <source>Go back to editing (Esc)</source>
        <translation>返回编辑 (Esc)</translation>
    </message>
    <message>
        <source>Go back to the start (Home)</source>
        <translation>回到起点 (Home)</translation>
    </message>
    <message>
        <source>Go down. The best way from here takes {steps}.</source>
        <translation>向下走。从这里出发的最优路线还要 {steps}。</translation>
    </message>
    <message>
        <source>Go left. The best way from here takes {steps}.</source>
        <translation>向左走。从这里出发的最优路线还要 {steps}。</translation>
    </message>
    <message>
        <source>Go right. The best way from here takes {steps}.</source>
        <translation>向右走。从这里出发的最优路线还要 {steps}。</translation>
    </message>
    <message>
        <source>Go to the Board</source>
        <translation>转到地图</translation>
    </message>
    <message>
        <source>Go up. The best way from here takes {steps}.</source>
        <translation>向上走。从这里出发的最优路线还要 {steps}。</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Illegal move</source>
        <translation>不合法的一步</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Impossible. {reason}</source>
        <translation>无解。{reason}</translation>
    </message>
    <message>
        <source>Impossible: no route reaches the goal.</source>
        <translation>无解：没有路线能达成目标。</translation>
    </message>
    <message>
        <source>Impossible: the shortest route takes {steps}.</source>
        <translation>无解：最短路线需要 {steps}。</translation>
    </message>
    <message>
        <source>In {format} the goal is the keys, so there must be at least one.</source>
        <translation>{format} 的目标是集齐钥匙，所以至少要有一把。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>It also holds text that is no part of a case, which would be lost.</source>
        <translation>文件里还有不属于任何用例的文本，这些文本将会丢失。</translation>
    </message>
    <message>
        <source>It answers only the first case. Read cases until there are no more.</source>
        <translation>它只回答了第一个用例。请一直读到没有用例为止。</translation>
    </message>
    <message>
        <source>It answers rightly and then goes on, as if it never noticed the end of the input.</source>
        <translation>它先答对了，然后还在继续，好像没有发现输入已经结束。</translation>
    </message>
    <message>
        <source>It behaves as if a door used up its key, but a key is kept.</source>
        <translation>它的表现就像开门会消耗钥匙，但钥匙是一直保留的。</translation>
    </message>
    <message>
        <source>It behaves as if a key met twice were added twice. Use | on the mask, not +.</source>
        <translation>它的表现就像同一把钥匙被加了两次。对掩码请用 |，不要用 +。</translation>
    </message>
    <message>
        <source>It behaves as if a key met twice were dropped. Use | on the mask, not ^.</source>
        <translation>它的表现就像第二次遇到同一把钥匙时把它丢掉了。对掩码请用 |，不要用 ^。</translation>
    </message>
    <message>
        <source>It behaves as if a key taken on one route were gone for all others. Leave it on the board.</source>
        <translation>它的表现就像一条路线拿走钥匙后，其他路线就拿不到了。请把钥匙留在地图上。</translation>
    </message>
    <message>
        <source>It behaves as if any key opened every door.</source>
        <translation>它的表现就像任何一把钥匙都能打开所有的门。</translation>
    </message>
    <message>
        <source>It behaves as if doors needed no key.</source>
        <translation>它的表现就像开门不需要钥匙。</translation>
    </message>
    <message>
        <source>It behaves as if doors never opened.</source>
        <translation>它的表现就像门永远打不开。</translation>
    </message>
    <message>
        <source>It behaves as if exactly {limit} steps were allowed, but the route must take fewer.</source>
        <translation>它的表现就像允许恰好走 {limit} 步，但步数必须比这更少。</translation>
    </message>
    <message>
        <source>It behaves as if exactly {limit} steps were too many, but they are allowed.</source>
        <translation>它的表现就像不允许恰好走 {limit} 步，但其实是允许的。</translation>
    </message>
    <message>
        <source>It behaves as if no cell could be visited twice. Mark a cell together with the keys held.</source>
        <translation>它的表现就像每个格子只能访问一次。标记格子时要连同持有的钥匙一起标记。</translation>
    </message>
    <message>
        <source>It behaves as if only door {door} could open. Is mask &amp; bit compared with 1?</source>
        <translation>它的表现就像只有门 {door} 能打开。是不是把 mask &amp; bit 和 1 比较了？</translation>
    </message>
    <message>
        <source>It behaves as if only the first exit in the text counted.</source>
        <translation>它的表现就像只有文本中的第一个出口才算数。</translation>
    </message>
    <message>
        <source>It behaves as if only the last exit in the text counted.</source>
        <translation>它的表现就像只有文本中的最后一个出口才算数。</translation>
    </message>
    <message>
        <source>It behaves as if only the number of keys held mattered to a visited cell, not which keys.</source>
        <translation>它的表现就像判重时只看钥匙的数量，而不看是哪几把。</translation>
    </message>
    <message>
        <source>It behaves as if the exit could not be crossed and returned to.</source>
        <translation>它的表现就像不能穿过出口再折回来。</translation>
    </message>
    <message>
        <source>It behaves as if the last letter, {jewel}, were no jewel.</source>
        <translation>它的表现就像最后一个字母 {jewel} 不是宝石。</translation>
    </message>
    <message>
        <source>It behaves as if the last letter, {key}, were no key and no door.</source>
        <translation>它的表现就像最后一个字母 {key} 既不是钥匙也不是门。</translation>
    </message>
    <message>
        <source>It behaves as if the start could not be stepped on again.</source>
        <translation>它的表现就像起点不能再次经过。</translation>
    </message>
    <message>
        <source>It behaves as if there were no step limit.</source>
        <translation>它的表现就像没有步数限制。</translation>
    </message>
    <message>
        <source>It behaves as if {limit} + 1 steps were allowed, but {limit} is the most.</source>
        <translation>它的表现就像允许走 {limit} + 1 步，但最多只能走 {limit} 步。</translation>
    </message>
    <message>
        <source>It behaves as if {limit} - 1 steps were too many, but they are allowed.</source>
        <translation>它的表现就像不允许走 {limit} - 1 步，但其实是允许的。</translation>
    </message>
    <message>
        <source>It counts one step too many, as if the start were a step.</source>
        <translation>它多算了一步，好像把起点也算作了一步。</translation>
    </message>
    <message>
        <source>It gives jewels their values in reading order, not by letter.</source>
        <translation>它按宝石出现的顺序而不是按字母来分配价值。</translation>
    </message>
    <message>
        <source>It is right once key {key} has an earlier letter. Do its arrays hold all {count} keys?</source>
        <translation>把钥匙 {key} 换成更靠前的字母后它就对了。数组是否容得下全部 {count} 把钥匙？</translation>
    </message>
    <message>
        <source>It is right once walls make the board square, as if rows and columns were swapped somewhere.</source>
        <translation>用墙把地图补成正方形后它就对了，好像某处把行和列弄反了。</translation>
    </message>
    <message>
        <source>It now reads as {format}.</source>
        <translation>现在可以按 {format} 格式读取了。</translation>
    </message>
    <message>
        <source>It numbers every case as the first.</source>
        <translation>它把每个用例都编成了第一号。</translation>
    </message>
    <message>
        <source>It says “Impossible” when the exit can be reached with a score of 0.</source>
        <translation>能以 0 分到达出口时，它却输出了“Impossible”。</translation>
    </message>
    <message>
        <source>It takes only the jewels on a shortest way out, as if no cell could be visited twice or the first arrival at the exit ended the search.</source>
        <translation>它只拿了最短出路上的宝石，好像格子不能重复访问，或者第一次到达出口就结束了搜索。</translation>
    </message>
    <message>
        <source>Itinerary</source>
        <translation>路线行程</translation>
    </message>
    <message>
        <source>Jewel</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Jewel value</source>
        <translation>宝石价值</translation>
    </message>
    <message>
        <source>Jewel values</source>
        <translation>宝石价值</translation>
    </message>
    <message>
        <source>Jewel {jewel} ({value}) is left behind. The search for a route to it did not finish.</source>
        <translation>没有拿宝石 {jewel}（{value}）。寻找通往它的路线的搜索没有完成。</translation>
    </message>
    <message>
        <source>Jewel {jewel} ({value}) is left behind: even alone it needs {steps}.</source>
        <translation>没有拿宝石 {jewel}（{value}）：即使只拿它也需要 {steps}。</translation>
    </message>
    <message>
        <source>Jewel {jewel} ({value}) is left behind: it cannot be reached.</source>
        <translation>没有拿宝石 {jewel}（{value}）：它无法到达。</translation>
    </message>
    <message>
        <source>Jewel {jewel} ({value}) is left behind: it fits alone, in {steps}, but not with those taken.</source>
        <translation>没有拿宝石 {jewel}（{value}）：只拿它需要 {steps}，来得及，但无法与已选的宝石兼得。</translation>
    </message>
    <message>
        <source>Jewel {jewel} is left behind: it is worth nothing.</source>
        <translation>没有拿宝石 {jewel}：它的价值为零。</translation>
    </message>
    <message>
        <source>Jewel {letter}</source>
        <translation>宝石 {letter}</translation>
    </message>
    <message>
        <source>Jewel {letter}: {value}</source>
        <translation>宝石 {letter}：{value}</translation>
    </message>
    <message>
        <source>Jewels</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Jewels against the clock</source>
        <translation>限时寻宝</translation>
    </message>
    <message>
        <source>Jewels are left out here: this search finds the shortest route, not the best score.</source>
        <translation>这里不考虑宝石：这个搜索求的是最短路线，而不是最高得分。</translation>
    </message>
    <message>
        <source>Jewels: {held} ({mask}), score {score}</source>
        <translation>宝石：{held}（{mask}），得分 {score}</translation>
    </message>
    <message>
        <source>Judge&apos;s output</source>
        <translation>评测答案</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>Keep one of them.</source>
        <translation>请只保留一个。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Key {key} is a shortcut that saves {steps}: without it the shortest route takes {count}.</source>
        <translation>钥匙 {key} 是捷径，能省 {steps}：没有它，最短路线的步数是 {count}。</translation>
    </message>
    <message>
        <source>Key {key} is not required, but the search for what it saves did not finish.</source>
        <translation>钥匙 {key} 不是必需的，但计算它能省几步的搜索没有完成。</translation>
    </message>
    <message>
        <source>Key {key} is part of the goal, and is taken at step {step}.</source>
        <translation>钥匙 {key} 是目标的一部分，在第 {step} 步拿到。</translation>
    </message>
    <message>
        <source>Key {key} is required: no exit can be reached without it.</source>
        <translation>钥匙 {key} 是必需的：没有它就到不了任何出口。</translation>
    </message>
    <message>
        <source>Key {key} is spare for the exit, but the route with the best score uses it.</source>
        <translation>钥匙 {key} 对到达出口是多余的，但得分最高的路线用到了它。</translation>
    </message>
    <message>
        <source>Key {key} is spare: the exit is as near without it.</source>
        <translation>钥匙 {key} 是多余的：没有它，到出口的步数也不变。</translation>
    </message>
    <message>
        <source>Key {letter}</source>
        <translation>钥匙 {letter}</translation>
    </message>
    <message>
        <source>Keyboard, on the board</source>
        <translation>键盘（在地图上）</translation>
    </message>
    <message>
        <source>Keymaze runs your program on inputs that the judge would allow, and shrinks the first that it gets wrong.

The program must read standard input and write standard output, as it does on the judge.</source>
        <translation>Keymaze 用符合原题要求的输入运行你的程序，并把第一个出错的输入缩到最小。

程序必须像在评测机上一样，从标准输入读取、向标准输出写入。</translation>
    </message>
    <message>
        <source>Keymaze stopped before {name} was saved.</source>
        <translation>Keymaze 在保存 {name} 之前意外退出了。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>钥匙与门</translation>
    </message>
    <message>
        <source>Keys and jewels together</source>
        <translation>钥匙加宝石</translation>
    </message>
    <message>
        <source>Keys {keys} are spare: the exit is as near without any one of them.</source>
        <translation>钥匙 {keys} 是多余的：少了其中任何一把，到出口的步数都不变。</translation>
    </message>
    <message>
        <source>Keys: {held}</source>
        <translation>钥匙：{held}</translation>
    </message>
    <message>
        <source>Keys: {held} ({mask})</source>
        <translation>钥匙：{held}（{mask}）</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>文件类型</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>字母</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Likely cause: {cause}</source>
        <translation>可能的原因：{cause}</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Line {line} of the output should be blank.</source>
        <translation>输出的第 {line} 行应当是空行。</translation>
    </message>
    <message>
        <source>Line {line} of the output should be “{expected}”.</source>
        <translation>输出的第 {line} 行应当是“{expected}”。</translation>
    </message>
    <message>
        <source>Line {line} of the output should be “{expected}”; only the punctuation or the capitals differ.</source>
        <translation>输出的第 {line} 行应当是“{expected}”；只有标点或大小写不同。</translation>
    </message>
    <message>
        <source>Locked out: every way to an exit passes a door whose key cannot be had.</source>
        <translation>被门锁住：通往出口的每条路上，都有一扇拿不到钥匙的门。</translation>
    </message>
    <message>
        <source>Locked out: key {key} lies behind a door that cannot be opened.</source>
        <translation>被门锁住：钥匙 {key} 在一扇打不开的门后面。</translation>
    </message>
    <message>
        <source>Locked out: keys {keys} lie behind doors that cannot be opened.</source>
        <translation>被门锁住：钥匙 {keys} 在打不开的门后面。</translation>
    </message>
    <message>
        <source>Looking for the best way from here…</source>
        <translation>正在寻找从这里出发的最优路线…</translation>
    </message>
    <message>
        <source>Looking for the cause…</source>
        <translation>正在查找原因…</translation>
    </message>
    <message>
        <source>Loose</source>
        <translation>松</translation>
    </message>
    <message>
        <source>M is out of range; a case has from 0 to 26 jewels</source>
        <translation>M 超出范围；一个用例有 0 到 26 颗宝石</translation>
    </message>
    <message>
        <source>M is {jewels}, but the number of jewel values is {found}</source>
        <translation>M 是 {jewels}，但给出了 {found} 个宝石价值</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move Case Down</source>
        <translation>下移用例</translation>
    </message>
    <message>
        <source>Move Case Up</source>
        <translation>上移用例</translation>
    </message>
    <message>
        <source>Move case</source>
        <translation>移动用例</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>移动选区</translation>
    </message>
    <message>
        <source>Move {number} ({move}), from row {row}, column {column}, is illegal: {reason}.</source>
        <translation>第 {number} 步（{move}，从第 {row} 行第 {column} 列出发）不合法：{reason}。</translation>
    </message>
    <message>
        <source>Moves:</source>
        <translation>走法：</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>New Random Puzzle…</source>
        <translation>新建随机谜题…</translation>
    </message>
    <message>
        <source>New Window</source>
        <translation>新建窗口</translation>
    </message>
    <message>
        <source>New random puzzle</source>
        <translation>新建随机谜题</translation>
    </message>
    <message>
        <source>New size</source>
        <translation>新的大小</translation>
    </message>
    <message>
        <source>Next Case</source>
        <translation>下一个用例</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>No failure found</source>
        <translation>没有发现错误</translation>
    </message>
    <message>
        <source>No higher limit would score more.</source>
        <translation>再提高限制也不会得到更高的分。</translation>
    </message>
    <message>
        <source>No jewel is left behind.</source>
        <translation>所有宝石都拿到了。</translation>
    </message>
    <message>
        <source>No key was picked up, so one board holds the whole search.</source>
        <translation>没有拿到任何钥匙，所以一张地图就是全部搜索。</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save often. {reason}</source>
        <translation>无法保留恢复副本，请经常保存。{reason}</translation>
    </message>
    <message>
        <source>No route meets the goal within the limit. The search with no limit did not finish.</source>
        <translation>在限制内没有路线能达成目标。不限步数的搜索没有完成。</translation>
    </message>
    <message>
        <source>No start yet</source>
        <translation>还没有起点</translation>
    </message>
    <message>
        <source>No such puzzle was found at {rows} x {columns}. Try a larger board or fewer items.</source>
        <translation>在 {rows} x {columns} 的地图上没有找到这样的谜题。请加大地图或减少物品。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not a step to spare</source>
        <translation>一步不多</translation>
    </message>
    <message>
        <source>Not every limit could be tried in time; the scores shown are exact.</source>
        <translation>时间有限，没能尝试所有限制；列出的得分都是精确的。</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>没有导出任何内容。</translation>
    </message>
    <message>
        <source>On standard error</source>
        <translation>标准错误输出</translation>
    </message>
    <message>
        <source>On this board a “visited” of cells alone happens to give the same answer.</source>
        <translation>在这张地图上，只记录格子的“visited”碰巧也能得到相同的答案。</translation>
    </message>
    <message>
        <source>One step back (Left)</source>
        <translation>后退一步 (←)</translation>
    </message>
    <message>
        <source>One step on (Right)</source>
        <translation>前进一步 (→)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open field</source>
        <translation>开阔地</translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation>正在打开 {name}…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Order of pickups</source>
        <translation>拾取顺序</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Overwrite {name}?</source>
        <translation>要覆盖 {name} 吗？</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Past the judge&apos;s bounds: {reason}</source>
        <translation>超出原题范围：{reason}</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Paste Moves</source>
        <translation>粘贴走法</translation>
    </message>
    <message>
        <source>Paste moves</source>
        <translation>粘贴走法</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>粘贴的内容</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>暂停 (空格)</translation>
    </message>
    <message>
        <source>Pick a tile</source>
        <translation>吸取图块</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>图片 (PNG)</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Place one, or type @ on the board.</source>
        <translation>放置一个起点，或在地图上键入 @。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>播放 (空格)</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>正在准备预览…</translation>
    </message>
    <message>
        <source>Preparing the search</source>
        <translation>正在准备搜索</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Previous Case</source>
        <translation>上一个用例</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Raise the limit to {name} = {number}</source>
        <translation>把限制提高到 {name} = {number}</translation>
    </message>
    <message>
        <source>Raise the limit to {number}</source>
        <translation>把限制提高到 {number}</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机谜题</translation>
    </message>
    <message>
        <source>Reach an exit</source>
        <translation>到达出口</translation>
    </message>
    <message>
        <source>Recover the unsaved work?</source>
        <translation>要恢复未保存的内容吗？</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>Reloaded, because another program changed the file.</source>
        <translation>文件被其他程序修改，已重新载入。</translation>
    </message>
    <message>
        <source>Reloading it would drop your unsaved edits.</source>
        <translation>重新载入会丢弃你尚未保存的修改。</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Replay a string of U, D, L and R</source>
        <translation>回放一串 U、D、L、R</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Resize board</source>
        <translation>调整地图大小</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>调整大小…</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Right-drag</source>
        <translation>按住右键拖动</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Route in text</source>
        <translation>文本路线</translation>
    </message>
    <message>
        <source>Route, in the colour of what it fetches next</source>
        <translation>路线，颜色与下一个要拿的物品相同</translation>
    </message>
    <message>
        <source>Route, too long for the limit</source>
        <translation>路线，超出步数限制</translation>
    </message>
    <message>
        <source>Row {row}, column {column}</source>
        <translation>第 {row} 行，第 {column} 列</translation>
    </message>
    <message>
        <source>Row {row}, column {column} was visited at step {first} (keys: {before}) and again at step {again} (keys: {after}). Other keys open other doors, so that is a new state: “visited” must hold the key set as well as the cell.</source>
        <translation>第 {row} 行第 {column} 列在第 {first} 步访问过（钥匙：{before}），在第 {again} 步又被访问（钥匙：{after}）。不同的钥匙能开不同的门，所以这是一个新状态：“visited”必须同时记录格子和钥匙集合。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Rows or columns to add at each edge. A negative number removes them.</source>
        <translation>每条边要增加的行数或列数。负数表示删除。</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>种子(&amp;E)：</translation>
    </message>
    <message>
        <source>S&amp;hape:</source>
        <translation>形状(&amp;H)：</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save the changes to {name}?</source>
        <translation>要保存对 {name} 的修改吗？</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>正在保存 {name}…</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Score {score} in {steps}</source>
        <translation>得分 {score}，用了 {steps}</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search &amp;for:</source>
        <translation>查找时长(&amp;F)：</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Sharp at any size, for print and LaTeX.</source>
        <translation>任意缩放都清晰，适合打印和 LaTeX。</translation>
    </message>
    <message>
        <source>Sharp at any size, for the web.</source>
        <translation>任意缩放都清晰，适合网页。</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+单击</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Show the &amp;route</source>
        <translation>显示路线(&amp;R)</translation>
    </message>
    <message>
        <source>Shrinking stopped early, at {cells} cells.</source>
        <translation>缩小提前结束，还剩 {cells} 格。</translation>
    </message>
    <message>
        <source>Shrunk to 1 cell.</source>
        <translation>已缩小到 1 格。</translation>
    </message>
    <message>
        <source>Shrunk to {cells} cells.</source>
        <translation>已缩小到 {cells} 格。</translation>
    </message>
    <message>
        <source>Skipped text that is no part of a case, from line {line}: “{text}”</source>
        <translation>已跳过不属于任何用例的文本，从第 {line} 行起：“{text}”</translation>
    </message>
    <message>
        <source>So many keys and jewels are too much for the solver to prove. Ask for fewer.</source>
        <translation>钥匙和宝石太多，求解器无法给出证明。请减少一些。</translation>
    </message>
    <message>
        <source>Sol&amp;vable:</source>
        <translation>有解(&amp;V)：</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Solve from here (H)</source>
        <translation>从这里求解 (H)</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>Some bytes were not UTF-8 text, and were read as spacing.</source>
        <translation>有些字节不是 UTF-8 文本，已按空白处理。</translation>
    </message>
    <message>
        <source>Some cases</source>
        <translation>部分用例</translation>
    </message>
    <message>
        <source>Something went wrong in Keymaze. Your document is still open, and can be saved.</source>
        <translation>Keymaze 出了点问题。文档仍然打开着，可以保存。</translation>
    </message>
    <message>
        <source>Space+drag, middle-drag, wheel, or two fingers</source>
        <translation>空格+拖动、中键拖动、滚轮或双指滑动</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新分析</translation>
    </message>
    <message>
        <source>Start playing</source>
        <translation>开始试玩</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>States: {states} · in the frontier: {frontier} · key sets: {sets}</source>
        <translation>状态：{states} · 当前层：{frontier} · 钥匙集合：{sets}</translation>
    </message>
    <message>
        <source>Status, steps, score and moves, for scripts.</source>
        <translation>状态、步数、得分和走法，供脚本使用。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Step &amp;limit:</source>
        <translation>步数限制(&amp;L)：</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>步数限制</translation>
    </message>
    <message>
        <source>Step {step}</source>
        <translation>第 {step} 步</translation>
    </message>
    <message>
        <source>Step {step} of {last}</source>
        <translation>第 {step} 步，共 {last} 步</translation>
    </message>
    <message>
        <source>Steps &lt; {name}</source>
        <translation>步数 &lt; {name}</translation>
    </message>
    <message>
        <source>Steps a second</source>
        <translation>每秒步数</translation>
    </message>
    <message>
        <source>Steps {first} to {last}</source>
        <translation>第 {first} 到 {last} 步</translation>
    </message>
    <message>
        <source>Steps ≤ {name}</source>
        <translation>步数 ≤ {name}</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>停止 (Esc)</translation>
    </message>
    <message>
        <source>Stop here: nothing more can be gained.</source>
        <translation>停在这里即可：不会再有收获了。</translation>
    </message>
    <message>
        <source>Stop playing</source>
        <translation>结束试玩</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Take back a move (Backspace)</source>
        <translation>退回一步 (Backspace)</translation>
    </message>
    <message>
        <source>Test My Program…</source>
        <translation>对拍我的程序…</translation>
    </message>
    <message>
        <source>Test my program</source>
        <translation>对拍我的程序</translation>
    </message>
    <message>
        <source>Testing: {cases} cases right so far…</source>
        <translation>正在测试：已答对 {cases} 个用例…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Text to mend</source>
        <translation>待修正的文本</translation>
    </message>
    <message>
        <source>That is no proof. If the judge still refuses the program, set the judge&apos;s own time and memory limits, search for longer, or try another seed.</source>
        <translation>这并不能证明程序正确。如果评测仍不通过，请设成原题的时间和内存限制、延长查找时间，或换一个种子。</translation>
    </message>
    <message>
        <source>That is too long: up to {most} characters can be pasted.</source>
        <translation>内容太长：最多可以粘贴 {most} 个字符。</translation>
    </message>
    <message>
        <source>The answers are right, but a blank line follows the last one.</source>
        <translation>答案都对，但最后一个答案后面多了一个空行。</translation>
    </message>
    <message>
        <source>The answers are right, but a blank line is missing after line {line}.</source>
        <translation>答案都对，但第 {line} 行之后少了一个空行。</translation>
    </message>
    <message>
        <source>The answers are right, but line {line} is spaced or broken differently.</source>
        <translation>答案都对，但第 {line} 行的空格或换行不一样。</translation>
    </message>
    <message>
        <source>The answers are right, but line {line} should not be blank.</source>
        <translation>答案都对，但第 {line} 行不应当是空行。</translation>
    </message>
    <message>
        <source>The arrow keys move the walker. Backspace takes back a move, H gives a hint, and Esc stops.</source>
        <translation>用方向键行走。Backspace 退回一步，H 给出提示，Esc 结束。</translation>
    </message>
    <message>
        <source>The best score is {score}, in {steps}.</source>
        <translation>最高得分是 {score}，用了 {steps}。</translation>
    </message>
    <message>
        <source>The case as text</source>
        <translation>用例的文本</translation>
    </message>
    <message>
        <source>The command has a quotation mark that is never closed.</source>
        <translation>命令中有一个引号没有闭合。</translation>
    </message>
    <message>
        <source>The file can no longer be read, so what you see is unsaved. {reason}</source>
        <translation>文件已无法读取，当前内容处于未保存状态。{reason}</translation>
    </message>
    <message>
        <source>The file would pass {megabytes} MB, the most that Keymaze reads.</source>
        <translation>文件将超过 {megabytes} MB，这是 Keymaze 能读取的上限。</translation>
    </message>
    <message>
        <source>The format that this puzzle is saved in</source>
        <translation>这个谜题保存时使用的格式</translation>
    </message>
    <message>
        <source>The frontier is empty and the goal was never met, so the puzzle is impossible.</source>
        <translation>队列已空，目标仍未达成，所以无解。</translation>
    </message>
    <message>
        <source>The frontier meets the goal after {steps}, so no route is shorter.</source>
        <translation>搜索在 {steps}后首次达成目标，所以没有更短的路线。</translation>
    </message>
    <message>
        <source>The goal cannot be met, from here or from the start.</source>
        <translation>无论从这里还是从起点出发，都无法达成目标。</translation>
    </message>
    <message>
        <source>The input that failed is now answered rightly.</source>
        <translation>之前出错的输入现在回答正确了。</translation>
    </message>
    <message>
        <source>The letter of the next key, door or jewel</source>
        <translation>下一把钥匙、下一扇门或下一颗宝石的字母</translation>
    </message>
    <message>
        <source>The limit allows no further step and the goal was never met, so the puzzle is impossible.</source>
        <translation>限制不允许再走一步，目标仍未达成，所以无解。</translation>
    </message>
    <message>
        <source>The output goes on after the last answer.</source>
        <translation>最后一个答案之后还有多余的输出。</translation>
    </message>
    <message>
        <source>The output stops after line {line}.</source>
        <translation>输出在第 {line} 行之后就停止了。</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>The program cannot be run</source>
        <translation>程序无法运行</translation>
    </message>
    <message>
        <source>The program ended with exit status {status}.</source>
        <translation>程序以退出码 {status} 结束。</translation>
    </message>
    <message>
        <source>The program printed more than {kilobytes} KB.</source>
        <translation>程序的输出超过了 {kilobytes} KB。</translation>
    </message>
    <message>
        <source>The program printed nothing. It must read standard input and write standard output.</source>
        <translation>程序没有任何输出。它必须从标准输入读取、向标准输出写入。</translation>
    </message>
    <message>
        <source>The program used more than {megabytes:.0f} MB.</source>
        <translation>程序使用的内存超过了 {megabytes:.0f} MB。</translation>
    </message>
    <message>
        <source>The program was still running after {seconds:.3g} s.</source>
        <translation>程序运行了 {seconds:.3g} 秒仍未结束。</translation>
    </message>
    <message>
        <source>The program “{name}” is in this folder, so write it as ./{name}</source>
        <translation>程序“{name}”在当前文件夹中，请写成 ./{name}</translation>
    </message>
    <message>
        <source>The program “{name}” was not found.</source>
        <translation>找不到程序“{name}”。</translation>
    </message>
    <message>
        <source>The recovery copy {path} could not be read.</source>
        <translation>无法读取恢复副本 {path}。</translation>
    </message>
    <message>
        <source>The ring marks where the steps run out.</source>
        <translation>圆圈标出了步数用完的位置。</translation>
    </message>
    <message>
        <source>The route drawn in characters, with its legs and moves.</source>
        <translation>用字符画出的路线，附各段行程和走法。</translation>
    </message>
    <message>
        <source>The route may take this many steps, and no more.</source>
        <translation>路线最多可以走这么多步。</translation>
    </message>
    <message>
        <source>The route must take fewer steps than this.</source>
        <translation>路线的步数必须小于这个数。</translation>
    </message>
    <message>
        <source>The same seed tries the same inputs.</source>
        <translation>相同的种子会尝试相同的输入。</translation>
    </message>
    <message>
        <source>The search could not finish.</source>
        <translation>搜索未能完成。</translation>
    </message>
    <message>
        <source>The search did not finish, so no route is known.</source>
        <translation>搜索没有完成，所以还不知道路线。</translation>
    </message>
    <message>
        <source>The search did not finish, so the answer is not known. That does not mean impossible.</source>
        <translation>搜索没有完成，所以答案未知。这不代表无解。</translation>
    </message>
    <message>
        <source>The search for the best score did not finish. With jewels ignored, {steps} would do.</source>
        <translation>求最高得分的搜索没有完成。不考虑宝石的话，{steps}就够了。</translation>
    </message>
    <message>
        <source>The search from here did not finish.</source>
        <translation>从这里出发的搜索没有完成。</translation>
    </message>
    <message>
        <source>The search ran out of memory, so there may or may not be a route.</source>
        <translation>搜索用尽了内存，所以无法确定是否有路线。</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>搜索已取消。</translation>
    </message>
    <message>
        <source>The search, with one board for each key set</source>
        <translation>搜索过程，每个钥匙集合一张地图</translation>
    </message>
    <message>
        <source>The shaded cells can be reached.</source>
        <translation>着色的格子可以到达。</translation>
    </message>
    <message>
        <source>The shortest route that takes every key has {steps}.</source>
        <translation>集齐所有钥匙的最短路线是 {steps}。</translation>
    </message>
    <message>
        <source>The shortest route to the exit takes {steps}.</source>
        <translation>到出口的最短路线是 {steps}。</translation>
    </message>
    <message>
        <source>The system ended the program: {fault}.</source>
        <translation>系统终止了程序：{fault}。</translation>
    </message>
    <message>
        <source>The usual solution spreads from the start one step at a time. Each set of keys gets a board of its own, and picking up a key leads from one board to another.</source>
        <translation>常见解法从起点出发，逐步向外扩展。每个钥匙集合各有一张地图，拿到钥匙就从一张地图进入另一张。</translation>
    </message>
    <message>
        <source>The walk from start to end. The preview is its last frame.</source>
        <translation>从头到尾的行走过程。预览是最后一帧。</translation>
    </message>
    <message>
        <source>The {format} format cannot hold this.</source>
        <translation>{format} 格式无法保存这些内容。</translation>
    </message>
    <message>
        <source>There are no moves to paste. Copy a string such as RRDDL first.</source>
        <translation>没有可粘贴的走法。请先复制一串走法，例如 RRDDL。</translation>
    </message>
    <message>
        <source>There is no answer yet.</source>
        <translation>还没有答案。</translation>
    </message>
    <message>
        <source>There is no exit on the board.</source>
        <translation>地图上没有出口。</translation>
    </message>
    <message>
        <source>There is no route. The Why tab gives the reason.</source>
        <translation>没有可行路线。“原因”页给出了解释。</translation>
    </message>
    <message>
        <source>This board is too large to show: it has {count} cells, and the search is shown on up to {most}.</source>
        <translation>地图太大，无法演示：它有 {count} 格，而搜索演示最多支持 {most} 格。</translation>
    </message>
    <message>
        <source>This is still a draft: {fault}.</source>
        <translation>这还只是草稿：{fault}。</translation>
    </message>
    <message>
        <source>This judge allows at most {most} cases in a file.</source>
        <translation>原题的一个文件最多有 {most} 个用例。</translation>
    </message>
    <message>
        <source>This judge allows at most {most} keys.</source>
        <translation>原题最多允许 {most} 把钥匙。</translation>
    </message>
    <message>
        <source>This judge allows {least} to {most} jewels.</source>
        <translation>原题允许 {least} 到 {most} 颗宝石。</translation>
    </message>
    <message>
        <source>This judge allows {least} to {most} rows and columns.</source>
        <translation>原题允许的行数和列数是 {least} 到 {most}。</translation>
    </message>
    <message>
        <source>This judge takes one case in a file.</source>
        <translation>原题的一个文件只有一个用例。</translation>
    </message>
    <message>
        <source>This judge wants a step limit.</source>
        <translation>原题要求有步数限制。</translation>
    </message>
    <message>
        <source>This puzzle now needs the keymaze format: {reason}</source>
        <translation>这个谜题现在需要 keymaze 格式：{reason}</translation>
    </message>
    <message>
        <source>This search is too large to show: it meets more than {most} key sets.</source>
        <translation>搜索太大，无法演示：遇到的钥匙集合超过了 {most} 个。</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>紧</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>时间超限</translation>
    </message>
    <message>
        <source>To spare</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Too late: from here the goal cannot be met within the limit.</source>
        <translation>来不及了：从这里出发，无法在限制内达成目标。</translation>
    </message>
    <message>
        <source>Too late: from here the goal is {steps} away, which passes the limit.</source>
        <translation>来不及了：从这里到目标还要 {steps}，会超出限制。</translation>
    </message>
    <message>
        <source>Too much memory</source>
        <translation>内存超限</translation>
    </message>
    <message>
        <source>Too much output</source>
        <translation>输出超限</translation>
    </message>
    <message>
        <source>Too slow: the shortest route needs {steps}, and the limit is {number}.</source>
        <translation>来不及：最短路线需要 {steps}，而限制是 {number}。</translation>
    </message>
    <message>
        <source>Too slow: the shortest route needs {steps}, and {judge} allows at most {limit}.</source>
        <translation>来不及：最短路线需要 {steps}，而 {judge} 要求步数不超过 {limit}。</translation>
    </message>
    <message>
        <source>Too slow: the shortest route needs {steps}, and {judge} wants fewer than {limit}.</source>
        <translation>来不及：最短路线需要 {steps}，而 {judge} 要求步数小于 {limit}。</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>自己走走看</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入文字</translation>
    </message>
    <message>
        <source>Understand the answer</source>
        <translation>理解答案</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Unfinished: the search reached its memory limit</source>
        <translation>未完成：搜索达到了内存上限</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Use the tool; once for each corner</source>
        <translation>使用工具；每个角按一次</translation>
    </message>
    <message>
        <source>Walk It Yourself</source>
        <translation>自己走一遍</translation>
    </message>
    <message>
        <source>Walk the puzzle with the arrow keys, or paste your program&apos;s moves to see where they go wrong. Playing never changes the puzzle.</source>
        <translation>用方向键走一遍谜题，或者粘贴你的程序给出的走法，看看哪一步出了错。试玩不会改动谜题。</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>行走者</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Walled off: key {key} could not be reached even if every door stood open.</source>
        <translation>被墙隔开：即使所有的门都开着，也拿不到钥匙 {key}。</translation>
    </message>
    <message>
        <source>Walled off: keys {keys} could not be reached even if every door stood open.</source>
        <translation>被墙隔开：即使所有的门都开着，也拿不到钥匙 {keys}。</translation>
    </message>
    <message>
        <source>Walled off: no exit could be reached even if every door stood open.</source>
        <translation>被墙隔开：即使所有的门都开着，也到不了任何出口。</translation>
    </message>
    <message>
        <source>Watch the Search</source>
        <translation>观看搜索</translation>
    </message>
    <message>
        <source>Watch the search</source>
        <translation>观看搜索</translation>
    </message>
    <message>
        <source>Watch the walker follow the best route</source>
        <translation>观看最优路线的行走过程</translation>
    </message>
    <message>
        <source>What a correct program prints.</source>
        <translation>正确的程序应当输出的内容。</translation>
    </message>
    <message>
        <source>Where the steps run out</source>
        <translation>步数用完的位置</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Why This Answer</source>
        <translation>为什么是这个答案</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>With jewels ignored, {steps} would do.</source>
        <translation>不考虑宝石的话，{steps}就够了。</translation>
    </message>
    <message>
        <source>With only the cell in “visited”, this search would answer {count}.</source>
        <translation>如果“visited”只记录格子，这个搜索会回答 {count}。</translation>
    </message>
    <message>
        <source>With only the cell in “visited”, this search would call the puzzle impossible.</source>
        <translation>如果“visited”只记录格子，这个搜索会误判为无解。</translation>
    </message>
    <message>
        <source>With over {many} jewels, a limit can be proved for at most {most} keys and jewels together.</source>
        <translation>宝石超过 {many} 颗时，钥匙和宝石合计不能超过 {most} 个，否则无法证明步数限制。</translation>
    </message>
    <message>
        <source>With {limit} the best score would be {score}.</source>
        <translation>{limit} 时，最高得分将是 {score}。</translation>
    </message>
    <message>
        <source>With {limit}, that leaves {steps} to spare.</source>
        <translation>{limit} 时，还剩 {steps}。</translation>
    </message>
    <message>
        <source>With {limit}, there is no step to spare.</source>
        <translation>{limit} 时，一步都不剩。</translation>
    </message>
    <message>
        <source>With {limit}: impossible</source>
        <translation>{limit} 时：无解</translation>
    </message>
    <message>
        <source>With {limit}: not tried</source>
        <translation>{limit} 时：未尝试</translation>
    </message>
    <message>
        <source>With {limit}: score {score}</source>
        <translation>{limit} 时：得分 {score}</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在分析…</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Wrong layout</source>
        <translation>格式错误</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>You cannot go there: {reason}.</source>
        <translation>不能往那里走：{reason}。</translation>
    </message>
    <message>
        <source>You scored {score} in {steps}, and no route is better.</source>
        <translation>你用 {steps}得了 {score} 分，没有更好的路线了。</translation>
    </message>
    <message>
        <source>You scored {score} in {steps}.</source>
        <translation>你用 {steps}得了 {score} 分。</translation>
    </message>
    <message>
        <source>You scored {score} in {steps}; the best is {best_score} in {best_steps}.</source>
        <translation>你用 {steps}得了 {score} 分；最优是用 {best_steps}得 {best_score} 分。</translation>
    </message>
    <message>
        <source>You took {steps}, and no route is shorter.</source>
        <translation>你走了 {steps}，没有更短的路线了。</translation>
    </message>
    <message>
        <source>You took {steps}, which is over the limit.</source>
        <translation>你走了 {steps}，超出了限制。</translation>
    </message>
    <message>
        <source>You took {steps}, which is over the limit. No route fits it.</source>
        <translation>你走了 {steps}，超出了限制。没有路线能满足这个限制。</translation>
    </message>
    <message>
        <source>You took {steps}, which is over the limit; the best is {best}.</source>
        <translation>你走了 {steps}，超出了限制；最优步数是 {best}。</translation>
    </message>
    <message>
        <source>You took {steps}.</source>
        <translation>你走了 {steps}。</translation>
    </message>
    <message>
        <source>You took {steps}; the best is {best}.</source>
        <translation>你走了 {steps}；最优步数是 {best}。</translation>
    </message>
    <message>
        <source>Your program printed</source>
        <translation>你的程序的输出</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>a DLL is missing; compile with -static</source>
        <translation>缺少 DLL；请加上 -static 编译</translation>
    </message>
    <message>
        <source>a board can be at most {side} x {side}</source>
        <translation>地图最大为 {side} x {side}</translation>
    </message>
    <message>
        <source>a board can hold at most {count} jewels</source>
        <translation>一张地图最多有 {count} 颗宝石</translation>
    </message>
    <message>
        <source>a board needs at least one row and one column</source>
        <translation>地图至少要有一行一列</translation>
    </message>
    <message>
        <source>a board with four starts is part two of the puzzle, and Keymaze solves part one</source>
        <translation>有四个起点的地图是该题的第二部分，而 Keymaze 求解的是第一部分</translation>
    </message>
    <message>
        <source>a limit of {number}</source>
        <translation>限制为 {number}</translation>
    </message>
    <message>
        <source>a wall is in the way</source>
        <translation>有墙挡着</translation>
    </message>
    <message>
        <source>access violation</source>
        <translation>非法内存访问</translation>
    </message>
    <message>
        <source>after case {number}: {cause}</source>
        <translation>用例 {number} 之后：{cause}</translation>
    </message>
    <message>
        <source>cannot write {name}: {reason}</source>
        <translation>无法写入 {name}：{reason}</translation>
    </message>
    <message>
        <source>case {case} has no answer, as {fault}</source>
        <translation>用例 {case} 没有答案，因为{fault}</translation>
    </message>
    <message>
        <source>case {number}: {reason}</source>
        <translation>用例 {number}：{reason}</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除以零</translation>
    </message>
    <message>
        <source>door {door} needs key {key}</source>
        <translation>门 {door} 需要钥匙 {key}</translation>
    </message>
    <message>
        <source>each jewel is a capital and a whole number, as in “A=30 B=500”</source>
        <translation>每颗宝石写成一个大写字母和一个整数，例如“A=30 B=500”</translation>
    </message>
    <message>
        <source>each line here begins with its number; copy the text again without the numbers</source>
        <translation>这里的每一行都以行号开头；请重新复制，不要带上行号</translation>
    </message>
    <message>
        <source>each row here is an array of tiles; write it as one string, as in “@.a”</source>
        <translation>这里的每一行都是图块数组；请写成一个字符串，例如“@.a”</translation>
    </message>
    <message>
        <source>flood fill</source>
        <translation>泛洪填充</translation>
    </message>
    <message>
        <source>frontier</source>
        <translation>当前层</translation>
    </message>
    <message>
        <source>heap corruption</source>
        <translation>堆损坏</translation>
    </message>
    <message>
        <source>in {format} the goal is all the keys, not an exit</source>
        <translation>{format} 的目标是集齐钥匙，而不是到达出口</translation>
    </message>
    <message>
        <source>in {format} the goal is an exit, not all the keys</source>
        <translation>{format} 的目标是到达出口，而不是集齐钥匙</translation>
    </message>
    <message>
        <source>it was made by a newer Keymaze</source>
        <translation>它是由更新版本的 Keymaze 创建的</translation>
    </message>
    <message>
        <source>jewel {letter} has no value; raise M and list one for it</source>
        <translation>宝石 {letter} 没有价值；请增大 M 并给它写上价值</translation>
    </message>
    <message>
        <source>jewel {letter} has two values; a letter is one jewel</source>
        <translation>宝石 {letter} 有两个价值；一个字母只代表一颗宝石</translation>
    </message>
    <message>
        <source>jewel {letter} is not on the board, so its value would be lost; place it, or make it 0</source>
        <translation>宝石 {letter} 不在地图上，它的价值将会丢失；请放置它，或把价值改为 0</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>限制</translation>
    </message>
    <message>
        <source>line {line} is no part of the case, and was skipped</source>
        <translation>第 {line} 行不属于这个用例，已跳过</translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <translation>第 {line} 行：{cause}</translation>
    </message>
    <message>
        <source>lines must end in LF alone, and this is the first that does not</source>
        <translation>每行必须只以 LF 结尾，这是第一个不符合的行</translation>
    </message>
    <message>
        <source>max-steps takes a whole number; for no limit, delete the line</source>
        <translation>max-steps 必须是整数；不限步数时请删除这一行</translation>
    </message>
    <message>
        <source>no header gives the size here, so each row needs a line of its own</source>
        <translation>这里没有首行给出大小，所以地图的每一行都必须单独成行</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>numbers here are whole, and in plain digits, as in “1000000”</source>
        <translation>这里的数字必须是只用数字写成的整数，例如“1000000”</translation>
    </message>
    <message>
        <source>row {row} spells a word, and would be taken for a heading</source>
        <translation>第 {row} 行恰好拼成一个单词，会被当成标题</translation>
    </message>
    <message>
        <source>score {score}</source>
        <translation>得分 {score}</translation>
    </message>
    <message>
        <source>stack overflow</source>
        <translation>栈溢出</translation>
    </message>
    <message>
        <source>table of subsets</source>
        <translation>子集动态规划</translation>
    </message>
    <message>
        <source>that is off the board</source>
        <translation>那里在地图之外</translation>
    </message>
    <message>
        <source>the array breaks off here; each row goes in quotes, and “]” comes after the last</source>
        <translation>数组在这里中断了；每一行都要加引号，最后一行之后要有“]”</translation>
    </message>
    <message>
        <source>the board has no start</source>
        <translation>地图上没有起点</translation>
    </message>
    <message>
        <source>the board has {count} exits, and the judge wants exactly one</source>
        <translation>地图上有 {count} 个出口，而原题要求恰好一个</translation>
    </message>
    <message>
        <source>the board has {count} starts, and needs exactly one</source>
        <translation>地图上有 {count} 个起点，而起点必须恰好一个</translation>
    </message>
    <message>
        <source>the board has {found} $, but “jewels:” lists {listed}; give each one a letter and a value</source>
        <translation>地图上有 {found} 个 $，但“jewels:”列出了 {listed} 个；请给每一个都写上字母和价值</translation>
    </message>
    <message>
        <source>the board is {rows} x {columns}, and the judge allows {span} each way</source>
        <translation>地图是 {rows} x {columns}，而原题允许的边长是 {span}</translation>
    </message>
    <message>
        <source>the count of cases is {count}, but the file has {found}; mend the count, or the cases</source>
        <translation>用例数写的是 {count}，但文件里有 {found} 个；请修正用例数或用例</translation>
    </message>
    <message>
        <source>the file begins with a byte order mark; save it as plain UTF-8</source>
        <translation>文件以字节顺序标记（BOM）开头；请保存为不带 BOM 的 UTF-8</translation>
    </message>
    <message>
        <source>the file has {count} cases, and the judge allows {most}</source>
        <translation>文件有 {count} 个用例，而原题最多允许 {most} 个</translation>
    </message>
    <message>
        <source>the file is past the limit of {size} MB</source>
        <translation>文件超过了 {size} MB 的上限</translation>
    </message>
    <message>
        <source>the first line should read “keymaze 1”</source>
        <translation>第一行应当是“keymaze 1”</translation>
    </message>
    <message>
        <source>the goal is either “exit” or “keys”</source>
        <translation>goal 只能是“exit”或“keys”</translation>
    </message>
    <message>
        <source>the header says {columns} columns and {rows} rows, but the board has {rows} columns and {columns} rows; width and height are swapped, since HDU 1044 gives the width first</source>
        <translation>首行写的是 {columns} 列 {rows} 行，但地图是 {rows} 列 {columns} 行；宽和高写反了，HDU 1044 是先写宽度的</translation>
    </message>
    <message>
        <source>the header says {rows} rows and {columns} columns, but the board has {columns} rows and {rows} columns; width and height are swapped, since this format gives the rows first</source>
        <translation>首行写的是 {rows} 行 {columns} 列，但地图是 {columns} 行 {rows} 列；宽和高写反了，这个格式是先写行数的</translation>
    </message>
    <message>
        <source>the judge has no blank line here</source>
        <translation>原题在这里没有空行</translation>
    </message>
    <message>
        <source>the judge has no blank line inside a case</source>
        <translation>原题的用例内部没有空行</translation>
    </message>
    <message>
        <source>the judge has no such spacing; this line should read “{line}”</source>
        <translation>原题没有这样的空白；这一行应当是“{line}”</translation>
    </message>
    <message>
        <source>the judge has one empty line here</source>
        <translation>原题在这里恰好有一个空行</translation>
    </message>
    <message>
        <source>the judge wants a header, “{header}”, above these rows</source>
        <translation>原题要求在这些行上方有首行“{header}”</translation>
    </message>
    <message>
        <source>the judge wants a line that reads “{line}” here</source>
        <translation>原题要求这里有一行“{line}”</translation>
    </message>
    <message>
        <source>the judge writes the exit as “&lt;”, not “&gt;”</source>
        <translation>原题用“&lt;”表示出口，而不是“&gt;”</translation>
    </message>
    <message>
        <source>the name {name} must end in one of {kinds}</source>
        <translation>文件名 {name} 必须以下列之一结尾：{kinds}</translation>
    </message>
    <message>
        <source>the puzzles came from {name}; choose another name</source>
        <translation>谜题正是从 {name} 读入的，请换一个文件名</translation>
    </message>
    <message>
        <source>the value of {letter}</source>
        <translation>{letter} 的价值</translation>
    </message>
    <message>
        <source>the values add up to {total}, and the judge allows {most}</source>
        <translation>价值总和是 {total}，而原题最多允许 {most}</translation>
    </message>
    <message>
        <source>there is no puzzle here: no line looks like a header with a board below it</source>
        <translation>这里没有谜题：找不到下面跟着地图的首行</translation>
    </message>
    <message>
        <source>there is no puzzle here: the text is empty</source>
        <translation>这里没有谜题：文本是空的</translation>
    </message>
    <message>
        <source>there is still no case after 256 KB of text; keep only the cases</source>
        <translation>读了 256 KB 文本仍然没有用例；请只保留用例</translation>
    </message>
    <message>
        <source>these tiles belong to no case; mend the case, or delete them</source>
        <translation>这些图块不属于任何用例；请修正用例，或删除它们</translation>
    </message>
    <message>
        <source>these tiles have no header; put “{header}” above them</source>
        <translation>这些图块前面没有首行；请在上方加上“{header}”</translation>
    </message>
    <message>
        <source>this board is past the limit of {side} x {side} cells</source>
        <translation>这张地图超过了 {side} x {side} 格的上限</translation>
    </message>
    <message>
        <source>this case has no board; put its rows below it</source>
        <translation>这个用例没有地图；请在下面写出各行</translation>
    </message>
    <message>
        <source>this case is not on lines as the judge has them; `keymaze convert` lays it out</source>
        <translation>这个用例的分行方式与原题不同；`keymaze convert` 可以重新排版</translation>
    </message>
    <message>
        <source>this file was made by a newer Keymaze; upgrade to open it</source>
        <translation>这个文件是由更新版本的 Keymaze 创建的；请升级后再打开</translation>
    </message>
    <message>
        <source>this header says {rows} rows, but the board ends after {found}; add rows, or mend the header</source>
        <translation>这个首行写的是 {rows} 行，但地图只有 {found} 行；请补上各行，或修正首行</translation>
    </message>
    <message>
        <source>this header should read “{header}”, on one line</source>
        <translation>这个首行应当是“{header}”，并写在同一行</translation>
    </message>
    <message>
        <source>this is not a text file; copy the puzzle out of it, or save it as plain text</source>
        <translation>这不是文本文件；请把谜题复制出来，或另存为纯文本</translation>
    </message>
    <message>
        <source>this line is not a row, but it stands between rows; mend it, or delete it</source>
        <translation>这一行不是地图的一行，却夹在地图中间；请修正或删除</translation>
    </message>
    <message>
        <source>this line should read “{line}”</source>
        <translation>这一行应当是“{line}”</translation>
    </message>
    <message>
        <source>this looks like a header, but the board below it has no such layout</source>
        <translation>这一行像是用例的首行，但下面的地图与它不符</translation>
    </message>
    <message>
        <source>this row is one more than the {rows} that the header says; delete it, or mend the header</source>
        <translation>首行写的是 {rows} 行，这一行是多出来的；请删除它，或修正首行</translation>
    </message>
    <message>
        <source>this text is not the rows of one board</source>
        <translation>这段文本不是同一张地图的各行</translation>
    </message>
    <message>
        <source>too many numbers here have no board below them; keep only the cases</source>
        <translation>这里有太多数字下面没有地图；请只保留用例</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>visited again</source>
        <translation>再次访问</translation>
    </message>
    <message>
        <source>write “max-steps:” and “jewels:” just so, between a case&apos;s “goal:” and its board</source>
        <translation>“max-steps:”和“jewels:”必须原样书写，放在用例的“goal:”和地图之间</translation>
    </message>
    <message>
        <source>{answer} The limit allows {steps}.</source>
        <translation>{answer}限制允许 {steps}。</translation>
    </message>
    <message>
        <source>{count:,} states so far</source>
        <translation>已搜索 {count:,} 个状态</translation>
    </message>
    <message>
        <source>{count} starts</source>
        <translation>{count} 个起点</translation>
    </message>
    <message>
        <source>{count} steps</source>
        <translation>{count} 步</translation>
    </message>
    <message>
        <source>{count} to spare</source>
        <translation>剩余 {count} 步</translation>
    </message>
    <message>
        <source>{count}/s</source>
        <translation>{count} 步/秒</translation>
    </message>
    <message>
        <source>{format} has no door {letter}</source>
        <translation>{format} 没有门 {letter}</translation>
    </message>
    <message>
        <source>{format} has no exits</source>
        <translation>{format} 没有出口</translation>
    </message>
    <message>
        <source>{format} has no jewels</source>
        <translation>{format} 没有宝石</translation>
    </message>
    <message>
        <source>{format} has no jewels. The Keymaze format has both keys and jewels.</source>
        <translation>{format} 没有宝石。Keymaze 格式可以同时有钥匙和宝石。</translation>
    </message>
    <message>
        <source>{format} has no keys or doors</source>
        <translation>{format} 没有钥匙和门</translation>
    </message>
    <message>
        <source>{format} has no keys. The Keymaze format has both keys and jewels.</source>
        <translation>{format} 没有钥匙。Keymaze 格式可以同时有钥匙和宝石。</translation>
    </message>
    <message>
        <source>{format} has no step limit</source>
        <translation>{format} 没有步数限制</translation>
    </message>
    <message>
        <source>{format} has no step limit.</source>
        <translation>{format} 没有步数限制。</translation>
    </message>
    <message>
        <source>{format} has only {most} letters.</source>
        <translation>{format} 只有 {most} 个字母。</translation>
    </message>
    <message>
        <source>{format} holds one case, not {count}</source>
        <translation>{format} 只能保存一个用例，而这里有 {count} 个</translation>
    </message>
    <message>
        <source>{format} reads {number} as no limit</source>
        <translation>{format} 会把 {number} 当作不限步数</translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <translation>{least} 到 {most}</translation>
    </message>
    <message>
        <source>{letter} is missing, and the judge wants it once</source>
        <translation>缺少 {letter}，而原题要求它恰好出现一次</translation>
    </message>
    <message>
        <source>{letter} is not among the judge&apos;s letters, {letters}</source>
        <translation>{letter} 不在原题的字母 {letters} 之内</translation>
    </message>
    <message>
        <source>{letter} is repeated, and the judge wants it once</source>
        <translation>{letter} 重复了，而原题要求它恰好出现一次</translation>
    </message>
    <message>
        <source>{name} at row {row}, column {column}</source>
        <translation>{name}，第 {row} 行第 {column} 列</translation>
    </message>
    <message>
        <source>{name} cannot be read as it is. Mend it here; nothing is saved yet.</source>
        <translation>{name} 无法按原样读取。请在这里修正；文件暂时不会改动。</translation>
    </message>
    <message>
        <source>{name} could not be opened.</source>
        <translation>无法打开 {name}。</translation>
    </message>
    <message>
        <source>{name} could not be saved.</source>
        <translation>无法保存 {name}。</translation>
    </message>
    <message>
        <source>{name} is {number}, and the judge allows {span}</source>
        <translation>{name} 是 {number}，而原题允许的范围是 {span}</translation>
    </message>
    <message>
        <source>{name} would be {number}, and limits run from 0 to 10^15</source>
        <translation>{name} 将是 {number}，而限制的范围是 0 到 10^15</translation>
    </message>
    <message>
        <source>{number} is out of range; values and limits run from 0 to 10^15</source>
        <translation>{number} 超出范围；价值和限制的范围是 0 到 10^15</translation>
    </message>
    <message>
        <source>{size}, but a side is 1 to {most}</source>
        <translation>{size}，但边长应在 1 到 {most} 之间</translation>
    </message>
    <message>
        <source>{steps} · {count} left</source>
        <translation>{steps} · 还剩 {count} 步</translation>
    </message>
    <message>
        <source>{steps} · {count} over the limit</source>
        <translation>{steps} · 超出限制 {count} 步</translation>
    </message>
    <message>
        <source>{tile} (type {keys} on the board)</source>
        <translation>{tile}（在地图上键入 {keys}）</translation>
    </message>
    <message>
        <source>{time} with warm-up</source>
        <translation>{time}（含预热）</translation>
    </message>
    <message>
        <source>{verdict} found. Shrinking it: {cells} cells…</source>
        <translation>发现{verdict}。正在缩小：{cells} 格…</translation>
    </message>
    <message>
        <source>“0 0” ends the file, but another case follows; move it to the end</source>
        <translation>“0 0”表示文件结束，但后面还有用例；请把它移到末尾</translation>
    </message>
    <message>
        <source>“{character}” is not a tile in this format; the tiles are {tiles}</source>
        <translation>“{character}”不是这个格式的图块；可用的图块是 {tiles}</translation>
    </message>
    <message>
        <source>“{move}” is not one of U, D, L and R</source>
        <translation>“{move}”不是 U、D、L、R 之一</translation>
    </message>
    <message>
        <source>“{name}:” is unknown or repeated; a case has goal:, and may have max-steps: and jewels:</source>
        <translation>“{name}:”无法识别或重复了；用例必须有 goal:，还可以有 max-steps: 和 jewels:</translation>
    </message>
    <message>
        <source>“{name}” could not be started: {reason}.</source>
        <translation>无法启动“{name}”：{reason}。</translation>
    </message>
    <message>
        <source>“{name}” is not a program that can be run.</source>
        <translation>“{name}”不是可以运行的程序。</translation>
    </message>
    <message>
        <source>“{name}” is source code. Compile it first ({example}), then give the program that it makes.</source>
        <translation>“{name}”是源代码。请先编译（{example}），再给出编译得到的程序。</translation>
    </message>
    <message>
        <source>“{name}” needs its interpreter before it: {example}</source>
        <translation>“{name}”前面需要写上解释器：{example}</translation>
    </message>
    <message>
        <source>“{text}” is no part of a case</source>
        <translation>“{text}”不属于任何用例</translation>
    </message>
    <message>
        <source>“{word}” may be a heading or a row; delete it, or put spaces between its tiles</source>
        <translation>“{word}”可能是标题，也可能是地图的一行；请删除它，或在图块之间加上空格</translation>
    </message>
    <message>
        <source>It behaves as if it could hold only one key. Add to the mask with |, and test it with &amp;.</source>
        <translation>它的表现就像只能持有一把钥匙。请用 | 加入掩码，用 &amp; 检查。</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the Cases</source>
        <translation>转到用例</translation>
    </message>
    <message>
        <source>Go to the Fields</source>
        <translation>转到谜题设置</translation>
    </message>
    <message>
        <source>Go to the Tiles</source>
        <translation>转到图块</translation>
    </message>
    <message>
        <source>Mend the text</source>
        <translation>修正文本</translation>
    </message>
    <message>
        <source>Only the board can be saved. To keep the text, cancel and mend it in the Text panel.</source>
        <translation>只能保存地图。若要保留文本，请取消，并在“文本”面板中修正。</translation>
    </message>
    <message>
        <source>Redo {action}</source>
        <translation>重做 {action}</translation>
    </message>
    <message>
        <source>Save the Board Alone</source>
        <translation>只保存地图</translation>
    </message>
    <message>
        <source>Skipped text that is not UTF-8, from line {line}</source>
        <translation>已跳过不是 UTF-8 编码的文本，从第 {line} 行起</translation>
    </message>
    <message>
        <source>The text typed for case {number} has an error.</source>
        <translation>为用例 {number} 输入的文本有错误。</translation>
    </message>
    <message>
        <source>Undo {action}</source>
        <translation>撤销 {action}</translation>
    </message>
    <message>
        <source>it no longer holds a puzzle</source>
        <translation>文件里已经没有谜题</translation>
    </message>
    <message>
        <source>{remark}, and {count} more</source>
        <translation>{remark}，另有 {count} 处</translation>
    </message>
    <message>
        <source>1 tile</source>
        <translation>1 个图块</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>It prints its answers as {judge} wants them. Is the right judge chosen?</source>
        <translation>它是按 {judge} 的格式输出答案的。题目选对了吗？</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统是只读的</translation>
    </message>
    <message>
        <source>this row has {tiles}, but the header says {columns} columns</source>
        <translation>这一行有 {tiles}，但首行写的是 {columns} 列</translation>
    </message>
    <message>
        <source>this row has {tiles}, but the others have {columns}</source>
        <translation>这一行有 {tiles}，而其他行有 {columns} 个</translation>
    </message>
    <message>
        <source>{count} tiles</source>
        <translation>{count} 个图块</translation>
    </message>
</context>
</TS>
